package ui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/workspace"
)

func TestTheToolBarLeadsToTheProblemOfTheGame(t *testing.T) {
	dir := t.TempDir()
	leadingTo := func(name string) string {
		return strings.Replace(cellar, `"kind": "exit"`, `"kind": "exit", "to": "`+name+`"`, 1)
	}
	writeFile(t, filepath.Join(dir, "yard.json"), leadingTo("cellar.json"))
	r := startRig(t, t.TempDir(), writeFile(t, filepath.Join(dir, "cellar.json"), leadingTo("yard.json")))
	r.checked()
	button := r.toolBar.verdict.Button
	if !strings.HasPrefix(button.Label, "The game can't be finished") || button.Ink != theme.ColorNameError {
		t.Fatalf("the tool bar says %q in %s", button.Label, button.Ink)
	}
	button.Tapped(nil)
	game := r.panel("Game")
	if !game.Tab.Selected() {
		t.Fatal("the Game panel is not in front")
	}
	r.row(game.Panel.(*panel.Game).VerdictRows, "The game can't be finished")
	r.ask("Export…")
	wantText(t, r.dialog(), "The game can't be finished", "is not exported")
}

func TestAKitIsChosenInADialog(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("A Chosen Kit…")
	r.fill("Health", "0")
	wantText(t, r.dialog(), "Health must be 1 or more")
	r.fill("Health", "40")
	kit := r.work.PlayerKit
	if chosen := kit.Chosen(r.doc().Library()); kit.Source() != workspace.ChosenKit || chosen.Health != 40 || !slices.Contains(chosen.Weapons, "pistol") {
		t.Errorf("the kit is %+v", chosen)
	}
}

func TestAKitHoldsTheGamesCounters(t *testing.T) {
	r := newRig(t, cellar)
	r.level().Do("Count", func(e *document.Edit) { e.SetCounterLasting("trust", true) })
	r.ask("A Chosen Kit…")
	r.fill("Trust", "2")
	if chosen := r.work.PlayerKit.Chosen(r.doc().Library()); chosen.Counters["trust"] != 2 {
		t.Errorf("the kit is %+v", chosen)
	}
}
