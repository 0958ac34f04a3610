package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/control"
)

func TestEveryTabIsInSightInASmallWindow(t *testing.T) {
	r := newRig(t, cellar)
	r.window.Resize(fyne.NewSize(1366/1.25, 720/1.25))
	for _, p := range r.layout.panels {
		p.tab.Tapped(nil)
		corner := p.tab.Position().Add(p.tab.Size())
		if !p.content.Visible() || corner.X > r.layout.docks[p.dock].Size().Width || corner.Y > p.content.Position().Y {
			t.Errorf("the tab of %s ends at %v, and its page starts at %v", p.title, corner, p.content.Position())
		}
	}
}

func TestTabGoesToANumberBeforeItsSlider(t *testing.T) {
	r := newRig(t, cellar)
	r.showPanel("Level")
	controlOf[*control.Entry](r, "Name").Focus(r.canvas)
	r.canvas.FocusNext()
	if r.enter("0.4"); r.canvas.Focused() != nil {
		t.Fatalf("Tab went to a %T", r.canvas.Focused())
	}
	wantText(t, r.text(), `"ambient": 0.4`)
}
