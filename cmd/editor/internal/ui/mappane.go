package ui

import (
	"image"
	"math"

	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/view"
)

// mapPane is the level from above.
type mapPane struct {
	pane
	panning bool
	// holding is the part of the camera's sign that is being dragged.
	holding view.CameraPart
}

func newMapPane(ed *Editor) *mapPane {
	m := new(mapPane)
	m.init(ed, m)
	return m
}

func (m *mapPane) draw(dst *image.RGBA) { m.ed.scene.DrawMap(dst) }

// cameraPart is the part of the camera's sign that a press would take. An entity
// under its body comes first for the tools that take hold of entities.
func (m *mapPane) cameraPart() view.CameraPart {
	p := m.ed.scene.OnMap(m.x, m.y)
	if p == nil || m.ed.doc.Editing() {
		return view.NoPart
	}
	part := m.ed.scene.CameraPartAt(p.At)
	if part == view.Body && m.ed.kit.Handles(*p) {
		return view.NoPart
	}
	return part
}

func (m *mapPane) press() {
	ed := m.ed
	p := withKeys(ed.scene.OnMap(m.x, m.y))
	switch {
	case p == nil:
	case m.button == desktop.MouseButtonTertiary || ed.keys.space:
		m.panning = true
	case m.button == desktop.MouseButtonSecondary:
		if !ed.kit.Tool().Cancel() {
			ed.pickUp(*p)
		}
	default:
		if m.holding = m.cameraPart(); m.holding == view.NoPart {
			ed.kit.Tool().Press(*p)
		}
	}
}

func (m *mapPane) move(dx, dy float64) {
	scene := m.ed.scene
	if m.panning {
		scene.Pan(dx, dy)
	}
	p := withKeys(scene.OnMap(m.x, m.y))
	scene.Pointer = nil
	switch {
	case p == nil || m.panning || !m.hovered && m.button == 0:
	case m.holding == view.Body:
		scene.PlaceCamera(p.At)
		m.ed.redraw()
	case m.holding == view.Nose:
		scene.AimCamera(p.At)
		m.ed.redraw()
	case m.cameraPart() == view.NoPart:
		scene.Pointer = p
		m.ed.kit.Tool().Move(*p)
	}
	m.Refresh()
}

func (m *mapPane) release() {
	p := withKeys(m.ed.scene.OnMap(m.x, m.y))
	if p != nil && m.button == desktop.MouseButtonPrimary && !m.panning && m.holding == view.NoPart {
		m.ed.kit.Tool().Release(*p)
	}
	m.panning, m.holding = false, view.NoPart
}

// repeatPointer tells the tool of the pointer again, for when the keys or the map under it have changed.
func (m *mapPane) repeatPointer() {
	if m.hovered {
		m.move(0, 0)
	}
}

func (m *mapPane) scroll(notches float64) { m.zoom(math.Pow(1.2, max(-5, min(notches, 5)))) }

// zoom keeps what is under the pointer in its place, or else the middle.
func (m *mapPane) zoom(factor float64) {
	about := m.ed.scene.Center()
	if p := m.ed.scene.OnMap(m.x, m.y); p != nil && m.hovered {
		about = p.At
	}
	m.ed.scene.ZoomAbout(about, factor)
}

func (m *mapPane) Cursor() desktop.Cursor {
	if m.ed.keys.space || m.panning || m.holding != view.NoPart || m.cameraPart() != view.NoPart {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
