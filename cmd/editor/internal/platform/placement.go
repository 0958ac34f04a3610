package platform

import (
	"image"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// ContextWindow is a window of the toolkit's desktop driver.
type ContextWindow interface{ RunWithContext(func()) }

// KeepPlacement moves a window that is showing to where it was last time, unless that is nil or on no monitor any more.
// It tells moved of each place that the window is given from then on.
func KeepPlacement(window ContextWindow, last *image.Point, moved func(image.Point)) {
	var w *glfw.Window
	window.RunWithContext(func() { w = glfw.GetCurrentContext() })
	if w == nil {
		return
	}
	var toolkits glfw.PosCallback
	toolkits = w.SetPosCallback(func(w *glfw.Window, x, y int) {
		if toolkits != nil {
			toolkits(w, x, y)
		}
		if isReachable(image.Pt(x, y)) { // Windows puts a minimised window far away
			moved(image.Pt(x, y))
		}
	})
	if last != nil && isReachable(*last) {
		w.SetPos(last.X, last.Y)
	}
}

// isReachable reports whether a window with its corner there has a part of its title bar on a monitor.
func isReachable(corner image.Point) bool {
	const grip = 100
	return slices.ContainsFunc(glfw.GetMonitors(), func(m *glfw.Monitor) bool {
		x, y, width, height := m.GetWorkarea()
		return corner.In(image.Rect(x-grip, y, x+width-grip, y+height-grip))
	})
}
