package sound

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// maxLoops is how many looping sound entities are heard at once: the loudest.
const maxLoops = 12

// loopKey tells a looping sound entity from the others, through edits that renumber them.
type loopKey struct {
	// handle is the editor's. Without one, the place stands in.
	handle int
	pos    engine.Vec
	path   string
}

// audibleLoop is a looping sound entity that the listener is in reach of.
type audibleLoop struct {
	key   loopKey
	heard reception
	phase float64
}

func (l Listener) audibleLoops() (loops []audibleLoop) {
	entities := l.World.Level().Entities
	at := l.Pos.Point()
	for i := range entities {
		e := &entities[i]
		far := max(math.Abs(e.X-at.X), math.Abs(e.Y-at.Y)) > cmp.Or(e.Radius, level.MaxSoundRadius)
		if e.Kind != level.SoundSource || e.Single || far || !l.hears(i) {
			continue
		}
		source := engine.SoundSourceOf(l.World.Level(), i)
		loop := audibleLoop{key: loopKey{handle: e.Handle, path: l.World.Library().Sound(source.Sound)}, heard: l.receiveSource(&source)}
		if e.Handle == 0 {
			loop.key.pos = source.Pos
		}
		if !e.Hidden { // what a rule starts begins at its beginning; two fires in a room must not crackle in step
			_, loop.phase = math.Modf(float64(i) * math.Phi)
		}
		if loop.heard.loudness() > 0 && loop.key.path != "" {
			loops = append(loops, loop)
		}
	}
	slices.SortStableFunc(loops, func(a, b audibleLoop) int { return cmp.Compare(b.heard.loudness(), a.heard.loudness()) })
	return loops[:min(len(loops), maxLoops)]
}

// setLoops starts and places some loops, and fades out all others.
func (m *Mixer) setLoops(library *level.Library, loops []audibleLoop) {
	started := map[loopKey]*voice{}
	for _, loop := range loops {
		m.mu.Lock()
		playing := m.loops[loop.key] != nil
		m.mu.Unlock()
		if !playing {
			// Finding the track reads the disk, so the lock is not held.
			started[loop.key] = &voice{track: m.bank.track(library, loop.key.path), speed: 1, phase: loop.phase, loops: true}
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.Copy(m.loops, started)
	for _, v := range m.loops {
		v.fadeOut()
	}
	for _, loop := range loops {
		if v := m.loops[loop.key]; v != nil {
			v.fading = false
			v.wanted = loop.heard
		}
	}
}

// StopLoops fades out the looping sound entities. The next Listen starts them again, from their files as they are then.
func (m *Mixer) StopLoops() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.loops {
		v.fadeOut()
		m.voices = append(m.voices, v)
	}
	clear(m.loops)
}
