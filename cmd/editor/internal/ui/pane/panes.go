// Package pane holds the two widgets that show the level, the map and the preview. They
// turn the pointer into calls on the level's tools, and held keys into the camera's steps.
package pane

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// Events are how the panes tell the rest of the window what has happened. All must be set.
type Events struct {
	// Pressed and Released are called after a button has gone down or up on a pane.
	Pressed, Released func()
	// Moved is called after the pointer has moved over a pane, or left it.
	Moved func()
	// PickedUp is called after a right-click has taken something in hand.
	PickedUp func()
}

// Panes is the map and the preview of whichever level is shown.
type Panes struct {
	Map     *Map
	Preview *Preview
	Keys    *HeldKeys

	screen      *screen.Screen
	levels      *workspace.Levels
	events      Events
	previewOnly bool
}

// New returns the panes.
func New(s *screen.Screen, levels *workspace.Levels, events Events) *Panes {
	p := &Panes{Map: new(Map), Preview: new(Preview), screen: s, levels: levels, events: events}
	p.Map.init(p, p.Map)
	p.Preview.init(p, p.Preview)
	p.Preview.animation.preview = p.Preview
	p.Keys = &HeldKeys{panes: p, walking: map[fyne.KeyName]bool{}}
	return p
}

// Redraw has both drawn before the next frame.
func (p *Panes) Redraw() {
	p.Map.Refresh()
	p.Preview.stale = true
	p.Preview.Refresh()
	p.Preview.animation.follow()
}

// PreviewOnly reports whether the map is hidden.
func (p *Panes) PreviewOnly() bool { return p.previewOnly }

// SetPreviewOnly hides or shows the map. Either moves the panes from under the pointer.
func (p *Panes) SetPreviewOnly(on bool) {
	p.previewOnly = on
	p.Map.hovered = false
	p.Preview.hovered = false
	p.levels.Shown().Scene.Pointer = nil
	control.SetVisible(p.Map, !on)
}

// InPreview reports whether keys and hints are the preview's.
func (p *Panes) InPreview() bool { return p.Preview.hovered || p.previewOnly }
