package window

import (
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
	*platform
	// wheel gathers a touch pad's small steps into notches.
	wheel float64
}

func (d *devices) read() input.Devices {
	x, y := ebiten.CursorPosition()
	now := input.Devices{Pointer: paint.Point{X: float64(x), Y: float64(y)}, Focused: ebiten.IsFocused(), Layout: typedBy}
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
	if now.Focused { // a gamepad speaks to every window
		readGamepads(&now)
	}
	d.wheel += d.platform.read(&now)
	switch {
	case d.wheel >= 1:
		now.Held = append(now.Held, input.WheelUp)
		d.wheel = 0
	case d.wheel <= -1:
		now.Held = append(now.Held, input.WheelDown)
		d.wheel = 0
	}
	return now
}
