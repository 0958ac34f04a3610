// Package paint describes one frame of the window as a list of tinted pictures.
// A toolkit has only to draw the list, so screens can be tested without one.
package paint

import (
	"image"
	"math"

	"raysmith/pkg/level/phrase"
)

// Canvas collects a frame. Its methods take units; its Quads are in pixels.
type Canvas struct {
	// Quads are drawn in order. Words is the text among them, and where each piece is.
	Quads []Quad
	Words []Word
	// Window is all of it, and Bounds the part that no notch covers, whose corner is the origin.
	Window, Bounds Rect
	// Scale is how many pixels a unit covers.
	Scale float64
	// Display is read by Begin.
	Display

	lettering
	book phrase.Book
}

// Quad is all of an image, stretched between four corners.
type Quad struct {
	// Image is nil for plain colour. Unless Live is set, its pixels never change.
	Image *image.RGBA
	Live  bool
	// Smooth blends between the image's pixels.
	Smooth bool
	// Corners and Tints run top left, top right, bottom left, bottom right.
	Corners [4]Point
	Tints   [4]Color
}

// Begin starts a frame of a size in pixels.
func (c *Canvas) Begin(size image.Point) {
	c.lay(size)
	c.Quads, c.Words = c.Quads[:0], c.Words[:0]
	c.age()
}

// Pixels returns how many a rectangle covers.
func (c *Canvas) Pixels(r Rect) image.Point {
	at := c.corners(r)
	return image.Pt(int(at[3].X-at[0].X), int(at[3].Y-at[0].Y))
}

// corners lie between pixels, which keeps edges sharp. No line is too thin to show.
func (c *Canvas) corners(r Rect) [4]Point {
	x0, y0 := math.Round(r.X*c.Scale), math.Round(r.Y*c.Scale)
	x1, y1 := max(x0+1, math.Round(r.Right()*c.Scale)), max(y0+1, math.Round(r.Bottom()*c.Scale))
	return [4]Point{{x0, y0}, {x1, y0}, {x0, y1}, {x1, y1}}
}

func (c *Canvas) add(q Quad) {
	if q.Tints != [4]Color{} {
		for i := range q.Corners {
			q.Corners[i] = q.Corners[i].Plus(c.Near)
		}
		c.Quads = append(c.Quads, q)
	}
}

func even(tint Color) [4]Color { return [4]Color{tint, tint, tint, tint} }

// Fill draws a plain rectangle.
func (c *Canvas) Fill(r Rect, tint Color) { c.FadeDown(r, tint, tint) }

// FadeDown fills a rectangle with a gradient from top to bottom.
func (c *Canvas) FadeDown(r Rect, top, bottom Color) {
	if r.W > 0 && r.H > 0 {
		c.add(Quad{Corners: c.corners(r), Tints: [4]Color{top, top, bottom, bottom}})
	}
}

// FadeAcross fills a rectangle with a gradient from left to right.
func (c *Canvas) FadeAcross(r Rect, left, right Color) {
	c.add(Quad{Corners: c.corners(r), Tints: [4]Color{left, right, left, right}})
}

// Outline draws a line just outside a rectangle.
func (c *Canvas) Outline(r Rect, width float64, tint Color) {
	c.Fill(Rect{r.X - width, r.Y - width, r.W + 2*width, width}, tint)
	c.Fill(Rect{r.X - width, r.Bottom(), r.W + 2*width, width}, tint)
	c.Fill(Rect{r.X - width, r.Y, width, r.H}, tint)
	c.Fill(Rect{r.Right(), r.Y, width, r.H}, tint)
}

// Picture stretches an image, if there is one, over a rectangle. Enlarged, it keeps its hard pixels.
func (c *Canvas) Picture(img *image.RGBA, r Rect, tint Color) {
	if img != nil {
		c.add(Quad{Image: img, Smooth: r.W*c.Scale < float64(img.Rect.Dx()), Corners: c.corners(r), Tints: even(tint)})
	}
}

// Icon draws an image, if there is one, as large as it fits in a box.
func (c *Canvas) Icon(img *image.RGBA, box Rect, tint Color) {
	if img != nil {
		width, height := float64(img.Rect.Dx()), float64(img.Rect.Dy())
		zoom := min(box.W/width, box.H/height)
		c.Picture(img, Around(box.Center(), width*zoom, height*zoom), tint)
	}
}

// Cover fills a box with an image, and lets what does not fit hang over.
func (c *Canvas) Cover(img *image.RGBA, box Rect, tint Color) {
	if img != nil {
		width, height := float64(img.Rect.Dx()), float64(img.Rect.Dy())
		zoom := max(box.W/width, box.H/height)
		c.Picture(img, Around(box.Center(), width*zoom, height*zoom), tint)
	}
}

// Live is Picture for an image that is drawn afresh in each frame.
func (c *Canvas) Live(img *image.RGBA, r Rect, tint Color) {
	c.add(Quad{Image: img, Live: true, Corners: c.corners(r), Tints: even(tint)})
}

// Shape draws a square image about a point, turned clockwise by some degrees.
func (c *Canvas) Shape(img *image.RGBA, at Point, radius, degrees float64, tint Color) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	q := Quad{Image: img, Smooth: true, Tints: even(tint)}
	for i, p := range [4]Point{{-radius, -radius}, {radius, -radius}, {-radius, radius}, {radius, radius}} {
		q.Corners[i] = Point{(at.X + p.X*cos - p.Y*sin) * c.Scale, (at.Y + p.X*sin + p.Y*cos) * c.Scale}
	}
	c.add(q)
}
