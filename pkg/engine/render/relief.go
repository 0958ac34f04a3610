package render

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// This file casts a ray through a world with heights. It walks the cells from front to back with a
// window of the rows that are still open, which floors narrow from below and ceilings from above.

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

// caster is the state of one ray on its way.
type caster struct {
	*Renderer
	column  *column
	profile *profile
	open    window
	here    heights
	// below collects the regions at the bottom of the column, each with the row that it starts at.
	below  []region
	panels []panelHit
}

// panelHit is a hit whose place in the order within a cell is yet to be found.
type panelHit struct {
	hit
	opaque bool
	// blocks says that nothing shows behind it, not even above it.
	blocks bool
}

func (w *worker) castProfiles(job int) {
	c := &w.caster
	c.Renderer = w.Renderer
	for x := job * jobColumns; x < min((job+1)*jobColumns, len(w.columns)); x++ {
		c.column, c.profile = &w.columns[x], &w.profiles[x]
		c.column.ray = w.view.ray(x)
		c.column.thin = c.column.thin[:0]
		p := c.profile
		p.regions, p.faces, p.panels, p.stretches = p.regions[:0], p.faces[:0], p.panels[:0], p.stretches[:0]
		c.below = c.below[:0]
		c.open = window{0, w.view.size.Y}

		c.column.wall.depth = max(c.cast(), nearest)
		c.showBackdrop(c.open.bottom)
		for i := len(c.below) - 1; i >= 0; i-- {
			end := int32(w.view.size.Y)
			if i > 0 {
				end = c.below[i-1].end
			}
			p.regions = append(p.regions, region{end, c.below[i].plane})
		}
	}
}

// cast follows the ray, and returns the depth at which it ends.
func (c *caster) cast() float64 {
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
	if depth <= 0 {
		c.here.sky = world.Level().IsSky(cell.X, cell.Y)
		if world.Contents(cell.X, cell.Y)&engine.HasWall == 0 && cell == c.view.pos.Point().Cell() {
			c.here = heightsAt(world, cell)
		}
		for walk.Cell.In(bounds) && world.Contents(walk.Cell.X, walk.Cell.Y)&engine.HasWall != 0 {
			walk.Advance()
		}
	}
	c.startStretch(0)

	for ; uint(walk.Cell.X) < uint(bounds.Max.X) && uint(walk.Cell.Y) < uint(bounds.Max.Y); walk.Advance() {
		x, y := walk.Cell.X, walk.Cell.Y
		contents := world.Contents(x, y)
		if contents&engine.HasWall != 0 && world.Wall(x, y) != 0 {
			size := c.showPlanes(walk.Depth)
			c.showFromBelow(c.row(c.here.ceiling.Float(), size), faceOf(&walk, wallFace))
			return walk.Depth
		}
		if next := (heights{world.Floor(x, y), world.Ceiling(x, y), world.Level().IsSky(x, y)}); next != c.here {
			c.step(&walk, next)
			if c.open.isEmpty() {
				return walk.Depth
			}
		}
		if contents&(engine.HasDoor|engine.HasSegments|engine.HasSlide) != 0 {
			if depth, stopped := c.crossPanels(&walk, contents); stopped {
				return depth
			}
		}
	}
	c.showPlanes(walk.Depth)
	return walk.Depth
}

func faceOf(walk *vec.Walk, kind faceKind) face {
	return face{depth: walk.Depth, x: int16(walk.Cell.X), y: int16(walk.Cell.Y), side: uint8(walk.Side), kind: kind}
}

// row is the first open row that lies below a height, where a cell covers size pixels.
func (c *caster) row(z, size float64) int { return c.view.rowBelow(z, size, c.open) }

// showPlanes shows the present floor and roof as far as a depth. It returns how many pixels a cell covers there.
func (c *caster) showPlanes(depth float64) (size float64) {
	size = c.view.focal / raster.Clamp(depth, nearest, farthest)
	if y := c.row(c.here.floor.Float(), size); y < c.open.bottom {
		c.below = append(c.below, region{int32(y), planeAt(floorPlane, c.here.floor)})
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
		c.profile.regions = append(c.profile.regions, region{int32(y), p})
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

// showFromBelow gives the open rows from y down to a face.
func (c *caster) showFromBelow(y int, f face) {
	if y < c.open.bottom {
		f.top, f.bottom = int32(y), int32(c.open.bottom)
		c.profile.faces = append(c.profile.faces, f)
		c.below = append(c.below, region{int32(y), noPlane})
		c.open.bottom = y
	}
}

// step goes on into a cell with other heights, and shows the faces below its floor and above its roof.
func (c *caster) step(walk *vec.Walk, next heights) {
	size := c.showPlanes(walk.Depth)
	if next.floor > c.here.floor {
		c.showFromBelow(c.row(next.floor.Float(), size), faceOf(walk, floorFace))
	}
	if !next.sky {
		if c.here.sky {
			c.showBackdrop(c.row(max(c.here.ceiling, next.ceiling).Float(), size))
		}
		if y := c.row(next.ceiling.Float(), size); y > c.open.top {
			f := faceOf(walk, ceilingFace)
			f.top, f.bottom = int32(c.open.top), int32(y)
			c.profile.faces = append(c.profile.faces, f)
			c.showAbove(y, noPlane)
		}
	}
	c.here = next
	c.startStretch(walk.Depth)
}

func (c *caster) startStretch(depth float64) {
	s := stretch{depth, float32(c.here.floor.Float()), float32(c.here.ceiling.Float()), int32(c.open.top), int32(c.open.bottom)}
	if c.here.sky {
		s.ceiling = noRoof
	}
	c.profile.stretches = append(c.profile.stretches, s)
}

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

// crossPanels meets the door, the thin walls and the sliding wall in a cell. It reports where one of them ends the ray.
func (c *caster) crossPanels(walk *vec.Walk, contents engine.Contents) (depth float64, stopped bool) {
	c.findPanels(walk, contents)
	slices.SortFunc(c.panels, func(a, b panelHit) int { return cmp.Compare(a.depth, b.depth) })
	for i := range c.panels {
		h := &c.panels[i]
		size := c.showPlanes(h.depth)
		h.rows = window{c.row(h.high, size), c.row(h.low, size)}
		if !h.opaque || h.rows.bottom < c.open.bottom {
			c.column.addThin(&h.hit)
			continue
		}
		c.showFromBelow(h.rows.top, face{depth: h.depth, x: int16(len(c.profile.panels)), kind: panelFace})
		if !h.rows.isEmpty() {
			c.profile.panels = append(c.profile.panels, h.hit)
			c.startStretch(h.depth)
		}
		if h.blocks || c.open.isEmpty() {
			return h.depth, true
		}
	}
	return 0, false
}

func (c *caster) findPanels(walk *vec.Walk, contents engine.Contents) {
	c.panels = c.panels[:0]
	pos, ray, cell := c.view.pos, c.column.ray, walk.Cell
	in, out := max(walk.Depth-gridSlack, 0), walk.Leaves()+gridSlack
	floor, ceiling := c.here.floor.Float(), c.here.ceiling.Float()
	if contents&engine.HasSlide != 0 {
		if h, ok := c.meetSlide(ray, cell, out); ok {
			h.depth = max(h.depth, in, nearest)
			h.extent = extent{low: floor, high: ceiling, repeat: 1}
			c.panels = append(c.panels, panelHit{h, true, true})
		}
	}
	if h, ok := c.meetDoor(ray, cell, in, out); ok && ceiling > floor {
		h.extent = extent{low: floor, high: ceiling, origin: floor, repeat: ceiling - floor} // its picture is stretched to fit
		c.panels = append(c.panels, panelHit{h, !h.picture.Holes, !h.picture.Holes})
	}
	if contents&engine.HasSegments == 0 {
		return
	}
	for _, i := range c.world.SegmentsAt(cell.X, cell.Y) {
		h, ok := c.meetSegment(ray, cell, int(i), in, out)
		if !ok {
			continue
		}
		s := &c.world.Segments()[i]
		base := vec.FloorUnder(c.world, s, pos.Along(ray, h.depth))
		h.extent = extent{low: base + s.Bottom.Float(), high: base + s.Top.Float(), repeat: 1}
		if h.picture.Holes {
			h.origin = base // a fence looks the same on every floor; a solid wall lines up with its neighbours
		}
		c.panels = append(c.panels, panelHit{h, !h.picture.Holes, false})
	}
}

// textureOf returns what a cell's face shows, or nil where it is of bare ground.
func (r *Renderer) textureOf(f *face) *art.Texture {
	x, y, side := int(f.x), int(f.y), f.sideOf()
	if f.kind == wallFace {
		return r.wallTexture(image.Pt(x, y), side)
	}
	l := r.world.Level()
	id := r.world.Face(x, y, side)
	if id == 0 {
		id = l.Sides.At(x, y)
	}
	switch {
	case id != 0:
	case f.kind == floorFace:
		id = l.Floors.At(x, y)
	default:
		id = l.Ceilings.At(x, y)
	}
	if id == 0 {
		return nil
	}
	return r.art.Textures.ByID(id).Sides[side]
}
