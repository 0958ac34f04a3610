package render_test

import (
	"image"
	"image/color"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// fired is a world a few ticks after the player has fired the level's weapon "gun". Its puff is green, and its blood is not seen.
func fired(t *testing.T, l *level.Level, ticks int) *engine.World {
	t.Helper()
	game := *worldOf(t, l).Library().Game()
	game.Start.Weapons = []string{"gun"}
	puff, blood := level.NewLook("green.png"), level.NewLook("green.png")
	puff.Height = 0.25
	blood.Opacity = 0
	game.Sprites = map[string]level.Look{"puff": puff, "blood": blood}
	w := engine.New(l, level.NewLibrary(l, &game, folder), engine.Options{})
	for range engine.TicksPerSecond {
		w.Step(engine.Input{})
	}
	w.Step(engine.Input{Buttons: engine.Fire})
	for range ticks {
		w.Step(engine.Input{})
	}
	return w
}

func pixelsOf(img *image.RGBA, c color.RGBA) (n int) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if distance(img.RGBAAt(x, y), c) <= 2 {
				n++
			}
		}
	}
	return n
}

func TestShotsAndTheirEffectsAreAtTheHeightOfAShot(t *testing.T) {
	const shotHeight, scatter = 7.0 / 16, 6.0 / 48
	for gun, highest := range map[string]float64{
		`{"damage": 1}`: shotHeight + scatter,
		`{"projectile": {"image": "green.png", "height": 0.25, "speed": 6}}`:                      shotHeight,
		`{"projectile": {"image": "red.png", "height": 0.05, "speed": 60, "death": "keyed.png"}}`: shotHeight,
	} {
		l := room(t, 5, 9, 5, `, "types": {"weapon": {"gun": `+gun+`}}, "entities": [{"kind": "player", "x": 1.5, "y": 4.5}]`)
		// With the eye at the height of a shot, the middle of a shot is on the horizon.
		img := shoot(render.New(), fired(t, l, 15), render.Camera{X: 1.5, Y: 4.5, Lift: shotHeight - 0.5, FOV: 90}, 400, 400)
		top, bottom := rowsOf(img, 200, green)
		const pixelsPerCell = 200 / 2.4 // at the wall
		if above := 200 - float64(top+bottom)/2; top == bottom || above < -1 || above > 1+(highest-shotHeight)*pixelsPerCell {
			t.Errorf("%s covers rows %d to %d", gun, top, bottom)
		}
	}
}

func TestAWallCutsNothingOffACorpse(t *testing.T) {
	const scene = `, "types": {"weapon": {"gun": {"damage": 100}}, "pickup": {"coin": {"image": "blue.png", "height": 0.1}},
		"npc": {"wide": {"image": "green.png", "height": 0.9, "drop": "coin"}}},
		"entities": [{"kind": "player", "x": 1.5, "y": 3.25}, {"kind": "npc", "type": "wide", "x": 4.5, "y": 3.25, "behavior": "idle"}]`
	open, walled := room(t, 9, 9, 5, scene), room(t, 9, 9, 5, scene)
	for x := range 9 {
		walled.Walls.Set(x, 2, 5)
	}
	fenced := room(t, 9, 9, 5, scene+`, "segments": [{"from": [1, 3], "to": [8, 3], "texture": 5}]`)
	for _, camera := range []render.Camera{{X: 1.5, Y: 3.5}, {X: 7.5, Y: 3.5, Angle: 180}} {
		want := pixelsOf(shoot(render.New(), fired(t, open, 60), camera, 400, 400), green)
		for name, l := range map[string]*level.Level{"a wall": walled, "a thin wall": fenced} {
			if got := pixelsOf(shoot(render.New(), fired(t, l, 60), camera, 400, 400), green); want == 0 || got < want*97/100 {
				t.Errorf("beside %s the corpse has %d pixels, and in the open %d", name, got, want)
			}
		}
	}
	if pixelsOf(shoot(render.New(), fired(t, walled, 60), render.Camera{X: 4.5, Y: 6, Angle: 270}, 400, 400), blue) < 50 {
		t.Error("the corpse hides what it dropped")
	}
}
