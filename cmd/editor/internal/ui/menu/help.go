package menu

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/manual"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
)

// Help is the menu that opens the manual, finds commands and lists keys.
type Help struct {
	App      fyne.App
	Screen   *screen.Screen
	Commands *command.Set
	// ConfigDir is where the editor keeps its own files.
	ConfigDir string
}

// Menu returns the commands.
func (m Help) Menu() command.Menu {
	return command.Menu{Label: "Help", Commands: []command.Command{
		{ID: "help.manual", Label: "Manual", Key: "Shift+F1", Run: func() { m.open(manual.Editor) }},
		{ID: "help.tutorial", Label: "Tutorial", Run: m.OpenTutorial},
		command.Separator,
		{ID: "help.find", Label: "Find a Command…", Key: "Ctrl+Shift+P", Icon: style.Search,
			Run: func() { control.Pick(m.Screen.Canvas, "Find a Command", m.Commands.SearchItems()) }},
		{ID: "help.keys", Label: "Keys", Key: "F1", Icon: style.Keyboard, Run: func() { dialog.Keys(m.Screen, KeySheet(m.Commands)) }},
		{ID: "help.about", Label: "About Raysmith", Run: func() { dialog.About(m.Screen, m.ConfigDir) }},
	}}
}

// OpenTutorial shows the tutorial in the user's browser.
func (m Help) OpenTutorial() { m.open(manual.Tutorial) }

// open says where the page is, too, since a desktop may have no browser and not tell.
func (m Help) open(page string) {
	dir := filepath.Join(m.ConfigDir, "manual")
	if err := manual.Write(dir); err != nil {
		m.Screen.Fail("The manual can't be shown", err)
		return
	}
	path := filepath.Join(dir, page)
	if err := openPath(m.App, path); err != nil {
		m.Screen.Report(fmt.Errorf("no browser has opened %s: %w", path, err))
		return
	}
	m.Screen.Say("Sent " + path + " to your browser.")
}

// gestures are the keys and buttons that are no commands.
var gestures = []control.Item{
	{Label: "Map: zoom about the pointer", Detail: "Wheel"},
	{Label: "Map: pan", Detail: "Middle drag, Space+drag, Space+wheel"},
	{Label: "Map: pan with a trackpad", Detail: "Scroll sideways first, then any way"},
	{Label: "Map: move or turn the camera", Detail: "Drag its dot, or the end of its line"},
	{Label: "Map: nudge the selection, or else pan", Detail: "Arrows"},
	{Label: "Map: nudge entities a tenth of a cell", Detail: "Shift+arrows"},
	{Label: "Preview: walk (Shift runs)", Detail: "W A S D, arrows, wheel"},
	{Label: "Preview: step aside", Detail: "Scroll sideways"},
	{Label: "Preview: rise and sink, in flight", Detail: "Space, Shift+Space"},
	{Label: "Preview: raise or lower, on a layer of heights", Detail: "Wheel"},
	{Label: "Preview: raise or lower the whole surface", Detail: "Shift+wheel"},
	{Label: "Preview: raise or lower to a neighbour's height", Detail: "Ctrl+wheel"},
	{Label: "Preview: look around", Detail: "Drag"},
	{Label: "Preview: paint a face, floor or ceiling", Detail: "Click"},
	{Label: "Preview: paint a whole block", Detail: "Shift+click"},
	{Label: "Preview: add a block", Detail: "Ctrl+click"},
	{Label: "Pick up what is under the pointer", Detail: "Right-click"},
	{Label: "Add to the selection, subtract from it", Detail: "Shift+drag, Ctrl+drag"},
	{Label: "Select a room, with its walls and contents", Detail: "Double-click"},
	{Label: "Stretch the selection", Detail: "Drag a handle"},
	{Label: "Scatter several textures", Detail: "Ctrl+click in the palette"},
	{Label: "Put a paste down", Detail: "Click, Enter"},
	{Label: "Put a moved selection down", Detail: "Click beside it, Enter"},
	{Label: "Cancel a gesture, or clear the selection", Detail: "Escape"},
}

// KeySheet lists the gestures, and then every command that has a key.
func KeySheet(commands *command.Set) []control.Item {
	return slices.Concat(gestures, commands.KeyItems())
}
