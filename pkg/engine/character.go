package engine

import (
	"cmp"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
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

	world *World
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
	// slope is that of its aim.
	slope Fixed

	gait
}

// traits is an NPC's type and behaviour, in the world's units.
type traits struct {
	kind     *level.NPCType
	behavior *behavior
	weapon   *level.WeaponType
	// speed is per tick, and reach is its weapon's.
	speed, sight, reach Fixed
	halfView            Angle
	invulnerable        bool
}

// newCharacter makes one of an unknown type harmless, since it may be nothing but a placeholder.
func newCharacter(w *World, t *Thing, e *level.Entity) *Character {
	kind := w.library.NPC(e.TypeName())
	if kind == nil {
		unknown := level.NewNPCType()
		unknown.Weapon = level.NoWeapon
		kind = &unknown
	}
	n := &Character{Thing: t, world: w, Health: kind.Health, waiting: e.Wait, traits: traits{
		kind:     kind,
		behavior: cmp.Or(behaviors[e.Behavior], behaviors[kind.Behavior], behaviors["stand"]),
		speed:    FromFloat(kind.Speed) / TicksPerSecond,
		sight:    FromFloat(kind.Sight),
		halfView: Degrees(kind.FOV / 2),

		invulnerable: w.library.Invulnerable(e),
	}}
	if n.behavior.roused != nil && kind.Weapon != level.NoWeapon {
		n.weapon = w.library.Weapon(cmp.Or(kind.Weapon, "bite"))
	}
	if n.weapon != nil {
		n.reach = FromFloat(n.weapon.Range)
	}
	return n
}

// Type returns its type. Treat it as read-only.
func (n *Character) Type() *level.NPCType { return n.kind }

// Roams reports whether it may leave its place other than to come for the player.
func (n *Character) Roams() bool { return n.speed > 0 && n.behavior.roams }

// Hunts reports whether it comes for the player once it has noticed them.
func (n *Character) Hunts() bool { return n.speed > 0 && n.Hostile() && !n.behavior.flees }

// Hostile reports whether it would ever attack.
func (n *Character) Hostile() bool { return n.weapon != nil }

// Invulnerable reports whether nothing can hurt it.
func (n *Character) Invulnerable() bool { return n.invulnerable }

// Roused reports whether it has noticed the player.
func (n *Character) Roused() bool { return n.roused }

func (n *Character) think() {
	w := n.world
	if n.Health == 0 {
		return
	}
	if (w.tick+n.Entity)%glanceTicks == 0 {
		n.glance()
	}
	if w.tick < n.busyUntil {
		n.followThrough()
		return
	}
	n.walked = false
	switch {
	case !n.roused:
		n.behavior.calm(n)
	case w.outcome != Playing:
	case w.tick < n.reactsAt:
		n.facePlayer()
	default:
		n.callOthers()
		n.behavior.roused(n)
	}
	n.showGait()
}

// showGait returns to walking or standing, unless an attack has just begun.
func (n *Character) showGait() {
	w := n.world
	pose := level.Standing
	if n.walked {
		pose = level.Walking
	}
	if n.Pose != pose && w.tick >= n.busyUntil {
		n.setPose(w, pose)
	}
}

// rouse makes an NPC notice the player. It reports false where that changes nothing.
func (n *Character) rouse() bool {
	w := n.world
	if n.roused || n.Health == 0 || n.behavior.roused == nil || !n.Hostile() && n.behavior.carriesOn {
		return false
	}
	n.roused = true
	n.reactsAt = w.tick + ticks(n.kind.Reaction)*w.skill.delay/100
	n.stop()
	w.sound(n.kind.Alert, n.Pos)
	return true
}

func (n *Character) hurt(damage int) {
	w := n.world
	if !n.invulnerable {
		n.Health = max(0, n.Health-damage)
	}
	if n.Health == 0 {
		n.kill()
		return
	}
	n.waiting = false
	if n.rouse() {
		n.calls = true
	}
	if w.tick >= n.steadyAt && !n.invulnerable {
		n.busyUntil = w.tick + flinchTicks
		n.steadyAt = w.tick + flinchTicks + steadyTicks
		n.strikesAt = 0
		n.burst = 0
		n.setPose(w, level.Flinching)
	}
}

func (n *Character) kill() {
	w := n.world
	n.setPose(w, level.Dying)
	w.emit(Event{Kind: Killed, Pos: n.Pos})
	w.fire(logic.Death, n.Entity)
	// A little toward the player, so that the corpse does not hide it.
	w.drop(n.kind.Drop, w.view.Through(space.OffDrops).Move(n.Pos, w.Player.Pos.Sub(n.Pos).WithLength(One/8)))
}

// settle moves an NPC to the nearest place where it fits, and reports whether there is one.
func (n *Character) settle() bool {
	to, fits := n.world.makeWay(n.Pos)
	n.placeAt(to)
	return fits
}
