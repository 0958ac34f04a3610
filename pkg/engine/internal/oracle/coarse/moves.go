package coarse

import (
	"image"

	"raysmith/pkg/level"
)

const (
	// In eighths of a cell: how high a ledge a jump gets onto, the room that it needs, and how far up or down a hand reaches.
	jumpHeight, jumpRoom, useHeight = 4, 12, 4
)

var (
	sides   = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	corners = []image.Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
)

// report is told of a move, and of the states that it can end in.
type report func(certainty Certainty, outcomes ...state)

// moves reports all that the player can do next.
func (w *world) moves(s state, found report) {
	most := Surely
	if s.moving != 0 {
		waited := s
		waited.moving = 0
		found(Surely, waited)
		most = Maybe
		if !w.canCatchPlatform(s) {
			return
		}
	}
	limited := func(certainty Certainty, outcomes ...state) {
		if certainty != Never {
			found(min(certainty, most), outcomes...)
		}
	}
	if !s.aloft {
		for _, side := range sides {
			w.walk(s, side, limited)
			w.leap(s, side, limited)
		}
	}
	w.fly(s, limited)
	w.handle(s, limited)
}

func (s state) standingIn(cell image.Point) state {
	s.cell = cell
	s.aloft = false
	s.perch = image.Point{}
	return s
}

// heights calls visit for each height that the player's feet can be at. A lift can be left on its way, with good timing.
func (w *world) heights(s state, visit func(z int, certainty Certainty)) {
	low, high := w.floors(s, s.cell)
	if s.aloft {
		high = max(high, w.highest(s, s.cell))
	}
	for z := low; z <= high; z++ {
		switch {
		case s.aloft:
			visit(z, Maybe)
		case z == low || z == high:
			visit(z, Surely)
		default:
			visit(z, Skilled)
		}
	}
}

// walk reports the move into the next cell: a step, a drop, or a jump onto a ledge.
func (w *world) walk(s state, side image.Point, found report) {
	to := s.cell.Add(side)
	admitted := w.admits(s, to)
	if admitted == Never {
		return
	}
	low, high := w.floors(s, to)
	roof := w.roof(s.cell, to)
	best := Never
	w.heights(s, func(z int, certainty Certainty) {
		for floor := low; floor <= high; floor++ {
			steps := floor <= z+level.MaxStep
			jumps := w.jump && floor <= z+jumpHeight && z+jumpRoom <= roof
			// A lift comes only to a player who is level with one of its ends.
			waits := low == high || z > high || (floor == low || floor == high) && abs(floor-z) <= level.MaxStep
			switch {
			case max(z, floor)+level.BodyHeight > roof, !steps && !jumps:
			case waits:
				best = max(best, certainty)
			default:
				best = max(best, Maybe)
			}
		}
	})
	if best != Never {
		found(min(best, admitted), w.arrive(s, to)...)
	}
}

// leap reports the move straight across one empty cell that is lower than both sides: at a run onto a lower floor, or by a jump.
func (w *world) leap(s state, side image.Point, found report) {
	over, to := s.cell.Add(side), s.cell.Add(side.Mul(2))
	_, hasThing := w.things.at(over)
	_, hasTrigger := w.triggers.at(over)
	if w.isWall(over) || hasThing || hasTrigger || w.admits(s, to) != Surely {
		return
	}
	lowest, z := w.floors(s, s.cell)
	bottom, _ := w.floors(s, over)
	floor, highest := w.floors(s, to)
	roof := w.roof(s.cell, over, to)
	switch {
	case lowest != z || floor != highest || bottom >= min(z, floor)-level.MaxStep:
	case w.jump && floor <= z && z+jumpRoom <= roof:
		found(Surely, w.arrive(s, to)...)
	case w.jump && floor <= z+level.MaxStep && z+jumpRoom <= roof, floor < z && z+level.BodyHeight <= roof:
		found(Skilled, w.arrive(s, to)...)
	}
}

// arrive moves the player into a cell, and onto its floor.
func (w *world) arrive(s state, cell image.Point) []state {
	return each(w.enter(s, cell), func(s state) []state {
		if s.cell != cell {
			return []state{s} // a trigger has taken them away
		}
		return w.land(s)
	})
}

// enter moves the player into a cell at any height, and sets off its trigger.
func (w *world) enter(s state, cell image.Point) []state {
	from := s.cell
	s.cell = cell
	s.arriving = 0
	if i, ok := w.triggers.at(cell); ok && !s.hidden.has(i) && !from.In(w.Entities[i].Cells()) {
		return w.fire(s, level.OnEnter, i)
	}
	return []state{s}
}

// land puts the player on the floor of their cell, where they meet what lies there.
func (w *world) land(s state) []state {
	s = s.standingIn(s.cell)
	i, found := w.thing(s, s.cell, level.Exit, level.Teleporter, level.Key, level.Pickup)
	if !found || w.Entities[i].Z > level.MaxStep {
		return []state{s}
	}
	switch e := &w.Entities[i]; e.Kind {
	case level.Exit:
		return []state{w.finished(s)}
	case level.Teleporter:
		return []state{w.perform(s, level.Action{Verb: level.Teleport, Name: e.Target})}
	}
	return w.consume(s, level.OnTake, i)
}

// consume takes or kills an entity.
func (w *world) consume(s state, event level.Event, entity int) []state {
	s.gone.put(entity, true)
	return w.fire(s, event, entity)
}

// handle reports what the player can take in their own cell, and use or kill in those around it too.
// An NPC who can be talked to is spared: the checker warns of that kill, and counts it as no soft lock.
func (w *world) handle(s state, found report) {
	if i, ok := w.thing(s, s.cell, level.Key, level.Pickup); ok {
		certainty := w.reaches(s, i, level.MaxStep)
		floor, _ := w.floors(s, s.cell)
		if w.jump && !s.aloft && w.Entities[i].Z <= jumpHeight+level.MaxStep && floor+jumpRoom <= w.roof(s.cell) {
			certainty = max(certainty, Skilled)
		}
		found(certainty, w.consume(s, level.OnTake, i)...)
	}
	for n := range 9 {
		way := image.Pt(n%3-1, n/3-1)
		i, ok := w.thing(s, s.cell.Add(way), level.Switch, level.Prop, level.NPC)
		if !ok {
			continue
		}
		inLine := w.inLine(s.cell, way)
		switch kind := w.Entities[i].Kind; {
		case w.hasRule(level.OnUse, i):
			found(min(inLine, w.reaches(s, i, useHeight)), w.fire(s, level.OnUse, i)...)
		case kind == level.Switch:
			found(min(inLine, w.reaches(s, i, useHeight)), w.consume(s, level.OnUse, i)...)
		case kind == level.NPC:
			found(min(inLine, max(Maybe, w.reaches(s, i, level.MaxStep))), w.consume(s, level.OnDeath, i)...)
		}
	}
}

// inLine says how certain it is that a hand gets to the middle of a cell nearby, heights aside.
func (w *world) inLine(cell, way image.Point) Certainty {
	switch {
	case way.X == 0 || way.Y == 0:
		return Surely
	case w.isWall(cell.Add(image.Pt(way.X, 0))) && w.isWall(cell.Add(image.Pt(0, way.Y))):
		return Never
	}
	return Maybe
}

// reaches says how certain it is that the feet come within some height of an entity's, with no roof between the two.
func (w *world) reaches(s state, entity, within int) (best Certainty) {
	cell := w.Entities[entity].Cell()
	target := w.FloorHeight(cell.X, cell.Y) + w.Entities[entity].Z
	w.heights(s, func(z int, certainty Certainty) {
		if max(z, target)+level.EyeHeight >= w.roof(s.cell, cell) {
			certainty = Maybe
		}
		if abs(target-z) <= within {
			best = max(best, certainty)
		}
	})
	return best
}
