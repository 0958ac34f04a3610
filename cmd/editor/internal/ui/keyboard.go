package ui

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
)

// keyboard is the keys that are held. The window gets keys only while no field has the focus.
type keyboard struct {
	// walking holds the keys that went down over the preview.
	walking map[fyne.KeyName]bool
	// space makes a drag on the map pan it.
	space bool
	// steps moves the camera in each frame while a key is held.
	steps    *fyne.Animation
	lastStep time.Time
}

var walkKeys = map[fyne.KeyName]view.Steering{
	fyne.KeyW: {Forward: 1}, fyne.KeyS: {Forward: -1}, fyne.KeyA: {Right: -1}, fyne.KeyD: {Right: 1},
	fyne.KeyUp: {Forward: 1}, fyne.KeyDown: {Forward: -1}, fyne.KeyLeft: {Turn: -1}, fyne.KeyRight: {Turn: 1},
}

var arrowKeys = map[fyne.KeyName]image.Point{
	fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}, fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1},
}

// otherKeys are keys that do what another does.
var otherKeys = map[string]string{string(fyne.KeyBackspace): "Delete", "+": "=", "Shift+=": "="}

func (ed *Editor) listenToKeys() {
	ed.keys.walking = map[fyne.KeyName]bool{}
	ed.canvas.SetOnTypedKey(ed.typedKey)
	if c, ok := ed.canvas.(desktop.Canvas); ok {
		c.SetOnKeyDown(ed.keyDown)
		c.SetOnKeyUp(ed.keyUp)
	}
	ed.canvas.AddShortcut(shortcut("Ctrl+Shift+Z"), func(fyne.Shortcut) { ed.run(ed.command("Redo")) })
}

func (ed *Editor) overPreview() bool { return ed.preview.hovered || ed.layout.previewOnly }

func (ed *Editor) typedKey(e *fyne.KeyEvent) {
	if d := control.TopDialog(ed.canvas); d != nil {
		d.TypedKey(e)
		return
	}
	if top := ed.canvas.Overlays().Top(); top != nil && e.Name == fyne.KeyEscape {
		top.Hide()
		return
	}
	shift := control.Modifiers()&fyne.KeyModifierShift != 0
	_, walks := walkKeys[e.Name]
	switch by, isArrow := arrowKeys[e.Name]; {
	case ed.keys.walking[e.Name] || walks && ed.overPreview():
	case isArrow:
		ed.run(command{run: func() { ed.nudge(by, shift) }})
	case e.Name == fyne.KeyEscape:
		ed.run(command{run: ed.escape})
	case e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter:
		ed.run(command{run: ed.kit.PutDown})
	case shift:
		ed.runKey("Shift+" + string(e.Name))
	default:
		ed.runKey(string(e.Name))
	}
}

func (ed *Editor) runKey(key string) {
	if same, ok := otherKeys[key]; ok {
		key = same
	}
	for c := range ed.commands() {
		if c.key == key && key != "" {
			ed.run(c)
			return
		}
	}
}

func (ed *Editor) keyDown(e *fyne.KeyEvent) {
	k := &ed.keys
	_, walks := walkKeys[e.Name]
	switch {
	case e.Name == fyne.KeySpace:
		k.space = ed.canvas.Overlays().Top() == nil
	case walks && ed.overPreview() && control.Modifiers()&^fyne.KeyModifierShift == 0:
		if k.walking[e.Name] = true; k.steps == nil {
			k.lastStep = time.Now()
			k.steps = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { ed.step() }}
			k.steps.Start()
		}
	default:
		ed.mapPane.repeatPointer() // Shift and Ctrl change a tool's ghost
	}
}

func (ed *Editor) keyUp(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace {
		ed.keys.space = false
	}
	if ed.keys.walking[e.Name] {
		ed.step() // a tap that is shorter than a frame counts too
		delete(ed.keys.walking, e.Name)
	}
	ed.mapPane.repeatPointer()
}

// step walks for the time since the last one.
func (ed *Editor) step() {
	const longest, hurry = 0.1, 2.2
	k := &ed.keys
	// A key's release goes to whatever has the focus by then.
	if len(k.walking) == 0 || ed.canvas.Focused() != nil || ed.canvas.Overlays().Top() != nil {
		if clear(k.walking); k.steps != nil {
			k.steps.Stop()
			k.steps = nil
		}
		return
	}
	var sum view.Steering
	for name := range k.walking {
		s := walkKeys[name]
		sum = view.Steering{Forward: sum.Forward + s.Forward, Right: sum.Right + s.Right, Turn: sum.Turn + s.Turn}
	}
	seconds := min(time.Since(k.lastStep).Seconds(), longest)
	if k.lastStep = time.Now(); control.Modifiers()&fyne.KeyModifierShift != 0 {
		seconds *= hurry
	}
	ed.preview.aim() // from the last frame, which is drawn already
	ed.scene.Walk(sum, seconds)
	ed.redraw()
}
