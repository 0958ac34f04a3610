package solve

import (
	"context"
	"math"
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// Plan is a way to play, from a start.
type Plan struct {
	Start int32
	Steps []Step
	// Exit is the entity that it leaves by, or -1.
	Exit int
	// Doubtful is set where only playing it shows whether it works.
	Doubtful bool
	// Races is set where the player goes on while a rule waits, and so may not have the time.
	Races bool
	// Shut is, for a soft lock among rules, a door that nothing opens any more on the way to an exit, or -1.
	Shut int
}

// Step is a walk to a site, and what is done there.
type Step struct {
	// Site has logic.NoEvent where the step is only a walk, a drop or a leap, or a wait.
	nav.Site
	// Closed says which gates are closed on the way.
	Closed []bool
	// Waits is set where the player stays until a rule goes on, and Rule is its index in the level.
	Waits bool
	Rule  int
	// Answers holds the choices to make, as places in logic's Code.
	Answers []int
	// Idle is set where it only crosses the area of an event that does nothing that matters by now.
	Idle bool
	// Spends names the counters that it takes from, and Says has the texts of its Answers.
	Spends, Says []string
	// Gains names the counters that it adds to, and Opens lists the doors that the designer's rules open by it.
	Gains []string
	Opens []int
	// Harm is about how much health its harmful floors take.
	Harm int
}

// planWriter turns the moves that a search has found into a Plan.
type planWriter struct{ *Puzzle }

// history returns a state's first ancestor and the moves that led from there.
func history(s *state) (root *state, moves []move) {
	for ; s.parent != nil; s = s.parent {
		moves = append(moves, s.via)
	}
	slices.Reverse(moves)
	return s, moves
}

// stage is the flood before a move, or before the end.
type stage struct {
	*flood
	// last is the site, zone and gates of the move or the exit that ends it. Its zone is none where nothing does.
	last performed
	via  move
}

// remake returns the state that a move leads to with the answers that it had, or nil.
func (p planWriter) remake(s *state, held flags, m move, closed []bool) (next *state) {
	p.successors(s, held, m, closed, &budget{context.Background(), math.MaxInt}, func(after *state) {
		if slices.Equal(after.via.answers, m.answers) {
			next = after
		}
	})
	return next
}

// replay makes some moves with all allowed actions before each. It returns nil where one can't be made.
func (p planWriter) replay(s *state, moves []move, options floodOptions) (stages []stage) {
	var room []move
	for _, m := range moves {
		f := p.flood(s, options)
		at := slices.IndexFunc(f.order, func(z int32) bool {
			room = p.movesIn(room[:0], s, z)
			return slices.ContainsFunc(room, func(other move) bool { return other.same(&m) })
		})
		if at < 0 || !f.passes(m.gates) {
			return nil
		}
		stages = append(stages, stage{f, performed{action{none, m.site, m.gates}, f.order[at]}, m})
		s = p.remake(s, f.flags, m, f.closed)
		if s == nil {
			return nil
		}
	}
	return append(stages, stage{flood: p.flood(s, options), last: performed{zone: none}})
}

// planExit plans the way to a state from which the level can be finished, and on to the exit.
func (p planWriter) planExit(s *state) *Plan {
	const mostToShorten = 120
	root, moves := history(s)
	options := floodOptions{cautious: true}
	exit := none
	finish := func(moves []move) []stage {
		stages := p.replay(root, moves, options)
		if stages == nil {
			return nil
		}
		end := &stages[len(stages)-1]
		out, ok := end.finish()
		if !ok {
			return nil
		}
		end.last, exit = out.performed, out.exit
		return stages
	}
	stages := finish(moves)
	if stages == nil {
		options.cautious = false
		stages = finish(moves)
	}
	// The search makes moves that achieve something, needed or not. A trip there and back is up to four.
	for i := len(moves) - 1; i >= 0 && len(moves) <= mostToShorten; i-- {
		for n := 1; n <= 4 && i+n <= len(moves); n++ {
			fewer := slices.Concat(moves[:i], moves[i+n:])
			if shorter := finish(fewer); shorter != nil {
				stages, moves = shorter, fewer
				n = 0
			}
		}
	}
	plan := p.plan(stages)
	plan.Exit = exit
	return plan
}

// plan keeps, of all that the stages did, what their moves and their exit depend on.
func (p planWriter) plan(stages []stage) *Plan {
	needed := neededFlags(p.Puzzle, stages)
	now := stages[0].from
	plan := &Plan{Start: now.node, Exit: none, Shut: none}
	for i, st := range stages {
		steps := len(plan.Steps)
		for _, a := range st.done {
			if needed.has(a.flag) && !now.flags.has(a.flag) {
				site := p.Sites[a.site]
				step := Step{Site: site, Closed: p.closedIn(now)}
				next := now.with(p.after(now.flags.with(a.flag), site.Event))
				p.noteChanges(&step, now, next)
				plan.Steps = append(plan.Steps, step)
				now = next
			}
		}
		waitsHere := st.via.kind == timeout && st.last.zone == p.zoneOf[st.from.node] && len(plan.Steps) == steps
		plan.Races = plan.Races || len(p.timers(st.from.config)) > 0 && !waitsHere && st.last.zone != none
		if i == len(stages)-1 {
			break
		}
		next := stages[i+1].from
		plan.Steps = append(plan.Steps, p.stepOf(st, now, next))
		// Besides what it had, the player has what the move itself sets.
		now = next.with(now.flags.union(next.flags.without(st.flags)).union(p.sureGain(st.via, next.node)))
	}
	if end := stages[len(stages)-1]; end.last.zone != none {
		plan.Steps = append(plan.Steps, Step{Site: p.Sites[end.last.site], Closed: p.closedIn(now)})
	}
	p.enterFromNearest(plan)
	plan.Doubtful = p.Model.Authored || p.Space.HasHeights() || p.Hazards != nil || len(p.propGates) > 0 || p.doubts(plan.Steps)
	return plan
}

// sureGain returns the flags that a move sets on its way, whatever the rules do.
func (p planWriter) sureGain(m move, node int32) flags {
	if m.site == none {
		return p.walkingTo("", node)
	}
	return p.placedAt(p.leaving("", &p.Sites[m.site]), node)
}

// stepOf describes the move that ends a stage.
func (p planWriter) stepOf(st stage, now, next *state) Step {
	m := st.via
	step := Step{Closed: p.closedIn(now), Answers: m.answers, Waits: m.kind == timeout}
	step.Site = nav.Site{Event: logic.NoEvent, Node: m.to[0], At: p.Nodes[m.to[0]].Pos, Motion: m.motion}
	if m.site != none {
		step.Site = p.Sites[m.site]
	}
	if m.kind == beginning {
		step.Event = logic.Start
	}
	if step.Waits {
		step.Rule = p.Rules.Rules[p.Rules.RuleAt(m.timer.List)].Source
	}
	step.Then = next.node
	unchanged := next.config == st.from.config && next.flags == st.flags && next.node == m.to[0] && next.exit == none
	step.Idle = m.kind == branch && step.Forced != 0 && unchanged || m.kind == beginning || m.kind == oneWay && m.motion == nav.StepOut && p.Model.Authored
	for _, at := range m.answers {
		say, choice := p.Rules.ChoiceAt(at)
		step.Says = append(step.Says, say.Choices[choice].Text)
	}
	p.noteChanges(&step, st.from.with(st.flags), next)
	return step
}

// noteChanges says what the designer's rules do in a step that leads from one state to another.
func (p planWriter) noteChanges(step *Step, before, after *state) {
	if !p.Model.Authored {
		return
	}
	for counter, name := range p.Rules.Counters {
		switch change := p.count(after.config.values, after.flags, counter) - p.count(before.config.values, before.flags, counter); {
		case change < 0:
			step.Spends = append(step.Spends, name)
		case change > 0:
			step.Gains = append(step.Gains, name)
		}
	}
	closed, stillClosed := p.closedIn(before), p.closedIn(after)
	for id, gate := range p.Gates.All {
		if gate.Door != nil && closed[id] && !stillClosed[id] && p.Rules.IsAuthored(step.Event) {
			step.Opens = append(step.Opens, gate.Door.Entity)
		}
	}
}

// doubts reports whether some step is doubtful. So is a leap, and any kill after a push or a
// move, which may have shifted the NPC, or left it on the other side of a one-way step.
func (p planWriter) doubts(steps []Step) bool {
	disturbed := false
	for _, s := range steps {
		if s.Doubtful || s.Motion >= nav.Drop || disturbed && s.Event.Cause() == logic.Death {
			return true
		}
		disturbed = disturbed || s.Event == logic.NoEvent || s.Event.Cause() == logic.Push || p.Rules.Does(s.Event, logic.Teleport)
	}
	return false
}

// enterFromNearest picks the near side of each forced area and each drop, of which a search knows only one for a whole zone.
func (p planWriter) enterFromNearest(plan *Plan) {
	at := plan.Start
	for i := range plan.Steps {
		step := &plan.Steps[i]
		if step.Forced != 0 {
			p.pickNearest(step, at)
		} else if step.Event == logic.NoEvent && !step.Waits {
			p.landNearest(step, at)
		}
		at = step.Then
	}
}

// pickNearest replaces a step's site with the one nearest to a node of those that do the same.
func (p planWriter) pickNearest(step *Step, from int32) {
	stays := p.Nodes[step.Then].Pos == step.At
	alike := map[int32]nav.Site{}
	for _, s := range p.Sites {
		if s.Forced != step.Forced || p.zoneOf[s.Node] != p.zoneOf[step.Node] || s.Gates != step.Gates || s.Passive != step.Passive {
			continue
		}
		if !stays {
			s.Then = step.Then
		}
		if other, taken := alike[s.Node]; p.zoneOf[s.Then] == p.zoneOf[step.Then] && (!taken || s.Motion < other.Motion) {
			alike[s.Node] = s
		}
	}
	if len(alike) < 2 {
		return
	}
	isAlike := func(node int32) bool {
		_, is := alike[node]
		return is
	}
	if path := p.Router.Path(nav.Query{From: from, Closed: step.Closed, Most: len(p.Nodes), Goal: isAlike}); path != nil {
		step.Site = alike[path[len(path)-1].Node]
	}
}

// landNearest has a one-way step end at the nearest node of its zone.
func (p planWriter) landNearest(step *Step, from int32) {
	inZone := func(node int32) bool { return p.zoneOf[node] == p.zoneOf[step.Node] }
	if path := p.Router.Path(nav.Query{From: from, Closed: step.Closed, Most: len(p.Nodes), Goal: inZone}); len(path) > 1 {
		last := path[len(path)-1]
		step.Node, step.Then = last.Node, last.Node
		step.At = p.Nodes[last.Node].Pos
		step.Motion = last.Motion
	}
}
