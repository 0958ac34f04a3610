package starter

import (
	"image"

	"raysmith/pkg/level"
)

func layMaze(p *plan) {
	p.setMood()
	t := p.theme
	l := p.newLattice(p.Bounds().Max.Sub(image.Pt(1, 1)).Div(2), 0.08)
	cellOf := func(place image.Point) image.Point { return place.Mul(2).Add(image.Pt(1, 1)) }
	// Each quarter has its own walls and light, to tell where one is.
	half := p.Bounds().Max.Add(image.Pt(1, 1)).Div(2)
	quarter := func(cell image.Point) int { return cell.X/half.X + 2*(cell.Y/half.Y) }
	for cell := range cellsIn(p.Bounds()) {
		p.face(span(cell, cell), t.walls[quarter(cell)%len(t.walls)])
	}
	l.passages(func(a, b image.Point) {
		p.dig(span(cellOf(a), cellOf(b)), t.floors[quarter(cellOf(a))%len(t.floors)], t.ceilings[0])
	})

	start, goal := image.Point{}, cellOf(l.goal)
	p.put(cellOf(start), level.Entity{Kind: level.Player, Angle: angleOf(l.joined[start][0])})
	p.light(level.Center(cellOf(start)), t.lights[0], 5)
	p.put(cellOf(l.key), level.Entity{Kind: level.Key})
	p.put(goal, level.Entity{Kind: level.Exit})
	p.light(level.Center(goal), exitLight, 3)
	p.putDoor(goal.Add(l.joined[l.goal][0].Sub(l.goal)), "gold")

	fromStart := l.distances(start)
	for place := range cellsIn(l.bounds) {
		cell, ways := cellOf(place), l.joined[place]
		switch {
		case p.taken[cell]:
		case len(ways) == 1:
			p.put(cell, level.Entity{Kind: level.Pickup, Type: p.one([]string{"coins", "coins", "goblet", "clip", "stimpack"})})
			end := cell.Add(place.Sub(ways[0]))
			p.face(span(end, end), p.one(t.accents))
		case (place.X+2*place.Y)%5 == 1:
			p.lamp(cell, t.lights[quarter(cell)%len(t.lights)], 4)
		case fromStart[place] > 8 && place.X+place.Y > 4 && p.random.IntN(20) == 0:
			p.put(cell, level.Entity{Kind: level.NPC, Type: p.one(t.enemies), Behavior: "wander"})
			if beside := cell.Add(ways[0].Sub(place)); !p.taken[beside] {
				p.put(beside, level.Entity{Kind: level.Pickup, Type: "clip"})
			}
		}
	}
}

// exitLight is the colour of the light at an exit.
const exitLight = "#90ffa8"
