package audition

import (
	"errors"
	"strings"
	"testing"

	"raysmith/cmd/internal/sound"
	"raysmith/pkg/level"
)

func TestWithoutADeviceEachTrySaysSo(t *testing.T) {
	reports := make(chan error, 4)
	p := New(func(err error) { reports <- err })
	p.Device = func(*sound.Mixer) error { return errors.New("no card") }
	library := level.NewLibrary(level.New(1, 1), nil, nil)
	for _, path := range []string{library.Sound("hum"), library.Sound("wind")} {
		p.Toggle(library, path)
		if err := <-reports; !strings.Contains(err.Error(), "no sound device") {
			t.Error(err)
		}
	}
	p.SetListening(true)
	if p.Listening() {
		t.Error("it listens without a device")
	}
}
