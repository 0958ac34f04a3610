package pane

import (
	"math"
	"time"

	"fyne.io/fyne/v2/driver/desktop"
)

// clickCounter finds double clicks. The toolkit's own way would delay every single click.
type clickCounter struct {
	last desktop.MouseEvent
	when time.Time
	// double says whether the last press was the second of a pair.
	double bool
}

func (c *clickCounter) press(e *desktop.MouseEvent, now time.Time) {
	const longestPause, slack = 400 * time.Millisecond, 4
	moved := e.Position.Subtract(c.last.Position)
	near := math.Hypot(float64(moved.X), float64(moved.Y)) <= slack
	c.double = !c.double && near && e.Button == c.last.Button && now.Sub(c.when) <= longestPause
	c.last = *e
	c.when = now
}
