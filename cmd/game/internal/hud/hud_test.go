package hud

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// scene is an attempt in an open field of 40×40 cells.
type scene struct {
	*play.Attempt
	*View
	paint.Canvas
}

func newScene(start engine.Place, game *level.Game, entities ...level.Entity) *scene {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 7, 3)))
	l, settings := level.New(40, 40), prefs.Defaults()
	l.Entities = entities
	stage := &play.Stage{Name: "field.json", Level: l, Library: level.NewLibrary(l, game, fstest.MapFS{"own.png": {Data: picture.Bytes()}})}
	return &scene{Attempt: play.Start(stage, engine.Options{Start: &start}), View: New(render.New(), &settings)}
}

var middle = engine.Place{X: 20.5, Y: 20.5}

func (s *scene) play(ticks int, in engine.Input) {
	for range ticks {
		s.Step(in)
	}
}

// draw returns the words of a frame.
func (s *scene) draw() string {
	s.Begin(image.Pt(960, 720))
	s.Draw(&s.Canvas, s.Attempt, Instant{Share: 1})
	var words []string
	for _, w := range s.Words {
		words = append(words, w.Text)
	}
	return strings.Join(words, "|")
}

// marks returns the middles of the quads that have a shape and the hue of a colour.
func (s *scene) marks(shape *image.RGBA, ink paint.Color) (found []image.Point) {
	s.draw()
	for _, q := range s.Quads {
		if tint := q.Tints[0]; q.Image == shape && tint == ink.Fade(tint.A) {
			found = append(found, image.Pt(int(q.Corners[0].X+q.Corners[3].X)/2, int(q.Corners[0].Y+q.Corners[3].Y)/2))
		}
	}
	return found
}

func TestGaugesAndMessages(t *testing.T) {
	s := newScene(middle, nil, level.Entity{Kind: level.Pickup, Type: "shotgun", X: 20.5, Y: 20.5},
		level.Entity{Kind: level.Pickup, Type: "coins", X: 21.5, Y: 20.5}, level.Entity{Kind: level.Door, Lock: "red", X: 22.5, Y: 20.5},
		level.Entity{Kind: level.Door, X: 22.5, Y: 21.5})
	if got := s.draw(); got != "100|24|PISTOL|2|1|FIELD" {
		t.Errorf("at the start it shows %s", got)
	}
	s.play(25, engine.Input{Forward: 127})
	s.play(1, engine.Input{Buttons: engine.Fire | engine.Use})
	if got := s.draw(); got != "100|100|7|SHOTGUN|3|2|1|+ coins|+ shotgun|You need the red key" {
		t.Errorf("after a walk it shows %s", got)
	}
	if s.play(6*engine.TicksPerSecond, engine.Input{}); s.draw() != "100|100|7|SHOTGUN|3|2|1" {
		t.Errorf("later it shows %s", s.draw())
	}
}

func TestAGameReplacesTheHUDsPictures(t *testing.T) {
	for _, name := range []string{"hud-health", "hud-ammo-bullets", "hud-key-blue", "hud-key-red"} {
		s := newScene(middle, &level.Game{Pictures: map[string]string{name: "own.png"}}, level.Entity{Kind: level.Key, Color: "blue", X: 20.5, Y: 20.5})
		s.play(1, engine.Input{})
		s.draw()
		shown := slices.ContainsFunc(s.Quads, func(q paint.Quad) bool { return q.Image != nil && q.Image.Rect.Size() == image.Pt(7, 3) })
		if shown != (name != "hud-key-red") {
			t.Errorf("%s is shown: %v", name, shown)
		}
	}
}

func TestTheMinimapFollowsThePlayerAndStopsAtTheEdges(t *testing.T) {
	const left, top, cell = 960 - margin - paint.Rim - minimapSide, margin + paint.Rim, minimapSide / minimapCells
	for start, want := range map[engine.Place]image.Point{
		middle: {minimapSide / 2, minimapSide / 2}, {X: 12, Y: 30}: {minimapSide / 2, minimapSide / 2},
		{X: 1, Y: 2}: {cell, 2 * cell}, {X: 39, Y: 20}: {minimapSide - cell, minimapSide / 2},
	} {
		if got := newScene(start, nil).marks(paint.Arrow, paint.White); len(got) != 1 || got[0] != want.Add(image.Pt(left, top)) {
			t.Errorf("at %v the player is drawn at %v", start, got)
		}
	}
}

func TestTheMinimapShowsNPCsInSightOrAll(t *testing.T) {
	s := newScene(middle, nil, level.Entity{Kind: level.NPC, X: 24, Y: 20}, level.Entity{Kind: level.NPC, X: 16, Y: 20})
	inSight := s.marks(paint.Disc, paint.Blood)
	s.Level.RevealNPCs = true
	if all := s.marks(paint.Disc, paint.Blood); len(inSight) != 1 || len(all) != 2 || inSight[0].X < all[1].X {
		t.Errorf("it shows %v, and when all are revealed %v", inSight, all)
	}
}

func TestHitsShowOnBothSides(t *testing.T) {
	s := newScene(middle, nil, level.Entity{Kind: level.NPC, X: 22.5, Y: 20.5, Angle: 180})
	s.play(1, engine.Input{Buttons: engine.Fire})
	if len(s.marks(paint.Cross, paint.White)) != 1 || len(s.marks(paint.Arc, paint.Blood)) != 0 {
		t.Error("a hit on the guard has no mark of its own")
	}
	for s.World.Player.Health == 100 && s.World.Tick() < 600 {
		s.Step(engine.Input{})
	}
	if len(s.marks(paint.Cross, paint.White)) != 0 || len(s.marks(paint.Arc, paint.Blood)) != 1 || !strings.HasPrefix(s.draw(), "92|") {
		t.Error("a hit on the player has no mark of its own")
	}
}

func TestRenderScaleChangesTheWorldAndNotTheText(t *testing.T) {
	s, sizes := newScene(middle, nil), ""
	for _, c := range []struct{ scale, height int }{{100, 720}, {50, 720}, {100, 2160}} {
		s.settings.RenderScale = c.scale
		s.Begin(image.Pt(c.height*16/9, c.height))
		s.Draw(&s.Canvas, s.Attempt, Instant{})
		sizes += fmt.Sprint(s.Quads[0].Image.Rect.Size(), s.Quads[len(s.Quads)-1].Image.Rect.Dy(), " ")
	}
	if want := "(1280,720) 57 (640,360) 57 (1920,1080) 171 "; sizes != want {
		t.Errorf("got %s, want %s", sizes, want)
	}
}

func TestTheWorldIsTheRenderersOwnPicture(t *testing.T) {
	s := newScene(middle, nil, level.Entity{Kind: level.Prop, X: 23, Y: 21})
	s.draw()
	want, camera := image.NewRGBA(image.Rect(0, 0, 960, 720)), render.Eye(&s.World.Player)
	camera.FOV = 75
	if render.New().Draw(want, s.World, camera); !bytes.Equal(s.Quads[0].Image.Pix, want.Pix) {
		t.Error("the pixels differ")
	}
}

func TestTheEyeMovesEvenlyBetweenTicksAndDoesNotBobInTheAir(t *testing.T) {
	s := newScene(middle, &level.Game{Jump: true})
	s.play(30, engine.Input{Forward: 127})
	s.play(8, engine.Input{Forward: 127, Buttons: engine.Jump})
	from := s.World.Player.Eye().Float()
	s.play(1, engine.Input{Forward: 127})
	to := s.World.Player.Eye().Float()
	for _, share := range []float64{0, 0.25, 1} {
		camera := s.begin(&s.Canvas, s.Attempt, Instant{Share: share}).camera
		got := camera.Z + engine.EyeHeight.Float() + camera.Lift
		if want := from + (to-from)*share; from == to || math.Abs(got-want) > 1e-9 {
			t.Errorf("at %v of the way from %v to %v the eye is at %v", share, from, to, got)
		}
	}
}
