package document

import (
	"cmp"
	"slices"

	"raysmith/pkg/level"
)

// step is a transaction as the history keeps it.
type step struct {
	name  string
	swaps []swap
	// selection is the one from the other side of the step.
	selection Selection
	// outside is set, in place of the above, for a step that is no transaction.
	outside *OutsideStep
}

func (s *step) undo(l *level.Level, c *Change) {
	for _, sw := range slices.Backward(s.swaps) {
		sw.exchange(l, c)
	}
}

func (s *step) redo(l *level.Level, c *Change) {
	for _, sw := range s.swaps {
		sw.exchange(l, c)
	}
}

type history struct {
	steps []*step
	done  int
	// saved is the last transaction that was done when the level matched its file; nil is the beginning.
	saved *step
}

func (h *history) last() *step {
	if h.done == 0 {
		return nil
	}
	return h.steps[h.done-1]
}

// lastEdit is last, past the steps that have changed nothing in the level.
func (h *history) lastEdit() *step {
	for _, s := range slices.Backward(h.steps[:h.done]) {
		if s.outside == nil {
			return s
		}
	}
	return nil
}

func (h *history) push(s *step) {
	clear(h.steps[h.done:])
	h.steps = append(h.steps[:h.done], s)
	h.done++
}

// LevelModified reports whether steps have been done or undone since the level was saved.
func (h *history) LevelModified() bool { return h.saved != h.lastEdit() }

// MarkSaved notes that the level as it is now is in a file, at the given home from now on.
func (d *Document) MarkSaved(home Home) {
	differs := home != d.home || !SameGame(home.Game(), d.library.Game())
	d.home = home
	d.saved = d.lastEdit()
	d.publish(Change{Settled: true, Library: differs, Game: differs})
}

// MarkUnsaved notes that no file holds the level, in any state of its history.
func (d *Document) MarkUnsaved() {
	d.saved = new(step)
	d.publish(Change{Settled: true})
}

// Steps returns how many transactions the history holds, and how many of them are done.
func (h *history) Steps() (all, done int) { return len(h.steps), h.done }

// StepName returns the name of a transaction, counted from 0.
func (h *history) StepName(i int) string { return h.steps[i].name }

// RewriteHistory changes every entity and every game, in the level and in all its steps, as if
// they had always been so. It is for a file that was renamed, which is undone by renaming it back.
func (d *Document) RewriteHistory(entity func(*level.Entity), game func(*level.Game) *level.Game) {
	each := func(entities []level.Entity) {
		for i := range entities {
			entity(&entities[i])
		}
	}
	d.open.Cancel()
	each(d.level.Entities)
	for _, step := range d.steps {
		for _, s := range step.swaps {
			switch s := s.(type) {
			case *itemSwap[level.Entity]:
				entity(&s.item)
			case *spliceSwap[level.Entity]:
				each(s.held)
			case *levelSwap:
				each(s.held.Entities)
			case *gameSwap:
				s.from = game(s.from)
				s.to = game(s.to)
			}
		}
	}
	d.publish(Change{Objects: true, Game: true, Library: true, Settled: true})
}

// Undo takes back the last transaction, if there is one.
func (d *Document) Undo() { d.GoTo(d.done - 1) }

// Redo does again what was last undone, if anything was.
func (d *Document) Redo() { d.GoTo(d.done + 1) }

// GoTo undoes or redoes until so many transactions are done. It cancels an open Edit.
func (d *Document) GoTo(done int) {
	d.open.Cancel()
	done = max(0, min(done, len(d.steps)))
	if done == d.done {
		return
	}
	c := Change{Selection: true, Settled: true}
	d.sizeBound = sizeBound{}
	for d.done != done {
		undoes := d.done > done
		var s *step
		if undoes {
			d.done--
			s = d.steps[d.done]
		} else {
			s = d.steps[d.done]
			d.done++
		}
		if s.outside != nil {
			d.publish(c) // it may look at the document, which must be in step with its level
			c.Note = cmp.Or(s.outside.cross(undoes), c.Note)
			continue
		}
		if undoes {
			s.undo(d.level, &c)
		} else {
			s.redo(d.level, &c)
		}
		d.selection, s.selection = s.selection, d.selection
	}
	d.publish(c)
}
