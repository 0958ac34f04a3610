package oracle

import (
	"cmp"
	"image"

	"raysmith/pkg/level"
)

// world is a level, and its rules.
type world struct {
	level   *level.Level
	weapons Weapons
	// entities holds, for each cell, the index of its entity plus one.
	entities        []int
	pushWalls, npcs []int
	keys, named     map[string]int
	unclear         bool
}

func newWorld(l *level.Level, weapons Weapons) *world {
	w := &world{level: l, weapons: weapons, entities: make([]int, len(l.Walls.Cells)), keys: map[string]int{}, named: map[string]int{}}
	for i, e := range l.Entities {
		w.entities[e.Cell().Y*l.Walls.Width+e.Cell().X] = i + 1
		w.named[e.ID] = i
		switch e.Kind {
		case level.Player:
			w.named["the start"] = i
		case level.PushWall:
			w.pushWalls = append(w.pushWalls, i)
		case level.NPC:
			w.npcs = append(w.npcs, i)
		case level.Key:
			w.keys[e.Color] = i
		}
	}
	return w
}

// entityIn returns -1 for an empty cell.
func (w *world) entityIn(cell image.Point) int {
	if !cell.In(w.level.Bounds()) {
		return -1
	}
	return w.entities[cell.Y*w.level.Walls.Width+cell.X] - 1
}

func (w *world) kindIn(cell image.Point) level.Kind {
	if i := w.entityIn(cell); i >= 0 {
		return w.level.Entities[i].Kind
	}
	return ""
}

func (w *world) cellOf(entity int) image.Point { return w.level.Entities[entity].Cell() }

func (w *world) opens(s *state, door int) bool {
	lock := w.level.Entities[door].Lock
	key, exists := w.keys[lock]
	return lock == "" || s.has(door) || exists && s.has(key)
}

// target returns the entity that another is linked to.
func (w *world) target(entity int) int { return w.named[w.level.Entities[entity].Target] }

func (w *world) begin(entry Entry) state {
	far := image.Pt(-9, -9)
	s := state{armed: entry.Armed, walls: [3]image.Point{far, far, far}}
	for i, entity := range w.pushWalls {
		s.walls[i] = w.cellOf(entity)
	}
	s.standIn(w.cellOf(w.named[cmp.Or(entry.Marker, "the start")]))
	return s
}

// next lists the states that one action leads to, and the exits that a step leads out by.
func (w *world) next(s state) (after []state, leavings []Leaving) {
	for _, way := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if n, exit, ok := w.step(s, way); exit >= 0 {
			leavings = append(leavings, Leaving{exit, n.armed})
		} else if ok {
			after = append(after, n)
		}
		for i := range w.pushWalls {
			if n, ok := w.push(s, i, way); ok {
				after = append(after, n)
			}
		}
	}
	for _, entity := range w.workable(&s) {
		n := s
		n.mark(w.target(entity))
		after = append(after, n)
	}
	return after, leavings
}

// workable lists the switches that the player can use, and the NPCs that they can kill, whose doors are still shut.
func (w *world) workable(s *state) (entities []int) {
	for i := range 9 {
		cell := s.place().cell().Add(image.Pt(i%3-1, i/3-1))
		if w.kindIn(cell) == level.Switch && w.reaches(s, middleOf(cell), 1) {
			entities = append(entities, w.entityIn(cell))
		}
	}
	weapon := w.weapons.Own
	if s.armed {
		weapon = max(weapon, w.weapons.Gun)
	}
	for _, npc := range w.npcs {
		if !s.has(w.target(npc)) && w.hits(s, middleOf(w.cellOf(npc)), weapon) {
			entities = append(entities, npc)
		}
	}
	return entities
}

// step returns the exit that it leads into, or -1.
func (w *world) step(s state, way image.Point) (n state, exit int, ok bool) {
	n = s
	n.at = s.at.Add(way)
	if !w.fits(&n) {
		return n, -1, false
	}
	cell := n.place().cell()
	entity := w.entityIn(cell)
	enters := cell != s.place().cell()
	switch kind := w.kindIn(cell); {
	case kind == level.Key && w.reaches(&n, middleOf(cell), 0.5):
		n.mark(entity)
	case kind == level.Pickup && w.reaches(&n, middleOf(cell), 0.5):
		n.armed = true
	case enters && kind == level.Trigger:
		n.mark(w.target(entity))
	case enters && kind == level.Teleporter:
		n.standIn(w.cellOf(w.target(entity)))
		w.unclear = w.unclear || !w.fits(&n)
	case enters && kind == level.Exit:
		return n, entity, true
	}
	return n, -1, true
}

func (w *world) push(s state, wall int, way image.Point) (_ state, ok bool) {
	home := s.walls[wall]
	c, p := middleOf(home), s.place()
	dx, dy := float64(way.X), float64(way.Y)
	before := (c.x-p.x)*dx + (c.y-p.y)*dy - 0.5
	if s.has(w.pushWalls[wall]) || before < 0 {
		return s, false
	}
	for _, aside := range []float64{0, -0.45, 0.45} {
		ok = ok || w.reaches(&s, place{c.x - 0.51*dx + aside*dy, c.y - 0.51*dy + aside*dx}, min(0.99, 8*before))
	}
	for range 2 {
		ahead := s.walls[wall].Add(way)
		if kind := w.kindIn(ahead); ok && !w.wall(&s, ahead) && kind != level.Door && kind != level.Prop {
			s.walls[wall] = ahead
			w.unclear = w.unclear || kind == level.NPC
		}
	}
	s.mark(w.pushWalls[wall])
	return s, s.walls[wall] != home
}
