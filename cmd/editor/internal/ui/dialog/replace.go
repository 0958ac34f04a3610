package dialog

import (
	"errors"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// replaceTexture is Map > Replace Texture.
type replaceTexture struct {
	screen    *screen.Screen
	level     *workspace.Level
	old, with tool.Paint
	scope     document.Scope
}

// ReplaceTexture asks for a texture and another to show in its place. It starts with an id chosen, unless that is 0.
func ReplaceTexture(s *screen.Screen, l *workspace.Level, id level.TextureID) {
	d := &replaceTexture{screen: s, level: l, old: l.Kit.PaintOf(id)}
	var used []tool.Paint
	for _, id := range slices.Sorted(maps.Keys(document.UsedTextures(l.Doc.Level()))) {
		used = append(used, l.Kit.PaintOf(id))
	}
	body := container.NewGridWithColumns(2, d.palette("Replace", used, &d.old), d.palette("With", catalog.Paints(l), &d.with))
	control.ShowDialog(s.Canvas, "Replace Texture", 590, container.NewBorder(nil, d.scopeRows(), nil, nil, control.Sized(body, 0, 320)),
		control.Answer{Label: "Replace", Check: d.apply}, control.Cancel)
}

// scopeRows chooses the layers, and whether to keep to the selection. It starts with all, and with the selection where that has cells.
func (d *replaceTexture) scopeRows() fyne.CanvasObject {
	layers := container.NewHBox()
	add := func(label string, skip *bool) {
		check := control.NewCheck(label, func(on bool) { *skip = !on })
		check.SetChecked(true)
		layers.Add(check)
	}
	for _, layer := range catalog.TextureLayers() {
		add(words.Capital(catalog.LayerName(layer)), &d.scope.SkipLayers[layer])
	}
	add("Doors and thin walls", &d.scope.SkipObjects)
	selection := d.level.Doc.Selection()
	selected := control.NewCheck("Only in the selection", func(on bool) { d.scope.Selected = on })
	selected.SetChecked(!selection.Cells.Empty())
	if selection.Empty() {
		selected.Disable()
	}
	return container.NewVBox(layers, selected)
}

func (d *replaceTexture) palette(title string, paints []tool.Paint, chosen *tool.Paint) fyne.CanvasObject {
	tiles := control.NewTiles("No textures.")
	items := make([]control.Item, len(paints))
	for i, p := range paints {
		items[i] = catalog.PaintItem(d.level, p)
		items[i].Selected = func() bool { return *chosen == p }
		items[i].Tap = func() {
			*chosen = p
			tiles.Refresh()
		}
	}
	tiles.SetItems(items)
	return container.NewBorder(widget.NewLabel(title), nil, nil, nil, tiles.WithSearch())
}

func (d *replaceTexture) apply() error {
	if d.old.ID == 0 || d.with == (tool.Paint{}) {
		return errors.New("choose a texture on each side")
	}
	var count int
	err := d.level.Doc.Do("Replace texture", func(e *document.Edit) { count = e.ReplaceTexture(d.old.ID, d.level.Kit.ID(e, d.with), d.scope) })
	if err == nil {
		d.screen.Say("Replaced it in " + words.Count(count, "place", "places") + ".")
	}
	return err
}
