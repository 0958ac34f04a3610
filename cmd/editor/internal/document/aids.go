package document

import (
	"cmp"

	"raysmith/pkg/level"
)

// Aids are ways in which an editor's picture differs from the game's.
type Aids struct {
	// FullBright gives full ambient light, and no fog.
	FullBright bool
	// Scales multiplies the sizes of some entities' pictures, by their indices.
	Scales map[int]float64
}

// DrawWith has World show some aids while draw runs, which must do nothing but draw.
// The renderer reads these values from the level, so they are put there for that long.
func (d *Document) DrawWith(aids Aids, draw func()) {
	l := d.level
	if aids.FullBright {
		defer setForNow(&l.Ambient, 1)()
		defer setForNow(&l.Fog, level.Fog{})()
	}
	for i, factor := range aids.Scales {
		scale := &l.Entities[i].Scale
		defer setForNow(scale, cmp.Or(*scale, 1)*factor)()
	}
	draw()
}

func setForNow[T any](variable *T, value T) (restore func()) {
	old := *variable
	*variable = value
	return func() { *variable = old }
}
