// Package ui is the editor's window. It only puts the parts together: a workspace, the panes
// that show its level, the panels, and the commands of the menus. None of those knows the
// Window, and no widget changes a level except through a tool or a transaction.
package ui

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/keys"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/menu"
	"raysmith/cmd/editor/internal/ui/pane"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/webserver"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/sound"
	"raysmith/cmd/internal/speaker"
)

// Window is the editor. It belongs to the toolkit's goroutine.
type Window struct {
	app    fyne.App
	window fyne.Window
	prefs  *prefs.Prefs
	screen *screen.Screen
	work   *workspace.Workspace

	opening *dialog.Opening
	saving  *dialog.Saving

	commands  *command.Set
	menuBar   *command.MenuBar
	panes     *pane.Panes
	docks     *panel.Docks
	toolBar   *toolBar
	heightBar *heightBar
	status    *statusBar
	splits    *splits
	rules     *panel.Rules
	// picking is set during a click that picks an entity for a rule, and so selects nothing.
	picking bool
}

// New builds the window, with the sample level in it.
func New(app fyne.App, p *prefs.Prefs, layout keys.Layout) *Window {
	const soundAhead = 60 * time.Millisecond
	const webPort = 8642
	w := newWindow(app, p, layout, fyne.Do)
	w.screen.Sounds.Device = func(mixer *sound.Mixer) error { return speaker.Play(mixer, soundAhead) }
	w.work.WebPlay.Port = webPort
	w.work.WebPlay.Networks = webserver.LocalNetworks
	return w
}

// newWindow takes the function by which other goroutines reach the toolkit's.
func newWindow(app fyne.App, p *prefs.Prefs, layout keys.Layout, later func(func())) *Window {
	app.Settings().SetTheme(style.Theme(p.Theme))
	w := &Window{app: app, prefs: p, window: app.NewWindow("")}
	w.screen = screen.New(w.window.Canvas(), later)
	w.work = workspace.New(host{w.screen, w}, p)
	w.screen.StartDir = w.work.Files.StartDir
	levels := w.work.Levels
	w.saving = dialog.NewSaving(w.screen, levels, w.work.Files)
	w.opening = dialog.NewOpening(w.screen, levels, w.work.Files, w.saving)

	w.docks = panel.NewDocks(w.screen.Canvas, levels)
	w.panes = pane.New(w.screen, levels, pane.Events{Pressed: w.pressed, Released: w.released, Moved: w.showStatus, PickedUp: w.pickedUp})
	w.splits = newSplits(w.panes, w.docks, p.Dividers)
	w.heightBar = newHeightBar(w.screen, levels)
	w.commands = command.NewSet(w.screen, w.sync)
	w.commands.Menus = w.menus()
	w.menuBar = command.NewMenuBar(w.window, w.commands)
	w.addPanels()
	w.toolBar = newToolBar(w.screen.Tips, w.commands, levels, w.heightBar.content(w.commands))
	w.status = newStatusBar(w.screen.StatusLine)
	strip := newToolStrip(w.commands, menu.Tools{Levels: levels}.Menu())

	w.window.SetIcon(style.AppIcon())
	w.window.SetPadded(false)
	w.window.SetContent(container.NewStack(container.NewBorder(w.toolBar.content, w.status.content(), strip, nil, w.splits.palette), w.screen.Tips))
	w.window.Resize(fyne.NewSize(p.Width, p.Height))
	w.window.SetCloseIntercept(func() { w.saving.Quit(app.Quit) })
	w.window.SetOnDropped(w.dropped)
	keyboard{layout: layout, screen: w.screen, commands: w.commands, levels: levels, panes: w.panes}.listen()
	levels.Listen(w.levelChanged)
	w.sync()
	return w
}

// Run shows the window, with the level at path or else the last one, until the user
// or a signal ends the program. A warning, if there is one, is shown first.
func (w *Window) Run(path string, warning error) error {
	w.app.Lifecycle().SetOnStarted(func() {
		w.joinDesktop()
		w.start(path, warning)
		if path == "" && w.prefs.IsNew() && !w.screen.InDialog() {
			w.welcome()
		}
	})
	w.window.ShowAndRun()
	return w.shutDown()
}

func (w *Window) start(path string, warning error) {
	w.screen.Report(warning)
	w.work.Start()
	w.work.Levels.ViewOptions.Unit = w.screen.PixelsPerUnit() // for a zoom that is restored before the map is drawn
	if path == "" {
		w.work.Files.Resume()
	} else {
		w.opening.Open(path)
		w.work.Files.RestoreViewpoint()
	}
	dialog.OfferRecovery(w.screen, w.work.Files.Orphans(), w.work.Files.Restore)
}

// welcome is for the very first start.
func (w *Window) welcome() {
	w.work.Files.OpenOwnCopy(project.Mystery)
	if !w.screen.InDialog() {
		dialog.Welcome(w.screen, w.opening, w.helpMenu().OpenTutorial)
	}
}

// shutDown keeps what is still unsaved, as it is after a signal, and the preferences.
func (w *Window) shutDown() error {
	if size := w.screen.Canvas.Size(); !size.IsZero() {
		w.prefs.Width, w.prefs.Height = size.Width, size.Height
	}
	w.prefs.Dividers = w.splits.offsets()
	return errors.Join(w.work.ShutDown(), w.prefs.Save())
}

func (w *Window) levelChanged(c document.Change) {
	if !c.Settled {
		w.panes.Redraw()
		return
	}
	w.screen.ClearMessage()
	w.sync()
}

// sync brings every part in step with the workspace. It runs after each command, click and settled change.
func (w *Window) sync() {
	l := w.work.Levels.Shown()
	if title := titleOf(l.File); title != w.window.Title() {
		w.window.SetTitle(title)
	}
	l.Kit.HideObjects = l.Scene.Hidden&view.Entities != 0
	w.menuBar.Sync()
	w.commands.SyncButtons()
	w.docks.Sync()
	w.toolBar.sync(l)
	w.heightBar.sync(l.Kit)
	w.showStatus()
	w.panes.Redraw()
}

func titleOf(file *project.File) string {
	if file.Modified() {
		return file.Name() + "* - Raysmith"
	}
	return file.Name() + " - Raysmith"
}

func (w *Window) showStatus() { w.status.show(w.work.Levels.Shown(), w.panes.InPreview()) }

func (w *Window) pressed() {
	w.picking = w.work.Levels.Shown().Kit.Picking() != nil
	w.sync()
}

// released brings the inspector to the front once the Select or the Link tool has taken an object.
func (w *Window) released() {
	l := w.work.Levels.Shown()
	takes := !w.picking && (l.Kit.Name() == tool.Select || l.Kit.Name() == tool.Link)
	if s := l.Doc.Selection(); takes && s.Cells.Empty() && !s.Empty() {
		w.docks.Show(panel.InspectorID)
	}
	w.sync()
}

// pickedUp shows what has been taken in hand in its palette.
func (w *Window) pickedUp() {
	switch w.work.Levels.Shown().Kit.Name() {
	case tool.Eraser:
	case tool.Place:
		w.docks.Show(panel.EntitiesID)
	default:
		w.docks.Show(panel.TexturesID)
	}
}

// dropped opens a level or a recording, or asks what pictures and sounds are to become.
func (w *Window) dropped(at fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, uri.Path())
	}
	switch single := len(paths) == 1; {
	case w.screen.InDialog():
		w.screen.Report(errors.New("close the dialog before dropping files"))
	case single && project.IsLevelName(paths[0]):
		w.opening.Open(paths[0])
	case single && strings.EqualFold(filepath.Ext(paths[0]), play.Extension):
		w.playMenu().OpenRecording(paths[0])
	case single && w.opening.OpenForeign(paths[0]):
	default:
		art := w.art()
		art.Wall = w.panes.Preview.WallAt(at)
		art.AddFiles(paths)
	}
}
