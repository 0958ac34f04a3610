package sentence

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/pkg/level"
)

// comparison is one way to read a condition's bounds, with one number.
type comparison struct {
	label string
	// set gives a condition the bounds for a number.
	set func(c *level.Condition, n int)
}

var (
	atLeast = comparison{"is at least", func(c *level.Condition, n int) { c.AtLeast, c.AtMost = n, nil }}
	atMost  = comparison{"is at most", func(c *level.Condition, n int) { c.AtLeast, c.AtMost = 0, &n }}
	exactly = comparison{"is exactly", func(c *level.Condition, n int) { c.AtLeast, c.AtMost = n, &n }}
	between = comparison{"is from", func(c *level.Condition, n int) {
		most := min(n+1, level.MaxCount)
		if c.AtMost != nil {
			most = max(most, *c.AtMost)
		}
		c.AtLeast, c.AtMost = n, &most
	}}
)

func comparisonOf(c *level.Condition) comparison {
	switch {
	case c.AtMost == nil:
		return atLeast
	case *c.AtMost == c.AtLeast:
		return exactly
	case c.AtLeast == 0:
		return atMost
	default:
		return between
	}
}

// numberOf is the number that follows the comparison.
func numberOf(c *level.Condition) int {
	if c.AtLeast == 0 && c.AtMost != nil {
		return *c.AtMost
	}
	return c.AtLeast
}

// conditionRows are "if [Fuse] [is at least] [3]".
func (b builder) conditionRows(list part[[]level.Condition], depth int) {
	for i := range *list.Read() {
		conjunction := "and"
		if i == 0 {
			conjunction = "if"
		}
		condition := item(list, i)
		b.add(condition.path, depth, append([]fyne.CanvasObject{control.Word(conjunction)}, b.condition(condition)...), listButtons(b, "condition", list, i, false)...)
	}
}

func (b builder) condition(condition part[level.Condition]) []fyne.CanvasObject {
	now := comparisonOf(condition.Read())
	counter := b.choice("Counter", b.words.Counter(condition.Read().Counter), b.options.Counters, func(e *document.Edit, name string) {
		condition.Change(e, func(c *level.Condition) { c.Counter = name })
	})
	var comparisons []form.Option
	for _, other := range []comparison{atLeast, atMost, exactly, between} {
		comparisons = append(comparisons, action(other.label, "", func() {
			change(b, "Set comparison", condition, func(c *level.Condition) { other.set(c, max(numberOf(c), 1)) })
		}))
	}
	count := func(get func(*level.Condition) int, set func(*level.Condition, int)) fyne.CanvasObject {
		return b.number(condition.Property(level.Field{Label: "Number", Type: level.NumberField},
			func(c *level.Condition) level.Value { return level.Value{Number: float64(get(c))} },
			func(c *level.Condition, v level.Value) { set(c, int(max(0, min(v.Number, level.MaxCount)))) }))
	}
	words := []fyne.CanvasObject{counter, b.choice("Comparison", now.label, form.Fixed(comparisons...), nil), count(numberOf, now.set)}
	if now.label == between.label {
		most := func(c *level.Condition) int {
			_, n := c.Range()
			return n
		}
		words = append(words, control.Word("to"), count(most, func(c *level.Condition, n int) { c.AtMost = &n }))
	}
	return words
}

// conditionButton asks for the counter first, so that the new condition is whole.
func (b builder) conditionButton(list part[[]level.Condition]) fyne.CanvasObject {
	var button *control.Button
	button = b.addButton("Condition", "Only if an item or a counter has some value", func() {
		b.form.Offer(button, choiceProperty("Condition", b.options.Counters, func(e *document.Edit, name string) {
			list.Change(e, func(all *[]level.Condition) { *all = append(*all, level.Condition{Counter: name, AtLeast: 1}) })
		}))
	})
	return button
}
