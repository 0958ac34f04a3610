package convert

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/pkg/level"
)

// folder holds files by their paths.
type folder map[string]string

func (f folder) fs() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// read imports a file, and holds the result to what every import promises: that it can be opened again.
func (f folder) read(t testing.TB, name string, o Options) *Result {
	t.Helper()
	r, err := Import(f.fs(), name, o)
	if err != nil {
		t.Fatal(err)
	}
	reopens(t, r)
	return r
}

func reopens(t testing.TB, r *Result) {
	t.Helper()
	if _, err := level.Decode(bytes.NewReader(r.Level.Encode()), "imported"); err != nil {
		t.Fatalf("the level can't be opened again: %v", err)
	}
}

func readText(t testing.TB, name, text string) *Result {
	t.Helper()
	return folder{name: text}.read(t, name, Options{})
}

func (f folder) refuses(t *testing.T, name string, o Options, cause string) {
	t.Helper()
	if _, err := Import(f.fs(), name, o); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

// rows writes a grid as "1 1/1 0".
func rows(g level.Grid) string {
	var lines []string
	for row := range slices.Chunk(g.Cells, max(g.Width, 1)) {
		lines = append(lines, strings.Trim(fmt.Sprint(row), "[]"))
	}
	return strings.Join(lines, "/")
}

// entities writes each as "kind:detail x,y angle".
func entities(l *level.Level) string {
	var all []string
	for _, e := range l.Entities {
		all = append(all, fmt.Sprintf("%s %g,%g %g", strings.TrimSuffix(string(e.Kind)+":"+e.Type+e.Lock+e.Color, ":"), e.X, e.Y, e.Angle))
	}
	return strings.Join(all, "; ")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func wantNote(t testing.TB, notes []string, part string) {
	t.Helper()
	if !slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, part) }) {
		t.Errorf("no note has %q: %q", part, notes)
	}
}

// sheet is a PNG file whose pixel at x,y has the colour x,y,0.
func sheet(width, height int) string {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.Set(i%width, i/width, color.NRGBA{uint8(i % width), uint8(i / width), 0, 0xff})
	}
	var file strings.Builder
	_ = png.Encode(&file, img)
	return file.String()
}

// pixels writes a picture's red and green, row by row, with "-" where it is clear. For part of a sheet they say which part.
func pixels(t testing.TB, file []byte) string {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if r, g, _, a := img.At(x, y).RGBA(); a == 0 {
				all = append(all, "-")
			} else {
				all = append(all, fmt.Sprintf("%d,%d", r>>8, g>>8))
			}
		}
	}
	return strings.Join(all, " ")
}

// fuzz holds a parser to a level that can be opened again, or an error that names the file.
func fuzz(f *testing.F, name string, beside folder, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		files := beside.fs()
		files[name] = &fstest.MapFile{Data: data}
		r, err := Import(files, name, Options{})
		if err == nil {
			reopens(t, r)
		} else if !strings.HasPrefix(err.Error(), name+": ") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
