package nav

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// Motion is how a body gets along an edge.
type Motion uint8

// The motions. Only a Walk or a Ride can be undone by the way that it was done.
const (
	Walk    Motion = iota
	Ride           // on a lift, from one of its ends to the other
	StepOut        // of the area of an exit, a teleporter or a trigger that branches
	Drop           // off an edge
	Dash           // off an edge at a run, over a gap
	Jump
)

// OneWay reports whether the motion can't be undone.
func (m Motion) OneWay() bool { return m >= StepOut }

// walks reports whether a body that heads for a place nearby gets there, if need be by sliding a little.
func walks(v space.View, from, to geom.Vec) bool {
	const brush, tries = geom.One / 16, 3
	if v.Passable(from, to, 0) {
		return true
	}
	if !v.Passable(from, to, brush) {
		return false
	}
	for range tries {
		from = v.Move(from, to.Sub(from))
		if geom.Distance(from, to) < geom.One/256 {
			return true
		}
	}
	return false
}

// passage is the ways in which a body gets between two places nearby.
type passage uint8

const (
	forth passage = 1 << iota
	back
	both = forth | back
)

// tryPassage walks both ways. In a flat level a passage counts only if both work.
func (g *Graph) tryPassage(v space.View, a, b geom.Vec) passage {
	if !g.Space.HasHeights() {
		return both * passage(geom.Bit(walks(v, a, b) && walks(v, b, a)))
	}
	za, zb := v.Stand(a), v.Stand(b)
	middle := v.Stand(a.Add(b.Sub(a).Scale(geom.One / 2)))
	switch gentle := geom.Abs(middle-za) <= space.MaxStep && geom.Abs(middle-zb) <= space.MaxStep; {
	case za == zb && za == middle && v.Passable(a, b, 0):
		return both
	case geom.Abs(za-zb) <= space.MaxStep:
		return both * passage(geom.Bit(gentle && walks(v, a, b) && walks(v, b, a)))
	case za > zb:
		return forth*passage(geom.Bit(arrives(v, a, b))) | back*passage(geom.Bit(gentle && arrives(v, b, a)))
	default:
		return back*passage(geom.Bit(arrives(v, b, a))) | forth*passage(geom.Bit(gentle && arrives(v, a, b)))
	}
}

// arrives reports whether a body gets to a place nearby by the engine's own steps and falls.
func arrives(v space.View, from, to geom.Vec) bool {
	for range 2 {
		body, grounded := v.Walk(from, to.Sub(from))
		from = body.Pos
		if !grounded || geom.Distance(from, to) < geom.One/256 {
			return grounded
		}
	}
	return false
}

// Approach returns the velocity to wish for so as to come to a place at a run, and pass it at some speed.
func Approach(from, to geom.Vec, most, end geom.Fixed) geom.Vec {
	left := geom.Distance(from, to)
	braking := geom.Fixed(geom.Sqrt(int64(end*end + space.Acceleration*left*3/2)))
	return to.Sub(from).WithLength(min(most, braking, max(end, left*3/4)))
}

// leap is a Dash or a Jump, as it is tried.
type leap struct {
	from, to space.Point
	motion   Motion
	// runUp is its speed at the start, and speed the most that it wishes for.
	runUp, speed geom.Fixed
}

// lands plays the leap tick by tick, as the bot makes it, and reports whether it ends on its feet at its goal.
// visit is given each place on the way, and can stop it.
func (l leap) lands(v space.View, visit func(space.Body) bool) bool {
	const longest, near = 4 * space.TicksPerSecond, geom.One / 16
	b := space.Body{Pos: l.from.Vec, Z: l.from.Z}
	velocity := l.to.Sub(b.Pos).WithLength(l.runUp)
	if l.motion == Jump {
		b.Rise, b.Airborne = space.JumpSpeed, true
	}
	for range longest {
		before := b
		velocity = space.Accelerate(velocity, Approach(b.Pos, l.to.Vec, l.speed, 0))
		v.Step(&b, velocity)
		switch arrived := geom.Distance(b.Pos, l.to.Vec) < near; {
		case !visit(b) || b.Z < l.to.Z-space.MaxStep && b.Rise < 0:
			return false
		case arrived && !b.Airborne:
			return geom.Abs(b.Z-l.to.Z) <= space.MaxStep
		case b == before:
			return false
		}
	}
	return false
}
