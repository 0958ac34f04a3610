package campaign

import (
	"fmt"
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// mostEntries bounds the search of a game.
const mostEntries = 4000

// Entry is a way to be at the beginning of a level: where, and with what.
type Entry struct {
	Stage *Stage
	// Entrance is the entity that the player appears at, or -1 where there is none.
	Entrance int
	// Items is the weapons and the ammunition that the player brings, where they matter.
	Items []arms.Item
	// Counters holds the values of the game's counters that matter, other than those at 0.
	Counters map[string]int
	// From is the first passage that was found to lead here, or nil at the game's beginning.
	From *Passage

	Passages []*Passage
	// Locks holds the plays within the level after which no exit can be reached.
	Locks []*solve.Plan
	// Complete is false where a search ran out of budget. Passages then has all that can't be ruled out.
	Complete bool
	// Onward is the first passage of the shortest way to an ending, or nil where there is none.
	Onward *Passage
}

// Passage is a way to leave a level.
type Passage struct {
	From *Entry
	solve.Outcome
	// To is nil where the exit ends the game.
	To *Entry
	// Daring is set where it takes a leap that a player might manage and the bot does not.
	Daring bool
}

// Ends reports whether the passage finishes the game. A way back that leads to no level only stops it.
func (p *Passage) Ends() bool { return p.To == nil && !p.From.Stage.level.Entities[p.Exit].Back }

// Left returns the game's counters as the player leaves, other than those at 0.
func (p *Passage) Left() map[string]int {
	left := map[string]int{}
	maps.Copy(left, p.From.Counters)
	maps.Copy(left, p.Counters)
	maps.DeleteFunc(left, func(_ string, value int) bool { return value == 0 })
	return left
}

// Map is all the ways through a game at one difficulty.
type Map struct {
	Difficulty string
	// Entries is in the order in which they were found, the game's beginning first. It is empty where the first level can't be read.
	Entries []*Entry
	// Complete is false where there were too many of them.
	Complete bool

	byKey map[string]*Entry
}

// Map searches the game.
func (c *Campaign) Map(difficulty string) *Map {
	if !slices.Contains(c.Difficulties(), difficulty) {
		difficulty = "normal"
	}
	if c.maps[difficulty] != nil {
		return c.maps[difficulty]
	}
	m := &Map{Difficulty: difficulty, Complete: true, byKey: map[string]*Entry{}}
	c.maps[difficulty] = m
	if first := c.First(); first.err == nil {
		m.enter(first, "", nil, nil)
	}
	for i := 0; i < len(m.Entries) && m.Complete; i++ {
		m.explore(m.Entries[i])
		m.Complete = len(m.Entries) < mostEntries && c.ctx.Err() == nil
	}
	m.findWaysOn()
	return m
}

func (m *Map) enter(s *Stage, id string, items []arms.Item, from *Passage) *Entry {
	e := &Entry{Stage: s, Entrance: s.entrance(id), Items: items, From: from}
	if from != nil {
		e.Counters = from.Left()
	}
	// The game's beginning is told apart, since it is known how many rounds the player has there.
	key := fmt.Sprint(s.Name, e.Entrance, items, e.Counters, from == nil && s.campaign.ArmsMatter())
	if m.byKey[key] == nil {
		m.byKey[key] = e
		m.Entries = append(m.Entries, e)
	}
	return m.byKey[key]
}

func (m *Map) explore(e *Entry) {
	e.Complete = true
	if e.Entrance < 0 {
		return
	}
	s := e.Stage
	goal := solve.Goal{Barred: s.brokenExits()}
	found := s.searches.get(s.campaign.ctx, e.key(m.Difficulty, goal), func() *search { return e.search(m.Difficulty, goal) })
	e.Locks = found.locks
	e.Complete = found.complete
	for i, outcome := range found.outcomes {
		p := &Passage{From: e, Outcome: outcome, Daring: i >= found.sure}
		if exit := &s.level.Entities[outcome.Exit]; exit.To != "" {
			p.To = m.enter(s.campaign.Stage(exit.To), exit.At, outcome.Items, p)
		}
		e.Passages = append(e.Passages, p)
	}
}

// findWaysOn sets each Onward, in rounds, so that the ways are short.
func (m *Map) findWaysOn() {
	for changed := true; changed; {
		found := map[*Entry]*Passage{}
		for _, e := range m.Entries {
			leadsOn := func(p *Passage) bool { return !p.Daring && (p.Ends() || p.To != nil && p.To.Onward != nil) }
			if i := slices.IndexFunc(e.Passages, leadsOn); e.Onward == nil && i >= 0 {
				found[e] = e.Passages[i]
			}
		}
		for e, p := range found {
			e.Onward = p
		}
		changed = len(found) > 0
	}
}

// Route returns the passages from the game's beginning to an ending, or nil.
func (m *Map) Route() (route []*Passage) {
	if len(m.Entries) == 0 {
		return nil
	}
	for e := m.Entries[0]; e != nil && e.Onward != nil; e = e.Onward.To {
		route = append(route, e.Onward)
	}
	return route
}

// WayHere returns the passages from the game's beginning to an entry.
func (e *Entry) WayHere() (route []*Passage) {
	for p := e.From; p != nil; p = p.From.From {
		route = append(route, p)
	}
	slices.Reverse(route)
	return route
}

// BestArmed returns, of the entries at one entrance of a level, the first of those with most items and highest counters, or nil.
func (m *Map) BestArmed(s *Stage, entrance int) (best *Entry) {
	for _, e := range m.Entries {
		if e.Stage == s && e.Entrance == entrance && (best == nil || e.wealth() > best.wealth()) {
			best = e
		}
	}
	return best
}

func (e *Entry) wealth() int {
	total := len(e.Items)
	for _, value := range e.Counters {
		total += value
	}
	if e.Onward != nil && e.Stage.campaign.CountersMatter() {
		total += level.MaxCount * level.MaxCount // less of a counter may be what it takes
	}
	return total
}

// FirstEntry returns the way into a level that takes least play, of those from which the game can be finished if there are any.
func (c *Campaign) FirstEntry(s *Stage, difficulty string) (first *Entry) {
	for _, e := range c.Map(difficulty).Entries {
		if e.Stage == s && (first == nil || first.Onward == nil && e.Onward != nil) {
			first = e
		}
	}
	return first
}

// search is what the searches of one entry found.
type search struct {
	// outcomes has those with least items first.
	outcomes []solve.Outcome
	locks    []*solve.Plan
	// sure is how many of the outcomes, from the first, take no leap that the bot does not dare.
	sure     int
	complete bool
}

func (e *Entry) key(difficulty string, goal solve.Goal) string {
	return e.Stage.key(fmt.Sprint(difficulty, e.Entrance, e.Items, e.Counters, e.From == nil, goal))
}

// Start is where a search of the entry begins.
func (e *Entry) Start(survey *solve.Survey, difficulty string) solve.Start {
	s := e.Stage
	start := solve.Start{Node: survey.Graph.Starts[slices.Index(s.Entrances().Starts, e.Entrance)], Counters: e.Counters}
	if e.From == nil {
		start.Items = survey.Armory.Brought(s.StartingKit(), difficulty)
	} else {
		start.Items = survey.Armory.WithPlenty(e.Items)
	}
	return start
}

func (e *Entry) search(difficulty string, goal solve.Goal) *search {
	c := e.Stage.campaign
	survey, err := e.Stage.Survey()
	if err != nil {
		return e.unsearched(goal)
	}
	start := e.Start(survey, difficulty)
	start.Goal = goal
	if start.Node < 0 {
		return &search{complete: true}
	}
	puzzle := survey.Puzzle(difficulty)
	reach := puzzle.Explore(c.ctx, start, c.Budget, false)
	found := &search{complete: reach.Complete}
	var all []solve.Outcome
	if reach.CanLeave && reach.Complete {
		traps := puzzle.SoftLocks(c.ctx, start, c.Budget)
		all = traps.Outcomes
		found.locks = traps.Locks
		found.complete = traps.Complete || len(traps.Locks) > 0
	}
	var daring []solve.Outcome
	for _, o := range slices.Concat(all, reach.Outcomes, puzzle.Dare(c.ctx, start, c.Budget, reach).Outcomes) {
		switch {
		case slices.ContainsFunc(found.outcomes, o.Equal) || slices.ContainsFunc(daring, o.Equal):
		case reach.Allows(o):
			found.outcomes = append(found.outcomes, o)
		default:
			daring = append(daring, o)
		}
	}
	found.sure = len(found.outcomes)
	found.outcomes = append(found.outcomes, daring...)
	return found
}

// unsearched takes every exit as reached, since none can be ruled out.
func (e *Entry) unsearched(goal solve.Goal) *search {
	found := new(search)
	for i := range e.Stage.level.Entities {
		if e.Stage.level.Entities[i].Kind == level.Exit && !slices.Contains(goal.Barred, i) {
			found.outcomes = append(found.outcomes, solve.Outcome{Exit: i, Items: e.Items})
		}
	}
	found.sure = len(found.outcomes)
	return found
}
