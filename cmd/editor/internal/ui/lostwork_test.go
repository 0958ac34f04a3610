package ui

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// recovered is the text of all copies for recovery.
func (r *rig) recovered() (text string) {
	files, _ := filepath.Glob(filepath.Join(r.prefs.Dir(), "recovery", "*", "*.json"))
	for _, file := range files {
		data, _ := os.ReadFile(file) // it may just be being replaced
		text += string(data)
	}
	return text
}

func (r *rig) startTyping(label, text string) {
	field := controlOf[*control.Entry](r, label)
	field.Focus(r.screen.Canvas)
	for _, letter := range text {
		field.TypedRune(letter)
	}
}

func TestTextIsKeptWhileItIsTypedAndIsOneStep(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Game Settings…")
	r.startTyping("Opening", "Long ago")
	r.waitFor("the text to be copied", func() bool { return strings.Contains(r.recovered(), "Long ago") })
	r.answer("Done")
	if all, _ := r.doc().Steps(); all != 1 || r.doc().HasPending() {
		t.Errorf("typing made %d steps", all)
	}

	r.showPanel("Level")
	r.startTyping("Name", "Crypt")
	r.waitFor("the name to be copied", func() bool { return strings.Contains(r.recovered(), "Crypt") })
	r.key(fyne.KeyEscape)
	r.waitFor("the name to be taken back", func() bool { return !strings.Contains(r.recovered(), "Crypt") })
}

func TestAPropertyThatIsBeingTypedOutlivesASignal(t *testing.T) {
	r := newRig(t, strings.Replace(cellar, `"kind": "exit"`, `"kind": "exit", "props": {"note": "x"}`, 1))
	r.selectKind(level.Exit)
	r.showPanel("Inspector")
	field := controlOf[*control.Entry](r, "Props")
	field.Focus(r.screen.Canvas)
	test.Type(field, "unfinished")
	must(t, r.shutDown())
	wantText(t, r.recovered(), "unfinished")
}

func TestASelectionFloatsThroughASave(t *testing.T) {
	r := newRig(t, cellar)
	before := r.text()
	r.key(fyne.KeyR)
	r.drag(desktop.MouseButtonPrimary, image.Pt(2, 0), image.Pt(3, 5))
	r.key(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	r.ask("Save")
	if saved := readFile(t, r.file().Path()); saved != r.text() || saved == before {
		t.Errorf("the file is not what is shown:\n%s", saved)
	}
	r.key(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
	if r.text() != before {
		t.Errorf("the level is now:\n%s", r.text())
	}
	r.key(fyne.KeyRight, fyne.KeyReturn, fyne.KeyLeft)
	if r.doc().Level().Walls.At(4, 1) != 0 {
		t.Errorf("Enter did not put it down:\n%s", r.text())
	}
}

func TestADoorThatIsDraggedOnClosesItsOpening(t *testing.T) {
	r := newRig(t, cellar)
	r.key(fyne.KeyR)
	r.drag(desktop.MouseButtonPrimary, image.Pt(4, 2), image.Pt(4, 3))
	r.drag(desktop.MouseButtonPrimary, image.Pt(4, 3), image.Pt(4, 4))
	if walls := r.doc().Level().Walls; walls.At(4, 3) != 2 || walls.At(4, 4) != 0 {
		t.Errorf("the level is:\n%s", r.text())
	}
}

func TestUndoAsksBeforeItRemovesWhatAnotherLevelUses(t *testing.T) {
	r := newRig(t, cellar)
	r.level().Do("New NPC", func(e *document.Edit) { document.NPCTypes.Duplicate(e, "guard", "captain") })
	writeFile(t, filepath.Join(r.file().Dir(), "two.json"), strings.ReplaceAll(cellar, "guard", "captain"))
	r.ask("Undo")
	wantText(t, r.dialog(), "The NPC captain: two.json: at 2,4 and 6,4")
	r.answer("Cancel")
	wantText(t, r.gameText(), "captain")
	r.ask("Undo")
	r.answer("Undo Anyway")
	if r.doc().Library().NPC("captain") != nil {
		t.Error("the type is still there")
	}
}

func TestSaveAsksAboutAKeyThatChangedOnBothSides(t *testing.T) {
	for answer, want := range map[string]string{"Overwrite": "Mine", "Keep Theirs": "Theirs"} {
		r := newRig(t, cellar)
		r.level().Do("Title", func(e *document.Edit) { e.ChangeGame(func(g *level.Game) { g.Title = "Mine" }) })
		path := writeFile(t, filepath.Join(r.file().Dir(), level.GameFile), `{"version": 1, "title": "Theirs"}`)
		r.ask("Save")
		wantText(t, r.dialog(), "game.json has changed on disk")
		r.answer(answer)
		wantText(t, readFile(t, path), want)
		if r.file().Modified() {
			t.Errorf("%s left unsaved changes", answer)
		}
	}
}
