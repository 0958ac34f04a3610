package sound

import (
	"math"

	"raysmith/pkg/engine"
)

// voice is one playing of a track.
type voice struct {
	*track
	// at is the position in the clip's frames, and speed multiplies its rate.
	at, speed float64
	// phase is the share of the clip that a loop has yet to skip as it starts.
	phase float64
	// heard eases toward wanted, so that a door that closes makes no click.
	heard, wanted reception
	// dull holds each channel after the filter that muffles.
	dull [2]float32

	// pos is where it comes from, if it is placed. source is set for a sound entity's.
	pos    engine.Vec
	placed bool
	source *engine.SoundSource

	loops bool
	// fading makes it over once it is silent.
	fading, over bool
}

// reception is how a sound reaches the player.
type reception struct {
	left, right float32
	// muffling is from 0 in the open to 1 behind a wall.
	muffling float32
}

func (e reception) loudness() float32 { return e.left + e.right }

// unplaced returns a voice that is alike in both ears.
func unplaced(gain float32) *voice {
	both := reception{left: gain, right: gain}
	return &voice{speed: 1, heard: both, wanted: both}
}

func (v *voice) fadeOut() {
	v.fading = true
	v.wanted.left, v.wanted.right = 0, 0
}

const (
	// easing is the share of the way to wanted that is covered in a frame: most of it in a tenth of a second.
	easing = 1 / (0.04 * SampleRate)
	// dulling makes a low-pass filter of about 600 Hz.
	dulling = 0.082
	silent  = 0.001
)

// addTo waits, without advancing, where the voice's file has yet to be decoded.
func (v *voice) addTo(sum []float32, volume float32) {
	whole, c := v.whole.Load(), v.clip.Load()
	if c == nil {
		v.over = whole && !v.loops || v.fading
		return
	}
	frames := c.frames()
	step := v.speed * float64(c.rate) / SampleRate
	second := min(1, c.channels-1)
	v.at += v.phase * float64(frames)
	v.phase = 0
	for i := 0; i < len(sum); i, v.at = i+2, v.at+step {
		if v.at >= float64(frames) {
			v.over = whole && !v.loops
			if v.over || !whole {
				return
			}
			v.at = math.Mod(v.at, float64(frames))
		}
		frame := int(v.at)
		a, b := c.samples[frame*c.channels:], c.samples[min(frame+1, frames-1)*c.channels:]
		share := float32(v.at - float64(frame))
		v.ease()
		sum[i] += v.muffle(0, float32(a[0])*(1-share)+float32(b[0])*share) * v.heard.left * volume
		sum[i+1] += v.muffle(1, float32(a[second])*(1-share)+float32(b[second])*share) * v.heard.right * volume
	}
	v.over = v.fading && v.heard.loudness() < silent
}

func (v *voice) ease() {
	v.heard.left += (v.wanted.left - v.heard.left) * easing
	v.heard.right += (v.wanted.right - v.heard.right) * easing
	v.heard.muffling += (v.wanted.muffling - v.heard.muffling) * easing
}

// muffle takes the treble out of a channel's next sample, as far as the voice is muffled.
func (v *voice) muffle(channel int, sample float32) float32 {
	const floor = 1e-6 // keeps the filter from decaying into denormal numbers, which are slow
	v.dull[channel] += (sample-v.dull[channel])*dulling + floor
	return sample + (v.dull[channel]-sample)*v.heard.muffling
}
