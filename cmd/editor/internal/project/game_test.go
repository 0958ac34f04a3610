package project

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

func pngOf(t *testing.T, picture image.Image) string {
	var data bytes.Buffer
	must(t, png.Encode(&data, picture))
	return data.String()
}

// grey is a picture file, elsewhere than in any game, that tells itself from others by its width.
func grey(t *testing.T, name string, width int) *OwnFile {
	t.Helper()
	f, err := ReadOwnFile(write(t, filepath.Join(t.TempDir(), name), pngOf(t, image.NewGray(image.Rect(0, 0, width, 4)))))
	must(t, err)
	return f
}

func wantWidth(t *testing.T, d *File, path string, width int) {
	t.Helper()
	if size, err := d.Library().ImageSize(path); size.X != width {
		t.Errorf("%s is %d pixels wide, want %d: %v", path, size.X, width, err)
	}
}

func gamePath(d *File) string { return filepath.Join(d.Dir(), level.GameFile) }

func beside(t *testing.T, d *File, name, text string) *File {
	t.Helper()
	write(t, filepath.Join(d.Dir(), name), text)
	other, err := d.Project().Open(name)
	must(t, err)
	return other
}

func changeGame(t *testing.T, d *File, f func(*level.Game)) {
	t.Helper()
	must(t, d.Do("Change the game", func(e *document.Edit) { e.ChangeGame(f) }))
}

func TestUndoInOneLevelKeepsWhatAnotherDidToTheGame(t *testing.T) {
	a := open(t, vault)
	b := beside(t, a, "b.json", vault)
	must(t, a.Do("New", func(e *document.Edit) { a.AddType(e, document.NPCTypes, "slime", grey(t, "slime.png", 4)) }))
	must(t, b.Do("New", func(e *document.Edit) { b.AddType(e, document.NPCTypes, "bat", grey(t, "bat.png", 4)) }))
	if a.Undo(); a.Library().NPC("slime") != nil || a.Library().NPC("bat") == nil || !a.Modified() {
		t.Errorf("the game is:\n%s", a.Game().Encode())
	}
	must(t, a.Save())
	wantText(t, read(t, gamePath(a)), `"bat": {"image": "sprites/bat.png"`)
}

func TestAGameFileThatAnotherProgramChangesIsMerged(t *testing.T) {
	d := open(t, vault)
	changeGame(t, d, func(g *level.Game) { g.Title = "Mine" })
	write(t, gamePath(d), "\ufeff{\"credits\": \"Theirs\",\r\n\"ending\": \"Old\", \"version\": 1.0}")
	must(t, d.Save())
	wantText(t, read(t, gamePath(d)), `"Mine"`, `"Theirs"`)
	wantText(t, read(t, gamePath(d)+BackupSuffix), `"Old"`)

	write(t, gamePath(d), "{")
	wantError(t, d.ReloadGame(), "game.json: line 1")
	wantError(t, d.Do("Title", func(e *document.Edit) { e.ChangeGame(func(g *level.Game) { g.Title = "Later" }) }), "repair")
	dab(t, d, 5, 3)
	if must(t, d.Save()); read(t, gamePath(d)) != "{" || d.Game().Credits != "Theirs" {
		t.Error("the broken file or the last good game was lost")
	}

	must(t, os.Remove(gamePath(d)))
	if must(t, d.ReloadGame()); d.Game().Title != "Mine" || !d.Modified() {
		t.Error("the game went with its file")
	}
}

func TestAnUntitledGameIsRecoveredAndSavedWithItsFiles(t *testing.T) {
	root := t.TempDir()
	r := NewRecovery(root)
	d := Untitled(newVault(t).Level(), r.Scratch())
	must(t, d.Do("Add", func(e *document.Edit) {
		d.AddTextures(e, grey(t, "Old Wall.v2.PNG", 5))
		d.AddType(e, document.PropTypes, "urn", grey(t, "urn.png", 6))
	}))
	must(t, errors.Join(r.Keep(d)(), r.Release()))
	orphan := Orphans(root)[0]
	d, err := orphan.Restore(nil)
	must(t, err)
	must(t, d.SaveAs(filepath.Join(t.TempDir(), "one.json")))
	must(t, orphan.Discard())
	d, err = Open(d.Path())
	must(t, err)
	wantWidth(t, d, d.Game().Textures["old-wall-v2"].Image, 5)
	wantWidth(t, d, d.Library().Prop("urn").Animations[level.Standing].Image, 6)
}

func TestSaveAsIntoAnotherGameOverwritesNothing(t *testing.T) {
	dir, host := t.TempDir(), t.TempDir()
	for folder, width := range map[string]int{dir: 5, host: 9} {
		for _, name := range []string{"wall.png", "urn1.png", "urn2.png"} {
			write(t, filepath.Join(folder, name), string(grey(t, name, width).data))
		}
	}
	write(t, filepath.Join(dir, "game.json"), `{"version": 1, "title": "Guest", "textures": {"moss": "wall.png"}, "kinds": {"chest": {}},
		"types": {"prop": {"urn": "urn{frame}.png", "bush": "wall.png", "unused": "wall.png"}}}`)
	write(t, filepath.Join(host, "game.json"), `{"version": 1, "title": "Host", "textures": {"moss": "wall.png"}, "types": {"prop": {"urn": "urn{frame}.png"}}}`)
	d, err := Open(write(t, filepath.Join(dir, "a.json"), `{"version": 1, "textures": {"1": "moss"}, "walls": [[1, 0]], "entities": [
		{"kind": "prop", "x": 1, "y": 0, "type": "urn"}, {"kind": "prop", "x": 1, "y": 0, "type": "bush"}, {"kind": "chest", "x": 1, "y": 0}]}`))
	must(t, err)
	wantError(t, d.SaveAs(filepath.Join(host, "Game.JSON")), "no level can have that name")
	must(t, d.SaveAs(filepath.Join(host, "a.json")))

	d, err = Open(d.Path())
	must(t, err)
	lib, g := d.Library(), d.Game()
	wantWidth(t, d, d.Level().Textures[1].Image, 5)
	wantWidth(t, d, lib.Prop("urn").Animations[level.Standing].File(1, 0), 5)
	wantWidth(t, d, lib.Prop("bush").Animations[level.Standing].Image, 5)
	wantWidth(t, d, g.Textures["moss"].Image, 9)
	wantWidth(t, d, new(g.Types.Props["urn"]).Animations[level.Standing].File(1, 0), 9)
	if g.Title != "Host" || lib.Prop("unused") != nil || !lib.Kind("chest").Own {
		t.Errorf("the game is:\n%s", g.Encode())
	}
}

func TestFilesThatCannotBeUsedSayWhy(t *testing.T) {
	whole := pngOf(t, image.NewGray(image.Rect(0, 0, 64, 64)))
	for name, c := range map[string][2]string{
		"cut.png":   {whole[:len(whole)-20], "cut.png is damaged"},
		"empty.png": {"", "not a PNG, JPEG, GIF, BMP or WebP"},
		"huge.png":  {pngOf(t, image.NewGray(image.Rect(0, 0, 4097, 1))), "above the limit of 4096×4096"},
		"rle.bmp":   {"BM" + strings.Repeat("\x00", 12) + "\x28\x00\x00\x00" + strings.Repeat("\x01", 36), "save it again as a PNG"},
		"cut.wav":   {"RIFF\x00\x00\x00\x00WAVEfmt ", "cut.wav is damaged"},
		"song.flac": {"fLaC and the rest", "song.flac is FLAC, which the game can't play: convert it to Ogg Vorbis or 16-bit PCM WAV"},
		"song.ogg":  {"this is only some text", "not a WAV, Ogg Vorbis or MP3"},
	} {
		_, err := ReadOwnFile(write(t, filepath.Join(t.TempDir(), name), c[0]))
		wantError(t, err, c[1])
	}
}

func TestAddedTexturesGetNamesOfTheirOwn(t *testing.T) {
	d := open(t, vault)
	inside, err := ReadOwnFile(write(t, filepath.Join(d.Dir(), "art", "Mur é.png"), string(grey(t, "x.png", 3).data)))
	must(t, err)
	var names []string
	must(t, d.Do("Add", func(e *document.Edit) {
		names = d.AddTextures(e, grey(t, "brick.png", 5), grey(t, "brick.png", 6), grey(t, "brick.png", 5), grey(t, "7.png", 7), inside)
	}))
	if got := strings.Join(names, " "); got != "brick-2 brick-3 brick-2 no-7 mur-é" {
		t.Errorf("they are named %s", got)
	}
	wantText(t, string(d.Game().Encode()), `"brick-3": "textures/brick-2.png"`, `"art/Mur é.png"`)
}

func TestASheetIsCutAtItsMarginsWithoutItsEmptyTiles(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 11, 8))
	sheet.Set(1, 1, color.White)
	sheet.Set(8, 5, color.Black)
	tiles, err := (&OwnFile{Picture: sheet, source: "s.png"}).Tiles(Sheet{Tile: image.Pt(2, 2), Margin: 1, Spacing: 1})
	must(t, err)
	if len(tiles) != 2 || tiles[0].Name() != "s-1" || tiles[1].Name() != "s-6" || tiles[1].Picture.At(1, 1) != (color.NRGBA{A: 255}) {
		t.Errorf("got %+v", tiles)
	}
}

func TestADuplicateHasItsOwnSheets(t *testing.T) {
	d := open(t, vault)
	must(t, d.Do("Duplicate", func(e *document.Edit) { document.WeaponTypes.Duplicate(e, "shotgun", "blunderbuss") }))
	original, copied := d.Library().Weapon("shotgun"), d.Library().Weapon("blunderbuss")
	if copied.Pellets != original.Pellets || copied.Slot != 0 || d.Library().Pickup("blunderbuss").Ammo["shells"] == 0 {
		t.Errorf("got %+v", copied)
	}
	for _, path := range []string{copied.Icon, copied.Animations[level.Attacking].Image, copied.Animations[level.Attacking].Sound} {
		if _, err := os.Stat(filepath.Join(d.Dir(), path)); err != nil || !strings.HasPrefix(path, "sprites/blunderbuss/") {
			t.Errorf("%q: %v", path, err)
		}
	}
	wantError(t, d.Do("Duplicate", func(e *document.Edit) { document.WeaponTypes.Duplicate(e, "knife", "Blunderbuss") }), "already")
}

const leadingOn = `{"version": 1, "textures": {"1": "moss"}, "walls": [[0, 0, 1]], "entities": [
{"kind": "exit", "x": 1.5, "y": 0.5, "to": "./vault é.json"}, {"kind": "npc", "x": 0.5, "y": 0.5, "type": "Slime"}]}`

func TestUsesAreFoundInEveryLevelAndDeclaration(t *testing.T) {
	d := open(t, vault)
	write(t, filepath.Join(d.Dir(), "closed.json"), leadingOn)
	write(t, filepath.Join(d.Dir(), "notes.json"), "[]")
	write(t, gamePath(d), `{"version": 1, "start": {"weapons": ["spit"]}, "textures": {"moss": "moss.png"},
		"types": {"npc": {"slime": {"weapon": "spit", "alert": "burp"}}, "weapon": {"spit": {}}}}`)
	must(t, d.ReloadGame())
	f := d.Project()
	for want, uses := range map[string][]string{
		"closed.json: at 0,0": f.TypeUses(document.NPCTypes, "slime"),
		"closed.json: at 2,0": f.TextureUses("moss"),
		"the player starts with it; the NPC slime fights with it": f.TypeUses(document.WeaponTypes, "spit"),
		"the NPC slime plays it":                                  f.SoundUses("burp"),
		"vault é.json: at 6,1":                                    f.KindUses("dragon"),
		"":                                                        f.TypeUses(document.PropTypes, "slime"),
	} {
		if got := strings.Join(uses, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRenamingRepairsExitsOnDiskInMemoryAndInTheHistory(t *testing.T) {
	d := open(t, vault)
	write(t, gamePath(d), `{"version": 1, "first": "vault é.json"}`)
	closed, edited := write(t, filepath.Join(d.Dir(), "closed.json"), leadingOn), beside(t, d, "edited.json", leadingOn)
	must(t, edited.Do("Delete", func(e *document.Edit) { e.Erase(edited.Within(image.Rect(1, 0, 2, 1))) }))
	f := d.Project()
	for typed, reason := range map[string]string{"closed": "already", "../out": "without any of", " ": "needs a file name", "game": "no level can"} {
		wantError(t, f.Rename(d.Name(), typed), reason)
	}
	must(t, f.Rename(d.Name(), "crypt"))
	if read(t, d.Path()) != vault || d.Name() != "crypt.json" || d.Modified() || !edited.Modified() || edited.CheckDisk() != nil {
		t.Errorf("%s is modified: %t, and the other: %t", d.Name(), d.Modified(), edited.Modified())
	}
	edited.Undo()
	for _, text := range []string{read(t, closed), read(t, edited.Path()), text(edited), read(t, gamePath(d)), string(d.Game().Encode())} {
		wantText(t, text, `"crypt.json"`)
	}
}

func TestAnExitInAnotherLetterCaseLeadsToItsLevel(t *testing.T) {
	d := open(t, vault)
	first := write(t, filepath.Join(d.Dir(), "a.json"), `{"version": 1, "walls": [[0]], "entities": [{"kind": "exit", "x": 0.5, "y": 0.5, "to": "Vault É.json"}]}`)
	write(t, filepath.Join(d.Dir(), "b.json"), vault)
	write(t, filepath.Join(d.Dir(), "._a.json"), "macOS's notes on a.json")
	var order []string
	for _, o := range d.Project().Outlines() {
		order = append(order, o.File)
	}
	if got := strings.Join(order, ", "); got != "a.json, vault é.json, b.json" {
		t.Errorf("the levels are %s", got)
	}
	must(t, d.Project().Rename(d.Name(), "crypt"))
	wantText(t, read(t, first), `"crypt.json"`)
}

func TestALinkedLevelIsReachedByAnExit(t *testing.T) {
	d := open(t, vault)
	f := d.Project()
	name, err := d.AddLinked("Écurie 2", image.Pt(5, 5))
	must(t, err)
	var order []string
	for _, o := range f.Outlines() {
		order = append(order, o.File+" to "+o.Exits[0].To)
	}
	if got := strings.Join(order, ", "); name != "écurie-2.json" || got != "vault é.json to écurie-2.json, écurie-2.json to " {
		t.Errorf("made %s, and the game is %s", name, got)
	}
	_, err = d.AddLinked("écurie-2", image.Pt(5, 5))
	wantError(t, err, "already")
}
