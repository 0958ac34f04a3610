package level

import (
	"path"
	"strings"
)

// CleanPath gives a path as people type it the form that fs.FS wants: with
// forward slashes, and without needless "." and "..".
func CleanPath(p string) string { return path.Clean(strings.ReplaceAll(p, `\`, "/")) }

// mediaMapper rewrites how a copy of a declaration refers to pictures and sounds.
type mediaMapper struct {
	picture, sound func(nameOrPath string) string
}

// pathMapper returns a mapper that rewrites paths, and leaves names alone.
func pathMapper(picture, sound func(path string) string) mediaMapper {
	return mediaMapper{
		picture: func(s string) string { return mapIfPath(s, picture) },
		sound:   func(s string) string { return mapIfPath(s, sound) },
	}
}

// MapPaths returns a copy of the game in which each picture's, sound's and font's path
// is replaced by what f returns. The paths of numbered files reach f as patterns.
func (g *Game) MapPaths(f func(path string) string) *Game {
	c := g.MapMedia(f, f)
	if c.Font != "" {
		c.Font = f(c.Font)
	}
	return c
}

// MapMedia is MapPaths with one function for pictures and another for sounds. It leaves the font alone.
func (g *Game) MapMedia(picture, sound func(path string) string) *Game {
	m, c := pathMapper(picture, sound), *g
	c.Textures, c.Types, c.Sprites = mapValues(g.Textures, m.texture), m.types(g.Types), mapValues(g.Sprites, m.look)
	c.Pictures, c.Sounds, c.Tunes = mapValues(g.Pictures, m.picture), mapValues(g.Sounds, m.sound), mapValues(g.Tunes, m.sound)
	c.Counters = mapValues(g.Counters, m.counter)
	c.Kinds = mapValues(g.Kinds, func(k OwnKind) OwnKind {
		k.Icon = m.picture(k.Icon)
		return k
	})
	return &c
}

// MapPaths is Game.MapPaths for a level. The copy shares its grids with l, and its entities unless one of them changes.
func (l *Level) MapPaths(f func(path string) string) *Level { return l.MapMedia(f, f) }

// MapMedia is MapPaths with one function for pictures and another for sounds.
func (l *Level) MapMedia(picture, sound func(path string) string) *Level {
	m, c := pathMapper(picture, sound), *l
	c.Textures, c.Types = mapValues(l.Textures, m.texture), m.types(l.Types)
	c.Panorama, c.Music = m.picture(l.Panorama), m.sound(l.Music)
	c.Counters = mapValues(l.Counters, m.counter)
	c.Entities = m.entities(l.Entities)
	c.Rules = nil
	for _, r := range l.Rules {
		c.Rules = append(c.Rules, m.rule(r))
	}
	return &c
}

// MapSounds returns a copy of the types in which each sound's name or path is replaced by what f returns.
func (t Types) MapSounds(f func(nameOrPath string) string) Types {
	return mediaMapper{picture: func(s string) string { return s }, sound: f}.types(t)
}

func mapValues[K comparable, T any](from map[K]T, f func(T) T) map[K]T {
	if from == nil {
		return nil
	}
	to := make(map[K]T, len(from))
	for k, v := range from {
		to[k] = f(v)
	}
	return to
}

func mapIfPath(nameOrPath string, f func(path string) string) string {
	if IsPath(nameOrPath) {
		return f(nameOrPath)
	}
	return nameOrPath
}

func (m mediaMapper) counter(c Counter) Counter {
	c.Icon = m.picture(c.Icon)
	return c
}

func (m mediaMapper) rule(r Rule) Rule {
	r = r.Clone()
	for name := range r.Names(PictureOperand) {
		*name = m.picture(*name)
	}
	for _, sounds := range []OperandType{SoundOperand, TuneOperand} {
		for name := range r.Names(sounds) {
			*name = m.sound(*name)
		}
	}
	return r
}

func (m mediaMapper) texture(t Texture) Texture {
	t.Image = m.picture(t.Image)
	t.Footstep = m.sound(t.Footstep)
	frames := t.Frames
	t.Frames = nil
	for _, frame := range frames {
		t.Frames = append(t.Frames, m.picture(frame))
	}
	for side, face := range t.Faces.Images {
		t.Faces.Images[side] = m.picture(face)
	}
	return t
}

func (m mediaMapper) look(l Look) Look {
	for pose := range l.Animations {
		a := &l.Animations[pose]
		a.Image, a.Sound = m.picture(a.Image), m.sound(a.Sound)
	}
	return l
}

func (m mediaMapper) types(t Types) Types {
	t.Props = mapValues(t.Props, func(p PropType) PropType {
		p.Look = m.look(p.Look)
		return p
	})
	t.Pickups = mapValues(t.Pickups, func(p PickupType) PickupType {
		p.Look, p.Sound = m.look(p.Look), m.sound(p.Sound)
		return p
	})
	t.NPCs = mapValues(t.NPCs, func(n NPCType) NPCType {
		n.Look, n.Alert = m.look(n.Look), m.sound(n.Alert)
		return n
	})
	t.Weapons = mapValues(t.Weapons, func(w WeaponType) WeaponType {
		w.Look, w.Icon, w.Projectile.Look = m.look(w.Look), m.picture(w.Icon), m.look(w.Projectile.Look)
		return w
	})
	return t
}
