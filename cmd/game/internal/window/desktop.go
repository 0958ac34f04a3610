//go:build !js

package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

// soundAhead is how much sound the device holds.
func soundAhead() time.Duration { return 40 * time.Millisecond }

// platform is what a desktop does otherwise than a web page.
type platform struct {
	pointer paint.Point
	// capturedFrames counts up from the last change of mode or size, at which the pointer jumps.
	capturedFrames int
	width, height  int
}

func newPlatform(*app.App) *platform { return new(platform) }

// read adds the captured mouse to a frame, and returns the notches that the wheel has turned.
func (p *platform) read(now *input.Devices) (notches float64) {
	now.Captured = ebiten.CursorMode() == ebiten.CursorModeCaptured
	p.capturedFrames++
	if !now.Captured {
		p.capturedFrames = 0
	}
	if p.capturedFrames > 2 {
		now.Motion = now.Pointer.Minus(p.pointer).Times(1 / ebiten.Monitor().DeviceScaleFactor())
	}
	p.pointer = now.Pointer
	_, notches = ebiten.Wheel()
	return notches
}

// resized is told the window's size in each frame.
func (p *platform) resized(width, height int) {
	if width != p.width || height != p.height {
		p.width, p.height = width, height
		p.capturedFrames = 0
	}
}

func (p *platform) capture(on bool) {
	mode := ebiten.CursorModeVisible
	if on {
		mode = ebiten.CursorModeCaptured
	}
	ebiten.SetCursorMode(mode)
}
