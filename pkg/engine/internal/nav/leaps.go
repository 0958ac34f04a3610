package nav

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
)

// A leap matters only where it joins two islands: sets of nodes that a body walks among, past no gate.
// So leaps are tried between the edges of islands, the shortest first, until one is sure.

const (
	// farthestLeap is in cells. mostLeaps is how many are tried from one island to another.
	farthestLeap, mostLeaps = 8, 96
	// sureSpeed leaves a margin, so that a leap which works at it and at full speed works for the bot.
	sureSpeed = space.RunSpeed * 9 / 10
)

// perch is the nodes of one island in one cell at its edge. A lift has one for each of its ends.
type perch struct {
	island int32
	far    bool
	// nodes has the one nearest to the cell's middle first.
	nodes []int32
}

type leaper struct {
	*surveyor
	// islands holds each node's parent in a forest of disjoint sets.
	islands []int32
	perches map[image.Point][]perch
	// joined holds the pairs of islands that a sure one-way edge or leap joins, dared those that a daring one does, and tried counts the attempts.
	joined, dared map[[2]int32]bool
	tried         map[[2]int32]int
}

func (s *surveyor) findLeaps() {
	if !s.Space.HasHeights() && !s.jumps {
		return
	}
	l := leaper{surveyor: s, perches: map[image.Point][]perch{}, joined: map[[2]int32]bool{}, dared: map[[2]int32]bool{}, tried: map[[2]int32]int{}}
	l.findIslands()
	cells := l.findPerches()
	for distance := 0; distance <= farthestLeap && s.ctx.Err() == nil; distance++ {
		for _, at := range cells {
			for to := range geom.Ring(at, distance) {
				l.tryCells(at, to)
			}
		}
	}
}

func (l *leaper) island(node int32) int32 {
	for l.islands[node] != node {
		l.islands[node] = l.islands[l.islands[node]]
		node = l.islands[node]
	}
	return node
}

func (l *leaper) findIslands() {
	l.islands = make([]int32, len(l.Nodes))
	for node := range l.islands {
		l.islands[node] = int32(node)
	}
	for _, e := range l.links {
		if !e.Motion.OneWay() && e.Gates == l.Nodes[e.from].Gates && e.Gates == l.Nodes[e.To].Gates {
			l.islands[l.island(e.from)] = l.island(e.To)
		}
	}
	note := func(from, to int32, gates GateSet) {
		if gates == l.GateSets.Union(l.Nodes[from].Gates, l.Nodes[to].Gates) {
			l.joined[[2]int32{l.island(from), l.island(to)}] = true
		}
	}
	for _, e := range l.links {
		if e.Motion.OneWay() || e.Gates != 0 {
			note(e.from, e.To, e.Gates)
		}
	}
	for _, site := range l.Sites {
		note(site.Node, site.Then, site.Gates)
	}
}

// findPerches returns the cells that have any: those by a ledge or a platform, and where the player can jump, by a portal, a thin wall or a harmful floor.
func (l *leaper) findPerches() (cells []image.Point) {
	for at := range geom.CellsIn(l.Space.Bounds()) {
		if !l.cell(at).edge && (!l.jumps || !l.isByHurdle(at)) {
			continue
		}
		nodes := slices.Collect(l.NodesIn(geom.CellRect(at)))
		offCenter := func(node int32) geom.Fixed { return geom.Distance(l.Nodes[node].Pos, geom.Center(at)) }
		slices.SortStableFunc(nodes, func(a, b int32) int { return cmp.Compare(offCenter(a), offCenter(b)) })
		var perches []perch
		for _, node := range nodes {
			if _, onDeck := l.decks[node]; len(l.Obstacles(node)) > 0 && !onDeck {
				continue
			}
			far := l.decks[node].far
			i := slices.IndexFunc(perches, func(p perch) bool { return p.island == l.island(node) && p.far == far })
			if i < 0 {
				i = len(perches)
				perches = append(perches, perch{island: l.island(node), far: far})
			}
			perches[i].nodes = append(perches[i].nodes, node)
		}
		l.perches[at] = perches
		cells = append(cells, at)
	}
	return cells
}

func (l *leaper) isByHurdle(at image.Point) bool {
	for next := range geom.CellsIn(geom.CellRect(at).Inset(-1)) {
		if l.cell(next).forced || l.Hazards.Harms(next) && !l.Hazards.Harms(at) || l.Space.HasHeights() && l.Space.Contents(next.X, next.Y)&space.HasSegments != 0 {
			return true
		}
	}
	return false
}

func (l *leaper) tryCells(from, to image.Point) {
	if !l.cell(to).edge && !l.jumps {
		return
	}
	landings := l.perches[to]
	for _, a := range l.perches[from] {
		for _, b := range landings {
			pair := [2]int32{a.island, b.island}
			if a.island != b.island && !l.joined[pair] && l.tried[pair] < mostLeaps {
				l.tryPerches(a, b)
			}
		}
	}
}

func (l *leaper) tryPerches(a, b perch) {
	pair := [2]int32{a.island, b.island}
	landing := b.nodes[0]
	to := l.Nodes[landing].Pos
	brink := slices.MinFunc(a.nodes, func(m, n int32) int {
		return cmp.Compare(geom.Distance(l.Nodes[m].Pos, to), geom.Distance(l.Nodes[n].Pos, to))
	})
	motion := Dash
	if l.jumps {
		motion = Jump
	}
	if !l.isInRange(l.Nodes[brink], l.Nodes[landing], motion) || !l.Open.Unwalled(l.Nodes[brink].Pos, to) {
		return
	}
	l.tried[pair]++
	for _, try := range []struct {
		from   int32
		motion Motion
	}{{a.nodes[0], Dash}, {a.nodes[0], Jump}, {brink, Jump}} {
		if try.motion <= motion && !l.needsLuck(try.from, landing, try.motion) && l.try(try.from, landing, try.motion, false) {
			return
		}
	}
	if l.dared[pair] {
		return
	}
	// Onto a lift, a leap that is otherwise sure is daring too.
	l.dared[pair] = l.try(brink, landing, Dash, true) || l.jumps && l.try(brink, landing, Jump, true) ||
		l.needsLuck(brink, landing, motion) && l.try(brink, landing, motion, false)
}

// isInRange is a generous test by the heights and the distance alone.
func (l *leaper) isInRange(from, to Node, motion Motion) bool {
	ticks := space.AirTicks(from.Z-to.Z, motion == Jump)
	return ticks > 0 && to.Pos.Sub(from.Pos).Shorter(ticks*space.RunSpeed+3*geom.One/2)
}

// try adds a leap if it works. A sure one starts from rest. A daring one starts at a full run, as only a player can time it.
func (l *leaper) try(from, to int32, motion Motion, daring bool) (works bool) {
	a, b := l.Nodes[from], l.Nodes[to]
	attempt := leap{from: space.Point{Vec: a.Pos, Z: a.Z}, to: space.Point{Vec: b.Pos, Z: b.Z}, motion: motion, speed: space.RunSpeed}
	slower := attempt
	slower.speed = sureSpeed
	if daring {
		attempt.runUp = space.RunSpeed
	}
	// It must set off nothing that branches, and touch no harmful floor, other than where it starts and ends.
	passes := func(body space.Body) bool {
		if cell := body.Pos.Cell(); a.Harm|b.Harm == 0 && l.Hazards.Harms(cell) && body.Z <= l.body.Floor(cell.X, cell.Y) {
			return false
		}
		return !l.cell(body.Pos.Cell()).forced || !slices.ContainsFunc(l.EventSets.Members(l.forcedAt(body.Pos, body.Z)), func(e logic.Event) bool {
			return !l.EventSets.Has(a.Forced, e) && !l.EventSets.Has(b.Forced, e)
		})
	}
	lands := func(v space.View) bool { return attempt.lands(v, passes) && (daring || slower.lands(v, passes)) }
	l.with(func() {
		works = lands(l.body)
		if !works {
			return
		}
		ends := l.GateSets.Union(a.Gates, b.Gates)
		gates := l.GateSets.Union(ends, l.needs(geom.Span(a.Pos, b.Pos, bodyReach), func() bool { return lands(l.body) }))
		l.joined[[2]int32{l.island(from), l.island(to)}] = gates == ends && !daring && !l.needsLuck(from, to, motion)
		if daring {
			gates = l.daring(gates)
		}
		l.step(from, to, gates, motion)
	}, from, to)
	return works
}
