package document

import "raysmith/pkg/level"

// upgrade renames, as a part of the transaction, the old data whose names have
// a meaning in the version of the format that the level needs now.
func (e *Edit) upgrade() {
	if e.step.onlyVersion1Cells() {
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

// onlyVersion1Cells reports whether all that the step has changed is cells of grids that every version has.
func (s *step) onlyVersion1Cells() bool {
	for _, sw := range s.swaps {
		cells, ok := sw.(*cellSwap)
		if !ok {
			return false
		}
		for _, layer := range level.Layers() {
			if layer.Info().Since > 1 && len(cells.layers[layer]) > 0 {
				return false
			}
		}
	}
	return true
}
