package space

import "raysmith/pkg/engine/internal/geom"

const (
	// stride is less than half the depth of the pinch at a gap of a body's width, so that no step hops over it.
	stride = geom.One / 48
	// leg is how far a body moves among one gathering of obstacles.
	leg = geom.One / 2
	// Grazing is the slack that lets a body which rests against a wall count as clear of it.
	Grazing = geom.One / 1024
)

// Fits reports whether a body can stand at p.
func (v View) Fits(p geom.Vec) bool {
	var room [8]Obstacle
	return len(v.Near(room[:0], p, 0)) == 0
}

// Move returns where a body ends up that starts at from and tries to move by
// delta, sliding along what it meets. No delta is long enough to pass through anything.
// Among heights it takes steps, and falls off edges at once.
func (v View) Move(from, delta geom.Vec) geom.Vec {
	if !v.space.HasHeights() {
		return v.slide(from, delta, nil)
	}
	b, _ := v.Walk(from, delta)
	return b.Pos
}

// slide moves a body that keeps its stance.
func (v View) slide(from, delta geom.Vec, body *stance) geom.Vec {
	var room [16]Obstacle
	legs := delta.Len()/leg + 1
	for i := range legs {
		part := geom.Nth(delta, i, legs)
		length := part.Len()
		near := v.gather(room[:0], from, 2*length+stride, body)
		if len(near) == 0 {
			from = from.Add(part)
			continue
		}
		strides := length/stride + 1
		for j := range strides {
			to, free := near.pushOut(from.Add(geom.Nth(part, j, strides)))
			if free && to.Sub(from).Shorter(2*stride) {
				from = to
			}
		}
	}
	return from
}

// Passable reports whether a body can go straight from one place to another,
// overlapping nothing on the way by more than slack.
func (v View) Passable(from, to geom.Vec, slack geom.Fixed) bool {
	piece := 2 * geom.One
	if v.space.HasHeights() {
		piece = geom.One / 4 // short enough to meet one step at most
	}
	var body stance
	var room [24]Obstacle
	line := to.Sub(from)
	length := line.Len()
	pieces := length/piece + 1
	for i := range pieces {
		part := geom.Nth(line, i, pieces)
		near := v.gather(room[:0], from.Add(part.Scale(geom.One/2)), length/pieces/2+2, v.standing(from, &body))
		if !near.Allow(from, from.Add(part), slack) {
			return false
		}
		from = from.Add(part)
	}
	return !v.space.HasHeights() || v.canStand(to)
}

// Nudge returns p, or a place less than most away from it, where a body fits.
func (v View) Nudge(p geom.Vec, most geom.Fixed) (geom.Vec, bool) {
	if v.Contents(geom.Floor(p.X), geom.Floor(p.Y))&Solid != 0 {
		return p, false
	}
	var room [16]Obstacle
	q, free := v.Near(room[:0], p, most).pushOut(p)
	return q, free && q.Sub(p).Shorter(most) && (!v.space.HasHeights() || v.Fits(q) && !v.overhangs(q))
}

// overhangs reports whether a body that keeps off drops would reach over one at p.
func (v View) overhangs(p geom.Vec) (over bool) {
	if v.passes&OffDrops == 0 {
		return false
	}
	floor := v.Stand(p)
	v.overlapped(p, func(x, y int) { over = over || v.Floor(x, y) < floor-MaxStep })
	return over
}

// NearestFree returns p where a body fits there, and otherwise the closest place found
// where one does, which may lie behind a wall. It reports false where the level has no room at all.
func (v View) NearestFree(p geom.Vec) (geom.Vec, bool) {
	var room [16]Obstacle
	if q, free := v.Near(room[:0], p, BodyRadius).pushOut(p); free && v.Fits(q) {
		return q, true
	}
	bounds := v.space.bounds
	origin := geom.ClampCell(p.Cell(), bounds)
	best := p
	distance := geom.Fixed(-1)
	for ring := 0; ring <= max(bounds.Max.X, bounds.Max.Y) && (distance < 0 || geom.Fixed(ring-1)*geom.One < distance); ring++ {
		for cell := range geom.Ring(origin, ring) {
			if v.Contents(cell.X, cell.Y)&Solid != 0 {
				continue
			}
			for _, spot := range spotsInCell {
				q := geom.Corner(cell).Add(spot)
				if d := geom.Distance(q, p); (distance < 0 || d < distance) && v.Fits(q) {
					best, distance = q, d
				}
			}
		}
	}
	return best, distance >= 0
}

// spotsInCell holds the places in a cell that NearestFree tries.
var spotsInCell = func() (spots []geom.Vec) {
	steps := [...]geom.Fixed{0, geom.One * 9 / 32, geom.One / 2, geom.One * 23 / 32}
	for _, y := range steps {
		for _, x := range steps {
			spots = append(spots, geom.Vec{X: x, Y: y})
		}
	}
	return spots
}()
