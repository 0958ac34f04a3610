// Package builtin works out which built-in pictures and sounds a game can use, and packs
// them for the web game, which embeds none.
package builtin

import (
	"cmp"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// Needed returns the names in assets.FS of the files that playing a game can open, sorted.
//
// What the engine and the HUD ask for by name is always among them, so a new sound, sprite or picture of theirs needs no word here.
func Needed(game *bundle.Contents) []string {
	files, carried := map[string]bool{}, map[string]bool{}
	var levels []collector
	for _, l := range game.Levels {
		c := collector{library: game.Library(l), files: files, carried: carried}
		c.addCommon()
		c.addLevel(l.Level)
		levels = append(levels, c)
	}
	// A weapon is carried by its name, which may mean another type in each level.
	for _, c := range levels {
		for name := range carried {
			c.addWeapon(name)
		}
	}
	return slices.Sorted(maps.Keys(files))
}

// isOptionalSound reports whether a built-in sound plays only where a level or a type names it.
func isOptionalSound(name string) bool {
	return strings.HasPrefix(name, "step-") ||
		slices.Contains([]string{"break-wood", "creak", "drips", "fire", "hum", "knock", "sting", "whisper", "wind"}, name)
}

// kindSounds are the long sounds that only one kind of entity makes.
var kindSounds = map[string]level.Kind{"pushwall": level.PushWall, "secret": level.PushWall, "platform": level.Platform}

// collector follows the names in one level to files.
type collector struct {
	library *level.Library
	// files and carried, the names of the weapons that the player can have, are shared by all levels.
	files, carried map[string]bool
}

// addCommon adds what any level may use.
func (c collector) addCommon() {
	c.library.Game().MapPaths(c.visitPath)
	for _, name := range c.library.SoundNames() {
		if !isOptionalSound(name) && kindSounds[name] == "" {
			c.addSound(name)
		}
	}
	for _, name := range c.library.PictureNames() {
		if name != "title" { // shown only where game.json names it
			c.addPicture(name)
		}
	}
	for _, name := range c.library.SpriteNames() {
		c.addLook(c.library.Sprite(name))
	}
	c.addTexture(level.Texture{Image: "door"})
	c.addTexture(level.Texture{Image: "jamb"})
	for _, lock := range append(level.KeyColors(), level.SwitchLock) {
		c.addTexture(level.Texture{Image: "door-" + lock})
	}
	c.addCounters(c.library.Game().Counters)
	for _, name := range engine.StartingInventory(c.library).Weapons {
		c.carried[name] = true
	}
	// Progress from before an update of the game can hold a weapon that the game no longer gives.
	for _, name := range c.library.WeaponNames() {
		if c.library.Weapon(name).Slot > 0 {
			c.carried[name] = true
		}
	}
}

func (c collector) addLevel(l *level.Level) {
	l.MapPaths(c.visitPath)
	for _, id := range c.library.TextureIDs() {
		declared, _ := c.library.Texture(id)
		c.addTexture(declared)
	}
	c.addTexture(level.Texture{Image: l.Panorama})
	c.addPath(c.library.Tune(l.Music))
	c.addCounters(l.Counters)
	for i := range l.Entities {
		c.addEntity(&l.Entities[i])
	}
	for i := range l.Rules {
		c.addRule(&l.Rules[i])
	}
}

func (c collector) addCounters(counters map[string]level.Counter) {
	for _, counter := range counters {
		c.addPicture(counter.Icon)
	}
}

func (c collector) addRule(r *level.Rule) {
	for name := range r.Names(level.PictureOperand) {
		c.addPicture(*name)
	}
	for name := range r.Names(level.SoundOperand) {
		c.addSound(*name)
	}
	for name := range r.Names(level.TuneOperand) {
		c.addPath(c.library.Tune(*name))
	}
	for name := range r.Names(level.PickupOperand) {
		c.addPickup(*name)
	}
}

func (c collector) addEntity(e *level.Entity) {
	c.addLook(c.library.Look(e))
	c.addPickup(c.library.Drop(e))
	c.addSound(e.WithDefaults().Sound)
	for name, kind := range kindSounds {
		if e.Kind == kind {
			c.addSound(name)
		}
	}
	switch e.Kind {
	case level.Pickup:
		c.addPickup(e.TypeName())
	case level.NPC:
		if npc := c.library.NPC(e.TypeName()); npc != nil {
			c.addSound(npc.Alert)
			c.addWeapon(cmp.Or(npc.Weapon, "bite"))
		}
	}
}

func (c collector) addPickup(name string) {
	if pickup := c.library.Pickup(name); pickup != nil {
		c.addLook(&pickup.Look)
		c.addSound(pickup.Sound)
		c.carried[pickup.Weapon] = true
	}
}

func (c collector) addWeapon(name string) {
	if weapon := c.library.Weapon(name); weapon != nil {
		c.addLook(&weapon.Look)
		c.addLook(&weapon.Projectile.Look)
		c.addPicture(weapon.Icon)
	}
}

// addLook takes nil too.
func (c collector) addLook(look *level.Look) {
	if look == nil {
		return
	}
	for pose := range look.Animations {
		animation := look.Animation(level.Pose(pose))
		c.addSound(look.Animations[pose].Sound)
		if !level.IsBuiltin(animation.Image) || c.files[fileName(animation.Image)] {
			continue
		}
		for _, frame := range slices.Concat(animation.Cut(c.imageSize)...) {
			c.addPath(frame.Path)
		}
	}
}

func (c collector) imageSize(path string) image.Point {
	size, _ := c.library.ImageSize(path) // zero ends a series of numbered files
	return size
}

func (c collector) addTexture(declared level.Texture) {
	t, _ := c.library.Resolve(declared) // an unknown name has no frames
	c.addSound(t.Footstep)
	frames := t.Frames
	for _, name := range t.Faces.Images {
		face, _ := c.library.Resolve(level.Texture{Image: name})
		frames = slices.Concat(frames, face.Frames)
	}
	for _, path := range frames {
		c.addPath(path)
	}
}

func (c collector) addSound(nameOrPath string) { c.addPath(c.library.Sound(nameOrPath)) }

func (c collector) addPicture(nameOrPath string) { c.addPath(c.library.Picture(nameOrPath)) }

// visitPath is addPath for MapPaths.
func (c collector) visitPath(path string) string {
	c.addPath(path)
	return path
}

// addPath passes over the game's own files, and those that don't exist, of which the checker tells.
func (c collector) addPath(path string) {
	if !level.IsBuiltin(path) || c.files[fileName(path)] {
		return
	}
	if info, err := fs.Stat(c.library, path); err == nil && !info.IsDir() {
		c.files[fileName(path)] = true
	}
}

// fileName gives a built-in path as assets.FS has it.
func fileName(path string) string { return strings.TrimPrefix(path, "builtin:") }
