package app

import (
	"cmp"

	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
)

// keepsProgress is false where a designer is trying a level out.
func (a *App) keepsProgress() bool {
	o := a.config.Options
	return a.config.Editor == nil && a.config.Replay == nil && o.Start == nil && !o.NoEnemies && !o.AllKeys && !o.Invulnerable
}

// progress returns where Continue would go on, or nil.
func (a *App) progress() *prefs.Progress {
	if !a.keepsProgress() {
		return nil
	}
	p, err := a.config.Store.LoadProgress(a.source.ID)
	a.warn(err)
	return p
}

func (a *App) saveProgress(stage *play.Stage, o engine.Options) {
	if a.keepsProgress() {
		p := prefs.Progress{Level: stage.Name, Arrive: o.Arrive, Difficulty: o.Difficulty, Inventory: o.Inventory}
		a.warn(a.config.Store.SaveProgress(a.source.ID, p))
	}
}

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
		a.saveProgress(stage, options)
		a.begin(stage, options)
	})
}

func (a *App) continueFrom(p *prefs.Progress) {
	stage, err := a.source.Load(p.Level)
	if err != nil {
		a.showFailure(err, a.showTitle, nil)
		return
	}
	a.guideSeconds = guideSeconds
	a.begin(stage, engine.Options{Seed: a.config.Options.Seed, Difficulty: p.Difficulty, Arrive: p.Arrive, Inventory: p.Inventory})
}

// takeExit saves the progress before the tally, so that quitting there loses nothing.
func (a *App) takeExit() {
	s := a.session
	to := s.World.Exit().To
	if to != "" {
		if next, err := a.source.Load(to); err == nil {
			a.saveProgress(next, s.Onward())
		}
	}
	switch {
	case to == "":
		a.showTally(a.showEnding)
	case s.World.Outcome() == engine.WentBack:
		a.goOn()
	default:
		a.showTally(a.goOn)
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
	a.saveProgress(next, s.Onward())
	a.begin(next, s.Onward())
}

func (a *App) showEnding() {
	game := a.source.Game()
	a.tell("The end", cmp.Or(game.Ending, "You have found the way out."), func() {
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
