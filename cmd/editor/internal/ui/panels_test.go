package ui

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/control"
)

func TestEveryTabIsInSightInASmallWindow(t *testing.T) {
	r := newRig(t, cellar)
	r.window.Resize(fyne.NewSize(1366/1.25, 720/1.25))
	for _, p := range r.docks.All() {
		p.Tab.Tapped(nil)
		corner := p.Tab.Position().Add(p.Tab.Size())
		if !p.Content.Visible() || corner.X > p.Dock.Size().Width || corner.Y > p.Content.Position().Y {
			t.Errorf("the tab of %s ends at %v, and its page starts at %v", p.Title, corner, p.Content.Position())
		}
	}
}

func TestTabGoesToANumberBeforeItsSlider(t *testing.T) {
	r := newRig(t, cellar)
	r.showPanel("Level")
	controlOf[*control.Entry](r, "Name").Focus(r.screen.Canvas)
	r.screen.Canvas.FocusNext()
	if r.enter("0.4"); r.screen.Canvas.Focused() != nil {
		t.Fatalf("Tab went to a %T", r.screen.Canvas.Focused())
	}
	wantText(t, r.text(), `"ambient": 0.4`)
}

func TestAFieldThatOutlivesItsLevelLeavesTheNextAlone(t *testing.T) {
	r := newRig(t, cellar)
	r.showPanel("Level")
	name := controlOf[*control.Entry](r, "Name")
	name.SetText("Half typed")
	r.opening.Open(writeFile(t, filepath.Join(t.TempDir(), "other.json"), cellar))
	name.FocusLost()
	if r.file().Name() != "other.json" || r.file().Modified() || controlOf[*control.Entry](r, "Name").Text != "Cellar" {
		t.Errorf("%s is now:\n%s", r.file().Name(), r.text())
	}
}
