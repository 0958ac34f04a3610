package document

import (
	"errors"
	"image"
	"slices"

	"raysmith/pkg/level"
)

// A selection that has been moved, turned or pasted floats: it remembers the cells that it
// covers, and gives them back when it moves on. The level always holds what is to be seen,
// so saving, playtests and the checker need know nothing of this.

// covered is the cells beneath a floating selection, on every layer.
type covered struct {
	clip   *Clip
	corner image.Point
}

// Floating reports whether the selection would uncover what it lies on if it moved.
func (s Selection) Floating() bool { return s.covered != nil }

// PutDown returns the selection as a part of the level, so that what it covers is gone.
func (s Selection) PutDown() Selection {
	s.covered = nil
	return s
}

// coveredBy copies the cells that a clip would cover, with those of its doors, which may cut openings. It is nil where there are none.
func (d *Document) coveredBy(c *Clip, at image.Point) *covered {
	openings := map[image.Point]bool{}
	for i := range c.part.Entities {
		if e := &c.part.Entities[i]; e.Kind.Info().Opening {
			openings[e.Cell()] = true
		}
	}
	cells := c.cells
	if len(openings) > 0 {
		cells = RegionOf(c.part.Bounds(), func(cell image.Point) bool { return c.cells.Has(cell) || openings[cell] })
	}
	cells = cells.Moved(at)
	clip, corner := d.cutOut(Selection{Cells: RegionOf(cells.bounds.Intersect(d.level.Bounds()), cells.Has)})
	if clip == nil {
		return nil
	}
	return &covered{clip, corner}
}

// takeUpCells empties a selection's cells, but for those where it has covered something, which comes back.
func (e *Edit) takeUpCells(s Selection) {
	for cell := range s.Cells.Cells() {
		if s.covered != nil && s.covered.clip.cells.Has(cell.Sub(s.covered.corner)) {
			continue
		}
		for _, layer := range level.Layers() {
			e.SetCell(layer, cell, 0)
		}
	}
	if s.covered != nil {
		e.putCells(s.covered.clip, s.covered.corner, sameID)
	}
}

func sameID(id level.TextureID) level.TextureID { return id }

// putDownIfOutdated ends the floating where the transaction has changed cells or
// textures by other means than moving the selection. What it covers might no longer fit them.
func (e *Edit) putDownIfOutdated() {
	s := e.doc.selection
	if s.covered == e.step.selection.covered && s.Floating() && slices.ContainsFunc(e.step.swaps, changesCellsOrTextures) {
		e.Select(s.PutDown())
	}
}

func changesCellsOrTextures(s swap) bool {
	switch s := s.(type) {
	case *cellSwap, *faceSwap, *levelSwap:
		return true
	case *settingsSwap:
		return s.library
	}
	return false
}

// MoveSelection moves what is selected by whole cells, as far as it stays on the map.
func (e *Edit) MoveSelection(by image.Point) {
	if c, corner := e.doc.cutOut(e.doc.selection); c != nil {
		if at := e.doc.keepOnMap(corner.Add(by), c.Size()); at != corner {
			e.putBack(c, at)
		}
	}
}

// TurnSelection flips or rotates what is selected, about its middle.
func (e *Edit) TurnSelection(t Turn) {
	c, corner := e.doc.cutOut(e.doc.selection)
	if c == nil {
		return
	}
	turned := c.Turned(t)
	if !turned.part.Bounds().In(e.doc.level.Bounds()) {
		e.Refuse(errors.New("the selection would not fit on the map that way round: resize the map first"))
		return
	}
	e.putBack(turned, e.doc.keepOnMap(corner.Add(c.Size().Sub(turned.Size()).Div(2)), turned.Size()))
}

func (d *Document) keepOnMap(corner, size image.Point) image.Point {
	last := d.level.Bounds().Max.Sub(size)
	return image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
}

// putBack replaces the selection by a clip that was cut out of it, which then floats. Objects keep their handles and their order.
func (e *Edit) putBack(c *Clip, at image.Point) {
	s := e.doc.selection
	e.takeUpCells(s)
	s.covered = e.doc.coveredBy(c, at)
	s.Cells = e.putCells(c, at, sameID)
	for _, entity := range c.part.Entities {
		e.ChangeEntity(entity.Handle, func(to *level.Entity) { *to = shift(at).entity(entity) })
	}
	for n, i := range s.Segments {
		e.ChangeSegment(i, func(to *level.Segment) { *to = shift(at).segment(c.part.Segments[n]) })
	}
	e.Select(s)
}
