package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// wall is a push wall. It is risky where the side that it is pushed from, or
// the moment, could change where the player gets; otherwise pushing it is a deed.
type wall struct {
	nav.Wall
	// possible says, by the way that it would go, whether the player might get to push it.
	possible [4]bool
	meets    bool
	// place is its index in a state's walls, or none where it is harmless.
	place int
}

func (p *Puzzle) listWalls() {
	p.wallOf = map[int32]int{}
	for i, w := range p.Walls {
		p.wallOf[w.Entity] = i
		p.walls = append(p.walls, wall{Wall: w, possible: [4]bool{true, true, true, true}})
	}
}

// wallAt returns the push wall that a site pushes, or nil.
func (p *Puzzle) wallAt(site int32) *wall {
	if site != none {
		if i, ok := p.wallOf[p.Sites[site].Entity]; ok {
			return &p.walls[i]
		}
	}
	return nil
}

// dropImpossiblePushes leaves out the faces that the player can get to only
// through the wall itself, such as the one inside a secret room.
func (p *Puzzle) dropImpossiblePushes() {
	affordable := len(p.walls)*len(p.zones) < 4*DefaultBudget
	sites := make([][]nav.Site, len(p.walls))
	for _, s := range p.Sites {
		if i, ok := p.wallOf[s.Entity]; ok {
			sites[i] = append(sites[i], s)
		}
	}
	closed, visitors := make([]bool, len(p.Gates)), make([]int, len(p.Gates))
	for i := range p.walls {
		w := &p.walls[i]
		var reached []bool
		if closed[w.Home] = true; affordable {
			reached = p.spread(closed)
		}
		closed[w.Home], w.possible = false, [4]bool{}
		for _, s := range sites[i] {
			w.possible[s.Toward] = w.possible[s.Toward] || !affordable || reached[p.zoneOf[s.Node]]
		}
		for _, gate := range w.path() {
			visitors[gate]++
		}
	}
	for id, gate := range p.Gates {
		p.live[id] = gate.Door != nil
	}
	for i := range p.walls {
		w := &p.walls[i]
		w.meets = slices.ContainsFunc(w.path(), func(gate int32) bool { return visitors[gate] > 1 })
		p.live[w.Home] = true
		for _, gate := range w.stops() {
			p.live[gate] = true
		}
	}
}

// path lists every gate that the wall could ever be in.
func (w *wall) path() []int32 {
	gates := []int32{w.Home}
	for way, slide := range w.Slides {
		if w.possible[way] {
			gates = append(gates, slide...)
		}
	}
	return gates
}

// stops lists the gates that it could come to rest in.
func (w *wall) stops() (gates []int32) {
	if w.meets {
		return w.path()[1:]
	}
	for way, slide := range w.Slides {
		if w.possible[way] {
			gates = append(gates, slide[len(slide)-1])
		}
	}
	return gates
}

// sortOutWalls turns the pushes of harmless walls from moves into deeds.
func (p *Puzzle) sortOutWalls() {
	pushFlags, risky := map[*wall][4]flag{}, 0
	for i := range p.walls {
		w := &p.walls[i]
		if w.meets || slices.ContainsFunc(w.stops(), func(gate int32) bool { return p.harms(w, gate) }) {
			w.place, risky = risky, risky+1
			continue
		}
		var byWay [4]flag
		for way, slide := range w.Slides {
			if w.possible[way] {
				byWay[way] = p.addFlag(effect{[]int32{w.Home}, slide[len(slide)-1]})
			}
		}
		w.place, pushFlags[w] = none, byWay
	}
	for i := range p.zones {
		z := &p.zones[i]
		z.moves = slices.DeleteFunc(z.moves, func(m move) bool {
			byWay, harmless := pushFlags[p.wallAt(m.site)]
			if harmless {
				z.deeds = append(z.deeds, deed{byWay[p.Sites[m.site].Toward], m.site, m.gates})
			}
			return harmless
		})
	}
}

// harms reports whether a wall that stops in a gate could cover something that is needed, or cut a path.
func (p *Puzzle) harms(w *wall, stop int32) bool {
	blocked := func(gates nav.List) bool { return slices.Contains(p.Members(gates), stop) }
	// A shot has many other lines, and the wall's own sites are spent once it has moved.
	needed := func(site int32, gates nav.List) bool {
		return blocked(gates) && p.wallAt(site) != w && (site == none || p.entity(site).Kind != level.NPC)
	}
	seen, sides := map[int32]bool{}, 0
	for _, id := range p.users[stop] {
		z := &p.zones[id]
		covered := blocked(p.Nodes[z.node].Gates)
		if covered && z.entered ||
			slices.ContainsFunc(slices.Concat(z.deeds, z.exits), func(d deed) bool { return needed(d.site, d.gates) }) ||
			slices.ContainsFunc(z.moves, func(m move) bool { return needed(m.site, m.gates) }) {
			return true
		}
		if !covered && !seen[id] && slices.ContainsFunc(z.ways, func(w way) bool { return blocked(w.gates) }) &&
			p.matters(id, w.Home, blocked, seen) {
			sides++
		}
	}
	return sides > 1
}

// matters goes through all that is sure to stay joined to a zone once a wall has
// left its home, and reports whether anything there is more than a dead end.
func (p *Puzzle) matters(from, home int32, blocked func(nav.List) bool, seen map[int32]bool) (matters bool) {
	atHome := p.Intern(home)
	seen[from] = true
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		z := &p.zones[queue[0]]
		matters = matters || z.entered || len(z.deeds)+len(z.moves)+len(z.exits) > 0
		for _, w := range z.ways {
			switch {
			case blocked(w.gates):
			case w.gates != 0 && w.gates != atHome:
				matters = true
			case !seen[w.to]:
				seen[w.to], queue = true, append(queue, w.to)
			}
		}
	}
	return matters
}
