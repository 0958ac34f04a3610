package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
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
	// rides holds the nodes that a rule can carry a player to, on a platform.
	rides []int32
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
	// stack is fill's, kept so that it need not grow again for each zone.
	stack []int32
}

// divide merges the nodes into zones.
func divide(p *Puzzle, neverClosed []bool) *zoneMap {
	m := &zoneMap{
		graph:       p.Graph,
		zoneOf:      slices.Repeat([]int32{none}, len(p.Nodes)),
		users:       make([][]int32, len(p.atStart)),
		neverClosed: neverClosed,
		trimmed:     map[nav.GateSet]nav.GateSet{},
	}
	borders := make([]border, 0, min(len(p.Nodes), 64*len(p.Gates.All)))
	for node := range p.Nodes {
		if m.zoneOf[node] == none {
			borders = m.fill(int32(node), borders)
		}
	}
	m.join(borders)
	m.findRides()
	for _, node := range slices.Concat(p.Starts, p.arrivalsOf(logic.Start)) {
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
	stack := append(m.stack[:0], first)
	defer func() { m.stack = stack }()
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, e := range g.Edges(node) {
			switch to := &g.Nodes[e.To]; {
			case m.zoneOf[e.To] == id:
			case m.trim(e.Gates) != gates || m.trim(to.Gates) != gates || to.Passive != passive || e.Motion.OneWay():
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
		oneWay bool
	}
	seen := map[crossing]bool{}
	for _, b := range borders {
		c := crossing{m.zoneOf[b.from], link{m.zoneOf[b.To], m.trim(b.Gates)}, b.Motion.OneWay()}
		if c.from == c.to || seen[c] {
			continue
		}
		seen[c] = true
		if c.oneWay {
			m.addMove(c.from, move{kind: oneWay, site: none, gates: c.gates, to: []int32{b.To}, motion: b.Motion})
		} else {
			m.zones[c.from].links = append(m.zones[c.from].links, c.link)
			m.use(c.from, c.gates)
		}
	}
}

func (m *zoneMap) findRides() {
	g := m.graph
	for _, platform := range g.Space.Platforms() {
		for node := range g.NodesIn(platform.Cells) {
			if twin, ok := g.Twin(node); ok && !platform.Lift {
				m.zones[m.zoneOf[node]].rides = append(m.zones[m.zoneOf[node]].rides, twin)
				m.use(m.zoneOf[node], g.Nodes[twin].Gates)
			}
		}
	}
}

func (m *zoneMap) addMove(from int32, mv move) {
	m.zones[from].moves = append(m.zones[from].moves, mv)
	m.use(from, mv.gates)
	for _, node := range mv.to {
		m.zones[m.zoneOf[node]].arrival = true
		m.use(from, m.trim(m.graph.Nodes[node].Gates))
	}
}

func (m *zoneMap) use(z int32, gates nav.GateSet) {
	for _, gate := range m.graph.GateSets.Members(gates) {
		if !slices.Contains(m.users[gate], z) {
			m.users[gate] = append(m.users[gate], z)
		}
	}
}

// reachable returns the zones that links and moves lead to from the starts, while some gates stay closed.
func (m *zoneMap) reachable(closed []bool) []bool {
	var starts []int32
	for z := range m.zones {
		if m.zones[z].start {
			starts = append(starts, int32(z))
		}
	}
	return m.spread(starts, func(z int32, visit func(int32)) {
		m.eachNeighbor(z, func(to int32, gates nav.GateSet) {
			if m.graph.Passes(gates, closed) {
				visit(to)
			}
		})
	})
}

// spread marks the zones that some lead to.
func (m *zoneMap) spread(from []int32, neighbors func(z int32, visit func(int32))) []bool {
	reached := make([]bool, len(m.zones))
	var queue []int32
	visit := func(z int32) {
		if !reached[z] {
			reached[z] = true
			queue = append(queue, z)
		}
	}
	for _, z := range from {
		visit(z)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		neighbors(queue[0], visit)
	}
	return reached
}

// eachNeighbor visits the zones that a zone's links and moves can lead to.
func (m *zoneMap) eachNeighbor(from int32, visit func(to int32, gates nav.GateSet)) {
	z := &m.zones[from]
	for _, l := range z.links {
		visit(l.to, l.gates)
	}
	for _, node := range z.rides {
		visit(m.zoneOf[node], m.trim(m.graph.Nodes[node].Gates))
	}
	for _, mv := range z.moves {
		for _, node := range mv.to {
			visit(m.zoneOf[node], m.graph.GateSets.Union(mv.gates, m.trim(m.graph.Nodes[node].Gates)))
		}
	}
}
