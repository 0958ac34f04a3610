// Package logic says what follows from what the player does. Keys, locks,
// switches, triggers, deaths, pickups, teleporters and exits are compiled into
// one table of rules: when this happens, if that holds, do these things.
//
// The engine runs the table with Apply. The checker and the bot read the same
// table, so they need not know which kind of entity a rule came from.
package logic

// Cause is a way in which an entity is set off.
type Cause int32

// The causes. No rule follows from a Push: it is there so that a plan can name every step as an Event.
const (
	Enter Cause = iota // the player walks into its cell
	Use                // the player uses it
	Take               // the player picks it up
	Death              // it dies
	Push               // the player pushes its wall
	causes
)

// Event is a cause and the entity that it happens to, in one number.
type Event int32

// NoEvent stands where nothing happens.
const NoEvent Event = -1

// On returns the event of a cause at an entity, given by its index in the level.
func On(cause Cause, entity int) Event { return Event(entity)*Event(causes) + Event(cause) }

// Cause says what happens. For NoEvent it is none of the causes.
func (e Event) Cause() Cause { return Cause(e) % causes }

// Entity says whom it happens to. It is -1 for NoEvent.
func (e Event) Entity() int {
	if e == NoEvent {
		return -1
	}
	return int(e / Event(causes))
}

// Rule is one row of the table.
type Rule struct {
	When Event
	// Do runs where all of If holds, and Else otherwise.
	If       []Condition
	Do, Else []Action
}

// Condition holds while the player has the key of a colour.
type Condition struct{ Key string }

// Verb is what an action does.
type Verb uint8

// The verbs.
const (
	Open     Verb = iota // opens the door Entity for good
	Admit                // opens the door Entity until it closes by itself
	Send                 // sends the platform Entity to its height
	Wake                 // rouses the NPC Entity
	Message              // shows Text, with Sound
	GiveKey              // gives the key of the colour Text
	Give                 // gives what the pickup type Text holds
	Teleport             // moves the player to the marker Entity
	Finish               // ends the level by the exit Entity
	GoBack               // leaves by the exit Entity, which does not count as finishing
)

// Action is one thing that a rule does.
type Action struct {
	Verb        Verb
	Entity      int
	Text, Sound string
}

// World is what rules test and change.
type World interface {
	Holds(Condition) bool
	Perform(Action)
}

// Apply runs the rules of an event, in order.
func (t *Table) Apply(e Event, w World) {
	for rule := range t.RulesOf(e) {
		actions := rule.Do
		if !rule.holds(w) {
			actions = rule.Else
		}
		for _, action := range actions {
			w.Perform(action)
		}
	}
}

func (r *Rule) holds(w World) bool {
	for _, c := range r.If {
		if !w.Holds(c) {
			return false
		}
	}
	return true
}
