package convert

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"raysmith/pkg/level"
)

const (
	room    = "1 1 1 1 1/1 0 0 0 2/1 0 3 0 2/1 1 1 1 1"
	roomCSV = "1,1,1,1,1\n1,0,0,0,2\n1,0,3,0,2\n1,1,1,1,1\n"
)

func spelled(separator string) string { return strings.ReplaceAll(roomCSV, ",", separator) }

func eachRow(before, after string) string {
	return before + strings.ReplaceAll(strings.TrimSpace(roomCSV), "\n", after+"\n"+before) + after + "\n"
}

func utf16(text string) string {
	text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return text
}

// rooms holds one room, as people write it.
var rooms = map[string]string{
	"commas":              roomCSV,
	"commas and spaces":   spelled(", "),
	"semicolons":          spelled(";"),
	"tabs":                spelled("\t"),
	"bars":                spelled("|"),
	"spaces":              spelled(" "),
	"aligned":             spelled("   "),
	"digits":              spelled(""),
	"Windows":             "\ufeff" + strings.ReplaceAll(roomCSV, "\n", "\r\n"),
	"old Mac":             strings.ReplaceAll(roomCSV, "\n", "\r"),
	"UTF-16":              utf16(spelled("\t")),
	"quoted":              `"` + strings.NewReplacer(",", `","`, "\n", "\"\n\"").Replace(strings.TrimSpace(roomCSV)) + `"`,
	"decimals":            strings.NewReplacer(",", ".0,", "\n", ".0\n").Replace(roomCSV),
	"decimal commas":      strings.NewReplacer(",", ",00;", "\n", ",00\n").Replace(roomCSV),
	"leading zeros":       strings.NewReplacer("0", "00", "1", "01", "2", "02", "3", "03").Replace(spelled(" ")),
	"trailing commas":     eachRow("", ","),
	"padding":             ",,,,,,,,\n" + eachRow(",,", ",,") + ",,,,,,,,\n",
	"padded title":        "Cellar,,,,\n,,,,\n" + roomCSV,
	"column names":        "a,b,c,d,e\n" + roomCSV,
	"sep line":            "sep=;\n" + spelled(";"),
	"title and size":      "The cellar, level 1\n5,4\n" + roomCSV,
	"size":                "5 4\n" + spelled(" "),
	"size of digits":      "5 4\n" + spelled(""),
	"comma size":          "5,4\n" + spelled(""),
	"size on two lines":   "5\n4\n" + spelled(""),
	"size with x":         "5x4\n" + roomCSV,
	"settings":            "width=5\nheight=4\n" + spelled(""),
	"underlined title":    "CELLAR\n======\n" + spelled(""),
	"comments":            "# the cellar\n" + strings.Replace(roomCSV, "2\n", "2 // east door\n# south half\n", 1),
	"later section":       roomCSV + "\n[things]\n1,2,7\n3,1,8\n3,2,9\n",
	"section at once":     spelled(" ") + "player 1 1\nlamp 3 2\n",
	"place at once":       spelled(" ") + "1 1\n",
	"second grid":         roomCSV + "\n" + strings.ReplaceAll(roomCSV, "0", "7"),
	"double spaced":       strings.ReplaceAll(roomCSV, "\n", "\n\n"),
	"one empty line":      strings.Replace(roomCSV, "2\n", "2\n\n", 1),
	"JSON":                "[[1,1,1,1,1],[1,0,0,0,2],[1,0,3,0,2],[1,1,1,1,1]]",
	"JSON object":         `{"name": "a [[1,2],[3,4]]", "spawns": [[1,1],[2,1]], "map": [[1,1,1,1,1],[1,0,0,0,2],[1,0,3,0,2],[1,1,1,1,1]]}`,
	"rows without a list": eachRow("{", "},"),
	"JavaScript":          "// don't edit\nconst re = /[(']/;\nconst colors = [[9,9,9],[8,8,8]];\nlet worldMap = [ /* top */\n" + eachRow("  [", ",], // it's a row") + "];\nfunction at(x, y) { return worldMap[y][x]; }",
	"C":                   "#include <stdio.h>\n#define W 5\nstatic const int world[4][W] =\n{\n" + eachRow("\t{", "},") + "};\nint main(void) { char c = '{'; draw(1, 2, 3); }",
	"C in hex":            "uint8_t m[4][5] = {{0x1,0x1,0x1,0x1,0x1},{1u,0,0,0,2u},{1,0,0x03,0,2},{1,1,1,1,1}};",
	"C, flat":             "int mapX = 5, mapY = 4;\nint map[] = {\n" + eachRow(" ", ",") + "};",
	"C strings":           "char *map[] = {\n\"11111\",\n\"10002\",\n\"10302\",\n\"11111\",\n};",
	"C++ pieces":          "wstring map;\n" + strings.ReplaceAll(eachRow("map += L\"", "\";"), ",", ""),
	"C pieces":            "const char map[] =\n" + strings.ReplaceAll(eachRow(" \"", "\"\\"), ",", "") + ";",
	"numbered":            ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,2\n2,1,0,3,0,2\n3,1,1,1,1,1",
	"C with casts":        "int *m[] = {" + eachRow("(int[]){", "},") + "};",
	"Lua":                 "local m = {\n" + eachRow("{", "}, --row") + "}",
	"page":                "<!DOCTYPE html><script>places = [" + strings.Repeat("[1.5,2.5,3],", 9) + "]; m = [" + eachRow("[", "],") + "]</script>",
	"Markdown":            "```json\n[" + eachRow("[", "],") + "]\n```",
	"wide digits":         strings.ReplaceAll(roomCSV, "1", "１"),
	"Go":                  "package main\n\nimport (\n\t\"fmt\"\n\t\"math\"\n\t\"time\"\n)\n\nvar world = [...][5]int{\n" + eachRow("\t{", "},") + "}",
	"Go with row types":   "m := [][]uint8{\n" + eachRow("[]uint8{", "},") + "}",
	"Go with sized rows":  "m := [4][5]int{\n" + eachRow("[5]int{", "},") + "}",
	"Go raw string":       "const plan = `\n" + spelled("") + "`\nfunc f() {}",
	"Python":              "_ = False\nmini_map = [  # it's small\n" + strings.ReplaceAll(eachRow("    [", "],"), "0", "_") + "]",
	"Python tuples":       "MAP = (\n" + eachRow("(", "),") + ")",
	"Java":                "int[][] map = new int[][] {\n" + eachRow("new int[] {", "},") + "};",
	"Rust":                "let map: Vec<Vec<u8>> = vec![\n" + eachRow("vec![", "],") + "];",
	"printed by NumPy":    "[[1 1 1 1 1]\n [1 0 0 0 2]\n [1 0 3 0 2]\n [1 1 1 1 1]]",
	"list of levels":      "levels = [[" + eachRow("[", "],") + "], [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]]",
}

func TestEverySpellingGivesTheSameRoom(t *testing.T) {
	for name, text := range rooms {
		t.Run(name, func(t *testing.T) {
			l := readText(t, "room.txt", text).Level
			equal(t, "walls", rows(l.Walls), room)
			equal(t, "textures", l.Textures[1].Image+" "+l.Textures[2].Image+" "+l.Textures[3].Image, "stone brick wood")
		})
	}
}

func TestWhatIsPassedOverIsNoted(t *testing.T) {
	for name, part := range map[string]string{
		"title and size": "lines 1 to 2", "later section": `"line 7"`, "padding": "empty columns", "size": `line 1 ("5 4")`,
		"JavaScript": `"colors"`, "C, flat": "flat", "one empty line": "one grid",
	} {
		wantNote(t, readText(t, "room.txt", rooms[name]).Notes, part)
	}
}

func TestArt(t *testing.T) {
	for _, c := range []struct{ text, walls, entities string }{
		{"####\n#P.#\n####", "1 1 1 1/1 0 0 1/1 1 1 1", "player 1.5,1.5 0"},
		{"Yard\n4x3\n####\n#.^#\n####\n\nP = player", "1 1 1 1/1 0 0 1/1 1 1 1", "player 2.5,1.5 270"},
		{"#####\n#   #\n# v #\n#   #\n#####", "1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1", "player 2.5,2.5 90"},
		{"    ###\n    #<####\n    ######", "1 1 1 0 0 0/1 0 1 1 1 1/1 1 1 1 1 1", "player 1.5,1.5 180"},
		{"# # # #\n# > . #\n# # # #", "1 1 1 1/1 0 0 1/1 1 1 1", "player 1.5,1.5 0"},
		{"+---+\n|@  |\n+---+", "1 2 2 2 1/3 0 0 0 3/1 2 2 2 1", "player 1.5,1.5 0"},
		{"0022\n1 P0\n0000", "3 3 2 2/1 0 0 3/3 3 3 3", "player 2.5,1.5 0"},
		{"0;0;0;0\n0;(1);P;1-\n0;0;0;0", "1 1 1 1/1 0 0 0/1 1 1 1", "player 2.5,1.5 0"},
		{"█████\n█P··█\n█████", "1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "player 1.5,1.5 0"},
		{"#######\n#SKDgE#\n#######", "1 1 1 1 1 1 1/1 0 0 0 0 0 1/1 1 1 1 1 1 1",
			"player 1.5,1.5 90; key 2.5,1.5 0; door 3.5,1.5 0; marker 4.5,1.5 0; exit 5.5,1.5 0"},
		{"##1##\n#P.P#\n#####", "2 2 1 2 2/2 0 0 0 2/2 2 2 2 2", "player 1.5,1.5 0; marker 3.5,1.5 0"},
		{`["####", "#.P#", "####"]`, "1 1 1 1/1 0 0 1/1 1 1 1", "player 2.5,1.5 0"},
		{`m = [['#','#','#'],['#','P',' '],['#','#','#']]`, "1 1 1/1 0 0/1 1 1", "player 1.5,1.5 0"},
		{"1,1,1,1\n1,,P,1\n1,1,1,1", "1 1 1 1/1 0 0 1/1 1 1 1", "player 2.5,1.5 0"},
	} {
		l := readText(t, "art.txt", c.text).Level
		equal(t, c.text, rows(l.Walls), c.walls)
		equal(t, c.text, entities(l), c.entities)
	}
}

// shape writes a level's walls as # and its open cells as dots.
func shape(l *level.Level) string {
	var text strings.Builder
	for i, id := range l.Walls.Cells {
		if i > 0 && i%l.Walls.Width == 0 {
			text.WriteByte('/')
		}
		text.WriteByte(".#"[min(id, 1)])
	}
	return text.String()
}

func TestTheReadingThatKeepsEveryRowIsPreferred(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"digits and spaces", "111111  111\n1    1111 1\n1 P       1\n111111  111", "######..###/#....####.#/#.........#/######..###"},
		{"with a title", "The yard\n111111  111\n1    1111 1\n1 P       1\n111111  111", "######..###/#....####.#/#.........#/######..###"},
		{"two words on every line", "111   111\n1       1\n111   111", "###...###/#.......#/###...###"},
		{"ragged either way", "1111   111\n1        1111\n1           1\n1111   111111", "####...###.../#........####/#...........#/####...######"},
		{"aligned numbers", "111 111 111\n111   0 111\n111 111 111", "###/#.#/###"},
		{"aligned to the left", "111  111  111\n111  0    111\n111  111  111", "###/#.#/###"},
		{"rare symbols", "W-1,W-1,W-1,W-1\nW-1,,,W-1\nW-2,W-9,,W-4\nW-1,,,W-1\nW-1,W-1,W-1,W-1", "####/#..#/##.#/#..#/####"},
		{"only rare symbols", "W-1,W-2,W-1\nW-4,,W-5\nW-6,W-7,W-8", "###/#.#/###"},
		{"a size over a drawing", "7 3\n21322 1\n3    22\n3 1 111", "#####.#/#....##/#.#.###"},
		{"two such rows", "1,1,1,1\noak,ash,0,elm\nfir,yew,box\n1,0,0,1\n1,1,1,1", "####/##.#/###./#..#/####"},
		{"such a row at the end", "oak,oak,oak,oak\noak,,,oak\noak,ash,elm,yew", "####/#..#/####"},
		{"rare symbols between spaces", "1 1 1 1\n1 0 0 1\noak ash 0 elm\n1 0 0 1\n1 1 1 1", "####/#..#/##.#/#..#/####"},
		{"letters that spell a word", "#####\n#...#\nabc.d\n#...#\n#####", "#####/#...#/#...#/#...#/#####"},
		{"a row of empty cells", "1,1,1,1\n1,,,1\n,,,\n1,,,1\n1,1,1,1", "####/#..#/..../#..#/####"},
		{"a row of spaces", "####\n#  #\n    \n#  #\n####", "####/#..#/..../#..#/####"},
		{"an empty row where 0 is open", "1,1,1,1\n1,0,0,1\n,,,\n1,0,0,1\n1,1,1,1", "####/#..#/#..#/####"},
		{"a title between two grids", "#####\n#...#\n#####\nFloor\n#####\n#####\n#####", "#####/#...#/#####"},
	} {
		equal(t, c.name, shape(readText(t, "m.txt", c.text).Level), c.want)
	}
}

func TestANamedSeparator(t *testing.T) {
	const spaced = "1 1 1\n1 0 1\n1 1 1"
	for _, c := range []struct{ separator, text, want, used string }{
		{"", spaced, "###/#.#/###", "space"},
		{"None", spaced, "#.#.#/#...#/#.#.#", "none"},
		{":", "Cellar\n" + strings.ReplaceAll(spaced, " ", ":"), "###/#.#/###", ":"},
		{`\t`, strings.ReplaceAll(spaced, " ", "\t"), "###/#.#/###", "tab"},
		{"space", "wall wall wall\nwall open wall\nwall w-17 wall", "###/#.#/###", "space"},
		{",", "red brick,old oak\nopen,grey stone", "##/.#", "comma"},
		{"comma", "[[1,1,1],[1,0,1],[1,1,1]]", "###/#.#/###", ""},
	} {
		r := folder{"m.txt": c.text}.read(t, "m.txt", Options{Separator: c.separator})
		equal(t, c.text, shape(r.Level)+" "+r.Separator, c.want+" "+c.used)
	}
	folder{"m.txt": spaced}.refuses(t, "m.txt", Options{Separator: "commas"}, `"commas" is not a separator: expected one character, or comma,`)
	folder{"m.txt": spaced}.refuses(t, "m.txt", Options{Separator: ";"}, `"semicolon" is nowhere in it`)
}

func TestIDs(t *testing.T) {
	r := readText(t, "m.csv", "0,0,1\n1000000,-1,2147483647\n-5,2147483648,0")
	equal(t, "walls", rows(r.Level.Walls), "2 2 1/1000000 0 2147483647/3 4 2")
	wantNote(t, r.Notes, "0 is now 2, -5 is now 3 and 2147483648 is now 4")
	library := level.NewLibrary(r.Level, nil, nil)
	for id, texture := range r.Level.Textures {
		if _, ok := library.Resolve(texture); !ok {
			t.Errorf("id %d has no built-in texture", id)
		}
	}
}

func TestRaggedRowsAreFilledUp(t *testing.T) {
	r := readText(t, "m.csv", "1,1,1,1\n1,0,1\n1,1,1,1")
	equal(t, "walls", rows(r.Level.Walls), "1 1 1 1/1 0 1 0/1 1 1 1")
	wantNote(t, r.Notes, "(line 2)")
}

func TestStartGoesIntoTheLargestArea(t *testing.T) {
	r := readText(t, "m.txt", "#########\n#.#.....#\n#.#.....#\n#.#.....#\n#########")
	equal(t, "entities", entities(r.Level), "player 5.5,2.5 0")
	wantNote(t, r.Notes, "at 5,2")
	equal(t, "in the open", entities(readText(t, "m.txt", "##....\n##....\n......\n......").Level), "player 2.5,2.5 225")
}

func TestArraysByName(t *testing.T) {
	files := folder{"m.js": "floorMap = [[5,5],[5,6]]; ceiling = [[0,7],[0,0]]; walls = [[1,0],[0,1]]; other = [[2,2,2],[2,0,2]]"}
	r := files.read(t, "m.js", Options{})
	equal(t, "grids", rows(r.Level.Walls)+", "+rows(r.Level.Floors)+", "+rows(r.Level.Ceilings), "1 0/0 1, 5 5/5 6, 0 7/0 0")
	equal(t, "chosen", rows(files.read(t, "m.js", Options{Walls: "Other"}).Level.Walls), "2 2 2/2 0 2")
	files.refuses(t, "m.js", Options{Walls: "roof"}, `only "floorMap", "ceiling", "walls" and "other"`)
}

const cosplore = "10,20,30|0,0,255\n1,1,1,1,1,1\n2,10,30,40,20,1\n1,1,1,1,1,1"

func TestCosplore(t *testing.T) {
	for text, props := range map[string]level.JSON{
		cosplore: "",
		strings.Replace(cosplore, "\n", "\ncaverns\n", 1):      `{"music": "caverns"}`,
		strings.Replace(cosplore, "\n", "|caverns\n", 1):       `{"music": "caverns"}`,
		strings.Replace(cosplore, "\n", ",\n\ncaverns,,\n", 1): `{"music": "caverns"}`,
	} {
		l := readText(t, "level1.txt", text).Level
		equal(t, "walls", rows(l.Walls), "1 1 1 1 1 1/2 0 0 0 0 1/1 1 1 1 1 1")
		equal(t, "colours", l.Ground[0].String()+l.Sky[0].String(), "#0a141e#0000ff")
		equal(t, "entities", entities(l), "player 1.5,1.5 0; pickup:clip 2.5,1.5 0; npc:creature 3.5,1.5 0; exit 4.5,1.5 0")
		equal(t, "props", l.Props, props)
	}
}

func TestTextThatIsRefused(t *testing.T) {
	for cause, text := range map[string]string{
		"is empty":                      " \n",
		"no map was found":              "Dear reader,\nthere are only words here.\n",
		"not text":                      sheet(2, 2),
		"line 2, cell 2: 0.5 is not":    "1,1,1\n1,0.5,1\n1,1,1",
		"line 1: the array that":        "m = [[1,1,1],\n[1,0,1],\n[1,1,",
		"its width is unknown":          "int map[] = {" + strings.Repeat("1,0,", 10) + "};",
		"save the file as UTF-8":        "\xdb\xdb\xdb\n\xdb.\xdb\n\xdb\xdb\xdb",
		"1025×3 cells":                  strings.Repeat(strings.Repeat("1,", 1025)+"\n", 3),
		"3×1025 cells":                  "[" + strings.Repeat("[1,0,1],", 1025) + "]",
		"limit of 1024×1024":            strings.Repeat(strings.Repeat("#", 3000)+"\n", 3000),
		"line 2: this row has brackets": "m = {{1,1,1},\n{1,DOOR(2),1},\n{1,0,1},{1,1,1}}",
		"nested deeper":                 strings.Repeat("[", 20_000),
		"line 1: \"300,0,0\" is not":    "300,0,0|0,0,0\n1,1\n1,1",
	} {
		folder{"m.txt": text}.refuses(t, "m.txt", Options{}, cause)
	}
}

func FuzzText(f *testing.F) { fuzz(f, "m.txt", nil, slices.Sorted(maps.Values(rooms))...) }

func FuzzCosplore(f *testing.F) { fuzz(f, "m.txt", nil, cosplore, "1,2,3|4,5,6\ntune\n1,1\n1,10") }

func BenchmarkImportLargestGrid(b *testing.B) {
	files := folder{"m.csv": strings.Repeat(strings.Repeat("1,0,0,12,", level.MaxSize/4)+"\n", level.MaxSize)}.fs()
	for b.Loop() {
		if _, err := Import(files, "m.csv", Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
