package panel

import (
	"image"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Objects lists the level's entities.
type Objects struct{ rows *control.Browser }

// NewObjects returns an empty list.
func NewObjects() *Objects { return &Objects{rows: control.NewRows("No entities.")} }

// Content implements Panel.
func (p *Objects) Content() fyne.CanvasObject { return p.rows.WithSearch() }

// SearchField implements Searcher.
func (p *Objects) SearchField() *control.Entry { return p.rows.Search }

// Update implements Panel.
func (p *Objects) Update(l *workspace.Level, c document.Change) {
	if c.Objects || c.Library {
		entities := l.Doc.Level().Entities
		items := make([]control.Item, len(entities))
		for i := range entities {
			items[i] = objectItem(l, &entities[i])
		}
		p.rows.SetItems(items)
	}
	if c.Selection {
		p.rows.Reselect()
	}
}

func objectItem(l *workspace.Level, e *level.Entity) control.Item {
	handle := e.Handle
	looks := level.Entity{Kind: e.Kind, Type: e.Type, Color: e.Color, Mount: e.Mount}
	return control.Item{
		Label:    catalog.EntityName(l, e),
		Detail:   catalog.CellName(e.Cell()),
		Words:    e.Kind.Info().Label + " " + e.Lock + " " + e.Color + " " + e.Text,
		Picture:  func() image.Image { return l.Scene.Portrait(&looks) },
		Selected: func() bool { return l.Doc.Selection().HasEntity(handle) },
		Tap:      func() { goToEntity(l, handle) },
	}
}

// goToEntity selects an entity and shows it in both views. With Shift it joins the selection, and with Ctrl it joins or leaves it.
func goToEntity(l *workspace.Level, handle int) {
	i, exists := l.Doc.Index(handle)
	if !exists {
		return
	}
	one := document.Selection{Entities: []int{handle}}
	now := l.Doc.Selection()
	switch held := control.Modifiers(); {
	case held&fyne.KeyModifierShortcutDefault != 0 && now.HasEntity(handle):
		l.Select(now.Without(one))
	case held != 0:
		l.Select(now.With(one))
	default:
		e := l.Doc.Level().Entities[i]
		l.Scene.Reveal(e.Pos(), e.Angle)
		l.Select(one)
	}
}
