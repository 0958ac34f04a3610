package panel

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/workspace"
)

// Docks is the two groups of tabs. It keeps each panel that is in sight up to date, and notes what the others miss.
type Docks struct {
	Left, Right *control.Tabs

	canvas fyne.Canvas
	levels *workspace.Levels
	panels []*Docked
}

// Docked is a panel in a dock.
type Docked struct {
	ID      ID
	Title   string
	Panel   Panel
	Dock    *control.Tabs
	Tab     *control.Tab
	Content fyne.CanvasObject

	missed document.Change
}

// NewDocks returns empty docks, whose panels will show whichever level is shown.
func NewDocks(c fyne.Canvas, levels *workspace.Levels) *Docks {
	d := &Docks{Left: control.NewTabs(), Right: control.NewTabs(), canvas: c, levels: levels}
	selected := func() {
		c.Unfocus()
		d.update()
	}
	d.Left.OnSelected = selected
	d.Right.OnSelected = selected
	levels.Listen(func(c document.Change) {
		for _, p := range d.panels {
			p.missed = p.missed.And(c)
		}
	})
	return d
}

// Add appends a panel to Left or Right, before the window is shown.
func (d *Docks) Add(dock *control.Tabs, id ID, title string, p Panel) {
	content := p.Content()
	docked := &Docked{ID: id, Title: title, Panel: p, Dock: dock, Tab: dock.Add(title, content), Content: content, missed: document.Everything()}
	d.panels = append(d.panels, docked)
}

// All returns the panels in the order in which they were added.
func (d *Docks) All() []*Docked { return d.panels }

// Show brings a panel to the front of its dock.
func (d *Docks) Show(id ID) {
	for _, p := range d.panels {
		if p.ID == id {
			p.Tab.Select()
		}
	}
}

// Sync brings the panels in step with the editor.
func (d *Docks) Sync() {
	for _, p := range d.panels {
		if r, ok := p.Panel.(Raiser); ok && r.WantsFront(d.levels.Shown()) {
			p.Tab.Select()
		}
	}
	d.update()
}

func (d *Docks) update() {
	l := d.levels.Shown()
	for _, p := range d.panels {
		if !p.Tab.Selected() {
			continue
		}
		if c := p.missed; c != (document.Change{}) && !l.Doc.Editing() {
			p.missed = document.Change{}
			p.Panel.Update(l, c)
		}
		if s, ok := p.Panel.(Syncer); ok {
			s.Sync(l)
		}
	}
}

// FilesChanged has the panels look at the disk again, as they do after a save.
func (d *Docks) FilesChanged() {
	for _, p := range d.panels {
		p.missed.Settled = true
	}
	d.update()
}

// FocusSearch gives the keyboard to the search of the first panel in sight that has one.
func (d *Docks) FocusSearch() {
	for _, p := range d.panels {
		if s, ok := p.Panel.(Searcher); ok && p.Tab.Selected() {
			s.SearchField().Focus(d.canvas)
			return
		}
	}
}
