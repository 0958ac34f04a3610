package render_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func TestWhatCastsShadows(t *testing.T) {
	const lamp = `{"kind": "light", "x": 1.5, "y": 1.5, "radius": 8, "color": "#ff0000"}`
	for keys, lit := range map[string]bool{
		`"entities": [` + lamp + `]`:                                                                   true,
		`"entities": [` + lamp + `, {"kind": "door", "x": 3.5, "y": 1.5}]`:                             false,
		`"entities": [` + lamp + `, {"kind": "door", "x": 3.5, "y": 1.5, "seeThrough": true}]`:         true,
		`"entities": [` + lamp + `], "segments": [{"from": [3, 1], "to": [4, 2]}]`:                     false,
		`"entities": [` + lamp + `], "segments": [{"from": [3, 1], "to": [4, 2], "seeThrough": true}]`: true,
	} {
		red, green, _ := render.New().LightAt(worldOf(t, room(t, 9, 3, 1, `, "ambient": 0.25, `+keys)), level.Point{X: 5.5, Y: 1.5})
		want := 0.25
		if lit {
			want += 0.75 * 0.75 // (1 - (4/8)²)²
		}
		if math.Abs(red-want) > 0.02 || green != 0.25 {
			t.Errorf("%s: red is %.3f and green %.3f, want %.3f and 0.25", keys, red, green, want)
		}
	}
}

func TestRelightingAfterEditsEqualsLightingAfresh(t *testing.T) {
	for seed := range uint64(12) {
		l, camera := randomScene(t, seed)
		w, r, random := worldOf(t, l), render.New(), rand.New(rand.NewPCG(seed, 2))
		for edit := range 8 {
			shoot(r, w, camera, 96, 64)
			if cell := image.Pt(random.IntN(l.Walls.Width), random.IntN(l.Walls.Height)); edit%2 == 0 {
				l.Walls.Set(cell.X, cell.Y, level.TextureID(7*random.IntN(2)))
				w.CellsEdited(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
			} else {
				l.Entities[random.IntN(len(l.Entities))].X = float64(cell.X) + 0.5
				l.Segments[0].To = level.Center(cell)
				w.ObjectsEdited(w.Library())
			}
			if !bytes.Equal(shoot(r, w, camera, 96, 64).Pix, view96(t, l, camera).Pix) {
				t.Fatalf("seed %d, edit %d: the light is stale", seed, edit)
			}
		}
	}
}

func view96(t *testing.T, l *level.Level, camera render.Camera) *image.RGBA {
	return shoot(render.New(), worldOf(t, l), camera, 96, 64)
}

func TestReachStopsAtWallsAndAtItsRadius(t *testing.T) {
	w, from := worldOf(t, room(t, 20, 5, 1, "")), level.Point{X: 2.5, Y: 2.5}
	cone := render.Reach(w, from, 6, 0, 90)
	if cone[0] != from {
		t.Errorf("a cone starts at %v", cone[0])
	}
	for _, p := range cone[1:] {
		onWall, onRim := math.Abs(math.Abs(p.Y-2.5)-1.5) < 0.001, math.Abs(math.Hypot(p.X-2.5, p.Y-2.5)-6) < 0.001
		if !onWall && !onRim || p.X-2.5 < math.Abs(p.Y-2.5)-0.001 {
			t.Fatalf("%v is not on the cone's outline", p)
		}
	}
}
