package paint

import (
	"image"
	"image/color"
	"math"
)

// White shapes for Canvas.Shape. Those with a direction point right.
var (
	Disc = mask(32, func(x, y float64) float64 { return (0.9 - math.Hypot(x, y)) * 8 })
	// face and ring are the inside and the edge of a RoundButton.
	face = mask(128, func(x, y float64) float64 { return (0.98 - math.Hypot(x, y)) * 48 })
	ring = mask(192, func(x, y float64) float64 { return (0.03 - math.Abs(math.Hypot(x, y)-0.96)) * 72 })
	Halo = mask(64, func(x, y float64) float64 { return math.Pow(max(0, 1-math.Hypot(x, y)), 2) })
	// Arrow is a dart with a notch in its tail.
	Arrow = mask(48, func(x, y float64) float64 {
		return min((0.9-x)*0.42-math.Abs(y), x+0.35+math.Abs(y)*0.55) * 12
	})
	// Cross is the four ticks of a hit mark.
	Cross = mask(64, func(x, y float64) float64 {
		r := math.Hypot(x, y)
		return min(0.11-math.Abs(math.Abs(x)-math.Abs(y)), r-0.5, 1.1-r) * 16
	})
	// Arc is a crescent at the rim.
	Arc = mask(256, func(x, y float64) float64 {
		along := max(0, 1-math.Pow(math.Atan2(y, x)/0.5, 2))
		return min((math.Hypot(x, y)-0.86)*80, (0.86+0.12*along-math.Hypot(x, y))*24, 1) * along
	})
)

// Cone returns a fading beam of some degrees, from the middle to the right.
func Cone(degrees float64) *image.RGBA {
	return mask(96, func(x, y float64) float64 {
		r := math.Hypot(x, y)
		return min((degrees*math.Pi/360-math.Abs(math.Atan2(y, x)))*r*32, 1) * max(0, 1-r)
	})
}

// mask samples an opacity over the square from -1 to 1.
func mask(side int, opacity func(x, y float64) float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			a := uint8(255 * max(0, min(opacity(float64(2*x+1)/float64(side)-1, float64(2*y+1)/float64(side)-1), 1)))
			img.SetRGBA(x, y, color.RGBA{a, a, a, a})
		}
	}
	return img
}
