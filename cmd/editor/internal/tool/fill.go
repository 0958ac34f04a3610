package tool

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// fill paints the connected cells that are like the one under the pointer.
type fill struct {
	clicks
	// area is kept while the pointer stays in it, since finding it can take a million steps.
	area      document.Region
	layer     level.Layer
	oneHeight bool
	revision  int
	within    document.Region
}

func (f *fill) areaAt(p Pointer) document.Region {
	layer, revision := f.kit.LayerAt(p), f.kit.Doc.Revision()
	if p.Aim.On == OnEntity || p.Aim.On == OnSegment {
		return document.Region{}
	}
	cell := f.kit.cellOn(layer, p)
	selected := f.kit.Doc.Selection().Cells
	if !selected.Same(f.within) || layer != f.layer || p.Shift != f.oneHeight || revision != f.revision || !f.area.Has(cell) {
		f.area = flood(f.kit.Doc, layer, cell, p.Shift, selected)
		f.within = selected
		f.layer, f.oneHeight, f.revision = layer, p.Shift, revision
	}
	return f.area
}

func (f *fill) Press(p Pointer) {
	area := f.areaAt(p)
	if area.Empty() {
		return
	}
	f.kit.do("Fill "+words.Spaced(f.layer.String()), func(e *document.Edit) {
		paint := emptying()
		if !p.Ctrl {
			paint = f.kit.scatter(e, f.kit.brushFor(f.layer), f.kit.random.Uint64())
		}
		for cell := range area.Cells() {
			f.kit.paintCell(e, f.layer, cell, paint.at(cell))
		}
	})
}

func (f *fill) Ghost(p Pointer) Ghost {
	if p.Ctrl {
		return Ghost{Cells: f.areaAt(p), Erases: true}
	}
	if layer := f.kit.LayerAt(p); heights.IsLayer(layer) {
		return f.kit.heightGhost(layer, f.areaAt(p))
	}
	return f.kit.painted(f.areaAt(p))
}

func (f *fill) Hint(bool) string {
	return "Click to fill; Ctrl+click empties. Floors and ceilings stop at walls and doors, and with Shift at any step."
}

// flood finds the cells of one id that are joined to start by their sides, within a region unless that is empty. It
// fills a room at a time: it takes a doorway's textures but does not pass it, and
// a floor or ceiling does not cross between open cells and walls. With oneHeight it stops at any step too.
func flood(doc *document.Document, layer level.Layer, start image.Point, oneHeight bool, within document.Region) document.Region {
	outside := func(cell image.Point) bool { return !within.Empty() && !within.Has(cell) }
	l, world := doc.Level(), doc.World()
	bounds, grid := l.Bounds(), l.Grid(layer)
	if !start.In(bounds) || outside(start) {
		return document.Region{}
	}
	id, inWall := grid.At(start.X, start.Y), l.Walls.At(start.X, start.Y) != 0
	plane := heights.Floor
	if layer == level.CeilingLayer || layer == heights.Ceiling {
		plane = heights.Ceiling
	}
	height := heights.At(l, plane, start)
	found := make([]bool, len(l.Walls.Cells))
	index := func(cell image.Point) int { return cell.Y*bounds.Max.X + cell.X }
	found[index(start)] = true
	for todo := []image.Point{start}; len(todo) > 0; {
		cell := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for side := range level.North + 1 {
			next := cell.Add(side.Step())
			if !next.In(bounds) || found[index(next)] || grid.At(next.X, next.Y) != id || (l.Walls.At(next.X, next.Y) != 0) != inWall {
				continue
			}
			if outside(next) || oneHeight && !inWall && heights.At(l, plane, next) != height {
				continue
			}
			doorway := !inWall && world.DoorAt(next) != nil
			found[index(next)] = !doorway || layer != level.WallLayer && !heights.IsLayer(layer)
			if !doorway {
				todo = append(todo, next)
			}
		}
	}
	return document.RegionOf(bounds, func(cell image.Point) bool { return found[index(cell)] })
}
