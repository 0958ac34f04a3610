package ui

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
)

// panel is the content of a tab beside the map.
type panel struct {
	content fyne.CanvasObject
	// update is called while the panel is in sight, with what has changed since the
	// last call, once no transaction is open. So a stroke costs a panel nothing.
	update func(document.Change)
	// search is the field that Ctrl+F leads to, or nil.
	search *control.Entry
	// rows is its list, where it has one without a search.
	rows *control.Browser
}

type dock int

const (
	leftDock dock = iota
	rightDock
)

type dockedPanel struct {
	title string
	dock  dock
	build func() panel

	panel
	tab    *control.Tab
	missed document.Change
}

func (ed *Editor) panelTable() []*dockedPanel {
	return []*dockedPanel{
		{title: "Textures", dock: leftDock, build: ed.texturePalette},
		{title: "Entities", dock: leftDock, build: ed.entityPalette},
		{title: "Stamps", dock: leftDock, build: ed.stampPalette},
		{title: "Inspector", dock: rightDock, build: ed.inspector},
		{title: "Level", dock: rightDock, build: ed.levelSettings},
		{title: "Game", dock: rightDock, build: ed.gamePanel},
		{title: "Objects", dock: rightDock, build: ed.objectList},
		{title: "History", dock: rightDock, build: ed.historyList},
		{title: "Problems", dock: rightDock, build: ed.problems},
		{title: "Playtests", dock: rightDock, build: ed.playtests},
	}
}

func (ed *Editor) buildDocks() {
	l := &ed.layout
	l.panels, l.docks = ed.panelTable(), [2]*control.Tabs{control.NewTabs(), control.NewTabs()}
	for _, p := range l.panels {
		p.panel = p.build()
		p.tab = l.docks[p.dock].Add(p.title, p.content)
	}
	for _, d := range l.docks {
		d.OnSelected = func() {
			ed.canvas.Unfocus()
			ed.updatePanels()
		}
	}
	ed.listen(func(c document.Change) {
		for _, p := range l.panels {
			p.missed = p.missed.And(c)
		}
	})
	ed.onSync(ed.updatePanels)
}

func (ed *Editor) updatePanels() {
	for _, p := range ed.layout.panels {
		if c := p.missed; c != (document.Change{}) && ed.inSight(p) && !ed.doc.Editing() {
			p.missed = document.Change{}
			p.update(c)
		}
	}
}

// recheckPanels is for what they show of the disk.
func (ed *Editor) recheckPanels() {
	for _, p := range ed.layout.panels {
		p.missed.Settled = true
	}
	ed.sync()
}

func (ed *Editor) inSight(p *dockedPanel) bool { return p.tab.Selected() }

// showPanel brings the panel with a title to the front of its dock.
func (ed *Editor) showPanel(title string) {
	for _, p := range ed.layout.panels {
		if p.title == title {
			p.tab.Select()
		}
	}
}

// panelCommands gives the panels the keys from Ctrl+1 on.
func (ed *Editor) panelCommands() (commands []command) {
	for i, p := range ed.layout.panels {
		c := command{label: p.title + " Panel", run: func() {
			if ed.showPanel(p.title); ed.layout.previewOnly {
				ed.togglePreview()
			}
		}}
		if digits := "1234567890"; i < len(digits) {
			c.key = "Ctrl+" + digits[i:i+1]
		}
		commands = append(commands, c)
	}
	return commands
}

func (ed *Editor) searchPalette() {
	for _, p := range ed.layout.panels {
		if ed.inSight(p) && p.search != nil && !ed.layout.previewOnly {
			p.search.Focus(ed.canvas)
			return
		}
	}
}
