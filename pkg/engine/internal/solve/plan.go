package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// Plan is a way to play, from a start.
type Plan struct {
	Start int32
	Steps []Step
}

// Step is a walk to a site, and what is done there.
type Step struct {
	// Site has no Entity, which is -1, where the step is only a walk.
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

// stage is the roaming before a move, or before the end.
type stage struct {
	*roaming
	from *state
	// last is the site, zone and gates of the move or the exit that ends it. Its zone is none where nothing does.
	last performed
}

// replay makes some moves with all allowed deeds before each. It returns nil where one can't be made.
func (p *Puzzle) replay(s *state, moves []move, allowed func(flag) bool) (stages []stage) {
	for _, m := range moves {
		r := p.roam(s, allowed, false)
		at := slices.IndexFunc(r.order, func(z int32) bool {
			return slices.ContainsFunc(p.zones[z].moves, func(other move) bool {
				return other.site == m.site && other.gates == m.gates && slices.Equal(other.to, m.to)
			})
		})
		if at < 0 || !p.Open(m.gates, r.closed) {
			return nil
		}
		stages = append(stages, stage{r, s, performed{deed{none, m.site, m.gates}, r.order[at]}})
		if s, _ = p.after(s, r.flags, m, r.closed); s == nil {
			return nil
		}
	}
	return append(stages, stage{p.roam(s, allowed, false), s, performed{zone: none}})
}

// planExit plans the way to a state from which the level can be finished, and on to the exit.
func (p *Puzzle) planExit(s *state) *Plan {
	const mostToShorten = 40
	root, moves := history(s)
	finish := func(moves []move) (stages []stage, ok bool) {
		if stages = p.replay(root, moves, nil); stages != nil {
			last := &stages[len(stages)-1]
			last.last, ok = last.exit(true)
		}
		return stages, ok
	}
	stages, _ := finish(moves)
	// The search makes moves that achieve something, needed or not. A trip there and back is up to four.
	for i := len(moves) - 1; i >= 0 && len(moves) <= mostToShorten; i-- {
		for n := 1; n <= 4 && i+n <= len(moves); n++ {
			fewer := slices.Concat(moves[:i], moves[i+n:])
			if shorter, ok := finish(fewer); ok {
				stages, moves, n = shorter, fewer, 0
			}
		}
	}
	return p.plan(stages)
}

// plan keeps, of all that the stages did, what their moves and their exit depend on.
func (p *Puzzle) plan(stages []stage) *Plan {
	needed := p.neededFlags(stages)
	now := *stages[0].from
	plan := &Plan{Start: now.node}
	for i, st := range stages {
		for _, d := range st.done {
			if needed.has(d.flag) {
				plan.Steps = append(plan.Steps, Step{p.Sites[d.site], p.closedIn(&now)})
				now.flags = now.flags.with(d.flag)
			}
		}
		if i == len(stages)-1 {
			break
		}
		closed := p.closedIn(&now)
		next := stages[i+1].from
		site := nav.Site{Entity: none, Node: next.node, At: p.Nodes[next.node].Pos}
		if st.last.site != none {
			site = p.Sites[st.last.site]
		}
		site.Then = next.node
		plan.Steps = append(plan.Steps, Step{site, closed})
		now.flags, now.walls = p.gained(now.flags, next.via, next.node), next.walls
	}
	if end := stages[len(stages)-1]; end.last.zone != none {
		plan.Steps = append(plan.Steps, Step{p.Sites[end.last.site], p.closedIn(&now)})
	}
	p.enterFromNearest(plan)
	return plan
}

// enterFromNearest picks the near side of each exit and teleporter, of which a search knows only one for a whole zone.
func (p *Puzzle) enterFromNearest(plan *Plan) {
	at := plan.Start
	for i := range plan.Steps {
		step := &plan.Steps[i]
		if portal, ok := p.Portal(step.At.Cell()); ok && portal == step.Entity {
			alike := map[int32]nav.Site{}
			for _, s := range p.Sites {
				if s.Entity == step.Entity && p.zoneOf[s.Node] == p.zoneOf[step.Node] && s.Gates == step.Gates && s.Gives == step.Gives {
					s.Then = step.Then
					alike[s.Node] = s
				}
			}
			if len(alike) > 1 {
				if path := p.Path(at, step.Closed, len(p.Nodes), func(node int32) bool { _, is := alike[node]; return is }); path != nil {
					step.Site = alike[path[len(path)-1]]
				}
			}
		}
		at = step.Then
	}
}

// neededFlags follows each stage's end back through the ways that led there, and the deeds that opened those.
func (p *Puzzle) neededFlags(stages []stage) (needed flags) {
	type source struct {
		stage int
		performed
	}
	openedBy := map[int32]source{}
	for i, st := range stages {
		closed := p.closedIn(st.from)
		for _, d := range st.done {
			for _, gate := range p.effects[d.flag].opens {
				if closed[gate] {
					closed[gate], openedBy[gate] = false, source{i, d}
				}
			}
		}
	}
	var queue []source
	need := func(gates nav.List) {
		for _, gate := range p.Members(gates) {
			if by, ok := openedBy[gate]; ok && !needed.has(by.flag) {
				needed, queue = needed.with(by.flag), append(queue, by)
			}
		}
	}
	for i, st := range stages {
		need(p.Nodes[st.from.node].Gates)
		if st.last.zone != none {
			queue = append(queue, source{i, st.last})
		}
	}
	traced := map[[2]int32]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		need(at.gates)
		for z := at.zone; z != none && !traced[[2]int32{int32(at.stage), z}]; z = stages[at.stage].came[z].from {
			traced[[2]int32{int32(at.stage), z}] = true
			need(stages[at.stage].came[z].gates)
		}
	}
	return needed
}
