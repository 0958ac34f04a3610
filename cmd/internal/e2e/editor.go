package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"raysmith/pkg/level"
)

// backdrop is the colour around the map in the dark theme, by which its pane is found.
var backdrop = color.RGBA{R: 0x15, G: 0x17, B: 0x1b, A: 0xff}

// barColor is the window's own in that theme.
var barColor = color.RGBA{R: 0x24, G: 0x27, B: 0x2d, A: 0xff}

// Editor is a running editor and its window.
type Editor struct {
	Window
	*Process
	// MapPane and Preview are where those are on the screen, and Panels is the tabs below the preview with their page.
	MapPane, Preview, Panels image.Rectangle

	t testing.TB
	// level is where the whole level is drawn, and cells its size.
	level image.Rectangle
	cells image.Point
}

// StartEditor runs the editor, and waits until it has drawn itself. Call Fit before Cell.
func (d *Desktop) StartEditor(args ...string) *Editor {
	d.t.Helper()
	if path := filepath.Join(d.Config, "raysmith", "editor.json"); len(args) == 0 && !fileExists(path) {
		must(d.t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(d.t, os.WriteFile(path, []byte("{}"), 0o666)) // so that this is no first start
	}
	return d.startEditor(args...)
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (d *Desktop) startEditor(args ...string) *Editor {
	d.t.Helper()
	Program(d.t, "editor")
	e := &Editor{t: d.t}
	e.Window = d.NewWindow(func() { e.Process = d.Start("editor", args...) })
	return e
}

// Edit runs the editor on a level's file, and waits until its map is shown.
func (d *Desktop) Edit(path string) *Editor {
	d.t.Helper()
	e := d.StartEditor(path)
	e.WaitForTitle(filepath.Base(path))
	e.Fit(ReadLevel(d.t, path).Bounds().Size())
	return e
}

// Fit has the editor show its whole level, which is of a size in cells, and finds the panes and the cells on the screen.
func (e *Editor) Fit(cells image.Point) {
	e.t.Helper()
	e.Move(e.Bounds().Max.Sub(image.Pt(2, 2))) // out of the panes, where it would draw a ghost
	e.Key("ctrl+slash")
	Wait(e.t, "the map to be drawn", func() bool {
		shot := e.Shot(e.Bounds())
		e.MapPane = findPane(shot)
		e.level, e.cells = findLevel(shot, e.MapPane), cells
		// Cells are square, to within a pixel at each edge.
		skew := e.level.Dx()*cells.Y - e.level.Dy()*cells.X
		return !e.level.Empty() && max(skew, -skew) <= 2*(cells.X+cells.Y)
	})
	const divider, share = 10, 40 // the preview is a little higher than this share of the map's pane, in a hundred
	e.Preview = image.Rect(e.MapPane.Max.X+divider, e.MapPane.Min.Y, e.Bounds().Max.X, e.MapPane.Min.Y+e.MapPane.Dy()*share/100)
	const dividerAt = 46
	e.Panels = image.Rect(e.Preview.Min.X, e.MapPane.Min.Y+e.MapPane.Dy()*dividerAt/100, e.Preview.Max.X, e.MapPane.Max.Y)
}

// Settle returns once the editor has handled and drawn all that was sent to it, while no dialog is open.
// It opens one and closes it, which dims the window for that time.
func (e *Editor) Settle() {
	e.t.Helper()
	bar := image.Rect(-8, 2, -4, 6).Add(image.Pt(e.Bounds().Max.X, e.Bounds().Min.Y)) // the empty end of the menu bar
	isBar := func(c color.RGBA) bool { return c == barColor }
	e.WaitForColor("a window without a dialog", bar, 1, isBar)
	e.Key("F1")
	e.WaitForColor("the sheet of keys", bar, 1, func(c color.RGBA) bool { return !isBar(c) })
	e.Key("Escape")
	e.WaitForColor("the sheet of keys to close", bar, 1, isBar)
}

// WaitForVerdict waits until the tool bar has the sign of a level without any problem, or else of one with an error.
func (e *Editor) WaitForVerdict(sound bool) {
	e.t.Helper()
	const toolBarHeight = 34
	e.Settle()
	bar := image.Rect(Center(e.Bounds()).X, e.MapPane.Min.Y-toolBarHeight, e.Bounds().Max.X, e.MapPane.Min.Y-2)
	e.WaitForColor(fmt.Sprintf("a verdict that is sound: %t", sound), bar, 0.0002, func(c color.RGBA) bool {
		greenness := int(c.G) - int(c.R)
		return sound && greenness > 60 && c.G > c.B || !sound && greenness < -80
	})
}

// findPane goes by the first row that has a long run of the backdrop, which is in the margin above the level.
func findPane(shot *image.RGBA) image.Rectangle {
	const shortest = 200
	for y := shot.Rect.Min.Y; y < shot.Rect.Max.Y; y++ {
		for x := shot.Rect.Min.X; x < shot.Rect.Max.X; x++ {
			width := backdropRun(shot, image.Pt(x, y), image.Pt(1, 0))
			if width >= shortest {
				return image.Rect(x, y, x+width, y+backdropRun(shot, image.Pt(x, y), image.Pt(0, 1)))
			}
			x += width
		}
	}
	return image.Rectangle{}
}

// findLevel measures the margins along the middle of the pane. Something drawn beyond the level's edge may shorten one, so it takes the wider of each pair.
func findLevel(shot *image.RGBA, pane image.Rectangle) image.Rectangle {
	mid := Center(pane)
	margin := image.Pt(
		max(backdropRun(shot, image.Pt(pane.Min.X, mid.Y), image.Pt(1, 0)), backdropRun(shot, image.Pt(pane.Max.X-1, mid.Y), image.Pt(-1, 0))),
		max(backdropRun(shot, image.Pt(mid.X, pane.Min.Y), image.Pt(0, 1)), backdropRun(shot, image.Pt(mid.X, pane.Max.Y-1), image.Pt(0, -1))))
	if margin.X == 0 || margin.Y == 0 {
		return image.Rectangle{}
	}
	return image.Rectangle{Min: pane.Min.Add(margin), Max: pane.Max.Sub(margin)}
}

func backdropRun(shot *image.RGBA, from, step image.Point) (length int) {
	for p := from; shot.RGBAAt(p.X, p.Y) == backdrop; p = p.Add(step) {
		length++
	}
	return length
}

// At returns the pixel of a place on the map, as that was at the last Fit.
func (e *Editor) At(x, y float64) image.Point {
	return e.level.Min.Add(image.Pt(int(x*float64(e.level.Dx())/float64(e.cells.X)), int(y*float64(e.level.Dy())/float64(e.cells.Y))))
}

// Cell returns the pixel in the middle of a cell.
func (e *Editor) Cell(x, y int) image.Point { return e.At(float64(x)+0.5, float64(y)+0.5) }

// Enter types a text and presses Return.
func (e *Editor) Enter(text string) {
	e.t.Helper()
	e.Type(text)
	e.Key("Return")
}

// Command runs the command with a label, by searching for it.
func (e *Editor) Command(label string) {
	e.t.Helper()
	e.Key("ctrl+shift+p")
	e.Enter(label)
}

// TakeTexture finds a texture in the palette, and loads the brush with it.
func (e *Editor) TakeTexture(name string) { e.take("ctrl+1", name) }

// TakeEntity finds a kind or a type in the palette, ready to be placed.
func (e *Editor) TakeEntity(name string) { e.take("ctrl+2", name) }

func (e *Editor) take(panel, name string) {
	e.t.Helper()
	e.Key(panel, "ctrl+f")
	e.Enter(name)
}

// Save saves a level that has changes and a file, and returns what is in that file then.
func (e *Editor) Save(path string) *level.Level {
	e.t.Helper()
	before, err := os.Stat(path)
	must(e.t, err)
	e.Key("ctrl+s")
	Wait(e.t, "a new "+filepath.Base(path), func() bool {
		now, err := os.Stat(path)
		return err == nil && (!os.SameFile(before, now) || !now.ModTime().Equal(before.ModTime()))
	})
	e.WaitForTitle(filepath.Base(path) + " - ")
	return ReadLevel(e.t, path)
}

// SaveAs saves the level under a path that has no file yet, and returns what is there then.
func (e *Editor) SaveAs(path string) *level.Level {
	e.t.Helper()
	e.Key("ctrl+shift+s")
	e.Enter(path)
	e.WaitForTitle(filepath.Base(path) + " - ")
	return ReadLevel(e.t, path)
}

// Play presses a key that starts the game, and returns the game's window. The game ends with the desktop.
func (e *Editor) Play(key string) Window {
	e.t.Helper()
	Program(e.t, "game")
	return e.NewWindow(func() { e.Key(key) })
}

// ReadLevel reads a level's file.
func ReadLevel(t testing.TB, path string) *level.Level {
	t.Helper()
	l, err := level.Load(level.Folder(filepath.Dir(path)), filepath.Base(path))
	must(t, err)
	return l
}
