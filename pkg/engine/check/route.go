package check

import (
	"strings"

	"raysmith/pkg/engine/internal/solve"
)

// steps puts a plan into words and walks.
func (p *play) steps(plan *solve.Plan) (steps []Step) {
	g := p.puzzle
	at := plan.Start
	for _, s := range plan.Steps {
		step := Step{Text: p.describe(s), Entity: s.Event.Entity()}
		if path := g.Router.Path(at, s.Closed, len(g.Nodes), func(node int32) bool { return node == s.Node }); path != nil {
			for _, corner := range g.Straighten(path, s.Closed) {
				step.Path = append(step.Path, corner.Point())
			}
		}
		if s.At != g.Nodes[s.Node].Pos {
			step.Path = append(step.Path, s.At.Point())
		}
		steps = append(steps, step)
		at = s.Then
	}
	return steps
}

func sentence(steps []Step) string {
	texts := make([]string, len(steps))
	for i, s := range steps {
		texts[i] = s.Text
	}
	return strings.Join(texts, ", then ")
}
