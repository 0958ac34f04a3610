package level

import (
	"path"
	"strings"
)

// CleanPath gives a path as people type it the form that fs.FS wants: with
// forward slashes, and without needless "." and "..".
func CleanPath(p string) string { return path.Clean(strings.ReplaceAll(p, `\`, "/")) }

// pathMapper rewrites the paths in a copy of a declaration, and leaves names alone.
type pathMapper struct{ mapPicture, mapSound func(path string) string }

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
	m, c := pathMapper{picture, sound}, *g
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
	m, c := pathMapper{picture, sound}, *l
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

func (m pathMapper) picture(s string) string { return mapIfPath(s, m.mapPicture) }

func (m pathMapper) sound(s string) string { return mapIfPath(s, m.mapSound) }

func mapIfPath(nameOrPath string, f func(path string) string) string {
	if IsPath(nameOrPath) {
		return f(nameOrPath)
	}
	return nameOrPath
}

func (m pathMapper) counter(c Counter) Counter {
	c.Icon = m.picture(c.Icon)
	return c
}

func (m pathMapper) rule(r Rule) Rule {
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

func (m pathMapper) texture(t Texture) Texture {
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

func (m pathMapper) look(l Look) Look {
	for pose := range l.Animations {
		a := &l.Animations[pose]
		a.Image, a.Sound = m.picture(a.Image), m.sound(a.Sound)
	}
	return l
}

func (m pathMapper) types(t Types) Types {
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
