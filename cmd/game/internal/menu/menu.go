// Package menu is a list of choices that the keyboard, the mouse, a finger and a gamepad all work.
package menu

import (
	"math"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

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
	// Moved, if set, is called after the number has changed.
	Moved func()
}

// Menu is some items, and which is the current one.
type Menu struct {
	Items []Item
	At    int
	// Back, if set, is what Escape does.
	Back func()
	// Changed, if set, is called after a row has been chosen or a slider moved.
	Changed func()

	// box, row and shown are from the last Draw: shown rows of that height fit in the box.
	box   paint.Rect
	row   float64
	shown int
	// scrolled is how many rows lie above the box. A finger leaves a fraction.
	scrolled float64
	dragging bool
}

// The sounds that Update asks for.
const (
	Moved  = "menu-move"
	Chosen = "menu-choose"
)

// Update takes a frame of input, and returns the name of a sound to play, or "".
func (m *Menu) Update(in *input.State) (sound string) {
	if in.Cancels() && m.Back != nil {
		m.Back()
		return Moved
	}
	if m.point(in) {
		sound = Moved
	}
	item := &m.Items[m.At]
	switch {
	case item.Slider != nil:
		if !m.slide(item.Slider, in) {
			return sound
		}
		sound = Moved
	case in.Clicks() && m.itemAt(in.At) == m.At, in.Confirms(), item.Switch && in.Sideways():
		item.Choose()
		sound = Chosen
	default:
		return sound
	}
	if m.Changed != nil {
		m.Changed()
	}
	return sound
}

// slide reports whether it has changed the number.
func (m *Menu) slide(s *Slider, in *input.State) bool {
	before, bar := *s.Number, track(m.rowAt(m.At))
	onBar := func(p paint.Point) bool { return m.itemAt(p) == m.At && bar.Inset(-12, -m.row).Has(p) }
	pointer, down, grabs := in.At, in.Down(input.Click), in.Hit(input.Click) && onBar(in.At)
	if len(in.Fingers) > 0 {
		f := in.Fingers[0]
		travel := f.At.Minus(f.Start)
		pointer, down = f.At, true
		grabs = onBar(f.Start) && (in.Hit(input.Tap) || f.Dragging && math.Abs(travel.X) > math.Abs(travel.Y))
	}
	*s.Number = s.Clamp(before + in.Horizontal()*s.Step)
	m.dragging = down && (m.dragging || grabs)
	if m.dragging {
		steps := math.Round((pointer.X - bar.X) / bar.W * float64((s.Max-s.Min)/s.Step))
		*s.Number = s.Clamp(s.Min + s.Step*int(steps))
	}
	if *s.Number != before && s.Moved != nil {
		s.Moved()
	}
	return *s.Number != before
}

// point moves to another row, or scrolls. It reports whether the current row has changed.
func (m *Menu) point(in *input.State) bool {
	before := m.At
	if m.dragging {
		return false
	}
	m.At = (m.At + in.Vertical() + len(m.Items)) % len(m.Items)
	if i := m.itemAt(in.At); i >= 0 && (in.Moved || in.Clicks()) {
		m.At = i
	}
	for _, f := range in.Fingers {
		if i := m.itemAt(f.Start); i >= 0 && f.New {
			m.At = i
		}
		if f.Dragging && m.shown > 0 {
			m.scrolled = max(0, min(m.scrolled-f.Step.Y/m.row, float64(len(m.Items)-m.shown)))
			m.At = max(m.first(), min(m.At, m.first()+m.shown-1))
		}
	}
	return m.At != before
}

// first is the item in the top row.
func (m *Menu) first() int { return int(math.Round(m.scrolled)) }

// itemAt returns the index of the item that shows at a place, or -1.
func (m *Menu) itemAt(p paint.Point) int {
	for i := m.first(); i < m.first()+m.shown; i++ {
		if m.rowAt(i).Has(p) {
			return i
		}
	}
	return -1
}

func (m *Menu) rowAt(i int) paint.Rect {
	return paint.Box(m.box.X, m.box.Y+float64(i-m.first())*m.row, m.box.W, m.row)
}

func track(row paint.Rect) paint.Rect {
	width := min(190, row.W*0.32)
	return paint.Box(row.Right()-100-width, row.Center().Y-2, width, 4)
}
