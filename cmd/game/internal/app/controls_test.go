package app

import (
	"math"
	"slices"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

func TestAGameIsPlayedWithAGamepad(t *testing.T) {
	p := sitDown(t, keeper(offer))
	p.devices.Gamepad.Connected = true
	p.start("", Config{}).press("PadA", "PadB", "PadA", "PadDown", "PadA")
	p.sees("X: Talk", "Walk | Left stick", "Fire | RT")
	p.press("PadX")
	p.hold(0.5)
	p.press("PadA")
	p.hold(0.5)
	p.devices.Gamepad.Walk.Y = 1
	p.hold(0.1)
	p.devices.Gamepad.Walk.Y = 0
	p.press("PadA", "PadRT", "Q")
	p.sees("Coin | 7", "E: Talk")
	if p.body().FiredAt == 0 || p.session.World.Options().Difficulty != "hard" {
		t.Errorf("got %+v", p.body())
	}
	p.press("PadStart")
	p.sees("PAUSED")
	p.press("PadStart")
	p.devices.Gamepad.Connected = false
	p.hold(0.1)
	p.sees("PAUSED")
}

func TestTremblingSticksKeepARecordingShort(t *testing.T) {
	p := sitDown(t, map[string]string{"a.json": corridor("A")}).start("a.json", Config{})
	tremble := func(about paint.Point) {
		for i := range 600 {
			stick := about.Plus(paint.Point{X: math.Sin(float64(i)), Y: math.Cos(float64(3 * i))}.Times(0.02))
			p.devices.Gamepad = input.Gamepad{Connected: true, Walk: stick, Look: stick}
			p.frame(1.0 / 60)
		}
	}
	tremble(paint.Point{X: 0.12, Y: -0.1})
	if runs := p.session.Recording().Runs; len(runs) != 1 || p.body().Angle != 0 || p.body().Place().X != 0.5 {
		t.Errorf("within the dead zone it made %d runs, to %v", len(runs), p.body().Place())
	}
	tremble(paint.Point{X: 0.4, Y: -0.5})
	runs := p.session.Recording().Runs
	if last := runs[len(runs)-1].Input; len(runs) > 6 || last.Forward <= 0 || last.Strafe <= 0 || last.Turn <= 0 || last.Look <= 0 {
		t.Errorf("ten seconds made %d runs, the last of %+v", len(runs), last)
	}
}

func TestAButtonIsBoundAndRemembered(t *testing.T) {
	p := sitDown(t, twoLevels()).start("", Config{})
	p.click("Settings", "Gamepad…", "Dead zone")
	p.press("PadRight")
	p.click("Fire")
	p.press("K", "PadX")
	p.sees("X,  RT", "Use no longer has X.")
	p.start("one.json", Config{}).press("PadX")
	if p.body().FiredAt == 0 || p.Settings.Gamepad.DeadZone != 25 {
		t.Errorf("got %+v", p.Settings.Gamepad)
	}
}

func TestADoubleClickOnAKeysRowStillWaitsForAKey(t *testing.T) {
	p := sitDown(t, twoLevels()).start("", Config{})
	p.click("Settings", "Keys…", "Use")
	p.press(input.Click)
	if p.sees("Press a key"); !slices.Contains(p.Settings.Keys[prefs.Fire], input.Click) {
		t.Fatal("Fire has lost the left button")
	}
	p.hold(1)
	p.press(input.Click)
	p.sees("Left click,  E", "Fire no longer has Left click.")
}

func TestTheControlsShowOnTheWayInAndInThePause(t *testing.T) {
	p := sitDown(t, map[string]string{"a.json": corridor("A", at(3, "door", ""))}).start("", Config{})
	p.click("New game", "Normal")
	p.hold(20)
	p.sees("Walk | W A S D", "Use | E,  Right click")
	p.hold(8, "W")
	if p.sees("E: Open"); p.shows("Walk") {
		t.Error("the list stays")
	}
	p.press(input.Escape)
	p.click("Controls")
	p.sees("Walk | W A S D")
}

func TestARefusedMouseWaitsForAClickThatDoesNotFire(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{})
	p.devices.Refused = true
	p.frame(0)
	p.devices.Refused = false
	p.sees("Click or press Enter to go on")
	p.hold(1, input.Click)
	if !p.WantsMouse() || p.body().FiredAt != 0 {
		t.Errorf("got %+v", p.body())
	}
}

func TestAPageWithoutTheFocusSaysWhyKeysAreDead(t *testing.T) {
	p := sitDown(t, twoLevels())
	p.devices.Focused = false
	p.start("", Config{Embedded: true}).sees("Click the game")
	p.devices.Focused = true
	p.frame(0)
	if p.shows("Click the game") {
		t.Error("the hint stays")
	}
}
