// Package nav finds where the player's body can go in a level, and what it
// can reach from there, by trying it with the engine's own collision and rays.
//
// An open cell is one node. A cell with a thin wall, a solid prop, a locked
// door or a key in it is a lattice of nodes, each nudged to where a body fits.
// What can open or close during play is a Gate, and every node, edge and site
// lists the gates that must be open for it.
package nav

import (
	"context"
	"errors"
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Node is a place where a body can stand.
type Node struct {
	Pos   engine.Vec
	Gates List
	// Gives lists the keys and triggers, as entities, that work by themselves on a body that walks here.
	Gives List
}

// Edge is a short straight walk. No edge leads into the cell of an exit or a teleporter: a Site does.
type Edge struct {
	To    int32
	Gates List
}

// Site is a way to work an entity: walk to Node, go on to At, and there face Aim.
type Site struct {
	Entity int32
	// Then is the node at which play goes on, except after an exit or a teleporter.
	Node, Then int32
	At, Aim    engine.Vec
	Gates      List
	// Gives lists the keys and triggers that work on the way into an exit or a teleporter.
	Gives List
	// Toward is the way that a push wall goes.
	Toward level.Side
}

// Graph is a surveyed level. Path and Straighten change it, so it serves one goroutine.
type Graph struct {
	Level   *level.Level
	Library *level.Library
	// World is the level with every gate open.
	World *engine.World

	Nodes []Node
	Gates []Gate
	Walls []Wall
	Sites []Site
	// Arrivals holds, for a teleporter, the nodes that it may lead to. The first whose gates are open applies.
	Arrivals map[int32][]int32
	// Starts has a node for each of the places given to Survey, or -1 where no body fits.
	Starts []int32
	// Cluttered lists the cells that are lattices.
	Cluttered []image.Point

	lists
	edges     []Edge
	edgeStart []int32
	cells     []cell
	slots     []int32
	gateAt    map[image.Point][]int32
	closed    []bool
	named     map[string]int32
	portals   map[image.Point]int32
	search    search
}

// cell says which nodes a cell has.
type cell struct {
	// first is its one node, or where a lattice's nodes start in slots.
	first int32
	shape shape
	gated bool
	// portal is set where entering it takes the player away.
	portal bool
}

type shape uint8

const (
	solidCell shape = iota
	plainCell
	latticeCell
)

// ErrTooCluttered is the error of a survey that would try too many places.
var ErrTooCluttered = errors.New("the level has too many thin walls and solid props to search")

// Survey builds the graph of a level, with a node for each start.
func Survey(ctx context.Context, l *level.Level, library *level.Library, starts []engine.Vec) (*Graph, error) {
	g := &Graph{Level: l, Library: library, Arrivals: map[int32][]int32{}, gateAt: map[image.Point][]int32{},
		named: map[string]int32{}, portals: map[image.Point]int32{}, cells: make([]cell, len(l.Walls.Cells))}
	s := surveyor{Graph: g, triggers: map[image.Point][]int32{}}
	s.readEntities()
	s.openWorld()
	if !s.shapeCells() {
		return nil, ErrTooCluttered
	}
	for _, stage := range []func(context.Context){s.placeNodes, s.linkNodes, s.findSites} {
		if stage(ctx); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	s.placeStarts(starts)
	s.sortEdges()
	return g, nil
}

// Edges returns the walks from a node.
func (g *Graph) Edges(node int32) []Edge { return g.edges[g.edgeStart[node]:g.edgeStart[node+1]] }

// OneWay reports whether an edge leaves the cell of an exit or a teleporter, and so can't be walked back.
func (g *Graph) OneWay(from int32, e Edge) bool {
	at := g.Nodes[from].Pos.Cell()
	return g.cell(at).portal && g.Nodes[e.To].Pos.Cell() != at
}

// Portal returns the exit or teleporter that takes away a player who enters a cell.
func (g *Graph) Portal(at image.Point) (entity int32, ok bool) {
	entity, ok = g.portals[at]
	return entity, ok
}

// Target returns the entity that an entity's target names, if it is of the given kind.
func (g *Graph) Target(entity int32, kind level.Kind) (int32, bool) {
	target, ok := g.named[g.Level.Entities[entity].Target]
	return target, ok && g.Level.Entities[target].Kind == kind
}

func (g *Graph) cell(at image.Point) cell {
	if !at.In(g.Level.Bounds()) {
		return cell{}
	}
	return g.cells[g.index(at)]
}

func (g *Graph) index(at image.Point) int { return at.Y*g.Level.Walls.Width + at.X }

// NodesIn yields the nodes of some cells.
func (g *Graph) NodesIn(cells image.Rectangle) func(yield func(int32) bool) {
	return func(yield func(int32) bool) {
		for at := range CellsIn(cells.Intersect(g.Level.Bounds())) {
			switch c := g.cell(at); c.shape {
			case plainCell:
				if !yield(c.first) {
					return
				}
			case latticeCell:
				for _, n := range g.slots[c.first : c.first+side*side] {
					if n >= 0 && !yield(n) {
						return
					}
				}
			}
		}
	}
}

// CellsIn yields some cells, row by row.
func CellsIn(r image.Rectangle) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Around covers the square that reaches so far from p.
func Around(p engine.Vec, reach engine.Fixed) image.Rectangle { return span(p, p, reach) }

// span covers the line between two places, and a margin round it.
func span(a, b engine.Vec, margin engine.Fixed) image.Rectangle {
	low := engine.Vec{X: min(a.X, b.X) - margin, Y: min(a.Y, b.Y) - margin}
	high := engine.Vec{X: max(a.X, b.X) + margin, Y: max(a.Y, b.Y) + margin}
	return image.Rectangle{Min: low.Cell(), Max: high.Cell().Add(image.Pt(1, 1))}
}

func middle(at image.Point) engine.Vec { return engine.At(level.Center(at)) }

// Distance is that between two places.
func Distance(a, b engine.Vec) engine.Fixed { return a.Sub(b).Len() }

// Toward returns the place so far along the way from one place to another.
func Toward(from, to engine.Vec, length engine.Fixed) engine.Vec {
	whole := Distance(from, to)
	if whole == 0 {
		return from
	}
	return from.Add(engine.Vec{X: (to.X - from.X) * length / whole, Y: (to.Y - from.Y) * length / whole})
}
