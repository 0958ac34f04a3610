package ui

import (
	"image"

	"fyne.io/fyne/v2/driver"

	"raysmith/cmd/editor/internal/filedialog"
	"raysmith/cmd/editor/internal/platform"
	"raysmith/cmd/editor/internal/prefs"
)

// joinDesktop does what needs a real window: it puts that where it was last time, and gives it the system's file dialog.
func (w *Window) joinDesktop() {
	if window, ok := w.window.(platform.ContextWindow); ok {
		platform.KeepPlacement(window, (*image.Point)(w.prefs.Position), func(corner image.Point) { w.prefs.Position = (*prefs.Position)(&corner) })
	}
	var handle uintptr
	if window, ok := w.window.(driver.NativeWindow); ok {
		window.RunNative(func(context any) {
			if x11, ok := context.(driver.X11WindowContext); ok {
				handle = x11.WindowHandle
			}
		})
	}
	w.screen.SystemDialog = filedialog.System(handle)
}
