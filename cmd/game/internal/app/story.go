package app

import (
	"fmt"
	"strings"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

// story shows a designer's text, a windowful at a time.
type story struct {
	app           *App
	heading, text string
	then          func()
	// page is the part that is showing, out of so many.
	page, pages int
	age         float64
}

// tell shows a text, unless it is blank, and then goes on.
func (a *App) tell(heading, text string, then func()) {
	if strings.TrimSpace(text) == "" {
		then()
		return
	}
	a.screen = &story{app: a, heading: heading, text: strings.TrimSpace(text), then: then}
}

func (s *story) update(in *input.State) {
	s.age += in.Seconds
	if in.Hit("ArrowLeft", "ArrowUp") && s.page > 0 {
		s.page--
	}
	if !in.Confirms() && !in.Clicks() && !in.Cancels() && !in.Hit("ArrowRight", "ArrowDown") {
		return
	}
	s.app.Mixer.Play(s.app.library, "menu-choose")
	s.page++
	s.age = 0
	if s.page >= s.pages || in.Cancels() {
		s.then()
	}
}

func (s *story) draw(c *paint.Canvas) {
	s.app.drawCover(c, 0.5)
	style := paint.Style{Size: 24, Color: paint.Ivory, Align: paint.Middle}
	width, above := min(780, c.Bounds.W-90), 120.0
	if c.Cramped() {
		above = 98
	}
	perPage := min(12, int((c.Bounds.H-2*above)/style.Leading()))
	lines := c.Wrap(s.text, width, style)
	s.pages = (len(lines) + perPage - 1) / perPage
	s.page = min(s.page, s.pages-1)
	top := (c.Bounds.H - float64(min(len(lines), perPage))*style.Leading()) / 2
	drawHeading(c, s.heading, top-above, paint.Gold)
	c.Panel(paint.Around(c.Bounds.Center(), width+60, c.Bounds.H-2*top+60))
	for i, line := range lines[s.page*perPage : min((s.page+1)*perPage, len(lines))] {
		row := paint.Box((c.Bounds.W-width)/2, top+float64(i)*style.Leading(), width, style.Leading())
		c.Text(line, row, style.In(paint.Ivory.Fade(0.1+3*s.age-0.25*float64(i))))
	}
	prompt := s.app.guide().goOn()
	if s.pages > 1 {
		prompt += fmt.Sprintf("     %d / %d", s.page+1, s.pages)
	}
	c.Text(prompt, paint.Box(0, c.Bounds.H-above*0.5, c.Bounds.W, 30), paint.Style{Size: 18, Color: paint.Ivory, Align: paint.Middle})
}
