// Package raster holds what the renderer's parts share for working on pixels.
package raster

import (
	"image"
	"math"
	"unsafe"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// Canvas is an image as whole pixels, on the little-endian machines that the toolkits run on.
type Canvas struct {
	Pixels []uint32
	Stride int
	Size   image.Point
}

// NewCanvas shares the pixels of an image.
func NewCanvas(img *image.RGBA) Canvas {
	pixels := unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(img.Pix))), len(img.Pix)/4)
	return Canvas{pixels, img.Stride / 4, img.Rect.Size()}
}

// Row returns the pixels of one row.
func (c *Canvas) Row(y int) []uint32 { return c.Pixels[y*c.Stride:][:c.Size.X] }

// PixelOf returns a colour as an opaque pixel.
func PixelOf(c level.Color) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | kernel.Opaque
}

// Mix goes from one pixel at share 0 to the other at 1.
func Mix(from, to uint32, share float64) uint32 {
	n := kernel.Light(share*kernel.Unit + 0.5)
	return ((kernel.Spread(from)*(kernel.Unit-n) + kernel.Spread(to)*n) >> 8 & kernel.Bytes).Gather()
}

// FirstPixel is the first of n rows or columns whose middle is at or past an edge.
func FirstPixel(edge float64, n int) int { return int(math.Ceil(Clamp(edge-0.5, 0, float64(n)))) }

// Resized returns a slice of length n that keeps what its old elements refer to.
func Resized[T any](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	return append(s[:cap(s)], make([]T, n-cap(s))...)
}

// DivideUp divides and rounds up.
func DivideUp(n, by int) int { return (n + by - 1) / by }

// Clamp limits n to the range from low to high. NaN gives low.
func Clamp[T int | float64](n, low, high T) T {
	switch {
	case n > high:
		return high
	case n >= low:
		return n
	}
	return low
}
