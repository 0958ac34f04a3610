package sentence

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// builder makes the controls of one rule.
type builder struct {
	*lines
	options Options
	words   *rules.Words
	// rule is its index in the level.
	rule int
}

// choice is a drop-down that shows a text, and gives set the value of the option that is taken.
func (b builder) choice(label, shown string, options func() []form.Option, set func(e *document.Edit, value string)) fyne.CanvasObject {
	shown = cmp.Or(shown, "choose…")
	p := choiceProperty(label, options, set)
	p.Get = func() level.Value { return level.Value{Text: shown} }
	return b.form.Control(p).(*control.Choice).Fitted(shown)
}

func choiceProperty(label string, options func() []form.Option, set func(e *document.Edit, value string)) form.Property {
	return form.Property{Field: level.Field{Label: label}, Options: options, Set: func(e *document.Edit, v level.Value) { set(e, v.Text) }}
}

// action is an option that runs f, which makes its own transaction.
func action(label, tip string, f func()) form.Option {
	return form.Option{Item: control.Item{Label: label, Tip: tip}, Ask: func(func(form.ValueFunc)) { f() }}
}

func (b builder) entityName(name string) string {
	if name == "" {
		return "click one, or choose…"
	}
	return b.words.Name(name)
}

func (b builder) number(p form.Property) fyne.CanvasObject {
	return control.Sized(b.entry("", p), 46, 0)
}

func (b builder) addButton(label, tip string, tapped func()) *control.Button {
	button := control.NewButton(style.Add, tapped).WithTip(b.screen.Tips, tip)
	button.Label = label
	return button
}

// change makes a transaction on one part of a rule.
func change[T any](b builder, name string, p part[T], f func(*T)) {
	b.form.Level.Do(name, func(e *document.Edit) { p.Change(e, f) })
}

// listButtons move an element of a list up, where the order counts, and remove it.
func listButtons[T any](b builder, noun string, list part[[]T], i int, ordered bool) (buttons []fyne.CanvasObject) {
	if ordered && i > 0 {
		moveUp := func(all *[]T) { (*all)[i-1], (*all)[i] = (*all)[i], (*all)[i-1] }
		up := control.NewButton(style.Up, func() { change(b, "Move "+noun, list, moveUp) })
		buttons = append(buttons, up.WithTip(b.screen.Tips, "Move this "+noun+" up"))
	}
	remove := control.NewButton(style.Remove, func() {
		change(b, "Remove "+noun, list, func(all *[]T) { *all = slices.Delete(*all, i, i+1) })
	})
	return append(buttons, remove.WithTip(b.screen.Tips, "Remove this "+noun))
}

// when is "When [this] [is used]".
func (b builder) when(when part[level.When]) []fyne.CanvasObject {
	doc, now := b.form.Level.Doc, *when.Read()
	info := now.Event.Info()
	setName := func(e *document.Edit, name string) {
		when.Change(e, func(w *level.When) {
			w.Name = name
			if named := doc.Level().Names().Resolve(name); len(named) > 0 {
				if subject := &doc.Level().Entities[named[0]]; !slices.Contains(w.Event.Info().Kinds, subject.Kind) {
					w.Event = rules.EventOf(doc, subject)
				}
			}
		})
	}
	words := []fyne.CanvasObject{control.Word("When")}
	if info.NamesEntities() {
		words = append(words, b.choice("Subject", b.entityName(now.Name), func() []form.Option { return b.options.Entities(subjectKinds()) }, setName))
	}
	shown := info.Label
	if info.Event == "" {
		shown = b.words.When(now)
	}
	return append(words, b.choice("Event", shown, func() []form.Option { return b.events(when, setName) }, nil))
}

// subjectKinds are those that any event can happen to.
func subjectKinds() (kinds []level.Kind) {
	for _, info := range level.Events() {
		kinds = append(kinds, info.Kinds...)
	}
	return slices.Compact(slices.Sorted(slices.Values(kinds)))
}

// events offers those that can happen to the rule's subject or, where it has none, all, and then asks for one.
func (b builder) events(when part[level.When], setName func(*document.Edit, string)) (options []form.Option) {
	l := b.form.Level.Doc.Level()
	named := l.Names().Resolve(when.Read().Name)
	for _, info := range level.Events() {
		label, name := info.Label, when.Read().Name
		switch {
		case !info.NamesEntities():
			name = ""
		case len(named) == 0:
			label = "something " + label
		case !slices.ContainsFunc(named, func(i int) bool { return slices.Contains(info.Kinds, l.Entities[i].Kind) }):
			continue
		}
		options = append(options, action(label, info.Help, func() {
			change(b, "Set event", when, func(w *level.When) { *w = level.When{Event: info.Event, Name: name} })
			if info.NamesEntities() && len(named) == 0 {
				b.pick(info.Kinds, setName)
			}
		}))
	}
	return options
}

// pick waits for a click on an entity, and gives set its id.
func (b builder) pick(kinds []level.Kind, set func(e *document.Edit, name string)) {
	l := b.form.Level
	l.Pick(kinds, func(handle int) {
		l.Do("Pick an entity for a rule", func(e *document.Edit) { set(e, e.Name(handle)) })
	})
}
