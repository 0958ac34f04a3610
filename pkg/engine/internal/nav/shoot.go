package nav

import (
	"image"
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

const (
	// pointBlank is the range that a weapon needs where the player can walk up to an NPC, since bodies keep apart.
	pointBlank = geom.One / 4
	// OutOfRange is the Range of a site from which an NPC is near, but can't be hit.
	OutOfRange = geom.Farthest * geom.One
	// cageCells is the most cells of a closed area in which every place of a roaming NPC is tried.
	cageCells = 48
)

// findKillSites adds the sites from which an NPC can be hit.
func (s *surveyor) findKillSites(entity int) {
	site := Site{Event: logic.On(logic.Death, entity)}
	body := s.place(site.Event)
	target, matters := s.targets[entity]
	site.Doubtful = target.Roams
	first := len(s.Sites)
	site.Aim, _ = s.Open.NearestFree(body)
	s.reach(site, space.UseReach)
	if !matters {
		return
	}
	for i := range s.Sites[first:] {
		s.aimFromClose(&s.Sites[first+i], body)
	}
	if !target.Opens {
		return // what it drops is of use only to a player who can walk up to it
	}
	s.shootFromAfar(site, body, target)
	if target.Roams {
		for _, place := range s.haunts(&s.level.Entities[entity]) {
			s.reach(Site{Event: site.Event, Aim: place, Range: pointBlank, Doubtful: true}, space.UseReach)
			s.shootFromAfar(site, place, target)
		}
	}
}

// aimFromClose completes a site that is within a hand's reach of a body.
func (s *surveyor) aimFromClose(site *Site, body geom.Vec) {
	aim, distance, ok := s.LineOfFire(s.Open, site.At, body)
	switch {
	case !ok:
		site.Range = OutOfRange
	case s.Open.Passable(site.At, body, 0) && !s.MeetsPortal(site.At, body):
		site.Range = pointBlank
	default:
		site.Aim = aim
		site.Range = max(distance, pointBlank)
		site.Doubtful = true
	}
}

// shootFromAfar adds the sites from which a body can be shot. Where the way to it is
// straight and clear there is no need for one, since the player can walk up to it.
func (s *surveyor) shootFromAfar(site Site, body geom.Vec, target arms.Target) {
	site.Doubtful = true
	for node := range s.NodesIn(geom.Around(body, s.longestRange+geom.One)) {
		from := s.Nodes[node].Pos
		aims := Aims(body.Sub(from))
		if !slices.ContainsFunc(aims[3:], func(side geom.Vec) bool { return s.Open.Clear(from, body.Add(side), space.Shot) }) &&
			!s.Open.Clear(from, body, space.Shot) {
			continue
		}
		straight := s.Open.Passable(from, body, 0)
		if straight && !s.MeetsPortal(from, body) {
			continue
		}
		site.Node, site.Then = node, node
		site.At = s.leanToward(from, body)
		var ok bool
		site.Aim, site.Range, ok = s.LineOfFire(s.Open, site.At, body)
		if straight && target.Hunts {
			site.Range = pointBlank // nothing keeps it from coming across the exit or the teleporter
		}
		if !ok || site.Range > s.longestRange {
			continue
		}
		works := func(v space.View) bool {
			_, _, hits := s.LineOfFire(v, site.At, body)
			return hits && v.Fits(site.At)
		}
		site.Gates = s.GateSets.Union(s.Nodes[node].Gates, s.needs(geom.Span(from, body, bodyReach), works))
		s.Sites = append(s.Sites, site)
	}
}

// leanToward returns the place in a plain cell that is nearest to a body, where that is close enough to matter to a knife.
func (s *surveyor) leanToward(from, body geom.Vec) geom.Vec {
	if s.cell(from.Cell()).shape != plainCell || !body.Sub(from).Shorter(3*geom.One) {
		return from
	}
	if to := geom.Inside(from.Cell(), body, geom.One/8); s.Open.Passable(from, to, 0) && s.Open.Clear(to, body, space.Shot) {
		return to
	}
	return from
}

// Aims returns the offsets from the middle of a body that are worth aiming at, as seen along a line, the middle first and the edges last.
func Aims(line geom.Vec) [5]geom.Vec {
	aside := func(share geom.Fixed) geom.Vec { return geom.Right(line).WithLength(space.TargetRadius * share / 10) }
	return [...]geom.Vec{{}, aside(6), aside(-6), aside(9), aside(-9)}
}

// LineOfFire returns a place to aim at so as to hit a body, and how far the shot flies.
// It tries the body's middle, and then its sides, which may stick out from behind a prop.
func (g *Graph) LineOfFire(v space.View, from, body geom.Vec) (aim geom.Vec, distance geom.Fixed, ok bool) {
	for _, offset := range Aims(body.Sub(from)) {
		aim = body.Add(offset)
		dir := aim.Sub(from).Angle().Dir()
		distance, meets := v.Meets(from, dir, body, space.TargetRadius, OutOfRange)
		if meets && v.Clear(from, from.Add(dir.Scale(distance)), space.Shot) && !g.shielded(v, from, dir, distance) {
			return aim, distance, true
		}
	}
	return body, 0, false
}

// shielded reports whether a shot meets a solid prop within a distance.
func (g *Graph) shielded(v space.View, from, dir geom.Vec, distance geom.Fixed) bool {
	for prop := range v.PropsIn(geom.Span(from, from.Add(dir.Scale(distance)), space.MaxPropRadius)) {
		if _, meets := v.Meets(from, dir, prop.Pos, prop.Radius, distance+slack); meets {
			return true
		}
	}
	return false
}

// haunts returns other places at which a roaming NPC may turn up: the cells of
// a small closed area that it is in, or else the markers of its route.
func (s *surveyor) haunts(e *level.Entity) (places []geom.Vec) {
	seen := map[image.Point]bool{e.Cell(): true}
	for queue := []image.Point{e.Cell()}; len(queue) > 0 && len(places) <= cageCells; queue = queue[1:] {
		for side := range level.North + 1 {
			next := queue[0].Add(side.Step())
			if !seen[next] && !s.cell(next).portal && s.Open.Passable(geom.Center(queue[0]), geom.Center(next), 0) {
				seen[next] = true
				queue = append(queue, next)
				places = append(places, geom.Center(next))
			}
		}
	}
	if len(places) <= cageCells && !s.holdsStart(seen) {
		return places
	}
	places = nil
	for _, id := range e.Route {
		if marker, ok := s.Rules.Marker(id); ok && !s.holdsStart(seen) {
			places = append(places, geom.At(s.level.Entities[marker].Pos()))
		}
	}
	return places
}

// holdsStart reports whether play begins in one of some cells, from where the player can walk up to whoever is there.
func (s *surveyor) holdsStart(cells map[image.Point]bool) bool {
	for _, start := range s.starts {
		if cells[start.Cell()] {
			return true
		}
	}
	return false
}
