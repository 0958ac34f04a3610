package assets_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"raysmith/assets"
	"raysmith/pkg/level"
)

// eventSounds are the names that the engine and the game play.
const eventSounds = `door-open door-close door-locked switch pushwall platform jump land secret pickup key teleport exit message
	hit-wall hit-flesh player-pain player-death no-ammo weapon-change menu-move menu-choose torch break-wood sizzle`

func TestEveryEventAndTypeHasItsSound(t *testing.T) {
	lib := builtinArt()
	paths := map[string]string{"the fireball's impact": lib.Weapon("fireball").Projectile.Animations[level.Dying].Sound}
	for name := range strings.FieldsSeq(eventSounds) {
		paths[name] = lib.Sound(name)
	}
	for _, theme := range []string{"dungeon", "base", "desert"} {
		paths[theme] = lib.Tune(theme)
	}
	for _, name := range lib.TypeNames(level.NPC) {
		t := lib.NPC(name)
		paths[name+" alert"], paths[name+" pain"] = t.Alert, t.Animations[level.Flinching].Sound
		paths[name+" death"] = t.Animations[level.Dying].Sound
	}
	for _, name := range lib.TypeNames(level.Pickup) {
		paths[name+" pickup"] = lib.Pickup(name).Sound
	}
	for _, name := range lib.WeaponNames() {
		paths[name] = lib.Weapon(name).Animations[level.Attacking].Sound
	}
	for _, name := range lib.TextureNames() {
		if t, _ := lib.Resolve(level.Texture{Image: name}); slices.Contains(t.Tags, "floor") {
			paths["a step on "+name] = lib.Sound(t.Footstep)
		}
	}
	for owner, path := range paths {
		f, err := lib.Open(path)
		if err != nil || !strings.HasSuffix(path, ".wav") {
			t.Errorf("%s has the sound %q: %v", owner, path, err)
		} else {
			f.Close()
		}
	}
}

func TestAllThatIsEmbeddedIsUnder12MB(t *testing.T) {
	total := 0
	err := fs.WalkDir(assets.FS, ".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := fs.ReadFile(assets.FS, path) // a folder has none
		total += len(data)
		return err
	})
	if err != nil || total > 12e6 {
		t.Errorf("%d bytes, %v", total, err)
	}
}
