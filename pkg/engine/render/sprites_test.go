package render_test

import (
	"image"
	"image/color"
	"testing"

	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// With this camera, a cell at x = 4 is 50 pixels high.
var westEnd = render.Camera{X: 2, Y: 4.5, FOV: 90}

func withProp(t *testing.T, keys string) *level.Level {
	return room(t, 9, 9, 1, `, "entities": [{"kind": "prop", "x": 4, "y": 4.5, `+keys+`}]`)
}

func TestSpritesStandOnTheFloor(t *testing.T) {
	for keys, want := range map[string][2]int{
		`"type": "block"`:                            {75, 125},
		`"type": "margin"`:                           {100, 125},
		`"type": "block", "scale": 0.6`:              {95, 125},
		`"type": "block", "scale": 0.6, "lift": 0.2`: {85, 115},
	} {
		if top, bottom := rowsOf(view(t, withProp(t, keys), westEnd), 100, green); [2]int{top, bottom} != want {
			t.Errorf("%s covers rows %d to %d, want %v", keys, top, bottom, want)
		}
	}
}

func TestKeyColoursAreTransparentOnSpritesButNotOnWalls(t *testing.T) {
	img := view(t, withProp(t, `"type": "keyed"`), westEnd)
	for x, want := range map[int]color.RGBA{82: red, 100: green, 118: red} {
		wantPixel(t, img, x, 100, want, "sprite")
	}
	wall := room(t, 9, 9, 20, `, "textures": {"20": "keyed.png"}`)
	wantPixel(t, view(t, wall, render.Camera{X: 7, Y: 4.9}), 100, 100, color.RGBA{255, 0, 255, 255}, "wall")
}

func TestTranslucentAndGlowingSprites(t *testing.T) {
	wantPixel(t, view(t, withProp(t, `"type": "block", "opacity": 0.5`), westEnd), 100, 100, color.RGBA{100, 100, 0, 255}, "translucent")
	for keys, want := range map[string]color.RGBA{`"type": "block"`: dimmed(green, 0.25), `"type": "block", "glow": true`: green} {
		l := withProp(t, keys)
		l.Ambient = 0.25
		wantPixel(t, view(t, l, westEnd), 100, 100, want, keys)
	}
}

func TestEightViewsTurnClockwise(t *testing.T) {
	l, r := withProp(t, `"type": "turning"`), render.New()
	for n := range 8 {
		// Facing west it faces the viewer; a quarter turn on, north, is the left of the picture.
		l.Entities[0].Angle, r.Clock = 180+45*float64(n)+20, float64(n)
		wantPixel(t, shoot(r, worldOf(t, l), westEnd, 200, 200), 100, 100, color.RGBA{uint8(30 * n), uint8(n % 2 * 100), 9, 255}, "view")
	}
}

func TestWallsAndBarsHideSpritesColumnByColumn(t *testing.T) {
	l := withProp(t, `"type": "block"`)
	l.Entities[0].Y = 5
	l.Walls.Set(2, 4, 5)
	img := view(t, l, render.Camera{X: 1.5, Y: 5.001, FOV: 90})
	wantPixel(t, img, 95, 100, white, "the half behind the corner")
	wantPixel(t, img, 105, 100, green, "the other half")

	l = withProp(t, `"type": "block"`)
	l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "keyed", X: 2.8, Y: 4.2, Scale: 0.3, Lift: 0.35})
	l.Segments = []level.Segment{{From: level.Point{X: 3, Y: 4}, To: level.Point{X: 3, Y: 5}, Texture: 4}}
	img = view(t, l, westEnd)
	for x, want := range map[int]color.RGBA{53: blue, 62: green, 90: green, 110: blue, 140: red} {
		wantPixel(t, img, x, 100, want, "bars between two sprites")
	}
}

func TestIconsShowOnlyWhenAskedFor(t *testing.T) {
	w, r := worldOf(t, room(t, 9, 9, 1, `, "entities": [{"kind": "player", "x": 4, "y": 4.5}]`)), render.New()
	wantPixel(t, shoot(r, w, westEnd, 200, 200), 100, 100, red, "in play")
	r.Icons = true
	wantPixel(t, shoot(r, w, westEnd, 200, 200), 100, 100, blue, "in an editor")
}

func TestPickingAndHighlighting(t *testing.T) {
	l := room(t, 9, 9, 1, `, "segments": [{"from": [3, 4], "to": [3, 5], "texture": 4}],
		"entities": [{"kind": "marker", "x": 1, "y": 1}, {"kind": "prop", "type": "keyed", "x": 4, "y": 4.5}, {"kind": "door", "x": 3.5, "y": 5.5}]`)
	l.Walls.Set(3, 6, 1)
	w, r := worldOf(t, l), render.New()
	for pixel, want := range map[image.Point]render.Target{
		{60, 100}:  {What: render.Segment, Cell: image.Pt(2, 4)},
		{95, 100}:  {What: render.Entity, Cell: image.Pt(4, 4), Index: 1},
		{80, 100}:  {What: render.WallFace, Cell: image.Pt(8, 3), Side: level.West},
		{170, 100}: {What: render.Entity, Cell: image.Pt(3, 5), Index: 2},
		{100, 199}: {What: render.Floor, Cell: image.Pt(2, 4)},
		{2, 60}:    {What: render.Ceiling, Cell: image.Pt(3, 3)},
		{200, 0}:   {},
	} {
		r.Highlight = render.Target{}
		before := shoot(r, w, westEnd, 200, 200)
		got := r.Pick(pixel.X, pixel.Y)
		r.Highlight = got
		got.At, got.Z = level.Point{}, 0
		if got != want {
			t.Errorf("%v shows %+v, want %+v", pixel, got, want)
		}
		after := shoot(r, w, westEnd, 200, 200)
		if tinted := after.At(pixel.X, pixel.Y) != before.At(pixel.X, pixel.Y); tinted != (want.What != render.Nothing) {
			t.Errorf("%v: tinted is %v", pixel, tinted)
		}
		if after.At(10, 100) != before.At(10, 100) {
			t.Errorf("highlighting %+v tints another wall", want)
		}
	}
	if p, ok := r.Ground(100, 124); !ok || p.Cell() != image.Pt(4, 4) {
		t.Errorf("the ground under the sprite is at %v, %v", p, ok)
	}
}
