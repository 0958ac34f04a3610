package check

import (
	"strings"

	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// steps puts a plan into words and walks.
func (r *run) steps(plan *solve.Plan) (steps []Step) {
	g, at := r.puzzle.Graph, plan.Start
	for _, s := range plan.Steps {
		step := Step{Text: r.deed(s), Entity: int(s.Entity)}
		if path := g.Path(at, s.Closed, len(g.Nodes), func(node int32) bool { return node == s.Node }); path != nil {
			g.With(s.Closed, func() {
				for _, corner := range g.Straighten(path) {
					step.Path = append(step.Path, corner.Point())
				}
			})
		}
		if s.At != g.Nodes[s.Node].Pos {
			step.Path = append(step.Path, s.At.Point())
		}
		steps, at = append(steps, step), s.Then
	}
	return steps
}

func (r *run) deed(s solve.Step) string {
	if s.Entity < 0 {
		return "step to " + where(s.At.Point())
	}
	name := r.name(int(s.Entity))
	switch r.Level.Entities[s.Entity].Kind {
	case level.Key:
		return "take " + name
	case level.Switch:
		return "use " + name
	case level.NPC:
		return "kill " + name
	case level.PushWall:
		return "push " + name + " " + s.Toward.String()
	default:
		return "enter " + name
	}
}

func sentence(steps []Step) string {
	texts := make([]string, len(steps))
	for i, s := range steps {
		texts[i] = s.Text
	}
	return strings.Join(texts, ", then ")
}
