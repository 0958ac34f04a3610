package engine

// Event is something that happened in a tick, for a program to show, play or record.
type Event struct {
	Kind EventKind
	Pos  Vec
	// Sound is a name or a path for Library.Sound, or empty. It comes from Pos,
	// unless Own says that it is the player's.
	Sound string
	Own   bool
	// Text is a message for the player, or empty.
	Text string
	// Amount is the damage of a Hurt or a Struck.
	Amount int
	// Source is set where a sound entity plays the Sound.
	Source *SoundSource
}

// EventKind says what happened. Recordings hold these words.
type EventKind string

// The kinds of events.
const (
	Sounded      EventKind = "sound"    // nothing but a sound
	Told         EventKind = "message"  // a trigger's text, or why something did not work
	Switched     EventKind = "switch"   // the player used a switch
	Used         EventKind = "use"      // the player used a prop or an NPC
	FoundSecret  EventKind = "secret"   // a push wall began to slide
	Teleported   EventKind = "teleport" // Pos is where the player arrived
	PickedUp     EventKind = "pickup"
	FoundKey     EventKind = "key"
	Fired        EventKind = "shot"  // by the player
	Struck       EventKind = "hit"   // the player hurt an NPC or a breakable prop
	Killed       EventKind = "kill"  // an NPC died
	Broke        EventKind = "break" // a prop broke
	Exploded     EventKind = "blast"
	Hurt         EventKind = "damage" // Pos is where the blow came from
	Perished     EventKind = "death"  // the player died
	Exited       EventKind = "exit"
	Checkpointed EventKind = "checkpoint" // a rule asks for the game to be saved
)

// Events returns what happened in the latest Step. The next one reuses the slice.
func (w *World) Events() []Event { return w.events }

func (w *World) emit(e Event) { w.events = append(w.events, e) }

// emitOwn reports something that happened to the player, where they stand.
func (w *World) emitOwn(kind EventKind, sound, text string) {
	w.emit(Event{Kind: kind, Pos: w.Player.Pos, Sound: sound, Own: true, Text: text})
}

// say returns one of the engine's own phrases in the game's words.
func (w *World) say(original string, fill ...string) string {
	return w.library.Words().Say(original, fill...)
}

func (w *World) sound(name string, from Vec) {
	if name != "" {
		w.emit(Event{Kind: Sounded, Pos: from, Sound: name})
	}
}

// Outcome is how a level stands.
type Outcome string

// The outcomes.
const (
	Playing  Outcome = "playing"
	Died     Outcome = "died"
	Finished Outcome = "finished"
	WentBack Outcome = "back" // by an exit that does not count as finishing
)

// Tally counts what the player has achieved in this level.
type Tally struct {
	// Kills counts the NPCs that fight and can be killed, Secrets the push walls, and Treasure the pickups worth points.
	Kills, Secrets, Treasure Count
}

// Count is so many out of a total.
type Count struct{ Got, Of int }

func (c *Count) add(got bool) {
	c.Of++
	if got {
		c.Got++
	}
}

// Tally counts the level's things, so it is not for every tick.
func (w *World) Tally() (tally Tally) {
	for _, t := range w.things.all {
		switch {
		case t.npc != nil && t.npc.Hostile() && !t.npc.invulnerable:
			tally.Kills.add(t.npc.Health == 0)
		case w.isPushWall(t):
			tally.Secrets.add(t.spent)
		case t.Entity >= 0 && t.pickup != nil && t.pickup.Treasure > 0:
			tally.Treasure.add(t.spent)
		}
	}
	return tally
}
