package check_test

import (
	"slices"
	"testing"

	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

func TestWhatHangsNeedsAWall(t *testing.T) {
	l := level.New(8, 3)
	l.Walls.Set(0, 1, 1)
	l.SetFloorHeight(3, 1, 6)
	l.Segments = []level.Segment{{From: level.Point{X: 6, Y: 1}, To: level.Point{X: 6, Y: 2}, Texture: 1}}
	for x := 1; x < 8; x++ {
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "portrait", X: float64(x) + 1.0/64, Y: 1.5})
	}
	report, err := new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: level.NewLibrary(l, nil, nil)})
	if err != nil {
		t.Fatal(err)
	}
	var loose []float64
	for _, p := range report.Problems {
		if p.Rule == "no-wall" {
			loose = append(loose, l.Entities[p.Entity].X-1.0/64)
		}
	}
	if want := []float64{2, 3, 5, 7}; !slices.Equal(loose, want) {
		t.Errorf("those at %v hang in the air, want %v", loose, want)
	}
}
