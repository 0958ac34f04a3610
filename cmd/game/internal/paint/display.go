package paint

import "image"

const (
	// The window is at least this many units wide and high, whatever its pixels.
	leastWidth, leastHeight = 960, 720
	// On a touch screen a unit is fingerUnit points if that is larger, as long as leastSide of them still fit either way.
	fingerUnit, leastSide = 0.75, 480
)

// Display is what a Canvas has to know of the screen.
type Display struct {
	// Fingers says that it is a touch screen.
	Fingers bool
	// Density is how many pixels make a point, of which a fingertip covers about 44.
	Density float64
	// Near and Far are the pixels that notches and system bars cover, at the top left and at the bottom right.
	Near, Far Point
}

// lay sets the units, and the rectangles that follow from them.
func (c *Canvas) lay(size image.Point) {
	width := max(1, float64(size.X)-c.Near.X-c.Far.X)
	height := max(1, float64(size.Y)-c.Near.Y-c.Far.Y)
	c.Scale = min(width/leastWidth, height/leastHeight)
	if c.Fingers {
		c.Scale = max(c.Scale, min(fingerUnit*c.Density, min(width, height)/leastSide))
	}
	c.Bounds = Rect{W: width / c.Scale, H: height / c.Scale}
	c.Window = Rect{-c.Near.X / c.Scale, -c.Near.Y / c.Scale, float64(max(size.X, 1)) / c.Scale, float64(max(size.Y, 1)) / c.Scale}
}

// Cramped reports whether the window has fewer units than usual, as on a phone.
func (c *Canvas) Cramped() bool { return c.Bounds.W < leastWidth-1 || c.Bounds.H < leastHeight-1 }

// Zoomed calls draw with units that are a share of the present ones.
func (c *Canvas) Zoomed(share float64, draw func()) {
	scale, bounds, window := c.Scale, c.Bounds, c.Window
	firstWord := len(c.Words)
	c.Scale *= share
	c.Bounds = bounds.times(1 / share)
	c.Window = window.times(1 / share)
	draw()
	c.Scale, c.Bounds, c.Window = scale, bounds, window
	for i := firstWord; i < len(c.Words); i++ {
		c.Words[i].Box = c.Words[i].Box.times(share)
	}
}
