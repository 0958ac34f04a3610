package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
)

// paneView is what the map and the preview each do with their picture and the pointer.
type paneView interface {
	fyne.Widget
	draw(*image.RGBA)
	// press and release are of pane.button. move comes with or without one, and says how far, in pixels.
	press()
	move(dx, dy float64)
	release()
	// scroll is in notches of the wheel, away from the user.
	scroll(notches float64)
}

// pane is a picture that is drawn pixel for pixel. It makes one stream of press,
// move and release out of the toolkit's several kinds of pointer event.
type pane struct {
	widget.BaseWidget
	ed      *Editor
	view    paneView
	picture *image.RGBA

	// x and y are where the pointer is in the picture.
	x, y    float64
	hovered bool
	// button is the one that is held, or 0.
	button desktop.MouseButton
}

func (p *pane) init(ed *Editor, view paneView) {
	p.ed, p.view, p.picture = ed, view, new(image.RGBA)
	p.ExtendBaseWidget(view)
}

func (p *pane) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(p.generate)
	raster.ScaleMode = canvas.ImageScalePixels
	raster.SetMinSize(fyne.NewSize(160, 100))
	return widget.NewSimpleRenderer(raster)
}

func (p *pane) generate(width, height int) image.Image {
	if size := image.Pt(max(1, width), max(1, height)); size != p.picture.Rect.Size() {
		p.picture = image.NewRGBA(image.Rectangle{Max: size})
	}
	// Canvas.Scale leaves out the factor of a Retina screen.
	const far = 10000
	pixels, _ := p.ed.canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	p.ed.options.Unit, p.ed.options.Background = float64(pixels)/far, backdrop()
	p.view.draw(p.picture)
	return p.picture
}

func (p *pane) pixel() image.Point { return image.Pt(int(p.x), int(p.y)) }

// withKeys adds the keys that are held to a pointer, which may be nil.
func withKeys(p *tool.Pointer) *tool.Pointer {
	if p != nil {
		held := control.Modifiers()
		p.Shift, p.Ctrl = held&fyne.KeyModifierShift != 0, held&fyne.KeyModifierShortcutDefault != 0
	}
	return p
}

// moveTo takes the middle of the pixel that a position is the corner of.
func (p *pane) moveTo(at fyne.Position) {
	x, y := float64(at.X)*p.ed.options.Unit+0.5, float64(at.Y)*p.ed.options.Unit+0.5
	dx, dy := x-p.x, y-p.y
	p.x, p.y = x, y
	p.view.move(dx, dy)
	p.ed.showStatus()
}

func (p *pane) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

func (p *pane) MouseMoved(e *desktop.MouseEvent) {
	if p.hovered = true; e.Button&p.button == 0 {
		p.DragEnd() // it was let go where the pane could not see it
	}
	if _, typing := p.ed.canvas.Focused().(fyne.Shortcutable); !typing && p.ed.canvas.Focused() != nil {
		p.ed.canvas.Unfocus()
	}
	p.moveTo(e.Position)
}

func (p *pane) MouseOut() {
	p.hovered, p.ed.scene.Pointer = false, nil
	p.ed.showStatus()
	p.ed.redraw()
}

func (p *pane) MouseDown(e *desktop.MouseEvent) {
	p.ed.canvas.Unfocus()
	p.ed.status.forget()
	if p.button != 0 && p.button != e.Button {
		if e.Button == desktop.MouseButtonSecondary {
			p.ed.kit.Tool().Cancel()
		}
		return
	}
	p.DragEnd()
	p.hovered = true
	p.moveTo(e.Position)
	p.button = e.Button
	p.view.press()
	p.ed.sync()
}

func (p *pane) MouseUp(e *desktop.MouseEvent) {
	if e.Button == p.button {
		p.DragEnd()
	}
}

// Dragged finds out for itself whether the pointer is over the pane, which the toolkit does not say during a drag.
func (p *pane) Dragged(e *fyne.DragEvent) {
	size := p.Size()
	p.hovered = e.Position.X >= 0 && e.Position.Y >= 0 && e.Position.X < size.Width && e.Position.Y < size.Height
	p.moveTo(e.Position)
}

func (p *pane) DragEnd() {
	if p.button != 0 {
		p.view.release()
		p.button = 0
		p.view.move(0, 0)
		p.ed.showInspector()
		p.ed.sync()
	}
}

func (p *pane) Scrolled(e *fyne.ScrollEvent) {
	const perNotch = 25
	p.view.scroll(float64(e.Scrolled.DY) / perNotch)
	p.moveTo(e.Position)
}
