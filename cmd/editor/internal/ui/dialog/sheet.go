package dialog

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/sheet"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/words"
)

// sheetCutter cuts a picture into tiles.
type sheetCutter struct {
	source *project.OwnFile
	// fields are the width and the height of a tile, the margin and the spacing.
	fields []form.IntField
	// parts are the tiles that the fields give, if any.
	parts   []image.Rectangle
	picture *control.Picture
	count   *control.Text
}

func showSheet(s *screen.Screen, source *project.OwnFile, add func(...*project.OwnFile)) {
	tile := sheet.GuessTile(source.Picture)
	rows := form.NewRows(s)
	d := &sheetCutter{source: source, count: control.NewText("", "")}
	d.fields = []form.IntField{rows.Int("Tile width", tile.X), rows.Int("Tile height", tile.Y), rows.Int("Margin", 0), rows.Int("Spacing", 0)}
	d.picture = control.NewPicture(340, 300, func(dst *image.RGBA) { view.Slices{Sheet: source.Picture, Parts: d.parts}.Draw(dst) })
	rows.Wide(d.count)
	for _, field := range d.fields {
		field.OnChanged = func(string) { d.update() }
	}
	d.update()

	var tiles []*project.OwnFile
	cut := func() error {
		grid, err := d.read()
		if err != nil {
			return err
		}
		tiles, err = source.Tiles(grid)
		return err
	}
	body := container.NewBorder(nil, nil, nil, control.Inset(rows.Box, 8, 0), control.Inset(d.picture, 5, 0))
	control.ShowDialog(s.Canvas, "Cut into Textures", 620, body, control.Answer{Label: "Add", Check: cut, Do: func() { add(tiles...) }}, control.Cancel)
	d.fields[0].Focus(s.Canvas)
}

func (d *sheetCutter) read() (project.Sheet, error) {
	n, err := form.ReadInts(d.fields...)
	if err != nil {
		return project.Sheet{}, err
	}
	return project.Sheet{Tile: image.Pt(n[0], n[1]), Margin: n[2], Spacing: n[3]}, nil
}

func (d *sheetCutter) update() {
	size := d.source.Picture.Bounds().Size()
	d.parts = nil
	if grid, err := d.read(); err == nil {
		d.parts, _ = grid.Parts(size) // Add says why there are no tiles
	}
	d.count.Set(fmt.Sprintf("%d × %d pixels, %s", size.X, size.Y, words.Count(len(d.parts), "tile", "tiles")), theme.ColorNamePlaceHolder)
	d.picture.Refresh()
}
