package solve

import (
	"image"
	"maps"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
)

// Midway is a world in play, with no rule waiting and nothing on the move.
type Midway = *engine.World

// ClosedNow says which gates of the space are closed in a world, for a player who opens the doors that they can.
func (p *Puzzle) ClosedNow(w *engine.World) []bool {
	closed := slices.Clone(p.atStart)
	for id, gate := range p.Gates.All {
		switch {
		case gate.Door != nil:
			d := w.DoorAt(gate.Cell)
			closed[id] = !d.Unlocked() && (d.Barred() || !w.Player.HasKey(d.Lock))
		case gate.Prop != nil:
			closed[id] = w.Present(gate.Prop.Entity) && !w.Spent(gate.Prop.Entity)
		case gate.Platform != nil:
			offset, _ := w.PlatformOffset(gate.Platform.Entity)
			closed[id] = !gate.Platform.Lift && offset != gate.Platform.OffsetAt(gate.Far)
		default:
			closed[id] = isSolid(w, gate.Cell)
		}
	}
	return closed
}

func isSolid(w *engine.World, cell image.Point) bool {
	return w.Contents(cell.X, cell.Y)&(engine.HasWall|engine.HasSlide) != 0
}

// catchUp makes a state of a world.
func (p *Puzzle) catchUp(s *state, w *engine.World) {
	sim := p.simulate(p.configOf(nil), s.flags)
	sim.readEvents(w)
	sim.readEntities(w)
	for rule := p.Rules.Authored; rule < len(p.Rules.Rules); rule++ {
		if !w.UsedUp(p.Rules.Rules[rule].Source) {
			continue
		}
		sim.Spend(rule)
		sim.Tested(rule, logic.Passed)
	}
	for _, c := range w.Counters() {
		if counter := slices.Index(p.Rules.Counters, c.Name); counter >= 0 {
			sim.rule = none
			sim.SetCount(counter, c.Value)
		}
	}
	s.flags = sim.held
	s.config = p.configOf(sim.values)
	s.begins = s.begins && w.Tick() == 0
	p.walls.catchUp(s, w)
}

// readEvents notes the events that happen once, and have.
func (s *simulation) readEvents(w *engine.World) {
	m := s.p.Model
	for _, event := range m.Events {
		if event == logic.Start || !m.HappensOnce(event) || !w.Spent(event.Entity()) {
			continue
		}
		s.held = s.p.after(s.held, event)
		others, isLast := m.LastKill(event)
		if m.Role(event) == model.Branching || isLast && !slices.ContainsFunc(others, func(npc int) bool { return !w.Spent(npc) }) {
			s.set(happened, int(event), 1)
			s.held = s.held.union(s.p.flagsOfDeath(event))
		}
	}
}

// readEntities notes the doors, the platforms, and what has come or gone.
func (s *simulation) readEntities(w *engine.World) {
	p := s.p
	for _, gate := range p.Gates.All {
		switch {
		case gate.Door != nil && w.DoorAt(gate.Cell).Barred():
			s.Perform(logic.Action{Verb: logic.Close, Entity: gate.Door.Entity})
		case gate.Door != nil && w.DoorAt(gate.Cell).Unlocked():
			s.Perform(logic.Action{Verb: logic.Open, Entity: gate.Door.Entity})
		case gate.Platform != nil:
			if offset, _ := w.PlatformOffset(gate.Platform.Entity); offset > 0 {
				s.Perform(logic.Action{Verb: logic.Send, Entity: gate.Platform.Entity})
			}
		}
	}
	for _, entity := range slices.Sorted(maps.Keys(p.Model.Dynamic)) {
		verb := logic.Hide
		if w.Present(entity) {
			verb = logic.Show
		}
		s.Perform(logic.Action{Verb: verb, Entity: entity})
	}
}

// catchUp notes where the push walls have gone.
func (t *wallTable) catchUp(s *state, w *engine.World) {
	for i := range t.all {
		wall := &t.all[i]
		toward, pushed := w.Pushed(wall.Entity)
		if !pushed {
			continue
		}
		if wall.index == none {
			if wall.possible[toward] {
				s.flags = s.flags.with(wall.flags[toward])
			}
			continue
		}
		slide := wall.Slides[toward]
		if at := slices.IndexFunc(slide, func(gate int32) bool { return isSolid(w, t.graph.Gates.All[gate].Cell) }); at >= 0 {
			s.walls[wall.index] = slide[at]
		}
	}
}
