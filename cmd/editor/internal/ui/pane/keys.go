package pane

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/keys"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
)

// hurry is how much faster Shift makes the camera.
const hurry = 2.2

// HeldKeys is the keys that act for as long as they are down: those that walk in the preview, and Space.
type HeldKeys struct {
	panes *Panes
	// walking holds the keys that went down over the preview.
	walking map[fyne.KeyName]bool
	// space makes a drag on the map pan it, and a camera that flies rise.
	space bool
	// stopFrames is set while any key is held.
	stopFrames func()
	lastStep   time.Time
}

var walkKeys = map[fyne.KeyName]view.Steering{
	fyne.KeyW: {Forward: 1}, fyne.KeyS: {Forward: -1}, fyne.KeyA: {Right: -1}, fyne.KeyD: {Right: 1},
	fyne.KeyUp: {Forward: 1}, fyne.KeyDown: {Forward: -1}, fyne.KeyLeft: {Turn: -1}, fyne.KeyRight: {Turn: 1},
}

// placeOf names a key as a US keyboard does, so that the walking keys lie together on every layout.
func placeOf(p keys.Press) fyne.KeyName { return fyne.KeyName(cmp.Or(p.Place, p.Name)) }

// Walks reports whether a key is the preview's now, and so no command.
func (k *HeldKeys) Walks(p keys.Press) bool {
	_, isWalkKey := walkKeys[placeOf(p)]
	return k.walking[placeOf(p)] || isWalkKey && k.panes.InPreview()
}

// Down takes a key that has been pressed while no field has the focus.
func (k *HeldKeys) Down(p keys.Press) {
	place := placeOf(p)
	_, isWalkKey := walkKeys[place]
	switch {
	case place == fyne.KeySpace:
		k.space = true
		k.startFrames()
	case isWalkKey && k.panes.InPreview() && control.Modifiers()&^fyne.KeyModifierShift == 0:
		k.walking[place] = true
		k.startFrames()
	default:
		k.panes.Map.repeatPointer() // Shift and Ctrl change a tool's ghost
	}
}

// Up takes a key that has been let go.
func (k *HeldKeys) Up(p keys.Press) {
	place := placeOf(p)
	if place == fyne.KeySpace {
		k.space = false
	}
	if k.walking[place] {
		k.frame() // a tap that is shorter than a frame counts too
		delete(k.walking, place)
	}
	k.panes.Map.repeatPointer()
}

func (k *HeldKeys) startFrames() {
	if k.stopFrames == nil {
		k.lastStep = time.Now()
		k.stopFrames = k.panes.screen.EachFrame(func(float64) { k.frame() })
	}
}

// frame walks for the time since the last one. It lets go of every key once a field or a dialog has the keyboard, since their release would go there.
func (k *HeldKeys) frame() {
	const longest = 0.1
	s, scene := k.panes.screen, k.panes.Preview.scene()
	if s.Canvas.Focused() != nil || s.InDialog() || len(k.walking) == 0 && !k.space && !scene.Settling() {
		k.releaseAll()
		return
	}
	seconds := min(time.Since(k.lastStep).Seconds(), longest)
	k.lastStep = time.Now()
	if len(k.walking) > 0 || scene.Settling() || k.rises() {
		k.walk(seconds)
	}
}

// rises reports whether Space moves a camera that flies.
func (k *HeldKeys) rises() bool {
	return k.space && k.panes.InPreview() && k.panes.Preview.scene().ThroughWalls
}

// settle lets the camera finish a fall or a step that the wheel has begun.
func (k *HeldKeys) settle() {
	if k.panes.Preview.scene().Settling() {
		k.startFrames()
	}
}

func (k *HeldKeys) walk(seconds float64) {
	var sum view.Steering
	for name := range k.walking {
		sum.Forward += walkKeys[name].Forward
		sum.Right += walkKeys[name].Right
		sum.Turn += walkKeys[name].Turn
	}
	switch shift := control.Modifiers()&fyne.KeyModifierShift != 0; {
	case k.rises() && shift:
		sum.Up = -1
	case k.rises():
		sum.Up = 1
	case shift:
		seconds *= hurry
	}
	k.panes.Preview.aim() // from the last frame, which is drawn already
	k.panes.Preview.scene().Walk(sum, seconds)
	k.panes.Redraw()
}

func (k *HeldKeys) releaseAll() {
	clear(k.walking)
	k.space = false
	if k.stopFrames != nil {
		k.stopFrames()
		k.stopFrames = nil
	}
}
