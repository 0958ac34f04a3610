package art

import (
	"image"

	"golang.org/x/image/draw"

	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
)

const thumbnailSide = 96

// thumbnails are kept apart from the store, so that a list of all of a game's textures takes no room from the level's.
type thumbnails = filecache.Cache[*image.RGBA]

// Thumbnail is TextureImage, shrunk to at most 96 pixels along either side.
func (s *Set) Thumbnail(t level.Texture) *image.RGBA {
	if t, ok := s.library.Resolve(t); ok {
		path := t.Frames[0]
		small := s.thumbnails.Get(s.library, path, func() *image.RGBA { return shrink(s.store.passingImage(path)) })
		if small != nil {
			return small
		}
	}
	return s.Atlas.Image(s.store.placeholder)
}

// shrink returns nil for nil.
func shrink(img *image.RGBA) *image.RGBA {
	if img == nil {
		return nil
	}
	size := img.Rect.Size()
	longer := max(size.X, size.Y)
	if longer <= thumbnailSide {
		return img
	}
	size = size.Mul(thumbnailSide).Div(longer)
	small := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	draw.ApproxBiLinear.Scale(small, small.Rect, img, img.Rect, draw.Src, nil)
	return small
}
