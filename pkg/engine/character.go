package engine

import (
	"cmp"

	"raysmith/pkg/level"
)

const (
	flinchTicks = TicksPerSecond / 4
	// steadyTicks follows a flinch, so that quick fire can't keep an NPC from ever answering.
	steadyTicks = TicksPerSecond
	// glanceTicks is the time between two looks round. NPCs take turns, which spreads the cost.
	glanceTicks = 6
)

// Character is an NPC in play. Outside this package it is read-only.
type Character struct {
	*Thing
	// Health is 0 once it is dead.
	Health int

	traits
	// roused is set once it has noticed the player; waiting, until the player has seen it.
	roused, waiting bool
	// sees is the result of its latest glance.
	sees bool
	// reactsAt is the tick at which it acts on what it has noticed, and calls others if it is to.
	reactsAt int
	calls    bool
	// busyUntil ends a flinch or an attack; strikesAt, if not 0, is when that attack is let loose.
	busyUntil, strikesAt int
	readyAt, steadyAt    int
	burst                int
	aim                  Angle

	gait
}

// traits is an NPC's type and behaviour, in the world's units.
type traits struct {
	kind     *level.NPCType
	behavior *behavior
	weapon   *level.WeaponType
	// speed is per tick, and range is its weapon's.
	speed, sight, reach Fixed
	halfView            Angle
}

// newCharacter makes one of an unknown type harmless, since it may be nothing but a placeholder.
func (w *World) newCharacter(t *Thing, e *level.Entity) *Character {
	kind := w.library.NPC(e.TypeName())
	if kind == nil {
		unknown := level.NewNPCType()
		unknown.Weapon, kind = level.NoWeapon, &unknown
	}
	n := &Character{Thing: t, Health: kind.Health, waiting: e.Wait, traits: traits{
		kind:     kind,
		behavior: cmp.Or(behaviors[e.Behavior], behaviors[kind.Behavior], behaviors["stand"]),
		speed:    FromFloat(kind.Speed) / TicksPerSecond,
		sight:    FromFloat(kind.Sight),
		halfView: Degrees(kind.FOV / 2),
	}}
	if n.behavior.roused != nil && kind.Weapon != level.NoWeapon {
		n.weapon = w.library.Weapon(cmp.Or(kind.Weapon, "bite"))
	}
	if n.weapon != nil {
		n.reach = FromFloat(n.weapon.Range)
	}
	return n
}

// Characters returns the NPCs, the dead among them, in the level's order.
func (p *population) Characters() []*Character { return p.npcs }

// Hostile reports whether it would ever attack.
func (n *Character) Hostile() bool { return n.weapon != nil }

// Roused reports whether it has noticed the player.
func (n *Character) Roused() bool { return n.roused }

func (w *World) think(n *Character) {
	if n.Health == 0 {
		return
	}
	if (w.tick+n.Entity)%glanceTicks == 0 {
		w.glance(n)
	}
	if w.tick < n.busyUntil {
		w.followThrough(n)
		return
	}
	n.walked = false
	switch {
	case !n.roused:
		n.behavior.calm(w, n)
	case w.outcome != Playing:
	case w.tick < n.reactsAt:
		w.facePlayer(n)
	default:
		w.callOthers(n)
		n.behavior.roused(w, n)
	}
	w.showGait(n)
}

// showGait returns to walking or standing, unless an attack has just begun.
func (w *World) showGait(n *Character) {
	pose := level.Standing
	if n.walked {
		pose = level.Walking
	}
	if n.Pose != pose && w.tick >= n.busyUntil {
		w.setPose(n.Thing, pose)
	}
}

// rouse makes an NPC notice the player. It reports false where that changes nothing.
func (w *World) rouse(n *Character) bool {
	if n.roused || n.Health == 0 || n.behavior.roused == nil || !n.Hostile() && n.behavior.carriesOn {
		return false
	}
	n.roused, n.reactsAt = true, w.tick+ticks(n.kind.Reaction)*w.skill.delay/100
	n.stop()
	w.sound(n.kind.Alert, n.Pos)
	return true
}

func (w *World) hurt(n *Character, damage int) {
	if n.Health = max(0, n.Health-damage); n.Health == 0 {
		w.kill(n)
		return
	}
	n.waiting = false
	if w.rouse(n) {
		n.calls = true
	}
	if w.tick >= n.steadyAt {
		n.busyUntil, n.steadyAt = w.tick+flinchTicks, w.tick+flinchTicks+steadyTicks
		n.strikesAt, n.burst = 0, 0
		w.setPose(n.Thing, level.Flinching)
	}
}

func (w *World) kill(n *Character) {
	w.setPose(n.Thing, level.Dying)
	w.emit(Event{Kind: Killed, Pos: n.Pos})
	w.activate(w.entity(n.Thing).Target)
	// A little toward the player, so that the corpse does not hide it.
	w.drop(n.kind.Drop, w.Move(n.Pos, w.Player.Pos.Sub(n.Pos).withLength(One/8), 0))
}

func (w *World) drop(name string, at Vec) {
	if gift := w.library.Pickup(name); gift != nil {
		w.addThing(&Thing{Entity: -1, Kind: level.Pickup, Pos: at, Look: &gift.Look, pickup: gift, typeName: name})
	}
}

// settle moves an NPC to the nearest place where it fits.
func (w *World) settle(n *Character) {
	to, _ := w.NearestFree(n.Pos, 0)
	w.moveThing(n.Thing, to)
}
