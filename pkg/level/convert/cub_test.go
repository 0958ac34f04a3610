package convert

import (
	"fmt"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

const (
	cubHeaders = "NO ./art/n.xpm\nSO ./art/s.png\nWE ./art/n.xpm\nEA ./art/gone.xpm\n\nF 1,2,3\nC  4, 5 ,6\n\n"
	cubMap     = "    11111\n11111W021\n10D00111\n11111\n"
	cubWalls   = "0 0 0 0 1 1 1 1 1/1 1 1 1 1 0 0 0 1/1 0 0 0 0 1 1 1 0/1 1 1 1 1 0 0 0 0"
	pixmap     = "/* XPM */\nstatic char *n[] = {\n\"2 1 2 1 \",\n\"  c #0A0B00\",\n\". c None\",\n\" .\"};"
)

func TestCubLayouts(t *testing.T) {
	for name, text := range map[string]string{
		"plain":            cubHeaders + cubMap,
		"tabs":             cubHeaders + strings.Replace(cubMap, "    ", " \t", 1),
		"trailing spaces":  strings.ReplaceAll(cubHeaders+cubMap, "\n", "    \r\n"),
		"spaced cells":     cubHeaders + strings.ReplaceAll(strings.Join(strings.Split(cubMap, ""), " "), "\n ", "\n"),
		"headers last":     cubMap + cubHeaders,
		"indented headers": strings.ReplaceAll("\n"+cubHeaders, "\n", "\n \t") + "\n" + cubMap,
		"bonus headers":    "# my scene\nR 640 480\nDO ./art/door.xpm\n" + cubHeaders + cubMap + "\nthe end",
	} {
		t.Run(name, func(t *testing.T) {
			l := readText(t, "scene.cub", text).Level
			equal(t, "walls", rows(l.Walls), cubWalls)
			equal(t, "entities", entities(l), "player 5.5,1.5 180; prop:barrel 7.5,1.5 0; door 2.5,2.5 0")
			equal(t, "colours", l.Ground[0].String()+l.Sky[0].String(), "#010203#040506")
		})
	}
}

func TestCubFindsItsPictures(t *testing.T) {
	files := folder{"game/maps/good/a.txt": "S art/s.png\n" + cubHeaders + cubMap, "game/art/N.xpm": pixmap, "game/art/s.png": sheet(1, 2)}
	r := files.read(t, "game/maps/good/a.txt", Options{})
	faces := r.Level.Textures[1].Faces.Images
	equal(t, "north", pixels(t, r.Files[faces[level.North]]), "10,11 -")
	equal(t, "south", pixels(t, r.Files[faces[level.South]]), "0,0 0,1")
	equal(t, "west", faces[level.West], faces[level.North])
	equal(t, "east", faces[level.East]+string(r.Files[faces[level.East]]), "a-art/gone.png")
	equal(t, "missing", fmt.Sprint(r.Missing), "[./art/gone.xpm]")
	equal(t, "sprite", pixels(t, r.Files[r.Level.Types.Props[r.Level.Entities[1].Type].Animations[level.Standing].Image]), "0,0 0,1")

	r = files.read(t, "game/maps/good/a.txt", Options{Pictures: folder{"gone.xpm": pixmap}.fs()})
	equal(t, "pointed to", pixels(t, r.Files[r.Level.Textures[1].Faces.Images[level.East]]), "10,11 -")
	equal(t, "missing", len(r.Missing), 0)
}

func TestCubWarnings(t *testing.T) {
	closed := readText(t, "a.cub", cubHeaders+"11111\n1N 01\n11111")
	if notes := fmt.Sprint(closed.Notes); strings.Contains(notes, "not closed") {
		t.Errorf("a space inside the walls is no leak: %s", notes)
	}
	wantNote(t, readText(t, "a.cub", cubHeaders+"1111\n1N01\n11 1").Notes, "not closed: the cell 2,1")
	wantNote(t, readText(t, "a.cub", cubHeaders+"F 9,9,9\n"+cubMap).Notes, `9 ("F 9,9,9")`)
	wantNote(t, folder{"a.cub": cubHeaders + cubMap, "art/s.png": sheet(4097, 1)}.read(t, "a.cub", Options{}).Notes, "limit of 4096×4096")
	equal(t, "start inside", entities(readText(t, "a.cub", cubHeaders+"        111\n        101\n        111").Level), "player 9.5,1.5 0")
	folder{"a.cub": "F 1,2\n" + cubMap}.refuses(t, "a.cub", Options{}, `line 1: "1,2" is not a colour`)
	folder{"a.cub": cubHeaders}.refuses(t, "a.cub", Options{}, "no map")
}

func FuzzCub(f *testing.F) {
	fuzz(f, "a.cub", folder{"art/n.xpm": pixmap}, cubHeaders+cubMap, "F art/n.xpm\n1 1 1\n1\tN\t1")
}
