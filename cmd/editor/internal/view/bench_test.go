package view

import (
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// town is rooms of eight cells with floors and ceilings, which open into one another, and entities of several kinds.
func town(side, entities int) *level.Level {
	l := level.New(side, side)
	l.Floors, l.Ceilings, l.Ambient = level.NewGrid(side, side), level.NewGrid(side, side), 0.6
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone"}, 2: {Image: "flagstone"}, 3: {Image: "beams"}}
	for cell := range document.Box(l.Bounds()).Cells() {
		if x, y := cell.X%8, cell.Y%8; x == 0 && y != 4 || y == 0 && x != 4 {
			l.Walls.Set(cell.X, cell.Y, 1)
		}
		l.Floors.Set(cell.X, cell.Y, 2)
		l.Ceilings.Set(cell.X, cell.Y, 3)
	}
	l.Entities = []level.Entity{{Kind: level.Player, X: float64(side/2) + 1.5, Y: float64(side/2) + 4.5}}
	random := rand.New(rand.NewPCG(1, 2))
	for i := 1; i < entities; i++ {
		within := func() float64 { return float64(8*random.IntN(side/8)+1+random.IntN(7)) + 0.5 }
		e := level.Entity{Kind: []level.Kind{level.NPC, level.Prop, level.Pickup}[i%3], X: within(), Y: within()}
		if i%20 == 0 {
			e.Kind = level.Light
		}
		l.Entities = append(l.Entities, e)
	}
	return l
}

func largeTown() *level.Level { return town(level.MaxSize, 20_000) }

func click(kit *tool.Kit, cell image.Point) {
	p := tool.Pointer{At: level.Center(cell)}
	kit.Tool().Press(p)
	kit.Tool().Release(p)
}

// BenchmarkDab is a committed dab in front of the camera, then a map of 600×640 pixels and a preview of 640×400.
func BenchmarkDab(b *testing.B) {
	for _, l := range []*level.Level{town(64, 80), largeTown()} {
		for _, zoom := range []string{"fitted", "close"} {
			b.Run(fmt.Sprintf("%d/%s", l.Walls.Width, zoom), func(b *testing.B) {
				s := sceneOf(l.Clone())
				chart, preview := image.NewRGBA(image.Rect(0, 0, 600, 640)), image.NewRGBA(image.Rect(0, 0, 640, 400))
				if s.DrawMap(chart); zoom == "close" {
					s.ZoomAbout(s.eye(), 24/s.Zoom())
				}
				s.DrawPreview(preview)
				cell, tools := s.eye().Cell().Add(image.Pt(4, 1)), [...]tool.Name{tool.Brush, tool.Eraser}
				s.Pointer = &tool.Pointer{At: level.Center(cell)}
				dabs := 0
				for ; b.Loop(); dabs++ {
					s.Kit.Use(tools[dabs%2])
					click(s.Kit, cell)
					s.DrawMap(chart)
					s.DrawPreview(preview)
				}
				if steps, _ := s.Kit.Doc.Steps(); steps != dabs {
					b.Fatalf("%d dabs made %d steps", dabs, steps)
				}
			})
		}
	}
}

// BenchmarkFill fills the whole floor of the large level, with its walls taken away.
func BenchmarkFill(b *testing.B) {
	l := largeTown()
	clear(l.Walls.Cells)
	kit := sceneOf(l).Kit
	kit.Layer = level.FloorLayer
	kit.Use(tool.Fill)
	for i := 0; b.Loop(); i++ {
		kit.UsePaint(tool.Paint{Name: []string{"wood", "metal"}[i%2]})
		before := l.Floors.At(0, 0)
		if click(kit, image.Pt(500, 500)); l.Floors.At(0, 0) == before {
			b.Fatal("the fill did not reach the corner")
		}
	}
}

func BenchmarkFile(b *testing.B) {
	path := filepath.Join(b.TempDir(), "large.json")
	file := project.Untitled(largeTown(), b.TempDir())
	kit := tool.NewKit(file.Document, 1)
	must(b, file.SaveAs(path))
	b.Run("save", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			click(kit, image.Pt(i, 1))
			must(b, file.Save())
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			_, err := project.Open(path)
			must(b, err)
		}
	})
}

// BenchmarkUndoMemory reports what a thousand strokes of twelve cells add to the heap.
func BenchmarkUndoMemory(b *testing.B) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc) / 1e6
	}
	for b.Loop() {
		kit := sceneOf(largeTown()).Kit
		before := heap()
		for y := range 1000 {
			from, to := tool.Pointer{At: level.Center(image.Pt(y, y))}, tool.Pointer{At: level.Center(image.Pt(y+11, y))}
			kit.Tool().Press(from)
			kit.Tool().Move(to)
			kit.Tool().Release(to)
		}
		b.ReportMetric(heap()-before, "MB")
		if steps, _ := kit.Doc.Steps(); steps != 1000 {
			b.Fatalf("%d steps", steps)
		}
	}
}
