package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/pane"
	"raysmith/cmd/editor/internal/ui/panel"
)

// splits are the dividers between the panes and the docks.
type splits struct {
	// palette is the outermost, between the left dock and the rest.
	palette *container.Split
	// byName has them under the names that the preferences use.
	byName map[string]*container.Split
	panes  *pane.Panes
	// docks are hidden while the preview fills the window.
	docks []fyne.CanvasObject
}

// newSplits puts each divider at its stored offset, or else at its default.
func newSplits(panes *pane.Panes, docks *panel.Docks, stored map[string]float64) *splits {
	left := control.Sized(docks.Left, 212, 0)
	s := &splits{byName: map[string]*container.Split{}, panes: panes, docks: []fyne.CanvasObject{left, docks.Right}}
	add := func(name string, offset float64, split *container.Split) *container.Split {
		split.Offset = offset
		if kept := stored[name]; kept > 0 && kept < 1 {
			split.Offset = kept
		}
		s.byName[name] = split
		return split
	}
	right := add("preview", 0.46, container.NewVSplit(panes.Preview, docks.Right))
	middle := add("map", 0.56, container.NewHSplit(panes.Map, right))
	s.palette = add("palette", 0.165, container.NewHSplit(left, middle))
	return s
}

// offsets returns what the preferences store.
func (s *splits) offsets() map[string]float64 {
	offsets := map[string]float64{}
	for name, split := range s.byName {
		offsets[name] = split.Offset
	}
	return offsets
}

func (s *splits) setPreviewOnly(on bool) {
	if on == s.panes.PreviewOnly() {
		return
	}
	s.panes.SetPreviewOnly(on)
	for _, dock := range s.docks {
		control.SetVisible(dock, !on)
	}
	s.palette.Refresh()
}
