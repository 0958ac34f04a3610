// Package speaker plays a mixer on the sound device.
package speaker

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"raysmith/cmd/internal/sound"
)

// player is kept here, since one that is collected stops.
var player *oto.Player

// Play plays the mixer for as long as the program runs, and may be called once. ahead is how much sound the device holds.
// It waits for the device, and returns an error where there is none. Ebitengine's own audio would end the game then.
func Play(mixer *sound.Mixer, ahead time.Duration) error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sound.SampleRate, ChannelCount: 2,
		Format: oto.FormatSignedInt16LE, BufferSize: ahead})
	if err != nil {
		return err
	}
	<-ready
	if err := device.Err(); err != nil {
		return err
	}
	player = device.NewPlayer(mixer)
	player.SetBufferSize(4 * int(1.5*sound.SampleRate*ahead.Seconds())) // in bytes, and more than the device takes at once
	player.Play()
	return nil
}
