package app

import (
	"strings"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
)

// page is a screen with a heading and a menu, over the level or the title picture.
type page struct {
	menu.Menu
	app     *App
	heading string
	ink     paint.Color
	width   float64
	// body, if set, fills a box of bodyHeight between the heading and the menu.
	body       func(*paint.Canvas, paint.Rect)
	bodyHeight float64
	// deaf is the seconds for which it ignores input, since the player may still be firing.
	deaf float64
	age  float64
	// intercept, if set, takes the input in place of the menu.
	intercept func(*input.State)
	// closing, if set, is called where the window is closed on this page.
	closing func()
}

func choice(label string, choose func()) menu.Item { return menu.Item{Label: label, Choose: choose} }

func (a *App) showPage(heading string, items ...menu.Item) *page {
	p := &page{Menu: menu.Menu{Items: items}, app: a, heading: heading, ink: paint.Ivory, width: 420}
	a.screen = p
	return p
}

// goBack returns a function that returns to the screen that is showing now.
func (a *App) goBack() func() {
	from := a.screen
	return func() { a.screen = from }
}

func (p *page) update(in *input.State) {
	switch p.age += in.Seconds; {
	case p.age < p.deaf:
	case p.intercept != nil:
		p.intercept(in)
	default:
		p.app.Mixer.Play(p.app.library, p.Update(in))
	}
}

func (p *page) draw(c *paint.Canvas) {
	const headingHeight = 96
	p.app.drawBackdrop(c)
	rows := min(48*float64(len(p.Items)), c.Bounds.H-headingHeight-p.bodyHeight-80)
	top := max(16, (c.Bounds.H-headingHeight-p.bodyHeight-rows)*0.42)
	drawHeading(c, p.heading, top, p.ink)
	if top += headingHeight; p.body != nil {
		p.body(c, paint.Box(c.Bounds.W/2-380, top, 760, p.bodyHeight))
	}
	p.Draw(c, paint.Box((c.Bounds.W-p.width)/2, top+p.bodyHeight, p.width, rows))
}

// say gives the page some lines of text.
func (p *page) say(text string) {
	style := paint.Style{Size: 21, Color: paint.Ivory, Align: paint.Middle}
	p.body = func(c *paint.Canvas, box paint.Rect) {
		lines := c.Wrap(text, box.W, style)
		p.bodyHeight = float64(min(len(lines), 10)+1) * style.Leading()
		c.Lines(lines, paint.Box(box.X, box.Y, box.W, p.bodyHeight-style.Leading()), style)
	}
}

func (a *App) drawBackdrop(c *paint.Canvas) {
	const brightness = 0.27
	if a.session != nil {
		a.view.Backdrop(c, a.session.Attempt, brightness)
		return
	}
	c.Cover(a.picture("title"), c.Bounds, paint.Black.Mix(paint.White, brightness))
}

func drawHeading(c *paint.Canvas, text string, top float64, ink paint.Color) {
	if text == "" {
		return
	}
	c.Text(strings.ToUpper(text), paint.Box(30, top, c.Bounds.W-60, 64), paint.Style{Size: 42, Spacing: 0.14, Bold: true, Color: ink, Align: paint.Middle})
	drawRule(c, top+70)
}

func drawRule(c *paint.Canvas, y float64) {
	const half = 240
	c.FadeAcross(paint.Box(c.Bounds.W/2-half, y, half, 2), paint.Clear, paint.Gold)
	c.FadeAcross(paint.Box(c.Bounds.W/2, y, half, 2), paint.Gold, paint.Clear)
}
