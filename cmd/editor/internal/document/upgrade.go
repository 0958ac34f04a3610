package document

import "raysmith/pkg/level"

// upgrade renames, as a part of the transaction, the old data whose names have
// a meaning in the version of the format that the level needs now.
func (e *Edit) upgrade() {
	if e.step.onlyCellsOf(e.version) {
		return // a stroke is spared the walk through the whole level
	}
	upgraded, notes := e.doc.level.Upgraded(e.doc.Game())
	if len(notes) == 0 {
		return
	}
	// It shares slices with the level that undo will bring back, and later edits change those in place.
	e.apply(&levelSwap{*upgraded.Clone()})
	e.notes = append(e.notes, notes...)
}

// knownVersion is a version of the format that the level needs at least. It looks at no cell or entity.
func (d *Document) knownVersion() int {
	if d.world.HasHeights() {
		return level.FloorHeightLayer.Info().Since
	}
	return 1
}

// onlyCellsOf reports whether all that the step has changed is cells of grids that a version has.
func (s *step) onlyCellsOf(version int) bool {
	for _, sw := range s.swaps {
		cells, ok := sw.(*cellSwap)
		if !ok {
			return false
		}
		for _, layer := range level.Layers() {
			if layer.Info().Since > version && len(cells.layers[layer]) > 0 {
				return false
			}
		}
	}
	return true
}
