package app

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
)

func (p *player) seesNone(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if p.shows(text) {
			p.t.Fatalf("%q is among %q", text, p.words())
		}
	}
}

func TestAGameWithoutItsFeaturesShowsOnlyTheWorld(t *testing.T) {
	files := twoLevels()
	files["game.json"] = `{"version": 2, "first": "one.json", "start": {"weapons": []},
		"without": ["crosshair", "minimap", "map", "hud", "tally", "difficulty"]}`
	p := sitDown(t, files).start("", Config{})
	p.click("New game")
	p.seesNone("Fire", "weapon", "Map", "Torch")
	p.guideSeconds = 0
	p.hold(4)
	p.press("Tab")
	if quads := p.Draw(p.size).Quads; len(quads) != 1 || p.session.automap || p.session.World.Options().Difficulty != "normal" {
		t.Errorf("a frame has %d quads, and the words %q", len(quads), p.words())
	}
	p.press("Escape")
	p.click("Settings")
	p.seesNone("Minimap")
	p.press("Escape", "Escape")
	p.walk("W")
	if p.screen != screen(p.session) || p.session.Name != "two.json" {
		t.Errorf("the exit led to %q", p.words())
	}
}

func TestFireIsOfferedOnceThereIsAWeapon(t *testing.T) {
	p := sitDown(t, map[string]string{"game.json": `{"version": 2, "start": {"weapons": [], "torch": true}}`,
		"a.json": corridor("A", at(2, "pickup", `"type": "pistol"`))}).start("a.json", Config{})
	p.in.Device = input.TouchDevice
	p.sees("Use", "Torch")
	p.seesNone("Fire", "Weapon", "PISTOL")
	p.hold(1, "W")
	p.in.Device = input.TouchDevice
	p.sees("Fire", "Weapon", "PISTOL")
}

func TestTheTorchsKeyShowsUntilItIsUsed(t *testing.T) {
	p := sitDown(t, map[string]string{"game.json": `{"version": 2, "types": {"pickup": {"lamp": {"torch": true}}}}`,
		"a.json": corridor("A", at(2, "pickup", `"type": "lamp"`))}).start("a.json", Config{})
	p.hold(10)
	p.seesNone("Torch")
	p.hold(1, "W")
	p.sees("T: Torch")
	p.press("T")
	p.seesNone("T: Torch")
	if p.body().TorchOn {
		t.Error("the key does not switch it off")
	}
	p.press("PadRS")
	if !p.body().TorchOn {
		t.Error("the gamepad does not switch it on")
	}
}

func TestTheTitleShowsTheFirstLevelUnlessThereIsAPicture(t *testing.T) {
	behindTitle := func(p *player) *image.RGBA { return p.Draw(p.size).Quads[0].Image }
	p := sitDown(t, twoLevels()).start("", Config{})
	before := behindTitle(p)
	p.write("one.json", corridor("Hall", at(2, "prop", "")))
	p.reread()
	if after := behindTitle(p); before == p.picture("title") || bytes.Equal(before.Pix, after.Pix) || after != behindTitle(p) {
		t.Error("the title is not one still view of the level as it is now")
	}
	p.start("", Config{Source: must(play.Builtin())})
	if got := behindTitle(p); got != p.picture("title") || got == nil {
		t.Error("the sample has lost its picture")
	}
}

func TestFlashingAndShakingCanBeTurnedOff(t *testing.T) {
	p := sitDown(t, map[string]string{"a.json": `{"version": 2, "walls": [[0,0,0]], "entities": [{"kind": "player", "x": 0.5, "y": 0.5}],
		"rules": [{"when": {"start": true}, "do": [{"wait": 0.5}, {"shake": 5}, {"hurt": 5}]}]}`})
	look := func() (tint paint.Color, moved bool) {
		p.start("a.json", Config{})
		before := slices.Clone(p.Draw(p.size).Quads[0].Image.Pix)
		p.hold(0.6)
		view := p.Draw(p.size).Quads[0]
		return view.Tints[0], !bytes.Equal(before, view.Image.Pix)
	}
	if tint, moved := look(); tint == paint.White || !moved {
		t.Fatalf("at first a blow has the tint %v, and moves the view: %v", tint, moved)
	}
	p.press("Escape")
	p.click("Settings", "Flashing", "Shaking")
	if tint, moved := look(); tint != paint.White || moved {
		t.Errorf("in the next run a blow has the tint %v, and moves the view: %v", tint, moved)
	}
}
