package logic

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
)

// Area is the cells that set off an Enter event.
type Area struct {
	Event Event
	Cells image.Rectangle
	Role  Role
}

// Role orders the areas of one cell.
type Role uint8

// All of a cell's triggers act, at any height. Then the first exit does, or else the first teleporter,
// of those that are in the world and level with the player's feet.
const (
	Trigger Role = iota
	Exit
	Teleporter
)

// areas finds the areas that a cell is in.
type areas struct {
	// Areas is in the order of the entities.
	Areas []Area
	// small holds, by cell, those of a few cells. large holds the rest, which would take too much room there.
	small map[image.Point][]Area
	large []Area
}

func compareAreas(a, b Area) int {
	return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Event, b.Event))
}

func (a *areas) addArea(area Area) {
	const mostSmall = 64
	a.Areas = append(a.Areas, area)
	if area.Cells.Dx()*area.Cells.Dy() > mostSmall {
		a.large = append(a.large, area)
		return
	}
	if a.small == nil {
		a.small = map[image.Point][]Area{}
	}
	for cell := range geom.CellsIn(area.Cells) {
		at, _ := slices.BinarySearchFunc(a.small[cell], area, compareAreas)
		a.small[cell] = slices.Insert(a.small[cell], at, area)
	}
}

// AreasAt returns the areas that a cell is in, in the order in which they act.
func (a *areas) AreasAt(cell image.Point) []Area {
	found := a.small[cell]
	for _, area := range a.large {
		if cell.In(area.Cells) {
			found = append(slices.Clip(found), area)
			slices.SortFunc(found, compareAreas)
		}
	}
	return found
}

// Portal returns the first exit or teleporter of a cell.
func (a *areas) Portal(cell image.Point) (Event, bool) {
	for _, area := range a.AreasAt(cell) {
		if area.Role != Trigger {
			return area.Event, true
		}
	}
	return NoEvent, false
}
