package ui

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// wholeField is a field in a dialog for a whole number.
type wholeField struct {
	*control.Entry
	label string
}

func (f *form) wholeField(label string, n int) wholeField {
	w := wholeField{control.NewEntry(""), label}
	w.SetText(strconv.Itoa(n))
	f.row(label, "", w.Entry)
	return w
}

func readWholes(fields ...wholeField) ([]int, error) {
	numbers := make([]int, len(fields))
	for i, f := range fields {
		n, err := strconv.ParseInt(strings.TrimSpace(f.Text), 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s: %q is not a whole number", f.label, f.Text)
		}
		numbers[i] = int(n)
	}
	return numbers, nil
}

// askResize starts with the margins that would make the map cover a rectangle.
func (ed *Editor) askResize(to image.Rectangle) {
	f, now := ed.newForm(), ed.doc.Level().Bounds()
	f.wide(control.Note("Cells to add on each side. A negative number crops."))
	sides := []wholeField{f.wholeField("North", -to.Min.Y), f.wholeField("South", to.Max.Y-now.Max.Y),
		f.wholeField("West", -to.Min.X), f.wholeField("East", to.Max.X-now.Max.X)}
	read := func() (image.Rectangle, error) {
		n, err := readWholes(sides...)
		if err != nil {
			return now, err
		}
		return image.Rectangle{Min: image.Pt(-n[2], -n[0]), Max: now.Max.Add(image.Pt(n[3], n[1]))}, nil
	}
	result := &widget.Label{Wrapping: fyne.TextWrapWord}
	f.wide(control.Sized(result, 0, 64))
	describe := func(string) {
		if keep, err := read(); err == nil {
			result.SetText(ed.describeResize(keep))
		} else {
			result.SetText("")
		}
	}
	for _, side := range sides {
		side.OnChanged = describe
	}
	describe("")
	control.ShowDialog(ed.canvas, "Resize or Crop", 420, control.Inset(f.rows, 5, 0), control.Answer{Label: "Resize", Check: func() error {
		keep, err := read()
		eye := level.Point{X: ed.scene.Camera.X, Y: ed.scene.Camera.Y}
		if err == nil {
			err = ed.doc.Do("Resize map", func(e *document.Edit) { e.Resize(keep) })
		}
		if err == nil {
			ed.scene.Follow(eye, keep.Min.Mul(-1))
		}
		return err
	}}, control.Cancel)
	sides[0].Focus(ed.canvas)
}

func (ed *Editor) describeResize(keep image.Rectangle) string {
	now, loss := ed.doc.Level().Bounds(), ed.doc.CropLoss(keep)
	var lost []string
	note := func(n int, one, many string) {
		if n > 0 {
			lost = append(lost, counted(n, one, many))
		}
	}
	for _, layer := range level.Layers() {
		note(loss.Cells[layer], strings.TrimSuffix(layer.String(), "s"), layer.String())
	}
	note(loss.Segments, "thin wall", "thin walls")
	for _, kind := range slices.Sorted(maps.Keys(loss.Entities)) {
		lost = append(lost, fmt.Sprintf("%d × %s", loss.Entities[kind], kind.Info().Label))
	}
	text := fmt.Sprintf("From %d × %d to %d × %d cells. ", now.Dx(), now.Dy(), keep.Dx(), keep.Dy())
	if lost == nil {
		return text + "Nothing is removed."
	}
	return text + "This removes " + strings.Join(lost, ", ") + "."
}

// askReplace starts with an id chosen, unless that is 0.
func (ed *Editor) askReplace(id level.TextureID) {
	old, with := ed.kit.PaintOf(id), tool.Paint{}
	side := func(title string, paints []tool.Paint, chosen *tool.Paint) fyne.CanvasObject {
		b := control.NewTiles("No textures.")
		items := make([]control.Item, len(paints))
		for i, p := range paints {
			items[i] = ed.paintItem(p)
			items[i].Selected = func() bool { return *chosen == p }
			items[i].Tap = func() {
				*chosen = p
				b.Refresh()
			}
		}
		b.SetItems(items)
		return container.NewBorder(widget.NewLabel(title), nil, nil, nil, b.WithSearch())
	}
	var used []tool.Paint
	for _, id := range slices.Sorted(maps.Keys(document.UsedTextures(ed.doc.Level()))) {
		used = append(used, ed.kit.PaintOf(id))
	}
	body := container.NewGridWithColumns(2, side("Replace everywhere", used, &old), side("With", ed.paints(), &with))
	control.ShowDialog(ed.canvas, "Replace Texture", 590, control.Sized(body, 0, 320), control.Answer{Label: "Replace", Check: func() error {
		if old.ID == 0 || with == (tool.Paint{}) {
			return errors.New("choose a texture on each side")
		}
		var count int
		err := ed.doc.Do("Replace texture", func(e *document.Edit) { count = e.ReplaceTexture(old.ID, ed.kit.ID(e, with)) })
		if err == nil {
			ed.say("Replaced it in " + counted(count, "place", "places") + ".")
		}
		return err
	}}, control.Cancel)
}
