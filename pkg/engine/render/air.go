package render

import (
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// fullLight is the value in each lane of a light that changes nothing. It is
// twice kernel.Unit, as kernel.Shade wants its knots.
const fullLight = 2 * kernel.Unit

var daylight = kernel.NewLight(fullLight, fullLight, fullLight, 0)

// air is a level's ambient light and fog.
type air struct {
	ambient kernel.Light
	fog     kernel.Light
	// density is 1 over the fog's distance, or 0.
	density float64
}

func newAir(l *level.Level) air {
	ambient := int(clamp(l.Ambient, 0, 1)*fullLight + 0.5)
	a := air{ambient: kernel.NewLight(ambient, ambient, ambient, 0), fog: kernel.Spread(pixelOf(l.Fog.Color))}
	if l.Fog.Distance > 0 {
		a.density = 1 / l.Fog.Distance
	}
	return a
}

func pixelOf(c level.Color) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | kernel.Opaque
}

// mix goes from one pixel at share 0 to the other at 1.
func mix(from, to uint32, share float64) uint32 {
	n := kernel.Light(share*kernel.Unit + 0.5)
	return ((kernel.Spread(from)*(kernel.Unit-n) + kernel.Spread(to)*n) >> 8 & kernel.Bytes).Gather()
}

// veil is what lies between a surface and the eye: it keeps a share of the surface's colour and adds its own.
type veil struct {
	keep float64
	add  uint32
}

// veil returns the fog at a depth, which sets in and closes smoothly.
func (a *air) veil(depth float64) veil {
	t := clamp(depth*a.density, 0, 1)
	fog := t * t * (3 - 2*t)
	return veil{1 - fog, (a.fog * kernel.Light(fog*kernel.Unit+0.5) >> 8 & kernel.Bytes).Gather() | kernel.Opaque}
}

// The tints that an editor asks for.
const (
	highlightTint = 0xff80e0ff
	selectionTint = 0xff1080ff
)

func (v veil) tinted(tint uint32) veil {
	const share = 0.3
	return veil{v.keep * (1 - share), mix(v.add, tint, share)}
}

// tone is how a strip's texels are changed.
type tone struct {
	light kernel.Light
	add   uint32
}

// tone combines the veil with a light that is dimmed by shade, for a surface of some opacity.
func (v veil) tone(light kernel.Light, shade, opacity float64) tone {
	keep := int(v.keep * shade * opacity * (1 << 15))
	lane := func(shift uint) int { return int(uint16(light>>shift)) * keep >> 16 }
	return tone{kernel.NewLight(lane(0), lane(32), lane(16), int(opacity*kernel.Unit)), v.add}
}
