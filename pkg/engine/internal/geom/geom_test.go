package geom

import (
	"image"
	"math"
	"slices"
	"testing"

	"raysmith/pkg/level"
)

func xy(x, y float64) Vec { return At(level.Point{X: x, Y: y}) }

func TestTrigonometryAtEveryAngle(t *testing.T) {
	for i := range 1 << 16 {
		a := Angle(i)
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / (1 << 16))
		dir := a.Dir()
		if math.Abs(float64(dir.X)-cos*float64(One)) > 0.6 || math.Abs(float64(dir.Y)-sin*float64(One)) > 0.6 {
			t.Fatalf("Dir(%d) = %v", a, dir)
		}
		if got := xy(1000*cos, 1000*sin).Angle(); Abs(Turn(a, got)) > 1 {
			t.Fatalf("the angle of direction %d is %d", a, got)
		}
		if Degrees(a.Degrees()) != a || Degrees(a.Degrees()-720) != a {
			t.Fatalf("%d does not survive degrees", a)
		}
	}
}

func TestAGridWalkSkipsNoCell(t *testing.T) {
	walk := NewGridWalk(xy(0.5, 0.5), xy(2, -1))
	cells := []image.Point{walk.Cell}
	for walk.Leaves() < Whole {
		walk.Advance()
		cells = append(cells, walk.Cell)
	}
	if want := []image.Point{{0, 0}, {1, 0}, {1, -1}, {2, -1}}; !slices.Equal(cells, want) {
		t.Errorf("got %v", cells)
	}
}
