// Package indexed makes small files of screenshots, for the manual: it reduces
// a picture to a palette of its own, and a series of pictures to a GIF.
package indexed

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// Reduce returns a picture in at most so many colours, one of which is transparent where the picture has such pixels.
// It does not dither, since noise would blur text and compress badly.
func Reduce(picture *image.RGBA, colors int) *image.Paletted {
	counts := map[color.RGBA]int{}
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			counts[picture.RGBAAt(x, y)]++
		}
	}
	var palette color.Palette
	if counts[color.RGBA{}] > 0 {
		palette = append(palette, color.RGBA{})
		delete(counts, color.RGBA{})
	}
	// The flat colours of panels and text stay exact, since the eye notices a tint in a large area.
	const flatShare = 200
	for _, c := range sortedColors(counts) {
		if counts[c] > picture.Rect.Dx()*picture.Rect.Dy()/flatShare && len(palette) < colors/4 {
			palette = append(palette, c)
			delete(counts, c)
		}
	}
	for _, c := range split(counts, colors-len(palette)) {
		palette = append(palette, c.mean)
	}

	reduced := image.NewPaletted(picture.Rect, palette)
	nearest := map[color.RGBA]uint8{}
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			c := picture.RGBAAt(x, y)
			index, known := nearest[c]
			if !known {
				index = uint8(palette.Index(c))
				nearest[c] = index
			}
			reduced.SetColorIndex(x, y, index)
		}
	}
	return reduced
}

// sortedColors gives the colours an order, so that a picture always gets the same palette.
func sortedColors(counts map[color.RGBA]int) []color.RGBA {
	return slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
}

// sample is one of a picture's colours, and how much it counts.
type sample struct {
	channels [3]float64
	weight   float64
}

// cluster is a set of colours that share an entry of the palette.
type cluster struct {
	samples []sample
	mean    color.RGBA
	// widest is the channel in which the colours differ most, center their mean in it, and spread their squared error in it.
	widest         int
	center, spread float64
}

func newCluster(samples []sample) cluster {
	var weight float64
	var means, spreads [3]float64
	for _, s := range samples {
		weight += s.weight
		for i, v := range s.channels {
			means[i] += s.weight * v
		}
	}
	for i := range means {
		means[i] /= weight
		for _, s := range samples {
			spreads[i] += s.weight * (s.channels[i] - means[i]) * (s.channels[i] - means[i])
		}
	}
	widest := slices.Index(spreads[:], slices.Max(spreads[:]))
	mean := color.RGBA{R: uint8(means[0] + 0.5), G: uint8(means[1] + 0.5), B: uint8(means[2] + 0.5), A: 0xff}
	return cluster{samples: samples, mean: mean, widest: widest, center: means[widest], spread: spreads[widest]}
}

// split halves the cluster with the greatest error, until there are enough clusters or each has one colour.
func split(counts map[color.RGBA]int, want int) []cluster {
	var samples []sample
	for _, c := range sortedColors(counts) {
		// The root keeps a small coloured mark from being outweighed by a large texture.
		samples = append(samples, sample{[3]float64{float64(c.R), float64(c.G), float64(c.B)}, math.Sqrt(float64(counts[c]))})
	}
	if len(samples) == 0 {
		return nil
	}
	clusters := []cluster{newCluster(samples)}
	for len(clusters) < min(want, len(samples)) {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		worst := clusters[0]
		var low, high []sample
		for _, s := range worst.samples {
			if s.channels[worst.widest] < worst.center {
				low = append(low, s)
			} else {
				high = append(high, s)
			}
		}
		clusters = append(clusters[1:], newCluster(low), newCluster(high))
	}
	return clusters
}
