package view

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"raysmith/cmd/editor/internal/sheet"
)

// SheetFit is how a sheet lies in a picture that shows all of it.
type SheetFit struct {
	zoom   float64
	corner image.Point
}

// FitSheet puts a sheet of some size in the middle of a picture.
func FitSheet(picture image.Rectangle, size image.Point) SheetFit {
	const margin = 3
	room := picture.Inset(margin).Size()
	f := SheetFit{zoom: min(float64(max(1, room.X))/float64(size.X), float64(max(1, room.Y))/float64(size.Y))}
	f.corner = picture.Size().Sub(f.scaled(size)).Div(2)
	return f
}

func (f SheetFit) scaled(p image.Point) image.Point {
	return image.Pt(int(f.zoom*float64(p.X)), int(f.zoom*float64(p.Y)))
}

// Place returns where a part of the sheet is in the picture.
func (f SheetFit) Place(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: f.scaled(r.Min), Max: f.scaled(r.Max)}.Add(f.corner)
}

// PixelAt returns the sheet's pixel at one of the picture's. It may be outside the sheet.
func (f SheetFit) PixelAt(p image.Point) image.Point {
	p = p.Sub(f.corner)
	return image.Pt(int(math.Floor(float64(p.X)/f.zoom)), int(math.Floor(float64(p.Y)/f.zoom)))
}

// Slices is a sheet, and what is marked on it.
type Slices struct {
	Sheet image.Image
	// Grid, unless it is zero, is drawn faintly.
	Grid sheet.Grid
	// Parts are outlined, in red where they reach beyond the sheet. Chosen stands out.
	Parts  []image.Rectangle
	Chosen image.Rectangle
}

// Draw fits the sheet into dst. Without a sheet it draws only the backdrop.
func (s Slices) Draw(dst *image.RGBA) {
	fillRect(dst, dst.Rect, color.Gray{Y: 0x38})
	if s.Sheet == nil {
		return
	}
	whole := image.Rectangle{Max: s.Sheet.Bounds().Size()}
	fit := FitSheet(dst.Rect, whole.Max)
	fillRect(dst, fit.Place(whole), color.Gray{Y: 0x70})
	s.drawGrid(dst, fit)
	draw.NearestNeighbor.Scale(dst, fit.Place(whole), s.Sheet, s.Sheet.Bounds(), draw.Over, nil)
	for _, part := range s.Parts {
		if part.In(whole) {
			outlineRect(dst, fit.Place(part), selectedColor)
		} else {
			outlineRect(dst, fit.Place(part), eraseColor)
		}
	}
	if !s.Chosen.Empty() && s.Chosen.In(whole) {
		outlineRect(dst, fit.Place(s.Chosen), cameraColor)
		outlineRect(dst, fit.Place(s.Chosen).Inset(1), cameraColor)
	}
}

// drawGrid shades every other cell, unless they are too small to tell apart.
func (s Slices) drawGrid(dst *image.RGBA, fit SheetFit) {
	const smallest = 3
	g := s.Grid
	if cell := fit.scaled(g.Cell); min(cell.X, cell.Y) < smallest {
		return
	}
	for row := range g.Count().Y {
		for column := 1 - row%2; column < g.Count().X; column += 2 {
			corner := g.Origin.Add(image.Pt(column*g.Cell.X, row*g.Cell.Y))
			fillRect(dst, fit.Place(image.Rectangle{Max: g.Cell}.Add(corner)), color.Gray{Y: 0x5c})
		}
	}
}

func outlineRect(dst *image.RGBA, r image.Rectangle, c color.Color) {
	fillRect(dst, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), c)
	fillRect(dst, image.Rect(r.Min.X, r.Max.Y, r.Max.X+1, r.Max.Y+1), c)
	fillRect(dst, image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), c)
	fillRect(dst, image.Rect(r.Max.X, r.Min.Y, r.Max.X+1, r.Max.Y), c)
}
