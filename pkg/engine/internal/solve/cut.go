package solve

import (
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// mostCutWork bounds one cutSearch. Past it, a group counts as not settled.
const mostCutWork = 400_000

// cutSearch asks whether the walls of a group could be placed so as to cut one zone off from a goal.
// Each wall that has yet to be pushed may be in any one of its gates, whether or not play could
// bring that about, so a no is sure. The search takes a path, tries each way of blocking it, and goes on from there.
type cutSearch struct {
	p     *Puzzle
	group *group
	// now holds the gate that each wall is in. free marks those that can still be put elsewhere.
	now  []int32
	free []bool
	// fixed holds the gates that are known to be closed (true) or open (false).
	fixed map[int32]bool
	work  int
}

func newCutSearch(p *Puzzle, g *group, now []int32) *cutSearch {
	c := &cutSearch{p: p, group: g, now: now, free: make([]bool, len(now)), fixed: map[int32]bool{}}
	for i, w := range g.walls {
		c.free[i] = now[i] == w.Home
		if !c.free[i] {
			c.fixed[now[i]] = true
		}
	}
	return c
}

// isSettled is for a player who stands in a zone.
func (c *cutSearch) isSettled(player int32) bool {
	if !slices.Contains(c.free, true) {
		return false // nothing is left to push, and where the walls ended up may matter
	}
	if c.group.regions == nil {
		c.group.findRegions(c.p)
	}
	for _, r := range c.group.regions {
		if len(r.goals) > 0 && (r.root == none || !c.staysJoined(r, player)) {
			return false
		}
	}
	return true
}

func (c *cutSearch) staysJoined(r *region, player int32) bool {
	root := goal{{to: r.root}}
	if r.zones[player] && !c.joinedNow(player, root) {
		return false
	}
	for _, g := range r.goals {
		if c.canCut(r.root, g) {
			return false
		}
	}
	return !slices.ContainsFunc(r.pushes, func(site int32) bool { return c.pushTraps(site, root) })
}

// joinedNow reports whether there is a path while the walls are where they are.
func (c *cutSearch) joinedNow(from int32, to goal) bool {
	still := &cutSearch{p: c.p, group: c.group, free: make([]bool, len(c.now)), fixed: map[int32]bool{}}
	for _, gate := range c.now {
		still.fixed[gate] = true
	}
	return !still.cuts(from, to)
}

// pushTraps reports whether a push could leave the player cut off from a goal.
func (c *cutSearch) pushTraps(site int32, to goal) bool {
	s := &c.p.Sites[site]
	w := c.p.walls.pushedAt(site)
	i := slices.Index(c.group.walls, w)
	if !c.free[i] {
		return false
	}
	before := maps.Clone(c.fixed)
	c.free[i] = false
	defer func() {
		c.fixed = before
		c.free[i] = true
	}()
	c.fixed = maps.Clone(before)
	// The player stands at the site, and the wall has left its home and the cells that it went through.
	open := append(slices.Clone(c.p.GateSets.Members(s.Gates)), w.Home)
	for _, stop := range w.Slides[s.Toward] {
		for _, gate := range open {
			if before[gate] {
				return false
			}
			c.fixed[gate] = false
		}
		c.fixed[stop] = true
		if !before[stop] && slices.Contains(w.rests, stop) && c.canCut(c.p.zoneOf[s.Node], to) {
			return true
		}
		open = []int32{stop}
	}
	return false
}

// canCut reports whether the free walls can be placed so that no path leads from a zone to a goal.
func (c *cutSearch) canCut(from int32, to goal) bool {
	return !c.outnumbered(from, to) && c.cuts(from, to)
}

// outnumbered is a quick proof that they can't: there are more paths that share no gate than walls that could block them.
func (c *cutSearch) outnumbered(from int32, to goal) bool {
	before := c.fixed
	c.fixed = maps.Clone(before)
	defer func() { c.fixed = before }()
	blockers := map[int]bool{}
	for paths := 1; ; paths++ {
		gates, found := c.safestPath(from, to)
		if !found {
			return false
		}
		for _, gate := range gates {
			c.fixed[gate] = true
			for _, i := range c.group.visitors[gate] {
				if c.free[i] {
					blockers[i] = true
				}
			}
		}
		if len(gates) == 0 || paths > len(blockers) {
			return true
		}
	}
}

// cuts is canCut by trying every placement that could.
func (c *cutSearch) cuts(from int32, to goal) bool {
	gates, found := c.safestPath(from, to)
	if !found || c.work > mostCutWork {
		return true
	}
	defer func() {
		for _, gate := range gates {
			delete(c.fixed, gate)
		}
	}()
	for _, gate := range gates {
		c.fixed[gate] = true
		for _, i := range c.group.visitors[gate] {
			if !c.free[i] {
				continue
			}
			c.free[i] = false
			cut := c.cuts(from, to)
			c.free[i] = true
			if cut {
				return true
			}
		}
		c.fixed[gate] = false // every placement that closes it has been tried
	}
	return false
}

// atRisk appends the gates of a set that a free wall could yet close. It reports false where one is closed.
func (c *cutSearch) atRisk(list []int32, gates nav.GateSet) ([]int32, bool) {
	for _, gate := range c.p.GateSets.Members(gates) {
		closed, known := c.fixed[gate]
		if closed {
			return nil, false
		}
		if !known && !slices.Contains(list, gate) && slices.ContainsFunc(c.group.visitors[gate], func(i int) bool { return c.free[i] }) {
			list = append(slices.Clip(list), gate)
		}
	}
	return list, true
}

// safestPath returns the gates at risk on a path that has few of them.
func (c *cutSearch) safestPath(from int32, to goal) (best []int32, found bool) {
	risks := map[int32][]int32{from: nil}
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		z := queue[0]
		if found && len(risks[z]) >= len(best) {
			continue
		}
		for _, way := range to {
			if way.to != z {
				continue
			}
			if all, open := c.atRisk(risks[z], way.gates); open && (!found || len(all) < len(best)) {
				best, found = all, true
			}
		}
		for _, l := range c.p.zones[z].links {
			c.work++
			next, open := c.atRisk(risks[z], l.gates)
			if old, seen := risks[l.to]; open && (!seen || len(next) < len(old)) && !c.group.leavesRegion(c.p, z, l) {
				risks[l.to] = next
				queue = append(queue, l.to)
			}
		}
	}
	return best, found
}
