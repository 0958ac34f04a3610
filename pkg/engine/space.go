package engine

import (
	"image"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// This file is what other packages may ask of a World's space. None of it changes anything.

type (
	// Contents says what a cell holds that stops rays and bodies.
	Contents = space.Contents
	// Door is a leaf across the middle of its cell, which slides east or south into the wall.
	Door = space.Door
	// Segment is a thin wall.
	Segment = space.Segment
	// Slide is a push wall in motion.
	Slide = space.Slide
	// Passes says what a body goes through. Walls and segments stop every body.
	Passes = space.Passes
	// Ray says what travels along a line, and so what stops it. Props and bodies stop neither.
	Ray = space.Ray
	// Hit is where a ray ended.
	Hit = space.Hit
	// Gap is the narrowest place between two things that stop a body.
	Gap = space.Gap
)

// What a cell can hold.
const (
	HasWall     = space.HasWall
	HasDoor     = space.HasDoor     // DoorAt returns it
	HasSegments = space.HasSegments // SegmentsAt returns them
	HasLedge    = space.HasLedge    // only in a Hit: a floor, a ceiling or an upright face
	HasSlide    = space.HasSlide    // it is on the path of the push wall that Slide returns
)

// What a body can be let through.
const (
	ThroughDoors = space.ThroughDoors
	ThroughProps = space.ThroughProps
	// OffDrops keeps it from walking off an edge that it could not step back up.
	OffDrops = space.OffDrops
)

// The kinds of rays.
const (
	// Sight, and light, pass see-through segments and doors.
	Sight = space.Sight
	// Shot, and a hand that uses or picks up, pass neither.
	Shot = space.Shot
)

// BodyRadius is that of the player and of every NPC.
const BodyRadius = space.BodyRadius

// How far from the middle of the player's body a hand reaches.
const (
	UseReach    = space.UseReach
	PickupReach = space.PickupReach
)

// Contents returns what a cell holds. Outside the grid there is wall.
func (w *World) Contents(x, y int) Contents { return w.space.Contents(x, y) }

// Wall returns the id of the wall that is in a cell now, or 0.
func (w *World) Wall(x, y int) level.TextureID { return w.space.Wall(x, y) }

// Face returns the id that one side of a wall cell shows.
func (w *World) Face(x, y int, side level.Side) level.TextureID { return w.space.Face(x, y, side) }

// Doors returns the doors, in the level's order.
func (w *World) Doors() []*Door { return w.space.Doors() }

// DoorAt returns the door in a cell, or nil.
func (w *World) DoorAt(cell image.Point) *Door { return w.space.DoorAt(cell) }

// Segments returns the thin walls, in the level's order.
func (w *World) Segments() []Segment { return w.space.Segments() }

// SegmentsAt returns the indices of the segments that touch a cell of the grid.
func (w *World) SegmentsAt(x, y int) []int32 { return w.space.SegmentsAt(x, y) }

// Slide returns the push wall that is moving, or nil.
func (w *World) Slide() *Slide { return w.space.Slide() }

// Changes serves caches of light and sight. It returns the areas in which what
// blocks them has changed since an earlier call returned since (0 at first),
// and the number to pass next time. The slice is valid until the world changes.
func (w *World) Changes(since int) (cells []image.Rectangle, now int) { return w.space.Changes(since) }

// Trace follows the line from one place to another until something stops it.
// A ray that starts inside a wall ends there. Among heights, it runs from the height of an eye to that of an eye.
func (w *World) Trace(from, to Vec, ray Ray) Hit { return w.view.Trace(from, to, ray) }

// Clear reports whether a ray gets from one place to another.
func (w *World) Clear(from, to Vec, ray Ray) bool { return w.view.Clear(from, to, ray) }

// Reaches reports whether a hand gets from one place to another: no farther
// than reach, along a line that crosses no wall, segment or closed door.
func (w *World) Reaches(from, to Vec, reach Fixed) bool { return w.view.Reaches(from, to, reach) }

// Earshot returns the cells in which a shot fired at a place is heard, which are
// also those that an NPC there hears from. Sound goes round corners, and wherever sight goes.
func (w *World) Earshot(from Vec) []image.Point { return w.view.Earshot(from) }

// Fits reports whether a body can stand at p.
func (w *World) Fits(p Vec, passes Passes) bool { return w.view.Through(passes).Fits(p) }

// Move returns where a body ends up that starts at from and tries to move by
// delta, sliding along what it meets. No delta is long enough to pass through anything.
func (w *World) Move(from, delta Vec, passes Passes) Vec {
	return w.view.Through(passes).Move(from, delta)
}

// Passable reports whether a body can go straight from one place to another,
// overlapping nothing on the way by more than slack.
func (w *World) Passable(from, to Vec, slack Fixed, passes Passes) bool {
	return w.view.Through(passes).Passable(from, to, slack)
}

// Nudge returns p, or a place less than most away from it, where a body fits.
func (w *World) Nudge(p Vec, most Fixed, passes Passes) (Vec, bool) {
	return w.view.Through(passes).Nudge(p, most)
}

// NearestFree returns p where a body fits there, and otherwise the closest
// place found where one does. It reports false where the level has no room at all.
func (w *World) NearestFree(p Vec, passes Passes) (Vec, bool) {
	return w.view.Through(passes).NearestFree(p)
}

// Gaps returns the gaps, wider than a body and at most widest, whose middles
// lie in a cell. Doors count as open.
func (w *World) Gaps(cell image.Point, widest Fixed) []Gap {
	return w.view.Through(ThroughDoors).Gaps(cell, widest)
}

// SlideLength returns how many cells the wall in a cell would slide now, pushed toward a side.
func (w *World) SlideLength(cell image.Point, toward level.Side) int {
	return w.view.SlideLength(cell, toward)
}

// BarsSlide reports whether a push wall that moves toward a side is kept out
// of a cell by what never moves: the map's edge, a door, a segment or a solid prop.
func (w *World) BarsSlide(cell image.Point, toward level.Side) bool {
	return w.space.BarsSlide(cell, toward)
}

// Presses reports whether a reach along a line pushes a wall toward a side.
// At least an eighth of the line's length must go that way.
func Presses(line Vec, toward level.Side) bool { return space.Presses(line, toward) }
