package render

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// This file casts a ray through a world with heights. It walks the cells from front to back with a
// window of the rows that are still open, which floors narrow from below and ceilings from above.

// caster is the state of one ray on its way.
type caster struct {
	*Renderer
	column *column
	// met collects the profiles of the job's columns one after another, which suits the cache.
	met profile
	// The present column, x, starts at these places in met.
	x, firstRegion, firstFace, firstPanel, firstStretch int
	// atEye is the heights that every ray starts with, unless the eye is in a wall or outside the map.
	atEye  heights
	routes [3]route
	open   window
	here   heights
	// below collects the regions at the bottom of the column, from the bottom up.
	below  []region
	panels []panelHit
}

func (w *worker) castProfiles(job int) {
	c, store := &w.caster, &w.sheets[job].store
	c.Renderer = w.Renderer
	c.met = profile{store.regions[:0], store.faces[:0], store.panels[:0], store.stretches[:0]}
	first, last := job*jobColumns, min((job+1)*jobColumns, len(w.columns))-1
	left, right, unused := &c.routes[0], &c.routes[1], &c.routes[2]
	c.startColumn(first)
	c.endColumn(c.cast(left))
	for from := first; from < last; from += routeColumns {
		to := min(from+routeColumns, last)
		c.startColumn(to)
		c.endColumn(c.cast(right))
		agree := left.agrees(right, routeColumns*w.view.perFocal)
		for x := from + 1; x < to; x++ {
			c.startColumn(x)
			if agree {
				c.endColumn(c.castBetween(left, right))
			} else {
				c.endColumn(c.cast(unused))
			}
		}
		left, right = right, left
	}
	*store = c.met
}

func (c *caster) startColumn(x int) {
	c.x = x
	c.column = &c.columns[x]
	c.column.ray = c.view.ray(x)
	c.column.thin = c.column.thin[:0]
	c.below = c.below[:0]
	c.open = c.view.allRows()
	c.firstRegion, c.firstFace = len(c.met.regions), len(c.met.faces)
	c.firstPanel, c.firstStretch = len(c.met.panels), len(c.met.stretches)
}

// endColumn finishes the profile of a ray that ended at a depth.
func (c *caster) endColumn(depth float64) {
	c.column.wall.depth = max(depth, nearest)
	c.closeRegions()
	p := &c.profiles[c.x]
	p.regions, p.faces = c.met.regions[c.firstRegion:], c.met.faces[c.firstFace:]
	p.panels, p.stretches = c.met.panels[c.firstPanel:], c.met.stretches[c.firstStretch:]
}

// closeRegions fills the rows that are still open, and adds the regions below them.
func (c *caster) closeRegions() {
	c.showBackdrop(c.open.bottom)
	for i := len(c.below) - 1; i >= 0; i-- {
		c.met.regions = append(c.met.regions, c.below[i])
	}
}

// cast follows the ray, notes its route, and returns the depth at which it ends.
func (c *caster) cast(way *route) float64 {
	way.reset()
	world, ray := c.world, c.column.ray
	bounds := world.Level().Bounds()
	// Outside the map, and within the wall that the eye is in, there is a room of the usual height round the eye.
	eye := engine.FromFloat(c.view.eye)
	c.here = heights{eye - engine.One/2, eye + engine.One/2, true}
	depth, side, enters := enterBox(c.view.pos, ray, vec.Vec{}, vec.OfCell(bounds.Max))
	if !enters {
		c.startStretch(0)
		return 0
	}
	start := c.view.pos.Along(ray, max(depth, 0))
	cell := image.Pt(raster.Clamp(int(start.X), 0, bounds.Max.X-1), raster.Clamp(int(start.Y), 0, bounds.Max.Y-1))
	walk := vec.NewWalk(c.view.pos, ray, cell, max(depth, 0), side)
	inOpen := false
	if depth <= 0 {
		c.here.sky = world.Level().IsSky(cell.X, cell.Y)
		if world.Contents(cell.X, cell.Y)&engine.HasWall == 0 && cell == c.view.pos.Point().Cell() {
			c.here = heightsAt(world, cell)
			c.atEye = c.here
			inOpen = true
		}
		for walk.Cell.In(bounds) && world.Contents(walk.Cell.X, walk.Cell.Y)&engine.HasWall != 0 {
			walk.Advance()
		}
	}
	c.startStretch(0)
	return c.follow(&walk, way, inOpen)
}

// follow goes on from the first open cell. plain says that the route may be complete.
func (c *caster) follow(walk *vec.Walk, way *route, plain bool) float64 {
	world := c.world
	size := world.Level().Bounds().Max
	roofs := &world.Level().Ceilings
	for ; uint(walk.Cell.X) < uint(size.X) && uint(walk.Cell.Y) < uint(size.Y); walk.Advance() {
		x, y := walk.Cell.X, walk.Cell.Y
		contents := world.Contents(x, y)
		if contents&engine.HasWall != 0 && world.Wall(x, y) != 0 {
			way.add(walk, heights{})
			way.complete = plain
			way.length = walk.Depth
			c.showWall(walk)
			return walk.Depth
		}
		floor, ceiling, sky := world.Floor(x, y), world.Ceiling(x, y), roofs.At(x, y) == 0
		if floor != c.here.floor || ceiling != c.here.ceiling || sky != c.here.sky {
			way.add(walk, heights{floor, ceiling, sky})
			c.step(walk, heights{floor, ceiling, sky})
			if c.open.isEmpty() {
				return walk.Depth
			}
		}
		if contents&(engine.HasDoor|engine.HasSegments|engine.HasSlide) != 0 {
			plain = false
			if depth, stopped := c.crossPanels(walk, contents); stopped {
				return depth
			}
		}
	}
	c.showPlanes(walk.Depth)
	return walk.Depth
}

// appendZero adds an element, to be filled in where it lies. Putting it together elsewhere and copying it stalls the processor.
func appendZero[T any](list *[]T) *T {
	var zero T
	*list = append(*list, zero)
	return &(*list)[len(*list)-1]
}

// addFace adds the face by which a walk entered its cell.
func (c *caster) addFace(walk *vec.Walk, kind faceKind, rows window) *face {
	f := appendZero(&c.met.faces)
	f.depth = walk.Depth
	f.top, f.bottom = int32(rows.top), int32(rows.bottom)
	f.x, f.y = int16(walk.Cell.X), int16(walk.Cell.Y)
	f.side = uint8(walk.Side)
	f.kind = kind
	return f
}

// row is the first open row that lies below a height, where a cell covers size pixels.
func (c *caster) row(z, size float64) int { return c.view.rowBelow(z, size, c.open) }

// showPlanes shows the present floor and roof as far as a depth. It returns how many pixels a cell covers there.
func (c *caster) showPlanes(depth float64) (size float64) {
	size = c.view.focal / raster.Clamp(depth, nearest, farthest)
	if y := c.row(c.here.floor.Float(), size); y < c.open.bottom {
		c.below = append(c.below, region{int32(c.open.bottom), planeAt(floorPlane, c.here.floor)})
		c.open.bottom = y
	}
	if !c.here.sky {
		c.showAbove(c.row(c.here.ceiling.Float(), size), planeAt(ceilingPlane, c.here.ceiling))
	}
	return size
}

// showAbove gives the open rows above y to a plane.
func (c *caster) showAbove(y int, p plane) {
	if y > c.open.top {
		c.met.regions = append(c.met.regions, region{int32(y), p})
		c.open.top = y
	}
}

// showBackdrop fills the open rows above y with sky and, below the horizon, with bare ground.
func (c *caster) showBackdrop(y int) {
	c.showAbove(min(y, c.row(c.view.eye, 0)), planeAt(skyPlane, 0))
	if y > c.open.top {
		c.showAbove(y, planeAt(groundPlane, min(c.here.floor, engine.FromFloat(c.view.eye-minClearance))))
	}
}

// showFromBelow gives the open rows from y down to a face. It returns nil where there are none.
func (c *caster) showFromBelow(y int, walk *vec.Walk, kind faceKind) *face {
	rows := window{y, c.open.bottom}
	if rows.isEmpty() {
		return nil
	}
	c.below = append(c.below, region{int32(rows.bottom), noPlane})
	c.open.bottom = y
	return c.addFace(walk, kind, rows)
}

// showWall ends the ray at a wall, which is as tall as the present cell.
func (c *caster) showWall(walk *vec.Walk) {
	size := c.showPlanes(walk.Depth)
	c.showFromBelow(c.row(c.here.ceiling.Float(), size), walk, wallFace)
}

// step goes on into a cell with other heights, and shows the faces below its floor and above its roof.
func (c *caster) step(walk *vec.Walk, next heights) {
	size := c.showPlanes(walk.Depth)
	if next.floor > c.here.floor {
		c.showFromBelow(c.row(next.floor.Float(), size), walk, floorFace)
	}
	if !next.sky && (c.here.sky || next.ceiling < c.here.ceiling) {
		if c.here.sky {
			c.showBackdrop(c.row(max(c.here.ceiling, next.ceiling).Float(), size))
		}
		if y := c.row(next.ceiling.Float(), size); y > c.open.top {
			c.addFace(walk, ceilingFace, window{c.open.top, y})
			c.showAbove(y, noPlane)
		}
	}
	c.here.floor, c.here.ceiling, c.here.sky = next.floor, next.ceiling, next.sky
	c.startStretch(walk.Depth)
}

func (c *caster) startStretch(depth float64) {
	s := appendZero(&c.met.stretches)
	s.depth = depth
	s.floor, s.ceiling = float32(c.here.floor.Float()), float32(c.here.ceiling.Float())
	s.top, s.bottom = int32(c.open.top), int32(c.open.bottom)
	if c.here.sky {
		s.ceiling = noRoof
	}
}
