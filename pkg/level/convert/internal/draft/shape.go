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
	covered := false
	err := b.eachCovered(o.Outline, func(cell image.Point) {
		l.Walls.Set(cell.X, cell.Y, id)
		covered = true
	})
	if !covered {
		b.fillOne(o.Entity.Cell(), id)
	}
	return err
}

var errTooMuchWork = errors.New("its objects overlap more than the limit allows")

// eachCovered visits the map's cells whose centres a closed outline covers, row by row.
func (b *builder) eachCovered(outline []level.Point, visit func(image.Point)) error {
	width, height := b.Level.Walls.Width, b.Level.Walls.Height
	least, most := extent(outline)
	for y := firstCentre(least.Y, height); y < firstCentre(most.Y, height); y++ {
		xs := crossings(outline, float64(y)+0.5)
		for i := 0; i+1 < len(xs); i += 2 {
			for x := firstCentre(xs[i], width); x < firstCentre(xs[i+1], width); x++ {
				visit(image.Pt(x, y))
				b.work++
			}
		}
		b.work += len(outline)
		if b.work > maxWork {
			return errTooMuchWork
		}
	}
	return nil
}

// cellsOf returns the cells that an object covers: those whose centres are in it, or else, for a line
// or a thin strip, those that it runs through. An object no larger than a cell has none.
func (b *builder) cellsOf(o *Object) ([]image.Point, error) {
	least, most := extent(o.Outline)
	if o.Sprite || max(most.X-least.X, most.Y-least.Y) <= 1 {
		return nil, nil
	}
	var cells []image.Point
	if o.Closed {
		err := b.eachCovered(o.Outline, func(cell image.Point) { cells = append(cells, cell) })
		if err != nil || cells != nil {
			return cells, err
		}
	}
	seen := map[image.Point]bool{}
	middle := level.Point{X: (least.X + most.X) / 2, Y: (least.Y + most.Y) / 2}
	err := b.walkOutline(o, func(at level.Point) {
		const inwards = 1e-6 // an edge that lies on a grid line does not reach into the cell beyond
		cell := image.Pt(int(math.Floor(at.X+(middle.X-at.X)*inwards)), int(math.Floor(at.Y+(middle.Y-at.Y)*inwards)))
		if cell.In(b.Level.Bounds()) && !seen[cell] {
			seen[cell] = true
			cells = append(cells, cell)
		}
	})
	return cells, err
}

// walkOutline visits places along an object's outline, a small part of a cell apart.
func (b *builder) walkOutline(o *Object, visit func(level.Point)) error {
	const stepsPerCell = 8
	corners := o.Outline
	if o.Closed {
		corners = append(slices.Clone(corners), corners[0])
	}
	for i, to := range corners[1:] {
		from := corners[i]
		steps := 1 + int(stepsPerCell*math.Hypot(to.X-from.X, to.Y-from.Y))
		b.work += steps
		if b.work > maxWork {
			return errTooMuchWork
		}
		for step := range steps + 1 {
			share := float64(step) / float64(steps)
			visit(level.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share})
		}
	}
	return nil
}

// extent returns the corners of the box around an outline.
func extent(outline []level.Point) (least, most level.Point) {
	for i, p := range outline {
		if i == 0 {
			least, most = p, p
		}
		least = level.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = level.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return least, most
}

// Middle returns a place inside a closed outline, a hollow one too: the middle of its widest part at half its height.
func Middle(outline []level.Point) level.Point {
	least, most := extent(outline)
	middle := level.Point{X: (least.X + most.X) / 2, Y: (least.Y + most.Y) / 2}
	xs := crossings(outline, middle.Y)
	widest := 0.0
	for i := 0; i+1 < len(xs); i += 2 {
		if xs[i+1]-xs[i] > widest {
			widest = xs[i+1] - xs[i]
			middle.X = (xs[i] + xs[i+1]) / 2
		}
	}
	return middle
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
