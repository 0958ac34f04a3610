package view

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// yard has a door in the middle of a wall, east of the start.
const yard = `{"version": 1, "textures": {"1": "stone", "2": "wood"},
"walls": [[1,1,1,1,1,1,1,1],[1,0,0,0,1,0,0,1],[1,0,0,0,0,0,0,1],[1,0,0,0,1,0,0,1],[1,1,1,1,1,1,1,1]],
"floors": [[2,2,2,2,2,2,2,2],[2,2,2,2,2,2,2,2],[2,2,2,2,2,2,2,2],[2,2,2,2,2,2,2,2],[2,2,2,2,2,2,2,2]],
"entities": [{"kind": "player", "x": 1.5, "y": 2.5}, {"kind": "door", "x": 4.5, "y": 2.5, "id": "gate", "lock": "gold"},
 {"kind": "switch", "x": 1.5, "y": 1.5, "target": "gate"}, {"kind": "light", "x": 6.5, "y": 1.5}]}`

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sceneOf(l *level.Level) *Scene {
	return New(tool.NewKit(document.New(l, nil), 1), render.New(), &Options{Unit: 1, Hidden: Rays})
}

func yardScene(t *testing.T) *Scene {
	l, err := level.Decode(strings.NewReader(yard), "yard")
	must(t, err)
	return sceneOf(l)
}

func drawn(draw func(*image.RGBA)) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 400, 250))
	draw(picture)
	return picture.Pix
}

func TestZoomKeepsThePlaceUnderThePointer(t *testing.T) {
	s := yardScene(t)
	drawn(s.DrawMap)
	under := s.OnMap(70, 200).At
	for _, factor := range []float64{1.2, 1000, 1e-6} {
		if s.ZoomAbout(under, factor); distance(s.OnMap(70, 200).At, under) > 1e-3 {
			t.Errorf("zooming by %g moved %v to %v", factor, under, s.OnMap(70, 200).At)
		}
	}
}

func TestEachPartCanBeHidden(t *testing.T) {
	s := yardScene(t)
	s.Hidden = 0
	s.Kit.Doc.Select(document.Selection{Entities: []int{s.Kit.Doc.FirstOf(level.Light).Handle}})
	all := drawn(s.DrawMap)
	for _, part := range []Parts{Walls, Floors, Entities, Grid, Arrows, Links, Lights, Cone, Rays} {
		if s.Hidden = part; bytes.Equal(drawn(s.DrawMap), all) {
			t.Errorf("hiding part %b changes nothing", part)
		}
	}
}

func TestTheCameraPassesDoorsButNotWalls(t *testing.T) {
	s := yardScene(t)
	walk := func() {
		for range 100 {
			s.Walk(Steering{Forward: 1}, 0.05)
		}
	}
	if walk(); math.Abs(s.Camera.X-6.75) > 0.01 {
		t.Errorf("it stopped at x = %g, want 6.75, before the far wall", s.Camera.X)
	}
	s.ThroughWalls = true
	if walk(); s.Camera.X < 7.5 || s.Camera.X >= 8 {
		t.Errorf("it stopped at x = %g, want a place inside the last wall", s.Camera.X)
	}
}

func TestWhatThePreviewPointsAtIsHighlightedInBothViews(t *testing.T) {
	s := yardScene(t)
	s.Camera.Angle = 90
	chart, preview := drawn(s.DrawMap), drawn(s.DrawPreview)
	s.Pointer = s.InPreview(image.Pt(200, 125))
	if want := (tool.Aim{On: tool.OnFace, Cell: image.Pt(1, 4), Side: level.North}); s.Pointer.Aim.On != want.On || s.Pointer.Aim.Cell != want.Cell || s.Pointer.Aim.Side != want.Side {
		t.Fatalf("the pointer is on %+v, want %+v", s.Pointer.Aim, want)
	}
	if bytes.Equal(drawn(s.DrawMap), chart) || bytes.Equal(drawn(s.DrawPreview), preview) {
		t.Error("a view does not show it")
	}
}

func TestALightShowsItsReachBeforeItIsPlaced(t *testing.T) {
	s := yardScene(t)
	s.Kit.UseEntity(level.Light, "")
	before := drawn(s.DrawMap)
	s.Pointer = &tool.Pointer{At: level.Point{X: 2.5, Y: 3.5}}
	after := drawn(s.DrawMap)
	changed := func(p level.Point) bool {
		x, y := s.ToScreen(p)
		i := 4 * (400*int(y) + int(x))
		return !bytes.Equal(before[i:i+3], after[i:i+3])
	}
	if lit, shaded := changed(level.Point{X: 3.3, Y: 1.3}), changed(level.Point{X: 5.7, Y: 3.3}); !lit || shaded {
		t.Errorf("it reaches its own room: %t, and the one behind the wall: %t", lit, shaded)
	}
}

func TestAMapThatIsPatchedEqualsOneDrawnAfresh(t *testing.T) {
	for _, zoom := range []float64{0.5, 3, 10, 37.3} {
		s := sceneOf(town(64, 400))
		drawn(s.DrawMap)
		s.ZoomAbout(s.Center(), zoom/s.Zoom())
		random := rand.New(rand.NewPCG(3, 4))
		for i := range 40 {
			drawn(s.DrawMap)
			s.Kit.Use([]tool.Name{tool.Brush, tool.Eraser}[i%2])
			click(s.Kit, image.Pt(26+random.IntN(12), 28+random.IntN(8)))
		}
		patched := drawn(s.DrawMap)
		if s.chart = (chart{}); !bytes.Equal(patched, drawn(s.DrawMap)) {
			t.Errorf("they differ at %g pixels a cell", zoom)
		}
	}
}

func TestAFittedMapFollowsItsPaneUntilItIsMoved(t *testing.T) {
	s, small := yardScene(t), image.NewRGBA(image.Rect(0, 0, 200, 200))
	s.DrawMap(small)
	first := s.Zoom()
	if drawn(s.DrawMap); s.Zoom() <= first {
		t.Errorf("a larger pane left the zoom at %g", s.Zoom())
	}
	s.Pan(5, 0)
	if s.DrawMap(small); s.Zoom() <= first {
		t.Errorf("a map that was panned was fitted again")
	}
}

func TestRevealMovesTheMapOnlyForAPlaceOutOfSight(t *testing.T) {
	s, light := yardScene(t), level.Point{X: 6.5, Y: 1.5}
	drawn(s.DrawMap)
	whole := s.Center()
	if s.Reveal(light, 0); s.Center() != whole {
		t.Errorf("the map, which showed everything, has moved to %v", s.Center())
	}
	s.ZoomAbout(level.Point{X: 1, Y: 4}, 4)
	if s.Reveal(light, 0); s.Center() != light {
		t.Errorf("the map is on %v", s.Center())
	}
}
