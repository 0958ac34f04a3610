// Package audition lets the designer hear single sounds, and the place where the preview stands.
package audition

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"raysmith/cmd/internal/sound"
	"raysmith/pkg/level"
)

// Player belongs to one goroutine. It opens the sound device only once there is something to hear.
type Player struct {
	// Mixer is what the device plays.
	Mixer *sound.Mixer
	// Device starts to play a mixer, and is called once, on another goroutine. Where it is nil, nothing reads the Mixer.
	Device func(*sound.Mixer) error

	report func(error)
	opened sync.Once
	// failure is set where the device could not be opened.
	failure atomic.Pointer[error]
	// last is the path of the latest single sound.
	last      string
	listening bool
}

// New returns a silent Player. report is told, from any goroutine, why something can't be heard.
func New(report func(error)) *Player {
	p := &Player{Mixer: sound.NewMixer(report), report: report}
	const volume = 0.8 // as a game starts
	p.Mixer.SetVolumes(volume, volume)
	return p
}

// open reports false, and says why, where there is known to be no device.
func (p *Player) open() bool {
	if failure := p.failure.Load(); failure != nil {
		p.report(*failure)
		return false
	}
	p.opened.Do(func() {
		if p.Device != nil {
			go p.openDevice()
		}
	})
	return true
}

func (p *Player) openDevice() {
	if err := p.Device(p.Mixer); err != nil {
		err = fmt.Errorf("no sound device could be opened: %w", err)
		p.failure.Store(&err)
		p.report(err)
	}
}

// Toggle plays a sound's file once, in place of any other. Where that file is playing already, it stops it.
func (p *Player) Toggle(library *level.Library, path string) {
	playing := p.Mixer.Busy() && path == p.last
	p.Mixer.StopSounds()
	if playing {
		return
	}
	if path == "" {
		p.report(errors.New("there is no sound to play"))
		return
	}
	if _, err := library.OpenSound(path); err != nil {
		p.report(err)
		return
	}
	if p.open() {
		p.last = path
		p.Mixer.Play(library, path)
	}
}

// Listening reports whether Follow plays the looping sounds of a place.
func (p *Player) Listening() bool { return p.listening }

// SetListening changes that.
func (p *Player) SetListening(on bool) {
	p.listening = on && p.open()
	if !p.listening {
		p.Mixer.StopLoops()
	}
}

// Follow moves the ears, or takes in an edit of their world.
func (p *Player) Follow(ears sound.Listener) {
	if p.listening {
		p.Mixer.ListenAs(ears)
	}
}
