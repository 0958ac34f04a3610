package render

import (
	"image"
	"math/bits"
	"slices"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// picture is a texture's or a sprite's frame, in the atlas.
type picture struct {
	pixels        *image.RGBA
	width, height int
	// mips holds it at full size, and then halved again and again, down to one texel.
	mips []mip
	// drawn is the part that is not transparent, and holes whether any texel is less than opaque.
	drawn image.Rectangle
	holes bool
	// keyed is the picture with the key colours made transparent: itself, where it has none.
	keyed *picture
}

// mip is a picture at one size, column by column.
type mip struct {
	offset        uint32
	width, height int
	// drawn holds, for each column, the texels between its transparent ends.
	drawn []texelRange
}

type texelRange struct{ first, last uint16 }

func (m *mip) column(x int) uint32 { return m.offset + uint32(x*m.height) }

// mip returns the size to draw where one pixel covers so many full-size texels.
func (p *picture) mip(texels float64) *mip {
	const bias = 0.6 // below 1.67 texels to a pixel, sharpness is worth more than calm
	return &p.mips[min(bits.Len32(uint32(clamp(texels*bias, 0, 1<<20))), len(p.mips)-1)]
}

// cut names a part of a file.
type cut struct {
	path     string
	part     image.Rectangle
	mirrored bool
}

// whole returns all of a file.
func (a *Art) whole(path string) *picture {
	if pixels := a.file(path); pixels != nil {
		return a.picture(cut{path: path, part: pixels.Rect})
	}
	return a.placeholder
}

func (a *Art) picture(c cut) *picture {
	if p, ok := a.pictures[c]; ok {
		return p
	}
	sheet, p := a.file(c.path), a.placeholder
	if sheet != nil && !c.part.Empty() && c.part.In(sheet.Rect) && 3*len(a.atlas) < level.MaxMediaBytes { // mips add a third
		if c.part != sheet.Rect || c.mirrored {
			sheet = copyPart(sheet, c.part, c.mirrored)
		}
		p = a.store(sheet)
	}
	a.pictures[c] = p
	return p
}

func copyPart(sheet *image.RGBA, part image.Rectangle, mirrored bool) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: part.Size()})
	from, to := newCanvas(sheet), newCanvas(img)
	for y := range part.Dy() {
		if copy(to.row(y), from.row(part.Min.Y + y)[part.Min.X:]); mirrored {
			slices.Reverse(to.row(y))
		}
	}
	return img
}

func isKeyColor(pixel uint32) bool { return pixel == 0xff880098 || pixel == 0xffff00ff }

// store adds an image to the atlas.
func (a *Art) store(img *image.RGBA) *picture {
	src := newCanvas(img)
	p := &picture{pixels: img, width: src.size.X, height: src.size.Y}
	m := a.addMip(p.width, p.height)
	for y := range p.height {
		for x, pixel := range src.row(y) {
			a.atlas[m.column(x)+uint32(y)] = pixel
			p.holes = p.holes || pixel < kernel.Opaque
		}
	}
	for p.mips = append(p.mips, a.measure(m)); m.width > 1 || m.height > 1; p.mips = append(p.mips, a.measure(m)) {
		m = a.halve(m)
	}
	for x, texels := range p.mips[0].drawn {
		p.drawn = p.drawn.Union(image.Rect(x, int(texels.first), x+1, int(texels.last)))
	}
	if p.keyed = p; slices.ContainsFunc(src.pixels, isKeyColor) {
		keyed := copyPart(img, img.Rect, false)
		pixels := newCanvas(keyed).pixels
		for i, pixel := range pixels {
			if isKeyColor(pixel) {
				pixels[i] = 0
			}
		}
		p.keyed = a.store(keyed)
	}
	return p
}

func (a *Art) addMip(width, height int) mip {
	m := mip{offset: uint32(len(a.atlas)), width: width, height: height}
	if need := width * height; cap(a.atlas)-len(a.atlas) < need {
		a.atlas = slices.Grow(a.atlas, max(need, len(a.atlas)/2))
	}
	a.atlas = a.atlas[:len(a.atlas)+width*height]
	return m
}

// halve averages each 2×2 texels into one.
func (a *Art) halve(big mip) mip {
	small := a.addMip(divideUp(big.width, 2), divideUp(big.height, 2))
	for x := range small.width {
		left, right := a.atlas[big.column(2*x):], a.atlas[big.column(min(2*x+1, big.width-1)):]
		column := a.atlas[small.column(x):][:small.height]
		for y := range column {
			up, down := 2*y, min(2*y+1, big.height-1)
			sum := kernel.Spread(left[up]) + kernel.Spread(left[down]) + kernel.Spread(right[up]) + kernel.Spread(right[down])
			column[y] = ((sum + kernel.NewLight(2, 2, 2, 2)) >> 2 & kernel.Bytes).Gather()
		}
	}
	return small
}

// measure fills in where each column is drawn.
func (a *Art) measure(m mip) mip {
	m.drawn = make([]texelRange, m.width)
	for x := range m.drawn {
		column := a.atlas[m.column(x):][:m.height]
		first, last := 0, len(column)
		for last > 0 && column[last-1] == 0 {
			last--
		}
		for first < last && column[first] == 0 {
			first++
		}
		m.drawn[x] = texelRange{uint16(first), uint16(last)}
	}
	return m
}
