package synth

import "math"

// filter is a state-variable filter, which stays stable while its frequency moves.
func (w Wave) filter(frequency Curve, q float64, pick func(low, band, high float64) float64) Wave {
	var first, second float64
	for i, v := range w {
		g := math.Tan(math.Pi * min(frequency(timeOf(i)), Rate*0.45) / Rate)
		high := (v - (1/q+g)*first - second) / (1 + g*(g+1/q))
		band := g*high + first
		low := g*band + second
		first, second = band+g*high, low+g*band
		w[i] = pick(low, band/q, high)
	}
	return w
}

// Low keeps what is below a frequency. A q above 0.7 rings there.
func (w Wave) Low(frequency Curve, q float64) Wave {
	return w.filter(frequency, q, func(low, _, _ float64) float64 { return low })
}

// Band keeps what is near a frequency, the more narrowly the higher q is.
func (w Wave) Band(frequency Curve, q float64) Wave {
	return w.filter(frequency, q, func(_, band, _ float64) float64 { return band })
}

// High keeps what is above a frequency.
func (w Wave) High(frequency float64) Wave {
	return w.filter(Steady(frequency), 0.7, func(_, _, high float64) float64 { return high })
}

// Room adds an echo that takes so long to die away, at a share of the wave's level.
func (w Wave) Room(seconds, share float64) Wave {
	echo := make(Wave, len(w)+samples(seconds))
	for _, delay := range []int{557, 641, 733, 829, 947, 1051} {
		line, dull := make(Wave, delay), 0.0
		feedback := math.Pow(0.001, timeOf(delay)/seconds)
		for i := range echo {
			out := line[i%delay]
			dull += (out - dull) * 0.6
			if line[i%delay] = dull * feedback; i < len(w) {
				line[i%delay] += w[i]
			}
			echo[i] += out * share / 2.5
		}
	}
	for _, delay := range []int{113, 281} {
		line := make(Wave, delay)
		for i, v := range echo {
			in := v + line[i%delay]*0.6
			echo[i], line[i%delay] = line[i%delay]-in*0.6, in
		}
	}
	return echo.Add(0, w)
}
