package app

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

// phones are sizes in points, with what a notch and a home bar cover.
var phones = map[image.Point]paint.Display{
	{390, 844}: {Fingers: true, Density: 1, Near: paint.Point{Y: 47}, Far: paint.Point{Y: 34}},
	{844, 390}: {Fingers: true, Density: 1, Near: paint.Point{X: 47}, Far: paint.Point{X: 47, Y: 21}},
	{320, 568}: {Fingers: true, Density: 1},
}

func (p *player) pickUp(size image.Point) *player {
	p.size = size
	p.devices.Display = phones[size]
	return p
}

// find returns the pixel in the middle of a word.
func (p *player) find(label string) (paint.Point, bool) {
	c := p.Draw(p.size)
	i := slices.IndexFunc(c.Words, func(w paint.Word) bool { return w.Text == label })
	if i < 0 {
		return paint.Point{}, false
	}
	return c.Words[i].Box.Center().Times(c.Scale).Plus(c.Near), true
}

// drag moves a finger by some pixels, holds it there, and lifts it.
func (p *player) drag(from, by paint.Point, seconds float64) {
	p.Draw(p.size)
	p.devices.Touches = []input.Touch{{Start: from, At: from.Plus(by)}}
	p.hold(seconds)
	p.devices.Touches[0].Lifted = true
	p.frame(1.0 / 60)
	p.devices.Touches = nil
	p.frame(1.0 / 60)
}

// tap touches words, and scrolls a menu down to those that don't show.
func (p *player) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.hold(0.5)
		at, found := p.find(label)
		for tries := 0; !found; tries++ {
			if tries == 12 {
				p.t.Fatalf("%q is not among %q", label, p.words())
			}
			p.drag(paint.Point{X: 5, Y: 200}, paint.Point{Y: -90}, 0.1)
			at, found = p.find(label)
		}
		p.drag(at, paint.Point{}, 0)
	}
}

func (p *player) tapPause() {
	at, _ := p.find("Map")
	p.drag(at.Plus(paint.Point{X: 82 * p.canvas.Scale}), paint.Point{}, 0.1)
}

func TestAWholeGameIsPlayedByTouch(t *testing.T) {
	for size := range phones {
		files := twoLevels()
		files["game.json"] = strings.Replace(files["game.json"], `"version": 1`, `"version": 2, "jump": true`, 1)
		p := sitDown(t, files).pickUp(size).start("", Config{})
		p.tap("New game", "Hard", "Tap to go on", "Fire", "Weapon", "Jump")
		if b := p.body(); b.Ammo["bullets"] != 23 || b.Weapon != "knife" || !b.Airborne() || p.WantsMouse() {
			t.Fatalf("at %v the buttons gave %+v", size, b)
		}
		p.tap("Map")
		p.sees("Treasure 0 / 1")
		p.tap("Map")
		p.tapPause()
		p.tap("Settings", "Minimap", "Back", "Resume")
		look, _ := p.find("Drag to look")
		p.drag(look, paint.Point{X: 40}, 0.1)
		turned := p.body().Place().Angle
		p.drag(look, paint.Point{X: -40}, 0.1)
		if turned < 10 || p.Settings.Minimap || p.body().Place().X != 0.5 {
			t.Errorf("at %v it turned by %v, to %+v", size, turned, p.body())
		}
		for range 2 {
			p.drag(paint.Point{X: 90, Y: 300}, paint.Point{Y: -70}, 2)
			p.sees("LEVEL COMPLETE")
			p.tap("Continue")
		}
		p.sees("Out at last")
	}
}

func TestAConversationIsAnsweredByTouch(t *testing.T) {
	for size := range phones {
		p := sitDown(t, keeper(offer)).pickUp(size).start("one.json", Config{})
		p.tap("Talk", "Tap: Go on", "Money")
		p.sees("Coin | 7")
	}
}

func TestOneThumbWalksWhileTheOtherFiresAndAims(t *testing.T) {
	p := sitDown(t, twoLevels()).pickUp(image.Pt(844, 390)).start("one.json", Config{})
	fire, _ := p.find("Fire")
	stick := paint.Point{X: 150, Y: 250}
	p.devices.Touches = []input.Touch{{ID: 1, Start: stick, At: stick.Plus(paint.Point{Y: -45})}, {ID: 2, Start: fire, At: fire.Plus(paint.Point{X: 20})}}
	p.hold(0.3)
	if b := p.body(); b.Place().X < 1 || b.Ammo["bullets"] != 23 || b.Angle == 0 {
		t.Errorf("got %+v", b)
	}
}

func TestAFingerMovesASlider(t *testing.T) {
	p := sitDown(t, twoLevels()).pickUp(image.Pt(390, 844)).start("", Config{})
	p.tap("Settings")
	at, _ := p.find("75°")
	p.drag(at.Plus(paint.Point{X: -90}), paint.Point{X: 100}, 0.1)
	if got := must(p.store().LoadSettings()).FOV; got != 120 {
		t.Errorf("the saved field of view is %d", got)
	}
}

func TestEveryScreenFitsAPhone(t *testing.T) {
	for size := range phones {
		files := twoLevels()
		files["game.json"] = `{"version": 2, "jump": true, "title": "A rather long title for a game", "opening": "` + strings.Repeat("Long ago. ", 90) + `"}`
		p := sitDown(t, files).pickUp(size).start("", Config{})
		for _, step := range []func(){
			func() {}, func() { p.tap("Settings") }, func() { p.tap("Keys…") }, func() { p.tap("Back", "Gamepad…") },
			func() { p.tap("Back", "Back", "New game") }, func() { p.tap("Hard") }, func() { p.press(input.Escape); p.tap("Jump") },
			func() { p.tap("Map") }, func() { p.tap("Map"); p.tapPause() }, func() { p.tap("Controls") },
			func() { p.tap("Back", "Resume"); p.walk("W") },
		} {
			step()
			p.hold(2)
			p.Draw(size)
			checkLayout(t, p.Draw(size))
		}
		first, _ := p.find("Continue")
		second, _ := p.find("Restart level")
		if least := math.Min(44, float64(size.X)/8.2); second.Y-first.Y < least {
			t.Errorf("at %v a row is %v points high", size, second.Y-first.Y)
		}
	}
}
