// Package menu is a list of choices that the keyboard and the mouse both work.
package menu

import (
	"math"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

// RowHeight is that of an item where there is room.
const RowHeight = 48

// Item is one row. It has a Choose or a Slider.
type Item struct {
	Label string
	// Hint is shown under the menu while the row is the current one.
	Hint string
	// Value, if set, gives what is shown at the right.
	Value  func() string
	Choose func()
	// Switch lets the left and right keys choose too.
	Switch bool
	Slider *Slider
}

// Slider changes a number.
type Slider struct {
	Number *int
	prefs.Range
}

// Menu is some items, and which is the current one.
type Menu struct {
	Items []Item
	At    int
	// Back, if set, is what Escape does.
	Back func()

	// box and row are from the last Draw.
	box      paint.Rect
	row      float64
	dragging bool
}

// The sounds that Update asks for.
const (
	Moved  = "menu-move"
	Chosen = "menu-choose"
)

// Update takes a frame of input, and returns the name of a sound to play, or "".
func (m *Menu) Update(in *input.State) (sound string) {
	if in.Hit(input.Escape) && m.Back != nil {
		m.Back()
		return Moved
	}
	if m.point(in) {
		sound = Moved
	}
	item, row := &m.Items[m.At], m.rowAt(m.At)
	step := in.Horizontal()
	clicked := in.Hit(input.Click) && row.Has(in.At)
	if s := item.Slider; s != nil {
		before, bar := *s.Number, track(row)
		*s.Number = s.Clamp(before + step*s.Step)
		if m.dragging = in.Down(input.Click) && (m.dragging || clicked && bar.Inset(-12, -row.H).Has(in.At)); m.dragging {
			*s.Number = s.Clamp(s.Min + s.Step*int(math.Round((in.At.X-bar.X)/bar.W*float64((s.Max-s.Min)/s.Step))))
		}
		if *s.Number != before {
			return Moved
		}
	} else if clicked || in.Confirms() || item.Switch && in.Hit("ArrowRight", "D", "ArrowLeft", "A") {
		item.Choose()
		return Chosen
	}
	return sound
}

// point moves to another row, and reports whether it has.
func (m *Menu) point(in *input.State) bool {
	before := m.At
	if m.dragging {
		return false
	}
	m.At = (m.At + in.Vertical() + len(m.Items)) % len(m.Items)
	for i := range m.Items {
		if (in.Moved || in.Hit(input.Click)) && m.rowAt(i).Has(in.At) {
			m.At = i
		}
	}
	return m.At != before
}

func (m *Menu) rowAt(i int) paint.Rect {
	return paint.Box(m.box.X, m.box.Y+float64(i)*m.row, m.box.W, m.row)
}

func track(row paint.Rect) paint.Rect { return paint.Box(row.Right()-290, row.Center().Y-2, 190, 4) }

// Draw lays the rows out from the top of a box, closer together where they would not fit.
func (m *Menu) Draw(c *paint.Canvas, box paint.Rect) {
	m.box, m.row = box, min(RowHeight, box.H/float64(len(m.Items)))
	style := paint.Style{Size: m.row * 0.58, Spacing: 0.03, Bold: true, Bronze: true, Align: paint.Middle}
	for _, item := range m.Items {
		if item.Value != nil {
			style = paint.Style{Size: min(style.Size, 21)}
		}
	}
	for i, item := range m.Items {
		row, ink := m.rowAt(i), paint.Ivory.Mix(paint.Ash, 0.45)
		if i == m.At {
			ink = paint.Gold.Mix(paint.White, 0.3)
			Highlight(c, row.Inset(0, 2), style.Align)
		}
		c.Text(item.Label, row.Inset(20, 0), style.In(ink))
		if item.Value != nil {
			c.Text(item.Value(), paint.Box(row.Right()-380, row.Y, 360, row.H), style.In(ink).At(paint.Right))
		}
		if s := item.Slider; s != nil {
			bar := track(row)
			c.Fill(bar, paint.White.Fade(0.2))
			bar.W *= float64(*s.Number-s.Min) / float64(s.Max-s.Min)
			c.Fill(bar, ink)
			c.Shape(paint.Disc, paint.Point{X: bar.Right(), Y: bar.Center().Y}, 9, 0, ink)
		}
	}
	under := m.rowAt(len(m.Items))
	c.Text(m.Items[m.At].Hint, paint.Box(20, under.Y+34, c.Bounds.W-40, 28), paint.Style{Size: 18, Color: paint.Ivory, Align: paint.Middle})
}

// Highlight marks the current row, whose text has some alignment.
func Highlight(c *paint.Canvas, row paint.Rect, align float64) {
	glow := paint.Blood.Fade(0.5)
	if align == paint.Left {
		c.FadeAcross(row, glow, paint.Blood.Fade(0.08))
		c.Fill(paint.Box(row.X, row.Y, 4, row.H), paint.Gold)
		return
	}
	c.FadeAcross(paint.Box(row.X, row.Y, row.W/2, row.H), paint.Clear, glow)
	c.FadeAcross(paint.Box(row.Center().X, row.Y, row.W/2, row.H), glow, paint.Clear)
	c.Shape(paint.Arrow, paint.Point{X: row.X + 18, Y: row.Center().Y}, 12, 0, paint.Gold)
	c.Shape(paint.Arrow, paint.Point{X: row.Right() - 18, Y: row.Center().Y}, 12, 180, paint.Gold)
}
