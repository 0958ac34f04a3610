// Package command runs what the user can ask for. A command has an id; the menu bar, the
// keys, the buttons, the search and the sheet of keys all follow from one Set of them.
// Package menu declares the editor's own.
package command

import (
	"iter"
	"strings"

	"raysmith/cmd/editor/internal/ui/style"
)

// Command is something that the user can ask for, a submenu, or the Separator.
type Command struct {
	ID    ID
	Label string
	// Key is spelt as the sheet of keys shows it, such as "Ctrl+Shift+S".
	Key string
	// OtherKeys run it too. Menus leave them out.
	OtherKeys []string
	Icon      style.Icon
	Run       func()
	// Enabled and Checked may be nil.
	Enabled, Checked func() bool
	// InLiveDialogs lets it run while a live dialog is open.
	InLiveDialogs bool
	// Items makes it a submenu. It is asked again at each sync.
	Items func() []Command
}

// Separator is a line between commands.
var Separator Command

// Submenu returns a submenu whose commands never change.
func Submenu(label string, commands ...Command) Command {
	return Command{Label: label, Items: func() []Command { return commands }}
}

// Toggle returns a command that switches a variable, and shows it as a tick.
func Toggle(c Command, variable func() *bool) Command {
	c.Run = func() { *variable() = !*variable() }
	c.Checked = func() bool { return *variable() }
	return c
}

// IsSeparator reports whether c is a line between commands.
func (c Command) IsSeparator() bool { return c.Label == "" }

func (c Command) isEnabled() bool { return c.Enabled == nil || c.Enabled() }
func (c Command) isChecked() bool { return c.Checked != nil && c.Checked() }

// name is the label without the dots that promise a dialog.
func (c Command) name() string { return strings.TrimSuffix(c.Label, "…") }

// Menu is one menu of the menu bar.
type Menu struct {
	Label    string
	Commands []Command
}

// All yields the menu's commands and submenus, at any depth.
func (m Menu) All() iter.Seq[Command] {
	return func(yield func(Command) bool) { walk(m.Commands, yield) }
}

func walk(commands []Command, yield func(Command) bool) bool {
	for _, c := range commands {
		if c.IsSeparator() {
			continue
		}
		if !yield(c) {
			return false
		}
		if c.Items != nil && !walk(c.Items(), yield) {
			return false
		}
	}
	return true
}
