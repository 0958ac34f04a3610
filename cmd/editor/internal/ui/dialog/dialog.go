// Package dialog holds the editor's dialogs. Each is handed the screen and the little else
// that it needs, mostly the level that it is about. They are modal, so that level stays the one that is shown.
//
// Most dialogs act when a button is pressed. In a live one each control makes a transaction at once, as in a panel.
package dialog

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
)

// showLive opens a live dialog with some forms in its body. Before it opens and after each
// change it calls exists, which may rebuild them, and closes once that reports false.
func showLive(s *screen.Screen, title string, width float32, body fyne.CanvasObject, exists func() bool, forms ...*form.Form) *control.Dialog {
	const tallest, frame = 470, 130
	height := min(tallest, s.Canvas.Size().Height-frame)
	return showSmallLive(s, title, width, control.Sized(body, 0, height), exists, forms...)
}

// showSmallLive is showLive for a few rows, which need no scrolling. It is only as tall as they are.
func showSmallLive(s *screen.Screen, title string, width float32, body fyne.CanvasObject, exists func() bool, forms ...*form.Form) *control.Dialog {
	exists()
	d := control.ShowDialog(s.Canvas, title, width, body, control.Answer{Label: "Done"})
	d.Live = true
	refresh := func() {
		if !exists() {
			d.Close()
			return
		}
		for _, f := range forms {
			f.Load()
		}
	}
	stop := forms[0].Level.Doc.Listen(func(c document.Change) {
		if c.Settled || c.Library {
			refresh()
		}
	})
	d.OnClose(stop)
	for _, f := range forms {
		f.Report = d.Complain
	}
	refresh()
	forms[0].FocusFirst()
	return d
}
