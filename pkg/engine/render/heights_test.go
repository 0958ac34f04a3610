package render_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func setHeights(l *level.Level, area image.Rectangle, floor, ceiling int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			l.SetFloorHeight(x, y, floor)
			l.SetCeilingHeight(x, y, ceiling)
		}
	}
}

// station is a tall hall with stairs up to a gallery with a railing, a pit with a lamp, a door
// and a window to a yard, and a tower there. Its texture ids are walls 3, floors 7, ceilings 8 and bars 4.
func station(t testing.TB) *level.Level {
	l := room(t, 20, 14, 3, `, "ambient": 0.45, "fog": {"color": "#202030", "distance": 40}`)
	l.Sky = []level.Color{{R: 40, G: 70, B: 150}, {R: 170, G: 190, B: 220}}
	l.Floors, l.Ceilings, l.Sides = filled(20, 14, 7), filled(20, 14, 8), filled(20, 14, 3)
	setHeights(l, l.Bounds(), 0, 28)
	setHeights(l, image.Rect(1, 1, 12, 3), 12, 28)
	for step := range 5 {
		setHeights(l, image.Rect(1, 3+step, 3, 4+step), 10-2*step, 28)
	}
	setHeights(l, image.Rect(6, 6, 9, 9), -8, 36)
	setHeights(l, image.Rect(13, 1, 19, 13), 0, 12)
	setHeights(l, image.Rect(16, 5, 18, 7), 30, 12)
	for y := 1; y < 13; y++ {
		l.Walls.Set(12, y, 3)
		clear(l.Ceilings.Cells[y*20+13:][:6])
	}
	for _, y := range []int{6, 7, 10} {
		l.Walls.Set(12, y, 0)
	}
	setHeights(l, image.Rect(12, 6, 13, 8), 3, 9)
	setHeights(l, image.Rect(12, 10, 13, 11), 0, 8)
	setHeights(l, image.Rect(4, 11, 5, 12), 8, 8)
	l.Segments = []level.Segment{{From: level.Point{X: 3, Y: 3}, To: level.Point{X: 12, Y: 3}, Texture: 4, Top: 3, SeeThrough: true}}
	l.Entities = []level.Entity{
		{Kind: level.Door, X: 12.5, Y: 10.5},
		{Kind: level.Light, X: 7.5, Y: 7.5, Radius: 5, Color: "#ff8040"},
		{Kind: level.Light, X: 4.5, Y: 5.5, Z: 16, Radius: 8, Intensity: 0.8},
		{Kind: level.Light, X: 14.5, Y: 7, Z: 6, Radius: 8, Color: "#a0c0ff"},
	}
	for _, p := range []level.Point{{X: 6.4, Y: 7.5}, {X: 8.5, Y: 2.2}, {X: 14, Y: 7}, {X: 1.8, Y: 5.5}, {X: 10.5, Y: 9.5}} {
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "ball", X: p.X, Y: p.Y})
	}
	return l
}

var stationViews = map[string]render.Camera{
	"heights-hall":    {X: 10.5, Y: 11.5, Angle: 235, Pitch: 8, FOV: 90},
	"heights-gallery": {X: 3.5, Y: 2.6, Angle: 45, Pitch: -18, FOV: 90},
	"heights-pit":     {X: 8.5, Y: 8.5, Angle: 230, Pitch: 25, FOV: 100},
	"heights-window":  {X: 10, Y: 7.6, Angle: 0, Lift: 0.2, FOV: 100},
	"heights-yard":    {X: 18.5, Y: 11.5, Angle: 215, Pitch: 12, FOV: 90},
}

func TestGoldenPicturesOfHeights(t *testing.T) {
	r, w := render.New(), worldOf(t, station(t))
	for name, camera := range stationViews {
		wantGolden(t, shoot(r, w, camera, 320, 200), name)
	}
	img := image.NewRGBA(image.Rect(0, 0, 400, 280))
	view := render.Fit(w.Level(), img.Rect.Size())
	view.BoldWalls = true
	r.DrawMap(img, w, view)
	wantGolden(t, img, "heights-map")
}

// A crack is a pixel that nothing draws, so it keeps what was in the picture before.
func TestHeightsLeaveNoPixelOut(t *testing.T) {
	r, w := render.New(), worldOf(t, station(t))
	for n := range 400 {
		// Many of these stand on grid lines and look along them, and some are in walls or outside the map.
		camera := render.Camera{X: float64(n*7%46)/2 - 1, Y: float64(n*5%33)/2 - 1, Angle: float64(n * 45 % 361), Pitch: float64(n%5*25 - 50), Z: float64(n%9)/2 - 1, HasZ: n%2 == 0}
		if !shoot(r, w, camera, 75, 49).Opaque() {
			t.Fatalf("%+v leaves pixels out", camera)
		}
	}
}

func TestAFlatPartOfALevelLooksTheSameOnceAnotherHasHeights(t *testing.T) {
	l := room(t, 12, 9, 7, `, "ambient": 0.3, "entities": [{"kind": "light", "x": 5.5, "y": 3.5}, {"kind": "prop", "type": "ball", "x": 5, "y": 5}]`)
	l.Floors, l.Ceilings = filled(12, 9, 8), filled(12, 9, 7)
	camera := render.Camera{X: 2.5, Y: 4.5}
	flat := view(t, l, camera)
	l.SetFloorHeight(1, 1, 1)
	if mean, off := compare(flat, view(t, l, camera), 12); mean > 1.5 || off > 0.002 {
		t.Errorf("the mean difference is %.2f, and %.2f%% of the pixels differ much", mean, 100*off)
	}
}

func TestLightKnowsHeight(t *testing.T) {
	l := room(t, 12, 9, 5, `, "ambient": 0, "entities": [{"kind": "light", "x": 3.5, "y": 4.5, "radius": 8}]`)
	l.Floors, l.Ceilings = filled(12, 9, 5), filled(12, 9, 5)
	setHeights(l, l.Bounds(), 0, 16)
	brightness := func(p level.Point, z float64) uint8 {
		t.Helper()
		r := render.New()
		img := shoot(r, worldOf(t, l), render.Camera{X: 9.5, Y: 4.5, Angle: 180, Lift: 0.5, FOV: 100}, 200, 200)
		x, y, _ := r.Project(p, z)
		if got := r.Pick(int(x), int(y)); got.Cell != p.Cell() || got.Z != z {
			t.Fatalf("%v at the height %v shows %+v", p, z, got)
		}
		return img.RGBAAt(int(x), int(y)).G
	}
	beyond := level.Point{X: 6.5, Y: 4.5}
	open := brightness(beyond, 0)

	setHeights(l, image.Rect(4, 1, 5, 8), 1, 16)
	if got := brightness(beyond, 0); got != open || open < 100 {
		t.Errorf("behind a low step the floor has %d, and without it %d", got, open)
	}
	setHeights(l, image.Rect(4, 1, 5, 8), 5, 16)
	if floor, roof := brightness(beyond, 0), brightness(beyond, 2); floor != 0 || roof < 80 {
		t.Errorf("behind a counter that is higher than the lamp the floor has %d, and the roof %d", floor, roof)
	}
	setHeights(l, image.Rect(4, 1, 5, 8), 0, 16)
	setHeights(l, image.Rect(3, 4, 4, 5), -16, 16)
	if floor, roof, above := brightness(beyond, 0), brightness(beyond, 2), brightness(level.Point{X: 3.5, Y: 4.5}, 2); floor != 0 || roof != 0 || above < 80 {
		t.Errorf("with the lamp in a pit the ledge has %d, its roof %d, and the roof over the pit %d", floor, roof, above)
	}
}

func TestEditedHeightsAreDrawnAsInANewWorld(t *testing.T) {
	l := station(t)
	r, w := render.New(), worldOf(t, l)
	for n := range 40 {
		cell := image.Pt(1+n*7%17, 1+n*5%12)
		camera := stationViews[[...]string{"heights-hall", "heights-gallery", "heights-yard"}[n%3]]
		shoot(r, w, camera, 96, 60)
		switch n % 4 {
		case 0:
			l.Ceilings.Set(cell.X, cell.Y, 8-l.Ceilings.At(cell.X, cell.Y))
		case 1:
			l.SetCeilingHeight(cell.X, cell.Y, n%13)
		default:
			l.SetFloorHeight(cell.X, cell.Y, n%17-4)
		}
		w.CellsEdited(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
		if !bytes.Equal(shoot(r, w, camera, 96, 60).Pix, shoot(render.New(), worldOf(t, l), camera, 96, 60).Pix) {
			t.Fatalf("edit %d, of %v, leaves a stale picture", n, cell)
		}
	}
}

func TestPickingGivesFacesWithTheirCellsAndHeights(t *testing.T) {
	r, w := render.New(), worldOf(t, station(t))
	camera := render.Camera{X: 10, Y: 6.5, Lift: 0.25, FOV: 100}
	for _, want := range []render.Target{
		{What: render.FloorSide, Cell: image.Pt(12, 6), Side: level.West, At: level.Point{X: 12, Y: 6.5}, Z: 0.2},
		{What: render.CeilingSide, Cell: image.Pt(12, 6), Side: level.West, At: level.Point{X: 12, Y: 6.5}, Z: 1.5},
		{What: render.Floor, Cell: image.Pt(12, 6), At: level.Point{X: 12.5, Y: 6.2}, Z: 0.375},
		{What: render.Ceiling, Cell: image.Pt(12, 6), At: level.Point{X: 12.5, Y: 6.2}, Z: 1.125},
		{What: render.WallFace, Cell: image.Pt(12, 5), Side: level.West, At: level.Point{X: 12, Y: 5.5}, Z: 2},
	} {
		r.Highlight = render.Target{}
		before := shoot(r, w, camera, 400, 400)
		fx, fy, _ := r.Project(want.At, want.Z)
		x, y := int(fx), int(fy)
		got := r.Pick(x, y)
		near := math.Hypot(got.At.X-want.At.X, got.At.Y-want.At.Y) < 0.1 && math.Abs(got.Z-want.Z) < 0.02
		if got.What != want.What || got.Cell != want.Cell || got.Side != want.Side || !near {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if at, ok := r.Ground(x, y); want.Z < 0.5 && (!ok || at.Cell() != want.Cell) {
			t.Errorf("the ground at %+v is %v", want, at)
		}
		r.Highlight = got
		if shoot(r, w, camera, 400, 400).RGBAAt(x, y) == before.RGBAAt(x, y) {
			t.Errorf("%+v is not highlighted", got)
		}
	}
}

func TestAnEyeAboveTheWallsOfAFlatLevelSeesTheSkyOverThem(t *testing.T) {
	l := room(t, 9, 9, 1, "")
	l.Sky = []level.Color{{B: 200}}
	img := view(t, l, render.Camera{X: 4.5, Y: 4.5, Z: 0.75, HasZ: true})
	wantPixel(t, img, 100, 98, blue, "just above the horizon")
	wantPixel(t, img, 100, 125, red, "the wall")
}

func TestAPushWallIsAsTallAsItsRoom(t *testing.T) {
	l := room(t, 9, 3, 1, `, "entities": [{"kind": "player", "x": 2.5, "y": 1.5}, {"kind": "pushwall", "x": 3.5, "y": 1.5}]`)
	l.Walls.Set(3, 1, 5)
	l.Ceilings = filled(9, 3, 1)
	setHeights(l, l.Bounds(), 2, 18)
	w := worldOf(t, l)
	for range 30 {
		w.Step(engine.Input{Buttons: engine.Use})
	}
	r := render.New()
	img := shoot(r, w, render.Camera{X: 1.5, Y: 1.5, FOV: 100}, 200, 200)
	face := level.Point{X: 3 + w.Slide().Offset.Float(), Y: 1.5}
	_, wantTop, _ := r.Project(face, 2.25)
	_, wantBottom, _ := r.Project(face, 0.25)
	if top, bottom := rowsOf(img, 100, white); top != int(wantTop+0.5) || bottom != int(wantBottom+0.5) {
		t.Errorf("it covers the rows from %d to %d, want %.1f to %.1f", top, bottom, wantTop, wantBottom)
	}
}

func TestTheMapMarksOnlyEdgesThatCannotBeClimbed(t *testing.T) {
	l := room(t, 6, 3, 1, "")
	for x, height := range []int{0, 0, 2, 5, 5} {
		l.SetFloorHeight(x, 1, height)
	}
	img := image.NewRGBA(image.Rect(0, 0, 144, 72))
	render.New().DrawMap(img, worldOf(t, l), render.Fit(l, img.Rect.Size()))
	orange := color.RGBA{0xff, 0x90, 0x20, 0xff}
	for x := range 144 {
		if marked := img.RGBAAt(x, 36) == orange; marked != (x == 72 || x == 73) {
			t.Errorf("the pixel at %d is %v", x, img.RGBAAt(x, 36))
		}
	}
	if low, middle, high := img.RGBAAt(36, 36).R, img.RGBAAt(60, 36).R, img.RGBAAt(84, 36).R; low >= middle || middle >= high {
		t.Errorf("rising floors have the shades %d, %d and %d", low, middle, high)
	}
}

func TestASteadyFrameWithHeightsAllocatesNothing(t *testing.T) {
	r, w, img := render.New(), worldOf(t, station(t)), image.NewRGBA(image.Rect(0, 0, 320, 200))
	turn := func() {
		for angle := range 12 {
			r.Draw(img, w, render.Camera{X: 10.5, Y: 5.5, Angle: float64(30 * angle)})
		}
	}
	turn()
	if allocations := testing.AllocsPerRun(5, turn); allocations >= 12 {
		t.Errorf("a turn of 12 frames makes %v allocations", allocations)
	}
}
