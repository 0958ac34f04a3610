package render

import (
	"image"

	"raysmith/pkg/engine"
)

// This file is the record of what a ray met in a world with heights.

// window is the rows of a column from top up to bottom.
type window struct{ top, bottom int }

func (w window) isEmpty() bool { return w.top >= w.bottom }

// profile is all that the ray of one column met in a world with heights.
type profile struct {
	// regions divides the column's rows among the planes, from the top down.
	regions []region
	faces   []face
	// panels holds the doors, thin walls and sliding walls that are among the faces.
	panels []hit
	// stretches is in order of depth, and lets a sprite find the rows in which it shows.
	stretches []stretch
}

// region is the rows of a column, from the end of the one before, that show one plane.
type region struct {
	end   int32
	plane plane
}

// face is the visible part of an opaque upright surface.
type face struct {
	depth       float64
	top, bottom int32
	// x and y are the cell that it belongs to. For a panel, x is its index in the profile instead.
	x, y int16
	side uint8
	kind faceKind
}

type faceKind uint8

const (
	wallFace faceKind = iota
	floorFace
	ceilingFace
	panelFace
)

// heights is a cell's floor and ceiling.
type heights struct {
	floor, ceiling engine.Fixed
	sky            bool
}

func heightsAt(w *engine.World, cell image.Point) heights {
	return heights{w.Floor(cell.X, cell.Y), w.Ceiling(cell.X, cell.Y), w.Level().IsSky(cell.X, cell.Y)}
}

// stretch is a part of a ray over which the heights stay the same. It starts at a depth, with some rows open.
type stretch struct {
	depth          float64
	floor, ceiling float32
	top, bottom    int32
}

// noRoof is the ceiling of a stretch under the sky.
const noRoof = 1e9

// windowAt returns the rows in which something at a depth shows.
func (p *profile) windowAt(view *projection, depth float64) window {
	i := len(p.stretches) - 1
	for i > 0 && p.stretches[i].depth > depth {
		i--
	}
	s := &p.stretches[i]
	open, size := window{int(s.top), int(s.bottom)}, view.focal/depth
	return window{view.rowBelow(float64(s.ceiling), size, open), view.rowBelow(float64(s.floor), size, open)}
}
