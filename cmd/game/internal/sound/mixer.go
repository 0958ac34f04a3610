// Package sound loads a game's sounds and music, places them round the
// player and mixes them. Nothing that goes wrong here stops the game.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
	"raysmith/pkg/level/audio"
)

// SampleRate is that of what a Mixer gives, in frames a second.
const SampleRate = 44100

const (
	frameBytes = 4
	maxVoices  = 24
	// A sound is at full volume up to nearby cells away, and fades to nothing at audible.
	nearby, audible = 2.0, 28.0
	// muffled is the share of a sound that comes round a wall.
	muffled = 0.55
)

// Mixer is an endless stream of 16-bit stereo. One goroutine may Read while another plays sounds.
type Mixer struct {
	bank bank

	mu                 sync.Mutex
	voices             []*voice
	music              *voice
	effects, tuneLevel float32
	sum                []float32
	paused             bool
}

type voice struct {
	*track
	// at is the position in the clip's frames.
	at          float64
	left, right float32
	// source is where it comes from, if it is placed.
	source engine.Vec
	placed bool
	loops  bool
	over   bool
}

// NewMixer returns a silent Mixer. report is told, once and from any goroutine, of each file that can't be played.
func NewMixer(report func(error)) *Mixer { return &Mixer{bank: newBank(report)} }

// SetVolumes takes each from 0 to 1.
func (m *Mixer) SetVolumes(effects, music float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects, m.tuneLevel = float32(effects*effects), float32(music*music) // the ear hears a square as even steps
}

// SetPaused makes it silent, and holds every sound where it is.
func (m *Mixer) SetPaused(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
}

// Play starts a named sound that comes from no place.
func (m *Mixer) Play(library *level.Library, name string) {
	m.start(library, name, &voice{left: 1, right: 1})
}

// PlayEvent starts an event's sound, if it has one.
func (m *Mixer) PlayEvent(w *engine.World, e engine.Event) {
	v := &voice{left: 1, right: 1, source: e.Pos, placed: !e.Own}
	if v.place(w); v.left+v.right > 0 {
		m.start(w.Library(), e.Sound, v)
	}
}

func (m *Mixer) start(library *level.Library, name string, v *voice) {
	if name == "" {
		return
	}
	path := library.Sound(name)
	if path == "" {
		return
	}
	v.track = m.bank.track(library, path)
	m.mu.Lock()
	defer m.mu.Unlock()
	for i, other := range m.voices {
		if other.track == v.track && other.at == 0 { // pellets that land together make one sound
			if v.left+v.right > other.left+other.right {
				m.voices[i] = v
			}
			return
		}
	}
	if len(m.voices) == maxVoices {
		m.voices = slices.Delete(m.voices, 0, 1)
	}
	m.voices = append(m.voices, v)
}

// Listen places the sounds that are playing again, round where the player is now.
func (m *Mixer) Listen(w *engine.World) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		v.place(w)
	}
}

func (v *voice) place(w *engine.World) {
	if !v.placed {
		return
	}
	line := v.source.Sub(w.Player.Pos)
	distance := line.Len().Float()
	fade := max(0, min(1, (audible-distance)/(audible-nearby)))
	gain := fade * fade
	// A door or a wall is heard from its own middle, so the last cell does not count.
	if hit := w.Trace(w.Player.Pos, v.source, engine.Sight); hit.At.Sub(v.source).Len() > engine.One {
		gain *= muffled
	}
	// The far ear keeps a little, and a sound at the player's feet has no side.
	side := 0.8 * min(distance, 1) * (line.Angle() - w.Player.Angle).Dir().Y.Float()
	v.left, v.right = float32(gain*min(1, 1-side)), float32(gain*min(1, 1+side))
}

// SetMusic loops a named tune, or none. One that is playing already goes on.
func (m *Mixer) SetMusic(library *level.Library, name string) {
	var next *voice
	if path := library.Tune(name); name != "" && path != "" {
		next = &voice{track: m.bank.track(library, path), left: 1, right: 1, loops: true}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.music == nil || next == nil || m.music.track != next.track {
		m.music = next
	}
}

// NextLevel lets go of the decoded sounds where they have used up much of the limit.
func (m *Mixer) NextLevel() {
	if m.bank.samples.Load() > sampleLimit/4 {
		m.bank = newBank(m.bank.report)
	}
}

// Read implements io.Reader. It never blocks and never ends.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames := len(p) / frameBytes
	if m.paused {
		clear(p)
		return frames * frameBytes, nil
	}
	m.sum = slices.Grow(m.sum[:0], 2*frames)[:2*frames]
	clear(m.sum)
	for _, v := range m.voices {
		v.addTo(m.sum, m.effects)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.over })
	if m.music != nil {
		m.music.addTo(m.sum, m.tuneLevel)
	}
	for i, sample := range m.sum {
		// Many loud sounds at once are rounded off, where cutting them would crackle.
		binary.LittleEndian.PutUint16(p[2*i:], uint16(audio.Quantise(float32(math.Tanh(float64(sample)/32768)))))
	}
	return frames * frameBytes, nil
}

// addTo waits, without advancing, where the voice's file has yet to be decoded.
func (v *voice) addTo(sum []float32, volume float32) {
	whole, c := v.whole.Load(), v.clip.Load()
	if c == nil {
		v.over = whole
		return
	}
	frames, step, second := c.frames(), float64(c.rate)/SampleRate, min(1, c.channels-1)
	for i := 0; i < len(sum); i, v.at = i+2, v.at+step {
		if v.at >= float64(frames) {
			if v.over = whole && !v.loops; v.over || !whole {
				return
			}
			v.at = math.Mod(v.at, float64(frames))
		}
		frame := int(v.at)
		a, b := c.samples[frame*c.channels:], c.samples[min(frame+1, frames-1)*c.channels:]
		share := float32(v.at - float64(frame))
		sum[i] += (float32(a[0])*(1-share) + float32(b[0])*share) * v.left * volume
		sum[i+1] += (float32(a[second])*(1-share) + float32(b[second])*share) * v.right * volume
	}
}
