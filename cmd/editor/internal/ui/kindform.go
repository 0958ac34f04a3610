package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

func (ed *Editor) askNewKind() {
	var name string
	control.AskTextThen(ed.canvas, "New Entity Kind", "Its \"kind\" in level files", "", "Create", func(typed string) error {
		name = strings.TrimSpace(typed)
		if _, taken := ed.doc.Game().Kinds[name]; taken {
			return errors.New("the game has a kind of that name already")
		}
		return ed.doc.Do("New kind "+name, func(e *document.Edit) {
			e.ChangeGame(func(g *level.Game) { g.Kinds = document.With(g.Kinds, name, level.OwnKind{}) })
		})
	}, func() {
		ed.takeEntity(level.Kind(name), "")
		ed.showKind(name)
	})
}

func (ed *Editor) removeKind(name string) {
	ed.removeUnlessUsed("the kind "+name, ed.folder().KindUses(level.Kind(name)), func(e *document.Edit) {
		e.ChangeGame(func(g *level.Game) { g.Kinds = document.Without(g.Kinds, name) })
	})
}

// showKind builds its rows again when the fields or their types change.
func (ed *Editor) showKind(name string) {
	s := source[level.OwnKind]{func() *level.OwnKind { return new(ed.doc.Game().Kinds[name]) }, func(e *document.Edit, f func(*level.OwnKind)) {
		if k, exists := ed.doc.Game().Kinds[name]; exists {
			k.Fields = slices.Clone(k.Fields)
			f(&k)
			e.ChangeGame(func(g *level.Game) { g.Kinds = document.With(g.Kinds, name, k) })
		}
	}}
	f, built := ed.newForm(), "unbuilt"
	ed.showLive("Kind “"+name+"”", 520, f.content(), func() bool {
		shape := ""
		for _, field := range s.read().Fields {
			shape += fmt.Sprintf("%q%q", field.Name, field.Type)
		}
		if shape != built {
			built = shape
			f.clear()
			ed.describeKind(f, s, name)
			f.rows.Refresh()
		}
		_, exists := ed.doc.Game().Kinds[name]
		return exists
	}, f)
}

func (ed *Editor) describeKind(f *form, s source[level.OwnKind], name string) {
	label := s.text("Label", "The name in the palette.", func(k *level.OwnKind) *string { return &k.Label })
	label.absent = name
	f.add(label, s.text("Help", "Shown in the palette and the inspector.", func(k *level.OwnKind) *string { return &k.Help }),
		s.choice("Icon", "Shown on the map and in the preview.", "a marker's", ed.pictureOptions("sprites"), func(k *level.OwnKind) *string { return &k.Icon }),
		s.flag("Turns", "Its angle matters, and shows as an arrow.", func(k *level.OwnKind) *bool { return &k.Turns }))
	for i, field := range s.read().Fields {
		heading := control.NewText(field.Name, theme.ColorNameForeground)
		heading.Bold = true
		remove := control.NewButton(style.Remove, func() {
			f.report(ed.doc.Do("Remove field "+field.Name, func(e *document.Edit) {
				s.change(e, func(k *level.OwnKind) { k.Fields = slices.Delete(k.Fields, i, i+1) })
			}))
		})
		f.wide(container.NewBorder(nil, nil, nil, remove, heading))
		describeOwnField(f, within(s, func(k *level.OwnKind) *level.OwnField {
			if i >= len(k.Fields) { // a row that is going may still hand in its text
				return new(level.OwnField)
			}
			return &k.Fields[i]
		}))
	}
	add := control.NewButton(style.Add, func() {
		control.AskText(ed.canvas, "Add Field", "Its key in level files", "", "Add", func(key string) error {
			return ed.doc.Do("Add field", func(e *document.Edit) {
				s.change(e, func(k *level.OwnKind) { k.Fields = append(k.Fields, level.OwnField{Name: strings.TrimSpace(key)}) })
			})
		})
	})
	add.Label = "Add Field"
	f.wide(container.NewHBox(add))
}

func describeOwnField(f *form, s source[level.OwnField]) {
	type own = level.OwnField
	f.add(s.property(level.Field{Label: "Type", Type: level.ChoiceField, Choices: level.OwnFieldTypes()},
		func(o *own) level.Value { return level.Value{Text: cmp.Or(o.Type, "text")} },
		func(o *own, v level.Value) {
			if v.Text != cmp.Or(o.Type, "text") {
				*o = own{Name: o.Name, Help: o.Help, Type: v.Text, Unknown: o.Unknown}
			}
		}))
	fallback := s.property(level.Field{Label: "Default", Help: "For entities that have not been given a value.", Type: s.read().Field().Type},
		func(o *own) level.Value { return o.Field().Default }, (*own).SetDefault)
	switch fallback.Type {
	case level.NumberField:
		f.add(s.number("Most", "While this and the least are the same there are no bounds.", 0, 0, func(o *own) *float64 { return &o.Max }),
			s.number("Least", "", 0, 0, func(o *own) *float64 { return &o.Min }))
	case level.ChoiceField:
		f.add(s.words("Choices", "With commas between them.", func(o *own) *[]string { return &o.Choices }))
		fallback.absent, fallback.options = "none", func() []option { return textOptions(s.read().Choices...) }
	}
	f.add(fallback, s.text("Note", "The field's tool tip in the inspector.", func(o *own) *string { return &o.Help }))
}
