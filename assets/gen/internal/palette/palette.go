// Package palette holds the colours that all built-in pictures share. They are
// arranged in ramps from dark to light, whose shadows lean towards violet and
// whose highlights lean towards yellow. A picture is shaded by moving along a
// ramp, which keeps its colours clean where multiplying would muddy them.
package palette

import (
	"image"
	"image/color"
	"math"
)

// Ramp is a run of neighbouring palette entries. The zero Ramp is transparent.
type Ramp struct{ first, steps uint8 }

// Colors is the whole palette. Entry 0 is transparent.
var Colors = color.Palette{color.NRGBA{}}

var ramps []Ramp

// The ramps. Grey is neutral, and its middle is exactly 128.
var (
	Grey   = add(17, 0x000000, 0x808080, 0xffffff)
	Stone  = add(22, 0x121018, 0x45424a, 0x7f7a75, 0xb8b09c, 0xf4eed6)
	Steel  = add(22, 0x0b0d16, 0x333d50, 0x65768a, 0xa3b5c0, 0xeef8f8)
	Wood   = add(20, 0x170c10, 0x4a2a1c, 0x80522c, 0xb5854a, 0xe8c588)
	Brick  = add(16, 0x1c0c14, 0x57241f, 0x93452f, 0xc27550, 0xebb58a)
	Sand   = add(24, 0x25101e, 0x6e3028, 0xbb6732, 0xe8a657, 0xffedb8)
	Gold   = add(14, 0x2a1408, 0x784510, 0xc58b18, 0xf5cd3c, 0xfffbd0)
	Skin   = add(16, 0x2a1216, 0x6f3a2e, 0xb57252, 0xe2a77e, 0xffe2c0)
	Olive  = add(16, 0x0d120f, 0x2e3b20, 0x586834, 0x8c9852, 0xd2d493)
	Green  = add(12, 0x06170f, 0x14512a, 0x2f9136, 0x72d348, 0xe0ffac)
	Teal   = add(14, 0x06121c, 0x0f4450, 0x1d858a, 0x4fd0c4, 0xdcfff2)
	Blue   = add(22, 0x060718, 0x182868, 0x2f5ec0, 0x78b0ee, 0xeef8ff)
	Purple = add(14, 0x110820, 0x3c1c58, 0x763a96, 0xb970cc, 0xf8d8f8)
	Red    = add(14, 0x1c0510, 0x630d1c, 0xb31c22, 0xec5040, 0xffc4a8)
	Fire   = add(12, 0x4a0a08, 0xb82808, 0xf87410, 0xffc838, 0xffffe0)
)

// add appends a ramp that passes through evenly spaced key colours.
func add(steps int, keys ...uint32) Ramp {
	r := Ramp{uint8(len(Colors)), uint8(steps)}
	for i := range steps {
		at := i * (len(keys) - 1)
		k := min(at/(steps-1), len(keys)-2)
		part := at - k*(steps-1)
		mix := func(shift int) uint8 {
			a, b := int(keys[k]>>shift&0xff), int(keys[k+1]>>shift&0xff)
			return uint8((a*(steps-1-part) + b*part) / (steps - 1))
		}
		Colors = append(Colors, color.NRGBA{mix(16), mix(8), mix(0), 0xff})
	}
	ramps = append(ramps, r)
	return r
}

// Index returns the entry nearest to a tone, where 0 is darkest and 1 lightest.
func (r Ramp) Index(tone float64) uint8 {
	if r.steps == 0 {
		return 0
	}
	return r.first + uint8(math.Round(min(max(tone, 0), 1)*float64(r.steps-1)))
}

var bayer = [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// Threshold is an ordered dither: a value between 0 and 1 for each pixel.
func Threshold(x, y int) float64 { return (bayer[y&3][x&3] + 0.5) / 16 }

// Dither is Index for wide gradients, which would otherwise show bands.
func (r Ramp) Dither(tone float64, x, y int) uint8 {
	return r.Index(tone + (Threshold(x, y)-0.5)/float64(max(r.steps, 2)-1))
}

// Dim darkens an entry along its own ramp. At 1 it stays as it is.
func Dim(entry uint8, light float64, x, y int) uint8 {
	for _, r := range ramps {
		if entry >= r.first && entry-r.first < r.steps {
			return r.Dither(float64(entry-r.first)/float64(r.steps-1)*light, x, y)
		}
	}
	return entry
}

// NewImage returns a transparent picture.
func NewImage(width, height int) *image.Paletted {
	return image.NewPaletted(image.Rect(0, 0, width, height), Colors)
}

// Paste copies the opaque pixels of src to dst, with its corner at a point.
func Paste(dst, src *image.Paletted, at image.Point) {
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			if e := src.ColorIndexAt(src.Rect.Min.X+x, src.Rect.Min.Y+y); e != 0 {
				dst.SetColorIndex(at.X+x, at.Y+y, e)
			}
		}
	}
}

// Trim returns the smallest part of a picture that holds all its opaque pixels.
func Trim(img *image.Paletted) *image.Paletted {
	var drawn image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.ColorIndexAt(x, y) != 0 {
				drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return img.SubImage(drawn).(*image.Paletted)
}
