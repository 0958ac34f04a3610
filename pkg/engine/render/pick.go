package render

import (
	"image"

	"raysmith/pkg/engine/render/internal/kernel"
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
)

// Target is what a pixel shows.
type Target struct {
	What Surface
	Cell image.Point
	// Side is that of a WallFace.
	Side level.Side
	// Index is a Segment's or an Entity's, in the level.
	Index int
	// At is the place on the map.
	At level.Point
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

// Pick returns what the last Draw showed at a pixel, counted from the picture's
// corner. It sees through transparent texels, and through what play has made.
func (r *Renderer) Pick(x, y int) Target {
	if !image.Pt(x, y).In(image.Rectangle{Max: r.view.size}) {
		return Target{}
	}
	c := &r.columns[x]
	lane := x % kernel.Lanes
	// Pictures may have been dropped since the last Draw, but its places stay within the capacity.
	texels := r.art.Atlas.Texels[:cap(r.art.Atlas.Texels)]
	on := func(h *hit) Target {
		t := h.target
		t.At = r.view.pos.Along(c.ray, h.depth).Point()
		return t
	}
	for n := c.layers - 1; n >= 0; n-- {
		l := &r.groups[x/kernel.Lanes].layers[n]
		switch source := l.source[lane]; {
		case uint32(int32(y)-l.Top[lane]) >= uint32(l.Rows[lane]): // the strip does not cover this row
		case n == 0:
			return on(&c.wall)
		case l.Texel(texels, lane, y)>>24 < 0x20: // transparent here
		case source < 0:
			return on(&c.thin[^source])
		case r.sprites[source].entity >= 0:
			s := &r.sprites[source]
			return Target{What: Entity, Cell: s.at.Cell(), Index: s.entity, At: s.at}
		}
	}
	depth, floor := r.view.plane(y)
	t := Target{What: Ceiling, At: r.view.pos.Along(c.ray, depth).Point()}
	if floor {
		t.What = Floor
	}
	t.Cell = t.At.Cell()
	if !t.Cell.In(r.world.Level().Bounds()) {
		return Target{}
	}
	return t
}

// Ground returns where the ray through a pixel of the last Draw meets the
// floor, whatever is in between. It reports false above the horizon.
func (r *Renderer) Ground(x, y int) (level.Point, bool) {
	if r.view.focal == 0 {
		return level.Point{}, false
	}
	depth, floor := r.view.plane(y)
	return r.view.pos.Along(r.view.ray(x), depth).Point(), floor
}
