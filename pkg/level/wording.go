package level

import (
	"cmp"
	"fmt"
	"strings"

	"raysmith/pkg/level/internal/codec"
)

// Wording puts rules into plain English.
type Wording struct {
	// Level and Game have the counters' labels. Game may be nil.
	Level *Level
	Game  *Game
	// Entity, if set, words an id or a group. Otherwise the name stands as it is.
	Entity func(name string) string
}

// Rule words a whole rule: "When panel is used, if Fuse is at least 3, open gate (once). Otherwise say “No power”."
func (w Wording) Rule(r *Rule) string {
	sentence := "When " + w.When(r.When) + ", "
	if len(r.If) > 0 {
		sentence += "if " + w.Conditions(r.If...) + ", "
	}
	sentence += w.Actions(r.Do...)
	if r.Once {
		sentence += " (once)"
	}
	if len(r.Else) > 0 {
		sentence = fullStop(sentence) + " Otherwise " + w.Actions(r.Else...)
	}
	return fullStop(sentence)
}

// fullStop ends a sentence, unless a quotation at its end does.
func fullStop(sentence string) string {
	if strings.HasSuffix(sentence, ".”") {
		return sentence
	}
	return sentence + "."
}

// When words an event: "panel is used".
func (w Wording) When(when When) string {
	info := when.Event.Info()
	switch {
	case info == unknownEvent:
		return info.Label + " (" + strings.Join(when.Unknown.Keys(), ", ") + ")"
	case info.NamesEntities():
		return w.entity(when.Name) + " " + info.Label
	default:
		return info.Label
	}
}

// Conditions words conditions that must all hold: "Fuse is at least 3 and alarm is 0".
func (w Wording) Conditions(all ...Condition) string {
	parts := make([]string, len(all))
	for i, c := range all {
		parts[i] = w.counter(c.Counter) + " is " + c.Bounds()
	}
	return joinWords(parts, "and")
}

// Bounds words the values for which a condition holds: "at least 3".
func (c Condition) Bounds() string {
	switch least, most := c.Range(); {
	case c.AtMost == nil:
		return fmt.Sprint("at least ", least)
	case least == most:
		return fmt.Sprint(least)
	case least == 0:
		return fmt.Sprint("at most ", most)
	default:
		return fmt.Sprintf("from %d to %d", least, most)
	}
}

// Actions words a list of actions: "take 3 from Fuse, show lamps and open gate".
func (w Wording) Actions(all ...Action) string {
	parts := make([]string, len(all))
	for i := range all {
		parts[i] = w.action(&all[i])
	}
	return cmp.Or(joinWords(parts, "and"), "do nothing")
}

func (w Wording) action(a *Action) string {
	info := a.Verb.Info()
	switch {
	case info == unknownVerb:
		return info.Label + " (" + strings.Join(a.Unknown.Keys(), ", ") + ")"
	case a.Verb == Add && a.Amount < 0:
		return fmt.Sprintf("take %d from %s", -a.Amount, w.counter(a.Name))
	case a.Verb == Add:
		return fmt.Sprintf("add %d to %s", a.Amount, w.counter(a.Name))
	}
	words := []string{info.Label}
	for _, o := range info.Operands {
		if o.Optional && o.codec(a, 0).Absent() || o.Type == PictureOperand || o.Type == NoOperand {
			continue
		}
		after := o.After
		if o.Type == NumberOperand && o.Number(a) == 1 {
			after = strings.TrimSuffix(after, "s")
		}
		words = append(words, o.Before, w.operand(&o, a), after)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (w Wording) operand(o *Operand, a *Action) string {
	switch o.Type {
	case EntityOperand:
		return w.entity(o.Text(a))
	case CounterOperand:
		return w.counter(o.Text(a))
	case NumberOperand:
		return codec.FormatNumber(o.Number(a))
	case TextOperand:
		return quote(o.Text(a))
	case PagesOperand:
		return quote(strings.Join(a.Pages, " "))
	case ChoicesOperand:
		return w.choices(a.Choices)
	default:
		return cmp.Or(o.Text(a), "nothing")
	}
}

func (w Wording) choices(all []Choice) string {
	parts := make([]string, len(all))
	for i, c := range all {
		parts[i] = quote(c.Text)
		if len(c.If) > 0 {
			parts[i] += " if " + w.Conditions(c.If...)
		}
		if len(c.Do) > 0 {
			parts[i] += " (" + w.Actions(c.Do...) + ")"
		}
	}
	return joinWords(parts, "or")
}

func (w Wording) entity(name string) string {
	if name == "" || w.Entity == nil {
		return cmp.Or(name, "nothing")
	}
	return w.Entity(name)
}

func (w Wording) counter(name string) string {
	return cmp.Or(w.Level.CounterLabel(name, w.Game), "nothing")
}

// quote shortens a long text, so that the sentence around it stays readable.
func quote(text string) string {
	const most = 48
	if letters := []rune(text); len(letters) > most {
		text = strings.TrimSpace(string(letters[:most-1])) + "…"
	}
	return "“" + text + "”"
}

func joinWords(parts []string, conjunction string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + " " + conjunction + " " + parts[last]
}
