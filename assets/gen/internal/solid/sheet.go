package solid

import (
	"image"

	"raysmith/assets/gen/internal/palette"
)

// Sheet draws an animation with frames across and views down, as docs/types.md
// lays them out. Every frame is centred on the model's origin, and is just
// large enough for them all with a clear pixel to spare.
func (c Camera) Sheet(frames, views int, build func(r Rig, frame int)) *image.Paletted {
	var shots []*image.Paletted
	var drawn image.Rectangle
	for i := range frames * views {
		shot := c.Shoot(func(r Rig) { build(r.Yaw(-45*float64(i/frames)), i%frames) })
		if c.Grounded {
			shot.Rect = shot.Rect.Sub(image.Pt(0, palette.Trim(shot).Rect.Max.Y))
		}
		shots, drawn = append(shots, shot), drawn.Union(palette.Trim(shot).Rect)
	}
	half := max(-drawn.Min.X, drawn.Max.X) + 1
	cell := image.Rect(-half, drawn.Min.Y-1, half, drawn.Max.Y+1)
	if !c.Window.Empty() {
		cell = c.Window
	}
	sheet := palette.NewImage(cell.Dx()*frames, cell.Dy()*views)
	for i, shot := range shots {
		palette.Paste(sheet, shot, image.Pt(i%frames*cell.Dx(), i/frames*cell.Dy()).Add(shot.Rect.Min).Sub(cell.Min))
	}
	return sheet
}
