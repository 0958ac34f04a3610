package menu

import (
	"errors"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
)

// raiseCommands raise and lower what the pointer is on, in either view and with any tool.
func (m Map) raiseCommands() []command.Command {
	var commands []command.Command
	add := func(id command.ID, label, modifiers string, notch tool.Raise) {
		for _, way := range []struct {
			id        command.ID
			verb, key string
			by        int
		}{{"map.raise", "Raise", command.PageUp, 1}, {"map.lower", "Lower", command.PageDown, -1}} {
			notch := tool.Raise{By: way.by, Joined: notch.Joined, Snap: notch.Snap}
			commands = append(commands, command.Command{ID: way.id + id, Label: way.verb + label, Key: modifiers + way.key, Run: func() { m.raise(notch) }})
		}
	}
	add("", "", "", tool.Raise{})
	add("-surface", " the Whole Surface", "Shift+", tool.Raise{Joined: true})
	add("-snap", " to a Neighbour", "Ctrl+", tool.Raise{Snap: true})
	add("-surface-snap", " the Surface to a Neighbour", "Ctrl+Shift+", tool.Raise{Joined: true, Snap: true})
	return commands
}

func (m Map) raise(notch tool.Raise) {
	if !m.Levels.Shown().Scene.Raise(notch) {
		m.Screen.Report(errors.New("point at a floor or a ceiling, or select some cells"))
	}
}
