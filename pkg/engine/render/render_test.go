package render_test

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"math"
	"testing"
	"testing/fstest"
	"time"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func TestWallHeightsFollowTheProjection(t *testing.T) {
	w, r := worldOf(t, room(t, 12, 60, 1, "")), render.New()
	const width, height = 320, 400
	for _, c := range []render.Camera{
		{X: 8, FOV: 40}, {X: 9.25, FOV: 60}, {X: 3.5, FOV: 90}, {X: 10, FOV: 120}, {X: 7, FOV: 70, Lift: 0.3}, {X: 7, FOV: 70, Pitch: 20},
	} {
		c.Y = 30
		img := shoot(r, w, c, width, height)
		focal := width / 2 / math.Tan(c.FOV/2*math.Pi/180)
		horizon, size := height/2+focal*math.Tan(c.Pitch*math.Pi/180), focal/(11-c.X)
		for x := range width { // the same in every column: no fish-eye
			top, bottom := rowsOf(img, x, red)
			wantTop, wantBottom := horizon-(0.5-c.Lift)*size, horizon+(0.5+c.Lift)*size
			if math.Abs(float64(top)-wantTop) > 0.501 || math.Abs(float64(bottom)-wantBottom) > 0.501 {
				t.Fatalf("%+v: column %d runs from %d to %d, want %.1f to %.1f", c, x, top, bottom, wantTop, wantBottom)
			}
		}
	}
}

// round holds cameras that look at the cell 3,3 from each side.
var round = map[level.Side]render.Camera{
	level.West: {X: 1.5, Y: 3.5}, level.North: {X: 3.5, Y: 1.5, Angle: 90},
	level.East: {X: 5.5, Y: 3.5, Angle: 180}, level.South: {X: 3.5, Y: 5.5, Angle: 270},
}

func shadeOf(side level.Side) float64 { return [...]float64{1, 0.8}[side%2] }

func TestTexturesReadTheRightWayRound(t *testing.T) {
	block := room(t, 7, 7, 5, "")
	block.Walls.Set(3, 3, 2)
	thin := room(t, 7, 7, 5, `, "segments": [{"from": [3, 3], "to": [4, 3], "texture": 2}, {"from": [4, 4], "to": [4, 3], "texture": 2},
		{"from": [4, 4], "to": [3, 4], "texture": 2}, {"from": [3, 3], "to": [3, 4], "texture": 2}]`)
	for _, l := range []*level.Level{block, thin} {
		for side, camera := range round {
			img := view(t, l, camera)
			for i, want := range []color.RGBA{red, green, blue, yellow} {
				wantPixel(t, img, 80+i%2*40, 80+i/2*40, dimmed(want, shadeOf(side)), side.String())
			}
		}
	}
}

func TestEachFaceCanHaveItsOwnTexture(t *testing.T) {
	l := room(t, 7, 7, 5, `, "faces": [{"x": 3, "y": 3, "west": 1}],
		"textures": {"20": {"image": "green.png", "faces": {"north": "blue.png", "east": "yellow.png"}}}`)
	l.Walls.Set(3, 3, 20)
	for side, want := range map[level.Side]color.RGBA{level.West: red, level.North: blue, level.East: yellow, level.South: green} {
		wantPixel(t, view(t, l, round[side]), 100, 100, dimmed(want, shadeOf(side)), side.String())
	}
}

func TestSkyAndGroundRunFromTopToBottom(t *testing.T) {
	l := level.New(3, 3)
	l.Sky, l.Ground = []level.Color{{R: 200}, {B: 200}}, []level.Color{{G: 200}, {}, {R: 200, G: 200}}
	img := shoot(render.New(), worldOf(t, l), render.Camera{X: 1.5, Y: 1.5}, 10, 1000)
	for y, want := range map[int]color.RGBA{0: red, 250: {100, 0, 100, 255}, 499: blue, 500: green, 750: black, 999: yellow} {
		wantPixel(t, img, 7, y, want, "gradient")
	}
}

func TestPanoramaTurnsWithTheCamera(t *testing.T) {
	l := level.New(3, 3)
	l.Panorama = "corners.png"
	wantPixel(t, view(t, l, render.Camera{Angle: 90}), 100, 90, blue, "south, low")
	wantPixel(t, view(t, l, render.Camera{Angle: 270}), 100, 90, yellow, "north, low")
	wantPixel(t, view(t, l, render.Camera{Angle: 90}), 100, 5, red, "south, high")
}

func TestAnimatedTexturesFollowTheClock(t *testing.T) {
	w := worldOf(t, room(t, 5, 5, 20, `, "textures": {"20": {"frames": ["red.png", "green.png"], "rate": 2}}`))
	r := render.New()
	for i, want := range []color.RGBA{red, green, red} {
		r.Clock = float64(i)/2 + 0.1
		wantPixel(t, shoot(r, w, render.Camera{X: 2.5, Y: 2.5}, 20, 20), 10, 10, want, "frame")
	}
}

func TestACameraInsideAWallOrOutsideTheMapSeesOut(t *testing.T) {
	l := room(t, 6, 6, 1, "")
	for _, c := range []render.Camera{{X: 0.5, Y: 3}, {X: 1, Y: 3}, {X: -4, Y: 3}} {
		c.FOV = 90
		depth := 5 - c.X
		if c.X < 0 {
			depth = -c.X
		}
		if top, bottom := rowsOf(view(t, l, c), 100, red); math.Abs(float64(bottom-top)-100/depth) > 1 {
			t.Errorf("%+v: the wall is %d pixels high, want %.1f", c, bottom-top, 100/depth)
		}
	}
}

func TestDoorsAreRecessedBetweenJambs(t *testing.T) {
	l := room(t, 7, 3, 1, `, "entities": [{"kind": "door", "x": 3.5, "y": 1.5, "texture": 5}]`)
	img := view(t, l, render.Camera{X: 2.5, Y: 1.5, FOV: 120})
	if top, bottom := rowsOf(img, 100, white); bottom-top != 58 {
		t.Errorf("the door is %d pixels high, want 58: it stands in the middle of its cell", bottom-top)
	}
	wantPixel(t, img, 60, 100, dimmed(yellow, 0.8), "jamb")
	wantPixel(t, img, 20, 100, dimmed(red, 0.8), "wall")
}

func TestDistantSurfacesDoNotShimmer(t *testing.T) {
	l := room(t, 30, 30, 6, "")
	l.Floors = filled(30, 30, 6)
	img := view(t, l, render.Camera{X: 20.3, Y: 15.1, FOV: 60})
	for x := range 200 {
		wantPixel(t, img, x, 100, dimmed(white, 0.5), "wall")
		wantPixel(t, img, x, 125, dimmed(white, 0.5), "floor")
	}
}

func TestFogHasNoSteps(t *testing.T) {
	l := room(t, 40, 40, 5, `, "fog": {"color": "#0000c8", "distance": 8}`)
	l.Floors = filled(40, 40, 1)
	img := shoot(render.New(), worldOf(t, l), render.Camera{X: 2, Y: 20, FOV: 60}, 1000, 1000)
	wantPixel(t, img, 500, 500, blue, "far wall")
	for y := 501; y < 1000; y++ {
		if above, here := img.RGBAAt(500, y-1), img.RGBAAt(500, y); here.R < above.R || distance(above, here) > 5 {
			t.Fatalf("row %d is %v after %v", y, here, above)
		}
	}
}

func TestAMissingTextureIsAPlaceholderUntilItsFileAppears(t *testing.T) {
	l, files, r := room(t, 5, 5, 20, `, "textures": {"20": "new.png"}`), maps.Clone(folder), render.New()
	middle := func() color.RGBA {
		return shoot(r, engine.New(l, level.NewLibrary(l, nil, files), engine.Options{}), render.Camera{X: 3, Y: 2.4}, 40, 40).RGBAAt(20, 18)
	}
	if got := middle(); got == black || got.A != 255 {
		t.Errorf("no placeholder: %v", got)
	}
	for i, want := range []color.RGBA{red, green} {
		files["new.png"] = &fstest.MapFile{Data: encode(plain(want)), ModTime: time.Unix(int64(i), 0)}
		if got := middle(); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestASubImageGetsTheSamePixelsAndNoOthers(t *testing.T) {
	w, camera := worldOf(t, showcase(t)), render.Camera{X: 2, Y: 6.5, Angle: -30}
	want, sheet := shoot(render.New(), w, camera, 77, 50), image.NewRGBA(image.Rect(0, 0, 100, 60))
	part := image.Rect(9, 4, 86, 54)
	render.New().Draw(sheet.SubImage(part).(*image.RGBA), w, camera)
	for y := range 60 {
		for x := range 100 {
			if got := sheet.RGBAAt(x, y); got != want.RGBAAt(x-9, y-4) {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want.RGBAAt(x-9, y-4))
			}
		}
	}
}

func TestAPictureDoesNotDependOnEarlierOnes(t *testing.T) {
	used := render.New()
	for seed := range uint64(20) {
		l, camera := randomScene(t, seed)
		w := worldOf(t, l)
		shoot(used, w, render.Camera{X: camera.X, Y: camera.Y, Angle: camera.Angle + 140}, 150, 40)
		if !bytes.Equal(shoot(used, w, camera, 90, 60).Pix, shoot(render.New(), w, camera, 90, 60).Pix) {
			t.Errorf("seed %d: a used renderer gives another picture than a new one", seed)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	w, r, img := worldOf(t, showcase(t)), render.New(), image.NewRGBA(image.Rect(0, 0, 200, 100))
	w.Level().Sky, w.Level().Ground = nil, nil
	turn := func() {
		for angle := 0.0; angle < 360; angle += 30 {
			r.Draw(img, w, render.Camera{X: 4, Y: 5, Angle: angle})
		}
	}
	if turn(); testing.AllocsPerRun(20, turn) != 0 {
		t.Error("a turn that was drawn before allocates")
	}
}

// showcase has one of everything.
func showcase(t testing.TB) *level.Level {
	l := room(t, 10, 9, 3, `, "ambient": 0.35, "fog": {"color": "#202840", "distance": 16},
		"segments": [{"from": [4, 3.5], "to": [5.5, 5], "texture": 4, "seeThrough": true}, {"from": [6, 7], "to": [8, 6.2], "texture": 2},
			{"from": [3, 2], "to": [3, 3.4], "texture": 9, "seeThrough": true}],
		"entities": [{"kind": "light", "x": 3.5, "y": 6, "color": "#ffc080", "radius": 6},
			{"kind": "light", "x": 8, "y": 2, "color": "#4080ff", "radius": 7, "intensity": 2},
			{"kind": "door", "x": 7.5, "y": 4.5}, {"kind": "prop", "type": "ball", "x": 5.6, "y": 3.6},
			{"kind": "prop", "type": "ball", "x": 4.5, "y": 6.2, "opacity": 0.5, "lift": 0.2, "glow": true},
			{"kind": "prop", "type": "ball", "x": 7.1, "y": 5.2, "scale": 1.4}]`)
	l.Sky = []level.Color{{R: 20, G: 20, B: 80}, {R: 220, G: 130, B: 90}}
	l.Floors, l.Ceilings = filled(10, 9, 7), filled(10, 9, 0)
	for y := range 9 {
		l.Floors.Set(5, y, 2)
		l.Ceilings.Set(2, y, 3)
		l.Ceilings.Set(3, y, 3)
	}
	l.Walls.Set(7, 3, 3)
	l.Walls.Set(7, 5, 3)
	l.Walls.Set(5, 2, 2)
	return l
}

func TestGoldenPictures(t *testing.T) {
	w, r := worldOf(t, showcase(t)), render.New()
	for name, camera := range map[string]render.Camera{
		"hall":     {X: 1.6, Y: 6.4, Angle: -25},
		"bars":     {X: 3.6, Y: 5.2, Angle: -35, FOV: 100},
		"low-high": {X: 2.5, Y: 4.5, Angle: 10, Pitch: -15, Lift: 0.3},
		"lens":     {X: 5.75, Y: 3.3, Angle: 150},
	} {
		wantGolden(t, shoot(r, w, camera, 320, 200), name)
	}
	img := image.NewRGBA(image.Rect(0, 0, 320, 280))
	flat := render.Fit(w.Level(), img.Rect.Size())
	flat.Grid = true
	r.DrawMap(img, w, flat)
	wantGolden(t, img, "map")
	r.DrawMap(img, w, render.MapView{Center: level.Point{X: 5, Y: 4}, Scale: 27.3, Tall: true, Explored: func(x, _ int) bool { return x > 1 }})
	wantGolden(t, img, "automap")
}
