// Package nav finds where the player's body can go in a level, and what it
// can reach from there, by trying it with the engine's own collision and rays.
//
// An open cell is one node. A cell with a thin wall, a solid prop, a locked
// door or a key in it, or by a ledge, is a lattice of nodes, each nudged to where a body fits.
// What can open or close during play is a gate, and every node, edge and site
// lists the gates that must be open for it.
package nav

import (
	"image"
	"iter"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/hazard"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Node is a place where a body can stand.
type Node struct {
	Pos   geom.Vec
	Z     geom.Fixed
	Gates GateSet
	// Passive holds the helpful events that happen by themselves to a body that walks here: keys taken and triggers entered.
	// Forced holds the branching ones, such as an exit or a teleporter, whose area it is in.
	Passive, Forced EventSet
	// Harm is the health that its floor takes in a second.
	Harm int32
}

// Edge is a short straight way. No edge leads into the area of a forced event: a Site does.
type Edge struct {
	To     int32
	Gates  GateSet
	Motion Motion
	// length is in a Router's notches, or 0 until one has measured it.
	length int16
}

// Site is a way to make an event happen: walk to Node, go on to At, and there face Aim.
type Site struct {
	Event logic.Event
	// Then is the node at which play goes on, except after an exit or a teleporter.
	Node, Then int32
	At, Aim    geom.Vec
	Gates      GateSet
	// Forced holds the events whose area it leads into, of which Event is the last. Passive holds those that happen on the way there.
	Forced, Passive EventSet
	// Motion is how a body gets from Node into that area. Jump at any other site is a jump on the spot.
	Motion Motion
	// Toward is the way that a push wall goes.
	Toward level.Side
	// Range is the least that a weapon needs for a kill. Weapon is the one that a plan uses.
	Range  geom.Fixed
	Weapon string
	// ByBlast is set for a kill that is made by breaking the prop Charge, which explodes.
	ByBlast bool
	Charge  int
	// Doubtful is set where only playing it shows whether it works, as for a shot at an NPC that may have walked off.
	Doubtful bool
}

// Wall is a push wall.
type Wall struct {
	Entity int
	// Home is the gate that it starts in.
	Home int32
	// Slides holds, for each side, the gates that it would move through if no other push wall were there.
	Slides [4][]int32
}

// Graph is a surveyed level. Its sets grow as they are used, so it serves one goroutine.
type Graph struct {
	Space *space.Space
	Rules *logic.Table
	Model *model.Model
	Gates *space.Gates
	// Daring is one more gate, after those. The edges need it that a player might manage and the bot does not.
	// HasDaring is set where there is such an edge.
	Daring    int32
	HasDaring bool
	// Open is the space with every gate open.
	Open space.View
	// Hazards is nil in a level without harmful floors.
	Hazards *hazard.Floors

	Nodes []Node
	Walls []Wall
	Sites []Site
	// Arrivals holds, for a marker that play can be moved to, the nodes that it may lead to. The first whose Obstacles are open applies.
	Arrivals map[int][]int32
	// Starts has a node for each of the places given to Survey, or -1 where no body fits.
	Starts []int32
	// Cluttered lists the cells that are lattices.
	Cluttered []image.Point

	GateSets  *Sets[int32, GateSet]
	EventSets *Sets[logic.Event, EventSet]

	edges     []Edge
	edgeStart []int32
	cells     []cell
	// slots holds the nodes of the lattices, with -1 where no body fits.
	slots []int32
	// onDecks holds the nodes of each platform's cell.
	onDecks map[image.Point][]int32
	twins   map[int32]int32
	atStart []bool
	// wadeIn and wadeOut hold the least harm from a refuge to each cell, and back. mostHealth is what the player can have.
	wadeIn, wadeOut hazard.Field
	mostHealth      int
}

// cell says which nodes a cell has.
type cell struct {
	// first is its one node, or where a lattice's nodes start in slots.
	first int32
	shape shape
	// entered is set where it is in the area of an event that matters, and forced where one that branches can happen in it.
	entered, forced bool
	// edge is set at the top and the foot of a drop, and on and beside a platform.
	edge bool
}

type shape uint8

const (
	solidCell shape = iota
	plainCell
	latticeCell
	platformCell
)

// Edges returns the walks from a node.
func (g *Graph) Edges(node int32) []Edge { return g.edges[g.edgeStart[node]:g.edgeStart[node+1]] }

// Passes reports whether none of some gates is closed.
func (g *Graph) Passes(gates GateSet, closed []bool) bool {
	for _, gate := range g.GateSets.Members(gates) {
		if closed[gate] {
			return false
		}
	}
	return true
}

// Obstacles lists those gates of a node that take up room when closed. The gate of a harmful floor does not.
func (g *Graph) Obstacles(node int32) []int32 {
	gates := g.GateSets.Members(g.Nodes[node].Gates)
	end, _ := slices.BinarySearch(gates, g.Daring)
	return gates[:end]
}

// ClosedAtStart says which gates are closed before anything has happened.
func (g *Graph) ClosedAtStart() []bool { return slices.Clone(g.atStart) }

func (g *Graph) cell(at image.Point) cell {
	if !at.In(g.Space.Bounds()) {
		return cell{}
	}
	return g.cells[g.index(at)]
}

func (g *Graph) index(at image.Point) int { return at.Y*g.Space.Bounds().Max.X + at.X }

// NodesIn yields the nodes of some cells.
func (g *Graph) NodesIn(cells image.Rectangle) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for at := range geom.CellsIn(cells.Intersect(g.Space.Bounds())) {
			switch c := g.cells[g.index(at)]; c.shape {
			case plainCell:
				if !yield(c.first) {
					return
				}
			case latticeCell, platformCell:
				for _, n := range g.nodesOf(at, c) {
					if n >= 0 && !yield(n) {
						return
					}
				}
			}
		}
	}
}

func (g *Graph) nodesOf(at image.Point, c cell) []int32 {
	if c.shape == platformCell {
		return g.onDecks[at]
	}
	return g.slots[c.first : c.first+side*side]
}
