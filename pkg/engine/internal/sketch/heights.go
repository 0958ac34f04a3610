package sketch

import (
	"image"
	"math/rand/v2"
	"slices"

	"raysmith/pkg/level"
)

// highRoof is above every jump from every floor of these levels.
const highRoof = 64

// raiseRooms gives each room a floor, some a pit or a pedestal, and the level a roof or the sky.
func (b *builder) raiseRooms() {
	b.Ceilings = level.NewGrid(b.Walls.Width, b.Walls.Height)
	roofed := b.chance(50)
	for i := range b.Walls.Cells {
		x, y := i%b.Walls.Width, i/b.Walls.Width
		b.SetCeilingHeight(x, y, highRoof)
		if roofed {
			b.Ceilings.Set(x, y, 1)
		}
	}
	for room := range roomCount {
		floor := pick(b.r, -4, 0, 0, 0, 2, 3, 4, 4, 8)
		for i := range roomSide * roomSide {
			cell := cornerOf(room).Add(image.Pt(i%roomSide, i/roomSide))
			b.SetFloorHeight(cell.X, cell.Y, floor)
		}
		if b.chance(25) {
			cell := pick(b.r, b.free[room]...)
			b.SetFloorHeight(cell.X, cell.Y, floor+pick(b.r, -5, -3, -2, -1, 1, 2, 2, 3, 4, 5, 6))
		}
	}
}

// shapePassage makes a passage into stairs, a ledge, a pit, a ridge or a platform.
func (b *builder) shapePassage(p passage) {
	way := p.cells[1].Sub(p.cells[0])
	first, last := p.cells[0].Sub(way), p.cells[2].Add(way)
	from, to := b.FloorHeight(first.X, first.Y), b.FloorHeight(last.X, last.Y)
	floors := [roomSide]int{from, from, to}
	switch n := b.r.IntN(100); {
	case n < 52:
		for i := range floors {
			floors[i] = from + (to-from)*(i+1)/(roomSide+1)
		}
		if b.chance(15) {
			b.lowerRoof(p.cells[1], slices.Max(floors[:])+pick(b.r, 5, 6, 6, 7))
		}
	case n < 62: // the ledge that floors begins as
	case n < 70:
		floors[1] = min(from, to) - pick(b.r, 2, 3, 4, 6)
		floors[2] = pick(b.r, to, to, floors[1])
	case n < 74:
		floors[1] = max(from, to) + pick(b.r, 2, 3, 4, 5)
	default:
		floors[1] = b.addPlatform(p, from, to)
	}
	for i, cell := range p.cells {
		b.SetFloorHeight(cell.X, cell.Y, floors[i])
	}
}

func (b *builder) lowerRoof(cell image.Point, height int) {
	b.Ceilings.Set(cell.X, cell.Y, 1)
	b.SetCeilingHeight(cell.X, cell.Y, height)
}

// addPlatform puts a lift or a locked platform between two floors, and returns its own floor. Between level floors it is a bridge or a barrier.
func (b *builder) addPlatform(p passage, from, to int) (home int) {
	home, far := from, to+pick(b.r, 0, 0, 0, 0, -2, 2, -3, 3)
	if from == to {
		home, far = from+pick(b.r, -6, 6), from
	} else if b.chance(50) {
		home, far = far, home
	}
	platform := level.Entity{Kind: level.Platform, Height: far}
	if b.chance(60) && from != to {
		b.put(platform, p.cells[1])
		return home
	}
	platform.Lock = level.SwitchLock
	b.gates = append(b.gates, gate{b.put(platform, p.cells[1]), level.Open, level.Close, p})
	return home
}

// Terrain returns a small random level in which any cell may be at another height than the next, and a game to play it in.
func Terrain(r *rand.Rand) (*level.Level, *level.Game) {
	const width, height = 6, 4
	b := &builder{Level: blank(width, height), r: r}
	b.Ceilings = level.NewGrid(width, height)
	for _, i := range r.Perm(width * height) {
		cell := image.Pt(i%width, i/width)
		floor := pick(r, -4, -2, 0, 0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 6)
		b.SetFloorHeight(cell.X, cell.Y, floor)
		b.SetCeilingHeight(cell.X, cell.Y, highRoof)
		if b.chance(22) && len(b.free[0]) >= 5 {
			b.Walls.Set(cell.X, cell.Y, 1)
		} else {
			b.free[0] = append(b.free[0], cell)
		}
	}
	b.place(level.Entity{Kind: level.Player}, 0)
	b.place(level.Entity{Kind: level.Exit}, 0)
	if b.chance(20) {
		b.place(level.Entity{Kind: level.Teleporter, Target: b.place(level.Entity{Kind: level.Marker}, 0)}, 0)
	}
	if b.chance(35) {
		b.place(level.Entity{Kind: level.Platform, Height: pick(r, -6, 5, 8)}, 0)
	} else {
		for _, cell := range b.free[0] {
			if b.chance(15) {
				b.lowerRoof(cell, b.FloorHeight(cell.X, cell.Y)+pick(r, 5, 6, 7, 8, 10))
			}
		}
	}
	return b.Level, knifeGame(b.chance(30))
}
