package app

import (
	"image"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

func TestSpeedOfPlayDoesNotDependOnTheFrameRate(t *testing.T) {
	digests := map[string]bool{}
	for _, rate := range []int{8, 32, 64, 256} {
		p := sitDown(t, twoLevels()).start("one.json", Config{})
		for range rate {
			p.frame(1/float64(rate), "W")
		}
		if digests[p.session.World.Digest()] = true; p.session.World.Tick() != engine.TicksPerSecond || len(digests) > 1 {
			t.Errorf("a second at %d frames gave %d ticks, to %v", rate, p.session.World.Tick(), p.body().Place())
		}
	}
}

func TestPlayStandsStillAndLetsGoOfTheMouse(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*player)
		shown     string
	}{
		"Escape":       {func(p *player) { p.press(input.Escape) }, "PAUSED"},
		"lost focus":   {func(p *player) { p.devices.Focused = false }, "Paused. Click"},
		"lost capture": {func(p *player) { p.devices.Captured = false }, "PAUSED"},
	} {
		p := sitDown(t, twoLevels())
		p.devices.Captured = true
		p.start("one.json", Config{})
		c.interrupt(p)
		p.hold(1)
		if p.sees(c.shown); p.session.World.Tick() != 0 || p.WantsMouse() || p.Idle() == p.devices.Focused {
			t.Errorf("%s: it played %d ticks", name, p.session.World.Tick())
		}
		p.devices.Focused = true
		if p.hold(1, "Space"); p.session.World.Tick() < 58 || !p.WantsMouse() || p.body().FiredAt != 0 {
			t.Errorf("%s: going on played %d ticks, as %+v", name, p.session.World.Tick(), p.body())
		}
	}
}

func TestTabShowsTheMapAndEscapeLeavesIt(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{})
	p.press("Tab")
	p.sees("Treasure 0 / 1")
	if p.press(input.Escape); p.shows("Treasure") || p.shows("PAUSED") {
		t.Errorf("shows %q", p.words())
	}
}

func TestSettingsAndKeysActAtOnceAndAreRemembered(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{})
	p.press(input.Escape)
	p.click("Settings", "Head bob", "Field of view")
	p.press("ArrowRight", input.FullScreen)
	p.click("Keys…", "Forward")
	p.press("Digit1", "I")
	p.sees("I,  W")
	p.click("Step left")
	p.press(input.Escape)
	p.sees("KEYS")
	want := prefs.Defaults()
	want.HeadBob, want.FOV, want.FullScreen = false, 80, true
	p.start("one.json", Config{}) // the window was closed on that page
	if s := p.Settings; s.HeadBob || s.FOV != 80 || !s.FullScreen || !slices.Equal(s.Keys[prefs.StepLeft], want.Keys[prefs.StepLeft]) {
		t.Errorf("got %+v", s)
	}
	if p.hold(0.5, "I"); p.body().Place().X < 1.5 {
		t.Error("the new key does not walk")
	}
}

func TestDamagedSettingsAreSetAsideWithAMessage(t *testing.T) {
	p := sitDown(t, map[string]string{"prefs/settings.json": "{"}).start("", Config{})
	p.sees("settings.json was damaged")
	if p.hold(9); p.shows("damaged") || len(p.logged) != 1 {
		t.Errorf("shows %q, and logged %q", p.words(), p.logged)
	}
}

func TestEachAttemptIsRecordedAndReplaysAsItWent(t *testing.T) {
	var made []*playtest.Recording
	files := map[string]string{"a.json": corridor("Den", at(3, "npc", `"angle": 180`), at(5, "exit", ""))}
	p := sitDown(t, files).start("a.json", Config{Reseed: true, Record: func(r *playtest.Recording) error {
		made = append(made, r)
		return nil
	}})
	p.walk("Q")
	p.click("Restart level")
	p.press(slices.Repeat([]string{"Space"}, 40)...)
	p.walk("W")
	p.click("Restart level")
	p.hold(1, "ArrowLeft")
	p.Close()
	for i, outcome := range []engine.Outcome{engine.Died, engine.Finished, engine.Playing} {
		if len(made) != 3 || made[i].Outcome != outcome {
			t.Fatalf("of %d recordings, number %d did not end as %s", len(made), i, outcome)
		}
		p = sitDown(t, files).start("a.json", Config{Replay: made[i]})
		p.sees("REPLAY")
		p.walk("S")
		p.sees("It ended just as it was recorded.")
		p.click("Watch again")
		p.walk("S")
		p.sees("It ended just as it was recorded.")
	}
	made[1].Runs[0].Input.Turn++
	p.start("a.json", Config{Replay: made[1]}).walk("Q")
	p.sees("It ended differently")
}

func TestALongStoryIsToldInFull(t *testing.T) {
	files := twoLevels()
	files["game.json"] = `{"version": 1, "credits": "` + strings.Repeat("a name\\n", 30) + `the last"}`
	p := sitDown(t, files).start("", Config{})
	p.click("Credits")
	names := 0
	for range 3 {
		p.hold(2)
		names += strings.Count(strings.Join(p.words(), ""), "a name")
		p.press("Enter")
	}
	if p.sees("New game"); names != 30 {
		t.Errorf("showed %d names", names)
	}
}

func TestNoTextLeavesTheWindowOrCoversOther(t *testing.T) {
	files := twoLevels()
	long := strings.Repeat("Very long indeed ", 12)
	files["game.json"] = `{"version": 1, "first": "one.json", "title": "` + long + `", "opening": "` + strings.Repeat(long, 9) + `"}`
	files["one.json"] = corridor(long, at(1, "pickup", `"type": "crown"`), at(1, "trigger", `"text": "`+long+`"`), at(4, "exit", `"to": "`+long+`.json"`))
	p := sitDown(t, files).start("", Config{})
	for _, step := range []func(){
		func() {}, func() { p.click("Settings") }, func() { p.click("Keys…") },
		func() { p.press(input.Escape, input.Escape); p.click("New game") }, func() { p.click("Normal") },
		func() { p.press(input.Escape) }, func() { p.hold(0.5, "W") }, func() { p.press("Tab") },
		func() { p.walk("W") }, func() { p.click("Continue") },
	} {
		step()
		for _, size := range []image.Point{{320, 200}, {400, 700}, {1280, 720}, {1720, 720}} {
			p.Draw(size)
			checkLayout(t, p.Draw(size))
		}
		p.Draw(p.size)
	}
}

func checkLayout(t *testing.T, c *paint.Canvas) {
	ink := func(w paint.Word) image.Rectangle { // a line's box has room above and below its letters
		r := w.Box.Inset(0, w.Box.H/4)
		return image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))
	}
	for i, w := range c.Words {
		if !ink(w).In(image.Rect(0, 0, int(c.Bounds.W), int(c.Bounds.H))) {
			t.Errorf("%+v leaves %v", w, c.Bounds)
		}
		for _, other := range c.Words[:i] {
			if ink(w).Overlaps(ink(other)) {
				t.Errorf("in %v, %+v covers %+v", c.Bounds, w, other)
			}
		}
	}
}
