package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// Hearing is how many steps from cell to cell a shot is heard.
const Hearing = 24

// Earshot returns the cells in which a shot fired at a place is heard.
// Sound goes round corners, and wherever sight goes.
func (v View) Earshot(from geom.Vec) []image.Point {
	const side = 2*Hearing + 1
	var reached [side][side]bool
	origin := from.Cell()
	reached[Hearing][Hearing] = true
	cells := append(make([]image.Point, 0, 256), origin)
	for start, steps := 0, 0; start < len(cells) && steps < Hearing; steps++ {
		ring := cells[start:]
		start = len(cells)
		for _, cell := range ring {
			for side := range level.North + 1 {
				next := cell.Add(side.Step())
				seen := &reached[next.Y-origin.Y+Hearing][next.X-origin.X+Hearing]
				if !*seen && v.carries(cell, next, from) {
					*seen = true
					cells = append(cells, next)
				}
			}
		}
	}
	return cells
}

// carries reports whether sound that started at source goes from a cell to its neighbour.
func (v View) carries(cell, next image.Point, source geom.Vec) bool {
	c := v.Contents(next.X, next.Y)
	if c&Solid != 0 {
		return false
	}
	if v.space.HasHeights() && v.Headroom(cell, next) <= 0 {
		return false // no opening joins the two
	}
	thin := (c|v.Contents(cell.X, cell.Y))&(HasDoor|HasSegments) != 0
	return !thin || v.Clear(EarAt(cell, source), EarAt(next, source), Sight)
}

// EarAt is the point that stands for a cell as sound spreads: nearly its middle, so
// that it lies to one side of a thin wall through the middle, and clear of a half-open door.
func EarAt(cell image.Point, source geom.Vec) geom.Vec {
	if cell == source.Cell() {
		return source
	}
	return geom.Center(cell).Sub(geom.Vec{X: geom.One / 32, Y: geom.One / 64})
}
