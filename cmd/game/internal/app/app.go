// Package app is the game as a series of screens. It knows no toolkit: it takes
// the devices' state once a frame, and describes the frame on a canvas.
package app

import (
	"fmt"
	"image"

	"raysmith/cmd/game/internal/feed"
	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/cmd/game/internal/touch"
	"raysmith/cmd/internal/sound"
	"raysmith/cmd/internal/watch"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
	"raysmith/pkg/level/typeface"
)

// Config says what to play, and how.
type Config struct {
	Source *play.Source
	// Failure, if set, is shown in place of the game.
	Failure error
	// Stage, if set, is played at once, with Options. Otherwise the game opens on its title.
	Stage   *play.Stage
	Options engine.Options
	// Reseed gives every attempt a seed of its own, in place of that in Options.
	Reseed bool
	// Replay, if set, plays Stage in place of the player.
	Replay *playtest.Recording
	// Editor is set in a playtest, which leaves saved progress alone.
	Editor *feed.Editor
	// Watcher, if set, brings in what is saved in the game's folder.
	Watcher *watch.Watcher
	// Record, if set, is given each attempt as it ends.
	Record func(*playtest.Recording) error
	Store  prefs.Store
	// Log is given what the player is warned of.
	Log func(string)
	// Embedded is set in a web page, where there is nothing to quit to.
	Embedded bool
}

// screen is what fills the window and takes the input.
type screen interface {
	update(*input.State)
	draw(*paint.Canvas)
}

// App is the running game. Only one goroutine may use it; another may read its Mixer.
type App struct {
	Settings prefs.Settings
	Mixer    *sound.Mixer

	config   Config
	source   *play.Source
	library  *level.Library
	renderer *render.Renderer
	view     *hud.View
	canvas   paint.Canvas
	fonts    typeface.Cache
	// cover is nil until a screen needs it.
	cover  *levelView
	in     input.State
	screen screen
	saves  saves
	// session is nil outside a level.
	session *session
	// edits is nil without an editor, and once it has gone.
	edits    <-chan feed.Edit
	saved    <-chan watch.Change
	notices  notices
	problems chan error
	done     bool
	// touch lasts from level to level, so that its hints show once.
	touch touch.Controls
	// guideSeconds is how much more walking the list of controls shows for.
	guideSeconds float64
	// torchHintSeconds is how much longer the torch's key shows, once the player has one.
	torchHintSeconds float64
}

const failureHeading = "Can't load the game"

// New returns the game on its first screen.
func New(config Config) *App {
	a := &App{config: config, renderer: render.New(), problems: make(chan error, 8), torchHintSeconds: torchHintSeconds}
	a.view = hud.New(a.renderer, &a.Settings)
	a.Mixer = sound.NewMixer(a.reportFile)
	var err error
	a.Settings, err = config.Store.LoadSettings()
	a.warn(err)
	if config.Embedded { // a page always opens in its window
		a.Settings.FullScreen = false
	}
	a.canvas.Begin(image.Point{})
	a.use(config.Source)
	a.saves = openSaves(&config, a.warn)
	if config.Editor != nil {
		a.edits = config.Editor.Edits
	}
	if config.Watcher != nil {
		a.saved = config.Watcher.Changes
	}
	switch {
	case config.Failure != nil:
		config.Log(config.Failure.Error())
		a.showPage(failureHeading, choice("Quit", a.quit)).say(config.Failure.Error())
	case config.Stage != nil:
		a.begin(config.Stage, config.Options)
	default:
		a.showTitle()
	}
	return a
}

// use also makes the renderer read again the pictures that have changed on disk, and the canvas its font.
func (a *App) use(source *play.Source) {
	a.source, a.library = source, source.Lobby().Library
	a.renderer.Art(a.library)
	a.cover = nil
	game := source.Game()
	a.Settings.Jumping = game.Jump
	a.Settings.NoMap = !game.Has(level.Automap)
	font, err := a.fonts.Load(a.library, game.Font)
	if err != nil {
		a.reportFile(fmt.Errorf("font: %w", err))
	}
	a.canvas.SetLanguage(font, a.library.Words())
}

// say returns one of the program's own phrases in the game's words. Menus, headings and notices do so as they are drawn.
func (a *App) say(original string, fill ...string) string { return a.canvas.Say(original, fill...) }

// reportFile has the next frame tell of a sound or a font that can't be used. Any goroutine may call it.
func (a *App) reportFile(err error) {
	select {
	case a.problems <- err:
	default: // the window has no room for more
	}
}

// Update takes a frame that comes some seconds after the one before.
func (a *App) Update(devices input.Devices, seconds float64) {
	a.canvas.Display = devices.Display
	a.in.Advance(devices, seconds, a.canvas.Scale)
	a.takeChanges()
	if a.in.Hit(input.FullScreen) && !a.in.NoFullScreen {
		a.SetFullScreen(!a.Settings.FullScreen)
	}
	before := a.screen
	a.screen.update(&a.in)
	if a.screen != before {
		a.in.StopRepeating() // the key that walked into an exit must not run through the tally's menu
	}
	a.listen()
	a.Mixer.SetVolumes(float64(a.Settings.Effects)/100, float64(a.Settings.Music)/100)
	a.notices.age(min(seconds, longestFrame))
}

// listen keeps a level's sounds round the player until they have left it.
func (a *App) listen() {
	if s := a.session; s != nil && s.World.Exit() == nil {
		a.Mixer.Listen(s.World)
	} else {
		a.Mixer.StopLoops()
	}
}

// Draw describes a frame of a size in pixels. The next call reuses the canvas.
func (a *App) Draw(size image.Point) *paint.Canvas {
	a.canvas.Begin(size)
	a.screen.draw(&a.canvas)
	top := 16.0
	if _, paused := a.screen.(away); a.config.Embedded && !a.in.Focused && !paused && a.in.Device != input.TouchDevice {
		top = hud.Banner(&a.canvas, a.say("Click the game, so that it gets your keys."), top, paint.Gold) + 8
	}
	a.notices.draw(&a.canvas, top)
	return &a.canvas
}

// SetFullScreen changes that setting, and remembers it.
func (a *App) SetFullScreen(full bool) {
	a.Settings.FullScreen = full
	a.saveSettings()
}

func (a *App) saveSettings() { a.warn(a.config.Store.SaveSettings(a.Settings)) }

// Title is the window's.
func (a *App) Title() string {
	if a.config.Failure != nil {
		return failureHeading // and not the name of the built-in game, which only lends its pictures
	}
	if a.session == nil {
		return a.source.Title()
	}
	title := a.session.Title() + " - " + a.source.Title()
	if a.config.Editor != nil {
		title += " (playtest)"
	}
	return title
}

// Icon is the window's, or nil.
func (a *App) Icon() *image.RGBA { return a.picture("icon") }

func (a *App) picture(name string) *image.RGBA {
	if a.session != nil {
		return a.renderer.Art(a.session.World.Library()).Picture(name)
	}
	return a.renderer.Art(a.library).Picture(name)
}

// WantsMouse reports whether the mouse should be captured.
func (a *App) WantsMouse() bool { return a.screen == screen(a.session) && a.session.wantsMouse() }

// Idle reports whether play is paused behind another window, where few frames will do.
func (a *App) Idle() bool {
	_, paused := a.screen.(away)
	return paused && !a.in.Focused
}

// SetHidden tells it that its page has gone out of sight, or come back. No frames come meanwhile.
func (a *App) SetHidden(hidden bool) {
	a.Mixer.SetPaused(hidden)
	if !hidden {
		return
	}
	a.suspend()
	if a.screen == screen(a.session) {
		a.screen = away{a.session}
	}
}

// suspend saves the attempt, if there is one, for Continue.
func (a *App) suspend() {
	if a.session != nil {
		a.saves.suspend(a.session.Attempt)
	}
}

// Done reports whether the player has chosen to quit.
func (a *App) Done() bool { return a.done }

func (a *App) quit() { a.done = true }

// Close keeps what is unsaved, and takes leave of the editor.
func (a *App) Close() {
	a.suspend()
	a.leave()
	if a.config.Editor != nil {
		a.config.Editor.Close()
	}
	if a.config.Watcher != nil {
		a.saved = nil
		a.config.Watcher.Close()
	}
}

func (a *App) warn(err error) {
	if err != nil {
		a.notices.add(err.Error(), 8)
		a.config.Log(err.Error())
	}
}
