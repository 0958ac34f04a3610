package rules

import (
	"regexp"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

var emptyLine = regexp.MustCompile(`\s*\n\s*\n`)

// SplitPages starts a new page at each empty line of a text.
func SplitPages(text string) []string { return emptyLine.Split(strings.TrimSpace(text), -1) }

// JoinPages is the reverse of SplitPages.
func JoinPages(pages []string) string { return strings.Join(pages, "\n\n") }

// Speaks reports whether using an entity shows a text.
func Speaks(l *level.Level, e *level.Entity) bool {
	return slices.ContainsFunc(StartedBy(l, e), func(i int) bool {
		r := &l.Rules[i]
		return r.When.Event == level.OnUse && slices.ContainsFunc(slices.Concat(r.Do, r.Else), hasVerb(level.Say))
	})
}

// NewAction returns an action to add to the rule with an index. A text starts with the speaker and
// the portrait of the first text in that rule, or else in another rule of the same event.
func NewAction(l *level.Level, index int, verb level.Verb) level.Action {
	fresh := level.NewAction(verb)
	if verb != level.Say {
		return fresh
	}
	when := l.Rules[index].When
	for _, r := range slices.Concat(l.Rules[index:index+1], l.Rules) {
		for a := range r.Actions() {
			if a.Verb == level.Say && r.When.Event == when.Event && r.When.Name == when.Name {
				fresh.Speaker = a.Speaker
				fresh.Portrait = a.Portrait
				return fresh
			}
		}
	}
	return fresh
}

// AddText has a prop show a text when it is used, or an NPC say it.
func AddText(e *document.Edit, handle int, text string) {
	for _, entity := range entitiesOf(e.Document(), []int{handle}) {
		if strings.TrimSpace(text) == "" {
			return
		}
		say := level.Action{Verb: level.Say, Pages: SplitPages(text)}
		if entity.Kind == level.NPC {
			say.Speaker = words.Capital(document.Label(e.Document().Library(), &entity))
		}
		index := ensureRule(e, level.When{Event: level.OnUse, Name: e.Name(handle)})
		e.ChangeRule(index, func(r *level.Rule) { r.Do = slices.Insert(r.Do, 0, say) })
	}
}
