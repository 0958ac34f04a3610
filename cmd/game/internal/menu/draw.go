package menu

import (
	"math"

	"raysmith/cmd/game/internal/paint"
)

// RowHeight is that of an item where there is room. On a touch screen it is a fingertip's.
func RowHeight(c *paint.Canvas) float64 {
	if c.Fingers {
		return 60
	}
	return 48
}

// Height is how much of some room the menu takes. Rows close up to fit, but for a finger they scroll.
func (m *Menu) Height(c *paint.Canvas, room float64) float64 {
	row := RowHeight(c)
	if c.Fingers {
		room = row * max(1, math.Floor(room/row))
	}
	return min(room, row*float64(len(m.Items)))
}

func (m *Menu) lay(c *paint.Canvas, box paint.Rect) {
	m.box = box
	m.shown = len(m.Items)
	if c.Fingers {
		m.shown = max(1, min(m.shown, int(math.Round(box.H/RowHeight(c)))))
	}
	m.row = min(RowHeight(c), box.H/float64(m.shown))
	if m.At < m.first() || m.At >= m.first()+m.shown {
		m.scrolled = float64(max(m.At-m.shown+1, min(m.first(), m.At)))
	}
	m.scrolled = min(m.scrolled, float64(len(m.Items)-m.shown))
}

// Draw lays the rows out from the top of a box, whose height should come from Height.
func (m *Menu) Draw(c *paint.Canvas, box paint.Rect) {
	m.lay(c, box)
	style := paint.Style{Size: min(m.row*0.58, 28), Spacing: 0.03, Bold: true, Bronze: true, Align: paint.Middle}
	for _, item := range m.Items {
		if item.Value != nil {
			style = paint.Style{Size: min(style.Size, 21)}
		}
	}
	for i := m.first(); i < m.first()+m.shown; i++ {
		row, ink := m.rowAt(i), paint.Ivory.Mix(paint.Ash, 0.45)
		if i == m.At {
			ink = paint.Gold.Mix(paint.White, 0.3)
			Highlight(c, row.Inset(0, 2), style.Align)
		}
		drawItem(c, &m.Items[i], row, style.In(ink))
	}
	if m.shown < len(m.Items) {
		m.drawScrollBar(c)
	}
	hint := paint.Style{Size: 18, Color: paint.Ivory, Align: paint.Middle}
	under := paint.Box(20, m.rowAt(m.first()+m.shown).Y+32, c.Bounds.W-40, 0)
	under.H = c.Bounds.H - under.Y - 6
	c.Lines(c.Wrap(c.Say(m.Items[m.At].Hint), under.W, hint), under, hint)
}

func drawItem(c *paint.Canvas, item *Item, row paint.Rect, style paint.Style) {
	text := row.Inset(20, 0)
	label := c.Say(item.Label)
	room := text.W - 24 // a longer language must clear the arrows, or the slider
	if item.Slider != nil {
		room = track(row).X - text.X - 12
	}
	c.Text(label, text, c.Fitted(label, room, style))
	if item.Value != nil {
		taken := c.Width(label, style) + 12
		c.Text(c.Say(item.Value()), paint.Box(text.X+taken, text.Y, text.W-taken, text.H), style.At(paint.Right))
	}
	if s := item.Slider; s != nil {
		bar := track(row)
		c.Fill(bar, paint.White.Fade(0.2))
		bar.W *= float64(*s.Number-s.Min) / float64(s.Max-s.Min)
		c.Fill(bar, style.Color)
		c.Shape(paint.Disc, paint.Point{X: bar.Right(), Y: bar.Center().Y}, row.H/5, 0, style.Color)
	}
}

func (m *Menu) drawScrollBar(c *paint.Canvas) {
	bar := paint.Box(m.box.Right()+3, m.box.Y, 6, m.box.H)
	c.Fill(bar, paint.White.Fade(0.15))
	perItem := bar.H / float64(len(m.Items))
	c.Fill(paint.Box(bar.X, bar.Y+m.scrolled*perItem, bar.W, float64(m.shown)*perItem), paint.Gold)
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
