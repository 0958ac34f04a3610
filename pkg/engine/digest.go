package engine

import (
	"fmt"
	"hash/fnv"
)

// Digest sums up the state of play. Two Worlds that have gone the same way have the same one.
func (w *World) Digest() string {
	sum, random := fnv.New64a(), w.random
	p := &w.Player
	fmt.Fprintln(sum, w.tick, random.Uint64(), w.outcome, p.Pos, p.Velocity, p.Angle, p.Pitch, p.Inventory, p.keys, p.ReadyAt)
	for _, t := range w.things {
		fmt.Fprintln(sum, t.Pos, t.Angle, t.spent)
	}
	for _, n := range w.npcs {
		fmt.Fprintln(sum, n.Health, n.roused, n.Pose, n.PoseSince)
	}
	for _, m := range w.missiles {
		if m.speed > 0 {
			fmt.Fprintln(sum, m.Pos, m.Angle)
		}
	}
	for _, d := range w.doors {
		fmt.Fprintln(sum, d.Open, d.state)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}
