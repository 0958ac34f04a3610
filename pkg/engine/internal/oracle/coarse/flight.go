package coarse

import (
	"image"
	"math"

	"raysmith/pkg/level"
)

// This file has the moves that can't be ruled out. It errs toward allowing them: a flight may bend in any way.

// The speeds are for a second, in cells across the map and in eighths up and down. Each errs in the player's favour.
const (
	runSpeed      = 5.05
	platformSpeed = 12
	gravity       = 100
	jumpPeak      = 4.9
	bodyWidth     = 0.5
)

// support is the cell that the player stands on, or last did.
func (s state) support() image.Point {
	if s.aloft {
		return s.perch
	}
	return s.cell
}

// highest returns how high the player's feet can be as they get to a cell, without touching another floor on the way.
func (w *world) highest(s state, cell image.Point) int {
	_, from := w.floors(s, s.support())
	peak := float64(from)
	seconds := max(0, gap(s.support(), cell)-bodyWidth) / runSpeed
	if w.jump {
		peak += jumpPeak
		seconds = max(0, seconds-math.Sqrt(2*jumpPeak/gravity))
	}
	return int(math.Floor(peak - gravity*seconds*seconds/2))
}

// clears reports whether the player may get over the edge of a cell that touches their own.
func (w *world) clears(s state, cell image.Point) bool {
	if w.isWall(cell) {
		return false
	}
	here, _ := w.floors(s, s.cell)
	floor, _ := w.floors(s, cell)
	_, from := w.floors(s, s.support())
	steps := gap(s.support(), cell) == 0 && floor <= from+level.MaxStep
	return (steps || floor <= w.highest(s, cell)) && max(here, floor)+level.BodyHeight <= w.roof(s.cell, cell)
}

// fly reports the moves that begin or end above the floor, and those that cut a corner.
func (w *world) fly(s state, found report) {
	aloft := s
	aloft.perch = s.support()
	aloft.aloft = true
	if s.aloft {
		found(Maybe, w.land(s)...)
	} else if w.jump {
		found(Maybe, aloft)
	}
	for _, side := range sides {
		to := s.cell.Add(side)
		if !w.clears(s, to) {
			continue
		}
		w.perchOn(aloft, to, found)
		floor, _ := w.floors(s, to)
		if w.admits(s, to) != Never && (s.aloft || floor < w.highest(s, to)) {
			found(Maybe, w.enter(aloft, to)...)
		}
	}
	for _, corner := range corners {
		to, across, down := s.cell.Add(corner), s.cell.Add(image.Pt(corner.X, 0)), s.cell.Add(image.Pt(0, corner.Y))
		if w.clears(s, across) && w.clears(s, down) && w.clears(s, to) {
			w.perchOn(aloft, to, found)
			w.cutCorner(aloft, across, to, found)
			w.cutCorner(aloft, down, to, found)
		}
	}
}

// perchOn has the player stand on the edge of a higher cell without entering it.
func (w *world) perchOn(s state, cell image.Point, found report) {
	here, _ := w.floors(s, s.cell)
	if _, floor := w.floors(s, cell); floor > here {
		s.perch = cell
		found(Maybe, s)
	}
}

// cutCorner takes the player through the corner of a cell, past the thing in its middle.
func (w *world) cutCorner(s state, through, to image.Point, found report) {
	if _, ok := w.thing(s, through, level.Key, level.Pickup, level.Prop); ok && w.admits(s, to) != Never {
		found(Maybe, w.enter(s, to)...)
	}
}

// canCatchPlatform reports whether the player is near enough to a moving platform to get to it before it stops.
func (w *world) canCatchPlatform(s state) bool {
	for i := range w.Entities {
		if cell := w.Entities[i].Cell(); s.moving.has(i) {
			low, high := w.floors(s, cell)
			if gap(s.cell, cell)-bodyWidth <= runSpeed*float64(high-low)/platformSpeed {
				return true
			}
		}
	}
	return false
}
