package check

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// halls is a 64×64 level of 36 furnished rooms, which the way winds through row by row.
type halls struct{ *level.Level }

const hallCount, hallSide, passageLength = 36, 7, 4

func newHalls() halls {
	h := halls{sketch.Draw(strings.Repeat(strings.Repeat("#", 64)+" ", 64), nil)}
	for room := range hallCount {
		for cell := range geom.CellsIn(h.area(room)) {
			h.dig(cell)
		}
		h.put(level.Entity{Kind: level.Prop, Type: "pillar"}, h.in(room, 1, 1))
		h.put(level.Entity{Kind: level.Prop, Type: "barrel"}, h.in(room, 5, 5))
		h.put(level.Entity{Kind: level.Pickup, Type: "medkit"}, h.in(room, 0, 6))
		h.put(level.Entity{Kind: level.Light, ID: fmt.Sprint("lamp", room)}, h.in(room, 3, 3))
		if room%3 == 2 {
			h.put(level.Entity{Kind: level.NPC, Type: "guard"}, h.in(room, 5, 1))
		}
	}
	h.put(level.Entity{Kind: level.Player}, h.in(0, 2, 2))
	h.put(level.Entity{Kind: level.Exit}, h.in(hallCount-1, 0, 3))
	return h
}

func (h halls) area(room int) image.Rectangle {
	row, column := room/6, room%6
	if row%2 == 1 {
		column = 5 - column
	}
	corner := image.Pt(column, row).Mul(hallSide + passageLength).Add(image.Pt(1, 1))
	return image.Rect(0, 0, hallSide, hallSide).Add(corner)
}

// in returns a cell by its place within a room.
func (h halls) in(room, x, y int) image.Point { return h.area(room).Min.Add(image.Pt(x, y)) }

// passage returns a cell between a room and the next: so many steps along, counting from 0, and so many aside.
func (h halls) passage(room, along, aside int) image.Point {
	way := h.area(room + 1).Min.Sub(h.area(room).Min).Div(hallSide + passageLength)
	return h.in(room, 3, 3).Add(way.Mul(4 + along)).Add(image.Pt(way.Y, way.X).Mul(aside))
}

func (h halls) dig(cell image.Point) { h.Walls.Set(cell.X, cell.Y, 0) }

func (h halls) put(e level.Entity, cell image.Point) {
	e.X, e.Y = float64(cell.X)+0.5, float64(cell.Y)+0.5
	h.Entities = append(h.Entities, e)
}

// benchmarkProof fails unless the level is proved to be finishable and free of soft locks.
func benchmarkProof(b *testing.B, l *level.Level) {
	s := subject(l)
	for b.Loop() {
		report := reportOn(b, s)
		if report.Verdict != Finishable {
			b.Fatalf("%v, with %+v", report.Verdict, report.Problems)
		}
		for _, p := range report.Problems {
			if p.Severity == Error || p.Rule == "soft-lock" || p.Rule == "undecided" {
				b.Fatal(p.Message)
			}
		}
	}
}
