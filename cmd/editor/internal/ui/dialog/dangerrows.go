package dialog

import (
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/pkg/level"
)

func addBreakingRows(f *form.Form, s form.Source[level.PropType]) {
	type prop = level.PropType
	health := s.Int("Health", "The damage that it takes to break. At 0 it never does.", 0, 200, func(t *prop) *int { return &t.Health })
	health.Absent = "never breaks"
	pickups := func() []form.Option { return f.Options.Types(level.Pickup) }
	f.Add(health, s.Choice("Drops", "The pickup that it leaves when it breaks.", "nothing", pickups, func(t *prop) *string { return &t.Drop }))
	addBlastRows(f, form.Within(s, func(t *prop) *level.Blast { return &t.Blast }), "when it breaks")
}

// addBlastRows adds those of a blast. when completes "It explodes".
func addBlastRows(f *form.Form, s form.Source[level.Blast], when string) {
	radius := s.Number("Blast radius", "Above 0 it explodes "+when+", and hurts within so many cells. Walls stop a blast.", 0, 8,
		func(b *level.Blast) *float64 { return &b.Radius })
	radius.Absent = "no blast"
	f.Add(radius, s.Int("Blast damage", "At its centre. It falls to nothing at the radius, and hurts the player too.", 0, 200,
		func(b *level.Blast) *int { return &b.Damage }))
}
