package draft

import (
	"fmt"
	"image"
	"math"

	"raysmith/pkg/level"
)

// settleStart leaves the level with one start.
func (b *builder) settleStart() {
	var extra []string
	found := false
	for i := range b.Level.Entities {
		if e := &b.Level.Entities[i]; e.Kind == level.Player {
			if found {
				e.Kind, extra = level.Marker, append(extra, fmt.Sprintf("%d,%d", e.Cell().X, e.Cell().Y))
			}
			found = true
		}
	}
	if extra != nil {
		b.Note("There is more than one start. The first is kept, and markers stand for the others, at %s.", List(extra))
	}
	if found {
		return
	}
	area := b.largestArea(b.Outside)
	if area == nil {
		area = b.largestArea(nil)
	}
	if area == nil {
		b.Note("Warning: there is no start, and no open cell to put one in.")
		return
	}
	cell := b.heart(area)
	at := level.Center(cell)
	b.Level.Entities = append(b.Level.Entities, level.Entity{Kind: level.Player, X: at.X, Y: at.Y, Angle: b.bestView(cell)})
	b.Note("There is no start, so one is put in the largest open area, at %d,%d.", cell.X, cell.Y)
}

func (b *builder) open(cell image.Point) bool {
	return cell.In(b.Level.Bounds()) && b.Level.Walls.At(cell.X, cell.Y) == 0
}

// largestArea returns the cells of the largest connected open area, not counting those that are outside.
func (b *builder) largestArea(outside func(image.Point) bool) []image.Point {
	width := b.Level.Walls.Width
	seen := make([]bool, len(b.Cells))
	var largest, area []image.Point
	visit := func(cell image.Point) {
		if b.open(cell) && !seen[cell.Y*width+cell.X] && (outside == nil || !outside(cell)) {
			seen[cell.Y*width+cell.X], area = true, append(area, cell)
		}
	}
	for i := range seen {
		area = nil
		visit(image.Pt(i%width, i/width))
		for next := 0; next != len(area); next++ { // the area grows meanwhile
			for side := range level.Side(4) {
				visit(area[next].Add(side.Step()))
			}
		}
		if len(area) > len(largest) {
			largest = area
		}
	}
	return largest
}

// heart is the cell of an area nearest to the middle of its walls, by
// preference one with room around it and nothing in it.
func (b *builder) heart(area []image.Point) image.Point {
	taken := map[image.Point]bool{}
	for i := range b.Level.Entities {
		taken[b.Level.Entities[i].Cell()] = true
	}
	var sum image.Point
	weight := 0
	for _, cell := range area {
		for side := range level.Side(4) {
			if next := cell.Add(side.Step()); b.Level.Walls.At(next.X, next.Y) != 0 {
				sum, weight = sum.Add(cell), weight+1
			}
		}
	}
	middle := b.Level.Bounds().Max.Div(2)
	if weight > 0 {
		middle = sum.Div(weight)
	}
	best, least := area[0], -1
	for _, cell := range area {
		d := cell.Sub(middle)
		cost := d.X*d.X + d.Y*d.Y
		for side := range level.Side(4) {
			if !b.open(cell.Add(side.Step())) {
				cost += 9
			}
		}
		if taken[cell] {
			cost += 4 * level.MaxSize * level.MaxSize
		}
		if least < 0 || cost < least {
			best, least = cell, cost
		}
	}
	return best
}

// bestView is the angle of the longest view that ends at a wall. Where no side has one, it looks towards the walls.
func (b *builder) bestView(from image.Point) float64 {
	best, longest := level.East, 0
	for side := range level.Side(4) {
		cell, length := from.Add(side.Step()), 0
		for ; b.open(cell); cell = cell.Add(side.Step()) {
			length++
		}
		if length > longest && cell.In(b.Level.Bounds()) {
			best, longest = side, length
		}
	}
	if longest > 0 {
		return 90 * float64(best)
	}
	var sum image.Point
	for i, id := range b.Level.Walls.Cells {
		if id != 0 {
			sum = sum.Add(image.Pt(i%b.Level.Walls.Width, i/b.Level.Walls.Width).Sub(from))
		}
	}
	return math.Mod(45*math.Round(math.Atan2(float64(sum.Y), float64(sum.X))*4/math.Pi)+360, 360)
}
