package app

import (
	"cmp"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// first is the level that a new game starts with: the game's own, or else the one that the program was given.
func (a *App) first() (*play.Stage, error) {
	if stage := a.config.Stage; stage != nil && a.source.Game().First == "" {
		return a.source.Load(stage.Name)
	}
	name, err := a.source.First()
	if err != nil {
		return nil, err
	}
	return a.source.Load(name)
}

func (a *App) newGame(difficulty string) {
	stage, err := a.first()
	if err != nil {
		a.showFailure(err, a.showTitle, nil)
		return
	}
	options := a.config.Options
	options.Difficulty = difficulty
	a.tell("", a.source.Game().Opening, func() {
		a.guideSeconds = guideSeconds
		a.saves.erase()
		a.saves.reach(startOf(stage.Name, options))
		a.begin(stage, options)
	})
}

// takeExit saves the progress before the tally, so that quitting there loses nothing.
func (a *App) takeExit() {
	s := a.session
	to := s.World.Exit().To
	if to != "" {
		if next, err := a.source.Load(to); err == nil {
			a.saves.reach(startOf(next.Name, s.Onward()))
		}
	}
	switch {
	case to == "":
		a.saves.restart(s.Attempt)
		a.afterTally(a.showEnding)
	case s.World.Outcome() == engine.WentBack:
		a.goOn()
	default:
		a.afterTally(a.goOn)
	}
}

// afterTally goes onward at once in a game that has no tally.
func (a *App) afterTally(onward func()) {
	if a.source.Game().Has(level.Tally) {
		a.showTally(onward)
	} else {
		onward()
	}
}

// goOn enters the level that the exit leads to. It reads it afresh, as it may have been edited or repaired meanwhile.
func (a *App) goOn() {
	s := a.session
	next, err := a.source.Load(s.World.Exit().To)
	if err != nil {
		a.showFailure(err, s.restart, a.goOn)
		return
	}
	a.saves.reach(startOf(next.Name, s.Onward()))
	a.begin(next, s.Onward())
}

func (a *App) showEnding() {
	game := a.source.Game()
	a.tell("The end", cmp.Or(game.Ending, a.say("You have found the way out.")), func() {
		a.tell("Credits", game.Credits, a.goHome)
	})
}

// goHome follows the credits. A playtest has no title to go to.
func (a *App) goHome() {
	if a.config.Editor == nil {
		a.showTitle()
		return
	}
	again := func() { a.begin(a.config.Stage, a.config.Options) }
	a.showPage("Playtest over", choice("Play again", again), choice("Quit", a.quit))
}
