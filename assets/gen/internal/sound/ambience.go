package sound

import (
	"math"
	"math/rand/v2"

	"raysmith/assets/gen/internal/synth"
)

// loops are for sound entities, and repeat without a seam.
func loops() map[string]wave {
	return map[string]wave{"hum": hum(), "wind": wind(), "drips": drips(), "fire": fire()}
}

// overlap is how long the end of a loop of noise takes to give way to its start.
const overlap = 0.5

// seamless makes a loop of noise that is longer by overlap. The fades keep the power even.
func seamless(w wave, seconds float64) wave {
	return w.Shape(func(t float64) float64 {
		return math.Sqrt(max(0, min(1, t/overlap, (seconds+overlap-t)/overlap)))
	}).Loop(seconds)
}

// hum is a transformer. Each partial has a whole number of cycles in the loop, and two of them beat.
func hum() (w wave) {
	const seconds = 2
	for _, partial := range []struct{ pitch, gain float64 }{
		{50, 0.6}, {100, 1}, {100.5, 0.3}, {150, 0.35}, {200, 0.45}, {300, 0.25}, {400, 0.12}, {601, 0.07}, {900, 0.03},
	} {
		w = w.Add(0, tone(seconds, synth.Sine, steady(partial.pitch)).Gain(partial.gain))
	}
	buzz := seamless(noise(seconds+overlap).Band(steady(2600), 3), seconds).Shape(steady(0.12).Wobble(100, 1))
	// Every partial starts at its steepest, so the loop is turned to start elsewhere.
	return buzz.Add(0.002, w).Loop(seconds)
}

// wind is a rumble, and two whistles that rise with the gusts.
func wind() wave {
	const seconds, whole, gust = 6, 6 + overlap, 1.0 / 6
	rumble := noise(whole).Low(steady(240).Wobble(gust, 0.3), 0.8).High(45).Gain(1.6)
	low := noise(whole+0.01).Band(steady(430).Wobble(gust, 0.25).Wobble(3*gust, 0.1), 14).Gain(3.2)
	high := noise(whole+0.02).Band(steady(790).Wobble(2*gust, 0.16).Wobble(5*gust, 0.05), 20).Gain(1.6)
	return seamless(mix(rumble, low, high), seconds).Shape(steady(1).Wobble(gust, 0.4).Wobble(4*gust, 0.15))
}

// drips is water falling in a cellar. A drop's pitch rises as its bubble closes.
func drips() (w wave) {
	for _, drop := range []struct{ at, pitch, gain float64 }{
		{0.3, 900, 1}, {1.25, 1350, 0.45}, {1.9, 780, 0.8}, {2.08, 1600, 0.25}, {3.2, 1050, 0.9}, {4.15, 1250, 0.4}, {4.55, 700, 0.55},
	} {
		bubble := tone(0.09, synth.Sine, line(0, drop.pitch, 0.09, 2.1*drop.pitch)).Struck()
		w = w.Add(drop.at, mix(bubble, tap(0.008, 3500).Gain(0.3)).Gain(drop.gain))
	}
	return w.Room(1.3, 0.6).Loop(5)
}

// fire is a low roar, with crackles at random.
func fire() wave {
	const seconds = 4
	roar := noise(seconds+overlap).Low(steady(260), 0.7).High(50).Shape(steady(1).Wobble(2.25, 0.2).Wobble(7.5, 0.15))
	w := seamless(roar.Add(0, noise(seconds+overlap).Band(steady(3000), 0.6).Gain(0.03)), seconds)
	random := rand.New(rand.NewPCG(7, 1))
	for range 70 {
		at := seconds * random.Float64()
		crackle := tap(0.004+0.014*random.Float64(), 1200+3800*random.Float64())
		w = w.Add(at, crackle.Gain(0.08+0.6*math.Pow(random.Float64(), 4)))
	}
	return w.Loop(seconds)
}

// footsteps are a heel and then a toe.
func footsteps() map[string]wave {
	step := func(heel, toe wave) wave { return heel.Add(0.06, toe.Gain(0.5)) }
	grit := func(seconds, pitch float64) wave {
		return noise(seconds).Band(steady(pitch), 0.8).Shape(steady(1).Wobble(83, 0.6)).Swell(0.015, seconds*0.8)
	}
	splash := noise(0.26).Band(glide(900, 2600, 0.15), 1.2).Shape(steady(1).Wobble(31, 0.5)).Swell(0.02, 0.22)
	bubble := func(pitch float64) wave {
		return tone(0.06, synth.Sine, line(0, pitch, 0.06, 2*pitch)).Struck().Gain(0.3)
	}
	return map[string]wave{
		"step-stone":  step(mix(thump(0.07, 190, 90), tap(0.035, 1500).Gain(0.8)), tap(0.05, 2300)).Room(0.25, 0.15),
		"step-wood":   step(mix(ring(0.13, 125, 1, 2.3, 3.9), tap(0.03, 650).Gain(0.6)), mix(ring(0.08, 170, 1, 2.4), tap(0.03, 900))),
		"step-metal":  step(mix(thump(0.06, 170, 90), clank(0.2, 310).Gain(0.7)), clank(0.12, 470)).Room(0.25, 0.15),
		"step-carpet": step(mix(thump(0.09, 120, 60), grit(0.08, 380).Gain(0.5)), grit(0.09, 520)),
		"step-sand":   step(mix(thump(0.06, 110, 60).Gain(0.3), grit(0.13, 1500)), grit(0.14, 2400)),
		"step-water":  splash.Add(0, thump(0.08, 220, 90).Gain(0.3)).Add(0.07, bubble(520)).Add(0.15, bubble(760)),
	}
}

// frights are sudden.
func frights() map[string]wave {
	knock := func(pitch float64) wave { return mix(ring(0.16, pitch, 1, 2.2, 3.7), tap(0.025, 800).Gain(0.7)) }
	var strings wave
	for _, pitch := range []float64{622, 659, 932, 988, 1397} { // semitones and tritones
		strings = strings.Add(0, tone(1.3, synth.Saw, line(0, pitch, 1.3, pitch*1.04).Wobble(pitch/110, 0.008)).Gain(0.2))
	}
	splinters := mix(noise(0.12).Band(glide(2600, 900, 0.1), 1).Gain(2).Struck(), thump(0.18, 170, 60))
	for i, pitch := range []float64{310, 470, 240, 560, 380} {
		splinters = splinters.Add(0.05+0.075*float64(i), mix(ring(0.08, pitch, 1, 2.6), tap(0.02, 4*pitch)).Gain(0.7-0.12*float64(i)))
	}
	return map[string]wave{
		"knock":      knock(105).Add(0.36, knock(101)).Add(0.74, knock(96).Gain(1.2)).Room(0.7, 0.3),
		"sting":      strings.Low(glide(6000, 1800, 1), 0.8).Struck().Add(0, thump(0.8, 110, 38)).Room(0.8, 0.35),
		"break-wood": splinters.Room(0.35, 0.2),
	}
}

// murmurs are the quiet ones among the sounds of a mood.
func murmurs() map[string]wave {
	// A hinge sticks and slips, and each slip rings in the door.
	slips := func() wave {
		return tone(1.2, synth.Saw, line(0, 22, 0.35, 60, 0.6, 44, 1, 130, 1.2, 90).Wobble(7, 0.12))
	}
	creak := mix(slips().Band(line(0, 520, 1.2, 700), 16), slips().Band(line(0, 1250, 1.2, 1500), 18), slips().Band(steady(2400), 14))
	// A whisper is vowels made of breath alone.
	syllable := func(seconds float64, v vowel) (w wave) {
		for _, formant := range v {
			w = w.Add(0, noise(seconds).Band(steady(formant), 9))
		}
		return w.Swell(seconds/3, seconds/2)
	}
	hiss := func(seconds, pitch float64) wave {
		return noise(seconds).Band(steady(pitch), 3).Gain(0.5).Swell(seconds/2, seconds/2)
	}
	whisper := hiss(0.22, 5600).Add(0.16, syllable(0.3, eh)).Add(0.42, syllable(0.2, ee)).Add(0.7, hiss(0.2, 3100)).
		Add(0.84, syllable(0.42, ah)).Add(1.15, hiss(0.34, 6000))
	return map[string]wave{
		"creak":   creak.Swell(0.1, 0.15).Room(0.5, 0.25),
		"whisper": whisper.Room(0.7, 0.45),
		"torch":   tap(0.015, 3200).Add(0.045, mix(tap(0.02, 2100), ring(0.05, 1300, 1, 2.7).Gain(0.4))),
		"sizzle":  noise(0.4).High(2800).Shape(steady(1).Wobble(47, 0.5).Wobble(19, 0.3)).Swell(0.02, 0.3),
	}
}
