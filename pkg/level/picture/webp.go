package picture

import (
	"bufio"
	"errors"
	"image"
	"io"
	"math"

	"golang.org/x/image/webp"
)

// webpConfig refuses an animation here, where x/image would only fail to decode it later.
func webpConfig(r io.Reader) (image.Config, error) {
	const chunkAt, flagsAt, animated = 12, 20, 1 << 1
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(flagsAt + 1)
	if err == nil && string(head[chunkAt:][:4]) == "VP8X" && head[flagsAt]&animated != 0 {
		return image.Config{}, errors.New("an animated WebP")
	}
	return webp.DecodeConfig(buffered)
}

func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
	}
	return img, err
}

// toFullRange converts from video's range, in which black is 16 and white 235, to the
// range that image.YCbCr stands for. Without it a lossy WebP looks washed out.
func toFullRange(img *image.YCbCr) {
	stretch(img.Y, 16, 0, 255.0/219)
	stretch(img.Cb, 128, 128, 255.0/224)
	stretch(img.Cr, 128, 128, 255.0/224)
}

// stretch moves the value from to the value to, and scales the others round it.
func stretch(plane []uint8, from, to, scale float64) {
	var table [256]uint8
	for v := range table {
		table[v] = uint8(max(0, min(255, to+math.Round((float64(v)-from)*scale))))
	}
	for i, v := range plane {
		plane[i] = table[v]
	}
}
