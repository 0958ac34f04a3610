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
	// decal is 1 more than the index of the wall decal that was met, or 0. A decal's hit has only a depth, a u and a target.
	decal  int32
	target Target
	extent
}

// extent says how tall a door or a thin wall is in a world with heights.
type extent struct {
	low, high float64
	// Its picture's lower edge is at the height origin, and again every repeat cells.
	origin, repeat float64
	// rows are those in which it shows.
	rows window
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
	ax, ay := vec.Axes(pos, c.ray, image.Pt(x, y))
	for uint(x) < uint(size.X) && uint(y) < uint(size.Y) {
		contents := world.Contents(x, y)
		if contents&engine.HasWall == 0 {
			inWall = false
			if contents != 0 && r.castWithin(c, image.Pt(x, y), contents, depth, min(ax.Next, ay.Next)) {
				return
			}
		} else if !inWall {
			r.hitWall(c, image.Pt(x, y), side, depth)
			return
		}
		if ax.Next < ay.Next {
			x += ax.Step
			depth, side = ax.Next, ax.Side
			ax.Next += ax.Gap
		} else {
			y += ay.Step
			depth, side = ay.Next, ay.Side
			ay.Next += ay.Gap
		}
	}
	c.wall = hit{depth: depth}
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
	c.wall = faceHit(r.view.pos.Along(c.ray, depth), vec.OfCell(cell), side, depth, r.wallTexture(cell, side))
	c.wall.target = Target{What: WallFace, Cell: cell, Side: side}
}

func (r *Renderer) wallTexture(cell image.Point, side level.Side) *art.Texture {
	if d := r.world.DoorAt(cell.Add(side.Step())); d != nil && d.NorthSouth == (side == level.North || side == level.South) {
		if own := r.world.Level().Entities[d.Entity].Jamb; own != 0 {
			return r.art.Textures.ByID(own).Sides[side]
		}
		if r.art.Textures.Jamb != nil {
			return r.art.Textures.Jamb
		}
	}
	return r.art.Textures.ByID(r.world.Face(cell.X, cell.Y, side)).Sides[side]
}

// faceHit is the place p on one side of the block whose north-west corner is given.
func faceHit(p, corner vec.Vec, side level.Side, depth float64, s *art.Texture) hit {
	return hit{depth: depth, u: acrossFace(p.Sub(corner), side), normal: vec.OfCell(side.Step()), offset: 0.5 / light.Luxels, picture: s.Frame, glow: s.Glow}
}

// acrossFace is how far from the viewer's left a place lies on one side of a cell. p is measured from the cell's corner.
func acrossFace(p vec.Vec, side level.Side) float64 {
	switch side {
	case level.East:
		return 1 - p.Y
	case level.South:
		return p.X
	case level.West:
		return p.Y
	}
	return 1 - p.X
}

// gridSlack widens a cell, so that a surface on a grid line is met in one cell or the other.
const gridSlack = 1e-9

// castWithin meets what stands in an open cell that the ray crosses between two
// depths, and reports whether that stopped it.
func (r *Renderer) castWithin(c *column, cell image.Point, contents engine.Contents, in, out float64) bool {
	in, out = max(in-gridSlack, 0), out+gridSlack
	c.wall = hit{depth: out}
	if contents&engine.HasSlide != 0 {
		if h, ok := r.meetSlide(c.ray, cell, out); ok {
			c.wall = h
		}
	}
	if h, ok := r.meetDoor(c.ray, cell, in, c.wall.depth); ok {
		c.add(&h)
	}
	if contents&engine.HasSegments != 0 {
		for _, i := range r.world.SegmentsAt(cell.X, cell.Y) {
			if h, ok := r.meetSegment(c.ray, cell, int(i), in, c.wall.depth); ok {
				c.add(&h)
			}
		}
	}
	for len(c.thin) > 0 && c.thin[len(c.thin)-1].depth > c.wall.depth {
		c.thin = c.thin[:len(c.thin)-1]
	}
	return c.wall.picture != nil
}

// meetSlide finds where a ray meets the moving push wall, before the depth out.
func (r *Renderer) meetSlide(ray vec.Vec, cell image.Point, out float64) (hit, bool) {
	slide := r.world.Slide()
	if slide == nil {
		return hit{}, false
	}
	corner := vec.SlideCorner(slide)
	depth, side, enters := enterBox(r.view.pos, ray, corner, vec.New(corner.X+1, corner.Y+1))
	if !enters || depth < 0 || depth > out {
		return hit{}, false
	}
	h := faceHit(r.view.pos.Along(ray, depth), corner, side, depth, r.art.Textures.ByID(slide.Faces[side]).Sides[side])
	h.target = Target{What: WallFace, Cell: cell, Side: side}
	if side == (slide.Toward+2)%4 {
		h.offset += slide.Offset.Float() // no light enters its path, so keep what the face had
	}
	return h, true
}

// meetDoor finds where a ray meets the leaf of a cell's door, between two depths.
func (r *Renderer) meetDoor(ray vec.Vec, cell image.Point, in, out float64) (h hit, ok bool) {
	d := r.world.DoorAt(cell)
	if d == nil || d.Open >= engine.One {
		return h, false
	}
	from, to := d.Leaf()
	if !h.meetLine(r.view.pos, ray, vec.Of(from), vec.Of(to), in, out) {
		return h, false
	}
	if ray.Cross(vec.Of(to.Sub(from))) < 0 {
		h.u += d.Open.Float() // the part that has slid away is on this viewer's left
	}
	h.dress(r.art.Textures.OfDoor(d), Target{What: Entity, Cell: cell, Index: d.Entity})
	return h, true
}

func (r *Renderer) meetSegment(ray vec.Vec, cell image.Point, index int, in, out float64) (h hit, ok bool) {
	s := &r.world.Segments()[index]
	if !h.meetLine(r.view.pos, ray, vec.Of(s.From), vec.Of(s.To), in, out) {
		return h, false
	}
	h.dress(r.art.Textures.ByID(s.Texture), Target{What: Segment, Cell: cell, Index: index})
	return h, true
}

// dress gives a thin surface its texture, in which the key colours are holes.
func (h *hit) dress(t *art.Texture, target Target) {
	h.picture = t.Frame.Keyed
	h.glow = t.Glow
	h.target = target
}

// meetLine finds where a ray meets the line from a to b, between two depths.
// The texture starts at the viewer's left end and repeats every cell.
func (h *hit) meetLine(pos, ray, a, b vec.Vec, in, out float64) bool {
	if ray.Cross(b.Sub(a)) < 0 {
		a, b = b, a
	}
	line := b.Sub(a)
	toA := a.Sub(pos)
	den := ray.Cross(line)
	depth := toA.Cross(line) / den
	share := toA.Cross(ray) / den
	if !(depth >= in && depth <= out && share >= 0 && share <= 1) {
		return false
	}
	length := line.Len()
	u := share * length
	h.depth = max(depth, nearest)
	h.u = u - math.Floor(u)
	h.normal = vec.New(-line.Y/length, line.X/length)
	h.offset = 1.5 / light.Luxels
	return true
}

// add records a thin surface: as the column's end where it has no holes, and otherwise in order of depth.
func (c *column) add(h *hit) {
	if h.picture.Holes {
		c.addThin(h)
	} else {
		c.wall = *h
	}
}

func (c *column) addThin(h *hit) {
	at := len(c.thin)
	for ; at > 0 && c.thin[at-1].depth >= h.depth; at-- {
		if same := &c.thin[at-1].target; same.What == h.target.What && same.Index == h.target.Index {
			return // met already, at the edge of the cell before
		}
	}
	if len(c.thin) < maxThin {
		c.thin = append(c.thin, *h)
		copy(c.thin[at+1:], c.thin[at:])
		c.thin[at] = *h
	}
}
