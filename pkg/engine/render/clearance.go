package render

import (
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/vec"
)

// clearanceAxes are the lines along which a picture looks for walls.
var clearanceAxes = [...]vec.Vec{vec.New(1, 0), vec.New(0, 1), vec.New(math.Sqrt2/2, math.Sqrt2/2), vec.New(math.Sqrt2/2, -math.Sqrt2/2)}

// clearOfWalls moves a place until a picture that reaches radius to either side of it cuts
// into no wall, door or thin wall, from wherever it is seen. In a gap that is too narrow it gives the middle.
func clearOfWalls(w *engine.World, pos vec.Vec, radius float64) vec.Vec {
	room := func(direction vec.Vec) float64 {
		end := w.Trace(engine.At(pos.Point()), engine.At(pos.Along(direction, 2*radius).Point()), engine.Shot).At
		return vec.Of(end).Sub(pos).Len()
	}
	for _, axis := range clearanceAxes {
		ahead, behind := room(axis), room(axis.Scale(-1))
		switch {
		case ahead+behind < 2*radius:
			pos = pos.Along(axis, (ahead-behind)/2)
		case ahead < radius:
			pos = pos.Along(axis, ahead-radius)
		case behind < radius:
			pos = pos.Along(axis, radius-behind)
		}
	}
	return pos
}
