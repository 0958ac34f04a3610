package ui

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/storage"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

func writePicture(t *testing.T, path string, width, height int) string {
	t.Helper()
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return writeFile(t, path, data.String())
}

func (r *rig) gameText() string { return string(r.doc().Game().Encode()) }

func (r *rig) drop(paths ...string) {
	var uris []fyne.URI
	for _, path := range paths {
		uris = append(uris, storage.NewFileURI(path))
	}
	r.dropped(fyne.Position{}, uris)
}

// turnTo selects a tab of the dialog that is open.
func (r *rig) turnTo(title string) {
	tabs := find[*container.AppTabs](r.front())[0]
	tabs.SelectIndex(slices.IndexFunc(tabs.Items, func(tab *container.TabItem) bool { return tab.Text == title }))
}

func TestDroppedFilesAreCopiedAndReadAgainWhenTheyChange(t *testing.T) {
	r, art := startRig(t, t.TempDir(), ""), t.TempDir()
	r.drop(writePicture(t, filepath.Join(art, "moss.png"), 8, 8), writeFile(t, filepath.Join(art, "torn.png"), "x"),
		writeFile(t, filepath.Join(art, "hum.wav"), shortWAV))
	wantText(t, r.dialog(), "torn.png is not a PNG")
	r.answer("OK")
	r.answer("Texture")
	r.answer("As Music")
	wantText(t, r.gameText()+r.text(), `"moss": "textures/moss.png"`, `"hum": "music/hum.wav"`, `"music": "hum"`)

	width := func() int { return catalog.PaintPicture(r.level(), tool.Paint{Name: "moss"}).Bounds().Dx() }
	if r.level().Kit.Paints[r.level().Kit.Layer][0].Name != "moss" || width() != 8 {
		t.Errorf("the brush has %v, and the texture is %d wide", r.level().Kit.Paints[r.level().Kit.Layer], width())
	}
	writePicture(t, filepath.Join(r.file().Dir(), "textures", "moss.png"), 16, 16)
	r.waitFor("the repainted texture", func() bool { return width() == 16 })
}

func TestASheetBecomesTextures(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Add Sheet of Textures…")
	r.enter(writePicture(t, filepath.Join(t.TempDir(), "set.png"), 128, 64))
	r.fill("Tile width", "200")
	wantText(t, r.dialog(), "fits into 128 × 64")
	r.fill("Tile width", "32")
	if n := len(r.doc().Game().Textures); n != 4 {
		t.Errorf("%d textures in:\n%s", n, r.gameText())
	}
}

func TestATypesFormEditsItAndFollowsUndo(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("New NPC from a Picture…")
	r.enter(writePicture(t, filepath.Join(t.TempDir(), "Green Slime.png"), 64, 40))
	r.answer("Create")
	r.fill("Health", "12")
	r.pick("Weapon", "fireball")
	r.turnTo("Walking")
	r.fill("Frame size", "16x8")
	r.pick("Views", "5, mirrored to make 8")
	wantText(t, r.gameText(), `"walk": {"views": 8, "mirror": true, "size": [16, 8]}`, `"health": 12, "weapon": "fireball"`)
	for _, picture := range find[*control.Picture](r.front()) {
		if drawn := find[*canvas.Raster](picture)[0].Generator(200, 150).(*image.RGBA); !slices.Contains(drawn.Pix, 0) {
			t.Error("a picture has nothing of the black sheet")
		}
	}
	r.fill("Health", "0")
	wantText(t, r.dialog(), "Health: 0 is below the limit of 1")

	for range 4 {
		r.ask("Undo")
	}
	if shown := controlOf[*control.Entry](r, "Health").Text; shown != "30" {
		t.Errorf("after undo its health is %s", shown)
	}
	controlOf[*control.Entry](r, "Health").Focus(r.screen.Canvas)
	if r.commands.RunFromMenu(r.command("Undo")); r.dialog() != "" || r.file().Modified() {
		t.Errorf("the type is gone, but %q is open", r.dialog())
	}
}

func TestDuplicatesOfEveryClassAreShownInEveryPose(t *testing.T) {
	r := newRig(t, cellar)
	for _, class := range document.Classes() {
		for _, name := range class.Names(r.doc().Library())[:3] {
			dialog.DuplicateType(r.screen, r.level(), class, name)
			r.answer("Create")
			tabs := find[*container.AppTabs](r.front())[0]
			for i := range tabs.Items {
				tabs.SelectIndex(i)
				for _, raster := range find[*canvas.Raster](r.front()) {
					raster.Generator(100, 80)
				}
			}
			r.answer("Done")
			wantText(t, r.gameText(), `"my-`+name+`": `)
		}
	}
	if strings.Contains(r.gameText(), "builtin:") {
		t.Errorf("a file was not copied out:\n%s", r.gameText())
	}
}

func TestRemovingWhatIsInUseSaysWhere(t *testing.T) {
	r := newRig(t, cellar)
	dialog.DuplicateType(r.screen, r.level(), document.PropTypes, "pillar")
	r.answer("Create")
	r.answer("Done")
	r.click(2, 2)
	dialog.RemoveType(r.screen, r.level(), document.PropTypes, "my-pillar")
	wantText(t, r.dialog(), "my-pillar is in use", "cellar.json: at 2,2")
	if r.answer("Remove Anyway"); r.doc().Library().Prop("my-pillar") != nil {
		t.Error("it is still there")
	}
	dialog.RemovePaint(r.screen, r.level(), r.level().Kit.PaintOf(2))
	wantText(t, r.dialog(), "at 4,1 and 4,3 and 4,4")
}

func TestGameSettings(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Game Settings…")
	r.enter("Подземелье")
	r.turnTo("Start")
	r.fill("Shells", "6")
	controlOf[*control.Check](r, "Shotgun").Tapped(nil)
	controlOf[*control.Check](r, "Knife").Tapped(nil)
	r.turnTo("Pictures")
	for _, label := range []string{"Door red", "Key red", "Automap"} {
		r.pick(label, "Choose a file…")
		r.enter(writePicture(t, filepath.Join(t.TempDir(), "a.png"), 8, 8))
	}
	r.pick("Automap", "built in")
	r.answer("Done")
	r.ask("Save")
	saved := readFile(t, filepath.Join(r.file().Dir(), level.GameFile))
	wantText(t, saved, "Подземелье", `"weapons": ["pistol", "shotgun"], "ammo": {"bullets": 24, "shells": 6}`,
		`"door-red": "pictures/a.png"`, `"key-red": {"image": "pictures/a.png", "height": 0.`)
	if strings.Contains(saved, "automap") || r.file().Modified() {
		t.Errorf("modified: %t, with:\n%s", r.file().Modified(), saved)
	}
}

func TestAnOwnKindGetsAPlaceInThePaletteAndTheInspector(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("New Entity Kind…")
	r.enter("door")
	wantText(t, r.dialog(), "built-in kind")
	find[*control.Entry](r.front())[0].Focus(r.screen.Canvas)
	r.enter("chest")
	buttons := find[*control.Button](r.front())
	buttons[len(buttons)-1].Tapped(nil)
	r.enter("gold")
	r.pick("Type", "number")
	r.fill("Default", "5")
	r.answer("Done")
	wantText(t, r.gameText(), `{"name": "gold", "type": "number", "default": 5}`)

	r.ask("Brush")
	r.ask("Search the Palette")
	r.enter("chest")
	r.click(2, 2)
	if shown := controlOf[*control.Entry](r, "gold").Text; shown != "5" {
		t.Errorf("its gold is %q", shown)
	}
	r.fill("gold", "0")
	wantText(t, r.text(), `{"kind": "chest", "x": 2.5, "y": 2.5, "gold": 0}`)
}

// linkedRig has unsaved changes in the cellar and in the yard that it leads to, which is shown.
func linkedRig(t *testing.T) *rig {
	r := paintedRig(t)
	r.ask("New Linked Level…")
	r.enter("Yard")
	r.level().TakeEntity(level.Marker, "")
	r.click(3, 3)
	r.fill("Id", "well")
	return r
}

func TestSwitchingLevelsKeepsWorkAndUndo(t *testing.T) {
	r := linkedRig(t)
	r.ask("Previous Level")
	r.selectKind(level.Exit)
	r.pick("To level", "the game's end")
	r.pick("To level", "yard.json")
	r.pick("Arrive at", "well")
	var rows []string
	for _, item := range r.rowsOf("Game").Shown() {
		rows = append(rows, item.Label+" "+item.Detail)
	}
	wantText(t, strings.Join(rows, "|"), "cellar.json* first|yard.json well|yard.json* |the end ")
	if drafts := r.work.Levels.Drafts(r.level()); len(drafts) != 1 || drafts["yard.json"] == nil {
		t.Errorf("the drafts are %v", drafts)
	}

	r.ask("Next Level")
	r.ask("Undo")
	r.ask("Rename Level…")
	r.enter("court")
	r.ask("Quit")
	wantText(t, r.dialog(), "2 levels")
	r.answer("Save")
	wantText(t, readFile(t, filepath.Join(r.file().Dir(), "cellar.json")), paintedRow, `"to": "court.json"`)
	wantText(t, readFile(t, filepath.Join(r.file().Dir(), "court.json")), `{"kind": "marker", "x": 3.5, "y": 3.5}`)
}

func TestAllOfAGamesUnsavedLevelsAreRestoredTogether(t *testing.T) {
	r := linkedRig(t)
	must(t, r.shutDown())
	r = startRig(t, r.prefs.Dir(), "")
	wantText(t, r.dialog(), "cellar.json", "yard.json")
	r.answer("Restore")
	r.ask("Save All Levels")
	for name, part := range map[string]string{"cellar.json": paintedRow, "yard.json": "well", level.GameFile: `"first": "cellar.json"`} {
		wantText(t, readFile(t, filepath.Join(r.file().Dir(), name)), part)
	}
	if left, _ := os.ReadDir(filepath.Join(r.prefs.Dir(), "recovery")); len(left) > 0 {
		t.Errorf("%d copies are left", len(left))
	}
}

func TestPlayRunsTheUsersProgramOnTheSavedLevel(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its stand-in for an engine is a shell script")
	}
	dir := t.TempDir()
	program := writeFile(t, filepath.Join(dir, "my engine"), "#!/bin/sh\n{ echo $#; cat \"$1\"; } > \"$0.part\"; mv \"$0.part\" \"$0.got\"\n")
	must(t, os.Chmod(program, 0o755))
	r := startRig(t, t.TempDir(), writeFile(t, filepath.Join(dir, "it's $HOME; a level.json"), cellar))
	r.click(2, 2)
	r.ask("Play with Another Program…")
	r.enter(program + " --fast")
	wantText(t, r.dialog(), "no program")
	r.fill("Program", program)
	r.key(fyne.KeyF5)
	r.waitFor("the program", func() bool { _, err := os.Stat(program + ".got"); return err == nil })
	wantText(t, readFile(t, program+".got"), "1\n{", paintedRow)
	wantText(t, readFile(t, filepath.Join(r.prefs.Dir(), "editor.json")), "my engine")
}

// shortWAV holds two 8-bit samples.
const shortWAV = "RIFF\x26\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x02\x00\x00\x00\xc0\x40"

func TestFramesAreDraggedOutOnTheSheet(t *testing.T) {
	const side = 32
	sheet := image.NewRGBA(image.Rect(0, 0, 4*side, 3*side))
	for i := range 12 {
		draw.Draw(sheet, image.Rect(4, 4, side-4, side).Add(image.Pt(i%4*side, i/4*side)), image.White, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, sheet))
	r := newRig(t, cellar)
	r.ask("New NPC from a Picture…")
	r.enter(writeFile(t, filepath.Join(t.TempDir(), "imp.png"), file.String()))
	r.key(fyne.KeyReturn)
	r.turnTo("Walking")
	r.fill("Frames", "3")
	if a := r.doc().Library().NPC("imp").Animation(level.Walking); a.Frames != 3 || a.Size != image.Pt(side, side) {
		t.Errorf("Walking's Frames gave %+v", a)
	}

	r.turnTo("Attack")
	picker := find[*control.Picture](r.front())[0]
	fit := view.FitSheet(picture(picker).Rect, sheet.Rect.Size())
	_, before := r.doc().Steps()
	area := fit.Place(image.Rect(side+9, 2*side+9, 3*side-9, 3*side-9))
	picker.OnSpan(area.Min, area.Max, true)
	a := r.doc().Library().NPC("imp").Animation(level.Attacking)
	if _, after := r.doc().Steps(); a.Frames != 2 || a.From != image.Pt(side, 2*side) || after != before+1 {
		t.Errorf("the drag gave %+v in %d steps", a, after-before)
	}
}

func TestTheInspectorShowsThatATypeCannotBeKilled(t *testing.T) {
	r := newRig(t, cellar)
	r.level().Do("Make guards immortal", func(e *document.Edit) {
		guard := *e.Library().NPC("guard")
		guard.Invulnerable = true
		e.ChangeSettings(func(s *level.Level) { s.Types.NPCs = map[string]level.NPCType{"guard": guard} })
	})
	r.selectKind(level.NPC)
	r.showPanel("Inspector")
	box := controlOf[*control.Check](r, "Can't be killed")
	if !box.Checked {
		t.Fatal("the box is not ticked")
	}
	box.SetChecked(false)
	r.sync()
	if !box.Checked {
		t.Error("the box can be unticked")
	}
}
