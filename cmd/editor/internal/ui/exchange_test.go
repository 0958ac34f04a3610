package ui

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/starter"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

func (r *rig) dropFile(path string) { r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)}) }

// shown is all the text that is drawn in the front.
func (r *rig) shown() string {
	var all strings.Builder
	for _, text := range find[*canvas.Text](r.front()) {
		all.WriteString(text.Text + "\n")
	}
	return all.String()
}

func (r *rig) waitForText(part string) {
	r.t.Helper()
	r.waitFor(part, func() bool { return strings.Contains(r.shown()+r.dialog(), part) })
}

// tapRow taps the row of the dialog's list that starts with a text.
func (r *rig) tapRow(start string) {
	r.t.Helper()
	for _, row := range find[fyne.Widget](find[*widget.List](r.front())[0]) {
		tappable, ok := row.(fyne.Tappable)
		if texts := find[*canvas.Text](row); ok && len(find[fyne.Widget](row)) == 1 && len(texts) > 0 && strings.HasPrefix(texts[0].Text, start) {
			tappable.Tapped(&fyne.PointEvent{})
			return
		}
	}
	r.t.Fatalf("no row starts with %q in:\n%s", start, r.shown())
}

func TestImportWithALegend(t *testing.T) {
	r := paintedRig(t)
	r.ask("Import…")
	r.enter(writeFile(t, filepath.Join(t.TempDir(), "yard.csv"), "The yard\n1,1,1,1\n1,0,9,1\n1,1,1,1\n"))
	r.waitForText("Comma-separated grid, 4 × 3 cells, 1 entity")
	wantText(t, r.shown()+r.dialog(), "1    × 10", `passed over: line 1`)
	before := find[*canvas.Image](r.front())
	picture := before[len(before)-2].Image

	r.tapRow("9")
	r.enter("npc:boss")
	r.waitForText("NPC: boss  (guess: Wall)")
	if before[len(before)-2].Image == picture {
		t.Error("the picture has not followed the legend")
	}
	r.answer("Import")
	wantText(t, r.dialog(), "Save the changes to cellar.json?")
	r.answer("Discard")
	wantText(t, r.text(), "[1, 0, 0, 1]", `"npc", "x": 2.5, "y": 1.5, "type": "boss"`)
	if !r.file().Modified() || r.file().Path() != "" {
		t.Error("the imported level is not unsaved work")
	}
}

func TestADroppedSceneTakesItsPicturesAlong(t *testing.T) {
	r, art := newRig(t, cellar), t.TempDir()
	writeFile(t, filepath.Join(art, "deep", "red.xpm"), `/* XPM */ "1 1 1 1", ". c red", "."`)
	r.dropFile(writeFile(t, filepath.Join(t.TempDir(), "hall.cub"), "NO ./art/red.xpm\n111\n1N1\n111"))
	r.waitForText("1 not found")
	controlOf[*control.Choice](r, "Pictures in").Tapped(nil)
	r.enter(filepath.Join(art, "deep"))
	r.waitFor("the picture", func() bool { return !strings.Contains(r.dialog(), "is missing") })
	r.answer("Import")

	game := t.TempDir()
	r.ask("Save")
	r.enter(filepath.Join(game, "hall"))
	wantText(t, readFile(t, filepath.Join(game, "hall.json")), `"north": "hall-art/red.png"`)
	if size := pictureSize(t, filepath.Join(game, "hall-art", "red.png")); size != image.Pt(1, 1) {
		t.Errorf("the picture is %v", size)
	}
}

func TestOpeningAMapOffersItsLayers(t *testing.T) {
	r := newRig(t, cellar)
	r.dropFile(writeFile(t, filepath.Join(t.TempDir(), "two.json"), `{"version": 1.2, "tilewidth": 8, "tileheight": 8, "width": 2, "height": 1, "layers": [
		{"type": "tilelayer", "name": "walls", "data": [1, 0]}, {"type": "tilelayer", "name": "rocks", "data": [0, 2]}]}`))
	r.waitForText("Tiled map")
	r.pick("Walls from", "rocks")
	r.waitForText("walls/1")
	r.answer("Import")
	wantText(t, r.text(), "[0, 2]")
}

func TestTheSeparatorOfATextGridCanBeNamed(t *testing.T) {
	r := newRig(t, cellar)
	r.dropFile(writeFile(t, filepath.Join(t.TempDir(), "words.csv"), "wall:wall:wall\nwall:open:wall\n"))
	r.waitForText("No grid was found")
	r.pick("Separator", "Comma")
	r.waitForText("is nowhere in it")
	r.pick("Separator", "Another Character…")
	r.enter(":")
	r.waitForText("3 × 2 cells")
	r.answer("Import")
	wantText(t, r.text(), "[1, 0, 1]")
}

func TestAMapThatCannotBeReadChangesNothing(t *testing.T) {
	r := paintedRig(t)
	r.dropFile(writeFile(t, filepath.Join(t.TempDir(), "tilted.tmx"), `<map orientation="isometric"/>`))
	r.waitForText("tilted.tmx can't be imported")
	wantText(t, r.dialog(), "isometric")
	if r.answer("OK"); r.dialog() != "" {
		t.Errorf("still open: %s", r.dialog())
	}
	wantText(t, r.text(), paintedRow)
}

func (r *rig) export(target, path string) {
	r.t.Helper()
	r.ask("Export…")
	r.pick("Export as", target)
	r.fill("To", path)
}

func TestUnsavedWorkIsExportedAndUnpacked(t *testing.T) {
	r, dir := paintedRig(t), t.TempDir()
	zip := writeFile(t, filepath.Join(dir, "cellar.zip"), "older")
	r.export("Bundle", zip)
	r.waitForText("Replace cellar.zip?")
	wantText(t, readFile(t, zip), "older")
	r.answer("Replace")
	r.waitForText("Exported cellar.zip")
	if r.answer("OK"); r.dialog() != "" {
		t.Fatalf("still open: %s", r.dialog())
	}

	other := newRig(t, `{"version": 1, "walls": [[0]]}`)
	other.dropFile(zip)
	other.answer("Unpack")
	if want := filepath.Join(dir, "cellar", "cellar.json"); other.file().Path() != want {
		t.Fatalf("%q is open, want %s: %s", other.file().Path(), want, other.dialog())
	}
	wantText(t, other.text(), paintedRow)
}

func TestAnUntitledLevelIsExported(t *testing.T) {
	r, path := startRig(t, t.TempDir(), ""), filepath.Join(t.TempDir(), "a.zip")
	r.export("Bundle", path)
	r.waitForText("Exported a.zip")
	wantText(t, readFile(t, path), r.file().SuggestedName())
}

func TestExportShowsTheProblems(t *testing.T) {
	r, path := newRig(t, strings.Replace(cellar, `"y": 2.5}`, `"y": 2.5, "lock": "red"}`, 1)), filepath.Join(t.TempDir(), "a.zip")
	r.export("Bundle", path)
	r.waitForText("Nothing was exported")
	if wantText(t, r.dialog(), "exit-unreachable"); project.Exists(path) {
		t.Error("the bundle was written")
	}
}

func TestExportOnEverySave(t *testing.T) {
	config, path := t.TempDir(), filepath.Join(t.TempDir(), "cellar.csv")
	r := startRig(t, config, writeFile(t, filepath.Join(t.TempDir(), "cellar.json"), cellar))
	r.ask("Export…")
	r.pick("Export as", "Grids as CSV")
	r.fill("Legend", "8=dragon")
	wantText(t, r.dialog(), "is not a meaning")
	controlOf[*control.Entry](r, "Legend").SetText("8=player")
	find[*control.Check](r.front())[0].Tapped(nil)
	r.fill("To", path)
	r.waitForText("Exported cellar.csv")
	wantText(t, readFile(t, path), "1,8,0,0,2,0,0,1\n1,0,0,0,0,0,0,1\n")

	r = startRig(t, config, r.file().Path()) // the choice outlasts the editor
	r.click(2, 2)
	r.ask("Save")
	r.work.Exports.Wait()
	wantText(t, readFile(t, path), "1,8,0,0,2,0,0,1\n1,0,2,0,0,0,0,1\n")
	r.ask("Array for C")
	wantText(t, r.app.Clipboard().Content(), "{1, 8, 0, 0, 2, 0, 0, 1},")

	must(t, os.Remove(path))
	r.ask("Export on Every Save")
	r.ask("Save")
	if r.work.Exports.Wait(); project.Exists(path) {
		t.Error("it was exported though that is switched off")
	}
}

func pictureSize(t *testing.T, path string) image.Point {
	t.Helper()
	config, err := png.DecodeConfig(strings.NewReader(readFile(t, path)))
	must(t, err)
	return image.Pt(config.Width, config.Height)
}

func TestPictures(t *testing.T) {
	r := newRig(t, cellar)
	for what, want := range map[string]image.Point{"Map": {8 * 48, 6 * 48}, "View": {1920, 1080}} {
		r.ask(what + " as PNG…")
		r.answer("Export")
		r.work.Exports.Wait()
		path := filepath.Join(r.file().Dir(), "cellar-"+strings.ToLower(what)+".png")
		picture, err := png.Decode(strings.NewReader(readFile(t, path)))
		must(t, err)
		if picture.Bounds().Max != want || picture.At(want.X/2, 4) == picture.At(want.X/2, want.Y*3/4) {
			t.Errorf("%s is %v, or blank", what, picture.Bounds())
		}
	}
}

func TestOpenSample(t *testing.T) {
	r, game := newRig(t, cellar), project.Shooter.Contents()
	last := game.Levels[len(game.Levels)-1]
	if r.ask(last.Name); r.doc().Level().Name != last.Name || r.file().Path() != "" {
		t.Errorf("%q is open, from %q", r.doc().Level().Name, r.file().Path())
	}
	dir := filepath.Join(t.TempDir(), "mine")
	r.ask("Shooter: The Eye Below…")
	r.enter(dir)
	linked := slices.ContainsFunc(r.doc().Level().Entities, func(e level.Entity) bool { return e.To != "" && project.Exists(filepath.Join(dir, e.To)) })
	if r.file().Path() != filepath.Join(dir, game.Game.First) || r.doc().Game().Title != game.Game.Title || !linked {
		t.Errorf("%q is open, of the game %q", r.file().Path(), r.doc().Game().Title)
	}
}

func TestNewFromATemplate(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("New…")
	r.pick("Template", "Maze")
	r.pick("Theme", "Desert")
	r.fill("Width", "5")
	wantText(t, r.dialog(), "from 9 to 128")
	controlOf[*control.Entry](r, "Width").SetText("15")
	r.fill("Seed", "7")
	want, err := starter.Templates()[1].Make(starter.Themes()[2], image.Pt(15, 24), 7)
	must(t, err)
	if r.text() != string(want.Encode()) {
		t.Errorf("got:\n%s", r.text())
	}
}

func TestAGameWithoutATitleIsNamedAfterItsFirstLevel(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("New Linked Level…")
	r.enter("Yard")
	r.ask("Export…")
	if got := filepath.Base(controlOf[*control.Entry](r, "To").Text); got != "cellar.zip" || r.file().Name() != "yard.json" {
		t.Errorf("from %s it suggests %s", r.file().Name(), got)
	}
}

func TestAnImportCanUseTheGamesOwnTypes(t *testing.T) {
	r := newRig(t, cellar)
	r.level().Do("New", func(e *document.Edit) { document.NPCTypes.Duplicate(e, "guard", "warden") })
	r.ask("Import…")
	r.enter(writeFile(t, filepath.Join(t.TempDir(), "cellar.csv"), "1,1,1,1\n1,0,9,1\n1,1,1,1\n"))
	r.waitForText("4 × 3 cells")
	r.tapRow("9")
	r.enter("warden")
	r.waitForText("NPC: warden")
	r.answer("Import")
	wantText(t, r.file().Name()+readFile(t, r.file().Path()), "cellar-2.json", `"type": "warden"`)
	if len(r.work.Levels.All()) != 2 || r.doc().Library().NPC("warden") == nil {
		t.Errorf("%d levels are open, in the game:\n%s", len(r.work.Levels.All()), r.gameText())
	}
}
