package view

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// Specimen is one animation of a look, as a type's form shows it.
type Specimen struct {
	Art  *render.Art
	Look *level.Look
	Pose level.Pose
	// Seconds is since it began. An animation that plays once starts again after a rest.
	Seconds float64
	// View is from 0 to 7.
	View int
	// Held shows it as a weapon in the hand, and not standing before a wall.
	Held bool
}

func (s Specimen) seconds() float64 {
	const rest = 0.6
	if duration := s.Art.Duration(s.Look, s.Pose); s.Pose > level.Walking {
		return min(math.Mod(s.Seconds, duration+rest), duration*0.999)
	}
	return s.Seconds
}

// Frame returns the picture for now. The same frame gives the same pointer.
func (s Specimen) Frame() *image.RGBA { return s.Art.Frame(s.Look, s.Pose, s.seconds(), s.View) }

func fillRect(dst *image.RGBA, r image.Rectangle, c color.Color) {
	draw.Draw(dst, r, image.NewUniform(c), image.Point{}, draw.Over)
}

// Draw shows it at its size: beside the height of a wall, or within the screen.
func (s Specimen) Draw(dst *image.RGBA) {
	size, frame := dst.Rect.Size(), s.Frame()
	// unit is how many pixels a Height of 1 has, and foot the row that it stands on.
	unit, foot := float64(size.Y), size.Y
	fillRect(dst, dst.Rect, color.Gray{Y: 0x38})
	if !s.Held {
		unit, foot = 0.8*float64(size.Y)/max(1, s.Look.Height+s.Look.Lift), size.Y*9/10
		fillRect(dst, image.Rect(0, foot-int(unit), size.X, foot), color.Gray{Y: 0x70})
		fillRect(dst, image.Rect(0, foot, size.X, size.Y), color.Gray{Y: 0x50})
		foot -= int(s.Look.Lift * unit)
	}
	if !s.Look.Animations[level.Standing].Given() {
		return
	}
	texel := unit * s.Look.Height / float64(s.Art.Frame(s.Look, level.Standing, 0, 0).Rect.Dy())
	width, height := int(texel*float64(frame.Rect.Dx())), int(texel*float64(frame.Rect.Dy()))
	draw.NearestNeighbor.Scale(dst, image.Rect((size.X-width)/2, foot-height, (size.X+width)/2, foot), frame, frame.Rect, draw.Over, nil)
}

// DrawSheet shows the file that the frame for now is on, as that is sliced.
func (s Specimen) DrawSheet(dst *image.RGBA) {
	a := s.Look.Animation(s.Pose)
	frames := a.Cut(func(path string) image.Point {
		if sheet := s.Art.Picture(path); sheet != nil {
			return sheet.Rect.Size()
		}
		return image.Point{}
	})
	views := frames[int(s.seconds()*a.Rate)%len(frames)]
	now := views[s.View%len(views)]
	var parts []image.Rectangle
	for _, views := range frames {
		for _, f := range views {
			if f.Path == now.Path && !f.Mirrored {
				parts = append(parts, f.Part)
			}
		}
	}
	if sheet := s.Art.Picture(now.Path); sheet != nil {
		DrawSlices(dst, sheet, parts, now.Part)
	} else {
		fillRect(dst, dst.Rect, color.Gray{Y: 0x38})
	}
}

// DrawSlices fits a sheet into dst and outlines its parts, one of them as chosen. One that reaches beyond the sheet is red.
func DrawSlices(dst *image.RGBA, sheet image.Image, parts []image.Rectangle, chosen image.Rectangle) {
	const margin = 3
	size, room := sheet.Bounds().Size(), dst.Rect.Inset(margin).Size()
	zoom := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	scaled := func(p image.Point) image.Point { return image.Pt(int(zoom*float64(p.X)), int(zoom*float64(p.Y))) }
	corner := dst.Rect.Size().Sub(scaled(size)).Div(2)
	place := func(r image.Rectangle) image.Rectangle {
		return image.Rectangle{Min: scaled(r.Min), Max: scaled(r.Max)}.Add(corner)
	}
	outline := func(r image.Rectangle, c color.Color) {
		for _, edge := range [...]image.Rectangle{image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), image.Rect(r.Min.X, r.Max.Y, r.Max.X+1, r.Max.Y+1),
			image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), image.Rect(r.Max.X, r.Min.Y, r.Max.X+1, r.Max.Y)} {
			fillRect(dst, edge, c)
		}
	}
	whole := image.Rectangle{Max: size}
	fillRect(dst, dst.Rect, color.Gray{Y: 0x38})
	fillRect(dst, place(whole), color.Gray{Y: 0x70})
	draw.NearestNeighbor.Scale(dst, place(whole), sheet, sheet.Bounds(), draw.Over, nil)
	for _, part := range parts {
		if part.In(whole) {
			outline(place(part), selectedColor)
		} else {
			outline(place(part), eraseColor)
		}
	}
	if !chosen.Empty() && chosen.In(whole) {
		outline(place(chosen), cameraColor)
		outline(place(chosen).Inset(1), cameraColor)
	}
}
