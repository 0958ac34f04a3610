package view

import (
	"image"
	"testing"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// BenchmarkRework changes 64×64 selected cells around the camera in the largest level, and draws both views as BenchmarkDab does.
func BenchmarkRework(b *testing.B) {
	run := func(name string, change func(s *Scene, round int)) {
		b.Run(name, func(b *testing.B) {
			s := sceneOf(largeTown())
			doc := s.Kit.Doc
			doc.Select(doc.Within(image.Rect(0, 0, 64, 64).Add(s.eye().Cell().Sub(image.Pt(32, 32)))))
			chart, preview := image.NewRGBA(image.Rect(0, 0, 600, 640)), image.NewRGBA(image.Rect(0, 0, 640, 400))
			s.DrawMap(chart)
			s.ZoomAbout(s.eye(), 8/s.Zoom())
			round := 0
			step := func() {
				revision := doc.Revision()
				change(s, round)
				if doc.Revision() == revision {
					b.Fatal("nothing has changed")
				}
				s.DrawMap(chart)
				s.DrawPreview(preview)
				round++
			}
			step()
			step()
			for b.Loop() {
				step()
			}
		})
	}
	run("stretch", func(s *Scene, round int) {
		s.Kit.Use(tool.Select)
		const reach, southEast = 0.5, 7
		p := tool.Pointer{At: s.Kit.StretchHandles(reach)[southEast].At, Reach: reach}
		s.Kit.Tool().Press(p)
		by := float64(8 - 16*(round%2))
		p.At = level.Point{X: p.At.X + by, Y: p.At.Y + by}
		s.Kit.Tool().Move(p)
		s.Kit.Tool().Release(p)
	})
	run("restyle", func(s *Scene, round int) {
		style := tool.RoomStyle{Heights: tool.BrushHeights{Ceiling: 16 + 8*(round%2)}}
		for layer := range style.Paints {
			style.Paints[layer] = []tool.Paint{{Name: []string{"wood", "metal"}[round%2]}, {Name: "brick"}}
		}
		s.Kit.UseStyle(style)
		click(s.Kit, s.eye().Cell())
	})
}
