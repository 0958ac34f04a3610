package paint

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"raysmith/pkg/level/typeface"
)

// Style is how text looks.
type Style struct {
	// Size is the font's, in units. Spacing is added between letters, as a share of it.
	Size, Spacing float64
	// Bronze shades the letters as cast metal, for headings and figures.
	Bold, Bronze bool
	Color        Color
	// Align is where the text lies in its box, from Left to Right.
	Align float64
}

// The alignments.
const (
	Left   = 0.0
	Middle = 0.5
	Right  = 1.0
)

// In returns the style in another colour.
func (s Style) In(color Color) Style { s.Color = color; return s }

// At returns the style with another alignment.
func (s Style) At(align float64) Style { s.Align = align; return s }

// Leading is the distance from one line to the next.
func (s Style) Leading() float64 { return s.Size * 1.45 }

// Word is a piece of text that has been drawn.
type Word struct {
	Text string
	Box  Rect
}

// lettering draws text at the window's own pixels, and keeps what the last frames have used.
type lettering struct {
	font  *typeface.Typeface
	faces memo[cut, font.Face]
	lines memo[run, *image.RGBA]
	wraps memo[run, []string]
}

// cut is a font at a size in pixels.
type cut struct {
	pixels       int
	bold, bronze bool
	spacing      fixed.Int26_6
}

// run is a text and the pixels that it may take across.
type run struct {
	text  string
	cut   cut
	width int
}

// memo forgets what a whole frame has not asked for.
type memo[K comparable, V any] struct{ now, before map[K]V }

func (m *memo[K, V]) age() {
	m.now, m.before = m.before, m.now
	if m.now == nil {
		m.now = map[K]V{}
	}
	clear(m.now)
}

func (m *memo[K, V]) get(key K, build func() V) V {
	v, ok := m.now[key]
	if !ok {
		if v, ok = m.before[key]; !ok {
			v = build()
		}
		m.now[key] = v
	}
	return v
}

func (l *lettering) age() {
	l.faces.age()
	l.lines.age()
	l.wraps.age()
}

func (l *lettering) face(c cut) font.Face {
	return l.faces.get(c, func() font.Face { return l.font.Face(float64(c.pixels), c.bold) })
}

func (c *Canvas) run(text string, width float64, s Style) run {
	pixels := max(1, math.Round(s.Size*c.Scale))
	return run{text, cut{int(pixels), s.Bold, s.Bronze, fixed.I(int(math.Round(pixels * s.Spacing)))}, int(math.Ceil(width * c.Scale))}
}

// fit returns how many letters fit in some pixels, and the pixels that those take.
func (l *lettering) fit(text []rune, c cut, pixels int) (count, width int) {
	return typeface.Fit(l.face(c), text, c.spacing, pixels)
}

// baseline is where letters stand in the image of a line, as a share of their size.
const baseline = 1.11

// line returns white text, cut short to fit, with a margin of a quarter of its size to either side.
func (l *lettering) line(p run) *image.RGBA {
	return l.lines.get(p, func() *image.RGBA {
		text, size := typeface.Letters(p.text), p.cut.pixels
		if count, _ := l.fit(text, p.cut, p.width); count < len(text) {
			count, _ = l.fit(text, p.cut, p.width-size)
			text = append(text[:count], '…')
		}
		_, width := l.fit(text, p.cut, math.MaxInt32)
		shapes := image.NewAlpha(image.Rect(0, 0, max(1, width+size/4*2), (size*3+1)/2))
		pen := font.Drawer{Dst: shapes, Src: image.Opaque, Face: l.face(p.cut), Dot: fixed.P(size/4, int(math.Round(float64(size)*baseline)))}
		for _, r := range text {
			pen.DrawString(string(r))
			pen.Dot.X += p.cut.spacing
		}
		return emboss(shapes, size, p.cut.bronze)
	})
}

// Width is how many units a line of text takes.
func (c *Canvas) Width(text string, s Style) float64 {
	_, width := c.fit(typeface.Letters(text), c.run(text, 0, s).cut, math.MaxInt32)
	return float64(width) / c.Scale
}

// Fitted returns a style, made smaller where a line of text would be wider than some units.
func (c *Canvas) Fitted(text string, width float64, s Style) Style {
	if natural := c.Width(text, s); natural > width {
		s.Size *= 0.95 * width / natural // letters are whole pixels wide
	}
	return s
}

// Text draws one line halfway down a box. What is too wide for the box is cut short.
func (c *Canvas) Text(text string, box Rect, s Style) {
	if text == "" || s.Color == Clear {
		return
	}
	p := c.run(text, box.W, s)
	img, margin := c.line(p), float64(p.cut.pixels/4)
	width, height := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	x := math.Round(box.X*c.Scale - margin + (box.W*c.Scale-width+2*margin)*s.Align)
	y := math.Round(box.Center().Y*c.Scale - height/2)
	c.add(Quad{Image: img, Corners: [4]Point{{x, y}, {x + width, y}, {x, y + height}, {x + width, y + height}}, Tints: even(s.Color)})
	c.Words = append(c.Words, Word{text, Rect{(x + margin) / c.Scale, y / c.Scale, (width - 2*margin) / c.Scale, height / c.Scale}})
}

// Wrap breaks text into lines of at most a width, as typeface.Wrap does.
func (c *Canvas) Wrap(text string, width float64, s Style) []string {
	p := c.run(text, width, s)
	return c.wraps.get(p, func() []string { return typeface.Wrap(c.face(p.cut), text, p.cut.spacing, p.width) })
}

// Lines draws lines downward from the top of a box, as many as fit.
func (c *Canvas) Lines(lines []string, box Rect, s Style) {
	for i, line := range lines {
		if row := (Rect{box.X, box.Y + float64(i)*s.Leading(), box.W, s.Leading()}); row.Center().Y < box.Bottom() {
			c.Text(line, row, s)
		}
	}
}
