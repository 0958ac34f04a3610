package command

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/style"
)

// MenuBar keeps a window's menus in step with a Set.
type MenuBar struct {
	window   fyne.Window
	commands *Set
	// built is the state of the commands that the bar was last built from.
	built string
}

// NewMenuBar returns a bar that shows from its first Sync on.
func NewMenuBar(window fyne.Window, commands *Set) *MenuBar {
	return &MenuBar{window: window, commands: commands}
}

// Sync builds the bar again where it would be different, which is the toolkit's only way to change one.
func (b *MenuBar) Sync() {
	var state strings.Builder
	for c := range b.commands.All() {
		fmt.Fprint(&state, c.Label, c.isEnabled(), c.isChecked())
	}
	if state.String() == b.built {
		return
	}
	b.built = state.String()
	bar := fyne.NewMainMenu()
	for _, m := range b.commands.Menus {
		bar.Items = append(bar.Items, buildMenu(m.Label, m.Commands, b.commands.RunFromMenu))
	}
	b.window.SetMainMenu(bar)
}

func buildMenu(label string, commands []Command, run func(Command)) *fyne.Menu {
	const gap = "     " // the toolkit leaves none between a label and its key
	m := fyne.NewMenu(label)
	hasIcons := slices.ContainsFunc(commands, func(c Command) bool { return c.Icon != "" })
	for _, c := range commands {
		if hasIcons && c.Icon == "" {
			c.Icon = style.Blank
		}
		item := &fyne.MenuItem{
			Label: c.Label + gap, IsSeparator: c.IsSeparator(), IsQuit: c.ID == Quit, Icon: c.Icon.Plain(),
			Disabled: !c.isEnabled(), Checked: c.isChecked(), Shortcut: Shortcut(c.Key),
		}
		if c.Items != nil {
			item.ChildMenu = buildMenu("", c.Items(), run)
		} else {
			item.Action = func() { run(c) }
		}
		// The system's menu bar would take a plain letter away from a text field.
		if runtime.GOOS == "darwin" && c.Key != "" && !strings.HasPrefix(c.Key, "Ctrl+") {
			item.Label = c.Label + "  (" + c.Key + ")"
			item.Shortcut = nil
		}
		m.Items = append(m.Items, item)
	}
	return m
}
