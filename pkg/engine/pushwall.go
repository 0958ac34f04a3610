package engine

import (
	"image"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// push is a wall that has been pushed, and which way.
type push struct {
	wall   *Thing
	toward level.Side
}

// Pushed returns the way that the push wall of an entity has gone, if it has.
func (w *World) Pushed(entity int) (toward level.Side, pushed bool) {
	for _, p := range w.pushed {
		if p.wall.Entity == entity {
			return p.toward, true
		}
	}
	return 0, false
}

// isPushWall tells a push wall from one that is misplaced on an open cell, or doubled.
func (w *World) isPushWall(t *Thing) bool {
	if t.Kind != level.PushWall {
		return false
	}
	cell := w.level.Entities[t.Entity].Cell()
	first, _ := w.space.PushWallAt(cell)
	return first == t.Entity && w.level.Walls.At(cell.X, cell.Y) != 0
}

// pushWallAt returns the push wall in a cell if it has yet to slide.
func (w *World) pushWallAt(cell image.Point) *Thing {
	if entity, ok := w.space.PushWallAt(cell); ok {
		if t := w.things.byEntity[entity]; !t.spent && w.isPushWall(t) {
			return t
		}
	}
	return nil
}

func (w *World) push(t *Thing, toward level.Side) {
	if w.startSlide(t, toward) {
		w.emitOwn(FoundSecret, "secret", w.say("You found a secret"))
		w.sound("pushwall", t.Pos)
		w.evict(space.PathOf(w.Slide()), w.has(bodiesStayOnTheirSide))
	}
}

func (w *World) startSlide(t *Thing, toward level.Side) bool {
	if !w.space.StartSlide(w.level.Entities[t.Entity].Cell(), toward) {
		return false
	}
	t.spent = true
	w.pushed = append(w.pushed, push{t, toward})
	w.paths.Forget()
	w.dropHangings(w.level.Entities[t.Entity].Cell())
	return true
}

// dropHangings lays what hangs on a wall on the floor before it, where lamps go out. A switch or a
// note there still works, so a wall that is pushed too early never bars the way.
func (w *World) dropHangings(wall image.Point) {
	const gap = One / 8
	for t := range w.ThingsIn(image.Rectangle{wall, wall.Add(image.Pt(1, 1))}.Inset(-1)) {
		if t.Mount == level.OnWall && t.Pos.Sub(t.Angle.Dir().Scale(gap)).Cell() == wall {
			t.Mount = level.OnFloor
			t.fallen = true
			w.things.putOut(t)
		}
	}
}

// evict moves the bodies in and beside some cells that no longer fit where they are.
func (w *World) evict(cells image.Rectangle, crushes bool) {
	if p := &w.Player; !w.view.Fits(p.Pos) {
		p.Pos, _ = w.makeWay(p.Pos)
		p.Velocity = Vec{}
		p.portal = w.portalAt(p.Pos.Cell())
	}
	for _, n := range w.things.npcs {
		if n.Health == 0 || !n.Pos.Cell().In(cells.Inset(-1)) {
			continue
		}
		if fits := n.settle(); !fits && crushes && n.Pos.Cell().In(cells) {
			n.hurt(n.Health)
		}
	}
}

// makeWay returns where a body goes that does not fit at a place.
func (w *World) makeWay(p Vec) (Vec, bool) {
	if w.has(bodiesStayOnTheirSide) {
		return w.view.MakeWay(p)
	}
	return w.view.NearestFree(p)
}
