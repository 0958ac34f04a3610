package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// toolBar holds the commonest commands, a button for each layer, and the checker's verdict.
type toolBar struct {
	content fyne.CanvasObject
	layers  []*layerButton
	verdict *panel.VerdictButton
	// left has the buttons before the verdict.
	left *container.Scroll
}

// verdictLayout puts the verdict at the right of a row that scrolls. Where both don't fit, the verdict is shortened first.
type verdictLayout struct{}

const shortestVerdict = 150

func (verdictLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().AddWidthHeight(shortestVerdict, 0)
}

func (verdictLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	row, verdict := objects[0].(*container.Scroll), objects[1]
	spare := size.Width - row.Content.MinSize().Width
	width := min(verdict.MinSize().Width, max(spare, shortestVerdict))
	row.Resize(size.SubtractWidthHeight(width, 0))
	verdict.Move(fyne.NewPos(size.Width-width, 0))
	verdict.Resize(fyne.NewSize(width, size.Height))
}

// layerButton chooses a layer, and shows the texture that its brush is loaded with.
type layerButton struct {
	button *control.Button
	layer  level.Layer
	// pictured is nil where the picture must be made again.
	pictured *tool.Paint
}

func newToolBar(tips *control.Tips, commands *command.Set, levels *workspace.Levels, heights fyne.CanvasObject) *toolBar {
	t := &toolBar{verdict: panel.NewVerdictButton(tips, commands)}
	row := container.NewHBox()
	add := func(ids ...command.ID) {
		for _, id := range ids {
			row.Add(buttonOrLine(commands, id, 5))
		}
	}
	add(command.New, command.Open, command.Save, command.Line, command.Undo, command.Redo, command.Line)
	for _, layer := range catalog.TextureLayers() {
		button := commands.LabelledButton(command.PaintLayer.Of(layer.String()), words.Capital(catalog.LayerName(layer)))
		t.layers = append(t.layers, &layerButton{button: button, layer: layer})
		row.Add(button)
	}
	add(command.Line)
	row.Add(heights)
	add(command.Line, command.FitMap, command.ShowGrid, command.ShowRays)
	t.left = container.NewHScroll(row)
	row = container.NewHBox()
	add(command.Line, command.LookFromStart, command.ThroughWalls, command.FullBright, command.HearPlace, command.PreviewOnly, command.Line, command.RunWorld, command.RunBot)
	row.Add(commands.LabelledButton(command.Play, "Play"))
	t.content = container.NewVBox(control.Inset(container.NewBorder(nil, nil, nil, row, container.New(verdictLayout{}, t.left, t.verdict.Button)), 4, 1), widget.NewSeparator())

	levels.Listen(func(c document.Change) {
		if c.Library {
			for _, b := range t.layers {
				b.pictured = nil
			}
		}
	})
	return t
}

func (t *toolBar) sync(l *workspace.Level) {
	t.verdict.Sync(l)
	for _, b := range t.layers {
		if paint := l.Kit.Paints[b.layer][0]; b.pictured == nil || *b.pictured != paint {
			b.pictured = &paint
			b.button.Picture = control.Thumbnail(catalog.PaintPicture(l, paint))
			b.button.Refresh()
		}
	}
}

// newToolStrip returns a menu as a column of buttons.
func newToolStrip(commands *command.Set, tools command.Menu) fyne.CanvasObject {
	column := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for _, c := range tools.Commands {
		column.Add(buttonOrLine(commands, c.ID, 2))
	}
	return container.NewHBox(container.NewVScroll(control.Inset(column, 4, 2)), widget.NewSeparator())
}

// buttonOrLine gives a line a margin above and below.
func buttonOrLine(commands *command.Set, id command.ID, margin float32) fyne.CanvasObject {
	if id == command.Line {
		return control.Inset(widget.NewSeparator(), 4, margin)
	}
	return commands.Button(id)
}
