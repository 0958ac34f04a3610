package sound

import (
	"math"
	"slices"

	"raysmith/assets/gen/internal/synth"
)

type wave = synth.Wave

var (
	tone, noise, mix    = synth.Tone, synth.Noise, synth.Mix
	steady, glide, line = synth.Steady, synth.Glide, synth.Line
)

// thump is a drum skin, or a heavy thing that lands.
func thump(seconds, from, to float64) wave {
	return tone(seconds, synth.Sine, glide(from, to, seconds/3)).Struck()
}

// tap is a short knock of noise round a pitch.
func tap(seconds, pitch float64) wave {
	return noise(seconds).Band(steady(pitch), 2).Gain(2.5).Struck()
}

// ring is something struck, with partials at some ratios to its pitch. The higher die sooner.
func ring(seconds, pitch float64, ratios ...float64) (w wave) {
	for i, ratio := range ratios {
		w = w.Add(0, tone(seconds/math.Sqrt(float64(i+1)), synth.Sine, steady(pitch*ratio)).Struck().Gain(0.6/float64(i+1)))
	}
	return w
}

func clank(seconds, pitch float64) wave {
	return mix(ring(seconds, pitch, 1, 1.59, 2.37, 3.11, 4.43), tap(0.03, pitch*3))
}

func chime(seconds, pitch float64) wave { return ring(seconds, pitch, 1, 2, 3.01, 4.2) }

// phrase plays notes by name, so far apart.
func phrase(gap float64, play func(pitch float64) wave, notes ...string) (w wave) {
	for i, name := range notes {
		w = w.Add(float64(i)*gap, play(pitchOf(name)))
	}
	return w
}

// whoosh is air that rises and falls in pitch.
func whoosh(seconds, low, high float64) wave {
	return noise(seconds).Band(line(0, low, seconds*0.4, high, seconds, low), 1.6).Gain(2).Swell(seconds*0.4, seconds*0.6)
}

// blast is a shot: a crack, a roar that darkens, and a thump.
func blast(seconds, bright, body float64) wave {
	return mix(noise(0.02).High(1500).Struck(), noise(seconds).Low(glide(bright, body*2, seconds/2), 0.9).Gain(1.6).Struck(),
		thump(seconds*0.6, body*2.5, body*0.6).Gain(0.8)).Drive(2.2)
}

// vowel holds the first three resonances of a mouth.
type vowel [3]float64

var (
	ah = vowel{750, 1200, 2550}
	eh = vowel{560, 1800, 2500}
	ee = vowel{310, 2250, 3000}
	oh = vowel{480, 850, 2500}
	oo = vowel{320, 750, 2300}
	uh = vowel{600, 1100, 2400}
)

// throat is a voice. size scales its resonances down, breath mixes in noise, and rasp is its growl.
type throat struct{ size, breath, rasp float64 }

// cry glides evenly through some vowels.
func (t throat) cry(seconds float64, pitch synth.Curve, vowels ...vowel) (w wave) {
	source := tone(seconds, synth.Saw, pitch.Wobble(6.3, 0.015).Wobble(41, 0.06*t.rasp)).
		Shape(steady(1).Wobble(29, t.rasp)).Add(0, noise(seconds).Gain(t.breath))
	for formant, gain := range []float64{1, 0.9, 0.6} {
		var path []float64
		for i, v := range vowels {
			path = append(path, seconds*float64(i)/float64(max(1, len(vowels)-1)), v[formant]/t.size)
		}
		w = w.Add(0, slices.Clone(source).Band(line(path...), 7).Gain(3*gain))
	}
	return w.Drive(1+2*t.rasp).Swell(0.02, seconds/2)
}
