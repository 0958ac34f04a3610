package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// MakeWay returns the nearest place where a body at p fits, of those that it gets to without
// crossing a wall, a thin wall or a closed door. It may leave through the cells that a push
// wall has yet to slide into. It reports false where there is no such place within a few cells.
//
// A body that was placed inside a wall is on no side of it, and goes to the nearest free place.
func (v View) MakeWay(p geom.Vec) (geom.Vec, bool) {
	way := v
	way.passes |= throughSlide
	nearest, found := v.NearestFree(p)
	if way.Contents(geom.Floor(p.X), geom.Floor(p.Y))&Solid != 0 || found && way.Clear(p, nearest, Shot) && geom.Abs(v.Stand(nearest)-way.Stand(p)) <= MaxStep {
		return nearest, found
	}
	// A flood fill in small steps. Its order is fixed, so its result is the same everywhere.
	const step, farthest = geom.One / 8, 24
	place := func(at image.Point) geom.Vec { return p.Add(geom.Corner(at).Scale(step)) }
	seen := map[image.Point]bool{{}: true}
	for queue := []image.Point{{}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if v.Fits(place(from)) && v.Stand(place(from)) <= way.Stand(p)+MaxStep {
			return place(from), true
		}
		for _, side := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			to := from.Add(side)
			if !seen[to] && max(geom.Abs(to.X), geom.Abs(to.Y)) <= farthest && way.Clear(place(from), place(to), Shot) {
				seen[to] = true
				queue = append(queue, to)
			}
		}
	}
	return p, false
}
