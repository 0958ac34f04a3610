package hazard

import (
	"container/heap"
	"image"
	"math"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// Never is the least harm to a cell that can't be got to.
const Never Health = math.MaxInt64 / 4

// Trip says where a player sets out, and how they can travel.
type Trip struct {
	From []image.Point
	// Flies lets them leap from a safe floor, as far as a jump or a fall could carry them.
	Flies bool
	// Teleports holds the cells that each cell leads to for nothing.
	Teleports map[image.Point][]image.Point
	// Within, if not nil, holds the only cells that they can be in.
	Within map[image.Point]bool
}

// Field holds the least harm with which a player gets to the middle of each cell.
type Field struct {
	bounds image.Rectangle
	least  []Health
}

// At returns Never outside the map.
func (f Field) At(cell image.Point) Health {
	if !cell.In(f.bounds) {
		return Never
	}
	return f.least[f.index(cell)]
}

// In returns the least of some cells.
func (f Field) In(cells image.Rectangle) Health {
	least := Never
	for cell := range geom.CellsIn(cells) {
		least = min(least, f.At(cell))
	}
	return least
}

func (f Field) index(cell image.Point) int { return cell.Y*f.bounds.Max.X + cell.X }

// Least finds the cheapest ways of a trip, by Dijkstra's algorithm.
func (f *Floors) Least(trip Trip) Field {
	bounds := f.space.Bounds()
	field := Field{bounds, slices.Repeat([]Health{Never}, bounds.Dx()*bounds.Dy())}
	var open frontier
	offer := func(cell image.Point, harm Health) {
		if cell.In(bounds) && harm < field.At(cell) && isOpen(f.space, cell) && (trip.Within == nil || trip.Within[cell]) {
			field.least[field.index(cell)] = harm
			heap.Push(&open, visit{cell, harm})
		}
	}
	for _, cell := range trip.From {
		offer(cell, 0)
	}
	for len(open) > 0 {
		v := open[0]
		heap.Pop(&open)
		if v.harm > field.At(v.cell) {
			continue
		}
		for next := range geom.Ring(v.cell, 1) {
			if isOpen(f.space, image.Pt(next.X, v.cell.Y)) || isOpen(f.space, image.Pt(v.cell.X, next.Y)) {
				offer(next, v.harm+f.step(v.cell, next))
			}
		}
		for _, next := range trip.Teleports[v.cell] {
			offer(next, v.harm)
		}
		if trip.Flies && f.IsShore(v.cell) {
			f.eachLanding(v.cell, func(next image.Point) { offer(next, v.harm) })
		}
	}
	return field
}

// IsShore reports whether a cell is open and safe, and beside a harmful floor.
func (f *Floors) IsShore(cell image.Point) bool {
	if f.space.Harm(cell) > 0 || !isOpen(f.space, cell) {
		return false
	}
	for next := range geom.Ring(cell, 1) {
		if f.Harms(next) {
			return true
		}
	}
	return false
}

// step is the least that it costs from the middle of a cell to that of its neighbour.
func (f *Floors) step(a, b image.Point) Health {
	// A way that keeps to eight directions is up to 8.3% longer than the straight line.
	half := geom.Distance(geom.Center(a), geom.Center(b)) * 92 / 200
	part := func(cell, other image.Point) Health {
		if f.space.Floor(other.X, other.Y) > f.space.Floor(cell.X, cell.Y) {
			return Cost(f.space.Harm(cell), half/2) // a body overhangs the lower floor by its radius
		}
		return Cost(f.space.Harm(cell), half)
	}
	return part(a, b) + part(b, a)
}

// eachLanding visits the cells that a leap from a shore, or from higher ground near it, might end in.
func (f *Floors) eachLanding(shore image.Point, land func(image.Point)) {
	const farthest = 8
	top := f.lowest
	for cell := range geom.CellsIn(geom.CellRect(shore).Inset(-farthest)) {
		if f.space.HasHeights() && isOpen(f.space, cell) {
			top = max(top, f.space.Floor(cell.X, cell.Y))
		}
	}
	fall := top - f.lowest
	if fall <= space.MaxStep && !f.jumps {
		return
	}
	reach := min(space.AirTicks(fall, f.jumps)*space.RunSpeed+geom.One, 2*farthest*geom.One)
	for cell := range geom.CellsIn(geom.Around(geom.Center(shore), reach)) {
		if geom.Center(cell).Sub(geom.Center(shore)).Shorter(reach) {
			land(cell)
		}
	}
}

type visit struct {
	cell image.Point
	harm Health
}

// frontier is a heap, with the cheapest visit first.
type frontier []visit

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].harm < f[j].harm }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }

func (f *frontier) Push(v any) {
	if v, ok := v.(visit); ok {
		*f = append(*f, v)
	}
}

// Pop returns nothing, since the caller has read the first visit already.
func (f *frontier) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}
