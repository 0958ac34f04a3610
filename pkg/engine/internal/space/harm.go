package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// readHarm notes the texture ids that hurt as floors.
func (s *Space) readHarm(library *level.Library) {
	s.harm = map[level.TextureID]int{}
	for _, id := range library.TextureIDs() {
		if damage := library.FloorDamage(id); damage > 0 {
			s.harm[id] = damage
		}
	}
}

// MayHarm reports whether any of the level's textures hurts as a floor, in use or not.
func (s *Space) MayHarm() bool { return len(s.harm) > 0 }

// Harm returns the health that the floor of a cell takes in a second.
func (s *Space) Harm(cell image.Point) int {
	if !s.MayHarm() {
		return 0
	}
	return s.harm[s.level.Floors.At(cell.X, cell.Y)]
}

// Blast is an explosion at a point.
type Blast struct {
	At     Point
	Radius geom.Fixed
	Damage int
}

// BlastAt places a blast.
func BlastAt(b *level.Blast, at Point) Blast { return Blast{at, geom.FromFloat(b.Radius), b.Damage} }

// DamageAt is what the blast does at a distance, with nothing in between.
func (b Blast) DamageAt(distance geom.Fixed) int {
	if distance >= b.Radius {
		return 0
	}
	return int(geom.Fixed(b.Damage) * (b.Radius - max(distance, 0)) / b.Radius)
}

// BlastDamage is what a blast does to something round that stands at a place. It goes by the
// distance to the nearest part of that, and is stopped by all that stops a shot, but for props and bodies.
func (v View) BlastDamage(b Blast, feet Point, radius geom.Fixed) int {
	line := geom.Vec{X: max(0, geom.Distance(b.At.Vec, feet.Vec)-radius)}
	if v.space.HasHeights() {
		line.Y = max(0, feet.Z-b.At.Z, b.At.Z-feet.Z-BodyHeight)
	}
	damage := b.DamageAt(line.Len())
	if damage == 0 || !v.Sees(b.At, v.Eye(feet.Vec, feet.Z), Shot) {
		return 0
	}
	return damage
}

// leastTarget is the radius at which shots hit a breakable prop that blocks nobody.
const leastTarget = geom.One / 5

// TargetRadiusOf returns the radius at which shots hit a breakable prop whose body has the given one.
func TargetRadiusOf(body geom.Fixed) geom.Fixed {
	if body == 0 {
		return leastTarget
	}
	return body
}
