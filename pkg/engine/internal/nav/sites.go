package nav

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// slack keeps a site a little inside the reach, and inside its cell, so that it needs no perfect aim.
const slack = geom.One / 128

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
	switch e.Kind {
	case level.Key, level.Pickup:
		s.reach(site(logic.Take), space.PickupReach)
	case level.Switch:
		s.reach(site(logic.Use), space.UseReach)
	case level.NPC:
		s.findKillSites(entity)
	}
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
		if s.reach(site, space.UseReach-2*hair) {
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

// reach adds the sites from which a hand gets to site.Aim. It reports true where
// that lies in a plain cell without a trigger, whose node is then as good as any other.
func (s *surveyor) reach(site Site, reach geom.Fixed) bool {
	if c := s.cell(site.Aim.Cell()); c.shape == plainCell && !c.portal && s.Nodes[c.first].Passive == 0 && s.approach(site, c.first, reach) {
		return true
	}
	for node := range s.NodesIn(geom.Around(site.Aim, reach)) {
		s.approach(site, node, reach)
	}
	return false
}

// approach adds a site at a node, or as little farther on in the node's cell as brings site.Aim within reach.
func (s *surveyor) approach(site Site, node int32, reach geom.Fixed) bool {
	from := s.Nodes[node].Pos
	site.Node, site.Then = node, node
	site.At = from
	if short := geom.Distance(from, site.Aim) - (reach - 2*slack); short > 0 {
		goal := geom.Toward(from, site.Aim, short)
		if s.cell(from.Cell()).shape == latticeCell && short > 2*mostNudge {
			return false // another node is nearer
		}
		if goal.Cell() != from.Cell() || !s.Open.Passable(from, goal, 0) {
			goal = site.Aim
		}
		goal = geom.Inside(from.Cell(), goal, slack)
		site.At = s.Open.Move(from, goal.Sub(from))
	}
	works := func(v space.View) bool { return v.Reaches(site.At, site.Aim, reach-slack) && walks(v, from, site.At) }
	if site.At.Cell() != from.Cell() || !works(s.Open) {
		return false
	}
	site.Gates = s.GateSets.Union(s.Nodes[node].Gates, s.needs(geom.Span(from, site.Aim, bodyReach), works))
	s.Sites = append(s.Sites, site)
	return true
}
