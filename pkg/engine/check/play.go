package check

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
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
	if arms.Needed(r.rules) {
		difficulties = level.Difficulties()
	}
	r.reached = make([]bool, len(r.Level.Entities))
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
		t.start = solve.Start{Node: node, Items: r.survey.Armory.Brought(r.kit(), difficulty)}
		if r.Inventory == nil && arms.Needed(r.rules) && slices.Contains(r.game.Reached(), r.stage) {
			t.entry = r.game.Map(difficulty).BestArmed(r.stage, t.entity)
		}
		if t.entry != nil {
			t.start = t.entry.Start(r.survey, difficulty)
		}
		t.Reach = p.puzzle.Explore(r.ctx, t.start, r.Budget/len(r.starts), false)
		t.reached = t.Entities(len(r.Level.Entities))
		for entity, reached := range t.reached {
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
	for _, t := range p.tries {
		switch {
		case verdict == Finishable || !p.counts(t):
		case t.Plan != nil:
			verdict = Undecided
			doubt = p.doubt(t)
			if doubt == "" {
				verdict = Finishable
				p.offerRoute(t.Plan)
			}
		case !t.Complete && slices.ContainsFunc(finishing, func(i int) bool { return t.reached[i] }):
			verdict = Undecided
			doubt = "there are too many ways to play it"
		}
	}
	if verdict == Undecided {
		p.about(undecided, "whether it can be finished is undecided: "+doubt)
	}
	for _, t := range p.tries {
		if verdict == Unfinishable && len(finishing) > 0 && t.Plan == nil {
			p.explain(t, finishing)
		} else if all := p.exits(false); !t.CanLeave && len(all) > 0 {
			p.explain(t, all)
		}
	}
	return verdict
}

func (p *play) offerRoute(plan *solve.Plan) {
	if p.difficulty == "normal" {
		p.report.Route = p.steps(plan)
	}
}

// doubt has the bot play a plan that may not work, and says why it did not. It is empty for a plan that works.
func (p *play) doubt(t try) string {
	if !t.Plan.Doubtful {
		return ""
	}
	options := engine.Options{Difficulty: p.difficulty, Arrive: p.stage.Arrive(t.entity), Inventory: p.Inventory, Invulnerable: true}
	if t.entry != nil {
		options.Inventory, _ = campaign.Prove(t.entry.WayHere(), p.difficulty) // where it fails, it brings less
	}
	m := pilot.New(engine.New(p.Level, p.Library, options), p.survey, t.Plan)
	m.Flawless = true
	if reason := m.Finish(p.ctx); reason != "" {
		return fmt.Sprintf("it takes a kill that may not work out, and the bot failed (%s)", reason)
	}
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
	message := "the level can't be finished"
	if len(p.starts) > 1 {
		message += " from " + p.name(t.entity)
	}
	p.add(exitUnreachable, p.Level.Entities[exits[0]].Pos(), message+": "+strings.Join(reasons, ". Also, ")).Entity = exits[0]
}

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
			steps := p.steps(lock)
			problem := p.add(softLock, at, "no exit can be reached after this: from "+p.name(t.entity)+", "+sentence(steps))
			problem.Entity = entity
			problem.Steps = steps
		}
		if !traps.Complete && len(traps.Locks) == 0 {
			p.about(undecided, "whether a player can get stuck is undecided: there are too many ways to play it")
			return
		}
	}
}
