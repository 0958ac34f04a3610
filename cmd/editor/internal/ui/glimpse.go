package ui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// glimpse shows, in a dialog, a level that is not open yet: its map, and the view from its start.
type glimpse struct {
	content     fyne.CanvasObject
	above, eyes *canvas.Image

	ed *Editor
	// The job that is running has the renderer to itself, and next is the one that waits for it.
	renderer   *render.Renderer
	background color.RGBA
	busy       bool
	next       glimpseJob
}

// glimpseJob runs in the background. It returns the level to show, if any, and what to do then on the editor's goroutine.
type glimpseJob func() (w *engine.World, then func())

const glimpseWidth, glimpseHeight = 270, 230

func (ed *Editor) newGlimpse() *glimpse {
	picture := func() *canvas.Image {
		img := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}
		img.SetMinSize(fyne.NewSize(glimpseWidth, glimpseHeight))
		return img
	}
	g := &glimpse{ed: ed, above: picture(), eyes: picture(), renderer: render.New(), background: backdrop()}
	g.content = container.NewHBox(g.above, g.eyes)
	return g
}

// show runs a job, once the one that is running has ended. Only the latest is seen.
func (g *glimpse) show(job glimpseJob) {
	if g.busy {
		g.next = job
		return
	}
	g.busy, g.next = true, nil
	size := image.Pt(int(glimpseWidth*g.ed.options.Unit), int(glimpseHeight*g.ed.options.Unit))
	go func() {
		above, eyes := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
		w, then := job()
		if w != nil {
			g.drawMap(above, w, builtUp(w.Level()))
			g.renderer.Icons = false
			g.renderer.Draw(eyes, w, render.Eye(&w.Player))
		}
		g.ed.later(func() {
			if g.busy = false; g.next != nil {
				g.show(g.next)
				return
			}
			g.above.Image, g.eyes.Image = above, eyes
			g.content.Refresh()
			then()
		})
	}()
}

// drawMap fills a picture with some cells. Only a job may call it.
func (g *glimpse) drawMap(dst *image.RGBA, w *engine.World, cells image.Rectangle) {
	middle := cells.Min.Add(cells.Max)
	g.renderer.Icons = true
	g.renderer.DrawMap(dst, w, render.MapView{Background: g.background, Center: level.Point{X: float64(middle.X) / 2, Y: float64(middle.Y) / 2},
		Scale: min(float64(dst.Rect.Dx())/float64(cells.Dx()), float64(dst.Rect.Dy())/float64(cells.Dy()))})
}

// builtUp is the part of a map that has walls or entities, since a foreign map may be mostly blank.
func builtUp(l *level.Level) image.Rectangle {
	var used image.Rectangle
	for i, id := range l.Walls.Cells {
		if id != 0 {
			used = used.Union(cellRect(image.Pt(i%l.Walls.Width, i/l.Walls.Width)))
		}
	}
	for i := range l.Entities {
		used = used.Union(cellRect(l.Entities[i].Cell()).Intersect(l.Bounds()))
	}
	if used.Empty() {
		return l.Bounds()
	}
	return used
}

func cellRect(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
}

func stillWorld(l *level.Level, library *level.Library) *engine.World {
	return engine.New(l, library, engine.Options{Everything: true})
}
