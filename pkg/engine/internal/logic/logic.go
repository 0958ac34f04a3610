// Package logic says what follows from what the player does. Keys, locks, switches, triggers,
// deaths, pickups, teleporters and exits, and the designer's own rules, are compiled into one
// table: when this happens, if that holds, do these things.
//
// A Runner applies the table to a World. The engine is one such World and the checker's model
// of a level is another, so each rule is written once.
package logic

import "raysmith/pkg/level"

// Cause is a way in which an entity is set off.
type Cause int32

// The causes. No rule follows from a Push: it is there so that a plan can name every step as an Event.
const (
	Enter Cause = iota // the player walks into its cell
	Use                // the player uses it
	Take               // the player picks it up
	Death              // it dies or breaks
	Push               // the player pushes its wall
	causes
)

// Event is a cause and the entity that it happens to, in one number.
type Event int32

// The events that happen to no entity.
const (
	// NoEvent stands where nothing happens.
	NoEvent Event = -1
	// Start is the beginning of the level.
	Start Event = -2
)

// On returns the event of a cause at an entity, given by its index in the level.
func On(cause Cause, entity int) Event { return Event(entity)*Event(causes) + Event(cause) }

// Cause says what happens. For an event without an entity it is none of the causes.
func (e Event) Cause() Cause { return Cause(e) % causes }

// Entity says whom it happens to, or is -1.
func (e Event) Entity() int {
	if e < 0 {
		return -1
	}
	return int(e / Event(causes))
}

// Rule is one row of the table.
type Rule struct {
	// Source is its index in the level's rules, or -1 for one that an entity has by its kind.
	Source int
	// Cleared holds the NPCs and props that must all be dead or broken for a death to concern the rule.
	Cleared []int
	If      []Condition
	Once    bool
	// Its actions are Code[Do:Else] where all of If holds, and otherwise Code[Else:End].
	Do, Else, End int
}

// Condition holds while the player has the key of a colour or, without one, while a counter is within bounds.
type Condition struct {
	Key         string
	Counter     int
	Least, Most int
}

// Allows reports whether a counter's value is within the condition's bounds.
func (c Condition) Allows(value int) bool { return c.Least <= value && value <= c.Most }

// Verb is what an action does.
type Verb uint8

// The verbs.
const (
	Open     Verb = iota // opens the door Entity for good
	Close                // bars the door Entity
	Admit                // opens the door Entity until it closes by itself
	Send                 // sends the platform Entity to its height
	Recall               // sends the platform Entity back
	Show                 // brings Entity into the world
	Hide                 // takes Entity out of it
	Wake                 // rouses the NPC Entity
	Message              // shows Text, with Sound
	GiveKey              // gives the key of the colour Text
	Give                 // gives what the pickup type Text holds
	Teleport             // moves the player to the marker Entity
	Finish               // ends the level by the exit Entity
	GoBack               // leaves by the exit Entity, which does not count as finishing
	Hurt                 // takes Amount of the player's health
	Mood                 // does what Source says to sound, music, light or the camera

	// A Runner does these itself.

	Add  // adds Amount to Counter
	Set  // sets Counter to Amount
	Wait // puts off the rest for Amount ticks
	Say  // shows the pages of Source, offers Choices, and goes on at Next
	jump // goes on at Next
	stop
)

// Action is one step of a rule.
type Action struct {
	Verb Verb
	// Entities holds all that it acts on. A World is given one of them at a time, as Entity.
	Entities        []int
	Entity          int
	Text, Sound     string
	Counter, Amount int
	Choices         []Choice
	Next            int
	// Source is the designer's action, if it is one.
	Source *level.Action
}

// Choice is an answer, and the place in Code of what follows from it.
type Choice struct {
	Text string
	If   []Condition
	At   int
}
