package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"raysmith/cmd/game/internal/paint"
)

// textures holds the graphics card's copy of each image that has been drawn lately.
type textures map[*image.RGBA]*texture

type texture struct {
	*ebiten.Image
	// framesLeft counts down while it is not drawn.
	framesLeft int
}

const keptFrames = 300

var (
	white = &image.RGBA{Pix: []byte{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	pair  = []uint16{0, 1, 2, 1, 3, 2}
)

func (t textures) draw(screen *ebiten.Image, quads []paint.Quad) {
	var vertices [4]ebiten.Vertex
	for _, q := range quads {
		if q.Image == nil {
			q.Image = white
		}
		size := q.Image.Rect.Size()
		for i, tint := range q.Tints {
			vertices[i] = ebiten.Vertex{DstX: float32(q.Corners[i].X), DstY: float32(q.Corners[i].Y),
				SrcX: float32(i % 2 * size.X), SrcY: float32(i / 2 * size.Y),
				ColorR: float32(tint.R), ColorG: float32(tint.G), ColorB: float32(tint.B), ColorA: float32(tint.A)}
			if q.Image == white {
				vertices[i].SrcX, vertices[i].SrcY = 0.5, 0.5
			}
		}
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
		if q.Smooth {
			options.Filter = ebiten.FilterLinear
		}
		screen.DrawTriangles(vertices[:], pair, t.upload(q.Image, q.Live), &options)
	}
	for img, copied := range t {
		copied.framesLeft--
		if copied.framesLeft == 0 {
			copied.Deallocate()
			delete(t, img)
		}
	}
}

func (t textures) upload(img *image.RGBA, live bool) *ebiten.Image {
	copied, ok := t[img]
	if !ok {
		copied = &texture{Image: ebiten.NewImageWithOptions(image.Rectangle{Max: img.Rect.Size()}, &ebiten.NewImageOptions{Unmanaged: live})}
		t[img] = copied
	}
	if !ok || live {
		copied.WritePixels(img.Pix)
	}
	copied.framesLeft = keptFrames
	if live { // resizing the window makes a large one in every frame
		copied.framesLeft = 2
	}
	return copied.Image
}
