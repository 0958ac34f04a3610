package app

import (
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
)

// padding lies between a panel's frame and what it holds.
const padding = 14

// page is a screen with a heading and a menu, over the level or the title picture.
type page struct {
	menu.Menu
	app     *App
	heading string
	ink     paint.Color
	width   float64
	// body, if set, fills a box between the heading and the menu.
	body func(*paint.Canvas, paint.Rect)
	// bodyHeight is that of the box, at some width.
	bodyHeight func(c *paint.Canvas, width float64) float64
	// deaf is the seconds for which it ignores input, since the player may still be firing.
	deaf float64
	age  float64
	// intercept, if set, takes the input in place of the menu.
	intercept func(*input.State)
	// shortcuts, if set, sees the input first, and reports whether it has taken it.
	shortcuts func(*input.State) bool
	// aside, if set, draws beside the panel.
	aside func(*paint.Canvas)
	// backButton is where a finger goes back, as last drawn.
	backButton paint.Rect
}

func choice(label string, choose func()) menu.Item { return menu.Item{Label: label, Choose: choose} }

func (a *App) showPage(heading string, items ...menu.Item) *page {
	p := &page{Menu: menu.Menu{Items: items}, app: a, heading: heading, ink: paint.Gold, width: 440}
	a.screen = p
	return p
}

// goBack returns a function that returns to the screen that is showing now.
func (a *App) goBack() func() {
	from := a.screen
	return func() { a.screen = from }
}

func (p *page) update(in *input.State) {
	p.age += in.Seconds
	switch {
	case p.age < p.deaf:
	case p.intercept != nil:
		p.intercept(in)
	case p.shortcuts != nil && p.shortcuts(in):
	case in.Clicks() && p.backButton.Has(in.At):
		p.Back()
	default:
		p.app.Mixer.Play(p.app.library, p.Update(in))
	}
}

func (p *page) draw(c *paint.Canvas) {
	headingHeight, hintHeight := 90.0, 56.0
	if c.Cramped() {
		headingHeight, hintHeight = 66, 44
	}
	width := min(p.width, c.Bounds.W-2*paint.Rim-8)
	p.app.drawBackdrop(c)
	bodyHeight := 0.0
	if p.body != nil {
		bodyHeight = p.bodyHeight(c, width-2*padding)
	}
	spare := c.Bounds.H - headingHeight - bodyHeight - 2*padding - hintHeight - 8
	rows := p.Height(c, spare)
	top := 8 + (spare-rows)*0.48
	drawHeading(c, p.heading, top, p.ink)
	panel := paint.Box((c.Bounds.W-width)/2, top+headingHeight, width, bodyHeight+rows+2*padding)
	c.Panel(panel)
	inside := panel.Inset(padding, padding)
	if p.body != nil {
		p.body(c, paint.Box(inside.X, inside.Y, inside.W, bodyHeight))
	}
	p.Draw(c, paint.Box(inside.X, inside.Bottom()-rows, inside.W, rows))
	if p.aside != nil {
		p.aside(c)
	}
	p.backButton = paint.Rect{}
	if p.Back != nil && p.app.in.Device == input.TouchDevice {
		p.backButton = paint.Box(4, 2, 68, 64)
		c.RoundButton(p.backButton.Center(), 28, "", paint.Ivory)
		c.Shape(paint.Arrow, p.backButton.Center(), 16, 180, paint.Ivory)
	}
}

// say gives the page some lines of text.
func (p *page) say(text string) {
	style := paint.Style{Size: 21, Color: paint.Ivory, Align: paint.Middle}
	p.width = 800
	p.bodyHeight = func(c *paint.Canvas, width float64) float64 {
		lines := len(c.Wrap(text, width-2*padding, style))
		fitting := int((c.Bounds.H - 320) / style.Leading())
		return float64(min(lines, fitting, 9))*style.Leading() + 3*padding
	}
	p.body = func(c *paint.Canvas, box paint.Rect) {
		box = box.Inset(padding, padding)
		box.H -= padding
		c.Lines(c.Wrap(text, box.W, style), box, style)
	}
}

func (a *App) drawBackdrop(c *paint.Canvas) {
	const brightness = 0.5
	if a.session != nil {
		a.view.Backdrop(c, a.session.Attempt, brightness)
		return
	}
	a.drawCover(c, brightness)
}

func drawHeading(c *paint.Canvas, text string, top float64, ink paint.Color) {
	text = c.Capitals(c.Say(text))
	style := paint.Style{Size: 54, Spacing: 0.06, Bold: true, Bronze: true, Color: ink, Align: paint.Middle}
	box := paint.Box(30, top, c.Bounds.W-60, 72)
	if c.Cramped() {
		style.Size = 40
		box = paint.Box(76, top, c.Bounds.W-152, 52)
	}
	c.Text(text, box, c.Fitted(text, box.W, style))
}
