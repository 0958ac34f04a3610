package check

import (
	"fmt"
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

func checkStart(r *run) {
	if _, has := r.Level.Start(); !has && r.startUsed {
		message := "the level has no start"
		if len(r.starts) > 0 && r.game.First() == r.stage {
			message += ", but the game begins with it"
		} else if len(r.starts) > 0 {
			message += ", but an exit leads to it without naming a marker"
		}
		p := r.about(noPlayer, message)
		if at, ok := r.freeCell(level.Center(r.Level.Bounds().Max.Div(2))); ok {
			p.Fix = &Fix{Label: "Add a start", Add: []level.Entity{{Kind: level.Player, X: at.X, Y: at.Y}}}
		}
	}
	for i := range r.each(level.Player) {
		if i != r.starts[0] {
			r.blame(manyPlayers, i, "is never used: play begins at "+r.name(r.starts[0])).Fix = removal(i)
		}
	}
}

// freeCell returns the middle of the open cell that is nearest to a place.
func (r *run) freeCell(near level.Point) (level.Point, bool) {
	p, ok := r.world.NearestFree(engine.At(near), engine.ThroughDoors)
	if middle := level.Center(p.Cell()); r.world.Fits(engine.At(middle), engine.ThroughDoors) {
		return middle, ok
	}
	return p.Point(), ok
}

func (r *run) isWall(cell image.Point) bool {
	return r.world.Contents(cell.X, cell.Y)&engine.HasWall != 0
}

func checkWalls(r *run) {
	slides := map[image.Point]bool{}
	for _, e := range r.each(level.PushWall) {
		slides[e.Cell()] = true
	}
	found := 0
	for i := range r.Level.Entities {
		e := &r.Level.Entities[i]
		info, inside := e.Kind.Info(), e.Cell().In(r.Level.Bounds())
		// What lies under a push wall comes to light when it slides, but a body can't wait there.
		hidden := slides[e.Cell()] && e.Kind != level.Player && e.Kind != level.NPC && !info.Opening
		if !info.Known || !r.isWall(e.Cell()) || inside && (info.OnWall || hidden || e.Kind == level.Trigger && r.hasOpenCell(e.Cells())) {
			continue
		}
		message := "is inside a wall"
		if !inside {
			message = "is outside the map"
		}
		p := r.blame(inWall, i, message)
		found++
		if found > mostOfARule {
			continue // the search for room may be long
		}
		if inside && info.Opening {
			p.Fix = &Fix{Label: "Cut its opening", Open: []image.Point{e.Cell()}}
		} else if at, ok := r.freeCell(e.Pos()); ok && !info.OnWall && !info.Opening {
			p.Fix = r.change("Move it to "+where(at), i, func(e *level.Entity) { e.X, e.Y = at.X, at.Y })
		} else {
			p.Fix = removal(i)
		}
	}
}

// hasOpenCell reports whether any of some cells is no wall. A trigger over a round room has its corners in walls.
func (r *run) hasOpenCell(cells image.Rectangle) bool {
	for cell := range geom.CellsIn(cells.Intersect(r.Level.Bounds())) {
		if !r.isWall(cell) {
			return true
		}
	}
	return false
}

func checkPushWalls(r *run) {
	others := map[image.Point]bool{}
	for _, e := range r.each(level.PushWall) {
		others[e.Cell()] = true
	}
	seen := map[image.Point]bool{}
	for i, e := range r.each(level.PushWall) {
		at, slides := e.Cell(), false
		mayOpen := func(cell image.Point) bool { return !r.isWall(cell) || others[cell] }
		for way := range level.North + 1 {
			ahead := at.Add(way.Step())
			slides = slides || mayOpen(at.Sub(way.Step())) && mayOpen(ahead) && !r.world.BarsSlide(ahead, way)
		}
		switch {
		case !r.isWall(at):
			r.blame(stuckPushWall, i, "stands on no wall").Fix = removal(i)
		case seen[at]:
			r.blame(stuckPushWall, i, "shares its wall with another").Fix = removal(i)
		case !slides && at.In(r.Level.Bounds()):
			r.blame(stuckPushWall, i, "can't move: it needs an open cell in front of it and one behind").Fix = removal(i)
		}
		seen[at] = true
	}
}

func checkGaps(r *run) {
	const widest, crowd = engine.One * 55 / 100, 32
	if r.survey == nil || !r.applies(narrowGap) {
		return
	}
	seen := map[image.Point]bool{}
	var warned []engine.Vec
	for _, cluttered := range r.survey.Graph.Cluttered {
		for i := range 9 {
			cell := cluttered.Add(image.Pt(i%3-1, i/3-1))
			if seen[cell] || r.isWall(cell) || len(r.world.SegmentsAt(cell.X, cell.Y)) > crowd || r.ctx.Err() != nil {
				continue
			}
			seen[cell] = true
			for _, gap := range r.world.Gaps(cell, widest) {
				if len(warned) < mostOfARule && !anyWithin(warned, gap.Middle, engine.One) {
					warned = append(warned, gap.Middle)
					r.add(narrowGap, gap.Middle.Point(), gapMessage(gap))
				}
			}
		}
	}
}

func anyWithin(places []engine.Vec, p engine.Vec, distance engine.Fixed) bool {
	return slices.ContainsFunc(places, func(q engine.Vec) bool { return q.Sub(p).Len() <= distance })
}

func gapMessage(gap engine.Gap) string {
	return fmt.Sprintf("the gap at %s is %.3g wide, and a body is 0.5: widen it past 0.55, or close it",
		where(gap.Middle.Point()), gap.Width.Float())
}
