package check

import (
	"image"
	"testing"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// terraces joins its rooms by 20 flights of stairs, 10 drops and 5 lifts. Each room has a dais and a
// counter, and four have a locked door at the foot of the next stairs, whose key lies a room back.
func terraces() *level.Level {
	const joints = "SSDLSSD" // stairs, a drop or a lift, five times over
	h := newHalls()
	h.Ceilings = level.NewGrid(64, 64)
	floor := 0
	for room := range hallCount {
		for cell := range geom.CellsIn(h.area(room)) {
			h.shape(cell, floor, floor+24)
		}
		for cell := range geom.CellsIn(image.Rect(4, 0, 7, 2)) {
			h.shape(h.in(room, cell.X, cell.Y), floor+1, floor+24)
		}
		h.shape(h.in(room, 1, 5), floor+3, floor+24)
		if room == hallCount-1 {
			break
		}
		switch joint := joints[room%len(joints)]; {
		case joint == 'D':
			floor = h.drop(room, floor)
		case joint == 'L':
			floor = h.lift(room, floor)
		case room%len(joints) == 5 && room < 28:
			color := level.KeyColors()[room/len(joints)]
			h.put(level.Entity{Kind: level.Key, Color: color}, h.in(room-1, 6, 0))
			h.put(level.Entity{Kind: level.Door, Lock: color}, h.passage(room, 0, 0))
			floor = h.stairs(room, floor, 0)
		default:
			floor = h.stairs(room, floor, 1)
		}
	}
	return h.Level
}

// shape opens a cell, and gives it a floor and a roof.
func (h halls) shape(cell image.Point, floor, roof int) {
	h.dig(cell)
	h.Ceilings.Set(cell.X, cell.Y, 1)
	h.SetFloorHeight(cell.X, cell.Y, floor)
	h.SetCeilingHeight(cell.X, cell.Y, roof)
}

// stairs, drop and lift lead on from a room, and return the floor of the next.
func (h halls) stairs(room, floor, halfWidth int) int {
	for along := range passageLength {
		for aside := -halfWidth; aside <= halfWidth; aside++ {
			h.shape(h.passage(room, along, aside), floor+2*along, floor+2*along+12)
		}
	}
	return floor + 2*passageLength
}

func (h halls) drop(room, floor int) int {
	for along := range passageLength {
		for aside := -1; aside <= 1; aside++ {
			h.shape(h.passage(room, along, aside), floor, floor+10)
		}
	}
	return floor - 14
}

func (h halls) lift(room, floor int) int {
	top := floor + 12
	for along, height := range [passageLength]int{floor, floor, top, top} {
		h.shape(h.passage(room, along, 0), height, top+10)
	}
	h.put(level.Entity{Kind: level.Platform, Height: top}, h.passage(room, 1, 0))
	return top
}

func BenchmarkTerraces(b *testing.B) { benchmarkProof(b, terraces()) }
