package check

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// hall is 20×20, with the start and the exit in opposite corners, and push walls in the given cells.
func hall(pushWalls ...image.Point) *level.Level {
	l := sketch.Draw(">"+strings.Repeat(".", 19)+strings.Repeat(" "+strings.Repeat(".", 20), 18)+" "+strings.Repeat(".", 19)+"E", nil)
	for _, cell := range pushWalls {
		l.Walls.Set(cell.X, cell.Y, 1)
		l.Entities = append(l.Entities, level.Entity{Kind: level.PushWall, X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5})
	}
	return l
}

// dozen returns four columns and three rows of cells.
func dozen(spacing int) (cells []image.Point) {
	for i := range 12 {
		cells = append(cells, image.Pt(4+i%4*spacing, 4+i/4*spacing))
	}
	return cells
}

// partition returns a hall that is cut in two by a wall with a dozen push walls in a row, and maybe an opening.
func partition(opening bool) *level.Level {
	var row []image.Point
	for y := range 12 {
		row = append(row, image.Pt(10, 4+y))
	}
	l := hall(row...)
	for y := range 20 {
		if y > 0 || !opening {
			l.Walls.Set(10, y, 1)
		}
	}
	return l
}

func scattered(seed uint64) (cells []image.Point) {
	for _, i := range rand.New(rand.NewPCG(seed, 5)).Perm(14 * 14)[:12] {
		cells = append(cells, image.Pt(3+i%14, 3+i/14))
	}
	return cells
}

func dozens() map[string]*level.Level {
	return map[string]*level.Level{
		"four apart": hall(dozen(4)...), "three apart": hall(dozen(3)...), "two apart": hall(dozen(2)...), "a block": hall(dozen(1)...),
		"scattered": hall(scattered(1)...), "a row beside an opening": partition(true), "a row that bars the way": partition(false),
	}
}

func TestADozenPushWallsInARoomAreDecided(t *testing.T) {
	for name, l := range dozens() {
		s := subject(l)
		s.Budget = 2_000_000
		if report := reportOn(t, s); report.Verdict != Finishable || find(report, "undecided") != nil {
			t.Errorf("%s: %v, with %+v", name, report.Verdict, report.Problems)
		}
	}
}

func TestPushWallsThatTrapOnlyTogetherAreFound(t *testing.T) {
	// Each of the last two can stop beside the exit, which has two open sides.
	l := hall(append(dozen(3)[:6], image.Pt(16, 19), image.Pt(19, 16))...)
	wantProblem(t, checked(t, l), "soft-lock", "push the push wall at 16,19 east")
}

func BenchmarkDozen(b *testing.B) {
	for name, l := range dozens() {
		b.Run(name, func(b *testing.B) { benchmark(b, l) })
	}
}
