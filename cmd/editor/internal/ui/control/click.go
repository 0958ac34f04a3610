package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// click is the part of a control that counts a click whose pointer has slipped. After two pixels
// the toolkit makes a drag of it, for any scroller around the control, and never calls Tapped.
type click struct {
	target tappable
	// pressed is set while the primary button is held that went down at start.
	pressed bool
	start   fyne.Position
	// slipped is where the pointer is, while letting go there would be a click.
	slipped *fyne.PointEvent
}

type tappable interface {
	fyne.CanvasObject
	fyne.Tappable
}

// MouseDown implements desktop.Mouseable.
func (c *click) MouseDown(e *desktop.MouseEvent) {
	c.pressed = e.Button == desktop.MouseButtonPrimary
	c.start = e.Position
}

// MouseUp implements desktop.Mouseable.
func (c *click) MouseUp(*desktop.MouseEvent) { c.pressed = false }

// Dragged implements fyne.Draggable. A pointer that has gone well off the control takes the click back.
func (c *click) Dragged(e *fyne.DragEvent) {
	const slack = 6
	at, size := e.Position, c.target.Size()
	inside := at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
	moved := at.Subtract(c.start)
	near := max(moved.X, -moved.X, moved.Y, -moved.Y) <= slack
	c.slipped = nil
	if c.pressed && (inside || near) {
		c.slipped = &e.PointEvent
	}
}

// DragEnd implements fyne.Draggable.
func (c *click) DragEnd() {
	at := c.slipped
	c.slipped = nil
	c.pressed = false
	if at != nil {
		c.target.Tapped(at)
	}
}
