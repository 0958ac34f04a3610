package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// wall is a push wall. It is risky where the side that it is pushed from, or the
// time, could change where the player gets. Otherwise it is harmless, and pushing it is an action.
type wall struct {
	nav.Wall
	// possible says, by the way that it would go, whether the player might get to push it.
	possible [4]bool
	// flags holds, by the way that it would go, the flag of pushing a harmless one.
	flags [4]flag
	// meets is set where another wall can be in its way.
	meets bool
	// rests holds the gates that it could come to rest in, and pushedFrom the zones that it is pushed from.
	rests, pushedFrom []int32
	// index is its place in a state's walls, or none where it is harmless. The same goes for the number of its group.
	index, group int
}

// wallTable is the push walls of a level.
type wallTable struct {
	graph *nav.Graph
	all   []wall
	// byEvent finds a wall in all by the event of pushing it.
	byEvent map[logic.Event]int
	groups  []*group
}

func newWallTable(g *nav.Graph) *wallTable {
	t := &wallTable{graph: g, byEvent: map[logic.Event]int{}}
	for i, w := range g.Walls {
		t.byEvent[logic.On(logic.Push, w.Entity)] = i
		t.all = append(t.all, wall{Wall: w, group: none, possible: [4]bool{true, true, true, true}})
	}
	return t
}

// pushedAt returns the wall that a site pushes, or nil.
func (t *wallTable) pushedAt(site int32) *wall {
	if site != none && t.graph.Sites[site].Event.Cause() == logic.Push {
		return &t.all[t.byEvent[t.graph.Sites[site].Event]]
	}
	return nil
}

// dropImpossiblePushes leaves out the faces that the player can get to only
// through the wall itself, such as the one inside a secret room.
func (t *wallTable) dropImpossiblePushes(m *zoneMap) {
	g := t.graph
	affordable := len(t.all)*len(m.zones) < 4*DefaultBudget
	sites := make([][]nav.Site, len(t.all))
	for _, s := range g.Sites {
		if i, ok := t.byEvent[s.Event]; ok {
			sites[i] = append(sites[i], s)
		}
	}
	closed := make([]bool, len(m.users))
	visitors := make([]int, len(g.Gates.All))
	for i := range t.all {
		w := &t.all[i]
		var reached []bool
		if affordable {
			closed[w.Home] = true
			reached = m.reachable(closed)
			closed[w.Home] = false
		}
		w.possible = [4]bool{}
		w.pushedFrom = nil
		for _, s := range sites[i] {
			w.possible[s.Toward] = w.possible[s.Toward] || !affordable || reached[m.zoneOf[s.Node]]
		}
		for _, gate := range w.path() {
			visitors[gate]++
		}
	}
	for i := range t.all {
		w := &t.all[i]
		w.meets = slices.ContainsFunc(w.path(), func(gate int32) bool { return visitors[gate] > 1 })
	}
	t.findRests()
}

// findRests gives each wall the ends of its slides, and each cell before one in which another wall can be.
func (t *wallTable) findRests() {
	occupants := map[int32][]*wall{}
	for i := range t.all {
		occupants[t.all[i].Home] = append(occupants[t.all[i].Home], &t.all[i])
	}
	for found := true; found; {
		found = false
		for i := range t.all {
			w := &t.all[i]
			isOther := func(other *wall) bool { return other != w }
			for way, slide := range w.Slides {
				for n, gate := range slide {
					stops := n == len(slide)-1 || slices.ContainsFunc(occupants[slide[n+1]], isOther)
					if w.possible[way] && stops && !slices.Contains(w.rests, gate) {
						w.rests = append(w.rests, gate)
						occupants[gate] = append(occupants[gate], w)
						found = true
					}
				}
			}
		}
	}
}

// neverClosed marks the cells in which no wall ever rests.
func (t *wallTable) neverClosed(gates int) []bool {
	never := make([]bool, gates)
	for id, gate := range t.graph.Gates.All {
		never[id] = gate.Door == nil && gate.Prop == nil && (gate.Platform == nil || gate.Platform.Lift)
	}
	for i := range t.all {
		never[t.all[i].Home] = false
		for _, gate := range t.all[i].rests {
			never[gate] = false
		}
	}
	return never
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

// classify numbers the risky walls, and turns the pushes of the harmless ones from moves into actions.
func (t *wallTable) classify(m *zoneMap, table *flagTable) {
	risky := 0
	for i := range t.all {
		w := &t.all[i]
		if w.meets || slices.ContainsFunc(w.rests, func(gate int32) bool { return t.harms(m, w, gate) }) {
			w.index = risky
			risky++
			continue
		}
		for way, slide := range w.Slides {
			if w.possible[way] {
				w.flags[way] = table.addFlag(effect{opens: []int32{w.Home}, closes: slide[len(slide)-1]})
			}
		}
		w.index = none
	}
	for i := range m.zones {
		z := &m.zones[i]
		z.moves = slices.DeleteFunc(z.moves, func(mv move) bool {
			w := t.pushedAt(mv.site)
			harmless := w != nil && w.index == none
			if harmless {
				z.actions = append(z.actions, action{w.flags[t.graph.Sites[mv.site].Toward], mv.site, mv.gates})
			}
			return harmless
		})
	}
}

// harms reports whether a wall that stops in a gate could cover something that is needed, or cut a path.
func (t *wallTable) harms(m *zoneMap, w *wall, stop int32) bool {
	g := t.graph
	blocked := func(gates nav.GateSet) bool { return g.GateSets.Has(gates, stop) }
	// A shot has many other lines, and the wall's own sites are spent once it has moved.
	needed := func(site int32, gates nav.GateSet) bool {
		return blocked(gates) && t.pushedAt(site) != w && (site == none || g.Sites[site].Event.Cause() != logic.Death)
	}
	seen := map[int32]bool{}
	sides := 0
	for _, id := range m.users[stop] {
		z := &m.zones[id]
		covered := blocked(g.Nodes[z.node].Gates)
		if covered && (z.start || z.arrival) ||
			slices.ContainsFunc(slices.Concat(z.actions, z.exits), func(a action) bool { return needed(a.site, a.gates) }) ||
			slices.ContainsFunc(z.moves, func(mv move) bool { return needed(mv.site, mv.gates) }) {
			return true
		}
		if !covered && !seen[id] && slices.ContainsFunc(z.links, func(l link) bool { return blocked(l.gates) }) &&
			!m.deadEnd(id, w.Home, blocked, seen) {
			sides++
		}
	}
	return sides > 1
}

// deadEnd goes through all that is sure to stay joined to a zone once a wall
// has left its home, and reports whether there is nothing there and no way on.
func (m *zoneMap) deadEnd(from, home int32, blocked func(nav.GateSet) bool, seen map[int32]bool) bool {
	atHome := m.graph.GateSets.Of(home)
	empty := true
	seen[from] = true
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		z := &m.zones[queue[0]]
		empty = empty && !z.start && !z.arrival && len(z.actions)+len(z.moves)+len(z.exits) == 0
		for _, l := range z.links {
			switch {
			case blocked(l.gates):
			case l.gates != 0 && l.gates != atHome:
				empty = false
			case !seen[l.to]:
				seen[l.to] = true
				queue = append(queue, l.to)
			}
		}
	}
	return empty
}

// WallIn returns the push wall that starts in a gate, or else one that can stop there.
func (p *Puzzle) WallIn(gate int32) (entity int, home bool) {
	entity = none
	for i := range p.walls.all {
		w := &p.walls.all[i]
		if w.Home == gate {
			return w.Entity, true
		}
		if slices.Contains(w.rests, gate) {
			entity = w.Entity
		}
	}
	return entity, false
}

// InSlide returns a prop that can break, come or go, and stands where the player could push a wall. The search takes it as staying as it starts.
func (p *Puzzle) InSlide() (prop, wall int, found bool) {
	for _, gate := range p.Gates.All {
		for i := 0; gate.Prop != nil && i < len(p.Walls); i++ {
			for toward := range level.North + 1 {
				if w := p.Walls[i]; p.Space.MayBarSlide(gate.Prop, p.Gates.All[w.Home].Cell, toward) && p.getsBehind(w, toward) {
					return gate.Prop.Entity, w.Entity, true
				}
			}
		}
	}
	return none, none, false
}

// getsBehind reports whether the player might get to the face from which a wall is pushed toward a side, other than through the wall.
func (m *zoneMap) getsBehind(w nav.Wall, toward level.Side) bool {
	closed := make([]bool, len(m.users))
	closed[w.Home] = true
	reached := m.reachable(closed)
	for node := range m.graph.NodesIn(geom.CellRect(m.graph.Gates.All[w.Home].Cell.Sub(toward.Step()))) {
		if reached[m.zoneOf[node]] {
			return true
		}
	}
	return false
}
