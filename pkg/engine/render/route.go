package render

import (
	"image"

	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// This file spares most rays the walk through the cells. Where two rays less than a cell apart meet the same
// changes of height on the same grid lines, and then the same line of wall, so does every ray between them.

// routeColumns is how far apart the columns are whose routes are compared.
const routeColumns = 8

// route is the places at which a ray met other heights, and last a wall.
type route struct {
	crossings []crossing
	// complete says that it ended at a wall, and passed no cell with anything else in it.
	complete bool
	length   float64
}

type crossing struct {
	cell image.Point
	side level.Side
	next heights
}

func (r *route) reset() {
	r.crossings = r.crossings[:0]
	r.complete = false
}

func (r *route) add(walk *vec.Walk, next heights) {
	r.crossings = append(r.crossings, crossing{walk.Cell, walk.Side, next})
}

func (c *crossing) isAcrossX() bool { return c.side == level.West || c.side == level.East }

// agrees reports whether the rays between two routes, which are perDepth apart at depth 1, all go the same way.
func (r *route) agrees(other *route, perDepth float64) bool {
	const widest = 0.4 // along a row of the screen, and so well under a cell in any direction
	if !r.complete || !other.complete || len(r.crossings) != len(other.crossings) || max(r.length, other.length)*perDepth > widest {
		return false
	}
	for i := range r.crossings {
		a, b := &r.crossings[i], &other.crossings[i]
		sameLine := a.cell.Y == b.cell.Y
		if a.isAcrossX() {
			sameLine = a.cell.X == b.cell.X
		}
		if a.side != b.side || !sameLine || a.next != b.next {
			return false
		}
	}
	return true
}

// castBetween is cast for a ray between two routes that agree.
func (c *caster) castBetween(left, right *route) float64 {
	pos, ray := c.view.pos, c.column.ray
	perX, perY := 1/ray.X, 1/ray.Y
	c.here = c.atEye
	c.startStretch(0)
	var walk vec.Walk
	for i := range left.crossings {
		a, b := &left.crossings[i], &right.crossings[i]
		walk.Cell, walk.Side = a.cell, a.side
		edge := a.cell
		switch a.side {
		case level.East:
			edge.X++
		case level.South:
			edge.Y++
		default:
		}
		if a.isAcrossX() {
			walk.Depth = (float64(edge.X) - pos.X) * perX
			walk.Cell.Y = raster.Clamp(int(pos.Y+ray.Y*walk.Depth), min(a.cell.Y, b.cell.Y), max(a.cell.Y, b.cell.Y))
		} else {
			walk.Depth = (float64(edge.Y) - pos.Y) * perY
			walk.Cell.X = raster.Clamp(int(pos.X+ray.X*walk.Depth), min(a.cell.X, b.cell.X), max(a.cell.X, b.cell.X))
		}
		if i == len(left.crossings)-1 {
			c.showWall(&walk)
			break
		}
		c.step(&walk, a.next)
		if c.open.isEmpty() {
			break
		}
	}
	return walk.Depth
}
