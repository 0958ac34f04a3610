package e2e

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"raysmith/cmd/internal/e2e/indexed"
)

// film collects pictures of the editor's window for an animation. A screenshot has no pointer, so it draws one.
type film struct {
	ed     *Editor
	area   image.Rectangle
	frames []indexed.Frame
	// pointer is on the screen. Outside the area it is not drawn.
	pointer image.Point
}

// take adds the screen as it is now.
func (f *film) take(lasts time.Duration) {
	shot := f.ed.Shot(f.area)
	if f.pointer.In(f.area) {
		drawArrow(shot, f.pointer.Sub(image.Pt(2, 4)), 32, image.Black)
		drawArrow(shot, f.pointer, 24, image.White)
	}
	f.frames = append(f.frames, indexed.Frame{Picture: shot, Lasts: lasts})
}

func drawArrow(dst *image.RGBA, tip image.Point, size int, ink image.Image) {
	arrow := vector.NewRasterizer(size, size)
	arrow.LineTo(0, float32(size))
	arrow.LineTo(0.28*float32(size), 0.74*float32(size))
	arrow.LineTo(0.7*float32(size), 0.72*float32(size))
	arrow.ClosePath()
	mask := image.NewAlpha(arrow.Bounds())
	arrow.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(dst, mask.Rect.Add(tip), ink, image.Point{}, mask, image.Point{}, draw.Over)
}

// after does something, and adds the screen once the map shows the result.
func (f *film) after(lasts time.Duration, do func()) {
	before := f.ed.Shot(f.ed.MapPane)
	do()
	f.ed.WaitForChange("the map to follow", before, 1e-5)
	waitForRest(f.ed.Desktop, f.ed.MapPane)
	f.take(lasts)
}

func (f *film) move(to image.Point) {
	f.pointer = to
	f.after(160*time.Millisecond, func() { f.ed.Move(to) })
}

// drag goes through some cells, with a frame at each.
func (f *film) drag(from image.Point, through ...image.Point) {
	f.move(f.ed.Cell(from.X, from.Y))
	f.ed.Press(Left, func() {
		for _, cell := range through {
			f.move(f.ed.Cell(cell.X, cell.Y))
		}
	})
	f.ed.Settle()
	f.take(400 * time.Millisecond)
}

func (f *film) click(x, y int) {
	f.pointer = f.ed.Cell(x, y)
	f.after(350*time.Millisecond, func() { f.ed.Click(Left, f.pointer) })
}

// keep writes the film as one of the manual's pictures, so many pixels wide.
func (f *film) keep(t *testing.T, name string, width int) {
	t.Helper()
	for i, frame := range f.frames {
		small := image.NewRGBA(image.Rect(0, 0, width, width*f.area.Dy()/f.area.Dx()))
		draw.BiLinear.Scale(small, small.Rect, frame.Picture, f.area, draw.Src, nil)
		f.frames[i].Picture = small
	}
	var file bytes.Buffer
	must(t, indexed.EncodeGIF(&file, f.frames))
	must(t, os.WriteFile(filepath.Join(*pictures, name), file.Bytes(), 0o666))
}
