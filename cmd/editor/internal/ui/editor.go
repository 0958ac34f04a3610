// Package ui is the editor's window. Its widgets show a document and turn input
// into calls on the tools and into transactions; none changes a level itself.
//
// Everything that can be asked for is a command in the table in menus.go, from
// which the menus, the keys, the tool bars and the sheet of keys follow. A side
// panel is a line of the table in panels.go.
package ui

import (
	"errors"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
)

// Editor is the window and what is open in it. It belongs to the toolkit's goroutine.
type Editor struct {
	// The level that is shown. Panels must not keep its parts, since another can take its place.
	*openLevel
	// levels are all that are open.
	levels []*openLevel
	// watcher follows their files. It is nil until it is first needed.
	watcher *project.Watcher
	// artDir is where the last picture or sound was chosen.
	artDir string
	// lastWrite, if set, is closed when every export so far has ended.
	lastWrite chan struct{}

	app    fyne.App
	window fyne.Window
	canvas fyne.Canvas
	prefs  *prefs.Prefs
	// later has f run on the editor's goroutine. Any goroutine may call it.
	later func(f func())

	renderer *render.Renderer
	options  view.Options

	menus []menu
	// menuState is what the menu bar was last built from.
	menuState string
	// listeners are told of each change to the level that is shown. syncs run after anything else may have changed.
	listeners []func(document.Change)
	syncs     []func()

	mapPane *mapPane
	preview *previewPane
	keys    keyboard
	layout  windowLayout
	status  *statusBar
	tips    *control.Tips
	live    *liveDialog

	playOptions engine.Options
	show        show
	bot         botJob
	botSeed     uint64
	// game is the running playtest of the level played, or nil.
	game   *play.Game
	played *openLevel
	// starting is set while the game is being looked for or built.
	starting bool
}

// New builds the window, with the sample level in it.
func New(app fyne.App, p *prefs.Prefs) *Editor {
	ed := &Editor{app: app, prefs: p, later: fyne.Do, renderer: render.New(), tips: control.NewTips(),
		options: view.Options{Hidden: view.Rays | view.Route | view.Regions, Unit: 1}}
	app.Settings().SetTheme(style.Theme(p.Theme))
	ed.window = app.NewWindow("")
	ed.canvas = ed.window.Canvas()
	ed.openLevel = ed.untitled(sampleLevel(0))
	ed.levels = []*openLevel{ed.openLevel}
	ed.menus = ed.menuTable()
	ed.mapPane, ed.preview, ed.status = newMapPane(ed), newPreviewPane(ed), newStatusBar()
	ed.window.SetPadded(false)
	ed.window.SetContent(ed.buildLayout())
	ed.window.Resize(fyne.NewSize(p.Width, p.Height))
	ed.window.SetCloseIntercept(ed.quit)
	ed.window.SetOnDropped(ed.dropped)
	ed.listenToKeys()
	ed.listen(ed.showFollowsEdits)
	ed.listen(ed.gameFollowsEdits)
	ed.changed(everything)
	return ed
}

// Run shows the window, with the level at path unless that is "", until the user
// or a signal ends the program. A warning, if there is one, is shown first.
func (ed *Editor) Run(path string, warning error) error {
	ed.app.Lifecycle().SetOnStarted(func() { ed.start(path, warning) })
	ed.window.ShowAndRun()
	return ed.shutDown()
}

func (ed *Editor) start(path string, warning error) {
	ed.report(warning)
	ed.checkAlways()
	if path != "" {
		ed.openFile(path)
	}
	ed.offerOrphans(project.Orphans(ed.recoveryDir()))
}

// shutDown keeps what is still unsaved, as it is after a signal, and the preferences.
func (ed *Editor) shutDown() error {
	ed.rememberLayout()
	ed.finishWriting()
	return errors.Join(ed.leaveWork(), ed.prefs.Save())
}

// everything is the change that another level's being shown amounts to.
var everything = document.Change{Whole: true, Objects: true, Settings: true, Library: true, Game: true, Selection: true, Settled: true}

// listen has f called after each change to the level that is shown, whichever that is.
func (ed *Editor) listen(f func(document.Change)) { ed.listeners = append(ed.listeners, f) }

// onSync has f called after each command, click and settled change. It should cost little while nothing is different.
func (ed *Editor) onSync(f func()) { ed.syncs = append(ed.syncs, f) }

func (ed *Editor) changed(c document.Change) {
	for _, f := range ed.listeners {
		f(c)
	}
	if ed.live != nil && (c.Settled || c.Library) {
		ed.live.refresh()
	}
	if c.Library && (c.Settled || !ed.doc.Editing()) {
		ed.watch()
	}
	if c.Settled {
		ed.status.forget()
		ed.sync()
	} else {
		ed.redraw()
	}
}

// sync brings the title, the menus and the bars in step with the editor's state, and draws the panes again.
func (ed *Editor) sync() {
	title := ed.doc.Name()
	if ed.doc.Modified() {
		title += "*"
	}
	if title += " - Raysmith"; title != ed.window.Title() {
		ed.window.SetTitle(title)
	}
	ed.kit.HideObjects = ed.options.Hidden&view.Entities != 0
	ed.syncMenus()
	for _, f := range ed.syncs {
		f()
	}
	ed.showStatus()
	ed.redraw()
}

// redraw has both panes drawn before the next frame.
func (ed *Editor) redraw() {
	ed.mapPane.Refresh()
	ed.preview.invalidate()
}

// do makes a transaction, and says why where it is refused.
func (ed *Editor) do(name string, f func(*document.Edit)) { ed.report(ed.doc.Do(name, f)) }

// adjust is do for a control that is being dragged: until final is set, it only shows the result.
func (ed *Editor) adjust(name string, final bool, f func(*document.Edit)) {
	if final {
		ed.do(name, f)
		return
	}
	e := ed.doc.Begin(name)
	f(e)
	e.Show()
}

// report shows a small error in the status bar. A nil one shows nothing.
func (ed *Editor) report(err error) {
	if err != nil {
		ed.status.say(control.Explain(err), theme.ColorNameWarning)
	}
}

// say shows in the status bar what has been done.
func (ed *Editor) say(text string) { ed.status.say(text, theme.ColorNameForeground) }

// fail shows an error that must not be missed.
func (ed *Editor) fail(title string, err error) {
	control.Ask(ed.canvas, title, control.Explain(err), control.Answer{Label: "OK"})
}

func (ed *Editor) setTheme(name string) {
	ed.prefs.Theme = name
	ed.app.Settings().SetTheme(style.Theme(name))
}

func backdrop() color.RGBA { return color.RGBAModel.Convert(theme.Color(style.Backdrop)).(color.RGBA) }
