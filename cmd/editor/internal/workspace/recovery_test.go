package workspace

import (
	"path/filepath"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/pkg/level"
)

func (r *rig) changeGame(f func(*level.Game)) {
	r.Levels.Shown().Do("Change the game", func(e *document.Edit) { e.ChangeGame(f) })
}

// second starts another editor of the same user, on a level of the same game.
func (r *rig) second(name string) *rig {
	other := startRig(r.t, r.prefs.Dir())
	other.Files.Open(filepath.Join(r.Levels.Shown().File.Dir(), name))
	return other
}

// restart ends editors without saving, and restores in a new one. It returns how many orphans that leaves.
func restart(t *testing.T, editors ...*rig) (next *rig, left int) {
	t.Helper()
	for _, r := range editors {
		must(t, r.ShutDown())
	}
	next = startRig(t, editors[0].prefs.Dir())
	game, rest := project.FirstGame(next.Files.Orphans())
	for _, o := range rest {
		must(t, o.Release())
	}
	next.Files.Restore(game)
	return next, len(rest)
}

func TestTwoEditorsChangesToTheGameAreBothRestored(t *testing.T) {
	for _, name := range []string{"yard.json", "cellar.json"} {
		t.Run(name, func(t *testing.T) {
			older := newRig(t)
			newer := older.second(name)
			older.changeGame(func(g *level.Game) { g.Title = "Title" })
			older.rename("Crypt")
			newer.changeGame(func(g *level.Game) { g.Credits = "Credits" })
			next, left := restart(t, older, newer)
			next.Levels.SwitchTo("cellar.json")
			must(t, next.Files.Save())
			dir := next.Levels.Shown().File.Dir()
			wantFile(t, filepath.Join(dir, level.GameFile), "Title")
			wantFile(t, filepath.Join(dir, level.GameFile), "Credits")
			wantFile(t, filepath.Join(dir, "cellar.json"), "Crypt")
			if orphans := next.Files.Orphans(); left+len(orphans) != 0 {
				t.Errorf("%d and %d orphans are left", left, len(orphans))
			}
		})
	}
}

func TestWorkThatClashesWaitsForAnotherStart(t *testing.T) {
	older := newRig(t)
	newer := older.second("yard.json")
	older.changeGame(func(g *level.Game) { g.Title = "Older" })
	newer.changeGame(func(g *level.Game) { g.Title = "Newer" })
	if next, left := restart(t, older, newer); left != 1 || next.Levels.Shown().Doc.Game().Title != "Newer" {
		t.Errorf("the title is %q, with %d orphans left", next.Levels.Shown().Doc.Game().Title, left)
	}
}

func TestEveryCopyFollowsTheGame(t *testing.T) {
	r := newRig(t)
	cellar := r.Levels.Shown()
	r.changeGame(func(g *level.Game) { g.Title = "Regretted" })
	r.waitFor("the copy", func() bool { return cellar.recovery.written })
	r.Levels.SwitchTo("yard.json")
	r.changeGame(func(g *level.Game) { g.Title = "" })
	if !cellar.recovery.due {
		t.Error("the cellar's copy would bring the title back")
	}
}
