package starter

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// room is the inside of a room. Each has a sector of the map to itself, and corridors run along the sectors' borders.
type room struct {
	image.Rectangle
	// entry is a cell just inside one of its doors, and out the step towards that door.
	entry, out image.Point
}

func (r *room) middle() image.Point { return r.Min.Add(r.Max).Div(2) }

func layRooms(p *plan) {
	const usualSector = 9
	p.setMood()
	size := p.Bounds().Max
	count := image.Pt(max(2, (size.X+3)/usualSector), max(2, (size.Y+3)/usualSector))
	// The outer sectors need no corridor on the outside, so their borders lie beyond the map.
	corner := func(place image.Point) image.Point {
		return image.Pt(place.X*(size.X+1)/count.X-1, place.Y*(size.Y+1)/count.Y-1)
	}
	l, rooms := p.newLattice(count, 0.45), map[image.Point]*room{}
	for place := range cellsIn(l.bounds) {
		rooms[place] = p.digRoom(image.Rectangle{corner(place).Add(image.Pt(2, 2)), corner(place.Add(image.Pt(1, 1))).Sub(image.Pt(1, 1))})
	}
	l.passages(func(a, b image.Point) {
		from, to := p.digCorridor(rooms[a], rooms[b], b.Sub(a), corner(b))
		switch {
		case a == l.goal:
			p.putDoor(from, "gold")
		case b == l.goal:
			p.putDoor(to, "gold")
		case p.random.IntN(4) > 0:
			p.putDoor([]image.Point{from, to}[p.random.IntN(2)], "")
		}
	})

	first := rooms[image.Point{}]
	start := first.entry.Sub(first.out.Mul(min(first.Dx(), first.Dy()) - 2))
	p.put(start, level.Entity{Kind: level.Player, Angle: angleOf(first.out)})
	p.put(rooms[l.goal].middle(), level.Entity{Kind: level.Exit})
	p.put(rooms[l.key].middle(), level.Entity{Kind: level.Key})
	fromStart := l.distances(image.Point{})
	for place := range cellsIn(l.bounds) {
		color := p.one(p.theme.lights)
		if place == l.goal {
			color = exitLight
		}
		p.furnish(rooms[place], color)
		p.people(rooms[place], min(fromStart[place], 2), place == l.key || place == l.goal)
	}
}

// digRoom makes a room of at least 5×5 cells somewhere within limits.
func (p *plan) digRoom(limits image.Rectangle) *room {
	const smallest = 5
	size := limits.Size()
	size = size.Sub(image.Pt(p.random.IntN(min(max(size.X-smallest, 0), 2)+1), p.random.IntN(min(max(size.Y-smallest, 0), 2)+1)))
	at := limits.Min.Add(image.Pt(p.random.IntN(limits.Dx()-size.X+1), p.random.IntN(limits.Dy()-size.Y+1)))
	r, t := &room{Rectangle: image.Rectangle{at, at.Add(size)}}, p.theme
	p.rooms = append(p.rooms, r.Rectangle)
	p.dig(r.Rectangle, p.one(t.floors), p.one(t.ceilings))
	p.face(r.Inset(-1), p.one(t.walls))
	accent, middle := p.one(t.accents), r.middle()
	for _, cell := range []image.Point{{r.Min.X - 1, middle.Y}, {r.Max.X, middle.Y}, {middle.X, r.Min.Y - 1}, {middle.X, r.Max.Y}} {
		p.face(span(cell, cell), accent)
	}
	return r
}

// digCorridor joins a room to its neighbour a step to the east or south, and returns the two doorways.
func (p *plan) digCorridor(a, b *room, step, border image.Point) (from, to image.Point) {
	somewhere := func(r *room) image.Point {
		return r.Min.Add(image.Pt(1+p.random.IntN(r.Dx()-2), 1+p.random.IntN(r.Dy()-2)))
	}
	from, to = somewhere(a), somewhere(b)
	bend, nextBend := from, to
	if step.X != 0 {
		from.X, to.X, bend.X, nextBend.X = a.Max.X, b.Min.X-1, border.X, border.X
	} else {
		from.Y, to.Y, bend.Y, nextBend.Y = a.Max.Y, b.Min.Y-1, border.Y, border.Y
	}
	for _, stretch := range []image.Rectangle{span(from, bend), span(bend, nextBend), span(nextBend, to)} {
		p.dig(stretch, p.theme.floors[0], p.theme.ceilings[0])
	}
	a.entry, a.out, b.entry, b.out = from.Sub(step), step, to.Add(step), step.Mul(-1)
	p.taken[a.entry], p.taken[b.entry] = true, true
	return from, to
}

// furnish lights a room and fills its corners. Doors are never in a corner, and pillars stand clear of the walls, so every way stays open.
func (p *plan) furnish(r *room, color string) {
	corners := func(r image.Rectangle) []image.Point {
		return []image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, {r.Min.X, r.Max.Y - 1}, r.Max.Sub(image.Pt(1, 1))}
	}
	pillars := corners(r.Inset(1))
	if min(r.Dx(), r.Dy()) >= 6 && p.random.IntN(2) == 0 && !slices.ContainsFunc(pillars, func(c image.Point) bool { return p.taken[c] }) {
		for _, cell := range pillars {
			p.put(cell, level.Entity{Kind: level.Prop, Type: p.theme.pillar})
		}
	}
	radius, middle := float64(max(r.Dx(), r.Dy())), r.middle()
	free := p.shuffled(slices.Values(corners(r.Rectangle)))
	switch {
	case p.Ceilings.At(middle.X, middle.Y) == 0:
		p.lamp(free[0], color, radius)
		free = free[1:]
	case p.taken[middle]:
		p.light(level.Center(middle), color, radius)
	default:
		p.lamp(middle, color, radius)
	}
	for _, cell := range free[p.random.IntN(2):] {
		p.put(cell, level.Entity{Kind: level.Prop, Type: p.one(p.theme.props)})
	}
}

// people adds up to so many enemies, and the supplies to meet them.
func (p *plan) people(r *room, most int, prize bool) {
	enemies, things := p.random.IntN(most+1), []level.Entity{}
	if prize {
		enemies = most
		things = append(things, level.Entity{Kind: level.Pickup, Type: "goblet"}, level.Entity{Kind: level.Pickup, Type: "medkit"})
	} else if most > 0 {
		things = append(things, level.Entity{Kind: level.Pickup, Type: p.one([]string{"coins", "stimpack"})})
	}
	for range enemies {
		things = append(things, level.Entity{Kind: level.NPC, Type: p.one(p.theme.enemies), Angle: 90 * float64(p.random.IntN(4))},
			level.Entity{Kind: level.Pickup, Type: "clip"})
	}
	free := slices.DeleteFunc(p.shuffled(cellsIn(r.Rectangle)), func(cell image.Point) bool {
		inCorner := (cell.X == r.Min.X || cell.X == r.Max.X-1) && (cell.Y == r.Min.Y || cell.Y == r.Max.Y-1)
		return p.taken[cell] || inCorner
	})
	for i, e := range things[:min(len(things), len(free))] {
		p.put(free[i], e)
	}
}
