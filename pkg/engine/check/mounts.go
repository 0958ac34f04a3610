package check

import (
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

func checkMounts(r *run) {
	for i := range r.Level.Entities {
		e := &r.Level.Entities[i]
		if r.world.Library().Mount(e) == level.OnWall && !r.isWall(e.Cell()) && !r.hasWallBehind(e) {
			r.blame(noWall, i, "hangs in the air: it has no wall right behind it").Fix = removal(i)
		}
	}
}

// hasWallBehind reports whether a wall, a ledge, a lintel or a thin wall is just behind an entity.
func (r *run) hasWallBehind(e *level.Entity) bool {
	const gap = engine.One / 8
	pos := engine.At(e.Pos())
	behind := pos.Sub(engine.Degrees(e.Angle).Dir().Scale(gap))
	front, back, w := pos.Cell(), behind.Cell(), r.world
	if r.isWall(back) || w.Floor(back.X, back.Y) > w.Floor(front.X, front.Y) {
		return true
	}
	if w.Ceiling(back.X, back.Y) < w.Ceiling(front.X, front.Y) && !r.Level.IsSky(back.X, back.Y) {
		return true
	}
	for _, i := range slices.Concat(w.SegmentsAt(front.X, front.Y), w.SegmentsAt(back.X, back.Y)) {
		s := &w.Segments()[i]
		if _, crosses := geom.Crossing(pos, behind.Sub(pos), s.From, s.To); crosses {
			return true
		}
	}
	return false
}
