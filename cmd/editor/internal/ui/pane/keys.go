package pane

import (
	"time"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
)

// HeldKeys is the keys that act for as long as they are down: those that walk in the preview, and Space.
type HeldKeys struct {
	panes *Panes
	// walking holds the keys that went down over the preview.
	walking map[fyne.KeyName]bool
	// space makes a drag on the map pan it.
	space bool
	// stopFrames is set while the camera is moved in each frame.
	stopFrames func()
	lastStep   time.Time
}

var walkKeys = map[fyne.KeyName]view.Steering{
	fyne.KeyW: {Forward: 1}, fyne.KeyS: {Forward: -1}, fyne.KeyA: {Right: -1}, fyne.KeyD: {Right: 1},
	fyne.KeyUp: {Forward: 1}, fyne.KeyDown: {Forward: -1}, fyne.KeyLeft: {Turn: -1}, fyne.KeyRight: {Turn: 1},
}

// Walks reports whether a key is the preview's now, and so no command.
func (k *HeldKeys) Walks(name fyne.KeyName) bool {
	_, isWalkKey := walkKeys[name]
	return k.walking[name] || isWalkKey && k.panes.InPreview()
}

// Down takes a key that has been pressed while no field has the focus.
func (k *HeldKeys) Down(e *fyne.KeyEvent) {
	_, isWalkKey := walkKeys[e.Name]
	switch {
	case e.Name == fyne.KeySpace:
		k.space = !k.panes.screen.InDialog()
	case isWalkKey && k.panes.InPreview() && control.Modifiers()&^fyne.KeyModifierShift == 0:
		k.walking[e.Name] = true
		if k.stopFrames == nil {
			k.lastStep = time.Now()
			k.stopFrames = k.panes.screen.EachFrame(func(float64) { k.step() })
		}
	default:
		k.panes.Map.repeatPointer() // Shift and Ctrl change a tool's ghost
	}
}

// Up takes a key that has been let go.
func (k *HeldKeys) Up(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace {
		k.space = false
	}
	if k.walking[e.Name] {
		k.step() // a tap that is shorter than a frame counts too
		delete(k.walking, e.Name)
	}
	k.panes.Map.repeatPointer()
}

// step walks for the time since the last one.
func (k *HeldKeys) step() {
	const longest, hurry = 0.1, 2.2
	// A key's release goes to whatever has the focus by then.
	if s := k.panes.screen; len(k.walking) == 0 || s.Canvas.Focused() != nil || s.InDialog() {
		k.stopWalking()
		return
	}
	var sum view.Steering
	for name := range k.walking {
		sum.Forward += walkKeys[name].Forward
		sum.Right += walkKeys[name].Right
		sum.Turn += walkKeys[name].Turn
	}
	seconds := min(time.Since(k.lastStep).Seconds(), longest)
	k.lastStep = time.Now()
	if control.Modifiers()&fyne.KeyModifierShift != 0 {
		seconds *= hurry
	}
	k.panes.Preview.aim() // from the last frame, which is drawn already
	k.panes.Preview.scene().Walk(sum, seconds)
	k.panes.Redraw()
}

func (k *HeldKeys) stopWalking() {
	clear(k.walking)
	if k.stopFrames != nil {
		k.stopFrames()
		k.stopFrames = nil
	}
}
