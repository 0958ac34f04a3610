package check

import (
	"image"
	"slices"
	"strings"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
)

const stuckUndecided = "whether a player can get stuck is undecided: "

func (p *play) checkSoftLocks() {
	blamed := map[image.Point]bool{}
	for _, t := range p.tries {
		if !p.applies(softLock) || !t.CanLeave || t.Plan == nil && !t.Complete {
			continue
		}
		traps := p.puzzle.SoftLocks(p.ctx, t.start, p.Budget/len(p.starts))
		for _, lock := range traps.Locks {
			last := lock.Steps[len(lock.Steps)-1]
			entity := last.Event.Entity()
			at := last.At.Point()
			if entity >= 0 {
				at = p.Level.Entities[entity].Pos()
			}
			if blamed[at.Cell()] {
				continue
			}
			blamed[at.Cell()] = true
			rule, message := p.tellLock(lock, p.name(t.entity))
			problem := p.add(rule, at, message)
			problem.Entity = entity
			problem.Steps = p.steps(lock)
		}
		if obstacle := p.slideInDoubt(); obstacle != "" && len(traps.Locks) == 0 {
			p.about(undecided, stuckUndecided+obstacle)
			return
		}
		if !traps.Complete && len(traps.Locks) == 0 {
			p.about(undecided, stuckUndecided+"there are too many ways to play it")
			return
		}
	}
}

// slideInDoubt describes a prop that decides how far a push wall slides, and may be there or not. It is empty where there is none.
func (p *play) slideInDoubt() string {
	prop, wall, found := p.puzzle.InSlide()
	if !found {
		return ""
	}
	return "how far " + p.name(wall) + " slides depends on whether " + p.name(prop) + " is there by then"
}

// tellLock puts a soft lock into words. from names its start. One that takes a race may not be possible.
func (w wording) tellLock(lock *solve.Plan, from string) (*Rule, string) {
	play := "from " + from + ", " + strings.Join(w.describeAll(lock), ", then ")
	if lock.Races {
		return undecided, stuckUndecided + "it depends on whether there is time for this: " + play
	}
	result := "no exit can be reached"
	if lock.Shut >= 0 {
		result = "nothing opens " + w.name(lock.Shut) + ", and " + result
	}
	if slip := w.slipOf(lock.Steps[len(lock.Steps)-1]); slip != "" {
		return softLock, "after " + slip + ", " + result + ": " + play
	}
	return softLock, result + " after this: " + play
}

// slipOf names the last step of a soft lock, where that is a fall or a purchase: "dropping into the pit at 7,4".
func (w wording) slipOf(s solve.Step) string {
	switch {
	case len(s.Spends) > 0 && s.Event.Entity() >= 0:
		names := slices.Clone(s.Spends)
		for i, name := range names {
			names[i] = w.counter(name)
		}
		return "spending " + strings.Join(names, " and ") + " at " + w.name(s.Event.Entity())
	case s.Event == logic.NoEvent && s.Motion == nav.Drop:
		return "dropping into the pit at " + where(s.At.Point())
	}
	return ""
}
