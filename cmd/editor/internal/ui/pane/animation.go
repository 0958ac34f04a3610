package pane

// animation draws the preview again and again while a light in it changes.
type animation struct {
	preview *Preview
	// stopFrames is nil while it rests, and waited is the seconds since the last picture.
	stopFrames func()
	waited     float64
}

// follow starts it if the scene has come to need it. It stops by itself.
func (a *animation) follow() {
	if a.stopFrames == nil && a.preview.scene().Animates() {
		a.stopFrames = a.preview.panes.screen.EachFrame(a.frame)
	}
}

func (a *animation) frame(seconds float64) {
	const interval = 1.0 / 20 // enough for a flicker, and it leaves the processor to the editing
	scene := a.preview.scene()
	if !scene.Animates() {
		if a.stopFrames != nil {
			a.stopFrames()
			a.stopFrames = nil
		}
		return
	}
	a.waited += seconds
	if a.waited >= interval {
		scene.Animate(a.waited)
		a.waited = 0
		a.preview.Refresh()
	}
}
