package touch

import (
	"image"
	"testing"

	"raysmith/cmd/game/internal/paint"
)

func TestNoButtonCoversAnotherOrTheStickOnAPhone(t *testing.T) {
	for _, size := range []image.Point{{360, 740}, {740, 360}, {320, 568}, {568, 320}} {
		for _, armed := range []bool{true, false} {
			c := paint.Canvas{Display: paint.Display{Fingers: true, Density: 1}}
			c.Begin(size)
			var controls Controls
			controls.Draw(&c, Layout{Armed: armed, Jump: true, Torch: true, Map: true, Corner: 144})
			for i, b := range controls.buttons {
				if b.at.X-b.radius < 180 && b.at.Y > c.Bounds.H-320 {
					t.Errorf("at %v, %s is on the stick", size, b.name)
				}
				for _, other := range controls.buttons[:i] {
					if b.at.Minus(other.at).Len() < b.radius+other.radius {
						t.Errorf("at %v, %s covers %s", size, b.name, other.name)
					}
				}
			}
		}
	}
}
