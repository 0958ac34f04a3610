package ui

import (
	"image"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

// menuTable is every command. W, A, S, D and the arrows are left to the preview.
func (ed *Editor) menuTable() []menu {
	return []menu{
		{"File", ed.fileMenu()},
		{"Edit", ed.editMenu()},
		{"Tools", ed.toolsMenu()},
		{"Map", ed.mapMenu()},
		{"Game", ed.gameMenu()},
		{"View", ed.viewMenu()},
		{"Play", ed.playMenu()},
		{"Help", []command{
			{label: "Find a Command…", key: "Ctrl+Shift+P", icon: style.Search, run: ed.findCommand},
			{label: "Keys", key: "F1", icon: style.Keyboard, run: ed.showKeys},
			{label: "About Raysmith", run: ed.showAbout},
		}},
	}
}

func submenu(label string, commands ...command) command {
	return command{label: label, items: func() []command { return commands }}
}

func (ed *Editor) fileMenu() []command {
	return slices.Concat([]command{
		{label: "New…", key: "Ctrl+N", icon: style.New, run: ed.askNew},
		{label: "Open…", key: "Ctrl+O", icon: style.Open, run: ed.askOpen},
		{label: "Open Recent", items: ed.recentFiles, enabled: func() bool { return len(ed.prefs.Recent) > 0 }},
		{label: "Open Sample", items: ed.sampleCommands},
		separator,
		{label: "Save", key: "Ctrl+S", icon: style.Save, run: func() { ed.save(nil) }, inForms: true},
		{label: "Save As…", key: "Ctrl+Shift+S", run: func() { ed.askSaveAs(nil) }},
		{label: "Save All Levels", run: func() { ed.saveAll(func() {}) }, enabled: func() bool { return len(ed.unsaved()) > 0 }},
		separator,
	}, ed.exchangeCommands(), []command{
		separator,
		{label: "Quit", key: "Ctrl+Q", run: ed.quit},
	})
}

func (ed *Editor) editMenu() []command {
	selected := func() bool { return !ed.doc.Selection().Empty() }
	turn := func(label, key string, icon style.Icon, t document.Turn) command {
		return command{label: label, key: key, icon: icon, run: func() { ed.kit.Turn(t) }, enabled: selected}
	}
	nudge := func(label, key string, x, y int) command {
		return command{label: label, key: key, run: func() { ed.nudge(image.Pt(x, y), false) }, enabled: selected}
	}
	return []command{
		{label: "Undo", key: "Ctrl+Z", icon: style.Undo, run: ed.undo, inForms: true,
			enabled: func() bool { _, done := ed.doc.Steps(); return done > 0 || ed.doc.Editing() }},
		{label: "Redo", key: "Ctrl+Y", icon: style.Redo, run: func() { ed.doc.Redo() }, inForms: true,
			enabled: func() bool { all, done := ed.doc.Steps(); return done < all }},
		separator,
		{label: "Cut", key: "Ctrl+X", icon: style.Cut, run: ed.cut, enabled: selected},
		{label: "Copy", key: "Ctrl+C", icon: style.Copy, run: func() { ed.copy() }, enabled: selected},
		{label: "Paste", key: "Ctrl+V", icon: style.Paste, run: ed.paste},
		{label: "Duplicate", key: "Ctrl+D", run: func() { ed.kit.Duplicate() }, enabled: selected},
		{label: "Delete", key: "Delete", icon: style.Delete, run: func() { ed.kit.Delete() }, enabled: selected},
		separator,
		{label: "Select All", key: "Ctrl+A", run: func() { ed.doc.Select(ed.doc.Within(ed.doc.Level().Bounds())) }},
		{label: "Select None", key: "Ctrl+Shift+A", run: func() { ed.doc.Select(document.Selection{}) }, enabled: selected},
		{label: "Keep as Stamp…", key: "Ctrl+T", icon: style.Stamp, run: ed.askStampName, enabled: selected},
		separator,
		turn("Flip Horizontally", "X", style.FlipX, document.FlipX),
		turn("Flip Vertically", "Y", style.FlipY, document.FlipY),
		turn("Rotate Right", "Z", style.Rotate, document.RotateRight),
		turn("Rotate Left", "Shift+Z", "", document.RotateLeft),
		{label: "Turn Entities Left", key: "[", run: func() { ed.kit.Face(-45) }},
		{label: "Turn Entities Right", key: "]", run: func() { ed.kit.Face(45) }},
		submenu("Nudge", nudge("North", "Up", 0, -1), nudge("South", "Down", 0, 1), nudge("West", "Left", -1, 0), nudge("East", "Right", 1, 0)),
	}
}

func (ed *Editor) toolsMenu() []command {
	use := func(label, key string, icon style.Icon, name tool.Name) command {
		return command{label: label, key: key, icon: icon, run: func() { ed.useTool(name) }, checked: func() bool { return ed.kit.Name() == name }}
	}
	return []command{
		use("Select", "R", style.Select, tool.Select),
		separator,
		use("Brush", "B", style.Brush, tool.Brush),
		use("Eraser", "E", style.Eraser, tool.Eraser),
		use("Fill", "F", style.Fill, tool.Fill),
		use("Line", "L", style.Line, tool.Line),
		use("Rectangle", "P", style.Rectangle, tool.Rectangle),
		use("Ellipse", "O", style.Ellipse, tool.Ellipse),
		use("Room", "M", style.Room, tool.Room),
		use("Thin Wall", "T", style.ThinWall, tool.ThinWall),
		separator,
		use("Place Entity", "N", style.Place, tool.Place),
		use("Link", "K", style.Link, tool.Link),
		use("Patrol Route", "U", style.Route, tool.Route),
		separator,
		{label: "Filled Shapes", key: "H", icon: style.Filled, run: func() { ed.kit.Filled = !ed.kit.Filled }, checked: func() bool { return ed.kit.Filled }},
		{label: "Snap to Grid", key: "V", icon: style.Snap, run: func() { ed.kit.Snap = !ed.kit.Snap }, checked: func() bool { return ed.kit.Snap }},
	}
}

func (ed *Editor) mapMenu() []command {
	paint := func(label, key string, layer level.Layer) command {
		return command{label: label, key: key, run: func() { ed.useLayer(layer) }, checked: func() bool { return ed.kit.Layer == layer }}
	}
	return []command{
		paint("Paint Walls", "1", level.WallLayer),
		paint("Paint Floors", "2", level.FloorLayer),
		paint("Paint Ceilings", "3", level.CeilingLayer),
		separator,
		{label: "Resize or Crop…", key: "Ctrl+R", icon: style.Resize, run: func() { ed.askResize(ed.doc.Level().Bounds()) }},
		{label: "Crop to Selection…", run: func() { ed.askResize(ed.doc.Extent(ed.doc.Selection())) },
			enabled: func() bool { return !ed.doc.Selection().Empty() }},
		{label: "Replace Texture…", key: "Ctrl+H", run: func() { ed.askReplace(0) }},
	}
}

func (ed *Editor) viewMenu() []command {
	show := func(label, key string, icon style.Icon, part view.Parts) command {
		return command{label: label, key: key, icon: icon, run: func() { ed.options.Hidden ^= part },
			checked: func() bool { return ed.options.Hidden&part == 0 }}
	}
	look := func(label, name string) command {
		return command{label: label, run: func() { ed.setTheme(name) }, checked: func() bool { return ed.prefs.Theme == name }}
	}
	return []command{
		{label: "Zoom In", key: "=", run: func() { ed.mapPane.zoom(1.5) }},
		{label: "Zoom Out", key: "-", run: func() { ed.mapPane.zoom(1 / 1.5) }},
		{label: "Fit Map", key: "Ctrl+/", icon: style.Fit, run: func() { ed.scene.Fit() }},
		submenu("Layers",
			show("Walls", "Shift+1", "", view.Walls),
			show("Floors", "Shift+2", "", view.Floors),
			show("Ceilings", "Shift+3", "", view.Ceilings),
			show("Entities", "Shift+4", "", view.Entities)),
		submenu("Overlays",
			show("Grid", "G", style.Grid, view.Grid),
			show("Camera's Rays", "I", style.Rays, view.Rays),
			show("Camera", "", "", view.Cone),
			show("Facing Arrows", "", "", view.Arrows),
			show("Links and Routes", "", "", view.Links),
			show("Reach of Lights", "", "", view.Lights),
			show("Sight and Hearing of an NPC", "", "", view.Senses),
			show("Problems", "", "", view.Problems),
			show("Route to the Exit", "Shift+R", style.Route, view.Route),
			show("Keys Needed", "Shift+K", style.Key, view.Regions),
			show("Trails and Heat Map", "Shift+T", "", view.Trails),
			show("Icons in the Preview", "", "", view.Icons)),
		separator,
		{label: "Preview Fills Window", key: "Q", icon: style.Expand, run: ed.togglePreview, checked: func() bool { return ed.layout.previewOnly }},
		{label: "Pass Through Walls", key: "C", icon: style.Ghost, run: func() { ed.options.ThroughWalls = !ed.options.ThroughWalls },
			checked: func() bool { return ed.options.ThroughWalls }},
		{label: "Look from the Start", key: "Home", icon: style.Start, run: func() { ed.scene.LookFromStart() }},
		{label: "Look from Selected Entity", key: "J", icon: style.Eye, run: func() { ed.scene.LookFrom(ed.doc.Selected()[0]) },
			enabled: func() bool { return len(ed.doc.Selection().Entities) == 1 }},
		{label: "Move Camera to Pointer", key: "Shift+C", run: ed.cameraToPointer},
		separator,
		{label: "Search the Palette", key: "Ctrl+F", run: ed.searchPalette},
		{label: "Panels", items: ed.panelCommands},
		submenu("Theme", look("Dark", "dark"), look("Light", "light"), look("As the System", "")),
	}
}
