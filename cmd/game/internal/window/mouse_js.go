package window

import (
	"math"
	"syscall/js"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

// mostRefusals is how often in a row the player is asked for a click, before the game goes on without the mouse.
const mostRefusals = 3

// pageMouse locks the pointer itself. Ebitengine does not tell of a refusal, and
// waits a second and a half after each release, which every conversation has.
type pageMouse struct {
	wanted, everLocked bool
	refusals           int
	// These have come since the last frame.
	refused bool
	motion  paint.Point
	notches float64
}

func pointerLocked() bool { return document.Get("pointerLockElement").Truthy() }

func (m *pageMouse) listen() {
	on("mousemove", func(event js.Value) {
		if pointerLocked() {
			m.motion = m.motion.Plus(paint.Point{X: event.Get("movementX").Float(), Y: event.Get("movementY").Float()})
		}
	})
	on("mousedown", func(js.Value) { m.capture(m.wanted) }) // some browsers grant it only during a click
	on("pointerlockchange", func(js.Value) {
		if pointerLocked() {
			m.everLocked = true
			m.refusals = 0
			m.capture(m.wanted) // it may no longer be
		}
	})
	on("pointerlockerror", func(event js.Value) {
		event.Call("stopPropagation") // Ebitengine would log it as a fault
		m.refusals++
		m.refused = m.wanted && m.everLocked && m.refusals <= mostRefusals
	})
	on("wheel", func(event js.Value) {
		// A wheel's notch comes as one event of lines or of many pixels, and a touch pad's as many of a few.
		const leastNotch, pixelsPerNotch = 50, 100
		delta := -event.Get("deltaY").Float()
		if delta != 0 && (event.Get("deltaMode").Int() != 0 || math.Abs(delta) >= leastNotch) {
			m.notches += math.Copysign(1, delta)
		} else {
			m.notches += delta / pixelsPerNotch
		}
	})
}

func (m *pageMouse) capture(on bool) {
	m.wanted = on
	canvas := document.Call("querySelector", "canvas")
	switch {
	case on == pointerLocked(), !canvas.Get("requestPointerLock").Truthy():
	case on:
		if promise := canvas.Call("requestPointerLock"); promise.Truthy() {
			promise.Call("catch", ignore) // pointerlockerror tells of it too
		}
	default:
		document.Call("exitPointerLock")
	}
}

func (m *pageMouse) read(now *input.Devices) (notches float64) {
	now.Captured = pointerLocked()
	now.Motion = m.motion
	now.Refused = m.refused
	notches = m.notches
	m.motion = paint.Point{}
	m.refused = false
	m.notches = 0
	return notches
}
