package ui

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/control"
)

// liveDialog is a dialog whose controls each make a transaction, as a panel's do. Undo and Redo work while it is open.
type liveDialog struct {
	*control.Dialog
	refresh func()
}

// showLive opens one with some forms in its body. After each change it calls exists, which may build their
// rows anew, and closes once that reports false.
func (ed *Editor) showLive(title string, width float32, body fyne.CanvasObject, exists func() bool, forms ...*form) *control.Dialog {
	const tallest, frame = 470, 130
	exists()
	d := control.ShowDialog(ed.canvas, title, width, control.Sized(body, 0, min(tallest, ed.canvas.Size().Height-frame)), control.Answer{Label: "Done"})
	ed.live = &liveDialog{d, func() {
		if !exists() {
			d.Close()
			return
		}
		for _, f := range forms {
			f.load()
		}
	}}
	d.OnClose(func() { ed.live = nil })
	for _, f := range forms {
		f.report = d.Complain
	}
	ed.live.refresh()
	if first := forms[0].first; first != nil {
		first.Focus(ed.canvas)
	}
	return d
}

// inLiveDialog reports whether one has the input.
func (ed *Editor) inLiveDialog() bool {
	return ed.live != nil && control.TopDialog(ed.canvas) == ed.live.Dialog
}
