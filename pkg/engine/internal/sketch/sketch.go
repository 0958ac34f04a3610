// Package sketch makes small levels for the tests of the checker and the bot.
package sketch

import (
	"strings"

	"raysmith/pkg/level"
)

// Legend gives the entity that a letter stands for.
type Legend = map[rune]level.Entity

var known = Legend{
	'>': {Kind: level.Player}, 'E': {Kind: level.Exit}, 'o': {Kind: level.Prop, Type: "pillar"},
	'D': {Kind: level.Door}, 'P': {Kind: level.PushWall},
	'G': {Kind: level.Door, Lock: "gold"}, 'g': {Kind: level.Key, Color: "gold"},
	'R': {Kind: level.Door, Lock: "red"}, 'r': {Kind: level.Key, Color: "red"},
	'W': {Kind: level.Door, Lock: level.SwitchLock, ID: "w"}, 'w': {Kind: level.Switch, Target: "w"},
	'T': {Kind: level.Teleporter, Target: "t"}, 't': {Kind: level.Marker, ID: "t"},
	'U': {Kind: level.Teleporter, Target: "u"}, 'u': {Kind: level.Marker, ID: "u"},
}

// Draw makes a level of rows, parted by spaces. # is a wall, > the start, E an
// exit, o a pillar, D a door and P a push wall. G and R are the doors of the
// keys g and r, and W that of the switch w. T and U are teleporters to the
// markers t and u. Any other letter stands for the entity in legend.
func Draw(rows string, legend Legend) *level.Level {
	lines := strings.Fields(rows)
	l := blank(len(lines[0]), len(lines))
	for y, line := range lines {
		for x, symbol := range line {
			if symbol == '#' || symbol == 'P' {
				l.Walls.Set(x, y, 1)
			}
			e, ok := legend[symbol]
			if !ok {
				e, ok = known[symbol]
			}
			if e.X, e.Y = float64(x)+0.5, float64(y)+0.5; ok {
				l.Entities = append(l.Entities, e)
			}
		}
	}
	return l
}

func blank(width, height int) *level.Level {
	l := level.New(width, height)
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone"}}
	return l
}

// Thin adds a thin wall.
func Thin(l *level.Level, x0, y0, x1, y1 float64) *level.Level {
	l.Segments = append(l.Segments, level.Segment{From: level.Point{X: x0, Y: y0}, To: level.Point{X: x1, Y: y1}, Texture: 1})
	return l
}
