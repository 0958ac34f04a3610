package space

import (
	"image"
	"iter"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// MaxPropRadius is the most that a prop type's radius can be.
const MaxPropRadius = geom.One / 2

// Prop is a solid prop.
type Prop struct {
	// Entity is its index in the level's entities.
	Entity int
	Pos    geom.Vec
	Radius geom.Fixed

	hidden bool
	// next is the number of the next prop in its cell.
	next int32
}

// propIndex lists the solid props by cell. One outside the grid is listed at the nearest edge.
type propIndex struct {
	bounds image.Rectangle
	all    []Prop
	// first holds the number of each cell's first prop. Numbers count from 1, and 0 ends a list.
	first []int32
}

func (x *propIndex) head(p geom.Vec) *int32 {
	cell := geom.ClampCell(p.Cell(), x.bounds)
	return &x.first[cell.Y*x.bounds.Max.X+cell.X]
}

func (x *propIndex) read(entities []level.Entity, library *level.Library) {
	for _, old := range x.all {
		*x.head(old.Pos) = 0
	}
	x.all = x.all[:0]
	for i := range entities {
		e := &entities[i]
		if e.Kind != level.Prop {
			continue
		}
		x.add(Prop{Entity: i, Pos: geom.At(e.Pos()), Radius: geom.FromFloat(library.PropRadius(e)), hidden: e.Hidden})
	}
}

func (x *propIndex) add(p Prop) {
	if p.Radius == 0 {
		return
	}
	if x.first == nil {
		x.first = make([]int32, x.bounds.Dx()*x.bounds.Dy())
	}
	head := x.head(p.Pos)
	p.next = *head
	x.all = append(x.all, p)
	*head = int32(len(x.all))
}

// HideProp takes the solid prop of an entity at a place out of the world, or puts it back.
func (s *Space) HideProp(which Prop, hidden bool) {
	for p := range s.AllPropsIn(geom.Around(which.Pos, 0)) {
		if p.Entity == which.Entity {
			p.hidden = hidden
		}
	}
}

// PropsIn yields the solid props in the world whose middles are in some cells.
func (v View) PropsIn(cells image.Rectangle) iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		for p := range v.space.AllPropsIn(cells) {
			if v.has(p) && !yield(p) {
				return
			}
		}
	}
}

func (v View) has(p *Prop) bool {
	if v.supposed != nil {
		if id, gated := v.supposed.Find(GateOf(p)); gated {
			return v.supposed.isClosed(id)
		}
	}
	return !p.hidden
}

// AllPropsIn is PropsIn with the hidden ones.
func (s *Space) AllPropsIn(cells image.Rectangle) iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		x := &s.props
		if len(x.all) == 0 {
			return
		}
		cells = cells.Intersect(x.bounds)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			row := y * x.bounds.Max.X
			for _, n := range x.first[row+cells.Min.X : row+cells.Max.X] {
				for ; n != 0; n = x.all[n-1].next {
					if !yield(&x.all[n-1]) {
						return
					}
				}
			}
		}
	}
}
