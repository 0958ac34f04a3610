package dialog

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// resize is Map > Resize or Crop.
type resize struct {
	level                    *workspace.Level
	north, south, west, east form.IntField
	outcome                  *widget.Label
}

// Resize asks for margins to add or crop. It starts with those that would make the map cover a rectangle.
func Resize(s *screen.Screen, l *workspace.Level, to image.Rectangle) {
	size := l.Doc.Level().Bounds().Size()
	rows := form.NewRows(s)
	rows.Wide(control.Note("Cells to add on each side. A negative number crops."))
	d := &resize{level: l, outcome: control.Paragraph("")}
	d.north = rows.Int("North", -to.Min.Y)
	d.south = rows.Int("South", to.Max.Y-size.Y)
	d.west = rows.Int("West", -to.Min.X)
	d.east = rows.Int("East", to.Max.X-size.X)
	rows.Wide(control.Sized(d.outcome, 0, 64))
	for _, side := range []form.IntField{d.north, d.south, d.west, d.east} {
		side.OnChanged = func(string) { d.update() }
	}
	d.update()
	control.ShowDialog(s.Canvas, "Resize or Crop", 420, rows.Body(), control.Answer{Label: "Resize", Check: d.apply}, control.Cancel)
	d.north.Focus(s.Canvas)
}

// read returns the rectangle that the map is to cover.
func (d *resize) read() (image.Rectangle, error) {
	n, err := form.ReadInts(d.north, d.south, d.west, d.east)
	if err != nil {
		return image.Rectangle{}, err
	}
	north, south, west, east := n[0], n[1], n[2], n[3]
	return image.Rectangle{Min: image.Pt(-west, -north), Max: d.level.Doc.Level().Bounds().Max.Add(image.Pt(east, south))}, nil
}

func (d *resize) update() {
	text := ""
	if keep, err := d.read(); err == nil {
		text = describeResize(d.level.Doc, keep)
	}
	d.outcome.SetText(text)
}

func (d *resize) apply() error {
	keep, err := d.read()
	if err != nil {
		return err
	}
	eye := d.level.CameraPlace().Point()
	if err := d.level.Doc.Do("Resize map", func(e *document.Edit) { e.Resize(keep) }); err != nil {
		return err
	}
	d.level.Scene.Follow(eye, keep.Min.Mul(-1))
	return nil
}

func describeResize(doc *document.Document, keep image.Rectangle) string {
	loss := doc.CropLoss(keep)
	var lost []string
	note := func(n int, many string) {
		if n > 0 {
			lost = append(lost, words.Count(n, strings.TrimSuffix(many, "s"), many))
		}
	}
	for _, layer := range level.Layers() {
		note(loss.Cells[layer], catalog.LayerName(layer))
	}
	note(loss.Segments, "thin walls")
	for _, kind := range slices.Sorted(maps.Keys(loss.Entities)) {
		lost = append(lost, fmt.Sprintf("%d × %s", loss.Entities[kind], kind.Info().Label))
	}
	now := doc.Level().Bounds()
	text := fmt.Sprintf("From %d × %d to %d × %d cells. ", now.Dx(), now.Dy(), keep.Dx(), keep.Dy())
	if lost == nil {
		return text + "Nothing is removed."
	}
	return text + "This removes " + strings.Join(lost, ", ") + "."
}
