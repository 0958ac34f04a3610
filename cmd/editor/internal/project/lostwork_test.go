package project

import (
	"errors"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

func TestAGameFileThatVanishesAndComesBackNewerIsTaken(t *testing.T) {
	d := open(t, vault)
	write(t, gamePath(d), `{"version": 1, "title": "Old", "ending": "Gone soon"}`)
	must(t, d.ReloadGame())
	changeGame(t, d, func(g *level.Game) { g.Credits = "Mine" })
	must(t, os.Remove(gamePath(d)))
	must(t, d.ReloadGame())
	write(t, gamePath(d), `{"version": 1, "title": "New"}`)
	must(t, d.Save())
	if g := d.Game(); g.Title != "New" || g.Credits != "Mine" || g.Ending != "" || read(t, gamePath(d)) != string(g.Encode()) {
		t.Errorf("the game is:\n%s\nand its file:\n%s", g.Encode(), read(t, gamePath(d)))
	}
}

func TestSaveAsksBeforeItOverridesAKeyOfTheGame(t *testing.T) {
	d := open(t, vault)
	changeGame(t, d, func(g *level.Game) { g.Title, g.Credits = "Mine", "Me" })
	const theirs = `{"version": 1, "title": "Theirs"}`
	write(t, gamePath(d), theirs)
	must(t, d.ReloadGame())
	if err := d.Save(); !errors.Is(err, ErrGameChangedOnDisk) || read(t, gamePath(d)) != theirs {
		t.Fatalf("Save returned %v, and left:\n%s", err, read(t, gamePath(d)))
	}
	must(t, errors.Join(d.YieldGame(), d.Save()))
	wantText(t, read(t, gamePath(d)), `"Theirs"`, `"Me"`)
}

// lossesOfUndo has a second level use what add has declared in the first.
func lossesOfUndo(t *testing.T, add func(*File, *document.Edit), old, replacement string) []string {
	t.Helper()
	a := open(t, strings.Replace(vault, old, replacement, 1))
	must(t, a.Do("Add", func(e *document.Edit) { add(a, e) }))
	dab(t, a, 5, 3)
	if losses := a.LossesAt(0); len(losses) > 0 {
		t.Errorf("the level's own uses count: %q", losses)
	}
	beside(t, a, "b.json", strings.Replace(vault, old, replacement, 1)).Close()
	if losses := a.LossesAt(1); len(losses) > 0 {
		t.Errorf("undoing a stroke loses %q", losses)
	}
	return a.LossesAt(0)
}

func TestUndoKnowsWhatOtherLevelsWouldLose(t *testing.T) {
	addSlime := func(f *File, e *document.Edit) { f.AddType(e, document.NPCTypes, "slime", grey(t, "slime.png", 4)) }
	addMoss := func(f *File, e *document.Edit) { f.AddTextures(e, grey(t, "moss.png", 4)) }
	got := slices.Concat(lossesOfUndo(t, addSlime, `"kind": "npc"`, `"kind": "npc", "type": "slime"`), lossesOfUndo(t, addMoss, `"brick"`, `"moss"`))
	if want := []string{"The NPC slime: b.json: at 2,1", "The texture moss: b.json: at 3,1 and 1,1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPasteKeepsTheGamesOwnTexture(t *testing.T) {
	a := open(t, vault)
	b := beside(t, a, "b.json", vault)
	var moss level.TextureID
	must(t, a.Do("Paint", func(e *document.Edit) {
		a.AddTextures(e, grey(t, "moss.png", 4))
		moss = e.TextureID(level.Texture{Image: "moss"})
		e.SetCell(level.WallLayer, image.Pt(5, 3), moss)
	}))
	b.Refresh()
	a.Select(a.Within(image.Rect(5, 3, 6, 4)))
	copied, err := a.Copy().Encode()
	must(t, err)
	for _, into := range []*File{a, b} {
		clip, err := document.DecodeClip(copied)
		must(t, err)
		clip, err = into.Import(clip)
		must(t, err)
		must(t, into.Do("Paste", func(e *document.Edit) { e.Paste(clip, image.Pt(6, 3)) }))
		if l := into.Level(); l.Walls.At(6, 3) != moss || len(l.Textures) != 3 || l.Textures[moss].Image != "moss" {
			t.Errorf("%s is:\n%s", into.Name(), text(into))
		}
	}
}
