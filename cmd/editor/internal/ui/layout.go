package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// windowLayout is the parts of the window that change their sizes.
type windowLayout struct {
	// dividers are by the names that the preferences keep them under.
	dividers map[string]*container.Split
	docks    [2]*control.Tabs
	panels   []*dockedPanel
	// previewOnly is set while the preview fills the window.
	previewOnly bool
}

func (ed *Editor) buildLayout() fyne.CanvasObject {
	l := &ed.layout
	l.dividers = map[string]*container.Split{}
	divide := func(name string, offset float64, s *container.Split) *container.Split {
		if kept, ok := ed.prefs.Dividers[name]; ok && kept > 0 && kept < 1 {
			offset = kept
		}
		s.Offset, l.dividers[name] = offset, s
		return s
	}
	ed.buildDocks()
	side := divide("preview", 0.46, container.NewVSplit(ed.preview, l.docks[rightDock]))
	views := divide("map", 0.56, container.NewHSplit(ed.mapPane, side))
	all := divide("palette", 0.165, container.NewHSplit(control.Sized(l.docks[leftDock], 212, 0), views))
	return container.NewStack(container.NewBorder(ed.toolBar(), ed.status.content(), ed.toolStrip(), nil, all), ed.tips)
}

// toolBar holds the commonest commands. "" is a line between groups.
func (ed *Editor) toolBar() fyne.CanvasObject {
	bar := container.NewHBox()
	add := func(labels ...string) {
		for _, label := range labels {
			if label == "" {
				bar.Add(control.Inset(widget.NewSeparator(), 4, 5))
			} else {
				bar.Add(ed.button(label))
			}
		}
	}
	add("New…", "Open…", "Save", "", "Undo", "Redo", "")
	for _, layer := range level.Layers() {
		bar.Add(ed.layerButton(layer))
	}
	add("", "Fit Map", "Grid", "Camera's Rays")
	bar.Add(layout.NewSpacer())
	bar.Add(ed.verdictButton())
	add("", "Look from the Start", "Pass Through Walls", "Preview Fills Window", "", "Run the World in the Preview", "Run the Bot")
	bar.Add(ed.labelled("Play", "Play"))
	return container.NewVBox(control.Inset(bar, 4, 1), widget.NewSeparator())
}

// layerButton chooses a layer, and shows the texture that its brush is loaded with.
func (ed *Editor) layerButton(layer level.Layer) fyne.CanvasObject {
	name := control.Capital(layer.String())
	b := ed.button("Paint " + name)
	b.Label = name
	var shown *tool.Paint
	ed.listen(func(c document.Change) {
		if c.Library {
			shown = nil
		}
	})
	ed.onSync(func() {
		if paint := ed.kit.Paints[layer][0]; shown == nil || *shown != paint {
			shown, b.Picture = &paint, control.Thumbnail(ed.paintPicture(paint))
			b.Refresh()
		}
	})
	return b
}

// toolStrip is the Tools menu as a column of buttons.
func (ed *Editor) toolStrip() fyne.CanvasObject {
	strip := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for _, c := range ed.toolsMenu() {
		if c.label == "" {
			strip.Add(control.Inset(widget.NewSeparator(), 4, 2))
		} else {
			strip.Add(ed.button(c.label))
		}
	}
	return container.NewHBox(container.NewVScroll(control.Inset(strip, 4, 2)), widget.NewSeparator())
}

func (ed *Editor) togglePreview() {
	l := &ed.layout
	l.previewOnly = !l.previewOnly
	ed.mapPane.hovered, ed.preview.hovered, ed.scene.Pointer = false, false, nil
	for _, o := range []fyne.CanvasObject{l.dividers["palette"].Leading, ed.mapPane, l.docks[rightDock]} {
		if l.previewOnly {
			o.Hide()
		} else {
			o.Show()
		}
	}
	l.dividers["palette"].Refresh()
}

func (ed *Editor) rememberLayout() {
	if size := ed.canvas.Size(); !size.IsZero() {
		ed.prefs.Width, ed.prefs.Height = size.Width, size.Height
	}
	ed.prefs.Dividers = map[string]float64{}
	for name, s := range ed.layout.dividers {
		ed.prefs.Dividers[name] = s.Offset
	}
}
