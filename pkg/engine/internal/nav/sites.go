package nav

import (
	"context"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

const (
	// slack keeps a site a little inside the reach, and inside its cell, so that it needs no perfect aim.
	slack = engine.One / 128
	// shotReach is how far away an NPC counts as within range.
	shotReach = 32 * engine.One
)

// findSites adds the sites of what is not worked by entering its cell.
func (s *surveyor) findSites(ctx context.Context) {
	for i := range s.Level.Entities {
		if ctx.Err() != nil {
			return
		}
		e, site := &s.Level.Entities[i], Site{Entity: int32(i)}
		site.Aim = engine.At(e.Pos())
		switch e.Kind {
		case level.Key, level.Pickup:
			s.reach(site, engine.PickupReach)
		case level.Switch:
			s.reach(site, engine.UseReach)
		case level.NPC:
			site.Aim, _ = s.World.NearestFree(site.Aim, 0)
			s.reach(site, engine.UseReach)
			if _, opens := s.Target(site.Entity, level.Door); opens {
				s.shoot(site)
			}
		}
	}
	for _, w := range s.Walls {
		for way, slide := range w.Slides {
			if len(slide) > 0 && ctx.Err() == nil {
				s.push(w, level.Side(way))
			}
		}
	}
}

// push adds the sites from which a hand gets to the face that moves a wall one way.
func (s *surveyor) push(w Wall, way level.Side) {
	const hair, aside = engine.One / 256, engine.One * 3 / 8
	ahead := engine.Vec{X: engine.Fixed(way.Step().X) * engine.One, Y: engine.Fixed(way.Step().Y) * engine.One}
	face := middle(s.Gates[w.Home].Cell).Sub(ahead.Scale(engine.One/2 + hair))
	across := engine.Vec{X: ahead.Y, Y: ahead.X}
	first := len(s.Sites)
	for _, offset := range [...]engine.Fixed{0, -aside, aside} {
		site := Site{Entity: w.Entity, Aim: face.Add(across.Scale(offset)), Toward: way}
		if s.reach(site, engine.UseReach-2*hair) {
			break
		}
	}
	// Whatever needs the wall's own cell is on another side of it, or inside it.
	kept := slices.DeleteFunc(s.Sites[first:], func(site Site) bool {
		return slices.Contains(s.Members(site.Gates), w.Home) || !engine.Presses(site.Aim.Sub(site.At), way)
	})
	s.Sites = s.Sites[:first+len(kept)]
	for i := range kept {
		kept[i].Aim = kept[i].Aim.Add(ahead.Scale(hair))
	}
}

// reach adds the sites from which a hand gets to site.Aim. It reports true where
// that lies in a plain cell without a trigger, whose node is then as good as any other.
func (s *surveyor) reach(site Site, reach engine.Fixed) bool {
	if c := s.cell(site.Aim.Cell()); c.shape == plainCell && !c.portal && s.Nodes[c.first].Gives == 0 && s.approach(site, c.first, reach) {
		return true
	}
	for node := range s.NodesIn(Around(site.Aim, reach)) {
		s.approach(site, node, reach)
	}
	return false
}

// approach adds a site at a node, or as little farther on in the node's cell as brings site.Aim within reach.
func (s *surveyor) approach(site Site, node int32, reach engine.Fixed) bool {
	from := s.Nodes[node].Pos
	site.Node, site.Then, site.At = node, node, from
	if short := Distance(from, site.Aim) - (reach - 2*slack); short > 0 {
		goal := Toward(from, site.Aim, short)
		if s.cell(from.Cell()).shape == latticeCell && short > 2*mostNudge {
			return false // another node is nearer
		}
		if goal.Cell() != from.Cell() || !s.World.Passable(from, goal, 0, 0) {
			goal = site.Aim
		}
		goal = within(from.Cell(), goal, slack)
		site.At = s.World.Move(from, goal.Sub(from), 0)
	}
	works := func() bool { return s.World.Reaches(site.At, site.Aim, reach-slack) && s.walks(from, site.At) }
	if site.At.Cell() != from.Cell() || !works() {
		return false
	}
	site.Gates = s.Union(s.Nodes[node].Gates, s.needs(span(from, site.Aim, bodyReach), works))
	s.Sites = append(s.Sites, site)
	return true
}

// shoot adds the sites from which an NPC can be shot. Where the way to it is
// straight and clear there is no need for one, since the player can walk up to it.
func (s *surveyor) shoot(site Site) {
	w := s.World
	for node := range s.NodesIn(Around(site.Aim, shotReach)) {
		from := s.Nodes[node].Pos
		line := site.Aim.Sub(from)
		inLine := func() bool { return w.Clear(from, site.Aim, engine.Shot) }
		if line.Len() > shotReach || !inLine() || w.Target(from, line.Angle(), line.Len()) == nil ||
			w.Passable(from, site.Aim, 0, 0) && !s.MeetsPortal(from, site.Aim) {
			continue
		}
		site.Node, site.Then, site.At = node, node, from
		site.Gates = s.Union(s.Nodes[node].Gates, s.needs(span(from, site.Aim, 0), inLine))
		s.Sites = append(s.Sites, site)
	}
}

// MeetsPortal reports whether a line comes near an exit or a teleporter.
func (g *Graph) MeetsPortal(from, to engine.Vec) bool {
	const margin = engine.One / 12
	for at := range CellsIn(span(from, to, margin)) {
		if g.cell(at).portal && crosses(from, to, at, margin) {
			return true
		}
	}
	return false
}
