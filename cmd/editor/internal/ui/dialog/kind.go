package dialog

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// NewKind asks for a name, declares a kind of the game's own, takes it in hand and opens its form.
func NewKind(s *screen.Screen, l *workspace.Level) {
	var name string
	create := func(typed string) error {
		name = strings.TrimSpace(typed)
		if _, taken := l.Doc.Game().Kinds[name]; taken {
			return errors.New("the game has a kind of that name already")
		}
		return l.Doc.Do("New kind "+name, func(e *document.Edit) {
			e.ChangeGame(func(g *level.Game) { g.Kinds = document.With(g.Kinds, name, level.OwnKind{}) })
		})
	}
	control.AskTextThen(s.Canvas, "New Entity Kind", "Its \"kind\" in level files", "", "Create", create, func() {
		l.TakeEntity(level.Kind(name), "")
		EditKind(s, l, name)
	})
}

// kindEditor is the live dialog of one of the game's own kinds.
type kindEditor struct {
	screen *screen.Screen
	doc    *document.Document
	name   string
	form   *form.Form
	// built holds the names and types of the fields that the rows were made for. It is nil before the first time.
	built []string
}

// EditKind opens the live dialog of one of the game's own kinds.
func EditKind(s *screen.Screen, l *workspace.Level, name string) {
	k := &kindEditor{screen: s, doc: l.Doc, name: name, form: form.New(s, l)}
	showLive(s, "Kind “"+name+"”", 520, k.form.Page(), k.update, k.form)
}

func (k *kindEditor) read() *level.OwnKind { return new(k.doc.Game().Kinds[k.name]) }

func (k *kindEditor) change(e *document.Edit, f func(*level.OwnKind)) {
	kind, exists := k.doc.Game().Kinds[k.name]
	if !exists {
		return
	}
	kind.Fields = slices.Clone(kind.Fields)
	f(&kind)
	e.ChangeGame(func(g *level.Game) { g.Kinds = document.With(g.Kinds, k.name, kind) })
}

// update builds the rows again when the fields or their types have changed, and reports whether the kind still exists.
func (k *kindEditor) update() bool {
	shape := []string{}
	for _, field := range k.read().Fields {
		shape = append(shape, field.Name, field.Type)
	}
	if k.built == nil || !slices.Equal(shape, k.built) {
		k.built = shape
		k.form.Rebuild(k.addRows)
	}
	_, exists := k.doc.Game().Kinds[k.name]
	return exists
}

func (k *kindEditor) addRows(f *form.Form) {
	type kind = level.OwnKind
	s := form.Source[kind]{Read: k.read, Change: k.change}
	label := s.Text("Label", "The name in the palette.", func(o *kind) *string { return &o.Label })
	label.Absent = k.name
	f.Add(label,
		s.Text("Help", "Shown in the palette and the inspector.", func(o *kind) *string { return &o.Help }),
		s.Choice("Icon", "Shown on the map and in the preview.", "a marker's", form.Fixed(f.Options.PictureFile("sprites")), func(o *kind) *string { return &o.Icon }),
		s.Flag("Turns", "Its angle matters, and shows as an arrow.", func(o *kind) *bool { return &o.Turns }))
	for i, field := range k.read().Fields {
		heading := control.NewText(field.Name, theme.ColorNameForeground)
		heading.Bold = true
		remove := control.NewButton(style.Remove, func() { k.removeField(i, field.Name) })
		f.Wide(container.NewBorder(nil, nil, nil, remove, heading))
		addOwnFieldRows(f, form.Within(s, func(o *kind) *level.OwnField {
			if i >= len(o.Fields) { // a row that is going may still hand in its text
				return new(level.OwnField)
			}
			return &o.Fields[i]
		}))
	}
	add := control.NewButton(style.Add, k.askField)
	add.Label = "Add Field"
	f.Wide(container.NewHBox(add))
}

func (k *kindEditor) removeField(index int, name string) {
	k.form.Report(k.doc.Do("Remove field "+name, func(e *document.Edit) {
		k.change(e, func(o *level.OwnKind) { o.Fields = slices.Delete(o.Fields, index, index+1) })
	}))
}

func (k *kindEditor) askField() {
	control.AskText(k.screen.Canvas, "Add Field", "Its key in level files", "", "Add", func(key string) error {
		return k.doc.Do("Add field", func(e *document.Edit) {
			k.change(e, func(o *level.OwnKind) { o.Fields = append(o.Fields, level.OwnField{Name: strings.TrimSpace(key)}) })
		})
	})
}

func addOwnFieldRows(f *form.Form, s form.Source[level.OwnField]) {
	type own = level.OwnField
	f.Add(s.Property(level.Field{Label: "Type", Type: level.ChoiceField, Choices: level.OwnFieldTypes()},
		func(o *own) level.Value { return level.Value{Text: cmp.Or(o.Type, "text")} },
		func(o *own, v level.Value) {
			if v.Text != cmp.Or(o.Type, "text") {
				*o = own{Name: o.Name, Help: o.Help, Type: v.Text, Unknown: o.Unknown}
			}
		}))
	fallback := s.Property(level.Field{Label: "Default", Help: "For entities that have not been given a value.", Type: s.Read().Field().Type},
		func(o *own) level.Value { return o.Field().Default }, (*own).SetDefault)
	switch fallback.Type {
	case level.NumberField:
		f.Add(s.Number("Most", "While this and the least are the same there are no bounds.", 0, 0, func(o *own) *float64 { return &o.Max }),
			s.Number("Least", "", 0, 0, func(o *own) *float64 { return &o.Min }))
	case level.ChoiceField:
		f.Add(s.List("Choices", "With commas between them.", func(o *own) *[]string { return &o.Choices }))
		fallback.Absent = "none"
		fallback.Options = func() []form.Option { return form.TextOptions(s.Read().Choices...) }
	}
	f.Add(fallback, s.Text("Note", "The field's tool tip in the inspector.", func(o *own) *string { return &o.Help }))
}
