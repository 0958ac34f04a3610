package engine

import (
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/level"
)

// rulebook is a level's table of rules, and what running it has left behind.
type rulebook struct {
	*logic.Table
	runner logic.Runner
	// counts is by counter, and spent holds the rules that have run their once.
	counts []int
	spent  map[int]bool
	// timers is in the order in which they were set.
	timers []timer
	// page is that of the dialogue which is showing.
	page int
	log  []RuleTest
}

// timer is the rest of a rule that waits.
type timer struct {
	logic.Thread
	due int
}

func newRulebook(t *logic.Table) rulebook {
	return rulebook{Table: t, runner: logic.NewRunner(t), counts: make([]int, len(t.Counters)), spent: map[int]bool{}}
}

// fire runs the rules of something that has happened to an entity.
func (w *World) fire(cause logic.Cause, entity int) {
	if t := w.things.byEntity[entity]; t != nil {
		t.fired = true
	}
	w.rules.runner.Fire(logic.On(cause, entity), performer{w})
}

// beginRules is the first tick's. The enemies that the options leave out die after the level's own start.
func (w *World) beginRules() {
	for i, name := range w.rules.Counters {
		if _, lasting := w.level.Counter(name, w.library.Game()); lasting {
			w.rules.counts[i] = max(0, min(w.Player.Counters[name], level.MaxCount))
		}
	}
	w.rules.runner.Fire(logic.Start, performer{w})
	w.killLeftOut()
}

// killLeftOut lets the enemies that the options leave out die, unless they are hidden.
func (w *World) killLeftOut() {
	for _, npc := range slices.Sorted(maps.Keys(w.things.leftOut)) {
		if !w.level.Entities[npc].Hidden {
			w.killAbsent(npc)
		}
	}
}

func (w *World) killAbsent(npc int) {
	if dead, absent := w.things.leftOut[npc]; absent && !dead {
		w.things.leftOut[npc] = true
		w.fire(logic.Death, npc)
	}
}

func (w *World) runTimers() {
	isDue := func(t timer) bool { return t.due <= w.tick }
	for i := slices.IndexFunc(w.rules.timers, isDue); i >= 0; i = slices.IndexFunc(w.rules.timers, isDue) {
		rest := w.rules.timers[i].Thread
		w.rules.timers = slices.Delete(w.rules.timers, i, i+1)
		w.rules.runner.Resume(rest, performer{w})
	}
}

// answers reports whether using something would set off a rule of the designer's that is not used up.
func (b *rulebook) answers(entity int) bool {
	for rule := range b.RulesOf(logic.On(logic.Use, entity)) {
		if rule >= b.Authored && !b.spent[rule] {
			return true
		}
	}
	return false
}

// UsedUp reports whether one of the level's rules, given by its index, has run its once.
func (w *World) UsedUp(rule int) bool { return w.rules.spent[w.rules.Authored+rule] }

// Timers counts the rules that are in the middle of a wait.
func (w *World) Timers() int { return len(w.rules.timers) }

// Waiting reports whether one of the level's rules, given by its index, is in the middle of a wait.
func (w *World) Waiting(rule int) bool {
	r := &w.rules.Rules[w.rules.Authored+rule]
	return slices.ContainsFunc(w.rules.timers, func(t timer) bool { return t.List == r.Do || t.List == r.Else })
}

// CounterValue is a counter, and what it stands at.
type CounterValue struct {
	Name string
	// Counter has a Label where it is an item.
	level.Counter
	Value int
}

// Counters returns those of the level and of the game, in the order of their names.
func (w *World) Counters() (all []CounterValue) {
	game := w.library.Game()
	names := slices.Concat(w.rules.Counters, slices.Collect(maps.Keys(game.Counters)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		declared, lasting := w.level.Counter(name, game)
		value := w.Player.Counters[name]
		if !lasting {
			value = 0
		}
		if i := slices.Index(w.rules.Counters, name); i >= 0 && !lasting {
			value = w.rules.counts[i]
		}
		all = append(all, CounterValue{name, declared, value})
	}
	return all
}

// RuleTest is a time that one of the level's rules had its turn.
type RuleTest struct {
	Tick int `json:"tick"`
	// Rule is its index in the level's rules.
	Rule int `json:"rule"`
	// Ran is set where its Do ran, and UsedUp where it had run its once before.
	Ran    bool `json:"ran,omitzero"`
	UsedUp bool `json:"usedUp,omitzero"`
	// Otherwise Failed is the index of the condition that did not hold, and Value that of its counter.
	Failed int `json:"failed,omitzero"`
	Value  int `json:"value,omitzero"`
}

// RuleLog returns the latest tests of the level's rules, the newest last. It is valid until the next Step.
func (w *World) RuleLog() []RuleTest { return w.rules.log }

// Dialogue is what a rule is saying. The world waits while it shows.
type Dialogue struct {
	// Portrait is a picture's name or path, or empty.
	Speaker, Portrait string
	// Text is the page that shows, which is Page of Pages, counting from 1.
	Text        string
	Page, Pages int
	// Choices is what the player must pick from. Only a last page has any.
	Choices []string
}

// Dialogue returns what is being said. Input.Choice turns its pages and answers it.
func (w *World) Dialogue() (d Dialogue, showing bool) {
	say, _ := w.rules.runner.Asking()
	if say == nil || w.outcome != Playing {
		return d, false
	}
	source := say.Source
	d = Dialogue{Speaker: source.Speaker, Portrait: source.Portrait, Page: w.rules.page + 1, Pages: max(1, len(source.Pages))}
	if w.rules.page < len(source.Pages) {
		d.Text = source.Pages[w.rules.page]
	}
	if d.Page == d.Pages {
		for _, choice := range w.rules.runner.Offered(performer{w}) {
			d.Choices = append(d.Choices, choice.Text)
		}
	}
	return d, true
}

// Waits reports whether Step would pass over an input, because a dialogue is showing that it does not answer.
func (w *World) Waits(in Input) bool {
	d, showing := w.Dialogue()
	return showing && (in.Choice == 0 || len(d.Choices) > 0 && int(in.Choice) > len(d.Choices))
}

// answer is a whole tick while a dialogue shows.
func (w *World) answer(d Dialogue, choice int) {
	w.Player.held |= Use | Fire // the press that turns a page must do nothing else
	if d.Page < d.Pages {
		w.rules.page++
		return
	}
	w.rules.page = 0
	var picked *logic.Choice
	if len(d.Choices) > 0 {
		picked = &w.rules.runner.Offered(performer{w})[choice-1]
	}
	w.rules.runner.Answer(picked, performer{w})
}
