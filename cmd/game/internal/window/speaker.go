package window

import (
	"github.com/ebitengine/oto/v3"

	"raysmith/cmd/game/internal/sound"
)

// player is kept here, since one that is collected stops.
var player *oto.Player

// speak plays the mixer for as long as the program runs. Ebitengine's own audio
// would end the game where there is no sound device; this leaves it silent.
func speak(mixer *sound.Mixer) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sound.SampleRate, ChannelCount: 2,
		Format: oto.FormatSignedInt16LE, BufferSize: soundAhead})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	player = device.NewPlayer(mixer)
	player.SetBufferSize(4 * int(1.5*sound.SampleRate*soundAhead.Seconds())) // in bytes, and more than the device takes at once
	player.Play()
}
