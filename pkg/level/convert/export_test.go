package convert

import (
	"flag"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"raysmith/pkg/level"
)

// awkward would end a string, a comment or a script element, or be read as a grid, a trigraph or a formula.
const awkward = "=\"'`*/ </script> ??/ \\ ${x} %s é\u2028\n walls = [[7,7],[7,7]]"

func init() { _ = flag.Set("rapid.seed", "1") } // the command line may still choose another

func exportable(t testing.TB) (*level.Level, *level.Library) {
	l, err := level.Decode(strings.NewReader(`{"version": 1, "textures": {"7": "b.png", "2": "a.png"},
		"walls": [[2, 2, 2, 2], [7, 0, 0, 0], [2, 0, 2, 2]], "floors": [[0, 0, 0, 0], [0, 2, 7, 0], [0, 0, 0, 0]],
		"segments": [{"from": [1, 1], "to": [2, 1.5], "texture": 2}],
		"entities": [{"kind": "player", "x": 1.5, "y": 1.5, "angle": 90}, {"kind": "door", "x": 2.5, "y": 1.5, "lock": "gold"},
			{"kind": "door", "x": 3.5, "y": 1.5}, {"kind": "npc", "x": 1.2, "y": 1.2, "props": {"__proto__": 1}}]}`), "test")
	if err != nil {
		t.Fatal(err)
	}
	l.Name, l.Entities[3].ID = awkward, awkward
	return l, level.NewLibrary(l, nil, folder{"a.png": sheet(2, 2), "b.png": sheet(1, 1)}.fs())
}

func export(t testing.TB, format Format, name, legend string) (folder, []string) {
	t.Helper()
	l, library := exportable(t)
	files, notes, err := Export(l, library, format, name, mustLegend(t, legend))
	if err != nil {
		t.Fatal(err)
	}
	all := folder{}
	for _, f := range files {
		all[f.Name] = string(f.Data)
	}
	return all, notes
}

func TestLegendInReverse(t *testing.T) {
	const legend = "8=door,9=door:gold,10=player:south,11=player:north,12=npc:guard,2=wall"
	for _, format := range []Format{CSV, JavaScript, C} {
		files, notes := export(t, format, "m.out", legend)
		wantNote(t, notes, "npc at 1,1")
		equal(t, "codes", rows(files.read(t, "m.out", Options{}).Level.Walls), "2 2 2 2/7 10 9 8/2 0 2 2")
		back := files.read(t, "m.out", Options{Legend: mustLegend(t, legend)}).Level
		equal(t, "walls", rows(back.Walls), "2 2 2 2/7 0 0 0/2 0 2 2")
		equal(t, "entities", entities(back), "player 1.5,1.5 90; door:gold 2.5,1.5 0; door 3.5,1.5 0")
	}
	l, _ := exportable(t)
	for legend, cause := range map[string]string{"7=door": "the walls use that number", "D=door": "use a whole number"} {
		if _, err := Array(l, C, mustLegend(t, legend)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", legend, err, cause)
		}
	}
}

func TestCSVFiles(t *testing.T) {
	files, _ := export(t, CSV, "m.csv", "")
	equal(t, "atlas", pixels(t, []byte(files["m-atlas.png"])), "0,0 1,0 0,0 0,0 0,1 1,1 0,0 0,0")
	equal(t, "textures", files["m-textures.csv"], "id,x,y,size\n2,0,0,2\n7,2,0,2\n")
	equal(t, "floors", files["m-floors.csv"], "0,0,0,0\n0,2,7,0\n0,0,0,0\n")
	for _, part := range []string{"door,2.5,1.5,0,,gold,", `npc,1.2,1.2,0,"'=`} {
		if !strings.Contains(files["m-entities.csv"], part) {
			t.Errorf("the entities lack %s:\n%s", part, files["m-entities.csv"])
		}
	}
}

func TestGridsComeBack(t *testing.T) {
	ids := rapid.SampledFrom([]level.TextureID{0, 0, 0, 1, 1, 2, 3, 12, 1000000, level.MaxTextureID})
	rapid.Check(t, func(rt *rapid.T) {
		l := level.New(rapid.IntRange(1, 9).Draw(rt, "width"), rapid.IntRange(1, 9).Draw(rt, "height"))
		l.Name, l.Floors = rapid.SampledFrom([]string{"", awkward, `"tilewidth": NO ./a.b`}).Draw(rt, "name"), l.Walls.Clone()
		for i := range l.Walls.Cells {
			l.Walls.Cells[i], l.Floors.Cells[i] = ids.Draw(rt, "wall"), 5
		}
		name := rapid.SampledFrom([]string{"m.txt", "floor.h", "1 é.js", "int"}).Draw(rt, "file")
		for _, format := range []Format{CSV, JavaScript, C} {
			files, _, err := Export(l, level.NewLibrary(l, nil, nil), format, name, nil)
			array, _ := Array(l, format, nil)
			if err != nil {
				rt.Fatal(err)
			}
			for i, text := range []string{string(files[0].Data), array} {
				r, err := Import(folder{name: text}.fs(), name, Options{})
				if err != nil || rows(r.Level.Walls) != rows(l.Walls) || i == 0 && format != CSV && rows(r.Level.Floors) != rows(l.Floors) {
					rt.Fatalf("%v\n%s\ncame back as %+v", err, text, r)
				}
			}
		}
	})
}

func TestHeightsComeBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		l := level.New(rapid.IntRange(1, 9).Draw(rt, "width"), rapid.IntRange(1, 9).Draw(rt, "height"))
		for layer, g := range l.Grids() {
			info := layer.Info()
			*g = level.NewGrid(l.Walls.Width, l.Walls.Height)
			for i := range g.Cells {
				g.Cells[i] = info.Cell(rapid.IntRange(info.Min, min(info.Max, level.MaxHeight)).Draw(rt, layer.String()))
			}
		}
		l.Segments = []level.Segment{{To: level.Point{X: 1}, Bottom: 1, Top: 3}}
		l.Entities = []level.Entity{{Kind: level.Platform, Height: -4, Size: image.Pt(3, 2)}}
		for format, want := range map[Format][]string{
			CSV:        {`""height"": -4, ""size"": [3, 2]`, "seeThrough,bottom,top\n0,0,1,0,0,false,1,3"},
			JavaScript: {"height: -4, size: [3, 2]", "bottom: 1, top: 3"},
			C:          {`\"size\": [3, 2]`, "segment_tops[] = {3}"},
		} {
			files, _, err := Export(l, level.NewLibrary(l, nil, nil), format, "hall."+string(format), nil)
			if err != nil {
				rt.Fatal(err)
			}
			written, all := folder{}, ""
			for _, f := range files {
				written[f.Name] = string(f.Data)
				all += string(f.Data)
			}
			for _, part := range want {
				if !strings.Contains(all, part) {
					rt.Fatalf("the %s has no %s", format, part)
				}
			}
			r, err := Import(written.fs(), files[0].Name, Options{})
			if err != nil {
				rt.Fatal(err)
			}
			for layer, g := range l.Grids() {
				if got := r.Level.Grid(layer); rows(*got) != rows(*g) && (!g.Empty() || !got.Empty()) {
					rt.Fatalf("%s: the %s %s came back as %s: %q", format, layer, rows(*g), rows(*got), r.Notes)
				}
			}
		}
	})
}

func TestHeightsThatDoNotFitAreNamed(t *testing.T) {
	for name, c := range map[string]struct {
		files folder
		note  string
	}{
		"m.js":  {folder{"m.js": "walls = [[1,0],[0,1]];\nfloorHeights = [[0,0],[0,300]]"}, `line 2, cell 2: "300" is not a whole number from -256 to 256`},
		"m.csv": {folder{"m.csv": "1,0\n0,1\n", "m-sides.csv": "1,1,1\n2,2,2\n"}, `"m-sides.csv" can't be the sides: it is 3×2 cells, but the walls are 2×2`},
	} {
		r, err := Import(c.files.fs(), name, Options{})
		if err != nil || r.Level.HasHeights() || !strings.Contains(strings.Join(r.Notes, " "), c.note) {
			t.Errorf("%s: %v, %+v", name, err, r)
		}
	}
}

// run writes files to a folder and runs a command there. It skips the test where the program is not installed.
func run(t *testing.T, dir string, files folder, command ...string) string {
	t.Helper()
	if _, err := exec.LookPath(command[0]); err != nil {
		t.Skip(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestJavaScriptRuns(t *testing.T) {
	files, _ := export(t, JavaScript, "m.mjs", "")
	files["main.mjs"] = `import * as m from "./m.mjs";
		console.log("%s", m.name, m.walls[1][0], m.floors[1][2], m.entities[1].lock, Object.keys(m.entities[3].props)[0], m.segments[0].y2, m.atlas.ids.join());`
	equal(t, "output", run(t, t.TempDir(), files, "node", "main.mjs"), awkward+" 7 7 gold __proto__ 1.5 2,7\n")
	equal(t, "ends a script element", strings.Contains(files["m.mjs"], "</script"), false)
}

func TestCCompiles(t *testing.T) {
	files, _ := export(t, C, "2 cellar-é.h", "")
	empty := level.New(1, 1)
	other, _, _ := Export(empty, level.NewLibrary(empty, nil, nil), C, "int.h", nil)
	files["int.h"] = string(other[0].Data)
	files["main.c"] = `#include <stdio.h>
		#include "2 cellar-é.h"
		#include "int.h"
		int main(void) {
			printf("%s %d %s %d", LEVEL_2_CELLAR_TITLE, (int)level_2_cellar_walls[1][0], level_2_cellar_entities[1].detail, INT_ENTITY_COUNT);
			return 0;
		}
`
	dir := t.TempDir()
	for _, language := range []string{"-xc -std=c99", "-xc++ -std=c++11"} {
		run(t, dir, files, strings.Fields("clang -Wall -Wextra -pedantic -Werror -o main "+language+" main.c")...)
		equal(t, "output", run(t, dir, nil, filepath.Join(dir, "main")), awkward+" 7 gold 0")
	}
}
