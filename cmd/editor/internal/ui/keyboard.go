package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/keys"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/pane"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// keyboard sends each key to a dialog, the preview or a command. The window gets keys only while no field has the focus.
type keyboard struct {
	layout   keys.Layout
	screen   *screen.Screen
	commands *command.Set
	levels   *workspace.Levels
	panes    *pane.Panes
}

var arrowKeys = map[fyne.KeyName]image.Point{
	fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}, fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1},
}

func (k keyboard) listen() {
	k.screen.Canvas.SetOnTypedKey(k.typed)
	if c, ok := k.screen.Canvas.(desktop.Canvas); ok {
		c.SetOnKeyDown(k.down)
		c.SetOnKeyUp(func(e *fyne.KeyEvent) { k.panes.Keys.Up(k.press(e)) })
	}
}

func (k keyboard) press(e *fyne.KeyEvent) keys.Press {
	held := control.Modifiers()
	p := keys.Press{
		Name: command.KeyName(e.Name),
		Ctrl: held&^fyne.KeyModifierShift == fyne.KeyModifierShortcutDefault, Shift: held&fyne.KeyModifierShift != 0,
	}
	p.Place, p.Character = k.layout(e.Physical.ScanCode)
	return p
}

// down is the only place to see a key with Ctrl, which the toolkit goes on to look for in the menus. Fields pass those on to here.
func (k keyboard) down(e *fyne.KeyEvent) {
	p := k.press(e)
	if k.screen.Canvas.Focused() == nil {
		k.panes.Keys.Down(p)
	}
	if c, found := k.commands.ForKey(p); found && p.Ctrl && c.Key != p.MenuSpelling() {
		k.commands.RunFromMenu(c)
	}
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
	p := k.press(e)
	switch by, isArrow := arrowKeys[e.Name]; {
	case k.panes.Keys.Walks(p):
	case isArrow:
		k.commands.Do(func() { l.Nudge(by, p.Shift) })
	case e.Name == fyne.KeyEscape:
		k.commands.Do(func() { k.escape(l) })
	case e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter:
		k.commands.Do(l.Kit.PutDown)
	default:
		if c, found := k.commands.ForKey(p); found {
			k.commands.Run(c)
		}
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
