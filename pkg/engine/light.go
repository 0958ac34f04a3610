package engine

import (
	"cmp"
	"slices"

	"raysmith/pkg/level"
)

// This file says where light comes from. None of it has a bearing on play.

// Light is a point light.
type Light struct {
	Pos               Vec
	Color             level.Color
	Radius, Intensity Fixed
	// Z is the height that it shines from.
	Z Fixed
	// Effect is one of level.LightEffects, or empty.
	Effect string

	entity int
}

// NewLight returns the light that a light entity gives on a floor of height 0.
func NewLight(e *level.Entity) Light {
	full := e.WithDefaults()
	color, _ := level.ParseColor(full.Color) // a file can't hold a bad one, and black gives no light
	return Light{Pos: At(e.Pos()), Z: Fixed(e.Z)*Eighth + EyeHeight, Color: color,
		Radius: FromFloat(min(full.Radius, level.MaxLightRadius)), Intensity: FromFloat(full.Intensity), Effect: e.Effect}
}

// sourceLight returns the light of a type, shining from a place.
func sourceLight(s *level.LightSource, pos Vec, z Fixed) Light {
	color, _ := level.ParseColor(cmp.Or(s.Color, "#ffffff"))
	return Light{Pos: pos, Z: z, Color: color, Effect: s.Effect,
		Radius: FromFloat(min(s.Radius, level.MaxLightRadius)), Intensity: FromFloat(cmp.Or(s.Intensity, 1))}
}

// shines reports whether a thing gives light now.
func (t *Thing) shines() bool {
	if t.Kind == level.Light {
		return !t.hidden
	}
	return t.Look != nil && t.Look.Light.Shines() && !t.hidden && !t.fallen && !t.taken() && t.Pose != level.Dying
}

// light returns the light of a thing that shines.
func (t *Thing) light(l *level.Level) Light {
	var e level.Entity
	if t.Entity >= 0 {
		e = l.Entities[t.Entity]
	}
	var light Light
	if t.Kind == level.Light {
		light = NewLight(&e)
		light.Z = t.Z + EyeHeight
	} else {
		light = t.typeLight(&e)
	}
	light.entity = t.Entity
	return light
}

// typeLight shines from the upper part of a thing's picture or, where that hangs from the ceiling, from the lower.
func (t *Thing) typeLight(e *level.Entity) Light {
	const fromWall = One * 3 / 16 // so that it lights the wall behind it
	share := 0.75
	if t.Look.Hangs {
		share = 0.25
	}
	pos, rise := t.Pos, FromFloat(t.Look.Lift+e.Lift+share*t.Look.Height*cmp.Or(e.Scale, 1))
	switch t.Mount {
	case level.OnWall:
		pos = pos.Add(t.Angle.Dir().Scale(fromWall))
	case level.OnFloor:
		rise = Eighth
	}
	return sourceLight(&t.Look.Light, pos, t.Z+rise)
}

// putOut removes the light of a thing that has ceased to shine.
func (p *population) putOut(t *Thing) {
	if t.Look != nil && t.Look.Light.Shines() {
		p.lights = slices.DeleteFunc(slices.Clone(p.lights), func(l Light) bool { return l.entity == t.Entity })
	}
}

// MovingLight is a light that moves, or lasts only a moment.
type MovingLight struct {
	Light
	// Flash is set for that of a shot, an impact or a blast.
	Flash bool
}

// flashTicks is how long the flash of a shot lasts.
const flashTicks = TicksPerSecond / 10

// flash is the light of a shot that was fired at a tick.
type flash struct {
	light Light
	tick  int
}

// showFlash notes the flash of a shot, if its weapon has one.
func (w *World) showFlash(weapon *level.WeaponType, aim course) {
	if !weapon.Light.Shines() {
		return
	}
	w.flashes = slices.DeleteFunc(w.flashes, func(f flash) bool { return w.tick >= f.tick+flashTicks })
	w.flashes = append(w.flashes, flash{sourceLight(&weapon.Light, aim.from.Vec, aim.from.Z), w.tick})
}

// MovingLights appends the lights that Lights leaves out: those of NPCs and what they have dropped, and of
// shots, projectiles and blasts. Only the first two shine in a world that plays by the first version's rules.
func (w *World) MovingLights(lights []MovingLight) []MovingLight {
	for _, t := range w.things.lightBearers {
		if t.shines() {
			lights = append(lights, MovingLight{Light: t.light(w.level)})
		}
	}
	if !w.has(shotsGiveLight) {
		return lights
	}
	for _, f := range w.flashes {
		if left := f.tick + flashTicks - w.tick; left > 0 {
			lights = append(lights, fading(f.light, left, flashTicks))
		}
	}
	for _, m := range w.missiles.all {
		if !m.Look.Light.Shines() {
			continue
		}
		light := sourceLight(&m.Look.Light, m.Pos, m.Z+EyeHeight)
		if m.speed > 0 {
			lights = append(lights, MovingLight{Light: light})
		} else if m.endsAt > w.tick {
			lights = append(lights, fading(light, m.endsAt-w.tick, m.endsAt-m.PoseSince))
		}
	}
	return lights
}

// fading is a flash that has some ticks left of those that it lasts.
func fading(light Light, left, lasts int) MovingLight {
	light.Intensity = light.Intensity * Fixed(left) / Fixed(max(lasts, left))
	return MovingLight{light, true}
}
