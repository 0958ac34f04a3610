package dialog

import (
	"cmp"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/internal/kit"
	"raysmith/pkg/level"
)

// This file is the rows of the types' forms. A number's range is its slider's; its field takes whatever a file can hold.

func typeSource[T any](doc *document.Document, class *document.ClassOf[T], name string) form.Source[T] {
	return form.Source[T]{
		Read:   func() *T { return cmp.Or(class.Find(doc.Library(), name), new(T)) },
		Change: func(e *document.Edit, f func(*T)) { class.Change(e, name, f) },
	}
}

// addTypeRows adds a type's own rows to a form, and returns its animations.
func addTypeRows(f *form.Form, class document.Class, name string) []animationTab {
	doc := f.Level.Doc
	look := form.Source[level.Look]{
		Read:   func() *level.Look { return cmp.Or(class.Look(doc.Library(), name), new(level.NewLook(""))) },
		Change: func(e *document.Edit, change func(*level.Look)) { class.ChangeLook(e, name, change) },
	}
	tabs := []animationTab{{title: "Picture", look: look}}
	switch class {
	case document.PropTypes:
		prop := typeSource(doc, document.PropTypes, name)
		addPropRows(f, prop)
		addBreakingRows(f, prop)
		tabs = append(tabs, animationTab{title: "Broken", look: look, pose: level.Dying})
	case document.PickupTypes:
		addPickupRows(f, typeSource(doc, document.PickupTypes, name))
	case document.NPCTypes:
		addNPCRows(f, typeSource(doc, document.NPCTypes, name))
		tabs = nil
		for pose, title := range []string{"Standing", "Walking", "Attack", "Pain", "Death"} {
			tabs = append(tabs, animationTab{title: title, look: look, pose: level.Pose(pose)})
		}
	case document.WeaponTypes:
		weapon := typeSource(doc, document.WeaponTypes, name)
		addWeaponRows(f, weapon, name)
		addBlastRows(f, form.Within(weapon, func(t *level.WeaponType) *level.Blast { return &t.Blast }), "where a shot lands")
		shot := form.Within(weapon, func(t *level.WeaponType) *level.Look { return &t.Projectile.Look })
		tabs = []animationTab{
			{title: "In the Hand", look: look, pose: level.Standing, held: true},
			{title: "Attack", look: look, pose: level.Attacking, held: true},
			{title: "Projectile", look: shot, pose: level.Standing},
			{title: "Impact", look: shot, pose: level.Dying},
		}
	}
	label := look.Text("Label", "The name shown to people.", func(l *level.Look) *string { return &l.Label })
	label.Absent = name
	f.Add(label, look.List("Tags", "Words that the palette's search finds, with commas between them.", func(l *level.Look) *[]string { return &l.Tags }))
	return tabs
}

func addPropRows(f *form.Form, s form.Source[level.PropType]) {
	f.Add(s.Choice("Flat on", "It hangs on a wall or lies on the floor, as a picture or a stain does, and blocks nobody.", "nothing: it stands",
		form.Fixed(form.TextOptions(level.Mounts()...)...), func(t *level.PropType) *string { return &t.Mount }))
	f.Add(s.Number("Solid radius", "In cells. At 0 it blocks nobody; from 0.25 it closes a corridor one cell wide.", 0, 0.5,
		func(t *level.PropType) *float64 { return &t.Radius }))
}

func addPickupRows(f *form.Form, s form.Source[level.PickupType]) {
	type pickup = level.PickupType
	f.Add(s.Int("Health", "Health given.", 0, 200, func(t *pickup) *int { return &t.Health }),
		s.Int("Treasure", "Points given.", 0, 0, func(t *pickup) *int { return &t.Treasure }),
		s.Choice("Weapon", "The weapon given.", "none", f.Options.Weapons, func(t *pickup) *string { return &t.Weapon }))
	f.Add(s.Flag("Torch", "It gives the player a torch.", func(t *pickup) *bool { return &t.Torch }))
	ammo := form.Within(s, func(t *pickup) *map[string]int { return &t.Ammo })
	for _, kind := range kit.AmmoKinds(f.Level.Doc.Library()) {
		f.Add(form.EntryOf(ammo, kind).Int(words.Capital(kind), "Rounds given.", 0, 100, form.Self))
	}
	f.Add(s.Sound("Sound", "Played when it is taken.", "pickup", func(t *pickup) *string { return &t.Sound }))
}

func addNPCRows(f *form.Form, s form.Source[level.NPCType]) {
	type npc = level.NPCType
	weapons := func() []form.Option { return append(form.TextOptions(level.NoWeapon), f.Options.Weapons()...) }
	pickups := func() []form.Option { return f.Options.Types(level.Pickup) }
	behaviors := form.Fixed(form.TextOptions(level.Behaviors()[1:]...)...)
	f.Add(s.Int("Health", "The damage that it takes to kill.", 1, 400, func(t *npc) *int { return &t.Health }),
		s.Flag("Can't be killed", "Nothing hurts it. A shot still rouses it.", func(t *npc) *bool { return &t.Invulnerable }),
		s.Number("Speed", "Cells a second.", 0, 12, func(t *npc) *float64 { return &t.Speed }),
		s.Number("Sight", "How far it sees, in cells.", 0, 64, func(t *npc) *float64 { return &t.Sight }),
		s.Number("Field of view", "In degrees.", 0, 360, func(t *npc) *float64 { return &t.FOV }),
		s.Number("Reaction", "Seconds from noticing the player to acting.", 0, 5, func(t *npc) *float64 { return &t.Reaction }),
		s.Choice("Weapon", "What it fights with. With none it is harmless.", "bite", weapons, func(t *npc) *string { return &t.Weapon }),
		s.Choice("Drops", "The pickup that it leaves.", "nothing", pickups, func(t *npc) *string { return &t.Drop }),
		s.Choice("Behaviour", "For those placed without one of their own.", "stand", behaviors, func(t *npc) *string { return &t.Behavior }),
		s.Sound("Alert sound", "Played when it notices the player.", "none", func(t *npc) *string { return &t.Alert }))
}

func addWeaponRows(f *form.Form, s form.Source[level.WeaponType], name string) {
	type weapon = level.WeaponType
	known := strings.Join(kit.AmmoKinds(f.Level.Doc.Library()), ", ")
	ammo := s.Text("Ammunition", "The kind that each shot uses one of: "+known+", or a new name.", func(t *weapon) *string { return &t.Ammo })
	ammo.Absent = "none needed"
	slot := s.Int("Number key", "The key that picks it.", 0, 9, func(t *weapon) *int { return &t.Slot })
	slot.Absent = "any"
	f.Add(s.Int("Damage", "For each pellet.", 0, 200, func(t *weapon) *int { return &t.Damage }),
		s.Number("Rate", "Shots a second.", 0.1, 20, func(t *weapon) *float64 { return &t.Rate }),
		s.Number("Range", "In cells.", 0.5, 64, func(t *weapon) *float64 { return &t.Range }),
		s.Int("Pellets", "Rays in a shot.", 1, 32, func(t *weapon) *int { return &t.Pellets }),
		s.Number("Spread", "The degrees that they fan out over.", 0, 90, func(t *weapon) *float64 { return &t.Spread }),
		s.Number("Projectile speed", "Cells a second, once the Projectile tab has a picture. Without one a shot hits at once.", 0.5, 40,
			func(t *weapon) *float64 { return &t.Projectile.Speed }),
		ammo, slot,
		s.Flag("Automatic", "Fires while the button is held.", func(t *weapon) *bool { return &t.Automatic }),
		s.Flag("Silent", "NPCs don't hear it.", func(t *weapon) *bool { return &t.Silent }),
		startsWith(f.Level.Doc, "Held at the start", name),
		s.Choice("Icon", "Its picture in the HUD.", "none", form.Fixed(f.Options.PictureFile("sprites")), func(t *weapon) *string { return &t.Icon }))
}
