package level

import (
	"iter"
	"maps"
	"slices"
)

// The limits of rules. A file that passes one is refused.
const (
	MaxRules       = 10_000
	MaxCounters    = 1000
	MaxChoiceDepth = 8   // choices within choices
	MaxCount       = 999 // a counter is held between 0 and this
)

// Rule says what happens on an event. Copies share its lists: Clone it before changing them.
type Rule struct {
	When When
	// If must all hold for Do to run. Otherwise Else runs.
	If []Condition
	// Once ends the rule as its Do starts. Else does not use it up.
	Once     bool
	Do, Else []Action
	Unknown  Unknown
}

// When is the event that starts a rule.
type When struct {
	// Event is empty where the file names one that this version lacks. Unknown then holds it.
	Event Event
	// Name is the id or the group that it happens to. OnStart has none.
	Name    string
	Unknown Unknown
}

// Condition tests a counter.
type Condition struct {
	Counter string
	AtLeast int
	// AtMost is nil where there is no upper bound.
	AtMost  *int
	Unknown Unknown
}

// Range returns the least and the greatest value for which the condition holds.
func (c Condition) Range() (least, most int) {
	if c.AtMost == nil {
		return c.AtLeast, MaxCount
	}
	return c.AtLeast, *c.AtMost
}

// Action is one step of a rule. Its verb's Operands say which fields apply; the others are not saved.
type Action struct {
	// Verb is empty where the file names one that this version lacks. Unknown then holds the action.
	Verb Verb
	// Name is what it acts on: an id or a group, a counter, a pickup type, a sound or a tune.
	Name string
	// Amount is what Add adds, what Set sets, and the damage of Hurt. Reading spells out Add's default of 1.
	Amount int
	// Seconds is how long Wait and Shake last, and how long Ambient takes to fade.
	Seconds float64
	// Light is the base light that Ambient sets, from 0 to 1.
	Light float64
	// Text is the line of a Message.
	Text string

	// Pages, Speaker, Portrait and Choices are those of Say. Portrait is a picture's name or path.
	Pages             []string
	Speaker, Portrait string
	Choices           []Choice

	Unknown Unknown
}

// Choice is an answer that Say offers, where all of its If hold.
type Choice struct {
	Text    string
	If      []Condition
	Do      []Action
	Unknown Unknown
}

// Keys returns the members' names in order.
func (u Unknown) Keys() []string { return slices.Sorted(maps.Keys(u)) }

// Clone returns a copy with its own conditions, actions, pages and choices.
func (r Rule) Clone() Rule {
	r.If = slices.Clone(r.If)
	r.Do = cloneActions(r.Do)
	r.Else = cloneActions(r.Else)
	return r
}

func cloneActions(actions []Action) []Action {
	actions = slices.Clone(actions)
	for i := range actions {
		a := &actions[i]
		a.Pages = slices.Clone(a.Pages)
		a.Choices = slices.Clone(a.Choices)
		for c := range a.Choices {
			choice := &a.Choices[c]
			choice.If = slices.Clone(choice.If)
			choice.Do = cloneActions(choice.Do)
		}
	}
	return actions
}

// Actions yields all that is in Do and then in Else, each followed by the actions of its choices.
func (r *Rule) Actions() iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		_ = walkActions(r.Do, yield) && walkActions(r.Else, yield)
	}
}

func walkActions(actions []Action, yield func(*Action) bool) bool {
	for i := range actions {
		if !yield(&actions[i]) {
			return false
		}
		for _, choice := range actions[i].Choices {
			if !walkActions(choice.Do, yield) {
				return false
			}
		}
	}
	return true
}

// Conditions yields the rule's own conditions, and then those of its choices.
func (r *Rule) Conditions() iter.Seq[*Condition] {
	return func(yield func(*Condition) bool) {
		all := func(list []Condition) bool {
			for i := range list {
				if !yield(&list[i]) {
					return false
				}
			}
			return true
		}
		if !all(r.If) {
			return
		}
		for a := range r.Actions() {
			for _, choice := range a.Choices {
				if !all(choice.If) {
					return
				}
			}
		}
	}
}

// Names yields every place where the rule holds a name of one type: for EntityOperand its ids and
// groups, that of When first, and for CounterOperand its counters, those of conditions first.
func (r *Rule) Names(of OperandType) iter.Seq[*string] {
	return func(yield func(*string) bool) {
		if of == EntityOperand && r.When.Event.Info().NamesEntities() && !yield(&r.When.Name) {
			return
		}
		for c := range r.Conditions() {
			if of == CounterOperand && !yield(&c.Counter) {
				return
			}
		}
		for a := range r.Actions() {
			for _, operand := range a.Verb.Info().Operands {
				if operand.Type == of && !yield(operand.text(a)) {
					return
				}
			}
		}
	}
}
