package art

import (
	"image"
	"math/bits"

	"raysmith/pkg/engine/render/internal/raster"
)

// Picture is a texture's or a sprite's frame, in the atlas.
type Picture struct {
	Width, Height int
	// Drawn is the part that is not transparent.
	Drawn image.Rectangle
	// Holes says whether any texel is less than opaque.
	Holes bool
	// Keyed is the picture with the key colours made transparent: itself, where it has none.
	Keyed *Picture

	// mips holds it at full size, and then halved again and again, down to one texel. They lie one after another.
	mips []Mip
	// image is a copy row by row, made only for those who ask for one.
	image   *image.RGBA
	removed bool
}

// Mip is a picture at one size, column by column.
type Mip struct {
	// Offset is where it starts in the atlas. Loading another picture may change it.
	Offset        uint32
	Width, Height int
	// Drawn holds, for each column, the texels between its transparent ends.
	Drawn []TexelRange
}

// TexelRange is the texels of a column from First up to Last.
type TexelRange struct{ First, Last uint16 }

// Column is where a column starts in the atlas.
func (m *Mip) Column(x int) uint32 { return m.Offset + uint32(x*m.Height) }

// Mip returns the size to draw where one pixel covers so many full-size texels.
func (p *Picture) Mip(texels float64) *Mip {
	const bias = 0.6 // below 1.67 texels to a pixel, sharpness is worth more than freedom from shimmer
	return &p.mips[min(bits.Len32(uint32(raster.Clamp(texels*bias, 0, 1<<20))), len(p.mips)-1)]
}

// newPicture lays out the mips of a picture from offset 0.
func newPicture(width, height int) *Picture {
	p := &Picture{Width: width, Height: height}
	p.Keyed = p
	m := Mip{Width: width, Height: height}
	p.mips = append(p.mips, m)
	for m.Width > 1 || m.Height > 1 {
		m = Mip{Offset: m.Column(m.Width), Width: raster.DivideUp(m.Width, 2), Height: raster.DivideUp(m.Height, 2)}
		p.mips = append(p.mips, m)
	}
	return p
}

func (p *Picture) start() int { return int(p.mips[0].Offset) }

// texels counts those of all its mips.
func (p *Picture) texels() int { return int(p.mips[len(p.mips)-1].Offset) + 1 - p.start() }

func (p *Picture) moveTo(start int) {
	shift := uint32(start - p.start())
	for i := range p.mips {
		p.mips[i].Offset += shift
	}
}
