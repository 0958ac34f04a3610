package arms

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Chain is what follows from breaking a prop, if nothing moves meanwhile.
type Chain struct {
	Blasts []space.Blast
	// Victims holds the entities that those kill or break.
	Victims []int

	view space.View
}

// ChainOf follows a prop's blast, and each that it sets off, among the things of a world. The view says what stops them.
func ChainOf(w *engine.World, view space.View, first *engine.Breakable) Chain {
	c := Chain{view: view}
	c.ignite(first)
	taken := map[*engine.Thing]int{first.Thing: first.Health}
	for i := 0; i < len(c.Blasts); i++ { //nolint:intrange // the list grows as props are set off
		blast := c.Blasts[i]
		for t := range w.ThingsIn(geom.Around(blast.At.Vec, blast.Radius+space.MaxPropRadius)) {
			health, radius := healthOf(t)
			if taken[t] >= health {
				continue
			}
			taken[t] += view.BlastDamage(blast, space.Point{Vec: t.Pos, Z: t.Z}, radius)
			if taken[t] < health {
				continue
			}
			c.Victims = append(c.Victims, t.Entity)
			if prop := t.Breakable(); prop != nil {
				c.ignite(prop)
			}
		}
	}
	return c
}

func (c *Chain) ignite(prop *engine.Breakable) {
	if blast := &prop.Type().Blast; blast.Explodes() {
		c.Blasts = append(c.Blasts, space.BlastAt(blast, space.Point{Vec: prop.Pos, Z: prop.Z + space.ShotHeight}))
	}
}

// healthOf is 0 for what nothing can hurt.
func healthOf(t *engine.Thing) (health int, radius geom.Fixed) {
	if prop := t.Breakable(); prop != nil {
		return prop.Health, prop.TargetRadius()
	}
	if n := t.Character(); n != nil && !n.Invulnerable() {
		return n.Health, space.BodyRadius
	}
	return 0, 0
}

// DamageTo is what all of its blasts do to a player who stands at a place.
func (c Chain) DamageTo(feet space.Point) (total int) {
	for _, blast := range c.Blasts {
		total += c.view.BlastDamage(blast, feet, space.BodyRadius)
	}
	return total
}

// Standoff is the least range that a weapon needs for a player with some health to outlive a prop's blast.
func Standoff(b *level.Blast, health int) geom.Fixed {
	const getaway = geom.One * 3 / 4 // how far they run while the fuse burns
	if !b.Explodes() || b.Damage < health {
		return 0
	}
	return geom.FromFloat(b.Radius)*geom.Fixed(b.Damage-health)/geom.Fixed(b.Damage) - getaway
}
