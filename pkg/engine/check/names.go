package check

import (
	"fmt"
	"maps"
	"slices"

	"raysmith/pkg/level"
)

// checkNames reports the keys, kinds and names that mean nothing to this version.
func checkNames(r *run) {
	l, game := r.Level, r.Library.Game()
	r.unknownKeys("the level", l.Unknown)
	r.unknownKeys("the fog", l.Fog.Unknown)
	r.unknownKeys("game.json", game.Unknown)
	r.unknownKeys("the start in game.json", game.Start.Unknown)
	r.unknownInTypes(&l.Types)
	r.unknownInTypes(&game.Types)
	for _, name := range slices.Sorted(maps.Keys(game.Sprites)) {
		r.unknownInLook(fmt.Sprintf("the sprite %q", name), new(game.Sprites[name]))
	}
	for _, id := range r.Library.TextureIDs() {
		t, _ := r.Library.Texture(id)
		r.unknownKeys(fmt.Sprint("texture ", id), t.Unknown, t.Faces.Unknown)
	}
	for _, s := range l.Segments {
		for _, key := range slices.Sorted(maps.Keys(s.Unknown)) {
			r.add(unknownKey, s.From, "the thin wall at "+where(s.From)+" "+r.hasUnknown(s.Unknown, key))
		}
	}
	for _, name := range l.Ignore {
		if !slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Name == name }) {
			r.about(unknownName, fmt.Sprintf("the level ignores %q, which is no rule", name))
		}
	}
	for _, feature := range game.Without {
		if !slices.ContainsFunc(level.Features(), func(info level.FeatureInfo) bool { return info.Feature == feature }) {
			r.about(unknownName, fmt.Sprintf("the game is without %q, which is nothing that can be switched off", feature))
		}
	}
	for _, name := range game.Start.Weapons {
		if r.Library.Weapon(name) == nil {
			r.about(unknownName, fmt.Sprintf("the game starts with the weapon %q, which is not declared", name))
		}
	}
	for i := range l.Entities {
		r.checkEntityNames(i)
	}
}

func (r *run) hasUnknown(in level.Unknown, key string) string {
	return fmt.Sprintf("has the unknown key %q, which %s", key, keptUntil(r.later().Key(in, key)))
}

// keptUntil says what becomes of an unknown name. version is the one that gives it a meaning, or 0.
func keptUntil(version int) string {
	if version > 1 {
		return fmt.Sprintf(`needs "version": %d in its file, and is kept as it is`, version)
	}
	return "is kept as it is"
}

func (r *run) unknownKeys(owner string, sets ...level.Unknown) {
	for _, unknown := range sets {
		for _, key := range slices.Sorted(maps.Keys(unknown)) {
			r.about(unknownKey, owner+" "+r.hasUnknown(unknown, key))
		}
	}
}

func (r *run) unknownInLook(owner string, look *level.Look) {
	r.unknownKeys(owner, look.Unknown, look.Light.Unknown)
	for i := range look.Animations {
		r.unknownKeys(owner, look.Animations[i].Unknown)
	}
}

func (r *run) unknownInTypes(types *level.Types) {
	r.unknownKeys("the types", types.Unknown)
	refer := func(owner, what, name string, known bool) {
		if name != "" && !known {
			r.about(unknownName, fmt.Sprintf("%s names the %s %q, which is not declared", owner, what, name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(types.Props)) {
		t, owner := types.Props[name], fmt.Sprintf("the prop type %q", name)
		r.unknownInLook(owner, &t.Look)
		r.unknownKeys(owner, t.Blast.Unknown)
		refer(owner, "pickup", t.Drop, r.Library.Pickup(t.Drop) != nil)
	}
	for _, name := range slices.Sorted(maps.Keys(types.Pickups)) {
		t, owner := types.Pickups[name], fmt.Sprintf("the pickup type %q", name)
		r.unknownInLook(owner, &t.Look)
		refer(owner, "weapon", t.Weapon, r.Library.Weapon(t.Weapon) != nil)
	}
	for _, name := range slices.Sorted(maps.Keys(types.NPCs)) {
		t, owner := types.NPCs[name], fmt.Sprintf("the NPC type %q", name)
		r.unknownInLook(owner, &t.Look)
		refer(owner, "weapon", t.Weapon, t.Weapon == level.NoWeapon || r.Library.Weapon(t.Weapon) != nil)
		refer(owner, "pickup", t.Drop, r.Library.Pickup(t.Drop) != nil)
		refer(owner, "behaviour", t.Behavior, slices.Contains(level.Behaviors(), t.Behavior))
	}
	for _, name := range slices.Sorted(maps.Keys(types.Weapons)) {
		t, owner := types.Weapons[name], fmt.Sprintf("the weapon %q", name)
		r.unknownInLook(owner, &t.Look)
		r.unknownInLook(owner, &t.Projectile.Look)
		r.unknownKeys(owner, t.Blast.Unknown)
	}
}

func (r *run) checkEntityNames(i int) {
	e := &r.Level.Entities[i]
	info := r.Library.Kind(e.Kind)
	if info.Own {
		return
	}
	if !info.Known {
		r.blame(unknownKind, i, fmt.Sprintf("is of the unknown kind %q, which %s", e.Kind, keptUntil(r.later().Kind(e.Kind))))
		return
	}
	for _, key := range slices.Sorted(maps.Keys(e.Unknown)) {
		r.blame(unknownKey, i, r.hasUnknown(e.Unknown, key))
	}
	for f := range info.Fields {
		field := &info.Fields[f]
		if field.Type == level.TypeNameField && r.Library.Look(e) == nil {
			r.blame(unknownName, i, fmt.Sprintf("is of the %s type %q, which is not declared", e.Kind, e.TypeName()))
		}
		if field.Choices == nil {
			continue
		}
		value := field.Get(e)
		for _, word := range append([]string{value.Text}, value.List...) {
			if word != "" && !slices.Contains(field.Choices, word) {
				r.blame(unknownName, i, fmt.Sprintf("has %q as its %s, which is none of %v", word, field.Name, field.Choices))
			}
		}
	}
}
