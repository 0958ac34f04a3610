package control

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Swatch shows a colour, and opens a picker for it.
type Swatch struct {
	widget.BaseWidget
	click
	color   color.Color
	changed func(c color.NRGBA, final bool)
}

// NewSwatch returns a swatch that calls changed during a drag in its picker, and with final set at the end of one.
func NewSwatch(changed func(c color.NRGBA, final bool)) *Swatch {
	s := &Swatch{color: color.Transparent, changed: changed}
	s.target = s
	s.ExtendBaseWidget(s)
	return s
}

// Display shows a colour.
func (s *Swatch) Display(c color.Color) {
	if c != s.color {
		s.color = c
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *Swatch) Tapped(*fyne.PointEvent) {
	unfocus()
	p := &picker{swatch: s}
	p.hue, p.saturation, p.value = toHSV(s.color)
	p.ExtendBaseWidget(p)
	widget.ShowPopUpAtPosition(Inset(p, 4, 4), windowCanvas(), positionOf(s).AddXY(0, s.Size().Height))
}

// CreateRenderer implements fyne.Widget.
func (s *Swatch) CreateRenderer() fyne.WidgetRenderer {
	patch := rounded()
	return &drawing{s, []fyne.CanvasObject{patch}, func() fyne.Size { return fyne.NewSize(34, 24) }, func(size fyne.Size) {
		patch.FillColor, patch.StrokeColor, patch.StrokeWidth = s.color, theme.Color(theme.ColorNameInputBorder), 1
		put(patch, 0, 1, size.Width, size.Height-2)
	}}
}

// The picker's square of saturation and value, and its strip of hues, in the toolkit's units.
const (
	squareSide           = 140
	stripLeft, stripWide = squareSide + 8, 20
)

// picker holds a colour with each part from 0 to 1.
type picker struct {
	widget.BaseWidget
	swatch                 *Swatch
	hue, saturation, value float64
	dragging, onStrip      bool
}

func (p *picker) pick(at fyne.Position, final bool) {
	share := func(n float32) float64 { return float64(max(0, min(n/squareSide, 1))) }
	if !p.dragging {
		p.onStrip = at.X > (squareSide+stripLeft)/2
	}
	if p.onStrip {
		p.hue = share(at.Y)
	} else {
		p.saturation, p.value = share(at.X), 1-share(at.Y)
	}
	p.Refresh()
	p.tell(final)
}

func (p *picker) tell(final bool) {
	c := fromHSV(p.hue, p.saturation, p.value)
	p.dragging = !final
	p.swatch.Display(c)
	p.swatch.changed(c, final)
}

func (p *picker) Tapped(e *fyne.PointEvent) { p.pick(e.Position, true) }
func (p *picker) Dragged(e *fyne.DragEvent) { p.pick(e.Position, false) }
func (p *picker) DragEnd()                  { p.tell(true) }

func (p *picker) CreateRenderer() fyne.WidgetRenderer {
	gradient := func(at func(x, y float64) color.NRGBA) *canvas.Raster {
		return canvas.NewRaster(func(width, height int) image.Image {
			img := image.NewNRGBA(image.Rect(0, 0, width, height))
			for i := range width * height {
				img.SetNRGBA(i%width, i/width, at(float64(i%width)/float64(width), float64(i/width)/float64(height)))
			}
			return img
		})
	}
	square := gradient(func(x, y float64) color.NRGBA { return fromHSV(p.hue, x, 1-y) })
	strip := gradient(func(_, y float64) color.NRGBA { return fromHSV(y, 1, 1) })
	ring := &canvas.Circle{StrokeColor: color.White, StrokeWidth: 1.5}
	bar := &canvas.Rectangle{StrokeColor: color.White, StrokeWidth: 1.5}
	least := func() fyne.Size { return fyne.NewSize(stripLeft+stripWide, squareSide) }
	return &drawing{p, []fyne.CanvasObject{square, strip, ring, bar}, least, func(fyne.Size) {
		put(square, 0, 0, squareSide, squareSide)
		put(strip, stripLeft, 0, stripWide, squareSide)
		put(ring, float32(p.saturation)*squareSide-5, float32(1-p.value)*squareSide-5, 10, 10)
		put(bar, stripLeft-1, float32(p.hue)*squareSide-3, stripWide+2, 6)
	}}
}

func fromHSV(hue, saturation, value float64) color.NRGBA {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+6*hue, 6)
		return uint8(math.Round(255 * value * (1 - saturation*max(0, min(k, 4-k, 1)))))
	}
	return color.NRGBA{R: channel(5), G: channel(3), B: channel(1), A: 255}
}

func toHSV(c color.Color) (hue, saturation, value float64) {
	red, green, blue, _ := c.RGBA()
	r, g, b := float64(red)/0xffff, float64(green)/0xffff, float64(blue)/0xffff
	value = max(r, g, b)
	spread := value - min(r, g, b)
	switch {
	case spread == 0:
		return 0, 0, value
	case value == r:
		hue = 6 + (g-b)/spread
	case value == g:
		hue = 2 + (b-r)/spread
	default:
		hue = 4 + (r-g)/spread
	}
	return math.Mod(hue, 6) / 6, spread / value, value
}
