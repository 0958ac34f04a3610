package view

import (
	"image"
	"image/color"
	"math"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// pen draws on the map's picture, in map coordinates. Widths are in the
// toolkit's units. It touches only the pixels that a shape covers, where a
// general rasterizer would go through the whole box around each long line.
type pen struct {
	dst  *image.RGBA
	view render.MapView
	unit float64
}

func (p *pen) at(place level.Point) (x, y float64) { return p.view.ToScreen(p.dst.Rect.Size(), place) }

// cells converts a length on the screen.
func (p *pen) cells(units float64) float64 { return units * p.unit / p.view.Scale }

// visible is the cells that are in the picture, and some more around them.
func (p *pen) visible(margin int) image.Rectangle {
	size := p.dst.Rect.Size()
	return document.Span(p.view.ToMap(size, 0, 0).Cell(), p.view.ToMap(size, float64(size.X), float64(size.Y)).Cell()).Inset(-margin)
}

func faded(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * max(0, min(share, 1)))
	return c
}

func (p *pen) blend(x, y int, c color.NRGBA) {
	pixel, a := p.dst.Pix[y*p.dst.Stride+4*x:][:3], int(c.A)+1
	pixel[0] += uint8((int(c.R) - int(pixel[0])) * a >> 8)
	pixel[1] += uint8((int(c.G) - int(pixel[1])) * a >> 8)
	pixel[2] += uint8((int(c.B) - int(pixel[2])) * a >> 8)
}

// pixels clips a range of coordinates to those of n whole pixels.
func pixels(low, high float64, n int) (from, to int) {
	return int(max(0, min(math.Floor(low), float64(n)))), int(max(0, min(math.Ceil(high), float64(n))))
}

// line draws a smooth stroke with round ends. From a place to itself it is a disc.
func (p *pen) line(a, b level.Point, width float64, c color.NRGBA) {
	ax, ay := p.at(a)
	bx, by := p.at(b)
	dx, dy, radius := bx-ax, by-ay, width*p.unit/2+0.5
	perSquare := 1 / max(dx*dx+dy*dy, 1e-9)
	top, bottom := pixels(min(ay, by)-radius, max(ay, by)+radius, p.dst.Rect.Dy())
	for y := top; y < bottom; y++ {
		v, low, high := float64(y)+0.5-ay, min(0, dx), max(0, dx)
		if dy != 0 {
			x0, x1 := (v-radius)*dx/dy, (v+radius)*dx/dy
			low, high = max(low, min(x0, x1)), min(high, max(x0, x1))
		}
		left, right := pixels(ax+low-radius, ax+high+radius, p.dst.Rect.Dx())
		for x := left; x < right; x++ {
			u := float64(x) + 0.5 - ax
			t := min(max((u*dx+v*dy)*perSquare, 0), 1)
			if cover := radius - math.Sqrt((u-t*dx)*(u-t*dx)+(v-t*dy)*(v-t*dy)); cover > 0 {
				p.blend(x, y, faded(c, cover))
			}
		}
	}
}

// stroke is a line with a dark edge, which shows on any texture.
func (p *pen) stroke(width float64, c color.NRGBA, path ...level.Point) {
	for i := 1; i < len(path); i++ {
		p.line(path[i-1], path[i], width+2, faded(shadow, float64(c.A)/255))
	}
	for i := 1; i < len(path); i++ {
		p.line(path[i-1], path[i], width, c)
	}
}

func (p *pen) dot(at level.Point, radius float64, c color.NRGBA) { p.stroke(2*radius, c, at, at) }

// ring is a circle with a radius in cells.
func (p *pen) ring(at level.Point, radius, width float64, c color.NRGBA) {
	cx, cy := p.at(at)
	radius, half := radius*p.view.Scale, width*p.unit/2+0.5
	left, right := pixels(cx-radius-half, cx+radius+half, p.dst.Rect.Dx())
	top, bottom := pixels(cy-radius-half, cy+radius+half, p.dst.Rect.Dy())
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			u, v := float64(x)+0.5-cx, float64(y)+0.5-cy
			if cover := half - math.Abs(math.Sqrt(u*u+v*v)-radius); cover > 0 {
				p.blend(x, y, faded(c, cover))
			}
		}
	}
}

// arrowhead points from one place to another, where its tip is.
func (p *pen) arrowhead(from, tip level.Point, size float64, c color.NRGBA) {
	back := bearing(tip, from)
	p.stroke(1.6, c, ahead(tip, back-32, p.cells(size)), tip, ahead(tip, back+32, p.cells(size)))
}

// frame is a square around a place.
func (p *pen) frame(at level.Point, half, width float64, c color.NRGBA) {
	corner := func(x, y float64) level.Point { return level.Point{X: at.X + x*half, Y: at.Y + y*half} }
	p.stroke(width, c, corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1))
}

// glow fills an outline with a colour that fades with the distance from a place, to nothing at a radius.
func (p *pen) glow(outline []level.Point, from level.Point, radius float64, c color.NRGBA) {
	fx, fy := p.at(from)
	radius *= p.view.Scale
	top, bottom := pixels(fy-radius, fy+radius, p.dst.Rect.Dy())
	crossings := make([][]float64, bottom-top)
	for i := range outline {
		ax, ay := p.at(outline[i])
		bx, by := p.at(outline[(i+1)%len(outline)])
		for y := max(top, int(math.Ceil(min(ay, by)-0.5))); y < bottom && float64(y)+0.5 < max(ay, by); y++ {
			crossings[y-top] = append(crossings[y-top], ax+(bx-ax)*(float64(y)+0.5-ay)/(by-ay))
		}
	}
	perSquare := 1 / (radius * radius)
	for row, xs := range crossings {
		slices.Sort(xs)
		v := float64(top+row) + 0.5 - fy
		for i := 1; i < len(xs); i += 2 {
			left, right := pixels(math.Round(xs[i-1]), math.Round(xs[i]), p.dst.Rect.Dx())
			for x := left; x < right; x++ {
				if u := float64(x) - fx; u*u+v*v < radius*radius {
					p.blend(x, top+row, color.NRGBA{c.R, c.G, c.B, uint8(float64(c.A) * (1 - (u*u+v*v)*perSquare))})
				}
			}
		}
	}
}

// region outlines some cells and tints them: with a colour, or with a picture at that colour's opacity.
func (p *pen) region(r document.Region, edge, tint color.NRGBA, picture *image.RGBA) {
	b, size := r.Bounds(), p.dst.Rect.Size()
	ox, oy := p.at(level.Point{})
	scale, width := p.view.Scale, max(1, int(1.6*p.unit))
	left, right := pixels(ox+float64(b.Min.X)*scale, ox+float64(b.Max.X)*scale, size.X)
	top, bottom := pixels(oy+float64(b.Min.Y)*scale, oy+float64(b.Max.Y)*scale, size.Y)
	// A sample is a pixel's cell along one axis, how far into it the pixel is, and the cells an edge's width to either side.
	type sample struct {
		cell, before, after int
		part                float64
	}
	sampleAt := func(pixel int, origin float64) sample {
		cells := func(by int) float64 { return (float64(pixel+by) + 0.5 - origin) / scale }
		cell := math.Floor(cells(0))
		return sample{int(cell), int(math.Floor(cells(-width))), int(math.Floor(cells(width))), min(cells(0)-cell, 0.9999)}
	}
	columns := make([]sample, right-left)
	for i := range columns {
		columns[i] = sampleAt(left+i, ox)
	}
	for y := top; y < bottom; y++ {
		row := sampleAt(y, oy)
		for i := range columns {
			col := &columns[i]
			switch {
			case !r.Has(image.Pt(col.cell, row.cell)):
			case col.before != col.after && (!r.Has(image.Pt(col.before, row.cell)) || !r.Has(image.Pt(col.after, row.cell))),
				row.before != row.after && (!r.Has(image.Pt(col.cell, row.before)) || !r.Has(image.Pt(col.cell, row.after))):
				p.blend(left+i, y, edge)
			case picture != nil:
				p.blend(left+i, y, texel(picture, col.part, row.part, tint.A))
			default:
				p.blend(left+i, y, tint)
			}
		}
	}
}

func texel(picture *image.RGBA, u, v float64, opacity uint8) color.NRGBA {
	b := picture.Rect
	c := picture.RGBAAt(b.Min.X+int(u*float64(b.Dx())), b.Min.Y+int(v*float64(b.Dy())))
	return color.NRGBA{c.R, c.G, c.B, uint8(int(c.A) * int(opacity) / 255)}
}

// sprite draws a picture about a place, with its longer side so many cells long.
func (p *pen) sprite(picture *image.RGBA, at level.Point, side float64, opacity uint8) {
	b := picture.Rect
	zoom := side * p.view.Scale / float64(max(b.Dx(), b.Dy()))
	w, h := zoom*float64(b.Dx()), zoom*float64(b.Dy())
	x0, y0 := p.at(at)
	x0, y0 = x0-w/2, y0-h/2
	left, right := pixels(x0, x0+w, p.dst.Rect.Dx())
	top, bottom := pixels(y0, y0+h, p.dst.Rect.Dy())
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			if c := texel(picture, (float64(x)+0.5-x0)/w, (float64(y)+0.5-y0)/h, opacity); c.A > 0 {
				p.blend(x, y, c)
			}
		}
	}
}
