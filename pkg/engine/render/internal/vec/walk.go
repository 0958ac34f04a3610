package vec

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Axis counts off the depths at which a ray crosses the grid lines of one direction.
type Axis struct {
	Next, Gap float64
	Step      int
	// Side is the one by which it enters each cell.
	Side level.Side
}

// Axes starts both axes of a ray that is in a cell.
func Axes(pos, ray Vec, cell image.Point) (x, y Axis) {
	return newAxis(pos.X, ray.X, cell.X, level.West, level.East), newAxis(pos.Y, ray.Y, cell.Y, level.North, level.South)
}

func newAxis(pos, ray float64, cell int, low, high level.Side) Axis {
	switch {
	case ray > 0:
		return Axis{(float64(cell+1) - pos) / ray, 1 / ray, 1, low}
	case ray < 0:
		return Axis{(float64(cell) - pos) / ray, -1 / ray, -1, high}
	}
	return Axis{Next: math.Inf(1)}
}

// Walk goes through the cells along a ray.
type Walk struct {
	Cell image.Point
	// Depth is where the ray entered Cell, and Side by which of its sides.
	Depth float64
	Side  level.Side
	x, y  Axis
}

// NewWalk starts in a cell that the ray is in at some depth.
func NewWalk(pos, ray Vec, cell image.Point, depth float64, side level.Side) Walk {
	w := Walk{Cell: cell, Depth: depth, Side: side}
	w.x, w.y = Axes(pos, ray, cell)
	return w
}

// Leaves is the depth at which the ray leaves the cell.
func (w *Walk) Leaves() float64 { return min(w.x.Next, w.y.Next) }

// Advance goes to the next cell.
func (w *Walk) Advance() {
	if w.x.Next < w.y.Next {
		w.Cell.X += w.x.Step
		w.Depth, w.Side = w.x.Next, w.x.Side
		w.x.Next += w.x.Gap
	} else {
		w.Cell.Y += w.y.Step
		w.Depth, w.Side = w.y.Next, w.y.Side
		w.y.Next += w.y.Gap
	}
}

// Crossing returns the depth at which a ray crosses the line from a to b, if it does.
func Crossing(pos, ray, a, b Vec) (depth float64, crosses bool) {
	line, toA := b.Sub(a), a.Sub(pos)
	den := ray.Cross(line)
	share := toA.Cross(ray) / den
	return toA.Cross(line) / den, share >= 0 && share <= 1
}

// FloorUnder is the height of the floor that a thin wall stands on at a place.
// Along the edge between two cells that is the higher one, so that a railing stands on its ledge.
func FloorUnder(w *engine.World, s *engine.Segment, p Vec) float64 {
	const hair = 1e-6
	line := Of(s.To.Sub(s.From))
	across := New(-line.Y, line.X).Scale(hair / line.Len())
	floor := math.Inf(-1)
	for _, side := range [...]float64{-1, 1} {
		if cell := p.Along(across, side).Point().Cell(); w.Wall(cell.X, cell.Y) == 0 && cell.In(w.Level().Bounds()) {
			floor = max(floor, w.Floor(cell.X, cell.Y).Float())
		}
	}
	if math.IsInf(floor, -1) {
		return 0
	}
	return floor
}
