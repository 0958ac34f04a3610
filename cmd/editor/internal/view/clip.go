package view

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/render"
)

// ClipPicture returns a small map of a clip.
func ClipPicture(c *document.Clip) *image.RGBA {
	const side = 96
	picture, world, r := image.NewRGBA(image.Rect(0, 0, side, side)), c.World(), render.New()
	r.Icons = true
	r.DrawMap(picture, world, render.Fit(world.Level(), picture.Rect.Size()))
	return picture
}
