package engine

import (
	"fmt"
	"hash/fnv"
	"io"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Digest sums up the state of play. Two Worlds that have gone the same way have the same one.
//
// Recordings hold digests, so the text that is summed must never change for a level that
// an earlier release could play. Fields are named one by one, and no struct is printed whole.
// State that a later version adds is summed only in a level that uses it.
func (w *World) Digest() string {
	sum := fnv.New64a()
	random := w.random // a copy, since drawing a number changes it
	p := &w.Player
	carried := fmt.Sprintf("{%d %v %s %v %d}", p.Health, p.Weapons, p.Weapon, p.Ammo, p.Score)
	fmt.Fprintln(sum, w.tick, random.Uint64(), string(w.outcome), spell(p.Pos), spell(p.Velocity), int(p.Angle), p.Pitch, carried, p.keys, p.ReadyAt)
	for _, t := range w.things.all {
		if t.Kind != level.SoundSource {
			fmt.Fprintln(sum, spell(t.Pos), int(t.Angle), t.spent)
		}
	}
	for _, n := range w.things.npcs {
		fmt.Fprintln(sum, n.Health, n.roused, int(n.Pose), n.PoseSince)
	}
	for _, m := range w.missiles.all {
		if m.speed > 0 {
			fmt.Fprintln(sum, spell(m.Pos), int(m.Angle))
		}
	}
	for _, d := range w.Doors() {
		fmt.Fprintln(sum, int64(d.Open), int(space.StateOf(d)))
	}
	if p.Z != 0 || p.airborne {
		fmt.Fprintln(sum, int64(p.Z), int64(p.rise))
	}
	if p.HasTorch() {
		fmt.Fprintln(sum, "torch", p.TorchOn)
	}
	w.sumDanger(sum)
	for _, platform := range w.platforms {
		fmt.Fprintln(sum, int64(platform.Offset), platform.far)
	}
	if len(w.level.Rules) > 0 {
		w.sumRules(sum)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

func spell(v Vec) string { return fmt.Sprintf("{%d %d}", v.X, v.Y) }

func (w *World) sumRules(sum io.Writer) {
	fmt.Fprintln(sum, w.rules.counts, len(w.rules.spent), w.rules.page)
	for _, t := range w.rules.timers {
		fmt.Fprintln(sum, t.due)
	}
	for _, t := range w.things.all {
		if t.Kind != level.SoundSource {
			fmt.Fprint(sum, t.hidden)
		}
	}
	for _, d := range w.Doors() {
		fmt.Fprint(sum, d.Barred())
	}
}

// sumDanger adds nothing for a level without breakable props and harmful floors.
func (w *World) sumDanger(sum io.Writer) {
	for _, t := range w.things.all {
		if t.breakable != nil {
			fmt.Fprintln(sum, t.breakable.Health)
		}
	}
	for _, f := range w.fuses {
		fmt.Fprintln(sum, f.due, spell(f.At.Vec))
	}
	if b := w.Player.burn; b != (burn{}) {
		fmt.Fprintln(sum, b.touching, b.owed, b.nextAt)
	}
}
