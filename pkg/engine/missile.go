package engine

import (
	"slices"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// effectTicks is how long a puff, blood or a projectile's impact shows.
const effectTicks = TicksPerSecond * 2 / 5

// missile is a projectile in flight, or else a hit effect that is fading. Its Z is that of the feet of someone who could have fired it level.
type missile struct {
	Thing
	shot shot
	// speed is per tick, and 0 for an effect. reach is how much farther it can fly.
	speed, reach Fixed
	slope        Fixed
	endsAt       int
}

// missiles is those of a world.
type missiles struct {
	world *World
	all   []*missile
}

func (ms *missiles) add(look *level.Look, at space.Point, angle Angle) *missile {
	m := &missile{Thing: Thing{Entity: -1, Pos: at.Vec, Z: at.Z - space.ShotHeight, Angle: angle, Look: look}}
	if look.Lift == 0 {
		m.Lift = max(0, space.ShotHeight-FromFloat(look.Height/2))
	}
	m.setPose(ms.world, level.Standing)
	ms.all = append(ms.all, m)
	ms.world.things.link(&m.Thing)
	return m
}

func (ms *missiles) clear() {
	for _, m := range ms.all {
		ms.world.things.unlink(&m.Thing)
	}
	ms.all = nil
}

func (ms *missiles) launch(s shot, c course) {
	m := ms.add(&s.weapon.Projectile.Look, c.from, c.angle)
	m.slope = c.slope
	m.shot = s
	m.reach = FromFloat(s.weapon.Range)
	m.speed = FromFloat(s.weapon.Projectile.Speed) / TicksPerSecond
}

// inFront is a little way back along a shot, where a picture is not lost in what was hit.
func inFront(at space.Point, angle Angle) space.Point {
	return space.Point{Vec: at.Sub(angle.Dir().Scale(One / 10)), Z: at.Z}
}

func (ms *missiles) showHit(sprite string, at space.Point, angle Angle) {
	if look := ms.world.library.Sprite(sprite); look != nil {
		m := ms.add(look, inFront(at, angle), angle)
		m.Lift += Fixed(len(ms.all)*5%7) * One / 48 // scatters them without using the world's random numbers
		m.endsAt = ms.world.tick + effectTicks
	}
}

// showBlast shows an explosion for as long as an impact.
func (ms *missiles) showBlast(at space.Point) {
	if look := ms.world.library.Sprite("blast"); look != nil {
		ms.add(look, at, 0).endsAt = ms.world.tick + effectTicks
	}
}

func (ms *missiles) move() {
	w := ms.world
	for _, m := range ms.all {
		if m.speed > 0 {
			m.fly(w)
		}
	}
	ms.all = slices.DeleteFunc(ms.all, func(m *missile) bool {
		over := m.speed == 0 && w.tick >= m.endsAt
		if over {
			w.things.unlink(&m.Thing)
		}
		return over
	})
}

func (m *missile) fly(w *World) {
	hit := m.shot.trace(course{muzzle(m.feet()), m.Angle, m.slope}, min(m.speed, m.reach))
	m.reach -= m.speed
	m.Z = hit.at.Z - space.ShotHeight
	if !hit.stopped && m.reach > 0 {
		w.things.move(&m.Thing, hit.at.Vec)
		return
	}
	w.things.move(&m.Thing, inFront(hit.at, m.Angle).Vec)
	m.shot.land(hit, m.Angle)
	m.speed = 0
	if m.Look.Animations[level.Dying].Image != "" {
		m.endsAt = w.tick + effectTicks
	}
	m.setPose(w, level.Dying)
}
