package render

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// column is what one ray met.
type column struct {
	ray vec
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
	normal vec
	offset float64

	picture *picture
	glow    bool
	target  Target
}

func (w *worker) castColumns(job int) {
	for x := job * jobColumns; x < min((job+1)*jobColumns, len(w.columns)); x++ {
		c := &w.columns[x]
		c.ray, c.thin = w.lens.ray(x), c.thin[:0]
		w.cast(c)
		c.wall.depth = max(c.wall.depth, nearest)
	}
}

// cast walks the grid from the eye, or from where the ray enters the map.
func (r *Renderer) cast(c *column) {
	world, pos, size := r.world, r.lens.pos, r.world.Level().Bounds().Max
	depth, side, enters := enterBox(pos, c.ray, vec{}, vec{float64(size.X), float64(size.Y)})
	if !enters {
		c.wall = hit{}
		return
	}
	buried := depth <= 0 // the wall that the eye is in does not hide the view
	depth = max(depth, 0)
	start := pos.along(c.ray, depth)
	x, y := clamp(int(start.x), 0, size.X-1), clamp(int(start.y), 0, size.Y-1)
	ax, ay := newAxis(pos.x, c.ray.x, x, level.West, level.East), newAxis(pos.y, c.ray.y, y, level.North, level.South)
	for uint(x) < uint(size.X) && uint(y) < uint(size.Y) {
		contents := world.Contents(x, y)
		if contents&engine.HasWall == 0 {
			buried = false
			if contents != 0 && r.castWithin(c, image.Pt(x, y), contents, depth, min(ax.next, ay.next)) {
				return
			}
		} else if !buried {
			r.hitWall(c, image.Pt(x, y), side, depth)
			return
		}
		if ax.next < ay.next {
			x, depth, side, ax.next = x+ax.step, ax.next, ax.side, ax.next+ax.gap
		} else {
			y, depth, side, ay.next = y+ay.step, ay.next, ay.side, ay.next+ay.gap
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
func enterBox(pos, ray, low, high vec) (depth float64, side level.Side, enters bool) {
	inX, outX := crossSlab(pos.x, ray.x, low.x, high.x)
	inY, outY := crossSlab(pos.y, ray.y, low.y, high.y)
	switch {
	case inX > inY && ray.x > 0:
		depth, side = inX, level.West
	case inX > inY:
		depth, side = inX, level.East
	case ray.y > 0:
		depth, side = inY, level.North
	default:
		depth, side = inY, level.South
	}
	return depth, side, depth <= outX && depth <= outY && outX > 0 && outY > 0
}

func crossSlab(pos, ray, low, high float64) (in, out float64) {
	switch {
	case ray > 0:
		return (low - pos) / ray, (high - pos) / ray
	case ray < 0:
		return (high - pos) / ray, (low - pos) / ray
	case pos >= low && pos < high:
		return math.Inf(-1), math.Inf(1)
	}
	return math.Inf(1), math.Inf(-1)
}

func (r *Renderer) hitWall(c *column, cell image.Point, side level.Side, depth float64) {
	s := r.art.surface(r.world.Face(cell.X, cell.Y, side)).sides[side]
	if d := r.world.DoorAt(cell.Add(side.Step())); d != nil && r.art.jamb != nil &&
		d.NorthSouth == (side == level.North || side == level.South) {
		s = r.art.jamb
	}
	c.wall = faceHit(r.lens.pos.along(c.ray, depth), vec{float64(cell.X), float64(cell.Y)}, side, depth, s)
	c.wall.target = Target{What: WallFace, Cell: cell, Side: side}
}

// faceHit is the place p on one side of the block whose north-west corner is given.
func faceHit(p, corner vec, side level.Side, depth float64, s *surface) hit {
	p = p.minus(corner)
	step := side.Step()
	u := [...]float64{level.East: 1 - p.y, level.South: p.x, level.West: p.y, level.North: 1 - p.x}[side]
	return hit{depth: depth, u: u, normal: vec{float64(step.X), float64(step.Y)}, offset: 0.5 / luxels, picture: s.now, glow: s.glow}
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
		if h, ok := meetLine(r.lens.pos, c.ray, vecOf(from), vecOf(to), in, c.wall.depth); ok {
			if c.ray.cross(vecOf(to.Sub(from))) < 0 {
				h.u += d.Open.Float() // the part that has slid away is on this viewer's left
			}
			c.add(h, r.art.door(d), Target{What: Entity, Cell: cell, Index: d.Entity})
		}
	}
	if contents&engine.HasSegments != 0 {
		segments := r.world.Segments()
		for _, i := range r.world.SegmentsAt(cell.X, cell.Y) {
			s := &segments[i]
			if h, ok := meetLine(r.lens.pos, c.ray, vecOf(s.From), vecOf(s.To), in, c.wall.depth); ok {
				c.add(h, r.art.surface(s.Texture), Target{What: Segment, Cell: cell, Index: int(i)})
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
	corner := slideCorner(slide)
	depth, side, enters := enterBox(r.lens.pos, c.ray, corner, vec{corner.x + 1, corner.y + 1})
	if enters && depth >= 0 && depth <= c.wall.depth {
		c.wall = faceHit(r.lens.pos.along(c.ray, depth), corner, side, depth, r.art.surface(slide.Faces[side]).sides[side])
		c.wall.target = Target{What: WallFace, Cell: cell, Side: side}
		if side == (slide.Toward+2)%4 {
			c.wall.offset += slide.Offset.Float() // no light enters its path, so keep what the face had
		}
	}
}

// slideCorner is the north-west corner of a push wall in motion.
func slideCorner(s *engine.Slide) vec {
	step := s.Toward.Step()
	return vec{float64(s.From.X), float64(s.From.Y)}.along(vec{float64(step.X), float64(step.Y)}, s.Offset.Float())
}

// meetLine finds where a ray meets the line from a to b, between two depths.
// The texture starts at the viewer's left end and repeats every cell.
func meetLine(pos, ray, a, b vec, in, out float64) (hit, bool) {
	if ray.cross(b.minus(a)) < 0 {
		a, b = b, a
	}
	line, toA := b.minus(a), a.minus(pos)
	den := ray.cross(line)
	depth, share := toA.cross(line)/den, toA.cross(ray)/den
	if !(depth >= in && depth <= out && share >= 0 && share <= 1) {
		return hit{}, false
	}
	length := math.Sqrt(line.dot(line))
	u := share * length
	return hit{depth: max(depth, nearest), u: u - math.Floor(u), normal: vec{-line.y / length, line.x / length}, offset: 1.5 / luxels}, true
}

// add records a thin surface: as the column's end where it has no holes, and otherwise in order of depth.
func (c *column) add(h hit, s *surface, target Target) {
	h.picture, h.glow, h.target = s.now.keyed, s.glow, target
	if !h.picture.holes {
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
