package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// divide merges the nodes into zones, and gives each zone what can be done in it.
func (p *Puzzle) divide() {
	p.liveLists, p.zones = map[nav.List]nav.List{}, nil
	p.zoneOf = slices.Repeat([]int32{none}, len(p.Nodes))
	var borders []border
	for node := range p.Nodes {
		if p.zoneOf[node] == none {
			borders = p.fillZone(int32(node), borders)
		}
	}
	p.users = make([][]int32, len(p.Gates))
	p.joinZones(borders)
	p.placeSites()
	for _, node := range p.Starts {
		if node != none {
			p.zones[p.zoneOf[node]].entered = true
		}
	}
}

// border is an edge that may lead out of its zone.
type border struct {
	from int32
	nav.Edge
}

func (p *Puzzle) fillZone(first int32, borders []border) []border {
	id, gates, gives := int32(len(p.zones)), p.gates(p.Nodes[first].Gates), p.Nodes[first].Gives
	p.zones, p.zoneOf[first] = append(p.zones, zone{node: first}), id
	for stack := []int32{first}; len(stack) > 0; {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, e := range p.Edges(node) {
			switch to := &p.Nodes[e.To]; {
			case p.zoneOf[e.To] == id:
			case p.gates(e.Gates) != gates || p.gates(to.Gates) != gates || to.Gives != gives || p.OneWay(node, e):
				borders = append(borders, border{node, e})
			default:
				p.zoneOf[e.To], stack = id, append(stack, e.To)
			}
		}
	}
	return borders
}

func (p *Puzzle) joinZones(borders []border) {
	type join struct {
		from int32
		way
	}
	seen := map[join]bool{}
	for _, b := range borders {
		j := join{p.zoneOf[b.from], way{p.zoneOf[b.To], p.gates(b.Gates)}}
		if j.from == j.to || seen[j] {
			continue
		}
		seen[j] = true
		if z := &p.zones[j.from]; p.OneWay(b.from, b.Edge) {
			z.moves, p.zones[j.to].entered = append(z.moves, move{none, j.gates, []int32{b.To}}), true
		} else {
			z.ways = append(z.ways, j.way)
		}
		p.use(j.from, j.gates)
	}
}

func (p *Puzzle) use(z int32, gates nav.List) {
	for _, gate := range p.Members(gates) {
		if !slices.Contains(p.users[gate], z) {
			p.users[gate] = append(p.users[gate], z)
		}
	}
}

// placeSites keeps, of the sites in a zone that do the same, the first.
func (p *Puzzle) placeSites() {
	type sameness struct {
		zone, entity int32
		gates, gives nav.List
		toward       level.Side
	}
	seen := map[sameness]bool{}
	for i, s := range p.Sites {
		site, kind := int32(i), p.Level.Entities[s.Entity].Kind
		f, flagged := p.flagOf[s.Entity]
		if !flagged && kind != level.Exit && kind != level.Teleporter && kind != level.PushWall {
			continue
		}
		same := sameness{p.zoneOf[s.Node], s.Entity, p.gates(s.Gates), s.Gives, s.Toward}
		if seen[same] {
			continue
		}
		seen[same] = true
		switch z := &p.zones[same.zone]; {
		case flagged:
			z.deeds = append(z.deeds, deed{f, site, same.gates})
		case kind == level.Exit:
			z.exits = append(z.exits, deed{none, site, same.gates})
		case kind == level.Teleporter:
			z.moves = append(z.moves, move{site, same.gates, p.Arrivals[s.Entity]})
			for _, node := range p.Arrivals[s.Entity] {
				p.zones[p.zoneOf[node]].entered = true
			}
		case p.wallAt(site).possible[s.Toward]:
			z.moves = append(z.moves, move{site, same.gates, []int32{s.Node}})
		}
		p.use(same.zone, same.gates)
	}
}

// spread returns the zones that ways and moves lead to from the starts, while some gates stay closed.
func (p *Puzzle) spread(closed []bool) []bool {
	reached := make([]bool, len(p.zones))
	var queue []int32
	visit := func(z int32, gates nav.List) {
		if !reached[z] && p.Open(gates, closed) {
			reached[z], queue = true, append(queue, z)
		}
	}
	for _, node := range p.Starts {
		if node != none {
			visit(p.zoneOf[node], 0)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p.eachLink(queue[0], visit)
	}
	return reached
}

// eachLink visits the zones that a zone's ways and moves can lead to.
func (p *Puzzle) eachLink(from int32, visit func(to int32, gates nav.List)) {
	z := &p.zones[from]
	for _, w := range z.ways {
		visit(w.to, w.gates)
	}
	for _, m := range z.moves {
		for _, node := range m.to {
			visit(p.zoneOf[node], p.Union(m.gates, p.gates(p.Nodes[node].Gates)))
		}
	}
}
