package menu

import (
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/workspace"
)

// Tools is the menu of the tools, which the strip beside the map shows too.
type Tools struct{ Levels *workspace.Levels }

// Menu returns the commands.
func (m Tools) Menu() command.Menu {
	kit := func() *tool.Kit { return m.Levels.Shown().Kit }
	use := func(id command.ID, label, key string, icon style.Icon, name tool.Name) command.Command {
		return command.Command{ID: id, Label: label, Key: key, Icon: icon, Run: func() { m.use(name) }, Checked: func() bool { return kit().Name() == name }}
	}
	return command.Menu{Label: "Tools", Commands: []command.Command{
		use("tool.select", "Select", "R", style.Select, tool.Select),
		command.Separator,
		use("tool.brush", "Brush", "B", style.Brush, tool.Brush),
		use("tool.eraser", "Eraser", "E", style.Eraser, tool.Eraser),
		use("tool.fill", "Fill", "F", style.Fill, tool.Fill),
		use("tool.line", "Line", "L", style.Line, tool.Line),
		use("tool.rectangle", "Rectangle", "P", style.Rectangle, tool.Rectangle),
		use("tool.ellipse", "Ellipse", "O", style.Ellipse, tool.Ellipse),
		use("tool.room", "Room", "M", style.Room, tool.Room),
		use("tool.corridor", "Corridor", "Shift+L", style.Corridor, tool.Corridor),
		use("tool.room-style", "Room Style", "Shift+M", style.Roller, tool.Restyle),
		use("tool.thin-wall", "Thin Wall", "T", style.ThinWall, tool.ThinWall),
		command.Separator,
		use("tool.stairs", "Stairs", "7", style.Stairs, tool.Stairs),
		use("tool.window", "Window or Counter", "8", style.Window, tool.Window),
		use("tool.lift", "Lift", "9", style.Lift, tool.Lift),
		command.Separator,
		use("tool.place", "Place Entity", "N", style.Place, tool.Place),
		use("tool.link", "Link", "K", style.Link, tool.Link),
		use("tool.route", "Patrol Route", "U", style.Route, tool.Route),
		command.Separator,
		command.Toggle(command.Command{ID: "tool.filled", Label: "Filled Shapes", Key: "H", Icon: style.Filled}, func() *bool { return &kit().Filled }),
		command.Toggle(command.Command{ID: "tool.snap", Label: "Snap to Grid", Key: "V", Icon: style.Snap}, func() *bool { return &kit().Snap }),
	}}
}

func (m Tools) use(name tool.Name) {
	l := m.Levels.Shown()
	l.Kit.Use(name)
	if name == tool.Place {
		l.Scene.Hidden &^= view.Entities
	}
}
