package render

import (
	"image"
	"image/color"
	"image/draw"

	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
)

// Art is the decoded pictures of a library. What is missing, damaged or past
// the limit of level.MaxMediaBytes shows as a placeholder. The images that it
// returns are shared: don't change them.
type Art struct {
	library *level.Library

	// These outlast a library, as long as the files stay as they are.
	files       *filecache.Cache[*image.RGBA]
	pictures    map[cut]*picture
	atlas       []uint32
	fileBytes   int
	placeholder *picture

	surfaces
	looks map[*level.Look]*look
}

func (a *Art) use(library *level.Library) {
	if a.library == library {
		return
	}
	a.library = library
	if a.files == nil || a.outdated() {
		a.files, a.pictures, a.atlas, a.fileBytes = new(filecache.Cache[*image.RGBA]), map[cut]*picture{}, nil, 0
		a.placeholder = a.store(checkerboard())
	}
	a.looks = map[*level.Look]*look{}
	a.loadSurfaces()
}

// outdated reports whether a file has changed, or whether earlier levels have used up much of the limit.
func (a *Art) outdated() bool {
	return a.files.Changed(a.library) != nil || max(a.fileBytes, 4*len(a.atlas)) > level.MaxMediaBytes/2
}

// file returns a picture file's pixels, or nil. Saying why is the checker's job.
func (a *Art) file(path string) *image.RGBA {
	if pixels, ok := a.files.Peek(path); ok {
		return pixels
	}
	return a.files.Get(a.library, path, func() *image.RGBA { return a.decode(path) })
}

func (a *Art) decode(path string) *image.RGBA {
	size, err := a.library.ImageSize(path)
	if err != nil || a.fileBytes+4*size.X*size.Y > level.MaxMediaBytes {
		return nil
	}
	img, err := a.library.Image(path)
	if err != nil || img.Bounds().Empty() {
		return nil
	}
	pixels := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(pixels, pixels.Rect, img, img.Bounds().Min, draw.Src)
	a.fileBytes += len(pixels.Pix)
	return pixels
}

// Picture returns an entry of the library's pictures or an image path, or nil where there is none.
func (a *Art) Picture(nameOrPath string) *image.RGBA {
	if path := a.library.Picture(nameOrPath); path != "" {
		return a.file(path)
	}
	return nil
}

// Texture returns a texture's first frame.
func (a *Art) Texture(t level.Texture) *image.RGBA {
	if t, ok := a.library.Resolve(t); ok {
		if pixels := a.file(t.Frames[0]); pixels != nil {
			return pixels
		}
	}
	return a.placeholder.pixels
}

func checkerboard() *image.RGBA {
	const side, square = 32, 8
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	colors := [2]color.RGBA{{0xd0, 0x30, 0xc0, 0xff}, {0x28, 0x20, 0x30, 0xff}}
	for y := range side {
		for x := range side {
			img.SetRGBA(x, y, colors[(x/square+y/square)%2])
		}
	}
	return img
}
