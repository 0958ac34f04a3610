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
	return shot{world: w}.trace(from, angle, reach).npc
}

// trace finds the nearest wall, door, segment, solid prop or living body along a line. Nobody hits themselves.
func (s shot) trace(from Vec, angle Angle, reach Fixed) impact {
	w := s.world
	dir := angle.Dir()
	wall := w.Trace(from, from.Add(dir.Scale(reach)), Shot)
	hit := impact{at: wall.At, stopped: wall.By != 0}
	distance := geom.Distance(wall.At, from)
	meets := func(p Vec, radius Fixed) bool {
		d, ok := w.view.Meets(from, dir, p, radius, distance)
		if ok {
			hit = impact{at: from.Add(dir.Scale(d)), stopped: true}
			distance = d
		}
		return ok
	}
	if s.shooter != nil && w.outcome == Playing && meets(w.Player.Pos, BodyRadius) {
		hit.player = true
	}
	const piece = 2 * One
	for done := Fixed(0); done < distance; done += piece {
		length := min(piece, distance-done)
		middle := from.Add(dir.Scale(done + length/2))
		for t := range w.things.in(geom.Around(middle, length/2+space.MaxPropRadius)) {
			if t.Radius > 0 {
				meets(t.Pos, t.Radius)
			} else if n := t.npc; n != nil && n != s.shooter && n.Health > 0 && meets(t.Pos, space.TargetRadius) {
				hit.npc = n
			}
		}
	}
	return hit
}

// fire sends off the pellets. Each strays within its own share of the spread, so that they cover it evenly.
func (s shot) fire(from Vec, aim Angle) {
	weapon := s.weapon
	half := int(Degrees(weapon.Spread / 2))
	reach := FromFloat(weapon.Range)
	for i := range weapon.Pellets {
		angle := aim + Angle(half*(2*i+1)/weapon.Pellets-half) + s.world.random.stray(Angle(half/weapon.Pellets))
		if weapon.Flies() {
			s.world.missiles.launch(s, from, angle)
		} else {
			s.land(s.trace(from, angle, reach), angle)
		}
	}
}

// land does the damage, and shows it.
func (s shot) land(hit impact, angle Angle) {
	w, damage := s.world, s.weapon.Damage
	switch {
	case hit.player:
		w.hurtPlayer(damage, hit.at.Sub(angle.Dir()))
	case hit.npc != nil:
		if s.shooter == nil {
			w.emit(Event{Kind: Struck, Pos: hit.at, Sound: "hit-flesh", Amount: damage})
		}
		w.missiles.showHit("blood", hit.at, angle)
		hit.npc.hurt(damage)
	case hit.stopped && !s.weapon.Flies():
		w.sound("hit-wall", hit.at)
		w.missiles.showHit("puff", hit.at, angle)
	}
}
