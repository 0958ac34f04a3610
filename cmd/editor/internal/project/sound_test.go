package project

import (
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// radioRoom plays one sound of its game by name and one file by path. The game has a font.
func radioRoom(t *testing.T) *File {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{"radio.wav", "tap.wav", "own.ttf"} {
		write(t, filepath.Join(dir, name), "our "+name)
	}
	write(t, filepath.Join(dir, "game.json"), `{"version": 2, "font": "own.ttf", "sounds": {"radio": "radio.wav"}}`)
	f, err := Open(write(t, filepath.Join(dir, "a.json"), `{"version": 2, "textures": {"1": {"image": "stone", "footstep": "radio"}}, "walls": [[0, 0]],
		"entities": [{"kind": "sound", "x": 0.5, "y": 0.5, "sound": "radio"}, {"kind": "sound", "x": 1.5, "y": 0.5, "sound": "tap.wav"}]}`))
	must(t, err)
	return f
}

// wantOurSounds wants the sound entities to play the files of radioRoom, wherever those are now.
func wantOurSounds(t *testing.T, dir string, l *level.Level, library *level.Library) {
	t.Helper()
	var played []string
	for _, e := range l.Entities {
		if e.Kind == level.SoundSource {
			played = append(played, read(t, filepath.Join(dir, library.Sound(e.Sound))))
		}
	}
	wantText(t, strings.Join(played, ", "), "our radio.wav, our tap.wav")
}

func TestSaveAsKeepsWhatSoundEntitiesPlay(t *testing.T) {
	f, host := radioRoom(t), t.TempDir()
	write(t, filepath.Join(host, "game.json"), `{"version": 1, "sounds": {"radio": "radio.wav"}}`)
	write(t, filepath.Join(host, "radio.wav"), "theirs")
	write(t, filepath.Join(host, "tap.wav"), "theirs")
	must(t, f.SaveAs(filepath.Join(host, "a.json")))
	wantOurSounds(t, host, f.Level(), f.Library())
	wantText(t, text(f), `"footstep": "radio-2.wav"`)
}

func TestSaveAsTakesTheFontToANewFolder(t *testing.T) {
	f, dir := radioRoom(t), t.TempDir()
	must(t, f.SaveAs(filepath.Join(dir, "a.json")))
	wantText(t, read(t, filepath.Join(dir, f.Game().Font)), "our own.ttf")
}

func TestCopiedSoundEntitiesBringTheirFiles(t *testing.T) {
	from, to := radioRoom(t), open(t, vault)
	write(t, filepath.Join(to.Dir(), "tap.wav"), "theirs")
	entities := from.Level().Entities
	must(t, from.Do("Select", func(e *document.Edit) {
		e.Select(document.Selection{Entities: []int{entities[0].Handle, entities[1].Handle}})
	}))
	clip, err := to.Import(from.Copy())
	must(t, err)
	wantOurSounds(t, to.Dir(), clip.World().Level(), to.Library())
}

func TestASoundsUsesIncludeEntitiesAndFloors(t *testing.T) {
	wantText(t, strings.Join(radioRoom(t).Project().SoundUses("Radio"), "\n"), "a.json: at 0,0", "texture 1 has it as its footstep")
}
