package render

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// column is what one ray met.
type column struct {
	ray vec.Vec
	// wall is what stopped it. Where it left the map, wall has a depth but no picture.
	wall hit
	// thin holds the surfaces with holes in front of that, nearest first.
	thin []hit
	// layers counts the strips made so far, and pending the thin surfaces that have none yet.
	layers, pending int
}

// maxThin bounds the work for a ray down a long row of fences.
const maxThin = 64

// hit is a place on an upright surface.
type hit struct {
	depth float64
	// u runs from 0 at the viewer's left of the texture to 1.
	u float64
	// normal points to the viewer's side. The light is read so far along it.
	normal vec.Vec
	offset float64

	picture *art.Picture
	glow    bool
	target  Target
}

func (w *worker) castColumns(job int) {
	for x := job * jobColumns; x < min((job+1)*jobColumns, len(w.columns)); x++ {
		c := &w.columns[x]
		c.ray = w.view.ray(x)
		c.thin = c.thin[:0]
		w.cast(c)
		c.wall.depth = max(c.wall.depth, nearest)
	}
}

// cast walks the grid from the eye, or from where the ray enters the map.
func (r *Renderer) cast(c *column) {
	world := r.world
	pos := r.view.pos
	size := world.Level().Bounds().Max
	depth, side, enters := enterBox(pos, c.ray, vec.Vec{}, vec.OfCell(size))
	if !enters {
		c.wall = hit{}
		return
	}
	inWall := depth <= 0 // the wall that the eye is in does not hide the view
	depth = max(depth, 0)
	start := pos.Along(c.ray, depth)
	x, y := raster.Clamp(int(start.X), 0, size.X-1), raster.Clamp(int(start.Y), 0, size.Y-1)
	ax := newAxis(pos.X, c.ray.X, x, level.West, level.East)
	ay := newAxis(pos.Y, c.ray.Y, y, level.North, level.South)
	for uint(x) < uint(size.X) && uint(y) < uint(size.Y) {
		contents := world.Contents(x, y)
		if contents&engine.HasWall == 0 {
			inWall = false
			if contents != 0 && r.castWithin(c, image.Pt(x, y), contents, depth, min(ax.next, ay.next)) {
				return
			}
		} else if !inWall {
			r.hitWall(c, image.Pt(x, y), side, depth)
			return
		}
		if ax.next < ay.next {
			x += ax.step
			depth, side = ax.next, ax.side
			ax.next += ax.gap
		} else {
			y += ay.step
			depth, side = ay.next, ay.side
			ay.next += ay.gap
		}
	}
	c.wall = hit{depth: depth}
}

// axis counts off the depths at which a ray crosses the grid lines of one direction.
type axis struct {
	next, gap float64
	step      int
	// side is the one by which it enters each cell.
	side level.Side
}

func newAxis(pos, ray float64, cell int, low, high level.Side) axis {
	switch {
	case ray > 0:
		return axis{(float64(cell+1) - pos) / ray, 1 / ray, 1, low}
	case ray < 0:
		return axis{(float64(cell) - pos) / ray, -1 / ray, -1, high}
	}
	return axis{next: math.Inf(1)}
}

// enterBox returns the depth and side at which a ray's line enters a box. The
// depth is negative where the ray starts inside.
func enterBox(pos, ray, low, high vec.Vec) (depth float64, side level.Side, enters bool) {
	inX, outX := vec.CrossSlab(pos.X, ray.X, low.X, high.X)
	inY, outY := vec.CrossSlab(pos.Y, ray.Y, low.Y, high.Y)
	switch {
	case inX > inY && ray.X > 0:
		depth, side = inX, level.West
	case inX > inY:
		depth, side = inX, level.East
	case ray.Y > 0:
		depth, side = inY, level.North
	default:
		depth, side = inY, level.South
	}
	return depth, side, depth <= outX && depth <= outY && outX > 0 && outY > 0
}

func (r *Renderer) hitWall(c *column, cell image.Point, side level.Side, depth float64) {
	s := r.art.Textures.ByID(r.world.Face(cell.X, cell.Y, side)).Sides[side]
	if d := r.world.DoorAt(cell.Add(side.Step())); d != nil && r.art.Textures.Jamb != nil &&
		d.NorthSouth == (side == level.North || side == level.South) {
		s = r.art.Textures.Jamb
	}
	c.wall = faceHit(r.view.pos.Along(c.ray, depth), vec.OfCell(cell), side, depth, s)
	c.wall.target = Target{What: WallFace, Cell: cell, Side: side}
}

// faceHit is the place p on one side of the block whose north-west corner is given.
func faceHit(p, corner vec.Vec, side level.Side, depth float64, s *art.Texture) hit {
	p = p.Sub(corner)
	u := [...]float64{level.East: 1 - p.Y, level.South: p.X, level.West: p.Y, level.North: 1 - p.X}[side]
	return hit{depth: depth, u: u, normal: vec.OfCell(side.Step()), offset: 0.5 / light.Luxels, picture: s.Frame, glow: s.Glow}
}

// castWithin meets what stands in an open cell that the ray crosses between two
// depths, and reports whether that stopped it.
func (r *Renderer) castWithin(c *column, cell image.Point, contents engine.Contents, in, out float64) bool {
	const slack = 1e-9 // so that a surface on a grid line is met in one cell or the other
	in, out = max(in-slack, 0), out+slack
	c.wall = hit{depth: out}
	if contents&engine.HasSlide != 0 {
		r.meetSlide(c, cell)
	}
	if d := r.world.DoorAt(cell); d != nil && d.Open < engine.One {
		from, to := d.Leaf()
		if h, ok := meetLine(r.view.pos, c.ray, vec.Of(from), vec.Of(to), in, c.wall.depth); ok {
			if c.ray.Cross(vec.Of(to.Sub(from))) < 0 {
				h.u += d.Open.Float() // the part that has slid away is on this viewer's left
			}
			c.add(h, r.art.Textures.OfDoor(d), Target{What: Entity, Cell: cell, Index: d.Entity})
		}
	}
	if contents&engine.HasSegments != 0 {
		segments := r.world.Segments()
		for _, i := range r.world.SegmentsAt(cell.X, cell.Y) {
			s := &segments[i]
			if h, ok := meetLine(r.view.pos, c.ray, vec.Of(s.From), vec.Of(s.To), in, c.wall.depth); ok {
				c.add(h, r.art.Textures.ByID(s.Texture), Target{What: Segment, Cell: cell, Index: int(i)})
			}
		}
	}
	for len(c.thin) > 0 && c.thin[len(c.thin)-1].depth > c.wall.depth {
		c.thin = c.thin[:len(c.thin)-1]
	}
	return c.wall.picture != nil
}

func (r *Renderer) meetSlide(c *column, cell image.Point) {
	slide := r.world.Slide()
	if slide == nil {
		return
	}
	corner := vec.SlideCorner(slide)
	depth, side, enters := enterBox(r.view.pos, c.ray, corner, vec.New(corner.X+1, corner.Y+1))
	if enters && depth >= 0 && depth <= c.wall.depth {
		c.wall = faceHit(r.view.pos.Along(c.ray, depth), corner, side, depth, r.art.Textures.ByID(slide.Faces[side]).Sides[side])
		c.wall.target = Target{What: WallFace, Cell: cell, Side: side}
		if side == (slide.Toward+2)%4 {
			c.wall.offset += slide.Offset.Float() // no light enters its path, so keep what the face had
		}
	}
}

// meetLine finds where a ray meets the line from a to b, between two depths.
// The texture starts at the viewer's left end and repeats every cell.
func meetLine(pos, ray, a, b vec.Vec, in, out float64) (hit, bool) {
	if ray.Cross(b.Sub(a)) < 0 {
		a, b = b, a
	}
	line := b.Sub(a)
	toA := a.Sub(pos)
	den := ray.Cross(line)
	depth := toA.Cross(line) / den
	share := toA.Cross(ray) / den
	if !(depth >= in && depth <= out && share >= 0 && share <= 1) {
		return hit{}, false
	}
	length := line.Len()
	u := share * length
	return hit{depth: max(depth, nearest), u: u - math.Floor(u), normal: vec.New(-line.Y/length, line.X/length), offset: 1.5 / light.Luxels}, true
}

// add records a thin surface: as the column's end where it has no holes, and otherwise in order of depth.
func (c *column) add(h hit, s *art.Texture, target Target) {
	h.picture = s.Frame.Keyed
	h.glow = s.Glow
	h.target = target
	if !h.picture.Holes {
		c.wall = h
		return
	}
	at := len(c.thin)
	for ; at > 0 && c.thin[at-1].depth >= h.depth; at-- {
		if same := &c.thin[at-1].target; same.What == target.What && same.Index == target.Index {
			return // met already, at the edge of the cell before
		}
	}
	if len(c.thin) < maxThin {
		c.thin = append(c.thin, h)
		copy(c.thin[at+1:], c.thin[at:])
		c.thin[at] = h
	}
}
