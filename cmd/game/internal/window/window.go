// Package window shows an App with Ebitengine. It is the only package that needs a display or a sound device.
package window

import (
	"context"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/internal/speaker"
)

// idleFrame leaves the processor to the editor during a playtest, and still shows its edits at once.
const idleFrame = 40 * time.Millisecond

type window struct {
	app      *app.App
	stop     context.Context
	devices  devices
	textures textures
	last     time.Time

	// These are as they were last asked for.
	title          string
	full, captured bool
	// wasFull is what the window really was in the frame before.
	wasFull bool
	// askedAt is when full last changed.
	askedAt time.Time
}

// Run returns when the player quits or closes the window, or stop is done.
func Run(stop context.Context, a *app.App) error {
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(320, 200, -1, -1)
	ebiten.SetWindowSize(firstSize())
	ebiten.SetWindowTitle(a.Title())
	if icon := a.Icon(); icon != nil {
		ebiten.SetWindowIcon([]image.Image{icon})
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)                       // the App keeps its own time
	go func() { _ = speaker.Play(a.Mixer, soundAhead()) }() // without a device the game is silent
	w := &window{app: a, stop: stop, devices: devices{platform: newPlatform(a)}, textures: textures{}}
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "raysmith-game", X11InstanceName: "raysmith-game"})
}

// firstSize is 1280×720, or less on a small screen.
func firstSize() (width, height int) {
	zoom := 1.0
	if width, height := ebiten.Monitor().Size(); width > 0 && height > 0 {
		zoom = min(1, 0.9*float64(width)/1280, 0.9*float64(height)/720)
	}
	return int(1280 * zoom), int(720 * zoom)
}

func (w *window) Update() error {
	if w.app.Idle() {
		time.Sleep(idleFrame)
	}
	now, seconds := time.Now(), 0.0
	if !w.last.IsZero() {
		seconds = now.Sub(w.last).Seconds()
	}
	w.last = now
	devices := w.devices.read()
	w.app.Update(devices, seconds)
	if w.app.Done() || w.stop.Err() != nil {
		return ebiten.Termination
	}
	if title := w.app.Title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	w.fillScreen(devices)
	if wants := w.app.WantsMouse(); wants != w.captured {
		w.captured = wants
		w.devices.capture(wants)
	}
	return nil
}

// fillScreen follows the setting, and lets the setting follow a window that the system has changed or left as it was.
func (w *window) fillScreen(now input.Devices) {
	const patience = 3 * time.Second
	is := ebiten.IsFullscreen()
	changed := is != w.wasFull
	w.wasFull = is
	if is != w.full && (changed || time.Since(w.askedAt) > patience) {
		w.full = is
		w.app.SetFullScreen(is)
	}
	if w.full != w.app.Settings.FullScreen && !now.NoFullScreen {
		w.full = !w.full
		w.askedAt = time.Now()
		ebiten.SetFullscreen(w.full)
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	w.textures.draw(screen, w.app.Draw(screen.Bounds().Size()).Quads)
}

// Layout gives the App the device's own pixels.
func (w *window) Layout(width, height int) (int, int) {
	w.devices.resized(width, height)
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(math.Ceil(float64(width)*scale))), max(1, int(math.Ceil(float64(height)*scale)))
}
