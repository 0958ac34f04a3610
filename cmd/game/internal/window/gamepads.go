package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

var padButtons = map[ebiten.StandardGamepadButton]string{
	ebiten.StandardGamepadButtonRightBottom: "PadA", ebiten.StandardGamepadButtonRightRight: "PadB",
	ebiten.StandardGamepadButtonRightLeft: "PadX", ebiten.StandardGamepadButtonRightTop: "PadY",
	ebiten.StandardGamepadButtonFrontTopLeft: "PadLB", ebiten.StandardGamepadButtonFrontTopRight: "PadRB",
	ebiten.StandardGamepadButtonFrontBottomLeft: "PadLT", ebiten.StandardGamepadButtonFrontBottomRight: "PadRT",
	ebiten.StandardGamepadButtonCenterLeft: "PadBack", ebiten.StandardGamepadButtonCenterRight: "PadStart",
	ebiten.StandardGamepadButtonLeftStick: "PadLS", ebiten.StandardGamepadButtonRightStick: "PadRS",
	ebiten.StandardGamepadButtonLeftTop: "PadUp", ebiten.StandardGamepadButtonLeftBottom: "PadDown",
	ebiten.StandardGamepadButtonLeftLeft: "PadLeft", ebiten.StandardGamepadButtonLeftRight: "PadRight",
}

// readGamepads takes all that have the standard layout as one.
func readGamepads(now *input.Devices) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		now.Gamepad.Connected = true
		for button, name := range padButtons {
			if ebiten.IsStandardGamepadButtonPressed(id, button) && !slices.Contains(now.Held, name) {
				now.Held = append(now.Held, name)
			}
		}
		takeFurther := func(stick *paint.Point, x, y ebiten.StandardGamepadAxis) {
			own := paint.Point{X: ebiten.StandardGamepadAxisValue(id, x), Y: ebiten.StandardGamepadAxisValue(id, y)}
			if own.Len() > stick.Len() {
				*stick = own
			}
		}
		takeFurther(&now.Gamepad.Walk, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
		takeFurther(&now.Gamepad.Look, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
	}
}
