package document

import (
	"image"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// oldVault has a kind and a key whose names mean nothing in version 1, and something in version 2.
func oldVault(t *testing.T) *Document {
	t.Helper()
	old := strings.NewReplacer(`"dragon"`, `"platform"`, `"mine"`, `"sides"`).Replace(vault)
	l, err := level.Decode(strings.NewReader(old), "test")
	must(t, err)
	return New(l, nil)
}

func raiseFloor(e *Edit) { e.SetCell(level.FloorHeightLayer, image.Pt(2, 3), 1) }

func TestAnUpgradeIsPartOfTheEditThatNeedsIt(t *testing.T) {
	d := oldVault(t)
	before := text(d)
	var notes string
	d.Listen(func(c Change) { notes += c.Note })
	d.Select(Selection{Entities: []int{1}})
	must(t, d.Do("Raise", raiseFloor))
	wantText(t, text(d), `"version": 2`, `"platform_v1"`, `"sides_v1": [1, 2]`)
	wantText(t, notes, "platform_v1", "sides_v1")
	if all, _ := d.Steps(); all != 1 || d.Selected()[0].Kind != level.Player {
		t.Errorf("%d steps, and the selection %v", all, d.Selection())
	}
	must(t, d.Do("Delete", func(e *Edit) { e.Erase(d.Within(vaultCorner)) }))
	d.GoTo(0)
	if text(d) != before {
		t.Errorf("undo gives:\n%s", text(d))
	}
}

func TestTheGamesOwnKindKeepsItsNameThroughAnUpgradeAndAPaste(t *testing.T) {
	d := oldVault(t)
	must(t, d.Do("Declare", func(e *Edit) {
		e.ChangeGame(func(g *level.Game) { g.Kinds = map[string]level.OwnKind{"platform": {}} })
	}))
	must(t, d.Do("Raise", raiseFloor))
	d.Select(d.Within(image.Rect(2, 1, 7, 4)))
	clip := throughClipboard(t, d, d)
	must(t, d.Do("Paste", func(e *Edit) { e.Paste(clip, image.Pt(2, 2)) }))
	if pasted := d.Selected(); pasted[len(pasted)-1].Kind != "platform" || d.FirstOf(level.Platform) != nil {
		t.Errorf("got:\n%s", text(d))
	}
}
