package check

import (
	"strings"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
)

// steps puts a plan into words and walks.
func (r *run) steps(plan *solve.Plan) (steps []Step) {
	p := r.puzzle
	at := plan.Start
	for _, s := range plan.Steps {
		step := Step{Text: r.describe(s), Entity: s.Event.Entity()}
		if path := p.Router.Path(at, s.Closed, len(p.Nodes), func(node int32) bool { return node == s.Node }); path != nil {
			for _, corner := range p.Straighten(path, s.Closed) {
				step.Path = append(step.Path, corner.Point())
			}
		}
		if s.At != p.Nodes[s.Node].Pos {
			step.Path = append(step.Path, s.At.Point())
		}
		steps = append(steps, step)
		at = s.Then
	}
	return steps
}

var verbs = map[logic.Cause]string{logic.Enter: "enter", logic.Use: "use", logic.Take: "take", logic.Death: "kill", logic.Push: "push"}

func (r *run) describe(s solve.Step) string {
	if s.Event == logic.NoEvent {
		return "step to " + where(s.At.Point())
	}
	text := verbs[s.Event.Cause()] + " " + r.name(s.Event.Entity())
	if s.Event.Cause() == logic.Push {
		text += " " + s.Toward.String()
	}
	return text
}

func sentence(steps []Step) string {
	texts := make([]string, len(steps))
	for i, s := range steps {
		texts[i] = s.Text
	}
	return strings.Join(texts, ", then ")
}
