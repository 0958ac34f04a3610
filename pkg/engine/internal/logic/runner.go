package logic

import (
	"slices"

	"raysmith/pkg/level"
)

// World is what rules test and change. Rules and counters go by their indices in the Table.
type World interface {
	HasKey(color string) bool
	IsDead(entity int) bool
	Count(counter int) int
	SetCount(counter, value int)
	// Spent reports whether a rule that runs once has done so, and Spend notes that it has.
	Spent(rule int) bool
	Spend(rule int)
	// Postpone asks for a call of Resume after some ticks. Cancel takes back that of a list of actions, given by its place in Code.
	Postpone(rest Thread, ticks int)
	Cancel(list int)
	Perform(Action)
	// Tested tells how the test of a rule came out. failed is the index of the condition that did not hold, or Passed or UsedUp.
	Tested(rule, failed int)
}

// The outcomes of a test, other than a condition that failed.
const (
	Passed = -1
	UsedUp = -2
)

// Thread is a list of actions that has been begun: where in Code it starts, and where it goes on.
type Thread struct{ List, At int }

// task is a rule that waits for its test, or with rule -1 a thread that waits to go on.
type task struct {
	rule int
	Thread
}

// Runner applies rules, one after another. It halts at a Say until it is given an Answer.
type Runner struct {
	table *Table
	queue []task
	// asking is set while the action of current is a Say that waits.
	current         Thread
	asking, running bool
}

// NewRunner returns one that has nothing to do.
func NewRunner(t *Table) Runner { return Runner{table: t} }

// Clone returns a Runner that goes on apart from this one.
func (r Runner) Clone() Runner {
	r.queue = slices.Clone(r.queue)
	return r
}

// Fire runs the rules of an event, in order. Each is tested when its turn comes.
func (r *Runner) Fire(e Event, w World) {
	for i := range r.table.RulesOf(e) {
		if !slices.ContainsFunc(r.table.Rules[i].Cleared, func(npc int) bool { return !w.IsDead(npc) }) {
			r.queue = append(r.queue, task{rule: i})
		}
	}
	r.run(w)
}

// Resume goes on with what was postponed.
func (r *Runner) Resume(rest Thread, w World) {
	r.queue = append(r.queue, task{-1, rest})
	r.run(w)
}

// Asking returns the Say that waits for an answer, or nil, and the thread that it is in.
func (r *Runner) Asking() (*Action, Thread) {
	if !r.asking {
		return nil, Thread{}
	}
	return &r.table.Code[r.current.At], r.current
}

// Offered returns the choices of the waiting Say whose conditions hold.
func (r *Runner) Offered(w World) (offered []Choice) {
	say, _ := r.Asking()
	for _, choice := range say.Choices {
		if firstFailed(choice.If, w) == Passed {
			offered = append(offered, choice)
		}
	}
	return offered
}

// Answer ends the waiting Say. choice is one of those offered, or nil where there are none.
func (r *Runner) Answer(choice *Choice, w World) {
	say, rest := r.Asking()
	rest.At = say.Next
	if choice != nil {
		rest.At = choice.At
	}
	r.asking = false
	r.queue = slices.Insert(r.queue, 0, task{-1, rest})
	r.run(w)
}

func (r *Runner) run(w World) {
	if r.running {
		return // the World has fired an event from within an action, and it waits its turn
	}
	r.running = true
	for len(r.queue) > 0 && !r.asking {
		next := r.queue[0]
		r.queue = slices.Delete(r.queue, 0, 1)
		if next.rule < 0 {
			r.perform(next.Thread, w)
		} else if list, runs := r.test(next.rule, w); runs {
			w.Cancel(list) // a rule that fires again while it waits starts over
			r.perform(Thread{list, list}, w)
		}
	}
	r.running = false
}

// test returns the list of actions that a rule does now.
func (r *Runner) test(i int, w World) (list int, runs bool) {
	rule := &r.table.Rules[i]
	if rule.Once && w.Spent(i) {
		w.Tested(i, UsedUp)
		return 0, false
	}
	failed := firstFailed(rule.If, w)
	w.Tested(i, failed)
	if failed != Passed {
		return rule.Else, true
	}
	if rule.Once {
		w.Spend(i)
	}
	return rule.Do, true
}

func firstFailed(conditions []Condition, w World) int {
	return slices.IndexFunc(conditions, func(c Condition) bool {
		if c.Key != "" {
			return !w.HasKey(c.Key)
		}
		return !c.Allows(w.Count(c.Counter))
	})
}

func (r *Runner) perform(t Thread, w World) {
	for {
		a := r.table.Code[t.At]
		t.At++
		switch a.Verb {
		case stop:
			return
		case jump:
			t.At = a.Next
		case Wait:
			w.Postpone(t, a.Amount)
			return
		case Say:
			r.current = Thread{t.List, t.At - 1}
			r.asking = true
			return
		case Add:
			w.SetCount(a.Counter, max(0, min(w.Count(a.Counter)+a.Amount, level.MaxCount)))
		case Set:
			w.SetCount(a.Counter, max(0, min(a.Amount, level.MaxCount)))
		default:
			for each := range a.Each {
				w.Perform(each)
			}
		}
	}
}

// Each yields the action for each of its entities, or once where it has none.
func (a Action) Each(yield func(Action) bool) {
	if a.Entities == nil {
		yield(a)
		return
	}
	for _, a.Entity = range a.Entities {
		if !yield(a) {
			return
		}
	}
}
