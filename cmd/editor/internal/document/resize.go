package document

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// Loss counts what a crop removes.
type Loss struct {
	// Cells counts the cells that are set, for each level.Layer.
	Cells    [level.LayerCount]int
	Segments int
	Entities map[level.Kind]int
}

// CropLoss says what Resize would remove.
func (d *Document) CropLoss(keep image.Rectangle) Loss {
	l := d.level
	loss := Loss{Entities: map[level.Kind]int{}}
	for cell := range cellsIn(l.Bounds()) {
		if cell.In(keep) {
			continue
		}
		for _, layer := range level.Layers() {
			if l.Grid(layer).At(cell.X, cell.Y) != 0 {
				loss.Cells[layer]++
			}
		}
	}
	cropped := d.cropped(keep)
	for _, i := range d.indices(cropped.Entities) {
		loss.Entities[l.Entities[i].Kind]++
	}
	loss.Segments = len(cropped.Segments)
	return loss
}

// cropped returns the objects that are on the map now and would no longer be.
func (d *Document) cropped(keep image.Rectangle) (s Selection) {
	l := d.level
	for i := range l.Entities {
		if cell := l.Entities[i].Cell(); cell.In(l.Bounds()) && !cell.In(keep) {
			s.Entities = append(s.Entities, l.Entities[i].Handle)
		}
	}
	for i, segment := range l.Segments {
		if slices.ContainsFunc([]level.Point{segment.From, segment.To},
			func(end level.Point) bool { return encloses(l.Bounds(), end) && !encloses(keep, end) }) {
			s.Segments = append(s.Segments, i)
		}
	}
	return s
}

// Resize makes the map cover a rectangle, which may reach beyond any side.
// Everything moves so that the rectangle's corner becomes 0,0.
func (e *Edit) Resize(keep image.Rectangle) {
	l := e.doc.level
	e.Refuse(checkSize(keep.Dx(), keep.Dy(), 1))
	if e.err != nil || keep == l.Bounds() {
		return
	}
	e.Erase(e.doc.cropped(keep))
	e.replace(shift(image.Point{}.Sub(keep.Min)).level(l, Box(keep.Intersect(l.Bounds())), keep.Size()))
}
