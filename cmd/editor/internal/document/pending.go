package document

import "raysmith/pkg/level"

// SetPending notes the edit that a field will make of the text that is being typed there, or with nil that there is none.
// It is in neither the level nor the history, and only Work has it.
func (d *Document) SetPending(edit func(*Edit)) { d.pending = edit }

// HasPending reports whether a field holds text that is not in the level yet.
func (d *Document) HasPending() bool { return d.pending != nil }

// Work returns all that a crash would lose: a Snapshot and the game, with the pending edit unless that is refused.
func (d *Document) Work() (*level.Level, *level.Game) {
	if d.pending == nil {
		return d.Snapshot(), d.Game()
	}
	open, bound := d.open, d.sizeBound
	var unseen Change
	if open != nil {
		open.step.undo(d.level, &unseen)
		defer open.step.redo(d.level, &unseen)
	}
	// A trial, which is taken back before any listener hears of it.
	trial := &Edit{doc: d, step: &step{selection: d.selection}}
	d.open = trial
	defer func() {
		trial.Restart()
		d.open = open
		d.sizeBound = bound
	}()
	d.pending(trial)
	trial.upgrade()
	trial.Refuse(d.checkStep(trial.step))
	if trial.err != nil {
		trial.Restart()
	}
	return d.level.Clone(), d.Game()
}
