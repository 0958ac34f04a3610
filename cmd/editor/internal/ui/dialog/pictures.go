package dialog

import (
	"image"
	"strings"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// The pictures are drawn with a fork of the level's renderer, which knows of no selection or pointer.

// ExportMap asks for a file, and writes a level's whole map there as a PNG.
func ExportMap(s *screen.Screen, l *workspace.Level, exports *workspace.Exports) {
	const cellPixels = 48
	s.ChooseFile(pictureRequest(l, "Map"), func(path string) {
		cells := l.Doc.Level().Bounds().Size()
		scale := min(cellPixels, level.MaxImageSize/max(cells.X, cells.Y))
		middle := level.Point{X: float64(cells.X) / 2, Y: float64(cells.Y) / 2}
		picture := image.NewRGBA(image.Rectangle{Max: cells.Mul(scale)})
		r := l.Scene.Renderer.Fork()
		r.Icons = true
		r.DrawMap(picture, l.Doc.World(), render.MapView{Center: middle, Scale: float64(scale)})
		exports.WritePicture(path, picture)
	})
}

// ExportView asks for a file, and writes what a level's camera sees there as a PNG.
func ExportView(s *screen.Screen, l *workspace.Level, exports *workspace.Exports) {
	s.ChooseFile(pictureRequest(l, "View"), func(path string) {
		picture := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
		l.Scene.Renderer.Fork().Draw(picture, l.Doc.World(), l.Scene.Camera)
		exports.WritePicture(path, picture)
	})
}

func pictureRequest(l *workspace.Level, what string) control.FileRequest {
	stem := strings.TrimSuffix(l.File.SuggestedName(), project.Extension)
	return control.FileRequest{
		Title: "Export the " + what + " as PNG", Verb: "Export",
		Name: stem + "-" + strings.ToLower(what) + ".png", Extensions: []string{".png"}, Writes: true,
	}
}
