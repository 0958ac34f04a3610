package engine

import (
	"image"

	"raysmith/pkg/level"
)

const (
	// hearing is how many steps from cell to cell a shot is heard.
	hearing = 24
	// callRange is how far an NPC's call carries, along a line of sight.
	callRange = 5 * One
	// feelRange is how near an NPC notices the player, whichever way it faces.
	feelRange = One * 3 / 4
	// playerHalfView is fixed, because no rule may depend on the player's settings.
	playerHalfView = quarterTurn / 2
)

// PlayerSees reports whether a place is in the player's line of sight, within 45° of straight ahead.
func (w *World) PlayerSees(p Vec) bool {
	return w.Player.Angle.within(p.Sub(w.Player.Pos).Angle(), playerHalfView) && w.Clear(w.Player.Pos, p, Sight)
}

// glance looks for the player. Once roused, an NPC keeps track of them on all sides and at any distance that it can shoot.
func (w *World) glance(n *Character) {
	if n.waiting && w.PlayerSees(n.Pos) {
		n.waiting = false
	}
	if n.sees = false; n.behavior.roused == nil || w.options.Unnoticed || w.outcome != Playing {
		return
	}
	line := w.Player.Pos.Sub(n.Pos)
	if n.roused {
		n.sees = line.shorter(max(n.sight, n.reach+BodyRadius))
	} else {
		n.sees = line.shorter(n.sight) && (line.shorter(feelRange) || n.Angle.within(line.Angle(), n.halfView))
	}
	if n.sees = n.sees && w.Clear(n.Pos, w.Player.Pos, Sight); n.sees && w.rouse(n) {
		n.calls = true
	}
}

// callOthers is done once, by an NPC that saw the player or was hurt. Those that it rouses call no others.
func (w *World) callOthers(n *Character) {
	if !n.calls {
		return
	}
	n.calls = false
	for t := range w.ThingsIn(cellsAround(n.Pos, callRange)) {
		if t.npc.Listens() && t.Pos.Sub(n.Pos).shorter(callRange) && w.Clear(n.Pos, t.Pos, Sight) {
			w.rouse(t.npc)
		}
	}
}

// Listens reports whether a shot or a call would rouse it.
func (n *Character) Listens() bool {
	return n != nil && !n.roused && n.Health > 0 && !n.behavior.deaf && n.behavior.roused != nil
}

func (w *World) makeNoise(from Vec) {
	if w.options.Unnoticed {
		return
	}
	for _, cell := range w.Earshot(from) {
		for t := range w.ThingsIn(cellRect(cell)) {
			if t.npc.Listens() && w.Clear(earAt(cell, from), t.Pos, Sight) {
				w.rouse(t.npc)
			}
		}
	}
	// A thin wall can cut a cell's middle off from an NPC that is in plain view.
	for t := range w.ThingsIn(cellsAround(from, hearing*One/2)) {
		if t.npc.Listens() && w.Clear(from, t.Pos, Sight) {
			w.rouse(t.npc)
		}
	}
}

// Earshot returns the cells in which a shot fired at a place is heard, which are
// also those that an NPC there hears from. Sound goes round corners, and wherever sight goes.
func (w *World) Earshot(from Vec) []image.Point {
	const side = 2*hearing + 1
	var reached [side][side]bool
	origin := from.Cell()
	reached[hearing][hearing] = true
	cells := append(make([]image.Point, 0, 256), origin)
	for start, steps := 0, 0; start < len(cells) && steps < hearing; steps++ {
		ring := cells[start:]
		start = len(cells)
		for _, cell := range ring {
			for side := range level.North + 1 {
				next := cell.Add(side.Step())
				seen := &reached[next.Y-origin.Y+hearing][next.X-origin.X+hearing]
				if !*seen && w.carries(cell, next, from) {
					*seen, cells = true, append(cells, next)
				}
			}
		}
	}
	return cells
}

// carries reports whether sound that started at source goes from a cell to its neighbour.
func (w *World) carries(cell, next image.Point, source Vec) bool {
	c := w.Contents(next.X, next.Y)
	if c&solid != 0 {
		return false
	}
	thin := (c|w.Contents(cell.X, cell.Y))&(HasDoor|HasSegments) != 0
	return !thin || w.Clear(earAt(cell, source), earAt(next, source), Sight)
}

// earAt is the point that stands for a cell as sound spreads: nearly its middle, so
// that it lies to one side of a thin wall through the middle, and clear of a half-open door.
func earAt(cell image.Point, source Vec) Vec {
	if cell == source.Cell() {
		return source
	}
	return center(cell).Sub(Vec{One / 32, One / 64})
}
