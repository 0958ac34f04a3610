package space

import (
	"encoding/binary"
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// A body among heights. All are in cells.
const (
	BodyHeight = level.BodyHeight * Eighth
	EyeHeight  = level.EyeHeight * Eighth
	MaxStep    = level.MaxStep * Eighth
	// ShotHeight is a little below the eye, so that what flies does not hide who threw it.
	ShotHeight = geom.One * 7 / 16
	// UseHeight is how far above or below the feet a switch can stand and be used.
	UseHeight = 4 * Eighth

	// Gravity and JumpSpeed are per tick. A jump rises by 4¾ eighths and lasts 0.6 s.
	Gravity     geom.Fixed = 240
	JumpSpeed   geom.Fixed = 4200
	fastestFall            = geom.One / 4
	// slipSpeed is how fast a body slides off a thin wall that it has come down on.
	slipSpeed = geom.One / 24
	// noCeiling is above every height.
	noCeiling = geom.Farthest * geom.One
)

// The player's motion over the map, per tick.
const (
	WalkSpeed = 3 * geom.One / TicksPerSecond
	RunSpeed  = 5 * geom.One / TicksPerSecond
	// Acceleration takes a body from rest to walking in a tenth of a second. It is the same in the air.
	Acceleration = WalkSpeed / 6
)

// JumpHeight is the highest ledge that a jump gets onto.
const JumpHeight = 4 * Eighth

// AirTicks is a little more than the time in the air of a body that ends up lower by some fall, which may be negative after a jump.
// It is 0 where it can't get there.
func AirTicks(fall geom.Fixed, jumps bool) (ticks geom.Fixed) {
	if jumps {
		ticks = JumpSpeed/Gravity + 1
		fall += JumpSpeed * ticks / 2
	}
	if fall <= 0 {
		return 0
	}
	return ticks + geom.Fixed(geom.Sqrt(int64(2*fall/Gravity))) + 2
}

// Accelerate returns the velocity that a tick's wish for another leads to.
func Accelerate(velocity, wish geom.Vec) geom.Vec {
	change := wish.Sub(velocity)
	if !change.Shorter(Acceleration) {
		change = change.WithLength(Acceleration)
	}
	return velocity.Add(change)
}

// Body is the player, or anything that moves as the player does.
type Body struct {
	Pos geom.Vec
	// Z is the height of its feet, and Rise its speed upward while it is Airborne.
	Z, Rise  geom.Fixed
	Airborne bool
}

// stance is where a body is in height, which decides what is in its way.
type stance struct {
	pos geom.Vec
	// step is how high a floor it gets onto, and roof the lowest ceiling over it.
	feet, step, roof geom.Fixed
	// lowest is the lowest floor that it may walk onto.
	lowest geom.Fixed
}

// overlapped calls visit for each open cell that a body at p reaches into.
func (v View) overlapped(p geom.Vec, visit func(x, y int)) {
	cells := geom.Around(p, BodyRadius)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if overlaps(p, image.Pt(x, y)) && v.Contents(x, y)&Solid == 0 {
				visit(x, y)
			}
		}
	}
}

func overlaps(p geom.Vec, cell image.Point) bool {
	return p.Sub(geom.Inside(cell, p, 0)).Shorter(BodyRadius)
}

// Span returns the highest floor and the lowest ceiling that a body at p overlaps.
func (v View) Span(p geom.Vec) (floor, roof geom.Fixed) {
	floor, roof = -noCeiling, noCeiling
	v.overlapped(p, func(x, y int) {
		floor = max(floor, v.Floor(x, y))
		roof = min(roof, v.roof(x, y))
	})
	if floor == -noCeiling { // it is inside a wall
		floor = v.Floor(geom.Floor(p.X), geom.Floor(p.Y))
	}
	return floor, roof
}

// Stand returns the height at which a body stands at p.
func (v View) Stand(p geom.Vec) geom.Fixed {
	if !v.space.HasHeights() {
		return 0
	}
	floor, _ := v.Span(p)
	return floor
}

// roof is a cell's ceiling, where that is no sky.
func (v View) roof(x, y int) geom.Fixed {
	if v.space.IsSky(x, y) {
		return noCeiling
	}
	return v.space.Ceiling(x, y)
}

func (v View) stanceOf(b Body) stance {
	_, roof := v.Span(b.Pos)
	return v.stanceUnder(b, roof)
}

// stanceUnder is stanceOf where the body's roof is known.
func (v View) stanceUnder(b Body, roof geom.Fixed) stance {
	s := stance{pos: b.Pos, feet: b.Z, step: b.Z, roof: roof, lowest: -noCeiling}
	if !b.Airborne {
		s.step += MaxStep
	}
	if v.passes&OffDrops != 0 {
		s.lowest = v.Floor(geom.Floor(b.Pos.X), geom.Floor(b.Pos.Y)) - MaxStep
	}
	return s
}

// standing returns the stance of a body on the ground at p, or nil in a flat level.
func (v View) standing(p geom.Vec, room *stance) *stance {
	if !v.space.HasHeights() {
		return nil
	}
	floor, roof := v.Span(p)
	*room = v.stanceUnder(Body{Pos: p, Z: floor}, roof)
	return room
}

// bars reports whether the heights of an open cell keep a body out of it.
func (v View) bars(s *stance, x, y int) bool {
	floor := v.Floor(x, y)
	if floor < s.lowest {
		return !overlaps(s.pos, image.Pt(x, y)) // else it could never get clear of it
	}
	if floor > s.feet && floor+BodyHeight > s.roof {
		return true
	}
	return floor > s.step || max(floor, s.feet)+BodyHeight > v.roof(x, y)
}

// Step moves a body for one tick: along delta, sliding along what it meets, and then up or down.
func (v View) Step(b *Body, delta geom.Vec) {
	s := v.stanceOf(*b)
	to := v.slide(b.Pos, delta, &s)
	floor, roof := v.Span(to)
	// A step and a low ceiling that it comes to at once may each leave room enough, and both together not.
	if floor > b.Z && (floor+BodyHeight > roof || v.railAt(to, floor) != nil && v.railAt(b.Pos, b.Z) == nil) {
		to = b.Pos
		floor, roof = v.Span(to)
	}
	b.Pos = to
	if !b.Airborne && floor >= b.Z-MaxStep && (floor >= b.Z || v.railAt(to, floor) == nil) {
		b.Z = floor
		return
	}
	v.fall(b, floor, roof)
}

func (v View) fall(b *Body, floor, roof geom.Fixed) {
	b.Airborne = true
	z := b.Z + b.Rise
	b.Rise = max(b.Rise-Gravity, -fastestFall)
	if z+BodyHeight > roof {
		z = roof - BodyHeight
		b.Rise = min(b.Rise, 0)
	}
	z = max(z, floor)
	if rail := v.railAt(b.Pos, z); rail != nil && v.railAt(b.Pos, b.Z) == nil {
		b.Rise = 0
		if z < b.Z {
			v.slip(b, rail)
		}
		return
	}
	b.Z = z
	if z == floor && b.Rise <= 0 {
		b.Rise = 0
		b.Airborne = false
	}
}

// slip slides a body off the top of a thin wall, where nobody stands.
func (v View) slip(b *Body, rail *Segment) {
	away := b.Pos.Sub(geom.Nearest(rail.From, rail.To, b.Pos))
	if away == (geom.Vec{}) {
		away = geom.Right(rail.To.Sub(rail.From))
	}
	s := v.stanceOf(*b)
	b.Pos = v.slide(b.Pos, away.WithLength(slipSpeed), &s)
}

// railAt returns a thin wall that a body would overlap with its feet at z, or nil.
func (v View) railAt(p geom.Vec, z geom.Fixed) (found *Segment) {
	if len(v.space.segments) == 0 {
		return nil
	}
	v.overlapped(p, func(x, y int) {
		for _, i := range v.space.SegmentsAt(x, y) {
			segment := &v.space.segments[i]
			if part, inWay := v.partInWay(segment, z, x, y); inWay && part.away(p).Shorter(BodyRadius) {
				found = segment
			}
		}
	})
	return found
}

// partInWay returns the part of a thin wall that is in a cell, and whether it is as high as a body with its feet at z.
func (v View) partInWay(segment *Segment, z geom.Fixed, x, y int) (Obstacle, bool) {
	floor := v.Floor(x, y)
	if z >= floor+segment.Top || z+BodyHeight <= floor+segment.Bottom {
		return Obstacle{}, false
	}
	a, b := geom.ClipToCell(segment.From, segment.To, image.Pt(x, y))
	return Obstacle{a: a, b: b}, true
}

// Walk returns where a body ends up that walks straight toward a place slowly enough to
// fall straight down from any edge. It reports false where the body is left on a thin wall.
func (v View) Walk(from, delta geom.Vec) (Body, bool) {
	const pace = geom.One / 12
	b := Body{Pos: from, Z: v.Stand(from)}
	paces := delta.Len()/pace + 1
	for i := range paces {
		v.Step(&b, geom.Nth(delta, i, paces))
		if !b.Airborne {
			continue
		}
		floor := v.Stand(b.Pos)
		for z := floor; z < b.Z; z += Eighth {
			if v.railAt(b.Pos, z) != nil {
				return b, false
			}
		}
		b = Body{Pos: b.Pos, Z: floor}
	}
	return b, true
}

// HasRoom reports whether a body at p could stand on a floor of some height.
func (v View) HasRoom(p geom.Vec, floor geom.Fixed) bool {
	_, roof := v.Span(p)
	return floor+BodyHeight <= roof
}

// canStand reports whether a body at p has room on the floor there.
func (v View) canStand(p geom.Vec) bool {
	floor, roof := v.Span(p)
	return floor+BodyHeight <= roof
}

// Overlaps reports whether a body at p reaches into some cells.
func Overlaps(p geom.Vec, cells image.Rectangle) bool {
	return overlaps(p, geom.ClampCell(p.Cell(), cells))
}

// Strolls is Passable for a walk that must be safe: among heights, neither of its ends may reach over a drop.
func (v View) Strolls(from, to geom.Vec) bool {
	return v.Passable(from, to, 0) && (!v.space.HasHeights() || !v.overhangs(from) && !v.overhangs(to))
}

// Headroom is the height of the opening between two cells, or within one.
func (v View) Headroom(a, b image.Point) geom.Fixed {
	return min(v.roof(a.X, a.Y), v.roof(b.X, b.Y)) - max(v.Floor(a.X, a.Y), v.Floor(b.X, b.Y))
}

// AppendHeights appends bytes that are the same for cells whose heights lie in the same way round another floor.
func (v View) AppendHeights(key []byte, cells image.Rectangle, origin geom.Fixed) []byte {
	for at := range geom.CellsIn(cells) {
		if v.Contents(at.X, at.Y)&Solid != 0 {
			key = append(key, 0)
			continue
		}
		floor := v.Floor(at.X, at.Y)
		key = binary.AppendVarint(append(key, 1), int64((floor-origin)/Eighth))
		key = binary.AppendVarint(key, int64(min(v.roof(at.X, at.Y)-origin, noCeiling/2)/Eighth))
	}
	return key
}
