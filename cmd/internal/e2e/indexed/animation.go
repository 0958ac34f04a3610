package indexed

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"
)

// Frame is one picture of an animation, and how long it shows.
type Frame struct {
	Picture *image.RGBA
	Lasts   time.Duration
}

// EncodeGIF writes frames of one size, with their corner at 0,0, as a GIF that loops.
// Each frame after the first holds only the pixels that have visibly changed.
func EncodeGIF(w io.Writer, frames []Frame) error {
	const firstColors, laterColors, tick = 256, 96, 10 * time.Millisecond
	var animation gif.GIF
	shown := image.NewRGBA(frames[0].Picture.Rect)
	colors := firstColors
	for _, frame := range frames {
		animation.Image = append(animation.Image, Reduce(update(shown, frame.Picture), colors))
		animation.Delay = append(animation.Delay, int(frame.Lasts/tick))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		colors = laterColors
	}
	return gif.EncodeAll(w, &animation)
}

// update copies to shown the pixels in which next visibly differs, and returns those on a transparent ground.
func update(shown, next *image.RGBA) *image.RGBA {
	changes := image.NewRGBA(next.Rect)
	for y := range next.Rect.Dy() {
		for x := range next.Rect.Dx() {
			if c := next.RGBAAt(x, y); !alike(c, shown.RGBAAt(x, y)) {
				changes.SetRGBA(x, y, c)
				shown.SetRGBA(x, y, c)
			}
		}
	}
	return changes
}

func alike(a, b color.RGBA) bool {
	const tolerance = 3
	near := func(u, v uint8) bool { return max(u, v)-min(u, v) <= tolerance }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && a.A == b.A
}
