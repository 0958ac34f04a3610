package document

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"raysmith/pkg/level"
)

// newPatchwork is the vault with something in every cell of every layer.
func newPatchwork(t failer) *Document {
	t.Helper()
	d := newVault(t)
	must(t, d.Do("Paint", func(e *Edit) {
		for _, layer := range level.Layers() {
			for cell := range cellsIn(d.level.Bounds()) {
				if layer != level.WallLayer {
					e.SetCell(layer, cell, level.TextureID(1+(cell.X+cell.Y/2+int(layer))%2))
				}
			}
		}
	}))
	return d
}

func move(t failer, d *Document, x, y int) {
	t.Helper()
	must(t, d.Do("Nudge", func(e *Edit) { e.MoveSelection(image.Pt(x, y)) }))
}

func wantSame(t failer, d *Document, want string) {
	t.Helper()
	if got := text(d); got != want {
		t.Fatal("the level is:\n", got, "\nwant:\n", want)
	}
}

func TestASelectionThatComesBackHasErasedNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newPatchwork(t)
		before := text(d)
		corner := image.Pt(rapid.IntRange(0, 5).Draw(t, "x"), rapid.IntRange(0, 4).Draw(t, "y"))
		d.Select(Selection{Cells: Box(image.Rect(0, 0, 3, 2).Add(corner))})
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			move(t, d, rapid.IntRange(-2, 2).Draw(t, "dx"), rapid.IntRange(-2, 2).Draw(t, "dy"))
			switch rapid.IntRange(0, 2).Draw(t, "then") {
			case 0:
				for range 4 {
					must(t, d.Do("Rotate", func(e *Edit) { e.TurnSelection(RotateRight) }))
				}
			case 1:
				move(t, d, 1, 1)
				if d.Selection().Floating() {
					d.Undo()
					d.Redo()
				}
			}
		}
		back := corner.Sub(d.Selection().Cells.Bounds().Min)
		move(t, d, back.X, back.Y)
		wantSame(t, d, before)
	})
}

func TestUndoBringsBackAFloatingSelection(t *testing.T) {
	d := newPatchwork(t)
	before := text(d)
	d.Select(d.Within(vaultCorner))
	move(t, d, 1, 0)
	move(t, d, 1, 0)
	d.Select(Selection{})
	d.Undo()
	move(t, d, -1, 0)
	wantSame(t, d, before)
}

func TestAPastedCopyLeavesNoHole(t *testing.T) {
	paste := func(at image.Point) *Document {
		d := newPatchwork(t)
		d.Select(d.Within(vaultCorner))
		clip := d.Copy()
		must(t, d.Do("Paste", func(e *Edit) { e.Paste(clip, at) }))
		return d
	}
	d := paste(image.Pt(4, 0))
	move(t, d, -1, 3)
	wantSame(t, d, text(paste(image.Pt(3, 3))))
	must(t, d.Do("Delete", func(e *Edit) { e.Erase(d.Selection()) }))
	wantSame(t, d, text(newPatchwork(t)))
}

func TestASelectionThatIsPutDownHasReplacedWhatItCovered(t *testing.T) {
	for name, putDown := range map[string]func(*Document){
		"by asking": func(d *Document) { d.Select(d.Selection().PutDown()) },
		"by another edit of cells": func(d *Document) {
			must(t, d.Do("Replace", func(e *Edit) { e.ReplaceTexture(2, 1, Scope{}) }))
		},
	} {
		d := newVault(t)
		d.Select(Selection{Cells: Box(image.Rect(2, 1, 3, 2))})
		move(t, d, 0, -1)
		putDown(d)
		move(t, d, 0, 1)
		if got := d.Level().Walls.At(2, 0); got != 0 {
			t.Errorf("%s: the wall has come back as %d", name, got)
		}
	}
}

func TestWorkHasThePendingEditAndTheDocumentHasNot(t *testing.T) {
	d := newVault(t)
	before := text(d)
	d.Listen(func(c Change) { t.Errorf("a listener was told %+v", c) })
	d.SetPending(func(e *Edit) {
		e.ChangeSettings(func(l *level.Level) { l.Name = "Crypt" })
		e.ChangeGame(func(g *level.Game) { g.Opening = "Once" })
	})
	if l, g := d.Work(); l.Name != "Crypt" || g.Opening != "Once" {
		t.Errorf("the work is %q, opening with %q", l.Name, g.Opening)
	}
	wantSame(t, d, before)
	if all, _ := d.Steps(); all != 0 || d.Game().Opening != "" || d.Editing() {
		t.Errorf("%d steps, and the opening is %q", all, d.Game().Opening)
	}

	d.SetPending(func(e *Edit) {
		e.ChangeGame(func(g *level.Game) { g.Opening = "Once" })
		e.ChangeSettings(func(l *level.Level) { l.Ambient = -5 })
	})
	if l, g := d.Work(); string(l.Encode()) != before || g.Opening != "" {
		t.Errorf("a refused edit is in the work:\n%s", l.Encode())
	}
}
