package document

import (
	"slices"
	"testing"

	"raysmith/pkg/level"
)

func TestAnUpgradeIsPartOfTheEditThatNeedsIt(t *testing.T) {
	// In this later version a key needs the format that has dragons of its own.
	upgradeLevel = func(l *level.Level, _ *level.Game) (*level.Level, []string) {
		dragon := slices.IndexFunc(l.Entities, func(e level.Entity) bool { return e.Kind == "dragon" })
		if dragon < 0 || !slices.ContainsFunc(l.Entities, func(e level.Entity) bool { return e.Kind == level.Key }) {
			return l, nil
		}
		upgraded := *l
		upgraded.Entities = slices.Clone(l.Entities)
		upgraded.Entities[dragon].Kind = "dragon_v1"
		return &upgraded, []string{"Renamed."}
	}
	t.Cleanup(func() { upgradeLevel = (*level.Level).Upgraded })
	d := newVault(t)
	before := text(d)
	var notes string
	d.Listen(func(c Change) { notes += c.Note })

	must(t, d.Do("Place", func(e *Edit) {
		e.Select(Selection{Entities: []int{e.AddEntity(level.Entity{Kind: level.Key, X: 2.5, Y: 3.5})}})
	}))
	wantText(t, text(d), `"dragon_v1"`)
	if all, _ := d.Steps(); all != 1 || notes != "Renamed." || d.Selected()[0].Kind != level.Key {
		t.Errorf("%d steps, the notes %q and the selection %v", all, notes, d.Selection())
	}
	must(t, d.Do("Delete", func(e *Edit) { e.Erase(d.Within(vaultCorner)) }))
	d.GoTo(0)
	if text(d) != before {
		t.Errorf("undo gives:\n%s", text(d))
	}
}
