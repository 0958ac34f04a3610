package nav

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/space"
)

// This file finds the events that happen by themselves, to a body that only walks.

// markAreas notes the cells in which they can happen.
func (s *surveyor) markAreas() {
	s.pickups = map[image.Point][]logic.Event{}
	for _, area := range s.Rules.Areas {
		role := s.Model.Role(area.Event)
		for at := range geom.CellsIn(area.Cells.Intersect(s.Space.Bounds())) {
			c := &s.cells[s.index(at)]
			c.forced = c.forced || role == model.Branching
			c.entered = c.entered || role != model.Ignored
		}
	}
	for _, event := range s.Model.Events {
		role := s.Model.Role(event)
		// One that may be hidden is not counted on to be taken on the way.
		if event.Cause() != logic.Take || role == model.Helpful && s.Model.Dynamic[event.Entity()] {
			continue
		}
		s.takes = append(s.takes, event)
		for at := range geom.CellsIn(geom.Around(s.place(event), space.PickupReach).Intersect(s.Space.Bounds())) {
			s.pickups[at] = append(s.pickups[at], event)
			c := &s.cells[s.index(at)]
			near := geom.Distance(s.place(event), geom.Inside(at, s.place(event), 0)) < space.PickupReach
			c.forced = c.forced || role == model.Branching && near
		}
	}
}

// feetOf returns where the entity of an event stands, or would in a cell.
func (s *surveyor) feetOf(e logic.Event, cell image.Point) space.Point {
	return space.Point{Vec: s.place(e), Z: s.trial.Floor(cell.X, cell.Y) + space.Eighths(s.level.Entities[e.Entity()].Z)}
}

// touches reports whether a body gets a hand to the entity of an event.
func (s *surveyor) touches(body space.Point, e logic.Event, reach, height geom.Fixed) bool {
	return s.trial.Touches(body, s.feetOf(e, s.place(e).Cell()), reach, height)
}

// enteredAt returns the areas of a role that a body is in.
func (s *surveyor) enteredAt(p geom.Vec, z geom.Fixed, role model.Role) (events []logic.Event) {
	if !s.cell(p.Cell()).entered {
		return nil
	}
	for _, area := range s.Rules.AreasAt(p.Cell()) {
		level := area.Role == logic.Trigger || geom.Abs(s.feetOf(area.Event, p.Cell()).Z-z) <= space.MaxStep
		if !level || s.Model.Role(area.Event) != role {
			continue
		}
		events = append(events, area.Event)
		if s.Model.IsPlainPortal(area.Event) {
			break // those after it never act
		}
	}
	return events
}

// passiveAt returns the helpful events of a body at a place, whenever the given gates are open.
func (s *surveyor) passiveAt(p geom.Vec, z geom.Fixed, open GateSet) EventSet {
	events := s.enteredAt(p, z, model.Helpful)
	if len(s.pickups) == 0 {
		return s.EventSets.Of(events...)
	}
	for _, take := range s.pickups[p.Cell()] {
		takes := func() bool { return s.touches(space.Point{Vec: p, Z: z}, take, space.PickupReach, space.MaxStep) }
		if s.Model.Role(take) == model.Helpful && takes() && s.GateSets.Union(open, s.needs(geom.Span(p, s.place(take), 0), takes)) == open {
			events = append(events, take)
		}
	}
	return s.EventSets.Of(events...)
}

// forcedAt returns the branching events whose areas a body is in.
func (s *surveyor) forcedAt(p geom.Vec, z geom.Fixed) EventSet {
	if !s.cell(p.Cell()).forced {
		return 0
	}
	events := s.enteredAt(p, z, model.Branching)
	for _, take := range s.pickups[p.Cell()] {
		if s.Model.Role(take) == model.Branching && s.touches(space.Point{Vec: p, Z: z}, take, space.PickupReach, space.MaxStep) {
			events = append(events, take)
		}
	}
	return s.EventSets.Of(events...)
}

// InOrder returns some events that happen at one place, in the order in which the engine sets them off.
func (g *Graph) InOrder(events EventSet, at image.Point) (ordered []logic.Event) {
	for _, e := range g.EventSets.Members(events) {
		if e.Cause() == logic.Take {
			ordered = append(ordered, e)
		}
	}
	for _, area := range g.Rules.AreasAt(at) {
		if g.EventSets.Has(events, area.Event) {
			ordered = append(ordered, area.Event)
		}
	}
	return ordered
}

// MeetsForced reports whether a line comes near an exit, a teleporter, or anything else that branches by itself.
// Those of the node that a walk starts from don't count, as long as it keeps within their cells.
func (g *Graph) MeetsForced(from, to geom.Vec) bool {
	const margin = geom.One / 12
	for at := range geom.CellsIn(geom.Span(from, to, margin)) {
		if g.Differs(from.Cell(), at) && geom.MeetsCell(from, to, at, margin) {
			return true
		}
	}
	return false
}

// inTrigger reports whether a cell is in the area of a trigger that branches, within which a body moves freely.
func (g *Graph) inTrigger(at image.Point) bool {
	if c := g.cell(at); !c.forced || c.shape != plainCell {
		return false
	}
	_, portal := g.Rules.Portal(at)
	return !portal
}

func (g *Graph) sameAreas(a, b image.Point) bool {
	return g.inTrigger(b) && g.Nodes[g.cell(a).first].Forced == g.Nodes[g.cell(b).first].Forced
}

// Differs reports whether a walk from one cell into another might enter or leave the area of something that branches.
func (g *Graph) Differs(from, to image.Point) bool {
	if !g.inTrigger(from) {
		return g.cell(to).forced
	}
	return g.cell(to).shape != solidCell && !g.sameAreas(from, to)
}
