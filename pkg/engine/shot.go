package engine

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// shot is a weapon being fired.
type shot struct {
	world  *World
	weapon *level.WeaponType
	// shooter is nil for the player.
	shooter *Character
}

// course is the way that a shot flies. In a flat level its heights mean nothing.
type course struct {
	from  space.Point
	angle Angle
	// slope is how far it rises for each cell over the map.
	slope Fixed
}

// muzzle is where the shots of a body start.
func muzzle(feet space.Point) space.Point {
	return space.Point{Vec: feet.Vec, Z: feet.Z + space.ShotHeight}
}

// impact is where a shot ends, and in what.
type impact struct {
	at     space.Point
	npc    *Character
	prop   *Breakable
	player bool
	// stopped is false where it met nothing.
	stopped bool
}

// Target returns the living NPC that a shot by the player would hit, or nil.
// Among heights, that is for a player who stands at from, and the shot finds its slope by itself.
func (w *World) Target(from Vec, angle Angle, reach Fixed) *Character {
	s := shot{world: w}
	c := course{from: muzzle(space.Point{Vec: from, Z: w.view.Stand(from)}), angle: angle}
	return s.trace(s.seek(c, reach), reach).npc
}

// eachNear visits the things near a line, some of them twice, until the distance that it points to has been covered.
func (s shot) eachNear(from, dir Vec, distance *Fixed, visit func(*Thing)) {
	const piece = 2 * One
	for done := Fixed(0); done < *distance; done += piece {
		length := min(piece, *distance-done)
		middle := from.Add(dir.Scale(done + length/2))
		for t := range s.world.things.in(geom.Around(middle, length/2+space.MaxPropRadius)) {
			visit(t)
		}
	}
}

func (s shot) canHit(t *Thing) bool { return t.npc != nil && t.npc != s.shooter && t.npc.Health > 0 }

// seek tilts a course toward the nearest NPC above or below it that it can hit, or else the nearest breakable prop.
func (s shot) seek(c course, reach Fixed) course {
	if !s.world.HasHeights() {
		return c
	}
	for _, isTarget := range [...]func(*Thing) bool{s.canHit, (*Thing).intact} {
		if slope, found := s.slopeToNearest(c, reach, isTarget); found {
			c.slope = slope
			break
		}
	}
	return c
}

func (s shot) slopeToNearest(c course, reach Fixed, isTarget func(*Thing) bool) (best Fixed, found bool) {
	view := s.world.view
	dir := c.angle.Dir()
	nearest := reach
	s.eachNear(c.from.Vec, dir, &nearest, func(t *Thing) {
		if !isTarget(t) {
			return
		}
		radius := space.TargetRadius
		if t.breakable != nil {
			radius = t.breakable.TargetRadius()
		}
		d, meets := view.Meets(c.from.Vec, dir, t.Pos, radius, nearest)
		if !meets {
			return
		}
		if slope, ok := view.AimAt(c.from, dir, d, s.world.baseOf(t).Z); ok && d < space.Flight(reach, slope) {
			best, found = slope, true
			nearest = d
		}
	})
	return best, found
}

// baseOf is the foot of what shots hit of a thing. A solid prop's body stands on the floor, wherever its picture is.
func (w *World) baseOf(t *Thing) space.Point {
	if t.Radius > 0 {
		return space.Point{Vec: t.Pos, Z: w.floorAt(t.Pos)}
	}
	return t.feet()
}

// trace finds the nearest wall, door, segment, ledge, solid or breakable prop, or living body along a course. Nobody hits themselves.
func (s shot) trace(c course, reach Fixed) impact {
	w := s.world
	dir := c.angle.Dir()
	wall := w.view.Cast(c.from, space.Along(c.from, dir, c.slope, space.Flight(reach, c.slope)), Shot)
	distance := geom.Distance(wall.At, c.from.Vec)
	hit := impact{at: space.Point{Vec: wall.At, Z: c.from.Z + c.slope.Mul(distance)}, stopped: wall.By != 0}
	meets := func(feet space.Point, radius, height Fixed) bool {
		d, ok := w.view.Meets(c.from.Vec, dir, feet.Vec, radius, distance)
		if !ok || !w.view.Strikes(c.from.Z, c.slope, d, feet.Z, radius, height) {
			return false
		}
		hit = impact{at: space.Along(c.from, dir, c.slope, d), stopped: true}
		distance = d
		return true
	}
	if s.shooter != nil && w.outcome == Playing && meets(w.Player.feet(), BodyRadius, space.BodyHeight) {
		hit.player = true
	}
	s.eachNear(c.from.Vec, dir, &distance, func(t *Thing) {
		switch {
		case t.intact():
			if meets(w.baseOf(t), t.breakable.TargetRadius(), space.PropHeight) {
				hit.prop = t.breakable
			}
		case t.Radius > 0:
			meets(w.baseOf(t), t.Radius, space.PropHeight)
		case s.canHit(t) && meets(t.feet(), space.TargetRadius, space.BodyHeight):
			hit.npc = t.npc
		}
	})
	return hit
}

// fire sends off the pellets. Each strays within its own share of the spread, so that they cover it evenly.
func (s shot) fire(aim course) {
	weapon := s.weapon
	s.world.showFlash(weapon, aim)
	half := int(Degrees(weapon.Spread / 2))
	reach := FromFloat(weapon.Range)
	for i := range weapon.Pellets {
		c := aim
		c.angle += Angle(half*(2*i+1)/weapon.Pellets-half) + s.world.random.stray(Angle(half/weapon.Pellets))
		if s.shooter == nil {
			c = s.seek(c, reach)
		}
		if weapon.Flies() {
			s.world.missiles.launch(s, c)
		} else {
			s.land(s.trace(c, reach), c.angle)
		}
	}
}

// land does the damage, and shows it.
func (s shot) land(hit impact, angle Angle) {
	w, damage := s.world, s.weapon.Damage
	byEnemy := s.shooter != nil
	switch {
	case hit.player:
		w.hurtPlayer(damage, hit.at.Sub(angle.Dir()))
	case hit.prop != nil:
		s.showStrike("hit-wall", "puff", hit.at, angle)
		hit.prop.hurt(w, damage, byEnemy)
	case hit.npc != nil && hit.npc.invulnerable:
		w.missiles.showHit("puff", hit.at, angle)
		hit.npc.hurt(0)
	case hit.npc != nil:
		s.showStrike("hit-flesh", "blood", hit.at, angle)
		hit.npc.hurt(damage)
	case hit.stopped && !s.weapon.Flies():
		w.sound("hit-wall", hit.at.Vec)
		w.missiles.showHit("puff", hit.at, angle)
	}
	if s.weapon.Blast.Explodes() {
		s.detonate(inFront(hit.at, angle))
	}
}

func (s shot) showStrike(sound, sprite string, at space.Point, angle Angle) {
	if s.shooter == nil {
		s.world.emit(Event{Kind: Struck, Pos: at.Vec, Sound: sound, Amount: s.weapon.Power()})
	}
	s.world.missiles.showHit(sprite, at, angle)
}

// detonate sets off the weapon's blast. A projectile may bring its own picture of that.
func (s shot) detonate(at space.Point) {
	if s.world.HasHeights() {
		// Off the floor and the ceiling, which would stop it.
		at = s.world.view.Eye(at.Vec, max(at.Z, s.world.floorAt(at.Vec)+Eighth/2)-EyeHeight)
	}
	if s.weapon.Projectile.Animations[level.Dying].Image == "" {
		s.world.missiles.showBlast(at)
	}
	s.world.explode(space.BlastAt(&s.weapon.Blast, at), s.shooter != nil)
}
