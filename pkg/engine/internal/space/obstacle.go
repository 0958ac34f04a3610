package space

import (
	"encoding/binary"
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// BodyRadius is that of the player and of every NPC.
const BodyRadius = geom.One / 4

// clearance is a hair more than BodyRadius, which closes a gap of exactly a body's width.
const clearance = BodyRadius + geom.One/512

// Obstacle is a cell with corners a and b, or the line between them, swollen by radius.
type Obstacle struct {
	a, b   geom.Vec
	radius geom.Fixed
	box    bool
}

func boxAt(cell image.Point) Obstacle {
	corner := geom.Corner(cell)
	return Obstacle{a: corner, b: corner.Add(geom.Vec{X: geom.One, Y: geom.One}), box: true}
}

// away is the vector from the obstacle's core to p.
func (o *Obstacle) away(p geom.Vec) geom.Vec {
	if o.box {
		return p.Sub(geom.Vec{X: max(o.a.X, min(p.X, o.b.X)), Y: max(o.a.Y, min(p.Y, o.b.Y))})
	}
	return p.Sub(geom.Nearest(o.a, o.b, p))
}

// otherCorners returns the two corners of a box that are not a and b.
func (o *Obstacle) otherCorners() (c, d geom.Vec) {
	return geom.Vec{X: o.a.X, Y: o.b.Y}, geom.Vec{X: o.b.X, Y: o.a.Y}
}

// touches reports whether the line between two places comes closer to the obstacle than margin.
func (o *Obstacle) touches(from, to geom.Vec, margin geom.Fixed) bool {
	limit := o.radius + margin
	near := func(p geom.Vec) bool { return p.Sub(geom.Nearest(from, to, p)).Shorter(limit) }
	meets := func(a, b geom.Vec) bool {
		_, crosses := geom.Crossing(from, to.Sub(from), a, b)
		return crosses || near(a) || near(b)
	}
	return o.away(from).Shorter(limit) || o.away(to).Shorter(limit) || meets(o.a, o.b) || o.box && meets(o.otherCorners())
}

// Obstacles is what a body could touch near some place.
type Obstacles []Obstacle

// Near appends what a body that stands at p could touch within reach.
func (v View) Near(list Obstacles, p geom.Vec, reach geom.Fixed) Obstacles {
	var room stance
	return v.gather(list, p, reach, v.standing(p, &room))
}

// gather appends what is within reach of p for a body of some stance, which is nil in a flat level.
func (v View) gather(list Obstacles, p geom.Vec, reach geom.Fixed, body *stance) Obstacles {
	s := v.space
	reach += clearance
	keep := func(o Obstacle) {
		if o.away(p).Shorter(reach + o.radius) {
			list = append(list, o)
		}
	}
	cells := geom.Around(p, reach)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			c := v.Contents(x, y)
			if c&Solid != 0 || body != nil && v.bars(body, x, y) {
				keep(boxAt(image.Pt(x, y)))
				continue
			}
			if c&HasDoor != 0 {
				d := s.doorAt[image.Pt(x, y)]
				if open := v.opening(d); open < geom.One {
					a, b := leafAt(d, open)
					keep(Obstacle{a: a, b: b})
				}
			}
			if c&HasSegments != 0 {
				for _, i := range s.SegmentsAt(x, y) {
					if body == nil {
						keep(Obstacle{a: s.segments[i].From, b: s.segments[i].To})
					} else if part, inWay := v.partInWay(&s.segments[i], body.feet, x, y); inWay {
						keep(part)
					}
				}
			}
		}
	}
	if v.passes&ThroughProps == 0 {
		for prop := range s.AllPropsIn(geom.Around(p, reach+MaxPropRadius)) {
			if v.has(prop) {
				keep(Obstacle{a: prop.Pos, b: prop.Pos, radius: prop.Radius})
			}
		}
	}
	return list
}

// Allow reports whether a body can go straight from one place to another, overlapping none of them by more than slack.
func (near Obstacles) Allow(from, to geom.Vec, slack geom.Fixed) bool {
	for i := range near {
		if near[i].touches(from, to, clearance-slack) {
			return false
		}
	}
	return true
}

// AppendKey appends bytes that are the same for obstacles which lie in the same way round another origin.
func (near Obstacles) AppendKey(key []byte, origin geom.Vec) []byte {
	for _, o := range near {
		radius := o.radius
		if o.box {
			radius = -1
		}
		a, size := o.a.Sub(origin), o.b.Sub(o.a)
		for _, n := range [...]geom.Fixed{a.X, a.Y, size.X, size.Y, radius} {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	return key
}

// pushOut moves p out of what it overlaps, the deepest first, so that the
// corners between the cells of a flat wall never catch a body sliding along it.
func (near Obstacles) pushOut(p geom.Vec) (geom.Vec, bool) {
	const tries, rounding = 5, 4
	for range tries {
		var push geom.Vec
		deepest := geom.Fixed(0)
		for i := range near {
			away := near[i].away(p)
			limit := near[i].radius + clearance
			if !away.Shorter(limit) {
				continue
			}
			if depth := limit - away.Len(); depth > deepest {
				deepest = depth
				push = away.WithLength(depth + rounding)
			}
		}
		if deepest == 0 {
			return p, true
		}
		p = p.Add(push)
	}
	return p, false
}
