package draft

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"raysmith/pkg/level"
)

// maxWork is enough to fill the largest map 64 times over.
const maxWork = 64 * level.MaxSize * level.MaxSize

// fill makes walls of an object: thin ones along an open outline, and otherwise
// the cells whose centres it covers, or at least the one that it stands in.
func (b *builder) fill(o *Object, id level.TextureID) error {
	l := b.Level
	if !o.Closed && len(o.Outline) > 1 {
		for i, to := range o.Outline[1:] {
			if from := o.Outline[i]; from != to {
				l.Segments = append(l.Segments, level.Segment{From: from, To: to, Texture: id})
			}
		}
		if len(l.Segments) > level.MaxSegments {
			return fmt.Errorf("it has more than the limit of %d thin walls", level.MaxSegments)
		}
		return nil
	}
	top, bottom, covered := math.Inf(1), math.Inf(-1), false
	for _, p := range o.Outline {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	for y := firstCentre(top, l.Walls.Height); y < firstCentre(bottom, l.Walls.Height); y++ {
		xs := crossings(o.Outline, float64(y)+0.5)
		for i := 0; i+1 < len(xs); i += 2 {
			for x := firstCentre(xs[i], l.Walls.Width); x < firstCentre(xs[i+1], l.Walls.Width); x++ {
				l.Walls.Set(x, y, id)
				b.work, covered = b.work+1, true
			}
		}
		if b.work += len(o.Outline); b.work > maxWork {
			return errors.New("its wall objects overlap more than the limit allows")
		}
	}
	if cell := o.Entity.Cell(); !covered {
		b.fillOne(cell, id)
	}
	return nil
}

func (b *builder) fillOne(cell image.Point, id level.TextureID) {
	if !cell.In(b.Level.Bounds()) {
		b.Note("Walls that lie outside the map are left out.")
	}
	b.Level.Walls.Set(cell.X, cell.Y, id)
}

// firstCentre is the first of n cells whose centre is at or after a coordinate, or n.
func firstCentre(at float64, n int) int { return int(min(max(math.Ceil(at-0.5), 0), float64(n))) }

// crossings lists, from west to east, where a closed outline crosses a line of constant y.
func crossings(outline []level.Point, y float64) []float64 {
	var xs []float64
	for i, p := range outline {
		if q := outline[(i+1)%len(outline)]; (p.Y <= y) != (q.Y <= y) {
			xs = append(xs, p.X+(y-p.Y)/(q.Y-p.Y)*(q.X-p.X))
		}
	}
	slices.Sort(xs)
	return xs
}
