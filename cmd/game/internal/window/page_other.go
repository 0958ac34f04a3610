//go:build !js

package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// soundAhead is how much sound the device holds.
const soundAhead = 40 * time.Millisecond

func captured() bool { return ebiten.CursorMode() == ebiten.CursorModeCaptured }

// takeTaps has none to add: on a desktop a press lasts until a frame has seen it.
func takeTaps() []string { return nil }
