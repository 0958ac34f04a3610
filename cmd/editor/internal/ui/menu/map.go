package menu

import (
	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/starter"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Map is the menu of the layers and of changes to the whole map.
type Map struct {
	Screen *screen.Screen
	Levels *workspace.Levels
	// TypeHeights gives the keyboard to the tool bar's fields for the brush's heights.
	TypeHeights func()
}

// layerKeys choose the layers to paint, and with Shift hide those that the map shows.
var layerKeys = map[level.Layer]string{
	level.WallLayer: "1", level.FloorLayer: "2", level.CeilingLayer: "3",
	level.FloorHeightLayer: "4", level.CeilingHeightLayer: "5", level.SideLayer: "0",
}

var layerIcons = map[level.Layer]style.Icon{level.FloorHeightLayer: style.Floor, level.CeilingHeightLayer: style.Ceiling}

// Menu returns the commands.
func (m Map) Menu() command.Menu {
	shown := m.Levels.Shown
	var commands []command.Command
	for _, layer := range level.Layers() {
		commands = append(commands, command.Command{
			ID: command.PaintLayer.Of(layer.String()), Label: "Paint " + words.Capital(catalog.LayerName(layer)), Key: layerKeys[layer], Icon: layerIcons[layer],
			Run: func() { m.paint(layer) }, Checked: func() bool { return shown().Kit.Layer == layer },
		})
	}
	return command.Menu{Label: "Map", Commands: append(commands, []command.Command{
		command.Separator,
		{ID: "map.type-heights", Label: "Type the Brush's Heights", Key: "F2", Run: m.TypeHeights},
		command.Submenu("Room Styles", m.styles()...),
		command.Submenu("Raise or Lower", m.raiseCommands()...),
		command.Separator,
		{ID: "map.resize", Label: "Resize or Crop…", Key: "Ctrl+R", Icon: style.Resize, Run: m.resize},
		{ID: "map.crop", Label: "Crop to Selection…", Run: m.crop, Enabled: hasSelection(m.Levels)},
		// On macOS Cmd+H hides the program, and a menu item with that key would take it away.
		{ID: "map.replace-texture", Label: "Replace Texture…", Key: "Ctrl+Shift+H", OtherKeys: []string{"Ctrl+H"},
			Run: func() { dialog.ReplaceTexture(m.Screen, shown(), 0) }},
	}...)}
}

// paint chooses a layer, takes a tool that paints, and shows the layer if it is hidden.
func (m Map) paint(layer level.Layer) {
	l := m.Levels.Shown()
	l.Kit.Tool().Cancel()
	l.Kit.UseLayer(layer)
	l.Scene.Hidden &^= view.PartOf(layer)
}

// styles lists the room styles of every theme.
func (m Map) styles() []command.Command {
	var commands []command.Command
	for _, theme := range starter.Themes() {
		for _, s := range theme.Styles {
			label := theme.Name + " " + s.Name
			commands = append(commands, command.Command{
				ID: command.ID("map.room-style").Of(document.Slug(label)), Label: label,
				Run: func() { m.Levels.Shown().UseStyle(s) },
			})
		}
	}
	return commands
}

func (m Map) resize() {
	l := m.Levels.Shown()
	dialog.Resize(m.Screen, l, l.Doc.Level().Bounds())
}

func (m Map) crop() {
	l := m.Levels.Shown()
	dialog.Resize(m.Screen, l, l.Doc.Extent(l.Doc.Selection()))
}
