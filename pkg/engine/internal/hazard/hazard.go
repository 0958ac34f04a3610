// Package hazard works out what a level's harmful floors cost a player who runs over them.
//
// It goes cell by cell, and takes every door, push wall and ledge as passable. So what
// it calls the least harm is a lower bound: no play gets by with less.
package hazard

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// Health is an amount of health, in fixed point.
type Health = geom.Fixed

// Points returns a whole number of points as Health.
func Points(n int) Health { return Health(n) * geom.One }

// Cost is what it takes to run some distance over a floor that does so much harm in a second.
func Cost(harm int, distance geom.Fixed) Health {
	return Points(harm).Mul(distance) * geom.One / (space.RunSpeed * space.TicksPerSecond)
}

// Floors is the harmful floors of a level.
type Floors struct {
	space *space.Space
	jumps bool
	// lowest is the height of the lowest of them.
	lowest geom.Fixed
}

// Find returns nil for a level that has none.
func Find(s *space.Space, jumps bool) *Floors {
	if !s.MayHarm() {
		return nil
	}
	var found *Floors
	for cell := range geom.CellsIn(s.Bounds()) {
		if s.Harm(cell) == 0 || !isOpen(s, cell) {
			continue
		}
		height := s.Floor(cell.X, cell.Y)
		if found == nil {
			found = &Floors{s, jumps, height}
		}
		found.lowest = min(found.lowest, height)
	}
	return found
}

func isOpen(s *space.Space, cell image.Point) bool {
	if s.Contents(cell.X, cell.Y)&space.HasWall == 0 {
		return true
	}
	_, slides := s.PushWallAt(cell)
	return slides && cell.In(s.Bounds())
}

// Harms reports whether a cell has such a floor. Like Near and Along, it can be called on nil.
func (f *Floors) Harms(cell image.Point) bool {
	return f != nil && f.space.Harm(cell) > 0 && isOpen(f.space, cell)
}

// Near reports whether a line passes within a margin of one.
func (f *Floors) Near(from, to geom.Vec, margin geom.Fixed) bool {
	if f == nil {
		return false
	}
	for cell := range geom.CellsIn(geom.Span(from, to, margin)) {
		if f.Harms(cell) && geom.MeetsCell(from, to, cell, margin) {
			return true
		}
	}
	return false
}

// Along is what a run along a line costs.
func (f *Floors) Along(from, to geom.Vec) (total Health) {
	if f == nil {
		return 0
	}
	for cell := range geom.CellsIn(geom.Span(from, to, 0)) {
		if f.Harms(cell) && geom.MeetsCell(from, to, cell, 0) {
			total += Cost(f.space.Harm(cell), geom.Distance(geom.ClipToCell(from, to, cell)))
		}
	}
	return total
}
