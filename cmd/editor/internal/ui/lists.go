package ui

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

func placeOf(e *level.Entity) string { return fmt.Sprintf("%d, %d", e.Cell().X, e.Cell().Y) }

// objectList lists the level's entities.
func (ed *Editor) objectList() panel {
	b := control.NewRows("No entities.")
	return panel{content: b.WithSearch(), search: b.Search, update: func(c document.Change) {
		if c.Objects || c.Library {
			entities := ed.doc.Level().Entities
			items := make([]control.Item, len(entities))
			for i := range entities {
				items[i] = ed.objectItem(&entities[i])
			}
			b.SetItems(items)
		}
		if c.Selection {
			b.Reselect()
		}
	}}
}

func (ed *Editor) objectItem(e *level.Entity) control.Item {
	handle, looks := e.Handle, level.Entity{Kind: e.Kind, Type: e.Type, Color: e.Color}
	return control.Item{Label: ed.entityName(e), Detail: placeOf(e), Words: e.Kind.Info().Label + " " + e.Lock + " " + e.Color + " " + e.Text,
		Picture:  func() image.Image { return ed.scene.Portrait(&looks) },
		Selected: func() bool { return ed.doc.Selection().HasEntity(handle) },
		Tap:      func() { ed.goToEntity(handle) }}
}

// goToEntity selects an entity and shows it in both views. With Shift it joins the selection, and with Ctrl it joins or leaves it.
func (ed *Editor) goToEntity(handle int) {
	i, ok := ed.doc.Index(handle)
	if !ok {
		return
	}
	one, now, held := document.Selection{Entities: []int{handle}}, ed.doc.Selection(), control.Modifiers()
	switch e := ed.doc.Level().Entities[i]; {
	case held&fyne.KeyModifierShortcutDefault != 0 && now.HasEntity(handle):
		one = now.Without(one)
	case held != 0:
		one = now.With(one)
	default:
		ed.scene.Reveal(e.Pos(), e.Angle)
	}
	ed.doc.Select(one)
	ed.sync()
}

// historyList lists the transactions. A click undoes or redoes as far as one.
func (ed *Editor) historyList() panel {
	b := control.NewRows("")
	return panel{content: control.Inset(b.View, 4, 4), update: func(c document.Change) {
		if !c.Settled {
			return
		}
		all, done := ed.doc.Steps()
		items := make([]control.Item, all+1)
		for i := range items {
			items[i] = control.Item{Label: "As opened", Faint: i > done, Selected: func() bool { return i == done }, Tap: func() { ed.doc.GoTo(i) }}
			if i > 0 {
				items[i].Label = ed.doc.StepName(i - 1)
			}
		}
		b.SetItems(items)
		b.Reselect()
	}}
}
