package solve

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// group is some risky push walls whose paths touch. It is settled in a state where no further
// push of them can help or harm: however they end up, all that matters stays joined, and the
// player with it. A search makes no push of a settled group, and so its pushes don't multiply.
type group struct {
	walls []*wall
	// visitors holds, for each gate in which one of them can rest, the indices in walls of those that can.
	visitors map[int32][]int
	// regions is made when it is first needed. verdicts remembers what isSettled has found.
	regions  []*region
	verdicts map[position]bool
}

// region is some zones that are joined with the group's gates open and all others closed.
type region struct {
	zones map[int32]bool
	// goals is what must stay in reach, and root an ungated zone that has one, or none.
	goals []goal
	root  int32
	// pushes holds the sites of the group's pushes.
	pushes []int32
}

// goal is something that the player needs to get to, by any one of its ways: a zone, and gates that must be open there.
type goal []link

// findGroups joins each risky wall to those whose paths are in or beside its own.
func (t *wallTable) findGroups() {
	near := map[image.Point][]*wall{}
	cells := func(w *wall) (all []image.Point) {
		for _, gate := range w.path() {
			all = append(all, t.graph.Gates.All[gate].Cell)
		}
		return all
	}
	for i := range t.all {
		if w := &t.all[i]; w.index != none {
			for _, cell := range cells(w) {
				near[cell] = append(near[cell], w)
			}
		}
	}
	for i := range t.all {
		if t.all[i].index == none || t.all[i].group != none {
			continue
		}
		g := &group{visitors: map[int32][]int{}, verdicts: map[position]bool{}}
		g.add(&t.all[i], len(t.groups))
		for next := 0; next < len(g.walls); next++ { //nolint:intrange // the loop adds walls
			for _, cell := range cells(g.walls[next]) {
				for beside := range geom.CellsIn(geom.CellRect(cell).Inset(-1)) {
					for _, other := range near[beside] {
						g.add(other, len(t.groups))
					}
				}
			}
		}
		t.groups = append(t.groups, g)
	}
}

func (g *group) add(w *wall, id int) {
	if w.group != none {
		return
	}
	w.group = id
	for _, gate := range append([]int32{w.Home}, w.rests...) {
		g.visitors[gate] = append(g.visitors[gate], len(g.walls))
	}
	g.walls = append(g.walls, w)
}

// settle marks the group as settled in a state, if it is. It charges the work to the state.
func (p *Puzzle) settle(s *state, id int) {
	g := p.walls.groups[id]
	var own []int32
	for _, w := range g.walls {
		own = append(own, s.walls[w.index])
	}
	key := position{zone: p.zoneOf[s.node], walls: encode(own)}
	settled, known := g.verdicts[key]
	if !known {
		c := newCutSearch(p, g, own)
		settled = c.isSettled(key.zone)
		g.verdicts[key] = settled
		s.work += c.work
	}
	if settled {
		s.settled = s.settled.with(flag(id))
	}
}

// foreign returns the gates of a set in which none of the group's walls can rest.
func (g *group) foreign(p *Puzzle, gates nav.GateSet) nav.GateSet {
	return p.GateSets.Without(gates, func(gate int32) bool { return g.visitors[gate] != nil })
}

// leavesRegion reports whether a link needs a foreign gate, or sets something off, so that a way round it would be a change.
func (g *group) leavesRegion(p *Puzzle, from int32, l link) bool {
	passive := func(z int32) nav.EventSet { return p.Nodes[p.zones[z].node].Passive }
	return g.foreign(p, l.gates) != 0 || passive(from) != passive(l.to)
}

// findRegions makes a region round each zone that needs one of the group's gates, or has one of its pushes.
func (g *group) findRegions(p *Puzzle) {
	var seeds []int32
	for gate := range g.visitors {
		seeds = append(seeds, p.users[gate]...)
	}
	for _, w := range g.walls {
		seeds = append(seeds, w.pushedFrom...)
	}
	slices.Sort(seeds)
	for _, seed := range seeds {
		if !slices.ContainsFunc(g.regions, func(r *region) bool { return r.zones[seed] }) {
			g.regions = append(g.regions, g.newRegion(p, seed))
		}
	}
}

func (g *group) newRegion(p *Puzzle, seed int32) *region {
	r := &region{zones: map[int32]bool{seed: true}, root: none}
	// Sites that do the same are ways to one goal.
	type sameEffect struct {
		event   logic.Event
		passive nav.EventSet
		then    int32
		toward  level.Side
		foreign nav.GateSet
	}
	goals := map[sameEffect]int{}
	addSite := func(z, site int32, gates nav.GateSet) {
		if site == none {
			r.goals = append(r.goals, goal{{z, gates}})
			return
		}
		s := &p.Sites[site]
		k := sameEffect{s.Event, s.Passive, none, s.Toward, g.foreign(p, gates)}
		if s.Forced != 0 && !p.isPlainPortal(s) {
			k.then = p.zoneOf[s.Then]
		}
		if _, seen := goals[k]; !seen {
			goals[k] = len(r.goals)
			r.goals = append(r.goals, nil)
		}
		r.goals[goals[k]] = append(r.goals[goals[k]], link{z, gates})
	}
	for queue := []int32{seed}; len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		z := &p.zones[id]
		if z.arrival {
			addSite(id, none, p.trim(p.Nodes[z.node].Gates))
		}
		for _, a := range slices.Concat(z.actions, z.exits) {
			addSite(id, a.site, a.gates)
		}
		for _, m := range z.moves {
			if w := p.walls.pushedAt(m.site); w != nil && slices.Contains(g.walls, w) {
				r.pushes = append(r.pushes, m.site)
			} else {
				addSite(id, m.site, m.gates)
			}
		}
		for _, l := range z.links {
			if g.leavesRegion(p, id, l) {
				addSite(id, none, l.gates)
			} else if !r.zones[l.to] {
				r.zones[l.to] = true
				queue = append(queue, l.to)
			}
		}
	}
	r.pickRoot(p, g)
	return r
}

// pickRoot takes the zone with most links of those that no wall can cover: the floor of the room, as a rule.
func (r *region) pickRoot(p *Puzzle, g *group) {
	for z := range r.zones {
		gates := p.trim(p.Nodes[p.zones[z].node].Gates)
		if g.foreign(p, gates) != gates {
			continue
		}
		if r.root == none || cmp.Or(len(p.zones[z].links)-len(p.zones[r.root].links), int(r.root-z)) > 0 {
			r.root = z
		}
	}
}
