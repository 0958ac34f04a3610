package check

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// castle is 64×64: 36 rooms in a chain, with 30 doors, 4 keys and 20 secret rooms behind push walls.
func castle() *level.Level {
	const pitch = 10
	l := sketch.Draw(strings.Repeat(strings.Repeat("#", 64)+" ", 64), nil)
	put := func(e level.Entity, x, y int) {
		e.X, e.Y = float64(x)+0.5, float64(y)+0.5
		l.Entities = append(l.Entities, e)
	}
	dig := func(x, y, width, height int) {
		for i := range width * height {
			l.Walls.Set(x+i%width, y+i/width, 0)
		}
	}
	for room := range 36 {
		row, column, east := room/6, room%6, 9
		if row%2 == 1 {
			column, east = 5-column, -1
		}
		x, y := 1+column*pitch, 1+row*pitch
		dig(x, y, 9, 5)
		doorX, doorY, door := x+east, y+2, level.Entity{Kind: level.Door}
		if room%6 == 5 {
			doorX, doorY = x, y+5
			dig(x, y+5, 1, 5)
		}
		if dig(doorX, doorY, 1, 1); room%7 == 6 && room < 30 {
			door.Lock = level.KeyColors()[room/7]
			put(level.Entity{Kind: level.Key, Color: door.Lock}, x+7, y)
		}
		if room < 30 {
			put(door, doorX, doorY)
		}
		if room < 20 {
			dig(x+3, y+6, 4, 3)
			put(level.Entity{Kind: level.PushWall}, x+4, y+5)
			put(level.Entity{Kind: level.Pickup, Type: "coins"}, x+6, y+8)
		}
	}
	put(level.Entity{Kind: level.Player}, 2, 2)
	put(level.Entity{Kind: level.Exit}, 2, 52)
	return l
}

func TestHarmlessPushWallsDontMultiplyTheWork(t *testing.T) {
	s := subject(castle())
	s.Budget = 20_000
	if report := reportOn(t, s); report.Verdict != Finishable || len(report.Route) != 5 || len(report.Problems) > 0 {
		t.Errorf("%v by %d steps, with %+v", report.Verdict, len(report.Route), report.Problems)
	}
}

func benchmark(b *testing.B, l *level.Level) {
	s := subject(l)
	for b.Loop() {
		if report := reportOn(b, s); report.Verdict != Finishable {
			b.Fatal(report.Verdict)
		}
	}
}

func BenchmarkCastle(b *testing.B) { benchmark(b, castle()) }

func BenchmarkMaze640(b *testing.B) { benchmark(b, sketch.Maze(rand.New(rand.NewPCG(1, 1)), 640)) }

// Each of 20 rooms is a teleport away from the hub, and has the switch for the door to the next teleporter.
func TestTheOrderOfSideTripsDoesNotMultiplyTheWork(t *testing.T) {
	const trips = 20
	rows := []string{"E>", "##", "##", "##"}
	for range trips {
		rows[0], rows[1], rows[2], rows[3] = rows[0]+"....", rows[1]+"#.##", rows[2]+"####", rows[3]+"...#"
	}
	l := sketch.Draw(strings.Join(rows, " "), nil)
	add := func(e level.Entity, x, y int) {
		e.X, e.Y = float64(x)+0.5, float64(y)+0.5
		l.Entities = append(l.Entities, e)
	}
	add(level.Entity{Kind: level.Marker, ID: "hub"}, 1, 0)
	for i := range trips {
		x, room, door := 2+4*i, fmt.Sprint("room", i), fmt.Sprint("door", i)
		add(level.Entity{Kind: level.Teleporter, Target: room}, x+1, 1)
		add(level.Entity{Kind: level.Switch, Target: door}, x, 3)
		add(level.Entity{Kind: level.Marker, ID: room}, x+1, 3)
		add(level.Entity{Kind: level.Teleporter, Target: "hub"}, x+2, 3)
		add(level.Entity{Kind: level.Door, Lock: level.SwitchLock, ID: door}, x+3, 0)
	}
	s := subject(l)
	s.Budget = 2_000_000
	if report := reportOn(t, s); report.Verdict != Finishable || len(report.Problems) > 0 {
		t.Errorf("%v, with %+v", report.Verdict, report.Problems)
	}
}

// cluttered is 640×640: rooms of 16 cells, joined by archways, with a prop in one cell of so many.
func cluttered(every int) *level.Level {
	const size, room = 640, 16
	l := sketch.Maze(rand.New(rand.NewPCG(1, 1)), size)
	r := rand.New(rand.NewPCG(2, 2))
	for i := range l.Walls.Cells {
		x, y := i%size, i/size
		l.Walls.Cells[i] = 0
		if along := x%room + y%room; (x%room == 0 || y%room == 0) && along != 7 && along != 8 {
			l.Walls.Cells[i] = 1
		} else if r.IntN(every) == 0 && x > 2 && x < size-4 {
			l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "barrel", X: float64(x) + 0.4 + r.Float64()/5, Y: float64(y) + 0.4 + r.Float64()/5})
		}
	}
	return l
}

// BenchmarkCluttered640 times the first check of a level, and one after a wall has been painted.
func BenchmarkCluttered640(b *testing.B) {
	l := cluttered(10)
	b.Run("first", func(b *testing.B) { benchmark(b, l) })
	b.Run("after a dab", func(b *testing.B) {
		checker := new(Checker)
		check := func() {
			if report, err := checker.Run(b.Context(), subject(l)); err != nil || report.Verdict != Finishable {
				b.Fatal(report, err)
			}
		}
		check()
		for x := 100; b.Loop(); x++ {
			l.Walls.Set(x, 100, 1)
			check()
		}
	})
}
