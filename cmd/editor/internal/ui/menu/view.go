package menu

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/audition"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/pane"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// View is the menu of what the window shows.
type View struct {
	App    fyne.App
	Prefs  *prefs.Prefs
	Levels *workspace.Levels
	Panes  *pane.Panes
	Docks  *panel.Docks
	Sounds *audition.Player
	// SetPreviewOnly has the preview fill the window, or ends that.
	SetPreviewOnly func(bool)
}

// Menu returns the commands.
func (m View) Menu() command.Menu {
	shown := m.Levels.Shown
	return command.Menu{Label: "View", Commands: []command.Command{
		{ID: "view.zoom-in", Label: "Zoom In", Key: "=", OtherKeys: []string{"+", "Shift+="}, Run: func() { m.Panes.Map.Zoom(1.5) }},
		{ID: "view.zoom-out", Label: "Zoom Out", Key: "-", Run: func() { m.Panes.Map.Zoom(1 / 1.5) }},
		{ID: command.FitMap, Label: "Fit Map", Key: "Ctrl+/", Icon: style.Fit, Run: func() { shown().Scene.Fit() }},
		command.Submenu("Layers", m.layers()...),
		command.Submenu("Overlays",
			m.part(command.ShowGrid, "Grid", "G", style.Grid, view.Grid),
			m.part(command.ShowRays, "Camera's Rays", "I", style.Rays, view.Rays),
			m.part("view.heights", "Heights and Ledges", "Shift+5", "", view.Heights),
			m.part("view.camera", "Camera", "", "", view.Cone),
			m.part("view.arrows", "Facing Arrows", "", "", view.Arrows),
			m.part("view.links", "Links and Routes", "", "", view.Links),
			m.part("view.lights", "Reach of Lights", "", "", view.Lights),
			m.part("view.sounds", "Reach of Sounds", "", "", view.Sounds),
			m.part("view.senses", "Sight and Hearing of an NPC", "", "", view.Senses),
			m.part("view.problems", "Problems", "", "", view.Problems),
			m.part(command.ShowRoute, "Route to the Exit", "Shift+R", style.Route, view.Route),
			m.part(command.ShowRegions, "Keys Needed", "Shift+K", style.Key, view.Regions),
			m.part("view.trails", "Trails and Heat Map", "Shift+T", "", view.Trails),
			m.part("view.icons", "Icons in the Preview", "", "", view.Icons)),
		command.Separator,
		{ID: command.PreviewOnly, Label: "Preview Fills Window", Key: "Q", Icon: style.Expand,
			Run: func() { m.SetPreviewOnly(!m.Panes.PreviewOnly()) }, Checked: m.Panes.PreviewOnly},
		{ID: command.ThroughWalls, Label: "Fly Through Walls", Key: "C", Icon: style.Ghost,
			Run: m.toggleFlight, Checked: func() bool { return m.Levels.ViewOptions.ThroughWalls }},
		command.Toggle(command.Command{ID: command.FullBright, Label: "Full Brightness", Key: "Shift+B", Icon: style.Sun},
			func() *bool { return &m.Levels.ViewOptions.FullBright }),
		command.Toggle(command.Command{ID: "view.torch", Label: "Carry a Torch", Key: "Shift+F"}, func() *bool { return &m.Levels.ViewOptions.Torch }),
		m.part("view.changing-light", "Flicker in the Preview", "", "", view.ChangingLight),
		{ID: command.HearPlace, Label: "Hear the Place", Icon: style.Sound,
			Run: func() { m.Sounds.SetListening(!m.Sounds.Listening()) }, Checked: m.Sounds.Listening},
		{ID: command.LookFromStart, Label: "Look from the Start", Key: "Home", Icon: style.Start, Run: func() { shown().Scene.LookFromStart() }},
		{ID: "view.look-from-entity", Label: "Look from Selected Entity", Key: "J", Icon: style.Eye,
			Run:     func() { shown().Scene.LookFrom(shown().Doc.Selected()[0]) },
			Enabled: func() bool { return len(shown().Doc.Selection().Entities) == 1 }},
		{ID: "view.camera-to-pointer", Label: "Move Camera to Pointer", Key: "Shift+C", Run: m.cameraToPointer},
		command.Separator,
		{ID: "view.search", Label: "Search the Palette", Key: "Ctrl+F", Run: m.search},
		{Label: "Panels", Items: m.panels},
		command.Submenu("Theme",
			m.theme("view.theme-dark", "Dark", "dark"),
			m.theme("view.theme-light", "Light", "light"),
			m.theme("view.theme-system", "As the System", "")),
	}}
}

// part shows and hides a layer or an overlay.
func (m View) part(id command.ID, label, key string, icon style.Icon, part view.Parts) command.Command {
	options := &m.Levels.ViewOptions
	return command.Command{
		ID: id, Label: label, Key: key, Icon: icon,
		Run:     func() { options.Hidden ^= part },
		Checked: func() bool { return options.Hidden&part == 0 },
	}
}

func (m View) layers() []command.Command {
	var commands []command.Command
	for _, layer := range [...]level.Layer{level.WallLayer, level.FloorLayer, level.CeilingLayer} {
		key := "Shift+" + layerKeys[layer]
		id := command.ID("view.layer").Of(layer.String())
		commands = append(commands, m.part(id, words.Capital(catalog.LayerName(layer)), key, "", view.PartOf(layer)))
	}
	return append(commands, m.part("view.entities", "Entities", "Shift+4", "", view.Entities))
}

// panels gives the panels the keys from Ctrl+1 on.
func (m View) panels() []command.Command {
	const digits = "1234567890"
	var commands []command.Command
	for i, p := range m.Docks.All() {
		c := command.Command{ID: p.ID.Command(), Label: p.Title + " Panel", Run: func() {
			m.Docks.Show(p.ID)
			m.SetPreviewOnly(false)
		}}
		if i < len(digits) {
			c.Key = "Ctrl+" + digits[i:i+1]
		}
		commands = append(commands, c)
	}
	return commands
}

func (m View) theme(id command.ID, label, name string) command.Command {
	use := func() {
		m.Prefs.Theme = name
		m.App.Settings().SetTheme(style.Theme(name))
	}
	return command.Command{ID: id, Label: label, Run: use, Checked: func() bool { return m.Prefs.Theme == name }}
}

func (m View) toggleFlight() {
	m.Levels.ViewOptions.ThroughWalls = !m.Levels.ViewOptions.ThroughWalls
	m.Levels.Shown().Scene.Land()
}

func (m View) search() {
	if !m.Panes.PreviewOnly() {
		m.Docks.FocusSearch()
	}
}

func (m View) cameraToPointer() {
	scene := m.Levels.Shown().Scene
	at := scene.Center()
	if p := scene.Pointer; p != nil && !p.InPreview() {
		at = p.At
	}
	scene.PlaceCamera(at)
}
