package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// Plan is a way to play, from a start.
type Plan struct {
	Start int32
	Steps []Step
	// Doubtful is set where only playing it shows whether it works.
	Doubtful bool
}

// Step is a walk to a site, and what is done there.
type Step struct {
	// Site has logic.NoEvent where the step is only a walk.
	nav.Site
	// Closed says which gates are closed on the way.
	Closed []bool
}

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
	from *state
	// last is the site, zone and gates of the move or the exit that ends it. Its zone is none where nothing does.
	last performed
}

// replay makes some moves with all allowed actions before each. It returns nil where one can't be made.
func (p *Puzzle) replay(s *state, moves []move, options floodOptions) (stages []stage) {
	for _, m := range moves {
		f := p.flood(s, options)
		at := slices.IndexFunc(f.order, func(z int32) bool {
			return slices.ContainsFunc(p.zones[z].moves, func(other move) bool {
				return other.site == m.site && other.gates == m.gates && slices.Equal(other.to, m.to)
			})
		})
		if at < 0 || !f.passes(m.gates) {
			return nil
		}
		stages = append(stages, stage{f, s, performed{action{none, m.site, m.gates}, f.order[at]}})
		s, _ = p.successor(s, f.flags, m, f.closed)
		if s == nil {
			return nil
		}
	}
	return append(stages, stage{p.flood(s, options), s, performed{zone: none}})
}

// planExit plans the way to a state from which the level can be finished, and on to the exit.
func (p *Puzzle) planExit(s *state) *Plan {
	const mostToShorten = 40
	root, moves := history(s)
	options := floodOptions{cautious: true}
	finish := func(moves []move) (stages []stage, ok bool) {
		stages = p.replay(root, moves, options)
		if stages != nil {
			last := &stages[len(stages)-1]
			last.last, ok = last.finish()
		}
		return stages, ok
	}
	stages, sure := finish(moves)
	if !sure {
		options.cautious = false
		stages, _ = finish(moves)
	}
	// The search makes moves that achieve something, needed or not. A trip there and back is up to four.
	for i := len(moves) - 1; i >= 0 && len(moves) <= mostToShorten; i-- {
		for n := 1; n <= 4 && i+n <= len(moves); n++ {
			fewer := slices.Concat(moves[:i], moves[i+n:])
			if shorter, ok := finish(fewer); ok {
				stages, moves = shorter, fewer
				n = 0
			}
		}
	}
	return p.plan(stages)
}

// plan keeps, of all that the stages did, what their moves and their exit depend on.
func (p *Puzzle) plan(stages []stage) *Plan {
	needed := p.neededFlags(stages)
	now := stages[0].from
	plan := &Plan{Start: now.node}
	for i, st := range stages {
		for _, a := range st.done {
			if needed.has(a.flag) && !now.flags.has(a.flag) {
				site := p.Sites[a.site]
				plan.Steps = append(plan.Steps, Step{site, p.closedIn(now)})
				now = now.with(p.after(now.flags.with(a.flag), []logic.Event{site.Event}))
			}
		}
		if i == len(stages)-1 {
			break
		}
		next := stages[i+1].from
		site := nav.Site{Event: logic.NoEvent, Node: next.node, At: p.Nodes[next.node].Pos}
		if st.last.site != none {
			site = p.Sites[st.last.site]
		}
		site.Then = next.node
		plan.Steps = append(plan.Steps, Step{site, p.closedIn(now)})
		now = next.with(p.gained(now.flags, next.via, next.node))
	}
	if end := stages[len(stages)-1]; end.last.zone != none {
		plan.Steps = append(plan.Steps, Step{p.Sites[end.last.site], p.closedIn(now)})
	}
	p.enterFromNearest(plan)
	plan.Doubtful = p.doubts(plan.Steps)
	return plan
}

// doubts reports whether some step is doubtful. So is any kill after a push or a move,
// which may have shifted the NPC, or left it on the other side of a one-way step.
func (p *Puzzle) doubts(steps []Step) bool {
	disturbed := false
	for _, s := range steps {
		if s.Doubtful || disturbed && s.Event.Cause() == logic.Death {
			return true
		}
		disturbed = disturbed || s.Event == logic.NoEvent || s.Event.Cause() == logic.Push || p.Rules.Does(s.Event, logic.Teleport)
	}
	return false
}

// enterFromNearest picks the near side of each exit and teleporter, of which a search knows only one for a whole zone.
func (p *Puzzle) enterFromNearest(plan *Plan) {
	at := plan.Start
	for i := range plan.Steps {
		step := &plan.Steps[i]
		if portal, ok := p.Rules.Portal(step.At.Cell()); ok && portal == step.Event {
			p.pickNearest(step, at)
		}
		at = step.Then
	}
}

// pickNearest replaces a step's site with the one nearest to a node of those that do the same.
func (p *Puzzle) pickNearest(step *Step, from int32) {
	alike := map[int32]nav.Site{}
	for _, s := range p.Sites {
		if s.Event == step.Event && p.zoneOf[s.Node] == p.zoneOf[step.Node] && s.Gates == step.Gates && s.Passive == step.Passive {
			s.Then = step.Then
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
	if path := p.Router.Path(from, step.Closed, len(p.Nodes), isAlike); path != nil {
		step.Site = alike[path[len(path)-1]]
	}
}

// origin is where and when something was done.
type origin struct {
	stage int
	performed
}

// firstOpeners returns, for each gate that an action opened, the first that did.
func (p *Puzzle) firstOpeners(stages []stage) map[int32]origin {
	openedBy := map[int32]origin{}
	for i, st := range stages {
		closed := p.closedIn(st.from)
		for _, a := range st.done {
			for _, gate := range p.effects[a.flag].opens {
				if closed[gate] {
					closed[gate] = false
					openedBy[gate] = origin{i, a}
				}
			}
		}
	}
	return openedBy
}

// neededFlags follows each stage's end back through the links that led there, and the actions that opened those.
func (p *Puzzle) neededFlags(stages []stage) (needed flags) {
	openedBy := p.firstOpeners(stages)
	var queue []origin
	need := func(gates nav.GateSet) {
		for _, gate := range p.GateSets.Members(gates) {
			if by, ok := openedBy[gate]; ok && !needed.has(by.flag) {
				needed = needed.with(by.flag)
				queue = append(queue, by)
			}
		}
	}
	if end := stages[len(stages)-1]; end.last.zone != none {
		need(p.GateSets.Of(p.gatesFor(end.from.goal.Fetch)...))
	}
	for i, st := range stages {
		need(p.Nodes[st.from.node].Gates)
		if st.last.zone != none {
			queue = append(queue, origin{i, st.last})
		}
	}
	traced := map[[2]int32]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		need(at.gates)
		came := stages[at.stage].came
		for z := at.zone; z != none && !traced[[2]int32{int32(at.stage), z}]; z = came[z].from {
			traced[[2]int32{int32(at.stage), z}] = true
			need(came[z].gates)
		}
	}
	return needed
}
