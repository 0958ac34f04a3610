package view

import (
	"image"
	"image/color"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// heldAim keeps the pointer on what is being raised, which moves away from under it, until the hand or the camera moves.
type heldAim struct {
	pointer tool.Pointer
	pixel   image.Point
	camera  render.Camera
}

// Raise raises or lowers what the pointer is on, in either view, or else the selection. It reports false where there is nothing to.
func (s *Scene) Raise(notch tool.Raise) bool {
	p := s.Pointer
	if !s.Kit.Raiser.Raise(p, notch) {
		return false
	}
	if p != nil && p.InPreview() && s.held == nil {
		s.held = &heldAim{pointer: *p, pixel: s.pixel, camera: s.Camera}
	}
	return true
}

// heldAt returns the pointer that is held on something, or nil once that has been let go.
func (s *Scene) heldAt(pixel image.Point) *tool.Pointer {
	const slack = 6
	h := s.held
	if h == nil {
		return nil
	}
	h.camera.Z, h.camera.HasZ = s.Camera.Z, s.Camera.HasZ // it may stand on what is raised
	moved := pixel.Sub(h.pixel)
	if h.camera == s.Camera && s.Kit.Raiser.Active() && float64(max(moved.X, -moved.X, moved.Y, -moved.Y)) <= slack*s.Unit {
		return new(h.pointer)
	}
	s.held = nil
	s.Kit.Raiser.End()
	return nil
}

// pointerLabel is what is written beside the pointer: the tool's own word, or the height of what the pointer is on.
func (s *Scene) pointerLabel(p tool.Pointer, ghost tool.Ghost) string {
	k := s.Kit
	raising := k.Raiser.Describe(p)
	switch {
	case k.Raiser.Raising(p):
		return raising
	case !p.InPreview():
		return ghost.Label
	case ghost.Label != "" && builds(k.Name()):
		return ghost.Label
	case k.OnHeights():
		return raising
	default:
		return ""
	}
}

// builds reports whether a tool makes something between two clicks in the preview.
func builds(name tool.Name) bool { return name == tool.Stairs || name == tool.Lift }

// drawOverPreview outlines the selected cells, those that are being raised and those that a tool will build on, and writes the pointer's label.
func (s *Scene) drawOverPreview(dst *image.RGBA) {
	p := &pen{dst: dst, unit: s.Unit, view: pixelView(dst)}
	selected := s.Kit.Doc.Selection().Cells
	layer := heights.Floor
	if at := s.Pointer; at != nil && at.Aim.On == tool.OnCeiling {
		layer = heights.Ceiling
	}
	s.outline(p, selected, layer, selectedColor)
	if s.Pointer == nil || !s.Pointer.InPreview() {
		return
	}
	if s.held != nil {
		raised, layer := s.Kit.Raiser.Cells()
		s.outline(p, raised, layer, cameraColor)
	}
	ghost := s.Kit.Tool().Ghost(*s.Pointer)
	if builds(s.Kit.Name()) {
		s.outline(p, ghost.Cells, heights.Floor, white)
	}
	if text := s.pointerLabel(*s.Pointer, ghost); text != "" {
		p.label(s.pixel, text)
	}
}

// pixelView makes a pen's places the pixels of its picture.
func pixelView(dst *image.RGBA) render.MapView {
	return render.MapView{Center: level.Point{X: float64(dst.Rect.Dx()) / 2, Y: float64(dst.Rect.Dy()) / 2}, Scale: 1}
}

// outline draws the border of some floors or ceilings near the camera, whatever hides it.
func (s *Scene) outline(p *pen, cells document.Region, layer level.Layer, c color.NRGBA) {
	const reach = 32
	l := s.Kit.Doc.Level()
	near := document.CellRect(s.eye().Cell()).Inset(-reach).Intersect(cells.Bounds())
	within := func(cell image.Point) bool { return cells.Has(cell) && heights.IsOpen(l, cell) }
	for cell := range document.RegionOf(near, within).Cells() {
		z := float64(heights.At(l, layer, cell)) / level.CellHeight
		for side := range level.North + 1 {
			if within(cell.Add(side.Step())) {
				continue
			}
			middle := ahead(level.Center(cell), 90*float64(side), 0.5)
			ax, ay, aSeen := s.Renderer.Project(ahead(middle, 90*float64(side)-90, 0.5), z)
			bx, by, bSeen := s.Renderer.Project(ahead(middle, 90*float64(side)+90, 0.5), z)
			if aSeen && bSeen {
				p.line(level.Point{X: ax, Y: ay}, level.Point{X: bx, Y: by}, 1.6, c)
			}
		}
	}
}
