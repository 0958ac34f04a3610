package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"raysmith/pkg/level/internal/codec"
)

// Counter declares a whole number that rules test and change. One that rules
// use and nothing declares is the level's own, and has no label.
type Counter struct {
	// Label makes it an item, which the HUD shows. Icon is a picture's name or path.
	Label, Icon string
	Unknown     Unknown
}

// Counter returns a counter's declaration in the level or else in the game, which may be nil.
// lasting reports that it is the game's, and so keeps its value from level to level.
func (l *Level) Counter(name string, game *Game) (c Counter, lasting bool) {
	c, own := l.Counters[name]
	if own || game == nil {
		return c, false
	}
	c, lasting = game.Counters[name]
	return c, lasting
}

// CounterLabel is what people call a counter: its label, or else its name.
func (l *Level) CounterLabel(name string, game *Game) string {
	c, _ := l.Counter(name, game)
	return cmp.Or(c.Label, name)
}

// CounterNames lists in order the counters that the level or the game declares, or that a rule uses. game may be nil.
func (l *Level) CounterNames(game *Game) []string {
	names := countersUsed(l.Rules)
	for name := range l.Counters {
		names[name] = true
	}
	if game != nil {
		for name := range game.Counters {
			names[name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func countersUsed(rules []Rule) map[string]bool {
	used := map[string]bool{}
	for i := range rules {
		for name := range rules[i].Names(CounterOperand) {
			used[*name] = true
		}
	}
	delete(used, "")
	return used
}

func countersValue(p *map[string]Counter) codec.Value {
	counters := codec.Named(p, codec.Block, func(c *Counter) codec.Value {
		return codec.Object(codec.Inline, &c.Unknown,
			key("label", codec.Text(&c.Label), "With a label it is an item, which the HUD shows."),
			key("icon", codec.Text(&c.Icon), "A picture's name or path, for the HUD."))
	})
	return checked(counters, func() error {
		if len(*p) > MaxCounters {
			return fmt.Errorf("more than the limit of %d counters", MaxCounters)
		}
		return nil
	})
}
