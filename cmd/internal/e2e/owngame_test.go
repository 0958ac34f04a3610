package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"raysmith/pkg/level"
)

// corridor is one cell wide, so that the way to its east end leads over whatever is put there.
const corridor = `{"version": 1, "textures": {"1": "stone"},
"walls": [[1,1,1,1,1,1,1,1,1,1,1,1], [1,0,0,0,0,0,0,0,0,0,0,1], [1,1,1,1,1,1,1,1,1,1,1,1]],
"entities": [{"kind": "player", "x": 1.5, "y": 1.5}]}`

func isSlime(c color.RGBA) bool { return c.G > 100 && c.R < c.G/2 && c.B < c.G/4 }

// square is a PNG of one colour, with a transparent margin.
func square(t *testing.T, c color.RGBA) string {
	picture := image.NewRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(picture, picture.Rect.Inset(2), image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return file.String()
}

var slimeGreen = color.RGBA{G: 220, A: 255}

func TestADroppedTextureReachesTheRunningGameAndFollowsItsFile(t *testing.T) {
	ed, _, view := playBeside(t)
	ed.Drop(WriteFile(t, t.TempDir(), "Moss #1, 100% é.png", square(t, slimeGreen)))
	ed.Key("Return")
	ed.Click(Left, ed.Cell(3, 3))
	ed.WaitForColor("the texture in the preview", ed.Preview, 0.05, isSlime)
	ed.WaitForColor("the texture, which is in no saved game, in the running one", view, 0.05, isSlime)

	WriteFile(t, filepath.Dir(ed.cmd.Args[1]), "textures/moss-1-100-é.png", square(t, color.RGBA{G: 150, B: 220, A: 255}))
	ed.WaitForColor("the repainted texture in the preview", ed.Preview, 0.05, isWater)
	ed.WaitForColor("the repainted texture in the game", view, 0.05, isWater)
}

func TestAGameWithItsOwnEnemyAndWeaponInTwoLevels(t *testing.T) {
	d, dir := NewDesktop(t), t.TempDir()
	first := WriteFile(t, dir, "one.json", corridor)
	ed := d.Edit(first)

	ed.Command("New NPC from a Picture")
	ed.Enter(WriteFile(t, t.TempDir(), "Slime.png", square(t, slimeGreen)))
	ed.Key("Return")
	ed.WaitForColor("the form to show the slime", ed.Bounds(), 0.01, isSlime)
	ed.Enter("5000") // its health: far more than the built-in weapons can take
	ed.Key("Escape")
	ed.Click(Left, ed.Cell(7, 1))
	ed.WaitForColor("the slime in the preview", ed.Preview, 0.003, isSlime)

	ed.Command("Duplicate a Type")
	ed.Enter("shotgun weapon")
	ed.Enter("Blunderbuss")
	ed.Enter("5000") // its damage
	ed.Key("Escape")
	ed.Click(Left, ed.Cell(2, 1))

	ed.Key("ctrl+l")
	ed.Enter("Two\t13\t3")
	ed.WaitForTitle("two.json")
	ed.Fit(image.Pt(13, 3)) // its start is in 6,1 and its exit at the west end
	ed.TakeEntity("slime")
	ed.Click(Left, ed.Cell(2, 1))
	ed.Key("ctrl+q", "Return")
	if ed.ExitCode() != 0 {
		t.Fatal("the editor failed")
	}

	for name, x := range map[string]int{"one.json": 7, "two.json": 2} {
		if npc := entityIn(t, ReadLevel(t, filepath.Join(dir, name)), level.NPC, x, 1); npc.Type != "slime" {
			t.Errorf("the NPC in %s is a %q", name, npc.Type)
		}
	}
	if check := d.Start("leveltool", "check", first, filepath.Join(dir, "two.json")); check.ExitCode() != 0 || strings.Contains(check.Output(), "missing") {
		t.Errorf("the checker says:\n%s", check.Output())
	}
	bot := d.Start("leveltool", "bot", first, "--game", "--json")
	if bot.ExitCode() != 0 || strings.Count(bot.Output(), "\n") != 2 {
		t.Fatalf("the bot did not finish two levels:\n%s", bot.Output())
	}
	for line := range strings.Lines(bot.Output()) {
		var play struct {
			Finished bool `json:"finished"`
			Kills    int  `json:"kills"`
		}
		if must(t, json.Unmarshal([]byte(line), &play)); !play.Finished || play.Kills != 1 {
			t.Errorf("it did not kill the slime with the new weapon: %s", line)
		}
	}
}
