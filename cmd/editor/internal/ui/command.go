package ui

import (
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
)

// command is something that the user can ask for. The zero command is a line between others.
type command struct {
	label string
	// key is spelt as the sheet of keys shows it, such as "Ctrl+Shift+S".
	key  string
	icon style.Icon
	run  func()
	// enabled and checked may be nil.
	enabled, checked func() bool
	// inForms lets it run while a liveDialog is open.
	inForms bool
	// items makes it a submenu. It is asked again at each sync.
	items func() []command
}

type menu struct {
	label    string
	commands []command
}

var separator command

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }
func (c command) isChecked() bool { return c.checked != nil && c.checked() }

// commands yields every command, those of submenus too.
func (ed *Editor) commands() iter.Seq[command] {
	return func(yield func(command) bool) {
		for _, m := range ed.menus {
			if !walk(m.commands, yield) {
				return
			}
		}
	}
}

func walk(commands []command, yield func(command) bool) bool {
	for _, c := range commands {
		if c.label != "" && !yield(c) || c.items != nil && !walk(c.items(), yield) {
			return false
		}
	}
	return true
}

// command returns the first command with a label, which must exist.
func (ed *Editor) command(label string) command {
	for c := range ed.commands() {
		if c.label == label {
			return c
		}
	}
	panic("no command " + label)
}

// run does a command, after the field that is being typed in has handed in its text.
func (ed *Editor) run(c command) {
	if ed.canvas.Overlays().Top() != nil && (!c.inForms || !ed.inLiveDialog()) {
		return // the menu's keys fire behind a dialog too
	}
	ed.canvas.Unfocus()
	if ed.status.forget(); c.isEnabled() {
		c.run()
		ed.sync()
	}
}

// button returns a tool bar's button for the command with a label.
func (ed *Editor) button(label string) *control.Button {
	c := ed.command(label)
	b := control.NewButton(c.icon, func() { ed.run(c) })
	if b.Tips, b.Tip = ed.tips, strings.TrimSuffix(c.label, "…"); c.key != "" {
		b.Tip += "  (" + c.key + ")"
	}
	ed.onSync(func() { b.SetState(c.isChecked(), c.isEnabled()) })
	return b
}

// syncMenus builds the menu bar again where it would be different, which is the toolkit's only way to change one.
func (ed *Editor) syncMenus() {
	var state strings.Builder
	for c := range ed.commands() {
		fmt.Fprint(&state, c.label, c.isEnabled(), c.isChecked())
	}
	if state.String() == ed.menuState {
		return
	}
	ed.menuState = state.String()
	bar := fyne.NewMainMenu()
	for _, m := range ed.menus {
		bar.Items = append(bar.Items, ed.buildMenu(m.label, m.commands))
	}
	ed.window.SetMainMenu(bar)
}

func (ed *Editor) buildMenu(label string, commands []command) *fyne.Menu {
	m := fyne.NewMenu(label)
	const gap = "     " // the toolkit leaves none between a label and its key
	icons := slices.ContainsFunc(commands, func(c command) bool { return c.icon != "" })
	for _, c := range commands {
		if icons && c.icon == "" {
			c.icon = style.Blank
		}
		item := &fyne.MenuItem{Label: c.label + gap, IsSeparator: c.label == "", IsQuit: c.label == "Quit", Icon: c.icon.Plain(),
			Disabled: !c.isEnabled(), Checked: c.isChecked(), Shortcut: shortcut(c.key)}
		if c.items != nil {
			item.ChildMenu = ed.buildMenu("", c.items())
		} else {
			item.Action = func() { ed.fromMenu(c) }
		}
		// The system's menu bar would take a plain letter away from a text field.
		if runtime.GOOS == "darwin" && c.key != "" && !strings.HasPrefix(c.key, "Ctrl+") {
			item.Label, item.Shortcut = c.label+"  ("+c.key+")", nil
		}
		m.Items = append(m.Items, item)
	}
	return m
}

// fromMenu leaves the keys for editing text to a field that is being typed in.
func (ed *Editor) fromMenu(c command) {
	field, typing := ed.canvas.Focused().(fyne.Shortcutable)
	if e, ok := field.(*control.Entry); ok && e.HandedIn() && c.inForms {
		typing = false // it has nothing to undo, so the level has its turn
	}
	if s := textShortcut(c.key); typing && s != nil {
		field.TypedShortcut(s)
		return
	}
	ed.run(c)
}

// textShortcut returns the toolkit's own shortcut for a key that has one, or nil.
func textShortcut(key string) fyne.Shortcut {
	switch key {
	case "Ctrl+Z":
		return &fyne.ShortcutUndo{}
	case "Ctrl+Y":
		return &fyne.ShortcutRedo{}
	case "Ctrl+X":
		return &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}
	case "Ctrl+C":
		return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	case "Ctrl+V":
		return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	case "Ctrl+A":
		return &fyne.ShortcutSelectAll{}
	}
	return nil
}

func shortcut(key string) fyne.Shortcut {
	if s := textShortcut(key); s != nil || key == "" {
		return s
	}
	s := new(desktop.CustomShortcut)
	key, ctrl := strings.CutPrefix(key, "Ctrl+")
	key, shift := strings.CutPrefix(key, "Shift+")
	if s.KeyName = fyne.KeyName(key); ctrl {
		s.Modifier |= fyne.KeyModifierShortcutDefault
	}
	if shift {
		s.Modifier |= fyne.KeyModifierShift
	}
	return s
}
