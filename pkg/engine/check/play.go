package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/campaign"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/pilot"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// play is what the search of a level found at one difficulty.
type play struct {
	*run
	difficulty string
	puzzle     *solve.Puzzle
	tries      []try
}

// try is the search from one start.
type try struct {
	// entity is the start's, and index its place among the level's starts.
	entity, index int
	// entry is how the game leads there, or nil where the player's kit is given.
	entry *campaign.Entry
	start solve.Start
	*solve.Reach
	reached []bool
	// dared is what a player gets to who also makes the leaps that the bot does not.
	dared *solve.Reach
}

// checkPlay searches the level, gives the verdict, and looks for soft locks and for what can't be reached.
func checkPlay(r *run) {
	finishing := r.exits(true)
	if !r.surveyLevel() {
		r.report.Verdict = Unfinishable
		if len(finishing) > 0 {
			r.report.Verdict = Undecided
		}
		return
	}
	difficulties := []string{"normal"}
	if m := r.survey.Graph.Model; m.Kills() || m.Hurts {
		difficulties = level.Difficulties()
	}
	r.reached = make([]bool, len(r.Level.Entities))
	r.proved = map[proof]bool{}
	var plays []*play
	var found byDifficulty[Problem]
	earlier := r.report.Problems
	verdict := Finishable
	for _, difficulty := range difficulties {
		r.report.Problems = nil
		p := r.search(difficulty)
		verdict = worse(verdict, p.judge(finishing))
		p.checkSoftLocks()
		found.add(difficulty, r.report.Problems)
		plays = append(plays, p)
	}
	r.report.Problems = append(earlier, found.merge(func(p *Problem) *Problem { return p })...)
	r.report.Verdict = verdict
	if verdict != Finishable {
		r.report.Route = nil
	}
	normal := plays[slices.Index(difficulties, "normal")]
	normal.tintRegions()
	normal.checkHeights()
	normal.checkSpeakers()
	r.highest = highestOf(plays)
	normal.checkReach()
}

func (r *run) surveyLevel() bool {
	var err error
	if r.Inventory == nil && slices.Contains(r.game.Reached(), r.stage) {
		r.survey, err = r.stage.Survey() // the search of the game shares it
	} else {
		r.survey, err = r.stage.SurveyFor(r.kit(), false)
	}
	if errors.Is(err, nav.ErrTooCluttered) {
		r.about(undecided, "whether it can be finished is undecided: "+err.Error())
	}
	return err == nil
}

// kit is what the player has where the game does not lead to the level.
func (r *run) kit() *engine.Inventory { return cmp.Or(r.Inventory, r.stage.StartingKit()) }

// exits lists the exits that finish the level, or all.
func (r *run) exits(finishing bool) (exits []int) {
	for i, e := range r.each(level.Exit) {
		if !finishing || !e.Back {
			exits = append(exits, i)
		}
	}
	return exits
}

func (r *run) search(difficulty string) *play {
	p := &play{run: r, difficulty: difficulty, puzzle: r.survey.Puzzle(difficulty)}
	for i, node := range r.survey.Graph.Starts {
		if node < 0 {
			continue
		}
		t := try{entity: r.starts[i], index: i}
		t.start = solve.Start{Node: node, Items: r.survey.Armory.Brought(r.kit(), difficulty), Counters: r.kit().Counters}
		if r.Inventory == nil && (r.survey.Graph.Model.Kills() || r.game.CountersMatter()) && slices.Contains(r.game.Reached(), r.stage) {
			t.entry = r.game.Map(difficulty).BestArmed(r.stage, t.entity)
		}
		if t.entry != nil {
			t.start = t.entry.Start(r.survey, difficulty)
		}
		t.Reach = p.puzzle.Explore(r.ctx, t.start, r.Budget/len(r.starts), false)
		t.dared = p.puzzle.Dare(r.ctx, t.start, r.Budget/len(r.starts), t.Reach)
		t.reached = t.Entities(len(r.Level.Entities))
		for entity, reached := range t.dared.Entities(len(r.Level.Entities)) {
			r.reached[entity] = r.reached[entity] || reached
		}
		p.tries = append(p.tries, t)
	}
	return p
}

// counts reports whether a player of the game can be at a try's start.
func (p *play) counts(t try) bool {
	if p.Level.Entities[t.entity].Kind == level.Player {
		return p.startUsed
	}
	// The markers of a level that the game begins with count only if play can begin there at all.
	_, hasStart := p.Level.Start()
	return hasStart || p.game.First() != p.stage
}

// judge gives the verdict. A start from which only a way back can be
// reached is in order where the level can be finished from another.
func (p *play) judge(finishing []int) Verdict {
	verdict := Unfinishable
	doubt := ""
	fatal := map[int]string{}
	for _, t := range p.tries {
		switch {
		case verdict == Finishable || !p.counts(t):
		case t.Plan != nil:
			failure := p.doubt(t)
			if failure == "" {
				verdict = Finishable
				p.offerRoute(t.Plan)
				continue
			}
			fatal[t.index] = p.whyFatal(t)
			if fatal[t.index] == "" {
				verdict = Undecided
				doubt = failure
			}
		case !t.Complete && hasExit(t.Reach, finishing), !t.dared.Complete && hasExit(t.dared, finishing):
			verdict = Undecided
			doubt = "there are too many ways to play it"
		case t.dared.Plan != nil:
			verdict = Undecided
			doubt = "it takes a leap that a player may or may not manage: " + strings.Join(p.describeAll(t.dared.Plan), ", then ")
		case len(finishing) > 0 && p.slideInDoubt() != "":
			verdict = Undecided
			doubt = p.slideInDoubt()
		}
	}
	if verdict == Undecided {
		p.about(undecided, "whether it can be finished is undecided: "+doubt)
	}
	for _, t := range p.tries {
		switch all := p.exits(false); {
		case verdict == Unfinishable && fatal[t.index] != "":
			p.blameStart(t, t.Plan.Exit, fatal[t.index])
		case verdict == Unfinishable && len(finishing) > 0 && t.Plan == nil:
			p.explain(t, finishing)
		case !t.CanLeave && !t.dared.CanLeave && len(all) > 0 && p.slideInDoubt() == "":
			p.explain(t, all)
		}
	}
	return verdict
}

func hasExit(reach *solve.Reach, exits []int) bool {
	return slices.ContainsFunc(reach.Outcomes, func(o solve.Outcome) bool { return slices.Contains(exits, o.Exit) })
}

// highestOf returns the most that any play gets of each of the level's own counters. It leaves out those that a search has stopped counting.
func highestOf(plays []*play) map[string]int {
	m := plays[0].puzzle.Model
	highest := map[string]int{}
	for counter, name := range m.Rules.Counters {
		most, known := 0, m.Counts(counter) && !m.IsLasting(counter)
		for _, p := range plays {
			for _, t := range p.tries {
				most = max(most, t.dared.Most[counter])
				known = known && t.dared.Complete
			}
		}
		if known && most < m.Cap(counter) {
			highest[name] = most
		}
	}
	return highest
}

func (p *play) offerRoute(plan *solve.Plan) {
	if p.difficulty == "normal" {
		p.report.Route = p.steps(plan)
	}
}

// proof is a plan, and the inventory that the bot has played it with.
type proof struct {
	plan      *solve.Plan
	inventory string
}

// doubt has the bot play a plan that may not work, and says why it did not. It is empty for a plan that works.
func (p *play) doubt(t try) string {
	if !t.Plan.Doubtful {
		return ""
	}
	options := engine.Options{Difficulty: p.difficulty, Arrive: p.stage.Arrive(t.entity), Inventory: p.Inventory, EnemiesHarmless: true}
	options.NoEnemies = len(p.Level.Rules) == 0 && !p.puzzle.Model.Kills() // they would only slow the run down
	if t.entry != nil {
		options.Inventory, _ = campaign.Prove(t.entry.WayHere(), p.difficulty) // where it fails, it brings less
	}
	// To a player whom no enemy hurts, difficulties differ only in what is there.
	same := proof{t.Plan, fmt.Sprint(options.Inventory)}
	if p.proved[same] && !slices.ContainsFunc(p.Level.Entities, func(e level.Entity) bool { return e.Difficulty != nil }) {
		return ""
	}
	m := pilot.New(engine.New(p.Level, p.Library, options), p.survey, t.Plan)
	m.Flawless = true
	if reason := m.Finish(p.ctx); reason != "" {
		return fmt.Sprintf("%s, and the bot failed (%s)", whyDoubtful(t.Plan), reason)
	}
	p.proved[same] = true
	return ""
}

// explain says why play from a start gets to none of some exits.
func (p *play) explain(t try, exits []int) {
	const most = 3
	var reasons []string
	for _, exit := range exits[:min(len(exits), most)] {
		reasons = append(reasons, p.why(t, exit))
	}
	if own := p.tries[0]; !p.counts(own) && own.Plan != nil {
		reasons = append(reasons, "no exit leads to "+p.name(own.entity))
	}
	p.blameStart(t, exits[0], strings.Join(reasons, ". Also, "))
}

// blameStart reports, at an exit, that the level can't be finished from a start.
func (p *play) blameStart(t try, exit int, reason string) {
	message := "the level can't be finished"
	if len(p.starts) > 1 {
		message += " from " + p.name(t.entity)
	}
	p.add(exitUnreachable, p.Level.Entities[exit].Pos(), message+": "+reason).Entity = exit
}
