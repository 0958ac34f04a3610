package sketch

import (
	"image"
	"math/rand/v2"
	"strings"

	"raysmith/pkg/level"
)

// Puzzle returns the rows of a random level in which each cell holds one thing at most, in its middle.
func Puzzle(r *rand.Rand, width, height int) string {
	cells := []byte(strings.Repeat(".", width*height))
	for i := range cells {
		if r.IntN(100) < 32 {
			cells[i] = '#'
		}
	}
	symbols := ">E"
	for _, group := range []string{"Gg", "Rr", "Ww", "Wx", "Tt", "Uu", "P", "P", "P", "D", "o", "G"} {
		if r.IntN(2) == 0 && (group != "Wx" || !strings.Contains(symbols, "W")) {
			symbols += group
		}
	}
	for i, at := range r.Perm(len(cells))[:len(symbols)] {
		cells[at] = symbols[i]
	}
	var rows []string
	for y := range height {
		rows = append(rows, string(cells[y*width:][:width]))
	}
	return strings.Join(rows, "\n")
}

// Corridors is a Puzzle in which most doors and teleporters bar the way: a corridor in three parts, with alcoves along it.
func Corridors(r *rand.Rand) string {
	const length = 21
	cells := []byte(strings.Repeat(".", length) + "\n" + strings.Repeat("#", length))
	places := r.Perm(length)
	cells[places[0]], cells[places[1]] = '#', '#'
	for i, symbol := range []byte(">EEGgRrWTtUu" + [...]string{"w", "x", "wP", "G"}[r.IntN(4)]) {
		at := places[2+i]
		if strings.IndexByte("EgrwxTU", symbol) >= 0 && r.IntN(4) > 0 {
			at += length + 1
		}
		cells[at] = symbol
	}
	return string(cells)
}

// PuzzleLegend goes with Puzzle: x is a trigger that opens W.
var PuzzleLegend = Legend{'x': {Kind: level.Trigger, Target: "w"}}

// Rough returns a Puzzle with thin walls at any angle, and with its things off the middles of their cells.
func Rough(r *rand.Rand) *level.Level {
	l := Draw(Puzzle(r, 6+r.IntN(8), 6+r.IntN(8)), PuzzleLegend)
	roughen(r, l)
	return l
}

func roughen(r *rand.Rand, l *level.Level) {
	shift := func(most int) float64 { return float64(r.IntN(2*most+1)-most) / 16 }
	for i := range l.Entities {
		e := &l.Entities[i]
		e.X, e.Y, e.Angle = e.X+shift(7), e.Y+shift(7), float64(r.IntN(360))
	}
	somewhere := func() level.Point {
		p := level.Center(image.Pt(r.IntN(l.Walls.Width), r.IntN(l.Walls.Height)))
		return level.Point{X: p.X + shift(8), Y: p.Y + shift(8)}
	}
	for range r.IntN(4) {
		p := somewhere()
		Thin(l, p.X, p.Y, p.X+shift(40), p.Y+shift(40))
	}
	for range r.IntN(4) {
		p := somewhere()
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "pillar", X: p.X, Y: p.Y})
	}
}

// Maze returns a perfect maze of the given side, with the start and the exit in opposite corners.
func Maze(r *rand.Rand, side int) *level.Level {
	l := blank(side, side)
	for i := range l.Walls.Cells {
		l.Walls.Cells[i] = 1
	}
	l.Walls.Set(1, 1, 0)
	for trail := []image.Point{{1, 1}}; len(trail) > 0; {
		at, first := trail[len(trail)-1], r.IntN(4)
		trail = trail[:len(trail)-1]
		for turn := range 4 {
			step := level.Side((first + turn) % 4).Step()
			if next := at.Add(step.Mul(2)); next.In(l.Bounds().Inset(1)) && l.Walls.At(next.X, next.Y) != 0 {
				l.Walls.Set(at.X+step.X, at.Y+step.Y, 0)
				l.Walls.Set(next.X, next.Y, 0)
				trail = append(trail, at, next)
				break
			}
		}
	}
	far := float64((side-3)/2*2) + 1.5
	l.Entities = []level.Entity{{Kind: level.Player, X: 1.5, Y: 1.5}, {Kind: level.Exit, X: far, Y: far}}
	return l
}
