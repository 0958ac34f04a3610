package document

import (
	"image"
	"testing"

	"raysmith/pkg/level"
)

// TestEveryLayerIsCarried ranges over the table of grids, so that it covers a new one as it stands.
func TestEveryLayerIsCarried(t *testing.T) {
	for _, layer := range level.Layers() {
		t.Run(layer.String(), func(t *testing.T) {
			source, err := NewRoom(6, 6)
			must(t, err)
			d := New(source, nil)
			want := func(d *Document, x, y int, value level.TextureID) {
				t.Helper()
				if got := d.Level().Grid(layer).At(x, y); got != value {
					t.Errorf("the cell %d,%d holds %d, want %d", x, y, got, value)
				}
			}
			must(t, d.Do("Paint", func(e *Edit) { e.SetCell(layer, image.Pt(1, 1), 1) }))
			d.Select(d.Within(image.Rect(1, 1, 3, 2)))
			must(t, d.Do("Flip", func(e *Edit) { e.TurnSelection(FlipX) }))
			want(d, 1, 1, 0)
			want(d, 2, 1, 1)

			// The other level has another texture under the id 1. Only a grid of textures is renumbered.
			target := level.New(4, 4)
			target.Textures = map[level.TextureID]level.Texture{1: {Image: "wood"}}
			other := New(target, nil)
			clip := throughClipboard(t, d, other)
			must(t, other.Do("Paste", func(e *Edit) { e.Paste(clip, image.Pt(0, 2)) }))
			if layer.Info().Textures {
				want(other, 1, 2, 2)
			} else {
				want(other, 1, 2, 1)
			}

			must(t, d.Do("Rename", func(e *Edit) { e.ChangeSettings(func(l *level.Level) { l.Name = "Other" }) }))
			must(t, d.Do("Resize", func(e *Edit) { e.Resize(image.Rect(-2, -1, 6, 6)) }))
			want(d, 4, 2, 1)
			must(t, d.Do("Delete", func(e *Edit) { e.Erase(d.Within(d.Level().Bounds())) }))
			want(d, 4, 2, 0)
			d.GoTo(1)
			want(d, 1, 1, 1)
			d.Undo()
			want(d, 1, 1, 0)
		})
	}
}

// Beyond the bound, every edit has to encode the whole level to find its size.
func TestTheLargestLevelWithEveryLayerIsWithinTheSizeBound(t *testing.T) {
	d := New(level.New(level.MaxSize, level.MaxSize), nil)
	must(t, d.Do("Paint", func(e *Edit) {
		for _, layer := range level.Layers() {
			e.SetCell(layer, image.Pt(1, 1), 200)
		}
	}))
	if !d.sizeBound.fits() {
		t.Errorf("the bound is %+v", d.sizeBound)
	}
}
