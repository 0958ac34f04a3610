package nav

import (
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/space"
)

// findBreakSites adds the sites from which props are broken. It comes after those of kills, which a prop may be in the way of.
func (s *surveyor) findBreakSites() {
	shields := map[int32]bool{}
	for _, site := range s.Sites {
		for _, gate := range s.GateSets.Members(site.Gates) {
			shields[gate] = shields[gate] || site.Event.Cause() == logic.Death
		}
	}
	for _, prop := range s.armory.Breakables {
		if s.ctx.Err() != nil {
			return
		}
		matters := s.Model.Role(logic.On(logic.Death, prop.Entity)) != model.Ignored
		victims := s.victimsOf(prop)
		if !matters && victims == nil {
			continue
		}
		// One that only bars the way is met face to face. Any other may have to be shot from afar.
		gate, isGate := s.gateOf(prop)
		sites := s.sitesToBreak(prop, s.Model.Opens(prop.Entity) || victims != nil || isGate && shields[gate])
		if matters {
			s.Sites = append(s.Sites, sites...)
		}
		for _, victim := range victims {
			for _, site := range sites {
				site.Event = logic.On(logic.Death, victim)
				site.ByBlast, site.Charge = true, prop.Entity
				site.Doubtful = true
				s.Sites = append(s.Sites, site)
			}
		}
	}
}

// victimsOf returns what a prop's blast, and those that it sets off, would kill or break, where that opens the way.
func (s *surveyor) victimsOf(prop *engine.Breakable) []int {
	if !prop.Type().Blast.Explodes() || !s.armory.DeathOpens {
		return nil
	}
	victims := arms.ChainOf(s.armory.World, s.Space.View(), prop).Victims
	victims = slices.DeleteFunc(victims, func(victim int) bool { return !s.targets[victim].Opens })
	if len(victims) == 0 {
		return nil
	}
	return victims
}

func (g *Graph) gateOf(prop *engine.Breakable) (int32, bool) {
	for _, id := range g.Gates.At(prop.Pos.Cell()) {
		if gated := g.Gates.All[id].Prop; gated != nil && gated.Entity == prop.Entity {
			return id, true
		}
	}
	return 0, false
}

func (s *surveyor) sitesToBreak(prop *engine.Breakable, fromAfar bool) (sites []Site) {
	mark := s.MarkOf(prop)
	near := mark.Radius + space.UseReach
	reach := near
	if fromAfar {
		reach = max(near, s.longestRange+mark.Radius)
	}
	own, isGate := s.gateOf(prop)
	standoff := arms.Standoff(&prop.Type().Blast, s.mostHealth)
	for node := range s.NodesIn(geom.Around(prop.Pos, reach)) {
		n := s.Nodes[node]
		if !prop.Pos.Sub(n.Pos).Shorter(reach) || isGate && s.GateSets.Has(n.Gates, own) || !s.Open.Unwalled(n.Pos, prop.Pos) {
			continue
		}
		walksUp := s.canWalkUp(n.Pos, prop.Pos) && !s.MeetsForced(n.Pos, prop.Pos)
		isNear := prop.Pos.Sub(n.Pos).Shorter(near)
		if walksUp && !isNear && s.KeepsDry(n.Pos, prop.Pos) {
			continue
		}
		shooter := space.Point{Vec: n.Pos, Z: n.Z}
		aim, flight, hits := s.LineOfFire(s.Open, shooter, mark)
		if !hits {
			continue
		}
		if walksUp && isNear {
			flight = pointBlank
		}
		gates := s.needs(geom.Span(n.Pos, prop.Pos, bodyReach), func() bool {
			_, _, hits := s.LineOfFire(s.trial, shooter, mark)
			return hits
		})
		sites = append(sites, Site{
			Event: logic.On(logic.Death, prop.Entity), Node: node, Then: node, At: n.Pos, Aim: aim,
			Gates: s.GateSets.Union(n.Gates, gates), Range: max(flight, pointBlank, standoff), Doubtful: prop.Type().Blast.Explodes(),
		})
	}
	return sites
}

// MarkOf returns what shots hit of a breakable prop.
func (g *Graph) MarkOf(prop *engine.Breakable) Mark {
	feet := space.Point{Vec: prop.Pos, Z: prop.Z}
	if cell := prop.Pos.Cell(); prop.Radius > 0 {
		feet.Z = g.Open.Floor(cell.X, cell.Y)
	}
	return Mark{feet, prop.TargetRadius(), prop.Entity}
}

// CrossesDoor reports whether a line passes through the cell of a door.
func (g *Graph) CrossesDoor(from, to geom.Vec) bool {
	for at := range geom.CellsIn(geom.Span(from, to, 0)) {
		if g.Space.DoorAt(at) != nil && geom.MeetsCell(from, to, at, 0) {
			return true
		}
	}
	return false
}
