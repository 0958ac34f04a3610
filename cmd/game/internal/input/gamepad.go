package input

import (
	"math"
	"strings"

	"raysmith/cmd/game/internal/paint"
)

// A gamepad's buttons are held like keys, and named by their place on an Xbox controller. These have a meaning in menus.
const (
	padPrefix  = "Pad"
	padConfirm = "PadA"
	padCancel  = "PadB"
	padStart   = "PadStart"
)

// Gamepad is the sticks of the gamepads. Each axis is from -1 to 1, rightward and downward.
type Gamepad struct {
	Connected  bool
	Walk, Look paint.Point
}

// IsButton reports whether a name is that of a gamepad's button.
func IsButton(name string) bool { return strings.HasPrefix(name, padPrefix) }

// lean is the way that the left stick is pushed, which menus take as a key, or "".
// It takes more to begin than to keep, so that a trembling thumb does not press twice.
func (s *State) lean(stick paint.Point) string {
	const begins, keeps = 0.6, 0.4
	ways := [...]struct {
		name   string
		amount float64
	}{{"StickUp", -stick.Y}, {"StickDown", stick.Y}, {"StickLeft", -stick.X}, {"StickRight", stick.X}}
	for _, way := range ways {
		if way.amount > keeps && s.Down(way.name) {
			return way.name
		}
	}
	for _, way := range ways {
		if way.amount > begins {
			return way.name
		}
	}
	return ""
}

// pastDeadZone takes a round dead zone out of a stick, and stretches the rest of its travel back to 1.
func pastDeadZone(stick paint.Point, zone float64) paint.Point {
	const full = 0.95 // few sticks reach 1 all round
	length := stick.Len()
	if length <= zone {
		return paint.Point{}
	}
	return stick.Times(min(1, (length-zone)/(full-zone)) / length)
}

// quantiser rounds a stick to a few steps along each axis. It stays on a step until the stick
// is well past it, so that a thumb at rest gives one long run in a recording.
type quantiser struct{ x, y float64 }

func (q *quantiser) round(stick paint.Point, steps float64) paint.Point {
	const stickiness = 0.8
	follow := func(step *float64, axis float64) float64 {
		if axis == 0 || math.Abs(axis*steps-*step) > stickiness {
			*step = math.Round(axis * steps)
		}
		return *step / steps
	}
	return paint.Point{X: follow(&q.x, stick.X), Y: follow(&q.y, stick.Y)}
}
