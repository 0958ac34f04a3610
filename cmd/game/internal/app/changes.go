package app

import (
	"fmt"

	"raysmith/cmd/game/internal/feed"
	"raysmith/cmd/game/internal/play"
)

// takeChanges applies whatever has come from the editor, the disk or the mixer since the last frame.
func (a *App) takeChanges() {
	for {
		select {
		case edit, open := <-a.edits:
			if open {
				a.takeEdit(edit)
			} else {
				a.edits = nil
				a.notices.add("The editor has closed. The game goes on.", 4)
			}
		case <-a.saved:
			a.Mixer.StopLoops() // their files may have changed
			a.reread()
		case err := <-a.problems:
			a.config.Log(err.Error())
			if a.config.Editor != nil { // only the designer can mend a file
				a.notices.add(err.Error(), 8)
			}
		default:
			return
		}
	}
}

func (a *App) takeEdit(edit feed.Edit) {
	if edit.Quit {
		a.quit()
		return
	}
	if edit.Err != nil {
		a.warn(keptLevel(edit.Err))
		return
	}
	inDraft := a.session != nil && a.source.IsDraft(a.session.Stage)
	a.use(edit.Source)
	a.config.Stage = edit.Stage
	switch {
	case edit.Options != nil:
		a.config.Options = *edit.Options
		a.begin(edit.Stage, *edit.Options)
	case inDraft:
		a.reload(edit.Stage)
	case a.session != nil: // in another level, which shares game.json
		if stage, err := a.source.Load(a.session.Name); err == nil {
			a.reload(stage)
		}
	}
}

func (a *App) reread() {
	if a.session == nil {
		a.rereadTitle()
		return
	}
	err := a.source.RereadGame()
	var stage *play.Stage
	if err == nil {
		stage, err = a.source.Load(a.session.Name)
	}
	if err != nil {
		a.warn(keptLevel(err))
		return
	}
	a.use(a.source)
	a.reload(stage)
}

func (a *App) rereadTitle() {
	a.warn(a.source.RereadGame())
	a.use(a.source)
	if t, showing := a.screen.(title); showing {
		t.heading = a.source.Title()
	}
}

func keptLevel(err error) error { return fmt.Errorf("%w\nThe game keeps the level as it was", err) }

func (a *App) reload(stage *play.Stage) {
	a.notices = nil // what they warned of may have been put right
	a.session.Reload(stage)
	a.session.report()
	a.follow(stage)
}

// follow plays a level's music, and watches its files.
func (a *App) follow(stage *play.Stage) {
	if a.session != nil {
		a.session.playMusic()
	} else {
		a.Mixer.SetMusic(stage.Library, stage.Level.Music)
	}
	if a.config.Watcher == nil || a.source.Dir == "" {
		return
	}
	if err := a.config.Watcher.FollowLevel(a.source.Dir, stage.Level, stage.Library.Game()); err != nil {
		a.config.Log("saved changes will not be reloaded: " + err.Error())
	}
}
