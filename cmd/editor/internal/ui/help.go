package ui

import (
	"strings"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/internal/cli"
)

// gestures are the keys and buttons that are no commands.
var gestures = [][2]string{
	{"Map: zoom about the pointer", "Wheel"},
	{"Map: pan", "Middle drag, Space+drag"},
	{"Map: move or turn the camera", "Drag its dot or its nose"},
	{"Map: nudge the selection, or else pan", "Arrows"},
	{"Map: nudge entities a tenth of a cell", "Shift+arrows"},
	{"Preview: walk (Shift hurries)", "W A S D, arrows, wheel"},
	{"Preview: look around", "Drag"},
	{"Preview: paint a face, floor or ceiling", "Click"},
	{"Preview: paint a whole block", "Shift+click"},
	{"Preview: add a block", "Ctrl+click"},
	{"Pick up what is under the pointer", "Right-click"},
	{"Add to the selection, subtract from it", "Shift+drag, Ctrl+drag"},
	{"Scatter several textures", "Ctrl+click in the palette"},
	{"Put a paste down", "Click, Enter"},
	{"Cancel a gesture, or select nothing", "Escape"},
}

// keySheet lists the gestures, and then every command that has a key.
func (ed *Editor) keySheet() (items []control.Item) {
	for _, g := range gestures {
		items = append(items, control.Item{Label: g[0], Detail: g[1]})
	}
	for _, m := range ed.menus {
		items = append(items, keyItems(m.label, m.commands)...)
	}
	return items
}

func (ed *Editor) showKeys() {
	b := control.NewRows("No key matches.")
	b.SetItems(ed.keySheet())
	control.ShowDialog(ed.canvas, "Keys", 520, control.Sized(b.WithSearch(), 0, min(560, ed.canvas.Size().Height-140)), control.Answer{Label: "Close"})
	b.Search.Focus(ed.canvas)
}

// findCommand offers the commands that can be used now.
func (ed *Editor) findCommand() {
	var items []control.Item
	for _, m := range ed.menus {
		items = append(items, ed.commandItems("", m.commands)...)
	}
	control.Pick(ed.canvas, "Find a Command", items)
}

// commandItems names a command's submenu beside its key, since a label such as "Light" says little alone.
func (ed *Editor) commandItems(submenu string, commands []command) (items []control.Item) {
	for _, c := range commands {
		if c.items != nil {
			items = append(items, ed.commandItems(c.label, c.items())...)
		} else if c.run != nil && c.isEnabled() {
			items = append(items, control.Item{Label: strings.TrimSuffix(c.label, "…"), Detail: strings.TrimSpace(submenu + "   " + c.key), Tap: func() { ed.run(c) }})
		}
	}
	return items
}

func keyItems(group string, commands []command) (items []control.Item) {
	for _, c := range commands {
		if c.items != nil {
			items = append(items, keyItems(c.label, c.items())...)
		} else if c.key != "" {
			items = append(items, control.Item{Label: group + ": " + strings.TrimSuffix(c.label, "…"), Detail: c.key})
		}
	}
	return items
}

func (ed *Editor) showAbout() {
	control.Ask(ed.canvas, "Raysmith", "A level editor for grid raycaster games.\n\nVersion: "+cli.Version+
		"\nPreferences, stamps and unsaved work: "+ed.prefs.Dir(), control.Answer{Label: "Close"})
}
