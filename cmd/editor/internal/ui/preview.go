package ui

import (
	"image"
	"math"

	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/view"
)

// previewPane is the level in the first person. A click there is the tool's. A
// drag looks around, unless it starts on an entity that the tool takes hold of.
type previewPane struct {
	pane
	// stale is set where the last picture no longer says what is under a pixel.
	stale bool
	// travel is how far the pointer has gone since the press.
	travel float64
	grip   *view.Grip
}

func newPreviewPane(ed *Editor) *previewPane {
	p := new(previewPane)
	p.init(ed, p)
	return p
}

func (p *previewPane) draw(dst *image.RGBA) {
	p.ed.scene.DrawPreview(dst)
	p.stale = false
}

func (p *previewPane) invalidate() {
	p.stale = true
	p.Refresh()
}

// aim finds what is under the pointer.
func (p *previewPane) aim() {
	if !p.hovered || p.picture.Rect.Empty() || p.grip != nil || p.looking() {
		return
	}
	if p.stale {
		p.draw(p.picture)
	}
	p.ed.scene.Pointer = withKeys(p.ed.scene.InPreview(p.pixel()))
}

func (p *previewPane) looking() bool {
	const slack = 4
	return p.button != 0 && p.grip == nil && p.travel > slack*p.ed.options.Unit
}

func (p *previewPane) press() {
	p.travel = 0
	p.aim()
	kit, at := p.ed.kit, p.ed.scene.Pointer
	if at != nil && p.button == desktop.MouseButtonPrimary && kit.Drags(*at) {
		p.grip = p.ed.scene.Grip(*at, p.pixel())
		kit.Tool().Press(*at)
	}
}

func (p *previewPane) move(dx, dy float64) {
	scene := p.ed.scene
	p.travel += math.Hypot(dx, dy)
	switch {
	case p.grip != nil:
		if to, onFloor := p.grip.To(p.pixel()); onFloor {
			scene.Pointer = &to
			p.ed.kit.Tool().Move(to)
		}
	case p.looking():
		scene.Pointer = nil
		scene.Look(dx, dy)
		p.ed.redraw()
	default:
		// A thin wall that followed the pointer here would soon be under it, and chase it towards the camera.
		p.aim()
		p.Refresh()
		p.ed.mapPane.Refresh()
	}
}

func (p *previewPane) release() {
	kit, at := p.ed.kit, withKeys(p.ed.scene.Pointer)
	switch {
	case p.grip != nil:
		p.grip = nil
		kit.Finish()
	case at == nil || p.looking():
	case p.button == desktop.MouseButtonSecondary:
		if !kit.Tool().Cancel() {
			p.ed.pickUp(*at)
		}
	case p.button == desktop.MouseButtonPrimary:
		kit.Click(*at)
	}
}

func (p *previewPane) scroll(notches float64) {
	const secondsPerNotch = 0.15
	p.ed.scene.Walk(view.Steering{Forward: max(-5, min(notches, 5))}, secondsPerNotch)
	p.ed.redraw()
}
