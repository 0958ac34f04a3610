package render

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// Reach returns the outline of what can be seen or lit from a place, within a
// radius and within fov degrees about an angle. Below 360 degrees the outline
// starts at the place itself. The rays are those that light and NPCs' eyes follow.
func Reach(w *engine.World, from level.Point, radius, angle, fov float64) []level.Point {
	const raysPerDegree = 2
	fov = raster.Clamp(fov, 0, 360)
	rays := int(fov*raysPerDegree) + 1
	origin := engine.At(from)
	outline := make([]level.Point, 0, rays+2)
	if fov < 360 {
		outline = append(outline, from)
	}
	for i := range rays + 1 {
		to := vec.Vec(from).Along(vec.Heading(angle+fov*(float64(i)/float64(rays)-0.5)), radius)
		outline = append(outline, w.Trace(origin, engine.At(to.Point()), engine.Sight).At.Point())
	}
	return outline
}
