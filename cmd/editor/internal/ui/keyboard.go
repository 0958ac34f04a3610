package ui

import (
	"cmp"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/pane"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// keyboard sends each key to a dialog, the preview or a command. The window gets keys only while no field has the focus.
type keyboard struct {
	screen   *screen.Screen
	commands *command.Set
	levels   *workspace.Levels
	panes    *pane.Panes
}

var arrowKeys = map[fyne.KeyName]image.Point{
	fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}, fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1},
}

// keyAliases are keys that do what another does.
var keyAliases = map[string]string{string(fyne.KeyBackspace): "Delete", "+": "=", "Shift+=": "="}

func (k keyboard) listen() {
	k.screen.Canvas.SetOnTypedKey(k.typed)
	if c, ok := k.screen.Canvas.(desktop.Canvas); ok {
		c.SetOnKeyDown(k.panes.Keys.Down)
		c.SetOnKeyUp(k.panes.Keys.Up)
	}
	redo := k.commands.Get(command.Redo)
	k.screen.Canvas.AddShortcut(command.Shortcut("Ctrl+Shift+Z"), func(fyne.Shortcut) { k.commands.Run(redo) })
}

func (k keyboard) typed(e *fyne.KeyEvent) {
	if d := control.TopDialog(k.screen.Canvas); d != nil {
		d.TypedKey(e)
		return
	}
	if top := k.screen.Canvas.Overlays().Top(); top != nil && e.Name == fyne.KeyEscape {
		top.Hide()
		return
	}
	l := k.levels.Shown()
	shift := control.Modifiers()&fyne.KeyModifierShift != 0
	switch by, isArrow := arrowKeys[e.Name]; {
	case k.panes.Keys.Walks(e.Name):
	case isArrow:
		k.commands.Do(func() { l.Nudge(by, shift) })
	case e.Name == fyne.KeyEscape:
		k.commands.Do(func() { k.escape(l) })
	case e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter:
		k.commands.Do(l.Kit.PutDown)
	default:
		key := string(e.Name)
		if shift {
			key = "Shift+" + key
		}
		k.commands.RunKey(cmp.Or(keyAliases[key], key))
	}
}

// escape steps back once: out of a gesture, a selection or the preview that fills the window.
func (k keyboard) escape(l *workspace.Level) {
	switch {
	case l.Kit.Tool().Cancel():
	case !l.Doc.Selection().Empty():
		l.Doc.Select(document.Selection{})
	case k.panes.PreviewOnly():
		k.commands.Run(k.commands.Get(command.PreviewOnly))
	}
}
