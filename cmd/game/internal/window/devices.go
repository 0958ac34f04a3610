package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

var buttons = map[string]ebiten.MouseButton{input.Click: ebiten.MouseButtonLeft, "Mouse2": ebiten.MouseButtonRight,
	"Mouse3": ebiten.MouseButtonMiddle, "Mouse4": ebiten.MouseButton3, "Mouse5": ebiten.MouseButton4}

// sided keys are also reported under one name for both sides, which is the one that is bound.
var sided = map[ebiten.Key]bool{
	ebiten.KeyShiftLeft: true, ebiten.KeyShiftRight: true, ebiten.KeyControlLeft: true, ebiten.KeyControlRight: true,
	ebiten.KeyAltLeft: true, ebiten.KeyAltRight: true, ebiten.KeyMetaLeft: true, ebiten.KeyMetaRight: true,
}

type devices struct {
	pointer paint.Point
	// capturedFrames counts up from the last change of mode or size, at which the pointer jumps.
	capturedFrames int
	width, height  int
	// wheel gathers a touch pad's small steps into notches.
	wheel float64
}

func (d *devices) read() input.Devices {
	x, y := ebiten.CursorPosition()
	now := input.Devices{Pointer: paint.Point{X: float64(x), Y: float64(y)}, Focused: ebiten.IsFocused(),
		Captured: captured(), Layout: typedBy}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if !sided[key] {
			now.Held = append(now.Held, key.String())
		}
	}
	for name, button := range buttons {
		if ebiten.IsMouseButtonPressed(button) {
			now.Held = append(now.Held, name)
		}
	}
	for _, name := range takeTaps() {
		if !slices.Contains(now.Held, name) {
			now.Held = append(now.Held, name)
		}
	}
	_, turned := ebiten.Wheel()
	if d.wheel += turned; d.wheel >= 1 {
		now.Held, d.wheel = append(now.Held, input.WheelUp), 0
	} else if d.wheel <= -1 {
		now.Held, d.wheel = append(now.Held, input.WheelDown), 0
	}
	if d.capturedFrames++; !now.Captured {
		d.capturedFrames = 0
	}
	if d.capturedFrames > 2 {
		scale := ebiten.Monitor().DeviceScaleFactor()
		now.Motion = paint.Point{X: (now.Pointer.X - d.pointer.X) / scale, Y: (now.Pointer.Y - d.pointer.Y) / scale}
	}
	d.pointer = now.Pointer
	return now
}

// resized is told the window's size in each frame.
func (d *devices) resized(width, height int) {
	if width != d.width || height != d.height {
		d.width, d.height, d.capturedFrames = width, height, 0
	}
}
