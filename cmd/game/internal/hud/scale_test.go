package hud

import (
	"math"
	"testing"
)

func TestTheRenderScaleSettlesWhereFramesAreOnTime(t *testing.T) {
	for name, c := range map[string]struct {
		// full is the milliseconds of a picture at 100%, and rest those of all else in a frame.
		full, rest, refresh float64
		least, most         int
	}{
		"a fast machine":            {4, 2, 60, 100, 100},
		"a laptop's browser":        {16, 3, 60, 75, 85},
		"a phone":                   {90, 5, 60, 25, 35},
		"much else to do":           {16, 9, 60, 60, 70},
		"a screen of 30 a second":   {5, 2, 30, 100, 100},
		"a graphics card that lags": {16, 60, 60, 55, 65},
	} {
		for _, start := range []int{50, 100} {
			g, changes := governor{scale: start}, 0
			for frames, seconds := 0, 0.0; seconds < 28; frames++ {
				before := g.scale
				render := c.full * math.Pow(float64(g.scale)/100, 2) / 1000
				frame := math.Ceil((render+c.rest/1000)*c.refresh) / c.refresh
				if frames%100 == 0 {
					frame += 0.3 // a hitch
				}
				g.observe(frame, render)
				seconds += frame
				if seconds > 12 && g.scale != before {
					changes++
				}
			}
			if g.scale < c.least || g.scale > c.most || changes > 0 {
				t.Errorf("%s, from %d%%: it came to %d%%, and changed %d times after settling", name, start, g.scale, changes)
			}
		}
	}
}
