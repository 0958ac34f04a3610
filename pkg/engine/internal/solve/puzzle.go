package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// none stands for no gate, site, zone, node or flag.
const none = -1

// Puzzle is a level reduced to what decides where the player can get.
type Puzzle struct {
	*nav.Graph
	// Router finds the walks between a plan's steps.
	Router *nav.Router

	*flagTable
	*zoneMap
	walls *wallTable
}

// New reduces a graph, for one difficulty. Several puzzles may share a graph, on one goroutine.
func New(shared *nav.Graph, armory *arms.Armory, difficulty string) *Puzzle {
	g := new(*shared) // arm gives it more sites
	p := &Puzzle{Graph: g, Router: nav.NewRouter(g), flagTable: newFlagTable(g), walls: newWallTable(g)}
	p.addItems(armory, difficulty)
	p.zoneMap = divide(p, nil)
	p.arm(armory)
	p.placeSites(p.flagTable, p.walls)
	if len(g.Walls) > 0 {
		p.walls.dropImpossiblePushes(p.zoneMap)
		p.zoneMap = divide(p, p.walls.neverClosed(p.gateCount()))
		p.placeSites(p.flagTable, p.walls)
		p.walls.classify(p.zoneMap, p.flagTable)
		p.walls.findGroups()
	}
	return p
}

// gateCount counts the gates of the space and those of the items.
func (p *Puzzle) gateCount() int { return len(p.openers) }

// closedAtStart says which gates are closed before anything has happened, for a player who has no item.
func (p *Puzzle) closedAtStart() []bool {
	closed := slices.Grow(p.ClosedAtStart(), len(p.items))
	for range p.items {
		closed = append(closed, true)
	}
	return closed
}

// exitEvent reports whether an event leaves the level, and whether that counts as finishing.
func exitEvent(rules *logic.Table, e logic.Event) (leaves, finishes bool) {
	action, leaves := rules.Find(e, logic.Finish, logic.GoBack)
	return leaves, leaves && action.Verb == logic.Finish
}
