package sketch

import (
	"maps"
	"strings"

	"raysmith/pkg/level"
)

// The harm of the floors that Dangerous draws, in health a second. A cell at a run costs a fifth of it.
const (
	BurningHarm = 50
	DeadlyHarm  = 1000
)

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
	l.Textures[2] = level.Texture{Image: "lava", Damage: BurningHarm}
	l.Textures[3] = level.Texture{Image: "acid", Damage: DeadlyHarm}
	l.Floors = level.NewGrid(l.Walls.Width, l.Walls.Height)
	for i, symbol := range strings.Join(strings.Fields(rows), "") {
		l.Floors.Cells[i] = map[rune]level.TextureID{'~': 2, '*': 3}[symbol]
	}
	return l
}
