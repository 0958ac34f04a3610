package check

import (
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// steps puts a plan into words and walks. The walk of a step that is not told goes on in the next.
func (p *play) steps(plan *solve.Plan) (steps []Step) {
	g := p.puzzle
	at := plan.Start
	var path []level.Point
	for i, s := range plan.Steps {
		query := nav.Query{From: at, Closed: s.Closed, Most: len(g.Nodes), Goal: func(node int32) bool { return node == s.Node }}
		if hops := g.Router.Path(query); hops != nil {
			for _, corner := range g.Straighten(hops, s.Closed) {
				path = append(path, corner.Vec.Point())
			}
		}
		if s.At != g.Nodes[s.Node].Pos {
			path = append(path, s.At.Point())
		}
		if isTold(plan, i) {
			steps = append(steps, Step{Text: p.describe(s), Entity: s.Event.Entity(), Path: path})
			path = nil
		}
		at = s.Then
	}
	return steps
}
