package panel

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// History lists the transactions. A click undoes or redoes as far as one.
type History struct {
	screen *screen.Screen
	rows   *control.Browser
}

// NewHistory returns an empty list.
func NewHistory(s *screen.Screen) *History { return &History{screen: s, rows: control.NewRows("")} }

// Content implements Panel.
func (p *History) Content() fyne.CanvasObject { return control.Inset(p.rows.View, 4, 4) }

// Update implements Panel.
func (p *History) Update(l *workspace.Level, c document.Change) {
	if !c.Settled {
		return
	}
	all, done := l.Doc.Steps()
	items := make([]control.Item, all+1)
	for i := range items {
		items[i] = control.Item{Label: "As opened", Faint: i > done, Selected: func() bool { return i == done },
			Tap: func() { dialog.GoToStep(p.screen, l, i) }}
		if i > 0 {
			items[i].Label = l.Doc.StepName(i - 1)
		}
	}
	p.rows.SetItems(items)
	p.rows.Reselect()
}
