package render_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

var (
	red    = color.RGBA{200, 0, 0, 255}
	green  = color.RGBA{0, 200, 0, 255}
	blue   = color.RGBA{0, 0, 200, 255}
	yellow = color.RGBA{200, 200, 0, 255}
	white  = color.RGBA{200, 200, 200, 255}
	black  = color.RGBA{0, 0, 0, 255}
)

// paint makes a picture from a function of shares of its width and height.
func paint(width, height int, at func(u, v float64) color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, at((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height)))
		}
	}
	return img
}

func plain(c color.RGBA) *image.RGBA { return paint(8, 8, func(_, _ float64) color.RGBA { return c }) }

// waves is a seamless texture that is smooth enough to look the same at every size.
func waves(width, height int, phase float64) *image.RGBA {
	return paint(width, height, func(u, v float64) color.RGBA {
		wave := func(t float64) uint8 { return uint8(110 + 50*math.Sin(2*math.Pi*t+phase)) }
		return color.RGBA{wave(u), wave(v), wave(phase), 255}
	})
}

// The tests have pictures of their own, so that repainting the built-in art changes none of them.
var pictures = map[string]*image.RGBA{
	"red.png": plain(red), "green.png": plain(green), "blue.png": plain(blue), "yellow.png": plain(yellow), "white.png": plain(white),
	"waves1.png": waves(64, 64, 0), "waves2.png": waves(50, 90, 2), "waves3.png": waves(128, 32, 4),
	"corners.png": paint(64, 64, func(u, v float64) color.RGBA {
		return [2][2]color.RGBA{{red, green}, {blue, yellow}}[int(2*v)][int(2*u)]
	}),
	"checks.png": paint(128, 128, func(u, v float64) color.RGBA { return [2]color.RGBA{white, black}[(int(u*128)+int(v*128))%2] }),
	"bricks.png": paint(64, 64, func(u, v float64) color.RGBA {
		if row := int(v * 4); math.Mod(v*4, 1) < 0.12 || math.Mod(u*2+float64(row)/2, 1) < 0.06 {
			return color.RGBA{70, 70, 70, 255}
		}
		return color.RGBA{190, uint8(100 + 60*u), 80, 255}
	}),
	"bars.png":  paint(64, 64, func(u, _ float64) color.RGBA { return [2]color.RGBA{blue, {}}[int(u*4)%2] }),
	"glass.png": plain(color.RGBA{0, 60, 60, 128}),
	"ball.png": paint(64, 64, func(u, v float64) color.RGBA {
		if math.Hypot(u-0.5, v-0.5) > 0.5 {
			return color.RGBA{}
		}
		return color.RGBA{uint8(100 + 100*u), uint8(200 - 100*v), 40, 255}
	}),
	"margin.png": paint(16, 16, func(_, v float64) color.RGBA { return [2]color.RGBA{green, {}}[int(2*v)] }),
	"keyed.png": paint(30, 30, func(u, _ float64) color.RGBA {
		return [3]color.RGBA{{0x98, 0, 0x88, 255}, green, {0xff, 0, 0xff, 255}}[int(3*u)]
	}),
	// views.png has two frames across and eight views down: red counts the view and green the frame.
	"views.png": paint(16, 64, func(u, v float64) color.RGBA { return color.RGBA{uint8(int(v*8) * 30), uint8(int(u*2) * 100), 9, 255} }),
	"automap.png": paint(32, 32, func(u, v float64) color.RGBA {
		joins, x, y := int(v*4)*4+int(u*4), int(u*32)%8, int(v*32)%8
		if x == 7 && joins&8 == 0 || x == 0 && joins&4 == 0 || y == 7 && joins&2 == 0 || y == 0 && joins&1 == 0 {
			return black
		}
		return color.RGBA{128, 128, 128, 255}
	}),
}

const testGame = `{"version": 1,
  "textures": {"1": "red.png", "2": "corners.png", "3": "bricks.png", "4": "bars.png", "5": "white.png", "6": "checks.png",
    "7": "waves1.png", "8": "waves2.png", "1000000": "waves3.png", "9": "glass.png",
    "door": "waves3.png", "jamb": "yellow.png"},
  "pictures": {"automap": "automap.png"},
  "sprites": {"player": "blue.png"},
  "types": {"prop": {"ball": {"image": "ball.png", "height": 0.6}, "block": "green.png", "margin": "margin.png", "keyed": "keyed.png",
    "turning": {"image": {"image": "views.png", "frames": 2, "views": 8, "rate": 1}}}}}`

var folder = func() fstest.MapFS {
	files := fstest.MapFS{level.GameFile: {Data: []byte(testGame)}}
	for name, img := range pictures {
		files[name] = &fstest.MapFile{Data: encode(img)}
	}
	return files
}()

func encode(img image.Image) []byte {
	var b bytes.Buffer
	if err := png.Encode(&b, img); err != nil {
		panic(err)
	}
	return b.Bytes()
}

// room is an open level with walls of one texture all round, and with the keys in more.
func room(t testing.TB, width, height int, wall level.TextureID, more string) *level.Level {
	t.Helper()
	l, err := level.Decode(strings.NewReader(`{"version": 1, "walls": [[0]], "sky": ["#000000"], "ground": ["#000000"]`+more+`}`), "room")
	if err != nil {
		t.Fatal(err)
	}
	l.Walls = filled(width, height, wall)
	for y := 1; y < height-1; y++ {
		clear(l.Walls.Cells[y*width+1:][:width-2])
	}
	return l
}

func filled(width, height int, id level.TextureID) level.Grid {
	g := level.NewGrid(width, height)
	for i := range g.Cells {
		g.Cells[i] = id
	}
	return g
}

func worldOf(t testing.TB, l *level.Level) *engine.World {
	t.Helper()
	game, err := level.LoadGame(folder)
	if err != nil {
		t.Fatal(err)
	}
	return engine.New(l, level.NewLibrary(l, game, folder), engine.Options{})
}

func shoot(r *render.Renderer, w *engine.World, camera render.Camera, width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	r.Draw(img, w, camera)
	return img
}

// view is a new renderer's picture of a level, 200 pixels square.
func view(t testing.TB, l *level.Level, camera render.Camera) *image.RGBA {
	t.Helper()
	return shoot(render.New(), worldOf(t, l), camera, 200, 200)
}

func distance(a, b color.RGBA) int {
	gap := func(x, y uint8) int { return max(int(x)-int(y), int(y)-int(x)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A))
}

func dimmed(c color.RGBA, by float64) color.RGBA {
	return color.RGBA{uint8(float64(c.R) * by), uint8(float64(c.G) * by), uint8(float64(c.B) * by), 255}
}

func wantPixel(t *testing.T, img *image.RGBA, x, y int, want color.RGBA, what string) {
	t.Helper()
	if got := img.RGBAAt(x, y); distance(got, want) > 2 {
		t.Errorf("%s: pixel %d,%d is %v, want %v", what, x, y, got, want)
	}
}

// rowsOf returns the rows of a column from the first that has a colour up to just past the last.
func rowsOf(img *image.RGBA, x int, c color.RGBA) (top, bottom int) {
	for y := img.Rect.Dy() - 1; y >= 0; y-- {
		if distance(img.RGBAAt(x, y), c) <= 2 {
			top, bottom = y, max(bottom, y+1)
		}
	}
	return top, bottom
}

var update = flag.Bool("update", false, "write the golden pictures")

// wantGolden lets one pixel in 500 differ, since floating point rounds differently on other processors.
func wantGolden(t *testing.T, got *image.RGBA, name string) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if *update {
		if err := os.WriteFile(path, encode(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	golden, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, golden, image.Point{}, draw.Src)
	if _, off := compare(got, want, 2); off > 0.002 {
		path = filepath.Join("testdata", name+".got.png")
		t.Errorf("%.2f%% of the pixels differ: see %s (%v)", 100*off, path, os.WriteFile(path, encode(got), 0o666))
	}
}

// compare returns the mean distance between two pictures' pixels, and the share of them that is above a limit.
func compare(a, b *image.RGBA, limit int) (mean, off float64) {
	n := float64(a.Rect.Dx() * a.Rect.Dy())
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			d := distance(a.RGBAAt(x, y), b.RGBAAt(x, y))
			if mean += float64(d) / n; d > limit {
				off += 1 / n
			}
		}
	}
	return mean, off
}
