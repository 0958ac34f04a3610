package sentence

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// Options makes the lists of what rules can name.
type Options struct {
	screen *screen.Screen
	form   *form.Form
}

// groupSizes counts the members of each group that are of some kinds, or of any with nil.
func groupSizes(l *level.Level, kinds []level.Kind) map[string]int {
	sizes := map[string]int{}
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Group != "" && (kinds == nil || slices.Contains(kinds, e.Kind)) {
			sizes[e.Group]++
		}
	}
	return sizes
}

// Targets offers a click in either view, and then each entity of some kinds.
func (o Options) Targets(kinds []level.Kind) []form.Option {
	l := o.form.Level
	click := form.Option{Item: control.Item{Label: "Click it on the map or in the preview…"}, Ask: func(then func(form.ValueFunc)) {
		l.Pick(kinds, func(handle int) {
			then(func(e *document.Edit) level.Value { return level.Value{Text: e.Name(handle)} })
		})
	}}
	return append([]form.Option{click}, o.form.Options.Entities(kinds)...)
}

// Entities is Targets with the groups too.
func (o Options) Entities(kinds []level.Kind) []form.Option {
	var options []form.Option
	sizes := groupSizes(o.form.Level.Doc.Level(), kinds)
	for _, group := range slices.Sorted(maps.Keys(sizes)) {
		label := "The group “" + group + "” of " + words.Count(sizes[group], "entity", "entities")
		options = append(options, form.TextOption(control.Item{Label: label}, group))
	}
	return slices.Insert(o.Targets(kinds), 1, options...)
}

// Groups offers the level's groups, and a new one.
func (o Options) Groups() []form.Option {
	groups := slices.Sorted(maps.Keys(groupSizes(o.form.Level.Doc.Level(), nil)))
	return append(form.TextOptions(groups...), o.named("New group", func(_ *document.Edit, name string) string { return name }))
}

// Items offers the items, and a new one.
func (o Options) Items() []form.Option {
	return append(o.counters(rules.Items(o.form.Level.Doc)), o.named("New item", rules.DeclareItem))
}

// Counters offers all counters, a new item, and a new counter that the player does not see.
func (o Options) Counters() []form.Option {
	doc := o.form.Level.Doc
	return append(o.counters(doc.Level().CounterNames(doc.Game())), o.named("New item", rules.DeclareItem), o.named("New hidden counter", rules.DeclareCounter))
}

func (o Options) counters(names []string) (options []form.Option) {
	doc := o.form.Level.Doc
	for _, name := range names {
		options = append(options, form.TextOption(control.Item{Label: doc.Level().CounterLabel(name, doc.Game())}, name))
	}
	return options
}

// Pictures offers a file, which is copied into a folder below the game's, and the game's own named pictures.
func (o Options) Pictures(below string) []form.Option {
	own := slices.Sorted(maps.Keys(o.form.Level.Doc.Game().Pictures))
	return append([]form.Option{o.form.Options.PictureFile(below)}, form.TextOptions(own...)...)
}

// named asks what something new is called. Its value is what declare returns for that.
func (o Options) named(title string, declare func(e *document.Edit, name string) string) form.Option {
	return form.Option{Item: control.Item{Label: title + "…"}, Ask: func(then func(form.ValueFunc)) {
		AskName(o.screen, title, func(name string) {
			then(func(e *document.Edit) level.Value { return level.Value{Text: declare(e, name)} })
		})
	}}
}

// AskName asks what something new is called, and calls use once the dialog has closed.
func AskName(s *screen.Screen, title string, use func(name string)) {
	var name string
	control.AskTextThen(s.Canvas, title, "Name", "", "Create", func(text string) error {
		name = strings.TrimSpace(text)
		if name == "" {
			return errors.New("it needs a name")
		}
		return nil
	}, func() { use(name) })
}
