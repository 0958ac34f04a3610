package view

import (
	"fmt"
	"image"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// BenchmarkRaiseInBothViews is BenchmarkDab for the height of a floor that four lights reach.
func BenchmarkRaiseInBothViews(b *testing.B) {
	for _, l := range []*level.Level{town(64, 80), largeTown()} {
		b.Run(fmt.Sprint(l.Walls.Width), func(b *testing.B) {
			start, _ := l.Start()
			cell := start.Cell().Add(image.Pt(2, 0))
			for side := range level.Side(4) {
				at := level.Center(cell.Add(side.Step()))
				l.Entities = append(l.Entities, level.Entity{Kind: level.Light, X: at.X, Y: at.Y, Radius: 8})
			}
			s := sceneOf(l)
			chart, preview := image.NewRGBA(image.Rect(0, 0, 600, 640)), image.NewRGBA(image.Rect(0, 0, 640, 400))
			raise := func(height level.TextureID) {
				must(b, s.Kit.Doc.Do("Raise", func(e *document.Edit) { e.SetCell(level.FloorHeightLayer, cell, height) }))
				s.DrawMap(chart)
				s.DrawPreview(preview)
			}
			raise(3)
			for n := level.TextureID(0); b.Loop(); n++ {
				raise(1 + n%2)
			}
		})
	}
}
