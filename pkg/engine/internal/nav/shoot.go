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
	s.reach(site, using)
	for i := range s.Sites[first:] {
		if s.library.Invulnerable(&s.level.Entities[entity]) {
			s.Sites[first+i].Range = OutOfRange // they only show that the player gets to it
		} else if matters {
			s.aimFromClose(&s.Sites[first+i], body)
		}
	}
	if !target.Opens {
		return // what it drops is of use only to a player who can walk up to it
	}
	s.shootFromAfar(site, body, target)
	if target.Roams {
		for _, place := range s.haunts(&s.level.Entities[entity]) {
			s.reach(Site{Event: site.Event, Aim: place, Range: pointBlank, Doubtful: true}, using)
			s.shootFromAfar(site, place, target)
		}
	}
}

// Mark is something to shoot at: where its feet are, how wide it is to a shot, and its entity.
type Mark struct {
	space.Point
	Radius geom.Fixed
	Entity int
}

// bodyAt returns the NPC of an event, were it at a place.
func (s *surveyor) bodyAt(p geom.Vec, e logic.Event) Mark {
	feet := space.Point{Vec: p, Z: s.Open.Stand(p) + space.Eighths(s.level.Entities[e.Entity()].Z)}
	return Mark{feet, space.TargetRadius, e.Entity()}
}

func (s *surveyor) canWalkUp(from, body geom.Vec) bool {
	return s.Open.Through(space.RoundPlatforms|space.OffDrops).Passable(from, body, 0)
}

// aimFromClose completes a site that is within a hand's reach of a body.
func (s *surveyor) aimFromClose(site *Site, body geom.Vec) {
	aim, distance, ok := s.LineOfFire(s.Open, space.Point{Vec: site.At, Z: s.Nodes[site.Node].Z}, s.bodyAt(body, site.Event))
	switch {
	case !ok:
		site.Range = OutOfRange
	case s.canWalkUp(site.At, body) && !s.MeetsForced(site.At, body):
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
	feet := s.bodyAt(body, site.Event)
	for node := range s.NodesIn(geom.Around(body, s.longestRange+geom.One)) {
		from := s.Nodes[node].Pos
		aims := Aims(body.Sub(from), space.TargetRadius)
		if !slices.ContainsFunc(aims[3:], func(side geom.Vec) bool { return s.Open.Unwalled(from, body.Add(side)) }) && !s.Open.Unwalled(from, body) {
			continue
		}
		straight := s.canWalkUp(from, body)
		if straight && !s.MeetsForced(from, body) && s.KeepsDry(from, body) {
			continue
		}
		site.Node, site.Then = node, node
		site.At = s.leanToward(from, body)
		shooter := space.Point{Vec: site.At, Z: s.Nodes[node].Z}
		var ok bool
		site.Aim, site.Range, ok = s.LineOfFire(s.Open, shooter, feet)
		if straight && target.Hunts {
			site.Range = pointBlank // nothing keeps it from coming across the exit or the teleporter
		}
		if !ok || site.Range > s.longestRange {
			continue
		}
		works := func() bool {
			_, _, hits := s.LineOfFire(s.trial, shooter, feet)
			return hits && (site.At == from || s.body.Fits(site.At))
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
	if to := geom.Inside(from.Cell(), body, geom.One/8); s.body.Passable(from, to, 0) && s.Open.Clear(to, body, space.Shot) {
		return to
	}
	return from
}

// Aims returns the offsets from the middle of a body that are worth aiming at, as seen along a line, the middle first and the edges last.
func Aims(line geom.Vec, radius geom.Fixed) [5]geom.Vec {
	aside := func(share geom.Fixed) geom.Vec { return geom.Right(line).WithLength(radius * share / 10) }
	return [...]geom.Vec{{}, aside(6), aside(-6), aside(9), aside(-9)}
}

// LineOfFire returns a place for one body to aim at so as to hit another, and how far the shot flies.
// It tries the body's middle, and then its sides, which may stick out from behind a prop.
func (g *Graph) LineOfFire(v space.View, shooter space.Point, body Mark) (aim geom.Vec, flight geom.Fixed, ok bool) {
	from := space.Point{Vec: shooter.Vec, Z: shooter.Z + space.ShotHeight}
	for _, offset := range Aims(body.Sub(from.Vec), body.Radius) {
		aim = body.Add(offset)
		dir := aim.Sub(from.Vec).Angle().Dir()
		distance, meets := v.Meets(from.Vec, dir, body.Vec, body.Radius, OutOfRange)
		if !meets {
			continue
		}
		slope, ok := v.AimAt(from, dir, distance, body.Z)
		if ok && v.Sees(from, space.Along(from, dir, slope, distance), space.Shot) && !shielded(v, from, dir, slope, distance, body.Entity) {
			return aim, geom.Vec{X: distance, Y: slope.Mul(distance)}.Len(), true
		}
	}
	return body.Vec, 0, false
}

// shielded reports whether a shot meets a solid prop within a distance, other than the entity that it is meant for.
func shielded(v space.View, from space.Point, dir geom.Vec, slope, distance geom.Fixed, meant int) bool {
	for prop := range v.PropsIn(geom.Span(from.Vec, from.Add(dir.Scale(distance)), space.MaxPropRadius)) {
		d, meets := v.Meets(from.Vec, dir, prop.Pos, prop.Radius, distance+slack)
		if meets && prop.Entity != meant && v.Strikes(from.Z, slope, d, v.Floor(geom.Floor(prop.Pos.X), geom.Floor(prop.Pos.Y)), prop.Radius, space.PropHeight) {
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
			if !seen[next] && !s.cell(next).forced && s.Open.Through(space.OffDrops).Passable(geom.Center(queue[0]), geom.Center(next), 0) {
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
