package solve

import (
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/arms"
)

// Outcome is a way to leave a level.
type Outcome struct {
	// Exit is an entity, and Items the weapons and the ammunition that the player has there.
	Exit  int
	Items []arms.Item
	// Counters holds the values there of the game's counters that matter and that the level uses.
	Counters map[string]int
}

// Equal reports whether two outcomes are the same.
func (o Outcome) Equal(other Outcome) bool {
	return o.Exit == other.Exit && slices.Equal(o.Items, other.Items) && maps.Equal(o.Counters, other.Counters)
}

func (p *Puzzle) outcome(exit int, c *config, held flags) Outcome {
	o := Outcome{Exit: exit, Items: p.carried(held)}
	for counter, name := range p.Rules.Counters {
		if p.Model.IsCarried(counter) {
			if o.Counters == nil {
				o.Counters = map[string]int{}
			}
			o.Counters[name] = min(p.count(c.values, held, counter), p.Model.Cap(counter))
		}
	}
	return o
}

func (p *Puzzle) carriesCounters() bool { return p.outcome(none, p.configOf(nil), "").Counters != nil }

// isAsGood reports whether one value of a counter is no worse than another.
func (p *Puzzle) isAsGood(name string, value, other int) bool {
	counter := slices.Index(p.Rules.Counters, name)
	return counter < 0 || value == other || value > other && p.Model.IsSummed(counter)
}

// hasCounters reports whether the game's counters are within some bounds.
func (p *Puzzle) hasCounters(c *config, held flags, wanted map[string]Bounds) bool {
	if len(wanted) == 0 {
		return true
	}
	for name, value := range p.outcome(none, c, held).Counters {
		if want, ok := wanted[name]; ok && (value < want.Least || value > want.Most) {
			return false
		}
	}
	return true
}

// hasAllOf reports whether one outcome is no worse than another, by the same exit.
func (p *Puzzle) hasAllOf(a, b Outcome) bool {
	for name, value := range b.Counters {
		if !p.isAsGood(name, a.Counters[name], value) {
			return false
		}
	}
	return a.Exit == b.Exit && !slices.ContainsFunc(b.Items, func(i arms.Item) bool { return !slices.Contains(a.Items, i) })
}

func (p *Puzzle) hasNoMoreThan(a, b Outcome) bool { return p.hasAllOf(b, a) }

// addOutcome keeps the outcomes that no other is as extreme as. extreme(a, b) says that a is as extreme as b.
func addOutcome(all []Outcome, o Outcome, extreme func(a, b Outcome) bool) []Outcome {
	if slices.ContainsFunc(all, func(other Outcome) bool { return extreme(other, o) }) {
		return all
	}
	return append(slices.DeleteFunc(all, func(other Outcome) bool { return extreme(o, other) }), o)
}
