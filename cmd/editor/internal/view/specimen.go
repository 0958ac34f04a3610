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

// Slices returns the file that the frame for now is on, as that is sliced.
func (s Specimen) Slices() Slices {
	a := s.Look.Animation(s.Pose)
	frames := a.Cut(func(path string) image.Point {
		if sheet := s.Art.Picture(path); sheet != nil {
			return sheet.Rect.Size()
		}
		return image.Point{}
	})
	views := frames[int(s.seconds()*a.Rate)%len(frames)]
	now := views[s.View%len(views)]
	sheet := s.Art.Picture(now.Path)
	if sheet == nil {
		return Slices{}
	}
	slices := Slices{Sheet: sheet, Chosen: now.Part}
	for _, views := range frames {
		for _, f := range views {
			if f.Path == now.Path && !f.Mirrored {
				slices.Parts = append(slices.Parts, f.Part)
			}
		}
	}
	return slices
}
