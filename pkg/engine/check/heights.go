package check

import (
	"fmt"
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// This file finds heights that look like slips, where the search has shown what the player gets to.

func (r *run) getsInto(cell image.Point) bool {
	_, reached := r.report.Region(cell)
	return reached
}

// isGround reports whether a cell is open, and has a floor that stays where it is.
func (r *run) isGround(cell image.Point) bool {
	return !r.isWall(cell) && r.survey.Graph.Space.PlatformAt(cell) == nil
}

// rise is how much higher the floor of the next cell is, or 0 where either is no ground.
func (r *run) rise(cell, way image.Point) int {
	next := cell.Add(way)
	if !r.isGround(cell) || !r.isGround(next) {
		return 0
	}
	return r.Level.FloorHeight(next.X, next.Y) - r.Level.FloorHeight(cell.X, cell.Y)
}

// headroom is the height of the opening between two cells, or within one, in eighths.
func (r *run) headroom(a, b image.Point) int {
	return int(min(r.survey.Graph.Open.Headroom(a, b)/space.Eighth, level.MaxHeight))
}

// crossing is the step from a cell to the next.
type crossing struct{ from, way image.Point }

// checkHeights reports each row of like crossings once, with one fix for its whole width.
func (r *run) checkHeights() {
	if !r.world.HasHeights() || r.reached == nil {
		return
	}
	for cell := range geom.CellsIn(r.Level.Bounds()) {
		for side := level.Side(0); side <= level.North && r.getsInto(cell); side++ {
			c := crossing{cell, side.Step()}
			if row := r.rowFrom(c, r.isHighStep); row != nil {
				message := fmt.Sprintf("the step at %s is %d eighths high, and a body climbs %d", where(level.Center(cell.Add(c.way))), r.rise(cell, c.way), level.MaxStep)
				r.add(highStep, level.Center(cell.Add(c.way)), message).Fix = r.evenSteps(row)
			}
			if row := r.rowFrom(c, r.isLowOpening); row != nil {
				message := fmt.Sprintf("there are %d eighths of headroom at %s, and a body needs %d", r.headroom(cell, cell.Add(c.way)), where(level.Center(cell.Add(c.way))), level.BodyHeight)
				r.add(lowCeiling, level.Center(cell.Add(c.way)), message).Fix = r.raiseCeilings(row)
			}
		}
	}
	for i := range r.Level.Entities {
		r.checkWithinReach(i)
	}
}

// rowFrom returns the faulty crossings that lie side by side, if c is the first of them.
func (r *run) rowFrom(c crossing, faulty func(crossing) bool) (row []crossing) {
	along := image.Pt(c.way.Y*c.way.Y, c.way.X*c.way.X)
	is := func(c crossing) bool { return r.getsInto(c.from) && faulty(c) }
	if !is(c) || is(crossing{c.from.Sub(along), c.way}) {
		return nil
	}
	for ; is(c); c.from = c.from.Add(along) {
		row = append(row, c)
	}
	return row
}

// isHighStep reports whether a crossing is a little too high, and has steps on both sides, or on one side and bars the way.
func (r *run) isHighStep(c crossing) bool {
	if rise := r.rise(c.from, c.way); rise <= level.MaxStep || rise > 2*level.MaxStep {
		return false
	}
	isStep := func(from image.Point) bool { return r.rise(from, c.way) > 0 && r.rise(from, c.way) <= level.MaxStep }
	top := c.from.Add(c.way)
	before, after := isStep(c.from.Sub(c.way)), isStep(top)
	return before && after || (before || after) && !r.getsInto(top) && r.headroom(top, top) >= level.BodyHeight
}

// evenSteps raises the cells that lead up to some steps, until each can be climbed. It is nil where there is no room for that.
func (r *run) evenSteps(row []crossing) *Fix {
	l := r.Level
	fix := &Fix{Label: "Even out the steps", Floors: map[image.Point]int{}, Ceilings: map[image.Point]int{}}
	for _, c := range row {
		top := c.from.Add(c.way)
		height := l.FloorHeight(top.X, top.Y) - level.MaxStep
		for at := c.from; !r.isGround(at) || l.FloorHeight(at.X, at.Y) < height; at = at.Sub(c.way) {
			if !r.isGround(at) {
				return nil
			}
			fix.Floors[at] = height
			r.makeRoom(fix, at, height+level.MaxStep)
			r.makeRoom(fix, at.Sub(c.way), height)
			height -= level.MaxStep
		}
	}
	return fix
}

// makeRoom has a fix raise a ceiling that is too low for a body on a floor.
func (r *run) makeRoom(fix *Fix, cell image.Point, floor int) {
	if l := r.Level; !r.isWall(cell) && !l.IsSky(cell.X, cell.Y) && l.CeilingHeight(cell.X, cell.Y) < floor+level.BodyHeight {
		fix.Ceilings[cell] = max(fix.Ceilings[cell], min(floor+level.CellHeight, level.MaxHeight))
	}
}

// isLowOpening reports whether a crossing leads, under ceilings that are too low, to a place that the player has no other way to.
func (r *run) isLowOpening(c crossing) bool { return r.lowStretch(c) != nil }

// lowStretch returns the cells from a crossing to the next that a body can stand in, where nothing else bars the way.
func (r *run) lowStretch(c crossing) (cells []image.Point) {
	const longest = 16
	if !r.isGround(c.from.Add(c.way)) || r.headroom(c.from, c.from.Add(c.way)) >= level.BodyHeight {
		return nil
	}
	cells = append(cells, c.from)
	for at := c.from; len(cells) < longest; at = at.Add(c.way) {
		next := at.Add(c.way)
		if !r.isGround(next) || r.rise(at, c.way) > level.MaxStep || r.getsInto(next) {
			return nil
		}
		cells = append(cells, next)
		if r.headroom(next, next) >= level.BodyHeight {
			return cells
		}
	}
	return nil
}

func (r *run) raiseCeilings(row []crossing) *Fix {
	fix := &Fix{Label: "Raise the ceiling", Ceilings: map[image.Point]int{}}
	for _, c := range row {
		cells := r.lowStretch(c)
		for i, b := range cells[1:] {
			a := cells[i]
			floor := max(r.Level.FloorHeight(a.X, a.Y), r.Level.FloorHeight(b.X, b.Y))
			r.makeRoom(fix, a, floor)
			r.makeRoom(fix, b, floor)
		}
	}
	return fix
}

// checkWithinReach reports a thing that the player gets under or beside, but can't get a hand to.
func (r *run) checkWithinReach(i int) {
	e := &r.Level.Entities[i]
	if e.Kind != level.Key && e.Kind != level.Pickup && e.Kind != level.Switch || r.reached[i] || e.Hidden || r.isWall(e.Cell()) {
		return
	}
	cell := e.Cell()
	if r.getsInto(cell) && e.Z != 0 {
		message := fmt.Sprintf("is out of reach: it is %d eighths off the floor", e.Z)
		r.blame(outOfReach, i, message).Fix = r.change("Put it on the floor", i, func(e *level.Entity) { e.Z = 0 })
		return
	}
	for side := range level.North + 1 {
		below := cell.Add(side.Step())
		rise := r.rise(below, cell.Sub(below))
		if r.getsInto(cell) || !r.getsInto(below) || rise <= level.MaxStep || !r.world.Fits(geom.Center(below), engine.ThroughDoors) {
			continue
		}
		message := fmt.Sprintf("is out of reach: it is on a ledge %d eighths above the floor at %s", rise+e.Z, where(level.Center(below)))
		r.blame(outOfReach, i, message).Fix = r.change("Move it down to "+where(level.Center(below)), i, func(e *level.Entity) {
			e.X, e.Y = level.Center(below).X, level.Center(below).Y
			e.Z = 0
		})
		return
	}
}
