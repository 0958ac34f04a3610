package starter

import (
	"image"

	"raysmith/pkg/level"
)

// Each layout gets its heights after all else, so that a seed gives the same plan with them as without.
// No two floors side by side differ by more than a step, so every way stays open in both directions.

// setHeights gives the open cells of a rectangle a floor and a ceiling.
func (p *plan) setHeights(r image.Rectangle, floor, ceiling int) {
	for cell := range cellsIn(r) {
		if !p.solid(cell) {
			p.SetFloorHeight(cell.X, cell.Y, floor)
			p.SetCeilingHeight(cell.X, cell.Y, ceiling)
		}
	}
}

// fitDoors lowers the ceiling over each door, and gives it a lintel of the wall beside it.
func (p *plan) fitDoors() {
	for _, e := range p.Entities {
		if e.Kind != level.Door {
			continue
		}
		cell := e.Cell()
		p.SetCeilingHeight(cell.X, cell.Y, p.FloorHeight(cell.X, cell.Y)+level.CellHeight)
		p.addLintel(cell)
		if p.IsSky(cell.X, cell.Y) {
			p.Ceilings.Set(cell.X, cell.Y, p.Sides.At(cell.X, cell.Y))
		}
	}
}

// raiseRoom makes the walls two cells high, with steps down to a sunken middle.
func raiseRoom(p *plan) {
	const rim = 3
	p.setHeights(p.Bounds(), 0, 2*level.CellHeight)
	for step := 1; step <= 2; step++ {
		if min(p.Walls.Width, p.Walls.Height) > 2*(rim+step) {
			p.fill(&p.Sides, p.Bounds().Inset(rim+step-1), p.theme.walls[0])
			p.setHeights(p.Bounds().Inset(rim+step), -step*level.MaxStep, 2*level.CellHeight)
		}
	}
}

// raiseChamber makes the walls two cells high.
func raiseChamber(p *plan) { p.setHeights(p.Bounds(), 0, 2*level.CellHeight) }

// raiseMaze lays the passages over ridges that run from south-west to north-east.
func raiseMaze(p *plan) {
	const cellsPerStep, steps = 3, 4
	for cell := range cellsIn(p.Bounds()) {
		along := (cell.X + cell.Y) / cellsPerStep % (2 * steps)
		floor := min(along, 2*steps-along) * level.MaxStep
		p.setHeights(span(cell, cell), floor, steps*level.MaxStep+level.CellHeight+level.MaxStep)
	}
	p.fitDoors()
}

// raiseRooms puts each room a step above or below the corridors, under a ceiling of its own, with a dais or a basin in its middle.
func raiseRooms(p *plan) {
	p.setHeights(p.Bounds(), 0, level.CellHeight+level.MaxStep)
	stepOr := func(choices ...int) int { return choices[p.random.IntN(len(choices))] * level.MaxStep }
	for _, r := range p.rooms {
		floor, step := stepOr(-1, 0, 1), stepOr(-1, 1)
		ceiling := floor + stepOr(7, 8, 10, 12)
		p.setHeights(r, floor, ceiling)
		p.setHeights(r.Inset(1), floor+step, ceiling+level.MaxStep)
		p.setHeights(r.Inset(2), floor+2*step, ceiling+2*level.MaxStep)
		for cell := range cellsIn(r.Inset(-1)) {
			if !cell.In(r) && !p.solid(cell) {
				p.addLintel(cell)
			}
		}
	}
	p.fitDoors()
}

// addLintel gives the faces above and below a doorway the texture of the wall that it is in.
func (p *plan) addLintel(cell image.Point) {
	wall := max(p.Walls.At(cell.X-1, cell.Y), p.Walls.At(cell.X, cell.Y-1))
	p.fill(&p.Sides, span(cell, cell), p.Textures[wall].Image)
}
