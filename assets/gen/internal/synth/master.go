package synth

import (
	"encoding/binary"
	"math"
	"slices"
)

// Loudness is the root mean square of the loudest stretch of so many seconds.
func (w Wave) Loudness(seconds float64) float64 {
	n, sum, most := samples(seconds), 0.0, 0.0
	for i, v := range w {
		if sum += v * v; i >= n {
			sum -= w[i-n] * w[i-n]
		}
		most = max(most, sum)
	}
	return math.Sqrt(most / float64(n))
}

// Level sets the Loudness, and rounds off the peaks that would pass full scale.
func (w Wave) Level(loudness, seconds float64) Wave {
	const ceiling, rounds = 0.94, 6
	gain, out := loudness/w.Loudness(seconds), Wave(nil)
	for range rounds {
		out = slices.Clone(w).Drive(gain / ceiling).Gain(ceiling)
		gain *= loudness / out.Loudness(seconds)
	}
	return out
}

// Trim cuts off a tail that is too quiet to hear.
func (w Wave) Trim() Wave {
	end := len(w)
	for end > 0 && math.Abs(w[end-1]) < 0.002 {
		end--
	}
	return w[:end]
}

// Loop folds what sounds past a length back onto the start, so that it repeats without a seam.
func (w Wave) Loop(seconds float64) Wave {
	loop := make(Wave, samples(seconds))
	for i, v := range w {
		loop[i%len(loop)] += v
	}
	return loop
}

// WAV returns the wave as a file of 16-bit samples.
func (w Wave) WAV() []byte {
	le := binary.LittleEndian
	size := uint32(2 * len(w))
	file := append(le.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	const pcmMono, twoBytesOf16Bits = 1 | 1<<16, 2 | 16<<16
	for _, field := range []uint32{16, pcmMono, Rate, 2 * Rate, twoBytesOf16Bits} {
		file = le.AppendUint32(file, field)
	}
	file = le.AppendUint32(append(file, "data"...), size)
	for _, v := range w {
		file = le.AppendUint16(file, uint16(int16(math.Round(v*math.MaxInt16))))
	}
	return file
}
