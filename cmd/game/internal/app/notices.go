package app

import (
	"slices"

	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/paint"
)

// notices are the program's latest messages, oldest first. They show over whatever screen there is.
type notices []notice

type notice struct {
	text string
	// seconds is how much longer it shows.
	seconds float64
}

// add shows a text for some seconds, in place of the same text or else, where there are too many, of the oldest.
func (ns *notices) add(text string, seconds float64) {
	const most = 3
	others := slices.DeleteFunc(*ns, func(n notice) bool { return n.text == text })
	*ns = append(others[max(0, len(others)-most+1):], notice{text, seconds})
}

// age lets time pass, and drops those whose time is up.
func (ns *notices) age(seconds float64) {
	for i := range *ns {
		(*ns)[i].seconds -= seconds
	}
	*ns = slices.DeleteFunc(*ns, func(n notice) bool { return n.seconds <= 0 })
}

// draw stacks them downward from top.
func (ns *notices) draw(c *paint.Canvas, top float64) {
	for _, n := range *ns {
		top = hud.Banner(c, c.Say(n.text), top, paint.Gold.Fade(3*n.seconds)) + 8
	}
}
