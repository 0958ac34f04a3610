package render

import (
	"image"

	"raysmith/pkg/engine/render/internal/kernel"
)

// floorDimming darkens floors on the map, so that walls stand out from them.
const floorDimming = 0.45

type tileKind uint8

const (
	floorTile tileKind = iota
	wallTile
	frontTile // the south face of a wall that stands tall
)

// tileKey is everything that a cell's picture on the map depends on.
type tileKey struct {
	picture *picture
	// color fills a floor that has no picture.
	color uint32
	kind  tileKind
	// joins has the bits 8, 4, 2 and 1 for a wall to the right, left, below and above.
	joins uint8
	lined bool
}

// mapTiles keeps cells' pictures at the present zoom, so that drawing one is a copy.
type mapTiles struct {
	art   *Art
	side  int
	sheet *image.RGBA
	made  map[tileKey][]uint32

	lastKey tileKey
	last    []uint32
	columns []int
}

func (t *mapTiles) prepare(art *Art, side int) {
	const maxPixels = 16 << 20
	if sheet := art.Picture("automap"); t.side != side || t.sheet != sheet || len(t.made)*side*side > maxPixels {
		t.art, t.side, t.sheet, t.made, t.last = art, side, sheet, map[tileKey][]uint32{}, nil
	}
}

// draw copies a tile to a square, which may be a pixel smaller. Its middle gives way, so that both edges show.
func (t *mapTiles) draw(dst *canvas, square image.Rectangle, key tileKey) {
	shown := square.Intersect(image.Rectangle{Max: dst.size})
	if shown.Empty() {
		return
	}
	if t.last == nil || key != t.lastKey {
		if t.lastKey, t.last = key, t.made[key]; t.last == nil {
			t.last = t.make(key)
			t.made[key] = t.last
		}
	}
	middle := square.Min.Add(square.Size().Div(2))
	split := clamp(middle.X, shown.Min.X, shown.Max.X)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		from := y - square.Min.Y
		if y >= middle.Y {
			from += t.side - square.Dy()
		}
		src, row := t.last[clamp(from, 0, t.side-1)*t.side:][:t.side], dst.row(y)
		copy(row[shown.Min.X:split], src[min(shown.Min.X-square.Min.X, t.side):])
		copy(row[split:shown.Max.X], src[clamp(t.side-(square.Max.X-split), 0, t.side):])
	}
}

func (t *mapTiles) make(key tileKey) []uint32 {
	tile := make([]uint32, t.side*t.side)
	for y := range t.side {
		for x := range t.side {
			u, v := (float64(x)+0.5)/float64(t.side), (float64(y)+0.5)/float64(t.side)
			pixel := key.color
			if p := key.picture; p != nil {
				pixel = t.art.texel(p.mip(float64(max(p.width, p.height))/float64(t.side)), u, v) | kernel.Opaque
			}
			switch {
			case key.kind == wallTile:
				pixel = t.bevel(pixel, key.joins, u, v)
			case key.kind == frontTile:
				pixel = mix(pixel, kernel.Opaque, 0.6)
			case key.picture != nil:
				pixel = mix(pixel, kernel.Opaque, floorDimming)
			}
			if key.lined && (x == 0 || y == 0) {
				pixel = mix(pixel, 0xffffffff, 0.1)
			}
			tile[y*t.side+x] = pixel
		}
	}
	return tile
}

// bevel multiplies a pixel by twice the 4×4 sheet's tile for a set of joins.
func (t *mapTiles) bevel(pixel uint32, joins uint8, u, v float64) uint32 {
	if t.sheet == nil {
		return pixel
	}
	// The samples run from edge to edge, so that an outline shows at any size.
	stretch := func(share float64, tile uint8, pixels int) int {
		side := float64(pixels) / 4
		share = (share*float64(t.side) - 0.5) / float64(t.side-1)
		return clamp(int(float64(tile)*side+share*(side-1)+0.5), 0, pixels-1)
	}
	c := t.sheet.RGBAAt(stretch(u, joins%4, t.sheet.Rect.Dx()), stretch(v, joins/4, t.sheet.Rect.Dy()))
	times := func(shift uint, by uint8) uint32 {
		return min(pixel>>shift&0xff*(uint32(by)+uint32(255-c.A)/2)>>7, 0xff) << shift
	}
	return times(0, c.R) | times(8, c.G) | times(16, c.B) | kernel.Opaque
}

// texel reads a picture at a share of its width and height.
func (a *Art) texel(m *mip, u, v float64) uint32 {
	return a.atlas[m.column(clamp(int(u*float64(m.width)), 0, m.width-1))+uint32(clamp(int(v*float64(m.height)), 0, m.height-1))]
}

// mean is a picture's mean colour, leaving out what is transparent.
func (a *Art) mean(p *picture) uint32 {
	pixel := a.atlas[p.mips[len(p.mips)-1].offset]
	alpha := max(pixel>>24, 1)
	full := func(shift uint) uint32 { return min(pixel>>shift&0xff*0xff/alpha, 0xff) << shift }
	return full(0) | full(8) | full(16) | kernel.Opaque
}
