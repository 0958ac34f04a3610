package render_test

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// hall is the reference scene, with the built-in art, in the corner of a level of some size.
// What is outside the hall is crowded with sprites and segments.
func hall(size int) *engine.World { return builtInWorld(hallLevel(size)) }

func builtInWorld(l *level.Level) *engine.World {
	return engine.New(l, level.NewLibrary(l, nil, nil), engine.Options{})
}

// terracedHall is the hall with floors and ceilings that change height every few cells.
func terracedHall(size int) *engine.World {
	l := hallLevel(size)
	for y := range size {
		for x := range size {
			l.SetFloorHeight(x, y, (x/4+y/4)%3)
			l.SetCeilingHeight(x, y, 16+4*((x/8+y/8)%2))
		}
	}
	return builtInWorld(l)
}

func hallLevel(size int) *level.Level {
	const side = 64
	l, r := level.New(size, size), rand.New(rand.NewPCG(1, 1))
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone"}, 2: {Image: "brick"}, 3: {Image: "flagstone"}, 4: {Image: "beams"}}
	l.Floors, l.Ceilings = filled(size, size, 3), filled(size, size, 4)
	l.Ambient, l.Fog = 0.4, level.Fog{Color: level.Color{R: 20, G: 20, B: 30}, Distance: 40}
	for i := range side {
		for _, cell := range []image.Point{{i, 0}, {i, side - 1}, {0, i}, {side - 1, i}} {
			l.Walls.Set(cell.X, cell.Y, 1)
		}
		l.Walls.Set(i%8*8+4, i/8*8+4, 2)
	}
	for i := range 16 {
		l.Entities = append(l.Entities, level.Entity{Kind: level.Light, X: float64(i%4*16) + 8.5, Y: float64(i/4*16) + 8.5, Radius: 8, Color: "#ffd0a0"})
	}
	sprite := func(p level.Point) {
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: [...]string{"pillar", "barrel", "plant", "lamp"}[r.IntN(4)], X: p.X, Y: p.Y})
	}
	for range 200 {
		sprite(level.Point{X: 1 + r.Float64()*(side-2), Y: 1 + r.Float64()*(side-2)})
	}
	for n := 0; size > side && n < 25_000; {
		switch p := (level.Point{X: r.Float64() * float64(size), Y: r.Float64() * float64(size)}); {
		case p.X < side && p.Y < side:
			continue
		case n < 20_000:
			sprite(p)
		default:
			l.Segments = append(l.Segments, level.Segment{From: p, To: level.Point{X: p.X + 2, Y: p.Y + 1}, Texture: 2})
		}
		n++
	}
	return l
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkHall reports the median frame over full turns, and its ratio to the median copy of a frame.
func BenchmarkHall(b *testing.B) {
	for _, c := range []struct {
		name                 string
		level, width, height int
		plain                bool
	}{
		{"1080p", 64, 1920, 1080, false}, {"1080p-in-1024", 1024, 1920, 1080, false},
		{"1080p-plain-go", 64, 1920, 1080, true}, {"640x400", 64, 640, 400, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			defer func(was bool) { kernel.Vector = was }(kernel.Vector)
			kernel.Vector = kernel.Vector && !c.plain
			w, r, img := hall(c.level), render.New(), image.NewRGBA(image.Rect(0, 0, c.width, c.height))
			frame := func(n int) { r.Draw(img, w, render.Camera{X: 32, Y: 32, Angle: float64(n % 120 * 3), FOV: 60}) }
			for n := range 120 {
				frame(n)
			}
			frames, copies, other := make([]time.Duration, 0, 1<<16), make([]time.Duration, 200), make([]byte, len(img.Pix))
			b.ReportAllocs()
			for b.Loop() {
				start := time.Now()
				frame(len(frames))
				frames = append(frames, time.Since(start))
			}
			for i := range copies {
				start := time.Now()
				copy(other, img.Pix)
				copies[i] = time.Since(start)
			}
			b.ReportMetric(median(frames), "frame-ms")
			b.ReportMetric(median(copies), "copy-ms")
			b.ReportMetric(median(frames)/median(copies), "copies")
		})
	}
}

// BenchmarkTerraces draws the flat hall and the terraced one by turns. It keeps the best time for
// each direction, so that other work on the machine favours neither, and reports the median direction.
func BenchmarkTerraces(b *testing.B) {
	const directions = 40
	worlds, renderers := [...]*engine.World{hall(64), terracedHall(64)}, [...]*render.Renderer{render.New(), render.New()}
	img := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	var best [len(worlds)][directions]time.Duration
	turn := func(i int) {
		for n, before := range best[i] {
			start := time.Now()
			renderers[i].Draw(img, worlds[i], render.Camera{X: 32, Y: 32, Angle: float64(n * 360 / directions), FOV: 60})
			best[i][n] = min(time.Since(start), cmp.Or(before, time.Hour))
		}
	}
	turn(0)
	turn(1)
	b.ReportAllocs()
	for b.Loop() {
		turn(0)
		turn(1)
	}
	flat, terraced := median(best[0][:]), median(best[1][:])
	b.ReportMetric(flat, "flat-ms")
	b.ReportMetric(terraced, "terraced-ms")
	b.ReportMetric(terraced/flat, "times")
}

// haunted makes every light of a hall waver, and hangs 200 things on its pillars.
func haunted(w *engine.World) *engine.World {
	l := w.Level()
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.Light {
			e.Effect = level.Flame // of the effects, it changes in the most frames
		}
	}
	for n := range 200 {
		side, pillar := level.Side(n%4), n/4+7
		at, out := level.Center(image.Pt(pillar%8*8+4, pillar/8*8+4)), side.Step()
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: [...]string{"portrait", "wall-map", "sign"}[n%3], Text: [...]string{"", "", "KEEP OUT"}[n%3],
			X: at.X + float64(out.X)*33/64, Y: at.Y + float64(out.Y)*33/64, Angle: 90 * float64(side)})
	}
	return builtInWorld(l)
}

// BenchmarkMood is BenchmarkTerraces for the still hall, and the same with changing lights, the torch and things on its walls.
func BenchmarkMood(b *testing.B) {
	const directions = 40
	for _, c := range []struct {
		name string
		hall func(int) *engine.World
	}{{"flat", hall}, {"terraced", terracedHall}} {
		b.Run(c.name, func(b *testing.B) {
			worlds, renderers := [...]*engine.World{c.hall(64), haunted(c.hall(64))}, [...]*render.Renderer{render.New(), render.New()}
			img := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
			var best [len(worlds)][directions]time.Duration
			turn := func(i int) {
				for n, before := range best[i] {
					renderers[i].Clock += 0.1 // long enough for every light to change
					start := time.Now()
					renderers[i].Draw(img, worlds[i], render.Camera{X: 32, Y: 32, Angle: float64(n * 360 / directions), FOV: 60, Torch: i == 1})
					best[i][n] = min(time.Since(start), cmp.Or(before, time.Hour))
				}
			}
			turn(0)
			turn(1)
			b.ReportAllocs()
			for b.Loop() {
				turn(0)
				turn(1)
			}
			still, moody := median(best[0][:]), median(best[1][:])
			b.ReportMetric(still, "still-ms")
			b.ReportMetric(moody, "mood-ms")
			b.ReportMetric(moody/still, "times")
		})
	}
}

// BenchmarkMovingLights draws a picture so small that nearly all the time is that of six NPCs' lights.
func BenchmarkMovingLights(b *testing.B) {
	for name, hallOf := range map[string]func(int) *engine.World{"flat": hall, "terraced": terracedHall} {
		b.Run(name, func(b *testing.B) {
			l, wisp := hallOf(64).Level(), level.NewNPCType()
			wisp.Light.Radius = 4
			l.Types.NPCs = map[string]level.NPCType{"wisp": wisp}
			for i := range 6 {
				l.Entities = append(l.Entities, level.Entity{Kind: level.NPC, Type: "wisp", X: 34.5 + float64(i), Y: 32.5})
			}
			w, r, img := builtInWorld(l), render.New(), image.NewRGBA(image.Rect(0, 0, 32, 18))
			camera := render.Camera{X: 32, Y: 32}
			r.Draw(img, w, camera)
			b.ReportAllocs()
			for b.Loop() {
				r.Draw(img, w, camera)
			}
		})
	}
}

// BenchmarkRaise is BenchmarkRelight for a floor of the terraced hall.
func BenchmarkRaise(b *testing.B) {
	for name, size := range map[string]int{"64": 64, "1024": 1024} {
		b.Run(name, func(b *testing.B) {
			w, r, img := terracedHall(size), render.New(), image.NewRGBA(image.Rect(0, 0, 32, 18))
			camera := render.Camera{X: 18, Y: 18, Angle: 45, FOV: 120}
			r.Draw(img, w, camera)
			for b.Loop() {
				w.Level().SetFloorHeight(32, 32, 5-w.Level().FloorHeight(32, 32))
				w.CellsEdited(image.Rect(32, 32, 33, 33))
				r.Draw(img, w, camera)
			}
		})
	}
}

// BenchmarkRelight toggles the cell that is within reach of four lights, and then draws a
// picture so small that nearly all the time is the light's.
func BenchmarkRelight(b *testing.B) {
	for name, size := range map[string]int{"64": 64, "1024": 1024} {
		b.Run(name, func(b *testing.B) {
			w, r, img := hall(size), render.New(), image.NewRGBA(image.Rect(0, 0, 32, 18))
			camera := render.Camera{X: 18, Y: 18, Angle: 45, FOV: 120}
			r.Draw(img, w, camera)
			for b.Loop() {
				w.Level().Walls.Set(32, 32, 2-w.Level().Walls.At(32, 32))
				w.CellsEdited(image.Rect(32, 32, 33, 33))
				r.Draw(img, w, camera)
			}
		})
	}
}

func BenchmarkMap(b *testing.B) {
	w, r, img := hall(1024), render.New(), image.NewRGBA(image.Rect(0, 0, 800, 700))
	for name, scale := range map[string]float64{"whole": 0.68, "small": 4.3, "hall": 11, "near": 48} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r.DrawMap(img, w, render.MapView{Center: level.Point{X: max(32, 350/scale), Y: max(32, 350/scale)}, Scale: scale, Grid: true})
			}
		})
	}
}
