package view

import (
	"fmt"
	"image"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// BenchmarkRaiseInBothViews is BenchmarkDab for a notch of the wheel on a floor that four lights reach, in a terraced town.
func BenchmarkRaiseInBothViews(b *testing.B) {
	for _, l := range []*level.Level{town(64, 80), largeTown()} {
		for cell := range document.Box(l.Bounds()).Cells() {
			l.SetFloorHeight(cell.X, cell.Y, (cell.X/4+cell.Y/4)%3*2)
			l.SetCeilingHeight(cell.X, cell.Y, 16+4*((cell.X/8+cell.Y/8)%2))
		}
		start, _ := l.Start()
		cell := start.Cell().Add(image.Pt(2, 0))
		for side := range level.Side(4) {
			at := level.Center(cell.Add(side.Step()))
			l.Entities = append(l.Entities, level.Entity{Kind: level.Light, X: at.X, Y: at.Y, Radius: 8})
		}
		for _, zoom := range []string{"fitted", "close"} {
			b.Run(fmt.Sprintf("%d/%s", l.Walls.Width, zoom), func(b *testing.B) {
				s := sceneOf(l.Clone())
				s.Kit.UseLayer(level.FloorHeightLayer)
				chart, preview := image.NewRGBA(image.Rect(0, 0, 600, 640)), image.NewRGBA(image.Rect(0, 0, 640, 400))
				s.DrawMap(chart)
				if zoom == "close" {
					s.ZoomAbout(s.eye(), 24/s.Zoom())
				}
				s.Pointer = &tool.Pointer{At: level.Center(cell), Aim: tool.Aim{On: tool.OnFloor, Cell: cell}}
				notch := func(by int) {
					revision := s.Kit.Doc.Revision()
					if !s.Raise(tool.Raise{By: by}) || s.Kit.Doc.Revision() == revision {
						b.Fatal("nothing was raised")
					}
					s.DrawMap(chart)
					s.DrawPreview(preview)
				}
				notch(1)
				for by := 1; b.Loop(); by = -by {
					notch(by)
				}
			})
		}
	}
}
