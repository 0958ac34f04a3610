package engine

import "raysmith/pkg/level"

// Thing is something that stands at a place: an entity, or what play has made,
// such as a projectile. Outside this package it is read-only.
type Thing struct {
	// Entity is its index in the level's entities, or -1 where play made it.
	Entity int
	// Kind is empty for a projectile and for a hit effect.
	Kind  level.Kind
	Pos   Vec
	Angle Angle
	// Z is the height of its feet.
	Z Fixed
	// Radius is above 0 for a solid prop.
	Radius Fixed
	// Lift raises the picture of a projectile or a hit effect to the height of a shot.
	Lift Fixed

	// Look is nil where its type or kind is unknown.
	Look *level.Look
	// Mount is the surface that it lies flat on, one of level.Mounts, or empty.
	Mount string
	// fallen is set once the push wall that it hung on has moved.
	fallen bool
	// Unseen things have a Look only for editors to show.
	Unseen bool
	// Pose is what it has been doing since the tick PoseSince.
	Pose      level.Pose
	PoseSince int

	// spent marks what works once: a key or pickup taken, a switch used, a wall pushed, a prop broken.
	spent bool
	// hidden is set while a rule keeps it out of the world.
	hidden bool
	// fired is set once it has set off its rules.
	fired     bool
	npc       *Character
	breakable *Breakable
	pickup    *level.PickupType
	typeName  string
	// mounting is how far its feet rest above its floor or, where it hangs, its ceiling.
	mounting Fixed

	next *Thing // in its cell
}

// Character returns the NPC that the thing is, or nil.
func (t *Thing) Character() *Character { return t.npc }

// Pickup returns what the thing gives, or nil where it is no pickup.
func (t *Thing) Pickup() *level.PickupType { return t.pickup }

// setPose starts an animation, and its sound.
func (t *Thing) setPose(w *World, pose level.Pose) {
	t.Pose = pose
	t.PoseSince = w.tick
	if t.Look != nil {
		w.sound(t.Look.Animations[pose].Sound, t.Pos)
	}
}
