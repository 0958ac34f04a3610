package engine

import (
	"image"
	"iter"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// population is the things, each in a list for the cell that it stands in.
// One that stands outside the grid is listed at the nearest edge.
type population struct {
	bounds image.Rectangle
	heads  []*Thing

	// all holds those that last: the entities, taken or not, and what NPCs have dropped.
	all []*Thing
	// byEntity has nil for an entity that the options leave out.
	byEntity []*Thing
	// npcs and lights are those in the world. arriving holds what has been shown, and waits for room.
	npcs     []*Character
	lights   []Light
	arriving []*Thing
	// lightBearers are the NPCs and the dropped pickups whose types give light.
	lightBearers []*Thing
	// leftOut holds the enemies that the options leave out, and whether each has had its death.
	leftOut map[int]bool
}

func newPopulation(bounds image.Rectangle) population {
	return population{bounds: bounds, heads: make([]*Thing, bounds.Dx()*bounds.Dy())}
}

// ThingsIn yields the things that stand in some cells. The world must not change meanwhile.
func (w *World) ThingsIn(cells image.Rectangle) iter.Seq[*Thing] { return w.things.in(cells) }

// Characters returns the NPCs, the dead among them but not the hidden, in the level's order.
func (w *World) Characters() []*Character { return w.things.npcs }

// Lights returns the point lights that stay in place: light entities, and things whose types give light.
// An edit makes a new slice.
func (w *World) Lights() []Light { return w.things.lights }

func (p *population) in(cells image.Rectangle) iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		cells = cells.Intersect(p.bounds)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			row := y * p.bounds.Max.X
			for _, t := range p.heads[row+cells.Min.X : row+cells.Max.X] {
				for ; t != nil; t = t.next {
					if !yield(t) {
						return
					}
				}
			}
		}
	}
}

func (p *population) has(entity int) bool { return p.byEntity[entity] != nil }

func (p *population) head(at Vec) **Thing {
	cell := geom.ClampCell(at.Cell(), p.bounds)
	return &p.heads[cell.Y*p.bounds.Max.X+cell.X]
}

func (p *population) link(t *Thing) {
	head := p.head(t.Pos)
	t.next = *head
	*head = t
}

func (p *population) unlink(t *Thing) {
	for at := p.head(t.Pos); *at != nil; at = &(*at).next {
		if *at == t {
			*at = t.next
			t.next = nil
			return
		}
	}
}

func (p *population) move(t *Thing, to Vec) {
	if to.Cell() == t.Pos.Cell() || t.hidden {
		t.Pos = to
		return
	}
	p.unlink(t)
	t.Pos = to
	p.link(t)
}

func (p *population) add(t *Thing) {
	p.all = append(p.all, t)
	p.link(t)
	if t.shines() {
		p.lightBearers = append(p.lightBearers, t)
	}
}

// take removes a key or a pickup from where it lies.
func (p *population) take(t *Thing) {
	t.spent = true
	p.unlink(t)
	p.putOut(t)
}

// drop leaves a pickup of a type, if there is such a type.
func (w *World) drop(name string, at Vec) {
	if gift := w.library.Pickup(name); gift != nil {
		w.things.add(&Thing{Entity: -1, Kind: level.Pickup, Pos: at, Z: w.floorAt(at), Look: &gift.Look, pickup: gift, typeName: name})
	}
}

// fill replaces all things with those of a world's entities.
func (p *population) fill(w *World) {
	for _, t := range p.all {
		*p.head(t.Pos) = nil
	}
	entities := w.level.Entities
	*p = population{bounds: p.bounds, heads: p.heads, all: p.all[:0], byEntity: make([]*Thing, len(entities)), leftOut: map[int]bool{}}
	things := make([]Thing, len(entities))
	for i := range entities {
		e, t := &entities[i], &things[i]
		if !w.options.Everything && !w.rules.PresentAt(i, w.options.Difficulty) {
			continue
		}
		*t = Thing{Entity: i, Kind: e.Kind, Pos: At(e.Pos()), Angle: Degrees(e.Angle),
			Look: w.library.Look(e), Mount: w.library.Mount(e), Unseen: w.library.Kind(e.Kind).Unseen}
		t.mounting = mountingOf(e, t.Look)
		t.Z = w.restingHeight(t)
		if !p.complete(w, t, e) {
			if !t.npc.invulnerable {
				p.leftOut[i] = false
			}
			continue
		}
		p.byEntity[i] = t
		p.all = append(p.all, t)
		t.hidden = e.Hidden && !w.options.ShowHidden
		if !t.hidden {
			p.link(t)
		}
		if e.Hidden && !t.hidden && t.Radius > 0 {
			w.space.HideProp(space.Prop{Entity: i, Pos: t.Pos}, false)
		}
	}
	p.list(w.level)
}

// list makes npcs and lights anew, since others may hold the old slices.
func (p *population) list(l *level.Level) {
	p.npcs = nil
	p.lights = nil
	p.lightBearers = nil
	for _, t := range p.all {
		if t.npc != nil && !t.hidden {
			p.npcs = append(p.npcs, t.npc)
		}
		switch {
		case !t.shines():
		case t.npc != nil || t.Entity < 0:
			p.lightBearers = append(p.lightBearers, t)
		default:
			p.lights = append(p.lights, t.light(l))
		}
	}
}

// complete gives a thing what its kind needs in play. It reports false for one that the options leave out.
func (p *population) complete(w *World, t *Thing, e *level.Entity) bool {
	switch e.Kind {
	case level.Prop:
		t.Radius = FromFloat(w.library.PropRadius(e))
		if kind := w.library.Breakable(e); kind != nil {
			t.breakable = &Breakable{Thing: t, Health: kind.Health, kind: kind}
		}
	case level.Pickup:
		t.typeName = e.TypeName()
		t.pickup = w.library.Pickup(t.typeName)
	case level.NPC:
		t.npc = newCharacter(w, t, e)
		if w.options.NoEnemies && t.npc.Hostile() {
			return false
		}
	}
	return true
}
