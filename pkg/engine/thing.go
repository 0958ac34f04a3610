package engine

import (
	"image"
	"iter"

	"raysmith/pkg/level"
)

// maxPropRadius is the most that a prop type's radius can be.
const maxPropRadius = One / 2

// Thing is something that stands at a place: an entity, or what play has made,
// such as a projectile. Outside this package it is read-only.
type Thing struct {
	// Entity is its index in the level's entities, or -1 where play made it.
	Entity int
	// Kind is empty for a projectile and for a hit effect.
	Kind  level.Kind
	Pos   Vec
	Angle Angle
	// Radius is above 0 for a solid prop.
	Radius Fixed
	// Lift raises the picture of a projectile or a hit effect to the height of a shot.
	Lift Fixed

	// Look is nil where its type or kind is unknown.
	Look *level.Look
	// Unseen things have a Look only for editors to show.
	Unseen bool
	// Pose is what it has been doing since the tick PoseSince.
	Pose      level.Pose
	PoseSince int

	// spent marks what works once: a key or pickup taken, a switch used, a wall pushed.
	spent    bool
	npc      *Character
	pickup   *level.PickupType
	typeName string

	next *Thing // in its cell
}

// Character returns the NPC that the thing is, or nil.
func (t *Thing) Character() *Character { return t.npc }

// Pickup returns what the thing gives, or nil where it is no pickup.
func (t *Thing) Pickup() *level.PickupType { return t.pickup }

// population is the things, each in a list for the cell that it stands in.
// One that stands outside the grid is listed at the nearest edge.
type population struct {
	// things holds those that last: the entities, taken or not, and what NPCs have dropped.
	things []*Thing
	heads  []*Thing
	lights []Light

	npcs      []*Character
	missiles  []*missile
	named     map[string]*Thing
	onEntry   map[image.Point][]*Thing
	pushWalls map[image.Point]*Thing
	pushed    []push
}

// Light is a point light.
type Light struct {
	Pos               Vec
	Color             level.Color
	Radius, Intensity Fixed
}

// Lights returns the point lights. An edit makes a new slice.
func (p *population) Lights() []Light { return p.lights }

// ThingsIn yields the things that stand in some cells. The world must not change meanwhile.
func (w *World) ThingsIn(cells image.Rectangle) iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		cells = cells.Intersect(w.bounds)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			row := y * w.bounds.Max.X
			for _, t := range w.heads[row+cells.Min.X : row+cells.Max.X] {
				for ; t != nil; t = t.next {
					if !yield(t) {
						return
					}
				}
			}
		}
	}
}

func (w *World) entity(t *Thing) *level.Entity { return &w.level.Entities[t.Entity] }

func (w *World) head(p Vec) **Thing { return &w.heads[w.index(w.clamp(p.Cell()))] }

func (w *World) link(t *Thing) {
	head := w.head(t.Pos)
	t.next, *head = *head, t
}

func (w *World) unlink(t *Thing) {
	for at := w.head(t.Pos); *at != nil; at = &(*at).next {
		if *at == t {
			*at, t.next = t.next, nil
			return
		}
	}
}

func (w *World) moveThing(t *Thing, to Vec) {
	if to.Cell() == t.Pos.Cell() {
		t.Pos = to
		return
	}
	w.unlink(t)
	t.Pos = to
	w.link(t)
}

func (w *World) addThing(t *Thing) {
	w.things = append(w.things, t)
	w.link(t)
}

// setPose starts an animation, and its sound.
func (w *World) setPose(t *Thing, pose level.Pose) {
	t.Pose, t.PoseSince = pose, w.tick
	if t.Look != nil {
		w.sound(t.Look.Animations[pose].Sound, t.Pos)
	}
}

// populate makes the things and lights from the level's entities.
func (w *World) populate() {
	for _, t := range w.things {
		*w.head(t.Pos) = nil
	}
	for _, m := range w.missiles {
		*w.head(m.Pos) = nil
	}
	w.population = population{things: w.things[:0], heads: w.heads,
		named: map[string]*Thing{}, onEntry: map[image.Point][]*Thing{}, pushWalls: map[image.Point]*Thing{}}
	things := make([]Thing, len(w.level.Entities))
	var absent []string
	for i := range things {
		e, t := &w.level.Entities[i], &things[i]
		if !w.options.Everything && !e.PresentAt(w.options.Difficulty) {
			continue
		}
		*t = Thing{Entity: i, Kind: e.Kind, Pos: At(e.Pos()), Angle: Degrees(e.Angle),
			Look: w.library.Look(e), Unseen: w.library.Kind(e.Kind).Unseen}
		if w.enrol(t, e) {
			w.addThing(t)
		} else {
			absent = append(absent, e.Target)
		}
	}
	for _, id := range absent {
		w.activate(id)
	}
}

// enrol gives a thing what its kind needs in play. It reports false for one that the options leave out.
func (w *World) enrol(t *Thing, e *level.Entity) bool {
	switch e.Kind {
	case level.Prop:
		if prop := w.library.Prop(e.TypeName()); prop != nil {
			t.Radius = FromFloat(prop.Radius)
		}
	case level.Pickup:
		t.typeName = e.TypeName()
		t.pickup = w.library.Pickup(t.typeName)
	case level.Light:
		w.lights = append(w.lights, NewLight(e))
	case level.Trigger, level.Exit, level.Teleporter:
		w.onEntry[e.Cell()] = append(w.onEntry[e.Cell()], t)
	case level.PushWall:
		if w.pushWalls[e.Cell()] == nil {
			w.pushWalls[e.Cell()] = t
		}
	case level.NPC:
		if t.npc = w.newCharacter(t, e); w.options.NoEnemies && t.npc.Hostile() {
			return false
		}
		w.npcs = append(w.npcs, t.npc)
	}
	if e.ID != "" && w.named[e.ID] == nil {
		w.named[e.ID] = t
	}
	return true
}

// NewLight returns the light that a light entity gives.
func NewLight(e *level.Entity) Light {
	full := e.WithDefaults()
	color, _ := level.ParseColor(full.Color) // a file can't hold a bad one, and black gives no light
	return Light{At(e.Pos()), color, FromFloat(min(full.Radius, level.MaxLightRadius)), FromFloat(full.Intensity)}
}
