package level

import "raysmith/pkg/level/internal/codec"

// The ways in which a light can change by itself. A light without one is steady.
const (
	Flame   = "flame"
	Flicker = "flicker"
	Pulse   = "pulse"
	Strobe  = "strobe"
)

// LightEffects lists the ways in which a light can change by itself.
func LightEffects() []string { return []string{Flame, Flicker, Pulse, Strobe} }

// LightSource is the light that a type gives.
type LightSource struct {
	// Color is "#rrggbb". Empty means white.
	Color string
	// Radius is how far it reaches, in cells. With 0 there is no light.
	Radius float64
	// Intensity is its brightness at the centre. 0 means 1.
	Intensity float64
	// Effect is one of LightEffects, or empty.
	Effect  string
	Unknown Unknown
}

// Shines reports whether there is a light.
func (s *LightSource) Shines() bool { return s.Radius > 0 }

func lightSourceValue(s *LightSource) codec.Value {
	return codec.Object(codec.Inline, &s.Unknown,
		key("radius", codec.Number(&s.Radius, 0, 0, MaxLightRadius), "How far it reaches, in cells."),
		key("color", colorTextValue(&s.Color), "Its colour; white where absent."),
		key("intensity", codec.Number(&s.Intensity, 0, 0.05, 4), "Its brightness at the centre; 1 where absent."),
		key("effect", codec.Choice(&s.Effect, LightEffects()...), "How it changes by itself."))
}
