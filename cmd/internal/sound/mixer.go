// Package sound loads a game's sounds and music, places them round the
// player and mixes them. Nothing that goes wrong here stops the game.
package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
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
)

// Mixer is an endless stream of 16-bit stereo. One goroutine may Read while another plays sounds.
type Mixer struct {
	bank bank

	mu                 sync.Mutex
	voices             []*voice
	loops              map[loopKey]*voice
	music              *voice
	effects, tuneLevel float32
	sum                []float32
	paused             bool
}

// NewMixer returns a silent Mixer. report is told, once and from any goroutine, of each file that can't be played.
func NewMixer(report func(error)) *Mixer {
	return &Mixer{bank: newBank(report), loops: map[loopKey]*voice{}}
}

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
	m.start(library, name, unplaced(1))
}

// PlayFootstep is Play with a little variety, so that no two steps are alike.
func (m *Mixer) PlayFootstep(library *level.Library, name string) {
	v := unplaced(0.8 + 0.2*rand.Float32())
	v.speed = 0.9 + 0.2*rand.Float64()
	m.start(library, name, v)
}

// PlayEvent starts an event's sound, if it has one.
func (m *Mixer) PlayEvent(w *engine.World, e engine.Event) {
	v := unplaced(1)
	if !e.Own {
		v.placed = true
		v.pos = e.Pos
		v.source = e.Source
		v.wanted = PlayerOf(w).receive(v)
		v.heard = v.wanted
	}
	if v.heard.loudness() > 0 || v.source != nil { // the player may yet walk into a sound entity's reach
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
			if v.heard.loudness() > other.heard.loudness() || other.fading {
				m.voices[i] = v
			}
			return
		}
	}
	if len(m.voices) >= maxVoices {
		oldest := max(0, slices.IndexFunc(m.voices, func(v *voice) bool { return v.source == nil })) // a designer's own may be long
		m.voices = slices.Delete(m.voices, oldest, oldest+1)
	}
	m.voices = append(m.voices, v)
}

// Listen places the sounds that are playing again, round where the player is now, and plays the loops in reach.
func (m *Mixer) Listen(w *engine.World) { m.ListenAs(PlayerOf(w)) }

// ListenAs is Listen for any ears.
func (m *Mixer) ListenAs(l Listener) {
	m.setLoops(l.World.Library(), l.audibleLoops())
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		switch {
		case !v.placed || v.fading:
		case v.source == nil:
			v.wanted = l.receive(v)
			v.heard = v.wanted
		case l.hears(v.source.Entity):
			v.wanted = l.receive(v)
		default:
			v.fadeOut()
		}
	}
}

// StopSounds fades out all but the music and the loops.
func (m *Mixer) StopSounds() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		v.fadeOut()
	}
}

// Busy reports whether any sound but the music and the loops is playing.
func (m *Mixer) Busy() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.ContainsFunc(m.voices, func(v *voice) bool { return !v.fading })
}

// SetMusic loops a named tune, or none. One that is playing already goes on.
func (m *Mixer) SetMusic(library *level.Library, name string) {
	var next *voice
	if path := library.Tune(name); name != "" && path != "" {
		next = unplaced(1)
		next.track = m.bank.track(library, path)
		next.loops = true
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.music == nil || next == nil || m.music.track != next.track {
		m.music = next
	}
}

// NextLevel stops the sound entities, and lets go of the decoded sounds where they have used up much of the limit.
func (m *Mixer) NextLevel() {
	m.StopLoops()
	m.mu.Lock()
	for _, v := range m.voices {
		if v.source != nil {
			v.fadeOut()
		}
	}
	m.mu.Unlock()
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
	for key, v := range m.loops {
		v.addTo(m.sum, m.effects)
		if v.over {
			delete(m.loops, key)
		}
	}
	if m.music != nil {
		m.music.addTo(m.sum, m.tuneLevel)
	}
	for i, sample := range m.sum {
		// Many loud sounds at once are rounded off, where cutting them would crackle.
		binary.LittleEndian.PutUint16(p[2*i:], uint16(audio.Quantise(float32(math.Tanh(float64(sample)/32768)))))
	}
	return frames * frameBytes, nil
}
