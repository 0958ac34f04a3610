package ui

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// This file is the rows of the types' forms. A number's range is its slider's; its field takes whatever a file can hold.

func typeSource[T any](ed *Editor, shelf *document.ClassOf[T], name string) source[T] {
	return source[T]{func() *T { return cmp.Or(shelf.Find(ed.doc.Library(), name), new(T)) },
		func(e *document.Edit, f func(*T)) { shelf.Change(e, name, f) }}
}

// describeType adds a type's rows to a form, and returns its animations.
func (ed *Editor) describeType(f *form, class document.Class, name string, look source[level.Look]) []stage {
	stages := []stage{{title: "Picture", look: look}}
	switch class {
	case document.PropTypes:
		f.add(typeSource(ed, document.PropTypes, name).number("Solid radius", "In cells. At 0 it blocks nobody; from 0.25 it closes a corridor one cell wide.", 0, 0.5,
			func(t *level.PropType) *float64 { return &t.Radius }))
	case document.PickupTypes:
		ed.describePickup(f, typeSource(ed, document.PickupTypes, name))
	case document.NPCTypes:
		ed.describeNPC(f, typeSource(ed, document.NPCTypes, name))
		stages = nil
		for pose, title := range []string{"Standing", "Walking", "Attack", "Pain", "Death"} {
			stages = append(stages, stage{title: title, look: look, pose: level.Pose(pose)})
		}
	case document.WeaponTypes:
		weapon := typeSource(ed, document.WeaponTypes, name)
		ed.describeWeapon(f, weapon, name)
		shot := within(weapon, func(t *level.WeaponType) *level.Look { return &t.Projectile.Look })
		stages = []stage{{"In the Hand", look, level.Standing, true}, {"Attack", look, level.Attacking, true},
			{"Projectile", shot, level.Standing, false}, {"Impact", shot, level.Dying, false}}
	}
	label := look.text("Label", "The name shown to people.", func(l *level.Look) *string { return &l.Label })
	label.absent = name
	f.add(label, look.words("Tags", "Words that the palette's search finds, with commas between them.", func(l *level.Look) *[]string { return &l.Tags }))
	return stages
}

func (ed *Editor) weaponOptions() []option { return textOptions(ed.doc.Library().WeaponNames()...) }

// ammoKinds lists those that some weapon uses.
func (ed *Editor) ammoKinds() (kinds []string) {
	lib := ed.doc.Library()
	for _, name := range lib.WeaponNames() {
		if kind := lib.Weapon(name).Ammo; kind != "" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}

func (ed *Editor) describePickup(f *form, s source[level.PickupType]) {
	type pickup = level.PickupType
	f.add(s.whole("Health", "Health given.", 0, 200, func(t *pickup) *int { return &t.Health }),
		s.whole("Treasure", "Points given.", 0, 0, func(t *pickup) *int { return &t.Treasure }),
		s.choice("Weapon", "The weapon given.", "none", ed.weaponOptions, func(t *pickup) *string { return &t.Weapon }))
	for _, kind := range ed.ammoKinds() {
		rounds := entryOf(within(s, func(t *pickup) *map[string]int { return &t.Ammo }), kind)
		f.add(rounds.whole(control.Capital(kind), "Rounds given.", 0, 100, self))
	}
	f.add(s.choice("Sound", "Played when it is taken.", "pickup", ed.soundOptions, func(t *pickup) *string { return &t.Sound }))
}

func (ed *Editor) describeNPC(f *form, s source[level.NPCType]) {
	type npc = level.NPCType
	f.add(s.whole("Health", "The damage that it takes to kill.", 1, 400, func(t *npc) *int { return &t.Health }),
		s.number("Speed", "Cells a second.", 0, 12, func(t *npc) *float64 { return &t.Speed }),
		s.number("Sight", "How far it sees, in cells.", 0, 64, func(t *npc) *float64 { return &t.Sight }),
		s.number("Field of view", "In degrees.", 0, 360, func(t *npc) *float64 { return &t.FOV }),
		s.number("Reaction", "Seconds from noticing the player to acting.", 0, 5, func(t *npc) *float64 { return &t.Reaction }),
		s.choice("Weapon", "What it fights with. With none it is harmless.", "bite",
			func() []option { return append(textOptions(level.NoWeapon), ed.weaponOptions()...) }, func(t *npc) *string { return &t.Weapon }),
		s.choice("Drops", "The pickup that it leaves.", "nothing",
			func() []option { return ed.typeOptions(level.Pickup) }, func(t *npc) *string { return &t.Drop }),
		s.choice("Behaviour", "For those placed without one of their own.", "stand",
			func() []option { return textOptions(level.Behaviors()[1:]...) }, func(t *npc) *string { return &t.Behavior }),
		s.choice("Alert sound", "Played when it notices the player.", "none", ed.soundOptions, func(t *npc) *string { return &t.Alert }))
}

func (ed *Editor) describeWeapon(f *form, s source[level.WeaponType], name string) {
	type weapon = level.WeaponType
	ammo := s.text("Ammunition", "The kind that each shot uses one of: "+strings.Join(ed.ammoKinds(), ", ")+", or a new name.", func(t *weapon) *string { return &t.Ammo })
	slot := s.whole("Number key", "The key that picks it.", 0, 9, func(t *weapon) *int { return &t.Slot })
	ammo.absent, slot.absent = "none needed", "any"
	f.add(s.whole("Damage", "For each pellet.", 0, 200, func(t *weapon) *int { return &t.Damage }),
		s.number("Rate", "Shots a second.", 0.1, 20, func(t *weapon) *float64 { return &t.Rate }),
		s.number("Range", "In cells.", 0.5, 64, func(t *weapon) *float64 { return &t.Range }),
		s.whole("Pellets", "Rays in a shot.", 1, 32, func(t *weapon) *int { return &t.Pellets }),
		s.number("Spread", "The degrees that they fan out over.", 0, 90, func(t *weapon) *float64 { return &t.Spread }),
		s.number("Projectile speed", "Cells a second, once the Projectile tab has a picture. Without one a shot hits at once.", 0.5, 40,
			func(t *weapon) *float64 { return &t.Projectile.Speed }),
		ammo, slot,
		s.flag("Automatic", "Fires while the button is held.", func(t *weapon) *bool { return &t.Automatic }),
		s.flag("Silent", "NPCs don't hear it.", func(t *weapon) *bool { return &t.Silent }),
		ed.startsWith("Held at the start", name),
		s.choice("Icon", "Its picture in the HUD.", "none", ed.pictureOptions("sprites"), func(t *weapon) *string { return &t.Icon }))
}

// describeAnimation adds the rows of one animation and, with a look's first, those of the look.
func (ed *Editor) describeAnimation(f *form, st stage) {
	type animation = level.Animation
	s := within(st.look, func(l *level.Look) *animation { return &l.Animations[st.pose] })
	picture := s.text("Picture", "A path in the game's folder. {frame} and {view} in it stand for numbered files.", func(a *animation) *string { return &a.Image })
	frames := s.whole("Frames", "Side by side on the sheet.", 0, 16, func(a *animation) *int { return &a.Frames })
	if picture.absent, frames.absent = "none", "auto"; st.pose != level.Standing {
		picture.absent = "as the first tab's"
	}
	f.path(picture, ed.fileOption(true, "sprites"))
	f.add(frames, viewsOf(s),
		s.choice("Across", "What runs across the sheet. The other runs down it.", "frames",
			func() []option { return textOptions("views") }, func(a *animation) *string { return &a.Across }),
		pixelsOf(s, "Frame size", "Width and height in pixels.", "divided evenly", func(a *animation) *image.Point { return &a.Size }),
		pixelsOf(s, "First frame at", "In pixels, for several animations on one sheet.", "0, 0", func(a *animation) *image.Point { return &a.From }),
		s.number("Frame rate", "Frames a second.", 1, 30, func(a *animation) *float64 { return &a.Rate }))
	if st.pose != level.Standing {
		f.add(s.flag("Glows", "As bright in the dark as in the light.", func(a *animation) *bool { return &a.Glow }),
			s.choice("Sound", "Played when the animation starts.", "none", ed.soundOptions, func(a *animation) *string { return &a.Sound }))
	} else {
		describeLook(f, st)
	}
	note := control.Note("")
	f.wide(note)
	f.loads = append(f.loads, func() { control.SetNote(note, ed.remarkOn(st)) })
}

// remarkOn says why an animation does not show as its rows suggest, or else how to repaint it.
func (ed *Editor) remarkOn(st stage) string {
	look := st.look.read()
	switch {
	case !look.Animations[level.Standing].Given():
		return "It has no picture."
	case !look.Animations[st.pose].Given():
		return "Until it has a picture, a frame size or a first frame of its own, the first picture stands in for it."
	}
	a := look.Animation(st.pose)
	if _, err := ed.doc.Library().ImageSize(a.File(0, 0)); err != nil {
		return control.Explain(err)
	}
	return "Paint on the file, and it is read again as you save it. Game > Show the Game's Folder leads there."
}

func describeLook(f *form, st stage) {
	height := func(l *level.Look) *float64 { return &l.Height }
	if st.held {
		f.add(st.look.number("Height", "As a share of the screen's.", 0.05, 1, height))
	} else {
		f.add(st.look.number("Height", "Of a whole frame, in cells. A wall's is 1.", 0.05, 2, height),
			st.look.number("Lift", "Cells above the floor.", -1, 1, func(l *level.Look) *float64 { return &l.Lift }),
			st.look.number("Opacity", "Below 1 it is translucent.", 0, 1, func(l *level.Look) *float64 { return &l.Opacity }))
	}
	f.add(st.look.flag("Glows", "As bright in the dark as in the light.", func(l *level.Look) *bool { return &l.Glow }))
}

// viewsOf is one row for Views and Mirror.
func viewsOf(s source[level.Animation]) property {
	names := map[int]string{1: "1", 5: "5, mirrored to make 8", 8: "8"}
	p := s.property(level.Field{Label: "Views", Help: "The first faces the viewer, and each further one has turned 45° clockwise.",
		Type: level.ChoiceField, Choices: []string{names[1], names[5], names[8]}},
		func(a *level.Animation) level.Value { return level.Value{Text: names[a.StoredViews()]} },
		func(a *level.Animation, v level.Value) {
			if a.Views, a.Mirror = 8, v.Text == names[5]; v.Text == names[1] {
				a.Views = 1
			}
		})
	return p
}

// pixelsOf takes two whole numbers with anything between them, or one for both.
func pixelsOf(s source[level.Animation], label, help, absent string, at func(*level.Animation) *image.Point) property {
	return property{Field: level.Field{Label: label, Help: help}, absent: absent,
		get: func() level.Value {
			if p := *at(s.read()); p != (image.Point{}) {
				return level.Value{Text: fmt.Sprintf("%d, %d", p.X, p.Y)}
			}
			return level.Value{}
		},
		set: func(e *document.Edit, v level.Value) {
			var p image.Point
			words := strings.FieldsFunc(v.Text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;xX×*", r) })
			if len(words) > 0 {
				var errX, errY error
				p.X, errX = strconv.Atoi(words[0])
				if p.Y, errY = strconv.Atoi(words[len(words)-1]); errX != nil || errY != nil || len(words) > 2 {
					e.Refuse(fmt.Errorf("%q is not two whole numbers, such as 64, 64", v.Text))
				}
			}
			s.change(e, func(a *level.Animation) { *at(a) = p })
		}}
}
