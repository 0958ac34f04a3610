package ui

import (
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// host is the window as its workspace sees it.
type host struct {
	*screen.Screen
	window *Window
}

func (h host) Sync()      { h.window.sync() }
func (h host) Redraw()    { h.window.panes.Redraw() }
func (h host) RedrawMap() { h.window.panes.Map.Refresh() }

func (h host) FilesChanged() {
	h.window.docks.FilesChanged()
	h.window.sync()
}

func (h host) AskAboutConflict(c workspace.Conflict) { dialog.Conflict(h.Screen, c) }
