package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// zone is a set of nodes that a player can walk among freely. All have the same gates and the same passive events.
type zone struct {
	// node is one of its nodes.
	node int32
	// start is set where play can begin, and arrival where a move can end.
	start, arrival bool
	links          []link
	actions        []action
	moves          []move
	exits          []action
}

// link leads to another zone, and back.
type link struct {
	to    int32
	gates nav.GateSet
}

// action is a site that sets a flag. For an exit, flag is none.
type action struct {
	flag  flag
	site  int32
	gates nav.GateSet
}

// move is a teleporter or a risky push, by its site, or else a one-way step, whose site is none.
type move struct {
	site  int32
	gates nav.GateSet
	// to lists the nodes that it may end at; the first that is open applies.
	to []int32
}

// zoneMap is the graph of the zones.
type zoneMap struct {
	graph  *nav.Graph
	zones  []zone
	zoneOf []int32
	// users holds, for each gate, the zones that have something which needs it.
	users [][]int32

	// neverClosed marks the gates that no play closes, or is nil. trimmed remembers each set without those.
	neverClosed []bool
	trimmed     map[nav.GateSet]nav.GateSet
}

// divide merges the nodes into zones.
func divide(p *Puzzle, neverClosed []bool) *zoneMap {
	m := &zoneMap{
		graph:       p.Graph,
		zoneOf:      slices.Repeat([]int32{none}, len(p.Nodes)),
		users:       make([][]int32, p.gateCount()),
		neverClosed: neverClosed,
		trimmed:     map[nav.GateSet]nav.GateSet{},
	}
	var borders []border
	for node := range p.Nodes {
		if m.zoneOf[node] == none {
			borders = m.fill(int32(node), borders)
		}
	}
	m.join(borders)
	for _, node := range p.Starts {
		if node != none {
			m.zones[m.zoneOf[node]].start = true
		}
	}
	return m
}

// trim returns a set without the gates that never close.
func (m *zoneMap) trim(all nav.GateSet) nav.GateSet {
	if all == 0 || m.neverClosed == nil {
		return all
	}
	kept, known := m.trimmed[all]
	if !known {
		kept = m.graph.GateSets.Without(all, func(gate int32) bool { return m.neverClosed[gate] })
		m.trimmed[all] = kept
	}
	return kept
}

// border is an edge that may lead out of its zone.
type border struct {
	from int32
	nav.Edge
}

// fill makes the zone of a node, and appends its borders.
func (m *zoneMap) fill(first int32, borders []border) []border {
	g := m.graph
	id := int32(len(m.zones))
	gates := m.trim(g.Nodes[first].Gates)
	passive := g.Nodes[first].Passive
	m.zones = append(m.zones, zone{node: first})
	m.zoneOf[first] = id
	for stack := []int32{first}; len(stack) > 0; {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, e := range g.Edges(node) {
			switch to := &g.Nodes[e.To]; {
			case m.zoneOf[e.To] == id:
			case m.trim(e.Gates) != gates || m.trim(to.Gates) != gates || to.Passive != passive || g.OneWay(node, e):
				borders = append(borders, border{node, e})
			default:
				m.zoneOf[e.To] = id
				stack = append(stack, e.To)
			}
		}
	}
	return borders
}

// join turns the borders into links and one-way steps.
func (m *zoneMap) join(borders []border) {
	type crossing struct {
		from int32
		link
	}
	seen := map[crossing]bool{}
	for _, b := range borders {
		c := crossing{m.zoneOf[b.from], link{m.zoneOf[b.To], m.trim(b.Gates)}}
		if c.from == c.to || seen[c] {
			continue
		}
		seen[c] = true
		if z := &m.zones[c.from]; m.graph.OneWay(b.from, b.Edge) {
			z.moves = append(z.moves, move{none, c.gates, []int32{b.To}})
			m.zones[c.to].arrival = true
		} else {
			z.links = append(z.links, c.link)
		}
		m.use(c.from, c.gates)
	}
}

func (m *zoneMap) use(z int32, gates nav.GateSet) {
	for _, gate := range m.graph.GateSets.Members(gates) {
		if !slices.Contains(m.users[gate], z) {
			m.users[gate] = append(m.users[gate], z)
		}
	}
}

// placeSites keeps, of the sites in a zone that do the same, the first.
func (m *zoneMap) placeSites(table *flagTable, walls *wallTable) {
	type key struct {
		zone     int32
		event    logic.Event
		gates    nav.GateSet
		passive  nav.EventSet
		toward   level.Side
		doubtful bool
	}
	seen := map[key]bool{}
	for i, s := range m.graph.Sites {
		k := key{m.zoneOf[s.Node], s.Event, m.trim(s.Gates), s.Passive, s.Toward, s.Doubtful}
		if !seen[k] && m.placeSite(int32(i), table, walls) {
			seen[k] = true
			m.use(k.zone, k.gates)
		}
	}
}

// placeSite adds a site to its zone, and reports false for one that changes nothing.
func (m *zoneMap) placeSite(site int32, table *flagTable, walls *wallTable) bool {
	g := m.graph
	s := &g.Sites[site]
	z := &m.zones[m.zoneOf[s.Node]]
	gates := m.trim(s.Gates)
	if w := walls.pushedAt(site); w != nil {
		if w.possible[s.Toward] {
			z.moves = append(z.moves, move{site, gates, []int32{s.Node}})
			w.pushedFrom = append(w.pushedFrom, m.zoneOf[s.Node])
		}
		return true
	}
	if leaves, _ := exitEvent(g.Rules, s.Event); leaves {
		z.exits = append(z.exits, action{none, site, gates})
		return true
	}
	if teleport, ok := g.Rules.Find(s.Event, logic.Teleport); ok {
		z.moves = append(z.moves, move{site, gates, g.Arrivals[teleport.Entity]})
		for _, node := range g.Arrivals[teleport.Entity] {
			m.zones[m.zoneOf[node]].arrival = true
		}
		return true
	}
	if s.Event.Cause() == logic.Death && s.Weapon == "" {
		return false // its armed copies do the killing
	}
	for _, f := range table.flagsOf[s.Event] {
		z.actions = append(z.actions, action{f, site, gates})
	}
	return len(table.flagsOf[s.Event]) > 0
}

// reachable returns the zones that links and moves lead to from the starts, while some gates stay closed.
func (m *zoneMap) reachable(closed []bool) []bool {
	reached := make([]bool, len(m.zones))
	var queue []int32
	visit := func(z int32, gates nav.GateSet) {
		if !reached[z] && m.graph.Passes(gates, closed) {
			reached[z] = true
			queue = append(queue, z)
		}
	}
	for _, node := range m.graph.Starts {
		if node != none {
			visit(m.zoneOf[node], 0)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		m.eachNeighbor(queue[0], visit)
	}
	return reached
}

// eachNeighbor visits the zones that a zone's links and moves can lead to.
func (m *zoneMap) eachNeighbor(from int32, visit func(to int32, gates nav.GateSet)) {
	z := &m.zones[from]
	for _, l := range z.links {
		visit(l.to, l.gates)
	}
	for _, mv := range z.moves {
		for _, node := range mv.to {
			visit(m.zoneOf[node], m.graph.GateSets.Union(mv.gates, m.trim(m.graph.Nodes[node].Gates)))
		}
	}
}
