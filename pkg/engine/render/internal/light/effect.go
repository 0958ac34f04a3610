package light

import (
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Clock is the time that changing lights follow.
type Clock struct {
	Seconds float64
	// NoFlashing holds the effects that flash at their usual strength, and leaves out the flashes of shots and blasts.
	NoFlashing bool
}

// Strength is the share of its intensity, from 0 to 1, that a light gives now. It depends only on the
// time and the light's cell. Lights that pulse or strobe keep in step, as the lamps of one alarm do.
func (c Clock) Strength(l *engine.Light) float64 {
	cell := l.Pos.Cell()
	seed := uint32(cell.X)*0x9e3779b1 + uint32(cell.Y)*0x85ebca6b
	switch {
	case l.Effect == level.Pulse:
		const period = 2.4
		return 0.575 + 0.425*math.Cos(2*math.Pi*c.Seconds/period)
	case c.NoFlashing:
		return 1
	case l.Effect == level.Flame:
		return 1 - 0.2*smoothNoise(c.Seconds*3.1, seed) - 0.16*smoothNoise(c.Seconds*11, seed+1)
	case l.Effect == level.Flicker:
		return flicker(c.Seconds, seed)
	case l.Effect == level.Strobe:
		const period, on = 0.5, 0.12
		if math.Mod(c.Seconds, period) >= on {
			return 0
		}
	}
	return 1
}

// flicker is a failing lamp: it burns, stutters for a while, and now and then stays dark.
func flicker(seconds float64, seed uint32) float64 {
	const stuttersPerSecond = 14
	fault := smoothNoise(seconds*1.3, seed)
	stutter := noise(int64(seconds*stuttersPerSecond), seed+1)
	switch {
	case fault > 0.85:
		return 0.06
	case fault > 0.5 && stutter < 0.5:
		return 0.06 + 0.6*stutter
	}
	return 1 - 0.08*stutter
}

// noise is a repeatable value from 0 up to 1.
func noise(n int64, seed uint32) float64 {
	h := uint32(n)*0x8da6b343 + seed*0xcb1ab31f
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16) / (1 << 32)
}

// smoothNoise glides from the noise of one whole number to that of the next.
func smoothNoise(at float64, seed uint32) float64 {
	whole := math.Floor(at)
	share := at - whole
	from, to := noise(int64(whole), seed), noise(int64(whole)+1, seed)
	return from + (to-from)*share*share*(3-2*share)
}
