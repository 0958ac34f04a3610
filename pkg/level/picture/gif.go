package picture

import (
	"image"
	"image/draw"
	"image/gif"
	"io"
)

// decodeGIF puts the first frame in its place on the canvas. Optimisers crop a frame to the part that is not transparent.
func decodeGIF(r io.Reader) (image.Image, error) {
	config, r, err := withHeader(r, gif.DecodeConfig)
	if err != nil {
		return nil, err
	}
	frame, err := gif.Decode(r)
	if err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(image.Rect(0, 0, config.Width, config.Height))
	draw.Draw(canvas, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return canvas, nil
}
