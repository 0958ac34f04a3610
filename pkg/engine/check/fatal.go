package check

import (
	"fmt"
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/hazard"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// whyFatal proves, if it can, that the harmful floors on every way from a start take more health than the player can get.
// It adds the least harm up to a place that no way avoids, and from there to an exit. It returns "" where that proves nothing.
func (p *play) whyFatal(t try) string {
	hazards := p.puzzle.Hazards
	if hazards == nil || t.Plan.Harm() == 0 {
		return ""
	}
	health, bounded := p.healthOnHand(t)
	if !bounded {
		return ""
	}
	entrance := p.Level.Entities[t.entity].Cell()
	within := map[image.Point]bool{entrance: true}
	for node, n := range p.puzzle.Nodes {
		if t.dared.Node(int32(node)) || n.Forced != 0 {
			within[n.Pos.Cell()] = true
		}
	}
	forward, backward := p.teleports()
	start := hazards.Least(hazard.Trip{From: []image.Point{entrance}, Flies: true, Teleports: forward, Within: within})
	var exits []image.Point
	for _, exit := range p.exits(true) {
		exits = slices.AppendSeq(exits, geom.CellsIn(p.Level.Entities[exit].Cells()))
	}
	// A leap from the far shore saves as much as one from the near shore would.
	end := hazards.Least(hazard.Trip{From: exits, Flies: true, Teleports: backward, Within: within})
	// No way at all means that the search has made a leap which the cells alone don't show.
	isTooMuch := func(harm hazard.Health) bool { return harm >= hazard.Points(health) && harm < hazard.Never }
	tell := func(way string, harm hazard.Health) string {
		return fmt.Sprintf("the harmful floors on the way %s take at least %d health, and the player can have no more than %d in all", way, harm/geom.One, health)
	}
	if harm := end.At(entrance); isTooMuch(harm) {
		return tell("to an exit", harm)
	}
	for _, step := range t.Plan.Steps {
		if cause := step.Event.Cause(); step.Event < 0 || cause == logic.Death || p.Level.Entities[step.Event.Entity()].Kind == level.NPC {
			continue // it can be done from afar, or somewhere else
		}
		e := &p.Level.Entities[step.Event.Entity()]
		near := e.Cells().Union(geom.Around(geom.At(e.Pos()), space.UseReach+geom.One/2))
		if harm := start.In(near) + end.In(near); isTooMuch(harm) && p.isUnavoidable(t, step.Event) {
			return tell("to "+p.name(step.Event.Entity())+" and on to an exit", harm)
		}
	}
	return ""
}

func (p *play) isUnavoidable(t try, event logic.Event) bool {
	start := t.start
	start.Daring = true
	start.Goal.LeftAlone = []logic.Event{event}
	reach := p.puzzle.Explore(p.ctx, start, p.Budget, true)
	return reach.Plan == nil && reach.Complete
}

// healthOnHand adds up what the player can enter with and pick up. It reports false
// where a rule heals, moves the player or ends the level, which a sum can't allow for.
func (p *play) healthOnHand(t try) (health int, bounded bool) {
	healing := func(pickup string) int {
		if gift := p.Library.Pickup(pickup); gift != nil {
			return gift.Health
		}
		return 0
	}
	for i := range p.Level.Rules {
		for a := range p.Level.Rules[i].Actions() {
			if a.Verb == level.Teleport || a.Verb == level.Finish || a.Verb == level.Give && healing(a.Name) > 0 {
				return 0, false
			}
		}
	}
	health = p.kit().Health
	if p.Inventory == nil && p.game.First() != p.stage {
		health = engine.MaxHealth(p.Library)
	}
	reached := t.dared.Entities(len(p.Level.Entities))
	for i := range p.Level.Entities {
		if e := &p.Level.Entities[i]; e.Kind == level.Pickup && p.rules.PresentAt(i, p.difficulty) && reached[i] {
			health += healing(e.TypeName())
		}
		health += healing(p.Library.Drop(&p.Level.Entities[i]))
	}
	return health, true
}

// teleports returns where the cell of each teleporter leads, and the reverse.
func (p *play) teleports() (forward, backward map[image.Point][]image.Point) {
	forward = map[image.Point][]image.Point{}
	backward = map[image.Point][]image.Point{}
	for _, e := range p.each(level.Teleporter) {
		if marker, ok := p.rules.Marker(e.Target); ok {
			to := p.Level.Entities[marker].Cell()
			forward[e.Cell()] = append(forward[e.Cell()], to)
			backward[to] = append(backward[to], e.Cell())
		}
	}
	return forward, backward
}
