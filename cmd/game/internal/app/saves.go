package app

import (
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
)

// saves keeps a game's two places: where Continue goes on, and the saved game that Load returns to.
// They are apart so that closing the game in a hopeless fight does not replace a good save.
type saves struct {
	store  prefs.Store
	source *play.Source
	warn   func(error)
	// stored is false where a designer is trying a level out. The saved game then lasts only for this run.
	stored bool
	// underway is set once this run has moved the player's progress. Merely opening a level does not.
	underway bool
	// saved is the saved game, or nil.
	saved *prefs.Progress
}

func openSaves(c *Config, warn func(error)) saves {
	o := c.Options
	trial := c.Editor != nil || c.Replay != nil || o.Start != nil || o.NoEnemies || o.AllKeys || o.Invulnerable
	s := saves{store: c.Store, source: c.Source, warn: warn, stored: !trial}
	if s.stored {
		var err error
		s.saved, err = s.store.LoadSavedGame(s.source.ID)
		warn(err)
	}
	return s
}

// progress returns where Continue would go on, or nil.
func (s *saves) progress() *prefs.Progress {
	if !s.stored {
		return nil
	}
	p, err := s.store.LoadProgress(s.source.ID)
	s.warn(err)
	if p != nil || err != nil || s.source.FormerID == "" {
		return p
	}
	// Other games may have had the same former ID, so what is there is only read.
	p, _ = s.store.LoadProgress(s.source.FormerID)
	if p != nil {
		if _, err := s.source.Load(p.Level); err != nil {
			return nil
		}
	}
	return p
}

func startOf(level string, o engine.Options) prefs.Progress {
	return prefs.Progress{Level: level, Arrive: o.Arrive, Difficulty: o.Difficulty, Inventory: o.Inventory}
}

// momentOf returns the level's start too where it has an error.
func momentOf(a *play.Attempt) (p prefs.Progress, err error) {
	p = startOf(a.Name, a.World.Options())
	p.Moment, err = a.Save()
	return p, err
}

// reach makes a place the one that Continue goes on from.
func (s *saves) reach(p prefs.Progress) {
	if s.stored {
		s.underway = true
		s.warn(s.store.SaveProgress(s.source.ID, p))
	}
}

// restart moves Continue back to the start of an attempt's level.
func (s *saves) restart(a *play.Attempt) {
	if s.underway {
		s.reach(startOf(a.Name, a.World.Options()))
	}
}

// suspend lets Continue go on from this moment of an attempt that is being left.
func (s *saves) suspend(a *play.Attempt) {
	if s.underway && a.World.Outcome() == engine.Playing {
		p, _ := momentOf(a) // after an edit, the level's start is all that there is to keep
		s.reach(p)
	}
}

// save makes this moment the saved game.
func (s *saves) save(a *play.Attempt) error {
	p, err := momentOf(a)
	if err != nil {
		return err
	}
	s.saved = &p
	if !s.stored {
		return nil
	}
	s.reach(p)
	return s.store.SaveGame(s.source.ID, p)
}

// erase forgets the saved game.
func (s *saves) erase() {
	if s.stored && s.saved != nil {
		s.warn(s.store.EraseSavedGame(s.source.ID))
	}
	s.saved = nil
}
