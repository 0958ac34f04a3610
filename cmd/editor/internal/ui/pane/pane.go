package pane

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
)

// handler is what the map and the preview each do with their picture and the pointer.
type handler interface {
	fyne.Widget
	draw(*image.RGBA)
	// press and release are of pane.button. move comes with or without one, and says how far, in pixels.
	press()
	move(dx, dy float64)
	release()
	// interrupt is release for a button that is still held. It keeps what a drag has done, and is no click.
	interrupt()
	scroll(wheel)
}

// pane is a picture that is drawn pixel for pixel. It makes one stream of press,
// move and release out of the toolkit's several kinds of pointer event.
type pane struct {
	widget.BaseWidget
	panes   *Panes
	handler handler
	picture *image.RGBA

	// x and y are where the pointer is in the picture.
	x, y    float64
	hovered bool
	// button is the one that is held, or 0.
	button desktop.MouseButton
	clicks clickCounter
}

func (p *pane) init(panes *Panes, h handler) {
	p.panes = panes
	p.handler = h
	p.picture = new(image.RGBA)
	p.ExtendBaseWidget(h)
}

func (p *pane) scene() *view.Scene { return p.panes.levels.Shown().Scene }
func (p *pane) kit() *tool.Kit     { return p.panes.levels.Shown().Kit }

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
	p.scene().Unit = p.panes.screen.PixelsPerUnit()
	p.scene().Background = style.BackdropColor()
	p.handler.draw(p.picture)
	return p.picture
}

// withKeys adds the keys that are held to a pointer, which may be nil.
func withKeys(p *tool.Pointer) *tool.Pointer {
	if p != nil {
		held := control.Modifiers()
		p.Shift = held&fyne.KeyModifierShift != 0
		p.Ctrl = held&fyne.KeyModifierShortcutDefault != 0
	}
	return p
}

// cancelOrPickUp is a right-click.
func (p *pane) cancelOrPickUp(at tool.Pointer) {
	if !p.kit().Tool().Cancel() {
		p.kit().PickUp(at)
		p.panes.events.PickedUp()
	}
}

// moveTo takes the middle of the pixel that a position is the corner of.
func (p *pane) moveTo(at fyne.Position) {
	unit := p.scene().Unit
	x, y := float64(at.X)*unit+0.5, float64(at.Y)*unit+0.5
	dx, dy := x-p.x, y-p.y
	p.x, p.y = x, y
	p.handler.move(dx, dy)
	p.panes.events.Moved()
}

func (p *pane) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

func (p *pane) MouseMoved(e *desktop.MouseEvent) {
	p.hovered = true
	if e.Button&p.button == 0 {
		p.DragEnd() // it was let go where the pane could not see it
	}
	c := p.panes.screen.Canvas
	if _, typing := c.Focused().(fyne.Shortcutable); !typing && c.Focused() != nil {
		c.Unfocus()
	}
	p.moveTo(e.Position)
}

func (p *pane) MouseOut() {
	p.hovered = false
	p.scene().Pointer = nil
	p.panes.events.Moved()
	p.panes.Redraw()
}

func (p *pane) MouseDown(e *desktop.MouseEvent) {
	p.panes.screen.Canvas.Unfocus()
	p.panes.screen.ClearMessage()
	if p.button != 0 && p.button != e.Button {
		if e.Button == desktop.MouseButtonSecondary {
			p.kit().Tool().Cancel()
		}
		return
	}
	p.DragEnd()
	p.hovered = true
	p.moveTo(e.Position)
	p.button = e.Button
	p.clicks.press(e, time.Now())
	p.handler.press()
	p.panes.events.Pressed()
}

func (p *pane) MouseUp(e *desktop.MouseEvent) {
	if e.Button == p.button {
		p.DragEnd()
	}
}

// Dragged finds out for itself whether the pointer is over the pane, which the toolkit does not say during a drag.
func (p *pane) Dragged(e *fyne.DragEvent) {
	if p.panes.screen.InDialog() {
		p.endDrag(p.handler.interrupt) // the toolkit goes on with a drag under a dialog
		return
	}
	size := p.Size()
	p.hovered = e.Position.X >= 0 && e.Position.Y >= 0 && e.Position.X < size.Width && e.Position.Y < size.Height
	p.moveTo(e.Position)
}

func (p *pane) DragEnd() {
	if p.panes.screen.InDialog() {
		p.endDrag(p.handler.interrupt)
	} else {
		p.endDrag(p.handler.release)
	}
}

func (p *pane) endDrag(finish func()) {
	if p.button != 0 {
		finish()
		p.button = 0
		p.handler.move(0, 0)
		p.panes.events.Released()
	}
}

func (p *pane) Scrolled(e *fyne.ScrollEvent) {
	p.handler.scroll(wheelOf(e))
	p.moveTo(e.Position)
}
