package engine

import (
	"image"
	"math"
	"testing"

	"raysmith/pkg/level"
)

func TestRaysStopAtTheFirstSurface(t *testing.T) {
	l := drawn(`.#..# .D..# .#...`, nil)
	l.Segments = []level.Segment{thin(3, 0, 4, 1)}
	l.Segments[0].SeeThrough = true
	w := stage(t, l, Options{})
	for _, c := range []struct {
		from, to Vec
		ray      Ray
		want     Hit
	}{
		{xy(0.5, 0.5), xy(3, 0.5), Sight, Hit{At: xy(1, 0.5), By: HasWall, Cell: image.Pt(1, 0)}},
		{xy(0.5, 1.5), xy(3, 1.5), Sight, Hit{At: xy(1.5, 1.5), By: HasDoor, Cell: image.Pt(1, 1)}},
		{xy(2.5, 0.5), xy(5, 0.5), Sight, Hit{At: xy(4, 0.5), By: HasWall, Cell: image.Pt(4, 0)}},
		{xy(2.5, 0.5), xy(5, 0.5), Shot, Hit{At: xy(3.5, 0.5), By: HasSegments, Cell: image.Pt(3, 0)}},
		{xy(2.5, 2.5), xy(9, 2.5), Shot, Hit{At: xy(5, 2.5), By: HasWall, Cell: image.Pt(5, 2)}},
		{xy(3, 2), xy(2.5, 1.5), Shot, Hit{At: xy(2.5, 1.5), By: 0, Cell: image.Pt(2, 1)}},
		{xy(1.5, 0.5), xy(3, 0.5), Shot, Hit{At: xy(1.5, 0.5), By: HasWall, Cell: image.Pt(1, 0)}},
	} {
		if got := w.Trace(c.from, c.to, c.ray); got.By != c.want.By || got.Cell != c.want.Cell || !got.At.Sub(c.want.At).Shorter(4) {
			t.Errorf("from %v to %v: got %+v, want %+v", c.from.Point(), c.to.Point(), got, c.want)
		}
	}
}

func TestNothingSlipsThroughADiagonalCorner(t *testing.T) {
	s := play(t, `.# #.`, nil)
	s.want(!s.Clear(xy(0.5, 0.5), xy(1.5, 1.5), Sight), "a ray did")
	for _, far := range []float64{0.1, 1, 100} {
		s.want(s.Move(xy(0.7, 0.7), xy(far, far), 0).Cell() == image.Point{}, "a body did, moving %v", far)
	}
}

func TestBodySlidesAlongWallsAndRoundProps(t *testing.T) {
	s := play(t, `...... ..o... ......`, nil)
	got := s.Move(xy(0.5, 0.3), xy(4, -1), 0).Point()
	s.want(math.Abs(got.X-4.5) < 0.01 && got.Y < 0.26, "along the wall to %v", got)
	got = s.Move(xy(0.5, 1.6), xy(4, 0), 0).Point()
	s.want(got.X > 3 && got.Y > 2, "round the post to %v", got)
}

func TestGapOfHalfACellIsClosed(t *testing.T) {
	for gap, open := range map[float64]bool{0.5: false, 0.52: true} {
		l := level.New(4, 4)
		l.Segments = []level.Segment{thin(2, 0, 2, 2-gap/2), thin(2, 2+gap/2, 2, 4)}
		s := stage(t, l, Options{Start: &Place{X: 1, Y: 2}})
		s.hold(Input{Forward: 127, Buttons: Run}, 1)
		s.want((s.x() > 2) == open, "a gap of %v", gap)
	}
}
