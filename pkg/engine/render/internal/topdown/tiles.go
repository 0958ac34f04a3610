package topdown

import (
	"image"

	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
)

// dimmingOf is how much floors are darkened on the map, so that walls stand out from them.
func dimmingOf(boldWalls bool) float64 {
	if boldWalls {
		return 0.58
	}
	return 0.45
}

// lightened is a pixel of a bold wall. Even black ends up lighter than most floors.
func lightened(pixel uint32) uint32 { return raster.Mix(pixel, 0xffffffff, 0.3) }

type tileKind uint8

const (
	floorTile tileKind = iota
	wallTile
	frontTile // the south face of a wall that stands tall
)

// tileKey is everything that a cell's picture on the map depends on.
type tileKey struct {
	picture *art.Picture
	// color fills a floor that has no picture.
	color uint32
	kind  tileKind
	// joins has the bits 8, 4, 2 and 1 for a wall to the right, left, below and above.
	joins uint8
	lined bool
	bold  bool
}

// tileCache keeps cells' pictures at the present zoom, so that drawing one is a copy.
type tileCache struct {
	atlas *art.Atlas
	side  int
	// sheet is the picture of the walls' edges, or nil.
	sheet *image.RGBA
	made  map[tileKey][]uint32

	lastKey tileKey
	last    []uint32
}

func (t *tileCache) prepare(set *art.Set, side int) {
	const maxPixels = 16 << 20
	if sheet := set.Image("automap"); t.side != side || t.sheet != sheet || len(t.made)*side*side > maxPixels {
		*t = tileCache{atlas: &set.Atlas, side: side, sheet: sheet, made: map[tileKey][]uint32{}}
	}
}

// draw copies a tile to a square, which may be a pixel smaller. Its middle gives way, so that both edges show.
func (t *tileCache) draw(dst *raster.Canvas, square image.Rectangle, key tileKey) {
	shown := square.Intersect(image.Rectangle{Max: dst.Size})
	if shown.Empty() {
		return
	}
	if t.last == nil || key != t.lastKey {
		t.lastKey = key
		t.last = t.made[key]
		if t.last == nil {
			t.last = t.make(key)
			t.made[key] = t.last
		}
	}
	middle := square.Min.Add(square.Size().Div(2))
	split := raster.Clamp(middle.X, shown.Min.X, shown.Max.X)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		from := y - square.Min.Y
		if y >= middle.Y {
			from += t.side - square.Dy()
		}
		src := t.last[raster.Clamp(from, 0, t.side-1)*t.side:][:t.side]
		row := dst.Row(y)
		copy(row[shown.Min.X:split], src[min(shown.Min.X-square.Min.X, t.side):])
		copy(row[split:shown.Max.X], src[raster.Clamp(t.side-(square.Max.X-split), 0, t.side):])
	}
}

func (t *tileCache) make(key tileKey) []uint32 {
	tile := make([]uint32, t.side*t.side)
	for y := range t.side {
		for x := range t.side {
			u, v := (float64(x)+0.5)/float64(t.side), (float64(y)+0.5)/float64(t.side)
			pixel := key.color
			if p := key.picture; p != nil {
				pixel = t.atlas.Texel(p.Mip(float64(max(p.Width, p.Height))/float64(t.side)), u, v) | kernel.Opaque
			}
			switch {
			case key.kind == wallTile && key.bold:
				pixel = t.bevel(lightened(pixel), key.joins, u, v)
			case key.kind == wallTile:
				pixel = t.bevel(pixel, key.joins, u, v)
			case key.kind == frontTile:
				pixel = raster.Mix(pixel, kernel.Opaque, 0.6)
			case key.picture != nil:
				pixel = raster.Mix(pixel, kernel.Opaque, dimmingOf(key.bold))
			}
			if key.lined && (x == 0 || y == 0) {
				pixel = raster.Mix(pixel, 0xffffffff, 0.1)
			}
			tile[y*t.side+x] = pixel
		}
	}
	return tile
}

// bevel multiplies a pixel by twice the 4×4 sheet's tile for a set of joins.
func (t *tileCache) bevel(pixel uint32, joins uint8, u, v float64) uint32 {
	if t.sheet == nil {
		return pixel
	}
	// The samples run from edge to edge, so that an outline shows at any size.
	stretch := func(share float64, tile uint8, pixels int) int {
		side := float64(pixels) / 4
		share = (share*float64(t.side) - 0.5) / float64(t.side-1)
		return raster.Clamp(int(float64(tile)*side+share*(side-1)+0.5), 0, pixels-1)
	}
	c := t.sheet.RGBAAt(stretch(u, joins%4, t.sheet.Rect.Dx()), stretch(v, joins/4, t.sheet.Rect.Dy()))
	times := func(shift uint, by uint8) uint32 {
		return min(pixel>>shift&0xff*(uint32(by)+uint32(255-c.A)/2)>>7, 0xff) << shift
	}
	return times(0, c.R) | times(8, c.G) | times(16, c.B) | kernel.Opaque
}
