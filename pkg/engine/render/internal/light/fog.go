package light

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/level"
)

// fullLane is the value in each lane of a light that changes nothing. It is
// twice kernel.Unit, as kernel.Shade wants its knots.
const fullLane = 2 * kernel.Unit

// Full is the light that leaves a colour as it is.
var Full = kernel.NewLight(fullLane, fullLane, fullLane, 0)

// Channels returns a light as factors, where 1 leaves a colour as it is.
func Channels(l kernel.Light) (red, green, blue float64) {
	return float64(uint16(l)) / fullLane, float64(uint16(l>>32)) / fullLane, float64(uint16(l>>16)) / fullLane
}

// Atmosphere is a level's ambient light and fog.
type Atmosphere struct {
	Ambient  kernel.Light
	fogColor kernel.Light
	// density is 1 over the fog's distance, or 0.
	density float64
}

// NewAtmosphere reads a level's fog, and the base light that its rules have left.
func NewAtmosphere(w *engine.World) Atmosphere {
	l := w.Level()
	ambient := int(raster.Clamp(w.Ambient(), 0, 1)*fullLane + 0.5)
	a := Atmosphere{Ambient: kernel.NewLight(ambient, ambient, ambient, 0), fogColor: kernel.Spread(raster.PixelOf(l.Fog.Color))}
	if l.Fog.Distance > 0 {
		a.density = 1 / l.Fog.Distance
	}
	return a
}

// Daylight is full ambient light without fog.
var Daylight = Atmosphere{Ambient: Full}

// Fog is what lies between a surface and the eye. It keeps a share of the surface's colour, and adds a pixel of its own.
type Fog struct {
	Keep float64
	Add  uint32
}

// FogAt returns the fog at a depth. It sets in and closes smoothly.
func (a *Atmosphere) FogAt(depth float64) Fog {
	t := raster.Clamp(depth*a.density, 0, 1)
	thickness := t * t * (3 - 2*t)
	return Fog{1 - thickness, (a.fogColor * kernel.Light(thickness*kernel.Unit+0.5) >> 8 & kernel.Bytes).Gather() | kernel.Opaque}
}

// Tinted adds some of a colour, as for a selection.
func (f Fog) Tinted(tint uint32) Fog {
	const share = 0.3
	return Fog{f.Keep * (1 - share), raster.Mix(f.Add, tint, share)}
}

// Shading is how texels are changed: multiplied by Light, and then with Add added.
type Shading struct {
	Light kernel.Light
	Add   uint32
}

// Shading combines the fog with a light that is dimmed by shade, for a surface of some opacity.
func (f Fog) Shading(light kernel.Light, shade, opacity float64) Shading {
	keep := int(f.Keep * shade * opacity * (1 << 15))
	lane := func(shift uint) int { return int(uint16(light>>shift)) * keep >> 16 }
	return Shading{kernel.NewLight(lane(0), lane(32), lane(16), int(opacity*kernel.Unit)), f.Add}
}

// Apply changes an opaque pixel.
func (s Shading) Apply(pixel uint32) uint32 {
	return (s.Light.Times(pixel) + kernel.Spread(s.Add)).Saturate().Gather()
}

// Colored is a light as a surface of some colour gives it back.
func Colored(l kernel.Light, c level.Color) kernel.Light {
	lane := func(shift uint, by uint8) int { return int(uint16(l>>shift)) * int(by) / 255 }
	return kernel.NewLight(lane(0, c.R), lane(32, c.G), lane(16, c.B), 0)
}
