package sketch

import (
	"image"
	"maps"
	"math/rand/v2"
	"strings"

	"raysmith/pkg/level"
)

// The harm of the floors that Dangerous draws, in health a second. A cell at a run costs a fifth of it.
const (
	BurningHarm = 50
	DeadlyHarm  = 1000
)

var harmful = map[level.TextureID]level.Texture{2: {Image: "lava", Damage: BurningHarm}, 3: {Image: "acid", Damage: DeadlyHarm}}

var dangers = Legend{
	'c': {Kind: level.Prop, Type: "barricade"}, 'd': {Kind: level.Prop, Type: "fuel-drum"}, '+': {Kind: level.Pickup, Type: "medkit"},
	'1': {Kind: level.Pickup, Type: "pistol"}, '4': {Kind: level.Pickup, Type: "launcher"},
}

// Dangerous is Draw with more symbols: ~ is a floor with BurningHarm and * one with DeadlyHarm.
// c is a barricade, d a fuel drum, + a medkit, 1 a pistol and 4 a launcher.
func Dangerous(rows string, legend Legend) *level.Level {
	all := maps.Clone(dangers)
	maps.Copy(all, legend)
	l := Draw(rows, all)
	maps.Copy(l.Textures, harmful)
	l.Floors = level.NewGrid(l.Walls.Width, l.Walls.Height)
	for i, symbol := range strings.Join(strings.Fields(rows), "") {
		l.Floors.Cells[i] = map[rune]level.TextureID{'~': 2, '*': 3}[symbol]
	}
	return l
}

// Endanger scatters harmful floors over a level, under its entities too, and breakable props anywhere within its empty cells.
func Endanger(r *rand.Rand, l *level.Level) {
	maps.Copy(l.Textures, harmful)
	if l.Floors.Cells == nil {
		l.Floors = level.NewGrid(l.Walls.Width, l.Walls.Height)
	}
	taken := map[image.Point]bool{}
	for i := range l.Entities {
		taken[l.Entities[i].Cell()] = true
	}
	for i, wall := range l.Walls.Cells {
		cell := image.Pt(i%l.Walls.Width, i/l.Walls.Width)
		switch roll := r.IntN(24); {
		case wall != 0 || roll < 3 && taken[cell]:
		case roll < 3:
			at := level.Center(cell)
			name := []string{"barricade", "weak-crate", "fuel-drum"}[roll]
			l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: name, X: at.X + r.Float64()*0.4 - 0.2, Y: at.Y + r.Float64()*0.4 - 0.2})
		case roll < 6:
			l.Floors.Cells[i] = 2
		case roll == 6:
			l.Floors.Cells[i] = 3
		}
	}
}
