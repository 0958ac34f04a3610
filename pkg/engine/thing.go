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
	Kind   level.Kind
	Pos    Vec
	Angle  Angle
	// Radius is above 0 for a solid prop.
	Radius Fixed

	// Look is nil where its type or kind is unknown.
	Look *level.Look
	// Unseen things have a Look only for editors to show.
	Unseen bool
	// Pose is what it has been doing since the tick PoseSince.
	Pose      level.Pose
	PoseSince int

	number, next int32 // its place in things, and the next one's in its cell; both from 1
}

// population is the things, each in a list for the cell that it stands in.
// One that stands outside the grid is listed at the nearest edge.
type population struct {
	things []*Thing
	heads  []int32
	lights []Light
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
			for _, n := range w.heads[row+cells.Min.X : row+cells.Max.X] {
				for ; n != 0; n = w.things[n-1].next {
					if !yield(w.things[n-1]) {
						return
					}
				}
			}
		}
	}
}

func (w *World) head(p Vec) *int32 { return &w.heads[w.index(w.clamp(p.Cell()))] }

func (w *World) addThing(t *Thing) {
	w.things = append(w.things, t)
	head := w.head(t.Pos)
	t.number, t.next = int32(len(w.things)), *head
	*head = t.number
}

// populate makes the things and lights from the level's entities.
func (w *World) populate() {
	for _, t := range w.things {
		*w.head(t.Pos) = 0
	}
	w.things, w.lights = w.things[:0], nil
	things := make([]Thing, len(w.level.Entities))
	for i := range things {
		e, t := &w.level.Entities[i], &things[i]
		if !w.options.Everything && !e.PresentAt(w.options.Difficulty) {
			continue
		}
		*t = Thing{Entity: i, Kind: e.Kind, Pos: At(e.Pos()), Angle: Degrees(e.Angle),
			Look: w.library.Look(e), Unseen: e.Kind.Info().Unseen}
		switch e.Kind {
		case level.Prop:
			if prop := w.library.Prop(e.TypeName()); prop != nil {
				t.Radius = FromFloat(prop.Radius)
			}
		case level.Light:
			w.lights = append(w.lights, NewLight(e))
		}
		w.addThing(t)
	}
}

// NewLight returns the light that a light entity gives.
func NewLight(e *level.Entity) Light {
	full := e.WithDefaults()
	color, _ := level.ParseColor(full.Color) // a file can't hold a bad one, and black gives no light
	return Light{At(e.Pos()), color, FromFloat(min(full.Radius, level.MaxLightRadius)), FromFloat(full.Intensity)}
}
