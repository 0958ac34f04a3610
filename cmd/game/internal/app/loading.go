package app

import (
	"errors"
	"time"

	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
)

// loadingSlice is how long a saved game is played again for between two frames.
const loadingSlice = 100 * time.Millisecond

// loading is the screen on which a saved game catches up.
type loading struct {
	*play.Restoring
	app  *App
	from *prefs.Progress
	// cancel returns to the screen before.
	cancel func()
	// waited is the seconds for which it has shown.
	waited float64
}

// continueFrom starts a level, or goes back to a moment in it.
func (a *App) continueFrom(p *prefs.Progress) {
	back := a.goBack()
	stage, err := a.source.Load(p.Level)
	if err != nil {
		a.showFailure(err, back, nil)
		return
	}
	if p.Moment == nil {
		a.saves.reach(*p)
		a.begin(stage, engine.Options{Seed: a.config.Options.Seed, Difficulty: p.Difficulty, Arrive: p.Arrive, Inventory: p.Inventory})
		return
	}
	l := &loading{app: a, from: p, cancel: back}
	l.Restoring, err = play.Restore(stage, p.Moment)
	if err != nil {
		l.fail(stage, err)
		return
	}
	a.screen = l
	l.catchUp()
}

func (l *loading) update(in *input.State) {
	l.waited += in.Seconds
	if in.Cancels() {
		l.cancel()
		return
	}
	l.catchUp()
}

func (l *loading) catchUp() {
	const ticksAtOnce, longWait = 60, 1.0
	a := l.app
	for start := time.Now(); time.Since(start) < loadingSlice; {
		done, err := l.Advance(ticksAtOnce)
		if err != nil {
			l.fail(l.Stage, err)
			return
		}
		if done {
			a.saves.reach(*l.from)
			a.enter(&session{Attempt: l.Attempt, app: a})
			if l.waited > longWait { // the player may have looked away
				a.screen = away{a.session}
			}
			return
		}
	}
}

// fail says why the moment is lost, and offers the start of its level.
func (l *loading) fail(stage *play.Stage, err error) {
	a, options := l.app, l.from.Moment.Options
	start := func() {
		a.saves.reach(startOf(stage.Name, options))
		a.begin(stage, options)
	}
	heading, reason := "The game has changed", "The game has changed since you saved it."
	if errors.Is(err, play.ErrDamaged) {
		heading, reason = "Can't load the save", "The saved game is damaged."
	}
	p := a.showPage(heading, choice("Start the level", start), choice("Back", l.cancel))
	p.Back = l.cancel
	p.say(a.say(reason) + " " + a.say("You can start {level} again, with what you brought there.", "{level}", stage.Title()))
}

func (l *loading) draw(c *paint.Canvas) {
	l.app.drawCover(c, 0.3)
	drawHeading(c, "Loading", c.Bounds.H/2-100, paint.Gold)
	bar := paint.Around(c.Bounds.Center(), 400, 16)
	c.Panel(bar)
	bar.W *= l.Share()
	c.Fill(bar, paint.Gold)
}

// describe names a saved place for the player.
func (a *App) describe(p *prefs.Progress) string {
	stage, err := a.source.Load(p.Level)
	switch {
	case err != nil:
		return ""
	case p.Moment == nil:
		return stage.Title()
	}
	return stage.Title() + ", " + hud.Clock(p.Moment.Ticks)
}

// loadItems is the row that loads the saved game, if there is one.
func (a *App) loadItems() []menu.Item {
	saved := a.saves.saved
	if saved == nil {
		return nil
	}
	return []menu.Item{{Label: "Load game", Hint: a.describe(saved), Choose: func() { a.continueFrom(saved) }}}
}

// quickLoad reports whether its key has just gone down.
func (a *App) quickLoad(in *input.State) bool {
	switch {
	case a.config.Replay != nil || !a.Settings.Bound(prefs.QuickLoad, in.Pressed):
		return false
	case a.saves.saved == nil:
		a.notices.add("There is no saved game yet.", 2)
	default:
		a.continueFrom(a.saves.saved)
	}
	return true
}

// save makes this moment the saved game, and says so in some words.
func (s *session) save(done string) {
	a := s.app
	if a.config.Replay != nil || s.World.Outcome() != engine.Playing {
		return
	}
	if err := a.saves.save(s.Attempt); err != nil {
		a.warn(err)
		return
	}
	a.notices.add(done, 2)
}
