package pane

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/view"
)

// Map is the level from above.
type Map struct {
	pane
	panning bool
	swipe   swipe
	// holding is the part of the camera's sign that is being dragged.
	holding view.CameraPart
}

func (m *Map) draw(dst *image.RGBA) { m.scene().DrawMap(dst) }

// pointer is nil until the map has been drawn.
func (m *Map) pointer() *tool.Pointer { return m.scene().OnMap(m.x, m.y) }

// cameraPart is the part of the camera's sign that a press would take. An entity
// under its body comes first for the tools that take hold of entities.
func (m *Map) cameraPart() view.CameraPart {
	p := m.pointer()
	if p == nil || m.kit().Doc.Editing() {
		return view.NoPart
	}
	part := m.scene().CameraPartAt(p.At)
	if part == view.Body && m.kit().Handles(*p) {
		return view.NoPart
	}
	return part
}

func (m *Map) press() {
	switch p := withKeys(m.pointer()); {
	case p == nil:
	case m.button == desktop.MouseButtonTertiary || m.panes.Keys.space:
		m.panning = true
	case m.button == desktop.MouseButtonSecondary:
		m.cancelOrPickUp(*p)
	default:
		m.holding = m.cameraPart()
		if m.holding == view.NoPart {
			p.Double = m.clicks.double
			m.kit().Tool().Press(*p)
		}
	}
}

func (m *Map) move(dx, dy float64) {
	scene := m.scene()
	if m.panning {
		scene.Pan(dx, dy)
	}
	scene.Pointer = nil
	switch p := withKeys(m.pointer()); {
	case p == nil || m.panning || !m.hovered && m.button == 0:
	case m.holding == view.Body:
		scene.PlaceCamera(p.At)
		m.panes.Redraw()
	case m.holding == view.Nose:
		scene.AimCamera(p.At)
		m.panes.Redraw()
	case m.cameraPart() == view.NoPart:
		scene.Pointer = p
		m.kit().Tool().Move(*p)
	}
	m.Refresh()
}

func (m *Map) release() {
	p := withKeys(m.pointer())
	if p != nil && m.button == desktop.MouseButtonPrimary && !m.panning && m.holding == view.NoPart {
		m.kit().Tool().Release(*p)
	}
	m.panning = false
	m.holding = view.NoPart
}

func (m *Map) interrupt() { m.release() }

// repeatPointer tells the tool of the pointer again, for when the keys or the map under it have changed.
func (m *Map) repeatPointer() {
	if m.hovered {
		m.move(0, 0)
	}
}

func (m *Map) scroll(w wheel) {
	const unitsPerNotch, zoomPerNotch = 40, 1.2
	if m.swipe.pans(w, time.Now()) || m.panes.Keys.space {
		pixels := unitsPerNotch * m.scene().Unit
		m.scene().Pan(w.left*pixels, w.up*pixels)
		return
	}
	m.Zoom(math.Pow(zoomPerNotch, w.vertical().up))
}

// Zoom keeps what is under the pointer in its place, or else the middle.
func (m *Map) Zoom(factor float64) {
	about := m.scene().Center()
	if p := m.pointer(); p != nil && m.hovered {
		about = p.At
	}
	m.scene().ZoomAbout(about, factor)
}

// Cursor implements desktop.Cursorable.
func (m *Map) Cursor() desktop.Cursor {
	if m.panes.Keys.space || m.panning || m.holding != view.NoPart || m.cameraPart() != view.NoPart {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
