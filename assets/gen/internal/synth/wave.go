// Package synth is a small synthesiser. Times are in seconds and pitches in hertz.
// A method of Wave may change its receiver, and returns the result.
package synth

import (
	"math"
	"math/rand/v2"
)

// Rate is the samples in a second.
const Rate = 22050

// Wave is one channel of samples, at full scale from -1 to 1.
type Wave []float64

func samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

func timeOf(sample int) float64 { return float64(sample) / Rate }

// Seconds is the wave's length.
func (w Wave) Seconds() float64 { return timeOf(len(w)) }

// Curve is a value that changes over time.
type Curve func(t float64) float64

// Steady does not change.
func Steady(v float64) Curve { return func(float64) float64 { return v } }

// Glide goes from one value most of the way to another in the given time.
func Glide(from, to, seconds float64) Curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-3*t/seconds) }
}

// Line goes straight through pairs of a time and a value, and stays at the last.
func Line(pairs ...float64) Curve {
	return func(t float64) float64 {
		for i := 2; i < len(pairs); i += 2 {
			if t < pairs[i] {
				return pairs[i-1] + (pairs[i+1]-pairs[i-1])*(t-pairs[i-2])/(pairs[i]-pairs[i-2])
			}
		}
		return pairs[len(pairs)-1]
	}
}

// Wobble swings a curve by a share of its value, so many times a second.
func (c Curve) Wobble(rate, share float64) Curve {
	return func(t float64) float64 { return c(t) * (1 + share*math.Sin(2*math.Pi*rate*t)) }
}

// Form is one cycle of an oscillator. step is the share of a cycle that a sample takes.
type Form func(phase, step float64) float64

// Sine is a pure tone.
func Sine(phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) }

// Saw has every harmonic. Its edge is rounded over two samples, against aliasing.
func Saw(phase, step float64) float64 {
	v := 2*phase - 1
	if x := 1 - phase/step; x > 0 {
		return v + x*x
	}
	if x := 1 - (1-phase)/step; x > 0 {
		return v - x*x
	}
	return v
}

// Square has the odd harmonics.
func Square(phase, step float64) float64 { return Saw(phase, step) - Saw(math.Mod(phase+0.5, 1), step) }

// Tone plays an oscillator.
func Tone(seconds float64, form Form, pitch Curve) Wave {
	w, phase := make(Wave, samples(seconds)), 0.0
	for i := range w {
		step := pitch(timeOf(i)) / Rate
		w[i], phase = form(phase, step), math.Mod(phase+step, 1)
	}
	return w
}

// Noise is white, and the same for the same length.
func Noise(seconds float64) Wave {
	w := make(Wave, samples(seconds))
	r := rand.New(rand.NewPCG(uint64(len(w)), 1))
	for i := range w {
		w[i] = 2*r.Float64() - 1
	}
	return w
}

// Shape multiplies by a curve.
func (w Wave) Shape(gain Curve) Wave {
	for i := range w {
		w[i] *= gain(timeOf(i))
	}
	return w
}

// Gain multiplies by a number.
func (w Wave) Gain(gain float64) Wave { return w.Shape(Steady(gain)) }

// Swell fades in and out.
func (w Wave) Swell(in, out float64) Wave {
	whole := timeOf(len(w) - 1)
	return w.Shape(func(t float64) float64 { return min(1, t/in) * min(1, (whole-t)/out) })
}

// Struck starts at once and dies away over the wave's length.
func (w Wave) Struck() Wave {
	whole := w.Seconds()
	return w.Shape(Glide(1, 0, whole*0.6)).Swell(0.001, whole/5)
}

// Drive overloads the wave softly.
func (w Wave) Drive(by float64) Wave {
	for i := range w {
		w[i] = math.Tanh(w[i] * by)
	}
	return w
}

// Add mixes in another wave from a time on, and grows to hold it.
func (w Wave) Add(at float64, other Wave) Wave {
	start := samples(at)
	w = append(w, make(Wave, max(0, start+len(other)-len(w)))...)
	for i, v := range other {
		w[start+i] += v
	}
	return w
}

// Mix plays waves together.
func Mix(waves ...Wave) (all Wave) {
	for _, w := range waves {
		all = all.Add(0, w)
	}
	return all
}
