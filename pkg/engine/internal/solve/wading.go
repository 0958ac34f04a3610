package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/nav"
)

// safest returns the plan that harmful floors cost least in, of one that was found and those that keep to shallower floors.
func (p *Puzzle) safest(found *Plan, start Start, b budget) *Plan {
	if found == nil || p.Hazards == nil {
		return found
	}
	p.weigh(found)
	for tooDeep := nav.WadingGates; tooDeep > 0 && found.Harm() > 0; tooDeep-- {
		start.Goal.tooDeep = tooDeep
		other := p.explore(p.begin(start), new(b), true).Plan
		if other == nil {
			continue
		}
		p.weigh(other)
		if other.Harm() < found.Harm() {
			found = other
		}
	}
	return found
}

// weigh sets the Harm of each step.
func (p *Puzzle) weigh(plan *Plan) {
	at := plan.Start
	for i := range plan.Steps {
		s := &plan.Steps[i]
		path := p.Router.Path(nav.Query{From: at, Closed: s.Closed, Most: len(p.Nodes), Goal: func(node int32) bool { return node == s.Node }})
		s.Harm = int((p.HarmOf(path) + geom.One - 1) / geom.One)
		at = s.Then
	}
}

// Shortcut returns the first prop to break on a way between two nodes that harmful floors cost less on than on any open way.
// breaks says which props the player has the means for.
func (p *Puzzle) Shortcut(from, to int32, closed []bool, breaks func(prop int) bool) (prop int, found bool) {
	query := nav.Query{From: from, Closed: closed, Most: len(p.Nodes), Goal: func(node int32) bool { return node == to }}
	harm := p.HarmOf(p.Router.Path(query))
	if harm == 0 {
		return none, false
	}
	query.Closed = slices.Clone(closed)
	for prop, gate := range p.propGates {
		if f, made := p.gateFlags[gate]; made && p.incidental.has(f) && breaks(prop) {
			query.Closed[gate] = false
		}
	}
	path := p.Router.Path(query)
	if p.HarmOf(path)+geom.One > harm {
		return none, false
	}
	for i := 1; i < len(path); i++ {
		edges := p.Edges(path[i-1].Node)
		edge := edges[slices.IndexFunc(edges, func(e nav.Edge) bool { return e.To == path[i].Node })]
		for _, gate := range p.GateSets.Members(edge.Gates) {
			if closed[gate] && !query.Closed[gate] {
				return p.Gates.All[gate].Prop.Entity, true
			}
		}
	}
	return none, false
}

// Harm is about how much health its harmful floors take.
func (plan *Plan) Harm() int { return HarmOf(plan.Steps) }

// HarmOf adds up the Harm of some steps.
func HarmOf(steps []Step) (total int) {
	for i := range steps {
		total += steps[i].Harm
	}
	return total
}

// isDoomed reports whether the player can walk to no safe floor. Who dies there starts again, and so is not stuck.
func (p *Puzzle) isDoomed(s *state) bool {
	if p.Hazards == nil {
		return false
	}
	for _, z := range p.flood(s, floodOptions{}).order {
		if p.Nodes[p.zones[z].node].Harm == 0 {
			return false
		}
	}
	return true
}
