package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"slices"
)

// The limits of an animation: its frames, and the pixels of all of them together.
const (
	maxFrames          = 256
	maxAnimationPixels = 2 * MaxSize * MaxSize
)

// Animation is whole frames of one size that follow each other at a steady rate.
type Animation struct {
	Frames []*image.RGBA
	// Rate is in frames a second.
	Rate float64
}

// DecodeAnimation reads the frames of an animated GIF as a browser shows them.
// A frame that stays longer than the others is repeated. Any other picture gives no frames and no error.
func DecodeAnimation(data []byte) (Animation, error) {
	count := countGIFFrames(data)
	if count < 2 {
		return Animation{}, nil
	}
	size, err := Size(bytes.NewReader(data))
	if err != nil {
		return Animation{}, err
	}
	most := min(maxFrames, maxAnimationPixels/(size.X*size.Y))
	if count > most {
		return Animation{}, fmt.Errorf("has %d frames, above the limit of %d for an animation of %d×%d pixels", count, most, size.X, size.Y)
	}
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return Animation{}, unreadable(err)
	}
	return evenOut(compose(g, size), g.Delay, most), nil
}

// countGIFFrames steps over a GIF's blocks without decoding them, since a small file can hold gigabytes of frames.
func countGIFFrames(data []byte) int {
	const headerSize, descriptorSize = 13, 10
	const extension, descriptor = 0x21, 0x2c
	if len(data) < headerSize || !bytes.HasPrefix(data, []byte("GIF8")) {
		return 0
	}
	paletteSize := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	count := 0
	for at := headerSize + paletteSize(data[10]); at+descriptorSize < len(data); at++ {
		switch data[at] {
		case extension:
			at += 2
		case descriptor:
			count++
			at += descriptorSize + paletteSize(data[at+descriptorSize-1]) + 1
		default:
			return count
		}
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
	}
	return count
}

// compose draws each frame over what those before it have left on the canvas.
func compose(g *gif.GIF, size image.Point) []*image.RGBA {
	var frames []*image.RGBA
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	for i, patch := range g.Image {
		frame := &image.RGBA{Pix: slices.Clone(canvas.Pix), Stride: canvas.Stride, Rect: canvas.Rect}
		draw.Draw(frame, patch.Rect, patch, patch.Rect.Min, draw.Over)
		frames = append(frames, frame)
		switch g.Disposal[i] {
		case gif.DisposalPrevious:
		case gif.DisposalBackground:
			draw.Draw(canvas, patch.Rect, image.Transparent, image.Point{}, draw.Src)
		default:
			copy(canvas.Pix, frame.Pix)
		}
	}
	return frames
}

// evenOut repeats the longer frames, unless that makes too many. Either way the loop keeps its length. Delays are in hundredths of a second.
func evenOut(frames []*image.RGBA, delays []int, most int) Animation {
	const shortestDelay, defaultDelay = 2, 10 // browsers slow down what is shorter
	total := 0
	for i := range delays {
		if delays[i] < shortestDelay {
			delays[i] = defaultDelay
		}
		total += delays[i]
	}
	shortest := slices.Min(delays)
	var repeated []*image.RGBA
	for i, frame := range frames {
		repeated = append(repeated, slices.Repeat([]*image.RGBA{frame}, (delays[i]+shortest/2)/shortest)...)
	}
	if len(repeated) <= most {
		frames = repeated
	}
	rate := 100 * float64(len(frames)) / float64(total)
	return Animation{Frames: frames, Rate: max(0.01, min(math.Round(100*rate)/100, 60))}
}
