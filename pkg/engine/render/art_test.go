package render_test

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// watchedFolder notes which files are read, as opposed to only looked at.
type watchedFolder struct {
	files fstest.MapFS
	read  map[string]bool
}

type watchedFile struct {
	fs.File
	note func()
}

func (w watchedFolder) Open(name string) (fs.File, error) {
	f, err := w.files.Open(name)
	if err != nil {
		return nil, err
	}
	return watchedFile{f, func() { w.read[name] = true }}, nil
}

func (f watchedFile) Read(p []byte) (int, error) {
	f.note()
	return f.File.Read(p)
}

// gallery is a folder of pictures, of which the nth is called "n.png" and is all of the colour shade(n).
type gallery struct {
	watchedFolder
	renderer *render.Renderer
}

func shade(n int) color.RGBA { return color.RGBA{uint8(n * 37), uint8(n * 11), 50, 255} }

func newGallery(pictures, side int) *gallery {
	g := &gallery{watchedFolder{fstest.MapFS{}, map[string]bool{}}, render.New()}
	for n := range pictures {
		img := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{shade(n)})
		g.files[fmt.Sprint(n, ".png")] = &fstest.MapFile{Data: encode(img)}
	}
	return g
}

// world is a level of one wall cell for each of some pictures, with a new library.
func (g *gallery) world(pictures []int) *engine.World {
	l := level.New(2, len(pictures))
	l.Textures = map[level.TextureID]level.Texture{}
	for y, n := range pictures {
		l.Textures[level.TextureID(y+1)] = level.Texture{Image: fmt.Sprint(n, ".png")}
		l.Walls.Set(1, y, level.TextureID(y+1))
	}
	return engine.New(l, level.NewLibrary(l, nil, g), engine.Options{})
}

func (g *gallery) wall(w *engine.World, y int) *image.RGBA {
	return shoot(g.renderer, w, render.Camera{X: 0.5, Y: float64(y) + 0.5}, 16, 16)
}

// show draws a level with some pictures, and wants each of them right and only the given files read.
func (g *gallery) show(t *testing.T, step string, pictures []int, read ...int) {
	t.Helper()
	clear(g.read)
	w := g.world(pictures)
	for y, n := range pictures {
		wantPixel(t, g.wall(w, y), 8, 8, shade(n), step)
	}
	unread := func(n int) bool { return !g.read[fmt.Sprint(n, ".png")] }
	if len(g.read) != len(read) || slices.ContainsFunc(read, unread) {
		t.Errorf("%s: read %v, want %v", step, g.read, read)
	}
}

func count(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func TestAStepDecodesOnlyItsNewPicture(t *testing.T) {
	const side, fit = 2048, 16
	g, all := newGallery(fit+3, side), count(fit)
	g.show(t, "opening", all[1:], all[1:]...)
	g.show(t, "a new texture that reaches the limit", all, 0)
	g.show(t, "undo", all[1:])
	g.show(t, "redo", all)
	g.renderer = g.renderer.Fork()
	g.show(t, "a fork", all)
	for n := fit; n < fit+3; n++ {
		all[0] = n
		g.show(t, "another in its place", all, n)
	}
	g.files["5.png"].ModTime = time.Unix(1, 0)
	g.show(t, "a changed file", all, 5)

	tooMany := g.world(append(all, 0))
	if got := g.wall(tooMany, fit).RGBAAt(8, 8); got == shade(0) {
		t.Error("a picture past the limit is shown")
	}
	all[3] = 0
	g.show(t, "once there is room for it", all, 0)
}

func TestImagesAndThumbnailsHaveTheFilesPixels(t *testing.T) {
	w := worldOf(t, room(t, 3, 3, 8, ""))
	art := render.New().Art(w.Library())
	for _, name := range []string{"waves2.png", "ball.png"} { // one that the level draws with, and one that it does not
		texture := level.Texture{Image: name}
		for _, got := range []*image.RGBA{art.Thumbnail(texture), art.Texture(texture), art.Picture(name)} {
			if !slices.Equal(got.Pix, pictures[name].Pix) {
				t.Errorf("%s has other pixels", name)
			}
		}
	}
	if size := art.Thumbnail(level.Texture{Image: "waves3.png"}).Rect.Size(); size != image.Pt(96, 24) {
		t.Errorf("the thumbnail of 128×32 pixels has %v", size)
	}
}

// BenchmarkNewTexture gives a level that is at the limit of decoded pictures one that it has not
// had, in place of another, and draws it. It also reports the memory that the art then holds.
func BenchmarkNewTexture(b *testing.B) {
	for _, side := range []int{512, 2048} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			fit := level.MaxMediaBytes / (4 * side * side)
			g, shown := newGallery(fit+2, side), count(fit)
			g.wall(g.world(shown), 0)
			for step := 0; b.Loop(); step++ {
				shown[0] = fit + step%2
				g.wall(g.world(shown), 0)
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "held-MB")
			runtime.KeepAlive(g)
		})
	}
}
