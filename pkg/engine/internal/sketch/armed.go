package sketch

import (
	"math/rand/v2"
	"strings"

	"raysmith/pkg/level"
)

// ArmedLegend goes with Armed and Game: k is an NPC who stands still and whose death opens W, and s a loaded gun.
var ArmedLegend = Legend{
	'x': PuzzleLegend['x'],
	'k': {Kind: level.NPC, Type: "civilian", Target: "w"},
	's': {Kind: level.Pickup, Type: "pistol"},
	'm': {Kind: level.Marker, ID: "m"},
	'F': {Kind: level.Exit},
}

// Kit returns a game that starts with one weapon, and the range at which that does damage.
func Kit(r *rand.Rand) (game *level.Game, reach float64) {
	weapon := level.NewWeaponType()
	weapon.Range = [...]float64{1.1, 1.1, 2.6, 5}[r.IntN(4)]
	reach = weapon.Range
	if weapon.Range == 5 {
		weapon.Damage, reach = 0, 0
	}
	types := level.Types{Weapons: map[string]level.WeaponType{"own": weapon}}
	return &level.Game{Start: level.Loadout{Weapons: []string{"own"}}, Types: types}, reach
}

// Armed returns the rows of a random level in which a death opens the way: a corridor
// with a niche for the exit E, and rows above it in which pillars and teleporters keep the NPC at a distance.
func Armed(r *rand.Rand, more string) string {
	const width, height = 7, 3
	cells := []byte(strings.Repeat(".", width*height))
	for i := range cells {
		if n := r.IntN(100); n < 30 {
			cells[i] = "#oo"[n%3]
		}
	}
	symbols := ">k" + more
	for _, group := range []string{"s", "s", "Tt", "Gg", "P"} {
		if r.IntN(2) == 0 && !strings.Contains(symbols, group) {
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
	niche := r.IntN(width)
	for _, symbol := range []string{"W", "E"} {
		rows = append(rows, strings.Repeat("#", niche)+symbol+strings.Repeat("#", width-niche-1))
	}
	return strings.Join(rows, "\n")
}

// Game returns two or three Armed levels, from a.json on. Each has two exits and a marker,
// and an exit may lead to any of them, to a level that is missing, or to the end.
func Game(r *rand.Rand) map[string]*level.Level {
	names := []string{"a.json", "b.json", "c.json"}[:2+r.IntN(2)]
	levels := map[string]*level.Level{}
	for n, name := range names {
		l := Draw(Armed(r, "mF"), ArmedLegend)
		for i := range l.Entities {
			e := &l.Entities[i]
			if e.Kind != level.Exit {
				continue
			}
			switch choice := r.IntN(8); {
			case choice == 0:
				e.To = "gone.json"
			case choice < 3:
				e.To = names[r.IntN(len(names))]
			case n+1 < len(names):
				e.To = names[n+1]
			}
			if e.To != "" && r.IntN(2) == 0 {
				e.At = "m"
			}
		}
		levels[name] = l
	}
	return levels
}

// Unruly returns a Rough level in which NPCs of any type and behaviour, anywhere in their cells, hold the way shut.
func Unruly(r *rand.Rand) *level.Level {
	l := Draw(Armed(r, ""), ArmedLegend)
	roughen(r, l)
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.NPC {
			e.Type = [...]string{"guard", "creature", "civilian"}[r.IntN(3)]
			e.Behavior = level.Behaviors()[r.IntN(len(level.Behaviors()))]
		}
	}
	return l
}
