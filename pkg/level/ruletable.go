package level

import (
	"math"
	"slices"
)

// This file declares the events and the actions of rules. Reading, writing, the JSON Schema,
// sentences, the manual's table and the editor's drop-downs all follow from it.

// Event is what a rule waits for, as files spell it.
type Event string

// The events.
const (
	OnStart   Event = "start"
	OnEnter   Event = "enter"
	OnUse     Event = "use"
	OnTake    Event = "take"
	OnDeath   Event = "death"
	OnCleared Event = "cleared"
)

// EventInfo describes an event. Treat it as read-only.
type EventInfo struct {
	Event Event
	// Label ends a sentence that starts with "When" and the name.
	Label, Help string
	// Kinds are those that its name may mean.
	Kinds []Kind
}

var events = []*EventInfo{
	{OnStart, "the level starts", "As the level begins.", nil},
	{OnEnter, "is entered", "Each time that the player enters that trigger.", []Kind{Trigger}},
	{OnUse, "is used", "Each time that the player uses that switch, prop or NPC.", []Kind{Switch, Prop, NPC}},
	{OnTake, "is taken", "When that pickup or key is taken.", []Kind{Pickup, Key}},
	{OnDeath, "dies", "When that NPC dies, or that prop breaks.", []Kind{NPC, Prop}},
	{OnCleared, "is wiped out", "When the last of that group has died, hidden ones included.", []Kind{NPC, Prop}},
}

var unknownEvent = &EventInfo{Label: "something unknown happens", Help: "Not an event that Raysmith knows. It is kept as it is."}

// Events lists the events.
func Events() []*EventInfo { return slices.Clone(events) }

// Info returns the event's entry. That of an unknown event has an empty Event.
func (e Event) Info() *EventInfo {
	for _, info := range events {
		if info.Event == e {
			return info
		}
	}
	return unknownEvent
}

// NamesEntities reports whether the event happens to an entity or a group.
func (info *EventInfo) NamesEntities() bool { return len(info.Kinds) > 0 }

// Verb is what an action does, as files spell it.
type Verb string

// The verbs.
const (
	Open       Verb = "open"
	Close      Verb = "close"
	Show       Verb = "show"
	Hide       Verb = "hide"
	Add        Verb = "add"
	Set        Verb = "set"
	Message    Verb = "message"
	Say        Verb = "say"
	Wait       Verb = "wait"
	Teleport   Verb = "teleport"
	Wake       Verb = "wake"
	Finish     Verb = "finish"
	Give       Verb = "give"
	Hurt       Verb = "hurt"
	Sound      Verb = "sound"
	Music      Verb = "music"
	Ambient    Verb = "ambient"
	Shake      Verb = "shake"
	Checkpoint Verb = "checkpoint"
)

// VerbInfo describes an action. Treat it as read-only.
type VerbInfo struct {
	Verb Verb
	// Label starts the action's part of a sentence, which the first operand follows.
	Label, Help string
	// Operands are its keys, in the order in which they are saved. The first has the verb's own name.
	Operands []Operand
}

// OperandType says what an Operand holds.
type OperandType int

// The types of operands.
const (
	EntityOperand  OperandType = iota // Text, an id or a group of entities of the operand's Kinds
	CounterOperand                    // Text, a counter's name
	PickupOperand                     // Text, a pickup type
	SoundOperand                      // Text, a sound's name or path
	TuneOperand                       // Text, a tune's name or a sound's path
	PictureOperand                    // Text, a picture's name or path
	TextOperand                       // Text, for the player to read
	NumberOperand                     // Number, from Min to Max
	PagesOperand                      // the action's Pages
	ChoicesOperand                    // the action's Choices
	NoOperand                         // nothing: files have true
)

// Operand describes one key of an action.
type Operand struct {
	Key  string
	Type OperandType
	// Before and After are the words on either side of it in a sentence.
	Before, After string
	Help          string
	Kinds         []Kind
	// Optional says that the key can be left out. A number then is Default; otherwise that is what a new action starts with.
	Optional          bool
	Min, Max, Default float64

	// One of these says where in an Action it lives, unless its type does.
	text   func(*Action) *string
	number func(*Action) *float64
	whole  func(*Action) *int
}

// Text returns the operand's value in a, where its type holds a Text.
func (o *Operand) Text(a *Action) string { return *o.text(a) }

// SetText is the reverse of Text.
func (o *Operand) SetText(a *Action, text string) { *o.text(a) = text }

// IsWhole reports whether a NumberOperand holds only whole numbers.
func (o *Operand) IsWhole() bool { return o.whole != nil }

// Number returns a NumberOperand's value in a.
func (o *Operand) Number(a *Action) float64 {
	if o.IsWhole() {
		return float64(*o.whole(a))
	}
	return *o.number(a)
}

// SetNumber stores the nearest value that the operand can have.
func (o *Operand) SetNumber(a *Action, n float64) {
	n = min(max(n, o.Min), o.Max)
	if o.IsWhole() {
		*o.whole(a) = int(math.Round(n))
	} else {
		*o.number(a) = n
	}
}

const maxSeconds = 3600

// hideableKinds can be out of the world. The start, doors, platforms and push walls can't.
var hideableKinds = []Kind{Exit, Key, Switch, Trigger, Teleporter, Marker, Prop, Pickup, NPC, Light, SoundSource}

var verbs = []*VerbInfo{
	declareVerb(Open, "open", "A door opens and stays open. A platform goes to its `height`.", entityOperand(Door, Platform)),
	declareVerb(Close, "close", "A door is barred, whatever its lock and the player's keys, until it is opened. A platform goes back.",
		entityOperand(Door, Platform)),
	declareVerb(Show, "show", "What is hidden comes into the world. What was taken or killed never returns.", entityOperand(hideableKinds...)),
	declareVerb(Hide, "hide", "An entity leaves the world until it is shown.", entityOperand(hideableKinds...)),
	declareVerb(Add, "change", "Adds to a counter, or takes from it.", nameOperand(CounterOperand, "A counter."),
		Operand{Key: "amount", Type: NumberOperand, Before: "by", Optional: true, Min: -MaxCount, Max: MaxCount, Default: 1,
			whole: amountOf, Help: "How much to add; below 0 it takes away."}),
	declareVerb(Set, "set", "Gives a counter a value.", nameOperand(CounterOperand, "A counter."),
		Operand{Key: "value", Type: NumberOperand, Before: "to", Max: MaxCount, Default: 1, whole: amountOf, Help: "Its new value."}),
	declareVerb(Message, "show the message", "Shows a line while play goes on.",
		Operand{Type: TextOperand, text: func(a *Action) *string { return &a.Text }, Help: "The line."}),
	declareVerb(Say, "say", "Shows pages of text while the world waits.",
		Operand{Type: PagesOperand, Help: "A text, or a list of pages."},
		Operand{Key: "speaker", Type: TextOperand, Before: "as", Optional: true,
			text: func(a *Action) *string { return &a.Speaker }, Help: "The name shown above the text."},
		Operand{Key: "portrait", Type: PictureOperand, Before: "with the portrait", Optional: true,
			text: func(a *Action) *string { return &a.Portrait }, Help: "A picture's name or path."},
		Operand{Key: "choices", Type: ChoicesOperand, Before: "offering", Optional: true,
			Help: "Answers, of which the player must pick one."}),
	declareVerb(Wait, "wait", "Puts off the rest of the list.", secondsOperand),
	declareVerb(Teleport, "move the player to", "Moves the player to a marker.", entityOperand(Marker)),
	declareVerb(Wake, "wake", "Rouses NPCs.", entityOperand(NPC)),
	declareVerb(Finish, "leave by", "Ends the level as that exit does.", entityOperand(Exit)),
	declareVerb(Give, "give", "Gives the player what a pickup gives.", nameOperand(PickupOperand, "A pickup type.")),
	declareVerb(Hurt, "hurt the player by", "Takes health from the player.",
		Operand{Type: NumberOperand, Max: maxAmount, Default: 10, whole: amountOf, Help: "The damage."}),
	declareVerb(Sound, "play the sound", "Plays a sound once.", nameOperand(SoundOperand, "A sound's name or path.")),
	declareVerb(Music, "play the music", "Changes the music.", nameOperand(TuneOperand, "A tune's name or a sound's path; empty for silence.")),
	declareVerb(Ambient, "set the light to", "Changes the level's base light.",
		Operand{Type: NumberOperand, Max: 1, Default: 1, number: func(a *Action) *float64 { return &a.Light }, Help: "The new base light."},
		Operand{Key: "seconds", Type: NumberOperand, Before: "over", After: "seconds", Optional: true, Max: maxSeconds,
			number: secondsOf, Help: "How long it takes to fade."}),
	declareVerb(Shake, "shake the view for", "Shakes the player's view.", secondsOperand),
	declareVerb(Checkpoint, "save the game", "Saves the game, so that a player who dies can go on from here.", Operand{Type: NoOperand, Help: "Always true."}),
}

var unknownVerb = &VerbInfo{Label: "do something unknown", Help: "Not an action that Raysmith knows. It is kept as it is."}

var secondsOperand = Operand{Type: NumberOperand, After: "seconds", Max: maxSeconds, Default: 1, number: secondsOf, Help: "Seconds."}

func amountOf(a *Action) *int      { return &a.Amount }
func secondsOf(a *Action) *float64 { return &a.Seconds }

func nameOperand(of OperandType, help string) Operand {
	return Operand{Type: of, Help: help, text: func(a *Action) *string { return &a.Name }}
}

func entityOperand(kinds ...Kind) Operand {
	operand := nameOperand(EntityOperand, "An id or a group.")
	operand.Kinds = kinds
	return operand
}

func declareVerb(verb Verb, label, help string, operands ...Operand) *VerbInfo {
	operands[0].Key = string(verb)
	return &VerbInfo{verb, label, help, operands}
}

// Verbs lists the actions.
func Verbs() []*VerbInfo { return slices.Clone(verbs) }

// Info returns the verb's entry. That of an unknown verb has an empty Verb and no operands.
func (v Verb) Info() *VerbInfo {
	for _, info := range verbs {
		if info.Verb == v {
			return info
		}
	}
	return unknownVerb
}

// Kinds returns the kinds of entity that the action's Name may mean, or nil where it names none.
func (info *VerbInfo) Kinds() []Kind {
	if len(info.Operands) == 0 {
		return nil
	}
	return info.Operands[0].Kinds
}

// NewAction returns an action with the default in each of its numbers.
func NewAction(verb Verb) Action {
	a := Action{Verb: verb}
	for _, operand := range verb.Info().Operands {
		switch operand.Type {
		case NumberOperand:
			operand.SetNumber(&a, operand.Default)
		case PagesOperand:
			a.Pages = []string{""}
		default:
		}
	}
	return a
}
