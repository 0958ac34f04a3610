package nav

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// slack keeps a site a little inside the reach, and inside its cell, so that it needs no perfect aim.
const slack = geom.One / 128

// grasp is how far a hand gets to a thing: over the map, and in height from feet to feet.
type grasp struct{ reach, height geom.Fixed }

var (
	taking = grasp{space.PickupReach, space.MaxStep}
	using  = grasp{space.UseReach, space.UseHeight}
)

// findSites adds the sites of the events that don't happen by entering a cell.
func (s *surveyor) findSites() {
	for i := range s.level.Entities {
		if s.ctx.Err() != nil {
			return
		}
		s.findSitesOf(i)
	}
	for _, w := range s.Walls {
		for way, slide := range w.Slides {
			if len(slide) > 0 && s.ctx.Err() == nil {
				s.push(w, level.Side(way))
			}
		}
	}
}

func (s *surveyor) findSitesOf(entity int) {
	e := &s.level.Entities[entity]
	site := func(cause logic.Cause) Site { return Site{Event: logic.On(cause, entity), Aim: geom.At(e.Pos())} }
	if e.Kind == level.Key || e.Kind == level.Pickup {
		if take := site(logic.Take); s.Model.Role(take.Event) != model.Branching { // else step has added its sites
			s.reach(take, taking)
		}
	}
	if use := site(logic.Use); e.Kind == level.Switch || s.Rules.IsAuthored(use.Event) {
		first := len(s.Sites)
		s.reach(use, using)
		s.rankUses(s.Sites[first:])
	}
	if e.Kind == level.NPC {
		s.findKillSites(entity)
	}
}

// rankUses puts last the sites from which Use would go to something nearer, since a search keeps the first of each zone.
func (s *surveyor) rankUses(sites []Site) {
	if len(sites) < 2 || len(s.level.Rules) == 0 {
		return
	}
	var rivals []geom.Vec
	for _, event := range s.uses() {
		if event != sites[0].Event && s.place(event).Sub(sites[0].Aim).Shorter(2*space.UseReach) {
			rivals = append(rivals, s.place(event))
		}
	}
	isShadowed := func(site Site) int {
		reach := geom.Distance(site.At, site.Aim)
		return geom.Bit(slices.ContainsFunc(rivals, func(rival geom.Vec) bool { return geom.Distance(site.At, rival) <= reach }))
	}
	slices.SortStableFunc(sites, func(a, b Site) int { return isShadowed(a) - isShadowed(b) })
}

// uses lists the events of using something that a rule waits for.
func (s *surveyor) uses() []logic.Event {
	if s.usable == nil {
		s.usable = slices.DeleteFunc(slices.Collect(s.Rules.Events), func(e logic.Event) bool { return e.Cause() != logic.Use || !s.Rules.IsAuthored(e) })
	}
	return s.usable
}

// push adds the sites from which a hand gets to the face that moves a wall one way.
func (s *surveyor) push(w Wall, way level.Side) {
	const hair, aside = geom.One / 256, geom.One * 3 / 8
	ahead := geom.Corner(way.Step())
	face := geom.Center(s.Gates.All[w.Home].Cell).Sub(ahead.Scale(geom.One/2 + hair))
	across := geom.Vec{X: ahead.Y, Y: ahead.X}
	first := len(s.Sites)
	for _, offset := range [...]geom.Fixed{0, -aside, aside} {
		site := Site{Event: logic.On(logic.Push, w.Entity), Aim: face.Add(across.Scale(offset)), Toward: way}
		if s.reach(site, grasp{space.UseReach - 2*hair, space.UseHeight}) {
			break
		}
	}
	// Whatever needs the wall's own cell is on another side of it, or inside it.
	kept := slices.DeleteFunc(s.Sites[first:], func(site Site) bool {
		return s.GateSets.Has(site.Gates, w.Home) || !space.Presses(site.Aim.Sub(site.At), way)
	})
	s.Sites = s.Sites[:first+len(kept)]
	for i := range kept {
		kept[i].Aim = kept[i].Aim.Add(ahead.Scale(hair))
	}
}

// reach adds the sites from which a hand gets to site.Aim. It reports true where that
// lies in a plain cell in which nothing happens, whose node is then as good as any other.
func (s *surveyor) reach(site Site, g grasp) bool {
	// Where an event branches, the place that the player is left in matters too.
	if c := s.cell(site.Aim.Cell()); c.shape == plainCell && !c.entered && !c.forced && s.Model.Role(site.Event) != model.Branching && s.approach(site, c.first, g) {
		return true
	}
	for node := range s.NodesIn(geom.Around(site.Aim, g.reach)) {
		s.with(func() { s.approach(site, node, g) }, node)
	}
	return false
}

// approach adds a site at a node, or as little farther on in the node's cell as brings site.Aim within reach.
func (s *surveyor) approach(site Site, node int32, g grasp) bool {
	n := s.Nodes[node]
	from := n.Pos
	site.Node, site.Then = node, node
	site.At = from
	if short := geom.Distance(from, site.Aim) - (g.reach - 2*slack); short > 0 {
		goal := geom.Toward(from, site.Aim, short)
		if s.cell(from.Cell()).shape != plainCell && short > 2*mostNudge {
			return false // another node is nearer
		}
		if goal.Cell() != from.Cell() || !s.body.Passable(from, goal, 0) {
			goal = site.Aim
		}
		goal = geom.Inside(from.Cell(), goal, slack)
		site.At = s.body.Move(from, goal.Sub(from))
	}
	feet := space.Point{Vec: site.At, Z: s.body.Stand(site.At)}
	if site.At.Cell() != from.Cell() || geom.Abs(feet.Z-n.Z) > space.MaxStep || s.forcedAt(feet.Vec, feet.Z) != n.Forced {
		return false
	}
	works := func() bool { return s.grasps(feet, site, g) && walks(s.body, from, site.At) }
	if !works() {
		// What hangs above the player's head may be taken in a jump.
		feet.Z += space.JumpHeight
		site.Motion = Jump
		if !s.jumps || site.Event.Cause() != logic.Take || !s.body.HasRoom(site.At, feet.Z) || !works() {
			return false
		}
	}
	site.Gates = s.GateSets.Union(n.Gates, s.needs(geom.Span(from, site.Aim, bodyReach), works))
	s.Sites = append(s.Sites, site)
	return true
}

// grasps reports whether a hand gets from a body to a site's Aim, at the height of the site's entity.
func (s *surveyor) grasps(body space.Point, site Site, g grasp) bool {
	cell := s.place(site.Event).Cell()
	if site.Event.Cause() == logic.Death {
		cell = site.Aim.Cell() // an NPC may be elsewhere by then
	}
	thing := space.Point{Vec: site.Aim, Z: s.feetOf(site.Event, cell).Z}
	if site.Event.Cause() == logic.Push && geom.Abs(thing.Z-body.Z) <= g.height {
		thing.Z = body.Z // a hand goes straight ahead to a wall
	}
	return s.trial.Touches(body, thing, g.reach-slack, g.height)
}
