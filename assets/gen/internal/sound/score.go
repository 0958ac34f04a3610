package sound

import (
	"math"
	"strings"

	"raysmith/assets/gen/internal/synth"
)

// tune is a loop of bars of four beats.
type tune struct {
	beatsAMinute float64
	bars         int
	// echo is the seconds that its room rings for.
	echo   float64
	tracks []track
}

// track is one instrument's part. Its bars are parted by |, and repeat to the
// end of the tune. The words of a bar share it evenly: a note such as f#3,
// several joined by +, a - that holds the one before, or a . for a rest.
type track struct {
	instrument func(pitch, seconds float64) wave
	gain, wet  float64
	bars       string
}

func pitchOf(name string) float64 {
	semitone := strings.IndexByte("c d ef g a b", name[0]) + strings.Count(name, "#")
	return 440 * math.Exp2(float64(semitone-9)/12+float64(name[len(name)-1])-'4')
}

func (t tune) play() wave {
	var all wave
	bar := 4 * 60 / t.beatsAMinute
	for _, track := range t.tracks {
		all = all.Add(0, track.play(t.bars, bar).Gain(track.gain).Room(t.echo, track.wet))
	}
	return all.High(30).Loop(float64(t.bars) * bar)
}

func (t track) play(bars int, seconds float64) (part wave) {
	type note struct {
		word       string
		start, end float64
	}
	var notes []note
	written := strings.Split(t.bars, "|")
	for bar := range bars {
		words := strings.Fields(written[bar%len(written)])
		for i, word := range words {
			at := func(step int) float64 { return (float64(bar) + float64(step)/float64(len(words))) * seconds }
			if word == "-" {
				notes[len(notes)-1].end = at(i + 1)
			} else if word != "." {
				notes = append(notes, note{word, at(i), at(i + 1)})
			}
		}
	}
	for _, n := range notes {
		for name := range strings.SplitSeq(n.word, "+") {
			part = part.Add(n.start, t.instrument(pitchOf(name), n.end-n.start))
		}
	}
	return part
}

func twin(seconds, pitch, apart float64) wave {
	return mix(tone(seconds, synth.Saw, steady(pitch*(1+apart))), tone(seconds, synth.Saw, steady(pitch*(1-apart)))).Gain(0.5)
}

func pad(pitch, seconds float64) wave {
	return twin(seconds+0.6, pitch, 0.003).Low(steady(pitch*2+300).Wobble(0.3, 0.3), 0.8).Swell(0.6, 0.8)
}

func harp(pitch, seconds float64) wave {
	return tone(seconds+1, synth.Saw, steady(pitch)).Low(glide(pitch*7, pitch*1.4, 0.35), 0.8).Struck()
}

func lute(pitch, seconds float64) wave {
	return twin(seconds+0.6, pitch, 0.002).Low(glide(pitch*12, pitch*2.5, 0.2), 1.8).Struck()
}

func flute(pitch, seconds float64) wave {
	sung := steady(pitch).Wobble(5.2, 0.006)
	return mix(tone(seconds+0.1, synth.Sine, sung), tone(seconds+0.1, synth.Square, sung).Low(steady(pitch*3), 0.7).Gain(0.3),
		noise(seconds+0.1).Band(steady(pitch*2), 6).Gain(0.3)).Swell(0.07, 0.2)
}

func brass(pitch, seconds float64) wave {
	return twin(seconds+0.05, pitch, 0.004).Low(line(0, pitch, 0.05, pitch*7, 0.4, pitch*3.5), 1.3).Swell(0.015, min(0.25, seconds/2))
}

func bass(pitch, seconds float64) wave {
	return mix(tone(seconds, synth.Saw, steady(pitch)).Low(glide(1500, 260, 0.14), 2.2), tone(seconds, synth.Sine, steady(pitch)).Gain(0.5)).
		Drive(1.6).Swell(0.004, 0.03)
}

func drum(pitch, _ float64) wave {
	return mix(thump(25/pitch, pitch*2.2, pitch), tap(0.03, pitch*7).Gain(0.3))
}

func snare(pitch, _ float64) wave {
	return mix(noise(0.22).High(1100).Struck(), thump(0.11, pitch*1.6, pitch))
}

func shaker(pitch, seconds float64) wave { return noise(seconds*0.7 + 0.02).High(pitch * 2).Struck() }

func bell(pitch, _ float64) wave { return ring(3, pitch, 1, 2.01, 2.4, 3, 4.5) }
