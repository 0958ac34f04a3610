package check

import (
	"errors"
	"image"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// play is what the search of a level found. Without a puzzle, there was none.
type play struct {
	puzzle *solve.Puzzle
	tries  []try
	// reached says, for each entity, whether play from some start gets to it.
	reached []bool
}

// try is the search from one start.
type try struct {
	entity int
	start  solve.Start
	*solve.Reach
	reached []bool
}

func searchPlay(r *run) {
	var places []engine.Vec
	for _, i := range r.starts {
		places = append(places, engine.At(r.Level.Entities[i].Pos()))
	}
	graph, err := nav.Survey(r.ctx, r.Level, r.Library, places)
	if errors.Is(err, nav.ErrTooCluttered) {
		r.about(undecided, "whether it can be finished is undecided: "+err.Error())
	}
	if err != nil {
		return
	}
	r.puzzle, r.reached = solve.New(graph), make([]bool, len(r.Level.Entities))
	for i, node := range graph.Starts {
		if node < 0 {
			continue
		}
		t := try{entity: r.starts[i], start: solve.Start{Node: node}}
		t.Reach = r.puzzle.Explore(r.ctx, t.start, r.Budget/len(r.starts), false)
		t.reached = t.Entities(len(r.Level.Entities))
		for entity, reached := range t.reached {
			r.reached[entity] = r.reached[entity] || reached
		}
		r.tries = append(r.tries, t)
	}
	r.tintRegions()
}

func (r *run) tintRegions() {
	var starts []solve.Start
	for _, t := range r.tries {
		starts = append(starts, t.start)
	}
	report, needs := r.report, r.puzzle.KeysNeeded(starts, level.KeyColors())
	report.bounds, report.regions = r.Level.Bounds(), make([]uint8, len(r.Level.Walls.Cells))
	for i, n := range r.puzzle.Nodes {
		if r.reachedNode(int32(i)) {
			cell, bits := n.Pos.Cell(), needs(int32(i))|reachedBit
			if region := &report.regions[cell.Y*report.bounds.Dx()+cell.X]; *region == 0 {
				*region = bits
			} else {
				*region &= bits
			}
		}
	}
}

func (r *run) reachedNode(node int32) bool {
	return slices.ContainsFunc(r.tries, func(t try) bool { return t.Node(node) })
}

// checkFinish gives the verdict. A start from which only a way back can be
// reached is in order where the level can be finished from another.
func checkFinish(r *run) {
	var finishing, all []int
	for i, e := range r.each(level.Exit) {
		all = append(all, i)
		if !e.Back {
			finishing = append(finishing, i)
		}
	}
	r.report.Verdict = Unfinishable
	if r.puzzle == nil && len(finishing) > 0 {
		r.report.Verdict = Undecided
	}
	for _, t := range r.tries {
		switch {
		case r.report.Verdict == Finishable:
		case t.Plan != nil:
			r.report.Verdict, r.report.Route = Finishable, r.steps(t.Plan)
		case !t.Complete && slices.ContainsFunc(finishing, func(i int) bool { return t.reached[i] }):
			r.report.Verdict = Undecided
		}
	}
	if r.report.Verdict == Undecided && r.puzzle != nil {
		r.about(undecided, "whether it can be finished is undecided: there are too many ways to play it")
	}
	for _, t := range r.tries {
		if r.report.Verdict == Unfinishable && len(finishing) > 0 {
			r.explain(t, finishing)
		} else if !t.CanLeave && len(all) > 0 {
			r.explain(t, all)
		}
	}
}

// explain says why play from a start gets to none of some exits.
func (r *run) explain(t try, exits []int) {
	const most = 3
	var reasons []string
	for _, exit := range exits[:min(len(exits), most)] {
		reasons = append(reasons, r.why(t, exit))
	}
	message := "the level can't be finished"
	if len(r.starts) > 1 {
		message += " from " + r.name(t.entity)
	}
	p := r.add(exitUnreachable, r.Level.Entities[exits[0]].Pos(), message+": "+strings.Join(reasons, ". Also, "))
	p.Entity = exits[0]
}

func checkSoftLocks(r *run) {
	blamed := map[image.Point]bool{}
	for _, t := range r.tries {
		if !r.applies(softLock) || !t.CanLeave || t.Plan == nil && !t.Complete {
			continue
		}
		locks, complete := r.puzzle.SoftLocks(r.ctx, t.start, r.Budget/len(r.starts))
		for _, lock := range locks {
			steps, last := r.steps(lock), lock.Steps[len(lock.Steps)-1]
			at := last.At.Point()
			if last.Event != logic.NoEvent {
				at = r.Level.Entities[last.Event.Entity()].Pos()
			}
			if !blamed[at.Cell()] {
				blamed[at.Cell()] = true
				p := r.add(softLock, at, "no exit can be reached after this: from "+r.name(t.entity)+", "+sentence(steps))
				p.Entity = last.Event.Entity()
				p.Steps = steps
			}
		}
		if !complete && len(locks) == 0 {
			r.about(undecided, "whether a player can get stuck is undecided: there are too many ways to play it")
			return
		}
	}
}

func checkReach(r *run) {
	if len(r.tries) == 0 {
		return
	}
	told := 0
	for i := range r.Level.Entities {
		e := &r.Level.Entities[i]
		switch e.Kind {
		case level.Pickup, level.Key, level.Switch, level.NPC, level.PushWall:
		case level.Exit:
			if r.report.Verdict != Finishable {
				continue
			}
		default:
			continue
		}
		// What is misplaced has its own problem.
		if r.reached[i] || r.blamed(i) || !r.applies(unreachable) {
			continue
		}
		told++
		if told > mostOfARule {
			r.report.Omitted++
			continue
		}
		r.add(unreachable, e.Pos(), r.why(r.tries[0], i)).Entity = i
	}
}

func (r *run) blamed(entity int) bool {
	return slices.ContainsFunc(r.report.Problems, func(p Problem) bool {
		return p.Entity == entity && (p.Rule == inWall.Name || p.Rule == stuckPushWall.Name)
	})
}
