package art

import (
	"image"
	"runtime/debug"
	"slices"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
)

// Atlas holds the texels of all pictures in one slice, as the inner loops need them.
type Atlas struct {
	// Texels is replaced, and the pictures in it may move, when another one is loaded. Its capacity never shrinks.
	Texels []uint32
	// pictures is in the order of their places.
	pictures []*Picture
	// gaps counts the texels of the pictures that were removed.
	gaps int
}

// fullAtlas has room for a level's own pictures up to the limit, and for the built-in ones.
const fullAtlas = maxOwnTexels + 8<<20

// transposeRows is how many rows are turned into columns at a time, so that each cache line is visited once.
const transposeRows = 16

// add stores an image with its mips.
func (a *Atlas) add(img *image.RGBA) *Picture {
	src := raster.NewCanvas(img)
	p := newPicture(src.Size.X, src.Size.Y)
	a.allocate(p)
	full := &p.mips[0]
	for top := 0; top < p.Height; top += transposeRows {
		for x := range p.Width {
			column := a.column(full, x)
			for y := top; y < min(top+transposeRows, p.Height); y++ {
				column[y] = src.Pixels[y*src.Stride+x]
			}
		}
	}
	for i := range p.mips {
		if i > 0 {
			a.halve(&p.mips[i], &p.mips[i-1])
		}
		a.measure(&p.mips[i])
	}
	for x, texels := range full.Drawn {
		p.Drawn = p.Drawn.Union(image.Rect(x, int(texels.First), x+1, int(texels.Last)))
	}
	p.Holes = slices.ContainsFunc(src.Pixels, func(pixel uint32) bool { return pixel < kernel.Opaque })
	return p
}

// remove frees a picture's texels for later ones.
func (a *Atlas) remove(p *Picture) {
	p.removed = true
	p.image = nil
	a.gaps += p.texels()
}

// allocate gives a picture its place at the end.
func (a *Atlas) allocate(p *Picture) {
	switch need := len(a.Texels) + p.texels(); {
	case need-a.gaps > cap(a.Texels):
		a.grow(need - a.gaps)
	case need > cap(a.Texels):
		a.compact(a.Texels)
	}
	p.moveTo(len(a.Texels))
	a.Texels = a.Texels[:len(a.Texels)+p.texels()]
	a.pictures = append(a.pictures, p)
}

func (a *Atlas) grow(texels int) {
	a.compact(make([]uint32, 0, capacityFor(texels)))
	if texels > fullAtlas/4 {
		// The collector has just seen both atlases in use, and would leave the old one and much else lying for long.
		debug.FreeOSMemory()
	}
}

// capacityFor doubles in steps that end at fullAtlas, so that the largest atlas is never copied nor half empty.
func capacityFor(texels int) int {
	if texels > fullAtlas {
		return texels + texels/8
	}
	capacity := fullAtlas
	for capacity/2 >= texels {
		capacity /= 2
	}
	return capacity
}

// compact moves the pictures together at the start of a slice, which may be the present one.
func (a *Atlas) compact(into []uint32) {
	a.pictures = slices.DeleteFunc(a.pictures, func(p *Picture) bool { return p.removed })
	into = into[:0]
	for _, p := range a.pictures {
		texels := a.Texels[p.start():][:p.texels()]
		p.moveTo(len(into))
		into = append(into, texels...)
	}
	a.Texels = into
	a.gaps = 0
}

func (a *Atlas) column(m *Mip, x int) []uint32 { return a.Texels[m.Column(x):][:m.Height] }

// halve averages each 2×2 texels of big into one of small.
func (a *Atlas) halve(small, big *Mip) {
	for x := range small.Width {
		left, right := a.column(big, 2*x), a.column(big, min(2*x+1, big.Width-1))
		column := a.column(small, x)
		for y := range column {
			up, down := 2*y, min(2*y+1, big.Height-1)
			sum := kernel.Spread(left[up]) + kernel.Spread(left[down]) + kernel.Spread(right[up]) + kernel.Spread(right[down])
			column[y] = ((sum + kernel.NewLight(2, 2, 2, 2)) >> 2 & kernel.Bytes).Gather()
		}
	}
}

// measure fills in where each column is drawn.
func (a *Atlas) measure(m *Mip) {
	m.Drawn = make([]TexelRange, m.Width)
	for x := range m.Drawn {
		column := a.column(m, x)
		first, last := 0, len(column)
		for last > 0 && column[last-1] == 0 {
			last--
		}
		for first < last && column[first] == 0 {
			first++
		}
		m.Drawn[x] = TexelRange{uint16(first), uint16(last)}
	}
}

// Image returns a picture as an image. While the library stays, the same picture gives the same pointer.
func (a *Atlas) Image(p *Picture) *image.RGBA {
	if p.image == nil {
		p.image = a.newImage(p)
	}
	return p.image
}

func (a *Atlas) newImage(p *Picture) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, p.Width, p.Height))
	dst := raster.NewCanvas(img)
	for top := 0; top < p.Height; top += transposeRows {
		for x := range p.Width {
			column := a.column(&p.mips[0], x)
			for y := top; y < min(top+transposeRows, p.Height); y++ {
				dst.Pixels[y*dst.Stride+x] = column[y]
			}
		}
	}
	return img
}

// dropImages frees the copies that Image has made.
func (a *Atlas) dropImages() {
	for _, p := range a.pictures {
		p.image = nil
	}
}

// Texel reads a mip at a share of its width and height.
func (a *Atlas) Texel(m *Mip, u, v float64) uint32 {
	x := raster.Clamp(int(u*float64(m.Width)), 0, m.Width-1)
	y := raster.Clamp(int(v*float64(m.Height)), 0, m.Height-1)
	return a.Texels[m.Column(x)+uint32(y)]
}

// Mean is a picture's mean colour, leaving out what is transparent.
func (a *Atlas) Mean(p *Picture) uint32 {
	pixel := a.Texels[p.mips[len(p.mips)-1].Offset]
	alpha := max(pixel>>24, 1)
	full := func(shift uint) uint32 { return min(pixel>>shift&0xff*0xff/alpha, 0xff) << shift }
	return full(0) | full(8) | full(16) | kernel.Opaque
}
