package level

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const cellBlock = `{
  "version": 1,
  "name": "Cellule n° 7",
  "sky": ["#ff7de1", "#9b7de1"],
  "ground": ["#101010", "#303030", "#a0a0a0"],
  "textures": {"1": "stone", "2": "brick", "1000000": "art/fresque dorée.png"},
  "walls": [
    [1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 2, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 1000000],
    [1, 1, 1, 1, 1, 1, 1]
  ],
  "entities": [
    {"kind": "player", "x": 1.5, "y": 1.5, "angle": 90},
    {"kind": "key", "x": 2.5, "y": 1.5, "color": "gold"},
    {"kind": "door", "x": 3.5, "y": 2.5, "lock": "gold"},
    {"kind": "npc", "x": 4.5, "y": 1.5, "angle": 90, "type": "guard", "behavior": "stand"},
    {"kind": "exit", "x": 5.5, "y": 2.5, "to": "yard.json"}
  ]
}
`

func parse(t testing.TB, text string) *Level {
	t.Helper()
	l, err := Decode(strings.NewReader(text), "test.json")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(cellBlock)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cellBlock) }
	for name, text := range map[string]string{
		"saved form":      cellBlock,
		"byte-order mark": "\ufeff" + cellBlock,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"CRLF and tabs":   with("\n", "\r\n", "  ", "\t"),
		"one line":        with("\n", "", ": ", ":"),
		"fractions":       with(`"version": 1`, `"version": 1.0`, "0, 2, 0", "0.0, 2.0, -0", "1000000]", "1e6]", "90", "90.00"),
		"letter case":     with(`"npc"`, `"NPC"`, `"gold"`, `"Gold"`, "#ff7de1", "#FF7DE1", `"stand"`, `"STAND"`),
		"key order":       with(`"version": 1,`, "", "  ]\n}", `], "version": 1}`, `"kind": "door", `, "", `"lock": "gold"`, `"lock": "gold", "kind": "door"`),
		"escapes":         with("é", `\u00e9`, "/", `\/`),
	} {
		if got := parse(t, text).Encode(); string(got) != cellBlock {
			t.Errorf("%s is saved as\n%s", name, got)
		}
	}
}

func TestAFaultHasItsPlaceAndCause(t *testing.T) {
	for _, c := range []struct {
		from, to     string
		line, column int
		cause        string
	}{
		{"0, 2, 0, 0, 1]", "0, 2, 0, 1]", 9, 5, "ragged rows: this row has 6 cells, but the first has 7"},
		{"0, 2, 0", "0, -2, 0", 9, 15, "walls[1][3]: -2 is negative"},
		{"0, 2, 0", "0, 2.5, 0", 9, 15, "expected a whole number"},
		{"0, 2, 0", "0, 2147483648, 0", 9, 15, "above the limit of 2147483647"},
		{`"x": 2.5`, `"x": "2.5"`, 15, 26, `entities[1].x: expected a number, found the string "2.5"`},
		{`"yard.json"}`, `"yard.json"},`, 18, 60, "trailing comma before ]"},
		{`"angle": 90}`, `"angle": 90,}`, 14, 55, "trailing comma before }"},
		{"  ]\n}\n", "", 19, 1, "cut off"},
		{`"y": 2.5, "to"`, `"x": 2.5, "to"`, 18, 32, `duplicate key "x"`},
		{"°", "\xb0", 3, 21, "invalid UTF-8"},
		{`"version": 1`, `"version": 99`, 2, 14, "version 99 is newer"},
		{`"version": 1,`, "", 1, 1, `"version"`},
		{`"walls"`, `"wall"`, 1, 1, `"walls"`},
		{"#9b7de1", "#9b7de", 4, 22, "is not a colour"},
		{`"2": "brick"`, `"two": "brick"`, 6, 30, "is not a texture id"},
		{`  "sky"`, "  // dusk\n" + `"sky"`, 4, 3, "no comments"},
		{`"entities"`, `"floors": [[1]], "entities"`, 13, 13, "floors is 1×1 cells, but walls is 7×4"},
		{cellBlock, " ", 1, 1, "empty"},
	} {
		_, err := Decode(strings.NewReader(strings.Replace(cellBlock, c.from, c.to, 1)), "my level.json")
		fault, ok := errors.AsType[*FormatError](err)
		if !ok || fault.File != "my level.json" || fault.Line != c.line || fault.Column != c.column || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("want %q at %d:%d, got %v", c.cause, c.line, c.column, err)
		}
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	list := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for words, members := range map[string]string{
		"wider than the limit of 1024×1024":   `"walls": [` + list("0", MaxSize+1) + "]",
		"taller than the limit of 1024×1024":  `"walls": ` + list("[0]", MaxSize+1),
		"50000 entities":                      `"entities": ` + list(`{"kind": "marker", "x": 0, "y": 0}`, MaxEntities+1),
		"20000 segments":                      `"segments": ` + list(`{"from": [0, 0], "to": [1, 1]}`, MaxSegments+1),
		"1024 lights":                         `"entities": ` + list(`{"kind": "light", "x": 0, "y": 0}`, MaxLights+1),
		"radius: 17 is above the limit of 16": `"entities": [{"kind": "light", "x": 0, "y": 0, "radius": 17}]`,
	} {
		if _, err := Decode(strings.NewReader(`{"version": 1, `+members+"}"), "big.json"); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("want %q, got %v", words, err)
		}
	}
	if _, err := Decode(endless{}, "big.json"); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("a file without end gave %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestWhatIsUnknownIsKept(t *testing.T) {
	saved := string(parse(t, `{"version": 1, "walls": [[0]], "weather": {"rain": [1.50, null]},
		"props": {"z": 12345678901234567890, "a": 1e400},
		"entities": [{"kind": "Crate", "x": 1, "y": 2, "lock": 3}, {"kind": "key", "x": 1, "y": 2, "color": "green", "hum": true}]}`).Encode())
	for _, want := range []string{`"weather": {"rain": [1.50, null]}`, `"props": {"z": 12345678901234567890, "a": 1e400}`,
		`{"kind": "Crate", "x": 1, "y": 2, "lock": 3}`, `"color": "green", "hum": true`} {
		if !strings.Contains(saved, want) {
			t.Errorf("%s is not in\n%s", want, saved)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(cellBlock))
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := Decode(bytes.NewReader(data), "fuzz.json"); err == nil {
			if saved := l.Encode(); !bytes.Equal(parse(t, string(saved)).Encode(), saved) {
				t.Errorf("saving again changes\n%s", saved)
			}
		}
	})
}
