package engine

import (
	"slices"

	"raysmith/pkg/level"
)

const (
	// targetRadius makes an NPC a little easier to hit than its body is wide.
	targetRadius = One * 5 / 16
	// shotHeight is a little below the eye, so that what flies does not hide who threw it.
	shotHeight = One * 7 / 16
	// effectTicks is how long a puff, blood or a projectile's impact shows.
	effectTicks = TicksPerSecond * 2 / 5
)

// impact is where a shot ends, and in what.
type impact struct {
	at     Vec
	npc    *Character
	player bool
	// stopped is false where it met nothing.
	stopped bool
}

// Target returns the living NPC that a shot by the player would hit, or nil.
func (w *World) Target(from Vec, angle Angle, reach Fixed) *Character {
	return w.traceShot(nil, from, angle, reach).npc
}

// traceShot finds the nearest wall, door, segment, solid prop or living body along a line.
// shooter is nil for the player. Nobody hits themselves.
func (w *World) traceShot(shooter *Character, from Vec, angle Angle, reach Fixed) impact {
	dir := angle.Dir()
	wall := w.Trace(from, from.Add(dir.Scale(reach)), Shot)
	hit, distance := impact{at: wall.At, stopped: wall.By != 0}, wall.At.Sub(from).Len()
	meets := func(p Vec, radius Fixed) bool {
		d, ok := entersCircle(p.Sub(from), dir, radius)
		at := from.Add(dir.Scale(d))
		if ok = ok && d < distance && w.Clear(at, p, Shot); ok {
			hit, distance = impact{at: at, stopped: true}, d
		}
		return ok
	}
	if shooter != nil && w.outcome == Playing && meets(w.Player.Pos, BodyRadius) {
		hit.player = true
	}
	const piece = 2 * One
	for done := Fixed(0); done < distance; done += piece {
		length := min(piece, distance-done)
		for t := range w.ThingsIn(cellsAround(from.Add(dir.Scale(done+length/2)), length/2+maxPropRadius)) {
			if t.Radius > 0 {
				meets(t.Pos, t.Radius)
			} else if n := t.npc; n != nil && n != shooter && n.Health > 0 && meets(t.Pos, targetRadius) {
				hit.npc = n
			}
		}
	}
	return hit
}

// entersCircle returns how far along dir a ray from the origin meets a circle that is not behind it.
func entersCircle(middle, dir Vec, radius Fixed) (Fixed, bool) {
	ahead, aside := Fixed(dir.dot(middle))/One, abs(Fixed(dir.cross(middle))/One)
	if ahead < 0 || aside > radius {
		return 0, false
	}
	return max(0, ahead-Fixed(sqrt(int64(radius*radius-aside*aside)))), true
}

// discharge sends off one shot's pellets. Each strays within its own share of
// the spread, so that they cover it evenly.
func (w *World) discharge(weapon *level.WeaponType, shooter *Character, from Vec, aim Angle) {
	half, reach := int(Degrees(weapon.Spread/2)), FromFloat(weapon.Range)
	for i := range weapon.Pellets {
		angle := aim + Angle(half*(2*i+1)/weapon.Pellets-half) + w.stray(Angle(half/weapon.Pellets))
		if !weapon.Flies() {
			w.land(w.traceShot(shooter, from, angle, reach), weapon, shooter, angle)
			continue
		}
		m := w.launch(&weapon.Projectile.Look, from, angle)
		m.weapon, m.shooter, m.reach = weapon, shooter, reach
		m.speed = FromFloat(weapon.Projectile.Speed) / TicksPerSecond
	}
}

// land does a shot's damage, and shows it.
func (w *World) land(hit impact, weapon *level.WeaponType, shooter *Character, angle Angle) {
	switch {
	case hit.player:
		w.hurtPlayer(weapon.Damage, hit.at.Sub(angle.Dir()))
	case hit.npc != nil:
		if shooter == nil {
			w.emit(Event{Kind: Struck, Pos: hit.at, Sound: "hit-flesh", Amount: weapon.Damage})
		}
		w.showHit("blood", hit.at, angle)
		w.hurt(hit.npc, weapon.Damage)
	case hit.stopped && !weapon.Flies():
		w.sound("hit-wall", hit.at)
		w.showHit("puff", hit.at, angle)
	}
}

// missile is a projectile in flight, or else a hit effect that is fading.
type missile struct {
	Thing
	weapon       *level.WeaponType
	shooter      *Character
	speed, reach Fixed
	endsAt       int
}

func (w *World) launch(look *level.Look, from Vec, angle Angle) *missile {
	m := &missile{Thing: Thing{Entity: -1, Pos: from, Angle: angle, Look: look}}
	if look.Lift == 0 {
		m.Lift = max(0, shotHeight-FromFloat(look.Height/2))
	}
	w.setPose(&m.Thing, level.Standing)
	w.missiles = append(w.missiles, m)
	w.link(&m.Thing)
	return m
}

// inFront is a little way back along a shot, where a picture is not lost in what was hit.
func inFront(at Vec, angle Angle) Vec { return at.Sub(angle.Dir().Scale(One / 10)) }

func (w *World) showHit(sprite string, at Vec, angle Angle) {
	if look := w.library.Sprite(sprite); look != nil {
		m := w.launch(look, inFront(at, angle), angle)
		m.Lift += Fixed(len(w.missiles)*5%7) * One / 48 // scatters them without drawing on the world's luck
		m.endsAt = w.tick + effectTicks
	}
}

func (w *World) moveMissiles() {
	for _, m := range w.missiles {
		if m.speed > 0 {
			w.fly(m)
		}
	}
	w.missiles = slices.DeleteFunc(w.missiles, func(m *missile) bool {
		over := m.speed == 0 && w.tick >= m.endsAt
		if over {
			w.unlink(&m.Thing)
		}
		return over
	})
}

func (w *World) fly(m *missile) {
	hit := w.traceShot(m.shooter, m.Pos, m.Angle, min(m.speed, m.reach))
	if m.reach -= m.speed; !hit.stopped && m.reach > 0 {
		w.moveThing(&m.Thing, hit.at)
		return
	}
	w.moveThing(&m.Thing, inFront(hit.at, m.Angle))
	w.land(hit, m.weapon, m.shooter, m.Angle)
	if m.speed = 0; m.Look.Animations[level.Dying].Image != "" {
		m.endsAt = w.tick + effectTicks
	}
	w.setPose(&m.Thing, level.Dying)
}
