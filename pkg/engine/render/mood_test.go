package render_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
	"raysmith/pkg/level/typeface/fonttest"
)

// bothPaths runs a test on a level as it is, and with a height far out of sight, which takes the renderer's other path.
func bothPaths(t *testing.T, l *level.Level, test func(t *testing.T, l *level.Level)) {
	t.Helper()
	raised := l.Clone()
	raised.SetFloorHeight(0, 0, 1)
	t.Run("flat", func(t *testing.T) { test(t, l) })
	t.Run("heights", func(t *testing.T) { test(t, raised) })
}

// twoRooms is dark and white, with a wall across it at x = 6.
func twoRooms(t *testing.T, entities ...level.Entity) *level.Level {
	l := room(t, 12, 5, 5, "")
	l.Floors, l.Ceilings = filled(12, 5, 5), filled(12, 5, 5)
	l.Ambient = 0
	for y := range 5 {
		l.Walls.Set(6, y, 5)
	}
	l.Entities = entities
	return l
}

func brightest(img *image.RGBA) (most uint8) {
	for i := 0; i < len(img.Pix); i += 4 {
		most = max(most, img.Pix[i])
	}
	return most
}

func TestEffectsChangeALightUnlessFlashingIsOff(t *testing.T) {
	for _, effect := range level.LightEffects() {
		w := worldOf(t, twoRooms(t, level.Entity{Kind: level.Light, X: 2.5, Y: 2.5, Effect: effect}))
		for _, noFlashing := range []bool{false, true} {
			r := render.New()
			r.NoFlashing = noFlashing
			var seen []float64
			for tick := range 1200 {
				r.Clock = float64(tick) / engine.TicksPerSecond
				red, _, _ := r.LightAt(w, level.Point{X: 2.5, Y: 2.5})
				seen = append(seen, red)
			}
			low, high := slices.Min(seen), slices.Max(seen)
			if steady := noFlashing && effect != level.Pulse; high < 0.9 || steady && low != high || !steady && high-low < 0.2 {
				t.Errorf("%s, with NoFlashing %v, goes from %.2f to %.2f", effect, noFlashing, low, high)
			}
		}
	}
}

func TestChangingLightDoesNotDependOnEarlierFrames(t *testing.T) {
	for seed := range uint64(8) {
		l, camera := randomScene(t, seed)
		if seed%2 == 0 {
			l, camera = randomRelief(t, seed)
		}
		decorate(l, seed)
		w, r := worldOf(t, l), render.New()
		for frame := range 4 {
			fresh := render.New()
			r.Clock += 0.37
			r.LightAt(w, level.Point{X: camera.X, Y: camera.Y})
			r.Clock += 0.2
			fresh.Clock = r.Clock
			camera.Angle += 70
			if !bytes.Equal(shoot(r, w, camera, 96, 64).Pix, shoot(fresh, w, camera, 96, 64).Pix) {
				t.Fatalf("seed %d, frame %d: the light is stale", seed, frame)
			}
		}
	}
}

// justFired returns a world in which the player, in the west room, has just shot at the wall between the rooms.
func justFired(t *testing.T, l *level.Level, options engine.Options) *engine.World {
	t.Helper()
	w := engine.New(l, worldOf(t, l).Library(), options)
	for w.Player.FiredAt == 0 {
		w.Step(engine.Input{Buttons: engine.Fire})
	}
	return w
}

func TestAShotLightsOnlyItsOwnRoomAndOnlyTheDark(t *testing.T) {
	near, beyond := render.Camera{X: 2, Y: 2.5}, render.Camera{X: 10, Y: 2.5, Angle: 180}
	bothPaths(t, twoRooms(t, level.Entity{Kind: level.Player, X: 5, Y: 2.5}), func(t *testing.T, l *level.Level) {
		w, r := justFired(t, l, engine.Options{}), render.New()
		img := shoot(r, w, near, 200, 200)
		for what, at := range map[string]image.Point{"wall": {80, 90}, "floor": {100, 125}, "ceiling": {100, 75}} {
			if got := img.RGBAAt(at.X, at.Y); got.R < 80 {
				t.Errorf("the %s is %v in the flash", what, got)
			}
		}
		if red, _, _ := r.LightAt(w, level.Point{X: 5, Y: 2.5}); red < 0.5 {
			t.Errorf("the weapon has light %.2f", red)
		}
		if got := brightest(shoot(r, w, beyond, 200, 200)); got != 0 {
			t.Errorf("the next room is lit to %d", got)
		}
		if got := brightest(shoot(r, justFired(t, l, engine.Options{Rules: 1}), near, 200, 200)); got != 0 {
			t.Errorf("by the first rules it is lit to %d", got)
		}
		quiet := render.New()
		quiet.NoFlashing = true
		if got := brightest(shoot(quiet, w, near, 200, 200)); got != 0 {
			t.Errorf("with NoFlashing it is lit to %d", got)
		}
		for range engine.TicksPerSecond / 5 {
			w.Step(engine.Input{})
		}
		if got := brightest(shoot(r, w, near, 200, 200)); got != 0 {
			t.Errorf("a moment later it is still lit to %d", got)
		}

		l.Ambient = 0.6
		l.Entities = append(l.Entities, level.Entity{Kind: level.Light, X: 3.5, Y: 2.5, Radius: 12, Intensity: 0.7})
		w = justFired(t, l, engine.Options{})
		if !bytes.Equal(shoot(r, w, near, 200, 200).Pix, shoot(quiet, w, near, 200, 200).Pix) {
			t.Error("the flash has changed a room that a lamp lights fully")
		}
	})
}

func TestAProjectileAndItsBlastLightOnlyTheirOwnRoom(t *testing.T) {
	bothPaths(t, twoRooms(t, level.Entity{Kind: level.Player, X: 1.5, Y: 2.5}), func(t *testing.T, l *level.Level) {
		armed := &engine.Inventory{Health: 100, Weapons: []string{"launcher"}, Ammo: map[string]int{"grenades": 1}}
		w, r := justFired(t, l, engine.Options{Inventory: armed}), render.New()
		var wall []uint8
		for range engine.TicksPerSecond * 3 / 2 {
			wall = append(wall, shoot(r, w, render.Camera{X: 5, Y: 3.2, Angle: 90}, 32, 32).RGBAAt(16, 16).R)
			if got := brightest(shoot(r, w, render.Camera{X: 10, Y: 2.5, Angle: 180}, 32, 32)); got != 0 {
				t.Fatalf("the next room is lit to %d", got)
			}
			w.Step(engine.Input{})
		}
		const fullyLit = 160
		if wall[0] != 0 || slices.Max(wall) < fullyLit-4 || slices.Max(wall) > fullyLit || wall[len(wall)-1] != 0 {
			t.Errorf("tick by tick, a wall near the impact is %v", wall)
		}
	})
}

func TestALampOnAWallLightsOnlyItsOwnRoom(t *testing.T) {
	lamp := level.Entity{Kind: level.Prop, Type: "wall-lamp", X: 6 - 1.0/64, Y: 2.5, Angle: 180}
	bothPaths(t, twoRooms(t, lamp), func(t *testing.T, l *level.Level) {
		if got := view(t, l, render.Camera{X: 3, Y: 2.5}).RGBAAt(80, 100); got.R < 120 {
			t.Errorf("the wall beside it is %v", got)
		}
		if got := brightest(view(t, l, render.Camera{X: 10, Y: 2.5, Angle: 180})); got != 0 {
			t.Errorf("the next room is lit to %d", got)
		}
	})
}

func TestTheTorchIsARoundSpot(t *testing.T) {
	bothPaths(t, twoRooms(t), func(t *testing.T, l *level.Level) {
		img := view(t, l, render.Camera{X: 5, Y: 2.5, Torch: true})
		middle, right, below, corner := img.RGBAAt(100, 100), img.RGBAAt(135, 100), img.RGBAAt(100, 135), img.RGBAAt(160, 160)
		if middle.R < 200 || right.R > middle.R/2 || right.R < 30 || distance(right, below) > 8 || corner != black {
			t.Errorf("its middle is %v, its sides %v and %v, and the corner %v", middle, right, below, corner)
		}
	})
}

func TestFullBrightnessIgnoresDarknessAndFog(t *testing.T) {
	l := twoRooms(t)
	l.Fog.Distance = 2
	r := render.New()
	r.FullBright = true
	wantPixel(t, shoot(r, worldOf(t, l), render.Camera{X: 2, Y: 2.5}, 200, 200), 100, 100, white, "the wall")
}

func TestPicturesLieFlatTheRightWayRound(t *testing.T) {
	l := twoRooms(t,
		level.Entity{Kind: level.Prop, Type: "corners", Mount: level.OnWall, X: 6 - 1.0/64, Y: 2.5, Angle: 180, Lift: 0.25},
		level.Entity{Kind: level.Prop, Type: "corners", Mount: level.OnFloor, X: 5, Y: 2.5})
	l.Ambient = 1
	l.Types.Props = map[string]level.PropType{"corners": {Look: level.NewLook("corners.png")}}
	for i := range l.Entities {
		l.Entities[i].Scale = 0.5
	}
	bothPaths(t, l, func(t *testing.T, l *level.Level) {
		r := render.New()
		img := shoot(r, worldOf(t, l), render.Camera{X: 3.5, Y: 2.5}, 200, 200)
		for want, at := range map[color.RGBA][2]float64{red: {-1, 1}, green: {1, 1}, blue: {-1, -1}, yellow: {1, -1}} {
			right, up := 0.15*at[0], 0.15*at[1]
			for entity, p := range [...][3]float64{{6, 2.5 + right, 0.5 + up}, {5 + up, 2.5 + right, 0}} {
				x, y, _ := r.Project(level.Point{X: p[0], Y: p[1]}, p[2])
				wantPixel(t, img, int(x), int(y), want, l.Entities[entity].Mount)
				if got := r.Pick(int(x), int(y)); got.What != render.Entity || got.Index != entity || math.Abs(got.Z-p[2]) > 0.03 {
					t.Errorf("on the %s it picks %+v", l.Entities[entity].Mount, got)
				}
				if got := r.PickSurface(int(x), int(y)).What; got != [...]render.Surface{render.WallFace, render.Floor}[entity] {
					t.Errorf("behind the picture on the %s is %v", l.Entities[entity].Mount, got)
				}
			}
		}
	})
}

func TestAPictureGoesWithItsPushWall(t *testing.T) {
	l := twoRooms(t, level.Entity{Kind: level.Player, X: 5.5, Y: 2.5}, level.Entity{Kind: level.PushWall, X: 6.5, Y: 2.5},
		level.Entity{Kind: level.Prop, Type: "block", Mount: level.OnWall, X: 6 - 1.0/64, Y: 2.5, Angle: 180})
	l.Ambient = 1
	w, r, camera := worldOf(t, l), render.New(), render.Camera{X: 3.5, Y: 2.5}
	wantPixel(t, shoot(r, w, camera, 200, 200), 100, 100, green, "before the push")
	for range 5 * engine.TicksPerSecond {
		w.Step(engine.Input{Buttons: engine.Use})
	}
	wantPixel(t, shoot(r, w, camera, 200, 200), 100, 100, white, "after the push")
}

func TestASignShowsItsTextWithinItsBoard(t *testing.T) {
	inked := func(text string) (ink image.Rectangle) {
		l := twoRooms(t, level.Entity{Kind: level.Prop, Type: "block", Mount: level.OnWall, X: 6 - 1.0/64, Y: 2.5, Angle: 180, Text: text})
		l.Ambient = 1
		img := view(t, l, render.Camera{X: 5.35, Y: 2.5}) // the board fills the picture
		for y := range 200 {
			for x := range 200 {
				if distance(img.RGBAAt(x, y), green) > 60 {
					ink = ink.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return ink
	}
	if ink := inked(""); !ink.Empty() {
		t.Errorf("a blank board has ink in %v", ink)
	}
	for _, text := range []string{"EXIT", "The lower wards are closed until further notice", "Donaudampfschifffahrt"} {
		ink := inked(text)
		if offCenter := ink.Min.Add(ink.Max).Sub(image.Pt(200, 200)); ink.Dx() < 100 || !ink.In(image.Rect(15, 15, 185, 185)) || max(offCenter.X, -offCenter.X, offCenter.Y, -offCenter.Y) > 20 {
			t.Errorf("%q covers %v", text, ink)
		}
	}
}

func TestASignIsWrittenInTheGamesFont(t *testing.T) {
	l := twoRooms(t, level.Entity{Kind: level.Prop, Type: "metal-sign", X: 6 - 1.0/64, Y: 2.5, Angle: 180, Text: "鍵"})
	l.Ambient = 1
	files := fstest.MapFS{"block.ttf": {Data: fonttest.TTF("鍵")}} // it draws the character as a solid block
	w := engine.New(l, level.NewLibrary(l, &level.Game{Font: "block.ttf"}, files), engine.Options{})
	if got := shoot(render.New(), w, render.Camera{X: 5.5, Y: 2.5, Lift: 0.06}, 200, 200).RGBAAt(100, 100); got.R > 60 {
		t.Errorf("the middle of the character is %v", got)
	}
}

func TestADoorCanNameItsJambs(t *testing.T) {
	l := twoRooms(t, level.Entity{Kind: level.Door, X: 6.5, Y: 2.5, Jamb: 1})
	l.Ambient = 1
	l.Walls.Set(6, 2, 0)
	bothPaths(t, l, func(t *testing.T, l *level.Level) {
		wantPixel(t, view(t, l, render.Camera{X: 6.2, Y: 2.5, Angle: 90}), 100, 100, dimmed(red, 0.8), "the jamb")
	})
}

func TestAMoodyFrameAllocatesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that the first frame grows the buffers of every worker
	for _, w := range []*engine.World{haunted(hall(64)), haunted(terracedHall(64))} {
		w.Player.Weapon = "launcher"
		w.Player.Ammo["grenades"] = 1
		for w.Player.FiredAt == 0 {
			w.Step(engine.Input{Buttons: engine.Fire})
		}
		if len(w.MovingLights(nil)) == 0 {
			t.Fatal("no light moves")
		}
		r, img, camera := render.New(), image.NewRGBA(image.Rect(0, 0, 320, 200)), render.Eye(&w.Player)
		camera.Torch = true
		digest := w.Digest()
		frame := func() {
			r.Clock += 0.1
			r.Draw(img, w, camera)
			r.LightAt(w, w.Player.Pos.Point())
		}
		frame()
		if n := testing.AllocsPerRun(20, frame); n > 0 {
			t.Errorf("a frame makes %v allocations", n)
		}
		if w.Digest() != digest {
			t.Error("drawing has changed the world")
		}
	}
}
