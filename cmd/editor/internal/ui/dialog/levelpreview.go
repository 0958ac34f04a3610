package dialog

import (
	"image"
	"image/color"
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

const previewWidth, previewHeight = 270, 230

// levelPreview shows a level that is not open yet: its map, and the view from its start. It draws in the background.
type levelPreview struct {
	content   fyne.CanvasObject
	plan, eye *canvas.Image

	screen *screen.Screen
	// The job that is running has the renderer to itself, and next is the one that waits for it.
	renderer   *render.Renderer
	background color.RGBA
	busy       bool
	next       previewJob
}

// previewJob runs in the background. It returns the level to show, if any, and what to do then on the toolkit's goroutine.
type previewJob func() (w *engine.World, then func())

func newLevelPreview(s *screen.Screen) *levelPreview {
	picture := func() *canvas.Image {
		img := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}
		img.SetMinSize(fyne.NewSize(previewWidth, previewHeight))
		return img
	}
	p := &levelPreview{screen: s, plan: picture(), eye: picture(), renderer: render.New(), background: style.BackdropColor()}
	p.content = container.NewHBox(p.plan, p.eye)
	return p
}

// show runs a job, once the one that is running has ended. Only the latest is seen.
func (p *levelPreview) show(job previewJob) {
	if p.busy {
		p.next = job
		return
	}
	p.busy = true
	p.next = nil
	unit := p.screen.PixelsPerUnit()
	bounds := image.Rect(0, 0, int(previewWidth*unit), int(previewHeight*unit))
	go func() {
		plan, eye := image.NewRGBA(bounds), image.NewRGBA(bounds)
		w, then := job()
		if w != nil {
			p.drawMap(plan, w, usedArea(w.Level()))
			p.renderer.Icons = false
			p.renderer.Draw(eye, w, render.Eye(&w.Player))
		}
		p.screen.Later(func() {
			p.busy = false
			if p.next != nil {
				p.show(p.next)
				return
			}
			p.plan.Image = plan
			p.eye.Image = eye
			p.content.Refresh()
			then()
		})
	}()
}

// drawMap fills a picture with some cells. Only a job may call it.
func (p *levelPreview) drawMap(dst *image.RGBA, w *engine.World, cells image.Rectangle) {
	twiceMiddle := cells.Min.Add(cells.Max)
	p.renderer.Icons = true
	p.renderer.DrawMap(dst, w, render.MapView{
		Background: p.background,
		Center:     level.Point{X: float64(twiceMiddle.X) / 2, Y: float64(twiceMiddle.Y) / 2},
		Scale:      min(float64(dst.Rect.Dx())/float64(cells.Dx()), float64(dst.Rect.Dy())/float64(cells.Dy())),
	})
}

// usedArea is the part of a map that has walls or entities, since a foreign map may be mostly blank.
func usedArea(l *level.Level) image.Rectangle {
	var used image.Rectangle
	for i, id := range l.Walls.Cells {
		if id != 0 {
			used = used.Union(document.CellRect(image.Pt(i%l.Walls.Width, i/l.Walls.Width)))
		}
	}
	for i := range l.Entities {
		used = used.Union(document.CellRect(l.Entities[i].Cell()).Intersect(l.Bounds()))
	}
	if used.Empty() {
		return l.Bounds()
	}
	return used
}

// stillWorld is a level without a game as a world to be drawn. files may be nil.
func stillWorld(l *level.Level, files fs.FS) *engine.World {
	return engine.New(l, level.NewLibrary(l, nil, files), engine.Options{Everything: true})
}
