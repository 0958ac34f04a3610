package tiled

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// Layers, groups and tilesets can be drawn with an offset. The walls keep their
// cells, and everything else goes where Tiled draws it in relation to them.

// point is a place or a distance in pixels.
type point struct {
	X float64 `xml:"x,attr" json:"x"`
	Y float64 `xml:"y,attr" json:"y"`
}

func (p point) plus(q point) point  { return point{p.X + q.X, p.Y + q.Y} }
func (p point) minus(q point) point { return point{p.X - q.X, p.Y - q.Y} }

// rounded is to a thousandth.
func (p point) rounded() point {
	return point{math.Round(p.X*1000) / 1000, math.Round(p.Y*1000) / 1000}
}

func (l *layer) offset() point { return point{l.OffsetX, l.OffsetY} }

// drawnOffset is how far from its cell Tiled draws a tile of a layer. The offset of
// a tileset whose tiles overhang their cells only seats them there, and does not count.
func (r *reader) drawnOffset(l *layer, g gid) point {
	t := r.tile(g)
	if t.set.Offset == (point{}) || r.naturalSize(t) != (point{r.TileWidth, r.TileHeight}) {
		return l.offset()
	}
	return l.offset().plus(t.set.Offset)
}

// findGridOffset goes by the first tile of the walls or, where the walls are objects, of any layer.
func (r *reader) findGridOffset() error {
	for _, l := range slices.Concat(r.walls, r.layers) {
		for _, g := range l.cells() {
			r.gridOffset = r.drawnOffset(l, g)
			if r.gridOffset != (point{}) {
				r.src.Note("The layer %q is drawn with an offset in Tiled. Its tiles keep their cells, and all else keeps its place among them.", l.path)
			}
			return nil
		}
	}
	if len(r.walls) > 0 {
		r.gridOffset = r.walls[0].offset()
	}
	return nil
}

// drawnCell is the cell of Tiled's in which most of a tile is drawn.
func (r *reader) drawnCell(l *layer, cell image.Point, g gid) image.Point {
	by := r.drawnOffset(l, g).minus(r.gridOffset)
	if by == (point{}) {
		return cell
	}
	cells := func(pixels, size float64) int {
		const farthest = 1 << 20
		whole := math.Ceil(math.Abs(pixels/size) - 0.5) // half a cell stays where it is
		if !(whole < farthest) {
			return farthest
		}
		return int(math.Copysign(whole, pixels))
	}
	return cell.Add(image.Pt(cells(by.X, r.TileWidth), cells(by.Y, r.TileHeight)))
}

// toCells converts a place in a layer, to a thousandth of a cell.
func (r *reader) toCells(l *layer, p point) level.Point {
	p = p.plus(l.offset()).minus(r.gridOffset)
	cells := point{p.X/r.TileWidth - float64(r.origin.X), p.Y/r.TileHeight - float64(r.origin.Y)}
	return level.Point(cells.rounded())
}

// naturalSize is that of a tile's picture.
func (r *reader) naturalSize(t tileRef) point {
	entry := t.entry()
	own := valueOf(entry.Image)
	return point{
		cmp.Or(float64(entry.Width), own.Width, entry.ImageWidth, float64(t.set.TileWidth), r.TileWidth),
		cmp.Or(float64(entry.Height), own.Height, entry.ImageHeight, float64(t.set.TileHeight), r.TileHeight),
	}
}

// box returns the top left corner of an object, from the place that the map gives it and before its rotation, and its size.
func (r *reader) box(p *placed) (corner, size point) {
	size = point{valueOf(p.Width), valueOf(p.Height)}
	set := p.tile.set
	if set == nil {
		return point{}, size
	}
	natural := r.naturalSize(p.tile)
	size = point{cmp.Or(size.X, natural.X), cmp.Or(size.Y, natural.Y)}
	across, down := anchor(set.Alignment)
	// A tileset's offset is stretched along with the tile.
	return point{(set.Offset.X/natural.X - across) * size.X, (set.Offset.Y/natural.Y - down) * size.Y}, size
}

// isSprite reports whether an object is a tile at its own size, which stands in one place however tall its picture is.
func (r *reader) isSprite(p *placed) bool {
	_, size := r.box(p)
	return p.tile.set != nil && size == r.naturalSize(p.tile)
}

// shape returns an object's outline, and the place that stands for it, in pixels.
func (r *reader) shape(p *placed) (outline []point, centre point) {
	corner, size := r.box(p)
	centre = corner.plus(point{size.X / 2, size.Y / 2})
	switch {
	case p.Polygon != nil || p.Polyline != nil:
		outline = slices.Concat(p.Polygon, p.Polyline)
		centre = p.placeOnPoints()
	case bool(p.Ellipse):
		const corners = 32
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
			outline = append(outline, centre.plus(point{cos * size.X / 2, sin * size.Y / 2}))
		}
	default:
		outline = []point{corner, corner.plus(point{X: size.X}), corner.plus(size), corner.plus(point{Y: size.Y})}
	}
	sin, cos := math.Sincos(valueOf(p.Rotation) * math.Pi / 180)
	turn := func(at point) point { return point{p.X + at.X*cos - at.Y*sin, p.Y + at.X*sin + at.Y*cos} }
	for i, at := range outline {
		outline[i] = turn(at)
	}
	return outline, turn(centre)
}

// placeOnPoints is the start of a polyline, or the middle of a polygon. Their origin may be anywhere.
func (p *placed) placeOnPoints() point {
	if len(p.Polyline) > 0 {
		return p.Polyline[0]
	}
	outline := make([]level.Point, len(p.Polygon))
	for i, at := range p.Polygon {
		outline[i] = level.Point(at)
	}
	return point(draft.Middle(outline))
}

// anchor is the part of a tile's width and of its height that lies before the place that the map gives.
func anchor(alignment string) (across, down float64) {
	if alignment == "" || alignment == "unspecified" {
		return 0, 1
	}
	share := func(before, after string) float64 {
		switch {
		case strings.Contains(alignment, before):
			return 0
		case strings.Contains(alignment, after):
			return 1
		}
		return 0.5
	}
	return share("left", "right"), share("top", "bottom")
}
