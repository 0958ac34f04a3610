package oracle

import (
	"image"
	"math"

	"raysmith/pkg/level"
)

const (
	// fine is how many steps a cell is long.
	fine = 7

	bodyRadius, targetRadius, pillarRadius = 0.25, 0.3125, 0.35
)

type place struct{ x, y float64 }

func middleOf(cell image.Point) place { return place{float64(cell.X) + 0.5, float64(cell.Y) + 0.5} }

func (p place) cell() image.Point        { return image.Pt(int(math.Floor(p.x)), int(math.Floor(p.y))) }
func (p place) distance(q place) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// toward returns the place so far along the way to another.
func (p place) toward(q place, length float64) place {
	share := length / p.distance(q)
	return place{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

func (s *state) place() place {
	return place{(float64(s.at.X) + 0.5) / fine, (float64(s.at.Y) + 0.5) / fine}
}

func (s *state) standIn(cell image.Point) { s.at = cell.Mul(fine).Add(image.Pt(fine/2, fine/2)) }

func (w *world) wall(s *state, cell image.Point) bool {
	if cell == s.walls[0] || cell == s.walls[1] || cell == s.walls[2] {
		return true
	}
	return w.wallAtFirst(cell) && w.kindIn(cell) != level.PushWall
}

func (w *world) wallAtFirst(cell image.Point) bool {
	return !cell.In(w.level.Bounds()) || w.level.Walls.At(cell.X, cell.Y) != 0
}

// leaf returns the half sizes of a cell's door, if it is one that the player can't open.
func (w *world) leaf(s *state, cell image.Point) (half place, closed bool) {
	if w.kindIn(cell) != level.Door || w.opens(s, w.entityIn(cell)) {
		return half, false
	}
	frame := func(dx, dy int) int {
		next := cell.Add(image.Pt(dx, dy))
		if w.wallAtFirst(next) {
			return 2
		}
		if w.kindIn(next) == level.Door {
			return 1
		}
		return 0
	}
	if frame(0, -1)+frame(0, 1) > frame(-1, 0)+frame(1, 0) {
		return place{0, 0.5}, true
	}
	return place{0.5, 0}, true
}

// room is the distance to the nearest wall or closed door, and to the nearest pillar if they count.
func (w *world) room(s *state, p place, pillars bool) float64 {
	least := 1.0
	for i := range 9 {
		cell := p.cell().Add(image.Pt(i%3-1, i/3-1))
		toBox := func(half place) float64 {
			c := middleOf(cell)
			dx, dy := max(0, math.Abs(p.x-c.x)-half.x), max(0, math.Abs(p.y-c.y)-half.y)
			return math.Sqrt(dx*dx + dy*dy)
		}
		if w.wall(s, cell) {
			least = min(least, toBox(place{0.5, 0.5}))
		} else if half, closed := w.leaf(s, cell); closed {
			least = min(least, toBox(half))
		} else if pillars && w.kindIn(cell) == level.Prop {
			least = min(least, toBox(place{})-pillarRadius)
		}
	}
	return least
}

func (w *world) fits(s *state) bool { return w.room(s, s.place(), true) > bodyRadius }

// clear reports whether a line from the player meets nothing. It advances by the distance to the nearest obstacle.
func (w *world) clear(s *state, to place, pillars bool) bool {
	from := s.place()
	for done := 0.0; done < from.distance(to); {
		free := w.room(s, from.toward(to, done), pillars)
		if free < 0.001 {
			return false
		}
		done += free
	}
	return true
}

func (w *world) reaches(s *state, to place, reach float64) bool {
	return s.place().distance(to) <= reach && w.clear(s, to, false)
}

// hits reports whether a shot of some range gets to an NPC, aimed at its middle or at one of its sides.
func (w *world) hits(s *state, npc place, weapon float64) bool {
	from := s.place()
	distance := from.distance(npc)
	if weapon == 0 || distance-targetRadius > weapon {
		return false
	}
	if distance <= targetRadius {
		return true
	}
	for _, aside := range []float64{0, -0.19, 0.19, -0.28, 0.28} {
		aim := place{npc.x + (npc.y-from.y)*aside/distance, npc.y - (npc.x-from.x)*aside/distance}
		flight := distance - math.Sqrt(targetRadius*targetRadius-aside*aside)
		if flight <= weapon && w.clear(s, from.toward(aim, flight), true) {
			return true
		}
	}
	return false
}
