package pane

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/view"
)

// Preview is the level in the first person. A click there is the tool's. A
// drag looks around, unless it starts on an entity that the tool takes hold of.
type Preview struct {
	pane
	// stale is set where the last picture no longer says what is under a pixel.
	stale bool
	// travel is how far the pointer has gone since the press.
	travel float64
	grip   *view.Grip
	// turned is the part of a notch that has not raised anything yet.
	turned    float64
	animation animation
}

func (p *Preview) draw(dst *image.RGBA) {
	p.scene().DrawPreview(dst)
	p.panes.screen.Sounds.Follow(p.scene().Ears())
	p.stale = false
}

// WallAt returns the pointer for a place in the window where the preview shows a wall there, and otherwise nil.
func (p *Preview) WallAt(at fyne.Position) *tool.Pointer {
	at = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(p))
	if at.X < 0 || at.Y < 0 {
		return nil
	}
	unit := p.scene().Unit
	return p.scene().WallAt(image.Pt(int(float64(at.X)*unit), int(float64(at.Y)*unit)))
}

func (p *Preview) pixel() image.Point { return image.Pt(int(p.x), int(p.y)) }

// aim finds what is under the pointer.
func (p *Preview) aim() {
	if !p.hovered || p.picture.Rect.Empty() || p.grip != nil || p.looking() {
		return
	}
	if p.stale {
		p.draw(p.picture)
	}
	p.scene().Pointer = withKeys(p.scene().InPreview(p.pixel()))
}

func (p *Preview) looking() bool {
	const slack = 4
	return p.button != 0 && p.grip == nil && p.travel > slack*p.scene().Unit
}

func (p *Preview) press() {
	p.travel = 0
	p.aim()
	at := p.scene().Pointer
	if at != nil && p.button == desktop.MouseButtonPrimary && p.kit().Drags(*at) {
		p.grip = p.scene().Grip(*at, p.pixel())
		p.kit().Tool().Press(*at)
	}
}

func (p *Preview) move(dx, dy float64) {
	scene := p.scene()
	p.travel += math.Hypot(dx, dy)
	switch {
	case p.grip != nil:
		if to, ok := p.grip.To(p.pixel()); ok {
			scene.Pointer = &to
			p.kit().Tool().Move(to)
		}
	case p.looking():
		scene.Pointer = nil
		scene.Look(dx, dy)
		p.panes.Redraw()
	default:
		// A thin wall that followed the pointer here would soon be under it, and chase it towards the camera.
		p.aim()
		p.Refresh()
		p.panes.Map.Refresh()
	}
}

func (p *Preview) release() {
	switch at := withKeys(p.scene().Pointer); {
	case p.grip != nil:
		p.grip = nil
		p.kit().Finish()
	case at == nil || p.looking():
	case p.button == desktop.MouseButtonSecondary:
		p.cancelOrPickUp(*at)
	case p.button == desktop.MouseButtonPrimary:
		at.Double = p.clicks.double
		p.kit().Click(*at)
	}
}

func (p *Preview) interrupt() {
	if p.grip != nil {
		p.release()
	}
}

func (p *Preview) scroll(w wheel) {
	const secondsPerNotch = 0.15
	w = w.vertical()
	if p.kit().OnHeights() {
		p.raise(w)
		return
	}
	seconds := secondsPerNotch
	if w.shift {
		seconds *= hurry
	}
	p.scene().Walk(view.Steering{Forward: w.up, Right: -w.left}, seconds)
	p.panes.Keys.settle()
	p.panes.Redraw()
}

// raise gives the wheel to the heights.
func (p *Preview) raise(w wheel) {
	p.aim()
	// A trackpad sends parts of a notch.
	p.turned += w.up
	notches := math.Trunc(p.turned)
	p.turned -= notches
	if p.scene().Pointer != nil {
		p.scene().Raise(tool.Raise{By: int(notches), Joined: w.shift, Snap: w.ctrl})
	}
}
