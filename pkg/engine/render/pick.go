package render

import (
	"image"
	"slices"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// Surface is the kind of thing that a pixel shows.
type Surface int

// The kinds. A door is an Entity. Open sky above a cell is its Ceiling, and bare ground its Floor.
const (
	Nothing Surface = iota
	WallFace
	Floor
	Ceiling
	Segment
	Entity
	FloorSide   // the upright face below the floor of Cell
	CeilingSide // the upright face above its ceiling
)

// Target is what a pixel shows.
type Target struct {
	What Surface
	Cell image.Point
	// Side is that of a WallFace, a FloorSide or a CeilingSide.
	Side level.Side
	// Index is a Segment's or an Entity's, in the level.
	Index int
	// At is the place on the map.
	At level.Point
	// Z is the height, in cells, of the point that the pixel shows.
	Z float64
}

// is reports whether two targets are the same thing, wherever on it they are.
func (t *Target) is(u *Target) bool {
	switch {
	case t.What != u.What:
		return false
	case t.What == Segment || t.What == Entity:
		return t.Index == u.Index
	}
	return t.Cell == u.Cell && t.Side == u.Side
}

// pickedAlpha is the least alpha of a texel that Pick does not see through.
const pickedAlpha = 0x20

// Pick returns what the last Draw showed at a pixel, counted from the picture's
// corner. It sees through transparent texels, and through what play has made.
func (r *Renderer) Pick(x, y int) Target {
	t := r.pick(x, y, true)
	if t.What == Floor {
		return r.pickFloorDecal(t)
	}
	return t
}

// PickSurface is Pick for what is behind the things: a wall, a floor, a ceiling, a door or a thin wall, holes and all.
func (r *Renderer) PickSurface(x, y int) Target { return r.pick(x, y, false) }

func (r *Renderer) pick(x, y int, things bool) Target {
	if !image.Pt(x, y).In(image.Rectangle{Max: r.view.size}) {
		return Target{}
	}
	c := &r.columns[x]
	lane := x % kernel.Lanes
	// Pictures may have been dropped since the last Draw, but its places stay within the capacity.
	texels := r.art.Atlas.Texels[:cap(r.art.Atlas.Texels)]
	on := func(h *hit) Target { return r.located(h.target, x, y, h.depth) }
	for n := c.layers - 1; n >= 0; n-- {
		l := &r.groups[x/kernel.Lanes].layers[n]
		switch source := l.source[lane]; {
		case uint32(int32(y)-l.Top[lane]) >= uint32(l.Rows[lane]): // the strip does not cover this row
		case n == 0:
			return on(&c.wall)
		case !things && source < 0 && c.thin[^source].decal == 0:
			return on(&c.thin[^source])
		case !things:
		case l.Texel(texels, lane, y)>>24 < pickedAlpha: // transparent here
		case source < 0:
			return on(&c.thin[^source])
		case r.sprites[source].entity >= 0:
			s := &r.sprites[source]
			return Target{What: Entity, Cell: s.at.Cell(), Index: s.entity, At: s.at, Z: r.view.heightAt(float64(y)+0.5, s.depth*r.view.perFocal)}
		}
	}
	if !r.view.flat {
		return r.pickProfile(x, y)
	}
	depth, floor := r.view.plane(y)
	if floor {
		return r.onPlane(Floor, x, depth, 0)
	}
	return r.onPlane(Ceiling, x, depth, 1)
}

// located completes a target with the point that a pixel shows at a depth.
func (r *Renderer) located(t Target, x, y int, depth float64) Target {
	t.At = r.view.pos.Along(r.columns[x].ray, depth).Point()
	t.Z = r.view.heightAt(float64(y)+0.5, depth*r.view.perFocal)
	return t
}

// onPlane is the floor or ceiling at a height that a column shows at a depth.
func (r *Renderer) onPlane(what Surface, x int, depth, z float64) Target {
	at := r.view.pos.Along(r.columns[x].ray, depth).Point()
	if !at.Cell().In(r.world.Level().Bounds()) {
		return Target{}
	}
	return Target{What: what, Cell: at.Cell(), At: at, Z: z}
}

// pickProfile is Pick for the opaque surfaces of a world with heights.
func (r *Renderer) pickProfile(x, y int) Target {
	p := &r.profiles[x]
	for i := range p.faces {
		switch f := &p.faces[i]; {
		case y < int(f.top) || y >= int(f.bottom):
		case f.kind == panelFace:
			return r.located(p.panels[f.x].target, x, y, f.depth)
		default:
			return r.located(Target{What: f.surface(), Cell: f.cell(), Side: f.sideOf()}, x, y, f.depth)
		}
	}
	shown := p.regions[slices.IndexFunc(p.regions, func(g region) bool { return y < int(g.end) })].plane
	depth, _ := r.view.planeAt(y, shown.height())
	switch shown.kind() {
	case floorPlane:
		return r.onPlane(Floor, x, depth, shown.height())
	case ceilingPlane:
		return r.onPlane(Ceiling, x, depth, shown.height())
	case skyPlane:
		return r.pickSky(x, y)
	default:
		return Target{}
	}
}

// pickSky finds the first cell in which the ray through a pixel rises through the height of the sky.
func (r *Renderer) pickSky(x, y int) Target {
	c := &r.columns[x]
	slope := (r.view.horizon - float64(y) - 0.5) * r.view.perFocal
	for walk := vec.NewWalk(r.view.pos, c.ray, r.view.pos.Point().Cell(), 0, 0); walk.Depth < c.wall.depth; walk.Advance() {
		here := heightsAt(r.world, walk.Cell)
		depth := (here.ceiling.Float() - r.view.eye) / slope
		if here.sky && depth > 0 && depth <= walk.Leaves() && walk.Cell.In(r.world.Level().Bounds()) {
			at := r.view.pos.Along(c.ray, max(depth, walk.Depth))
			return Target{What: Ceiling, Cell: walk.Cell, At: at.Point(), Z: here.ceiling.Float()}
		}
	}
	return Target{}
}

// Ground returns where the ray through a pixel of the last Draw first comes down on a floor, or
// meets the face below one, whatever else is in between. It reports false where it never does.
func (r *Renderer) Ground(x, y int) (level.Point, bool) {
	if r.view.focal == 0 {
		return level.Point{}, false
	}
	ray := r.view.ray(x)
	if r.view.flat {
		depth, floor := r.view.plane(y)
		return r.view.pos.Along(ray, depth).Point(), floor
	}
	const within = 1.0 / 64 // so that the place is in the cell whose face was met
	slope := (r.view.horizon - float64(y) - 0.5) * r.view.perFocal
	for walk := vec.NewWalk(r.view.pos, ray, r.view.pos.Point().Cell(), 0, 0); walk.Depth < 2*level.MaxSize; walk.Advance() {
		above := r.view.eye - r.world.Floor(walk.Cell.X, walk.Cell.Y).Float()
		if above+slope*walk.Depth <= 0 {
			return r.view.pos.Along(ray, min(walk.Depth+within, (walk.Depth+walk.Leaves())/2)).Point(), true
		}
		if above+slope*walk.Leaves() <= 0 {
			return r.view.pos.Along(ray, -above/slope).Point(), true
		}
	}
	return level.Point{}, false
}

// Project returns the pixel of the last Draw at which a point shows, z cells high, whatever
// hides it. It reports false for a point behind the camera.
func (r *Renderer) Project(p level.Point, z float64) (x, y float64, ok bool) {
	offset := vec.Vec(p).Sub(r.view.pos)
	depth := offset.Dot(r.view.ahead)
	if depth < nearest {
		return 0, 0, false
	}
	size := r.view.focal / depth
	return r.view.middle + offset.Dot(r.view.right)*size, r.view.horizon - (z-r.view.eye)*size, true
}
