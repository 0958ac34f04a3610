package e2e

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"raysmith/pkg/level"
)

func TestTextThatIsBeingTypedIsOfferedBack(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			d := NewDesktop(t)
			path := writeHall(t, "")
			ed := d.Edit(path)
			ed.Key("ctrl+g")
			ed.Type("\tLong ago")
			Wait(t, "a copy for recovery with the text", func() bool {
				found, _ := filepath.Glob(filepath.Join(d.Config, "raysmith", "recovery", "*", "about.json"))
				text, _ := os.ReadFile(strings.Join(found, ""))
				return strings.Contains(string(text), "Long ago")
			})
			ed.Signal(signal)
			ed.ExitCode()

			ed = d.StartEditor()
			ed.Key("Return")
			ed.WaitForTitle(filepath.Base(path) + "*")
			ed.Save(path)
			if game, err := level.LoadGame(level.Folder(filepath.Dir(path))); err != nil || game.Opening != "Long ago" {
				t.Errorf("the game is %+v: %v", game, err)
			}
		})
	}
}

func TestPicturesAreNoticedInFoldersThatAreMadeAgainOrLater(t *testing.T) {
	dir := t.TempDir()
	blue := color.RGBA{G: 150, B: 220, A: 255}
	WriteFile(t, dir, "art/wall.png", square(t, slimeGreen))
	ed := NewDesktop(t).Edit(WriteFile(t, dir, "one.json", strings.Replace(corridor, "stone", "art/wall.png", 1)))
	ed.WaitForColor("the picture", ed.Preview, 0.1, isSlime)

	must(t, os.Rename(filepath.Join(dir, "art"), filepath.Join(dir, "old")))
	must(t, os.Mkdir(filepath.Join(dir, "art"), 0o777))
	ed.Settle()
	WriteFile(t, dir, "art/wall.png", square(t, blue))
	ed.WaitForColor("the picture in the new folder", ed.Preview, 0.1, isWater)

	WriteFile(t, dir, "one.json", strings.Replace(corridor, "stone", "later/deep/wall.png", 1))
	Wait(t, "the picture to be missing", func() bool { return !isWater(ed.Shot(ed.Preview).RGBAAt(ed.Preview.Min.X+20, Center(ed.Preview).Y)) })
	WriteFile(t, dir, "later/deep/wall.png", square(t, slimeGreen))
	ed.WaitForColor("the picture in a folder that was made later", ed.Preview, 0.1, isSlime)
}
