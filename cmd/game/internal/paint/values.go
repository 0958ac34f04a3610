package paint

import "math"

// Point is a place in the window.
type Point struct{ X, Y float64 }

// Plus adds another.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus takes another away.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales it.
func (p Point) Times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Len is its distance from the origin.
func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

// Rect is a corner and a size.
type Rect struct{ X, Y, W, H float64 }

// Box returns a Rect.
func Box(x, y, width, height float64) Rect { return Rect{x, y, width, height} }

// Around returns the rectangle of a size that has p in its middle.
func Around(p Point, width, height float64) Rect {
	return Rect{p.X - width/2, p.Y - height/2, width, height}
}

// Right is the X of the far edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of the far edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center is the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves the sides and the ends inward.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

func (r Rect) times(factor float64) Rect {
	return Rect{r.X * factor, r.Y * factor, r.W * factor, r.H * factor}
}

// Has reports whether p is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Color is premultiplied by its alpha. As a tint it may be above 1, to brighten.
type Color struct{ R, G, B, A float64 }

// The game's colours.
var (
	Clear = Color{}
	Black = Color{0, 0, 0, 1}
	White = Color{1, 1, 1, 1}
	Night = Color{0.035, 0.04, 0.06, 1}
	Ivory = Color{0.96, 0.94, 0.89, 1}
	Ash   = Color{0.66, 0.67, 0.71, 1}
	Gold  = Color{1, 0.76, 0.26, 1}
	Blood = Color{0.93, 0.2, 0.16, 1}
	Leaf  = Color{0.42, 0.84, 0.44, 1}
	Azure = Color{0.42, 0.76, 1, 1}
)

// Light returns an opaque colour.
func Light(red, green, blue float64) Color { return Color{red, green, blue, 1} }

// Fade returns the colour at a share of its opacity, from 0 to 1.
func (c Color) Fade(share float64) Color { return Clear.Mix(c, share) }

// Mix goes a share of the way, from 0 to 1, to another colour.
func (c Color) Mix(to Color, share float64) Color {
	t := max(0, min(share, 1))
	return Color{c.R + (to.R-c.R)*t, c.G + (to.G-c.G)*t, c.B + (to.B-c.B)*t, c.A + (to.A-c.A)*t}
}

// Glow returns the colour as light that is added to what lies beneath.
func (c Color) Glow() Color { return Color{c.R, c.G, c.B, 0} }
