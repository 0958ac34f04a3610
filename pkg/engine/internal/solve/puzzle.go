package solve

import (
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

// New reduces a graph.
func New(g *nav.Graph) *Puzzle {
	p := &Puzzle{Graph: g, Router: nav.NewRouter(g), flagTable: newFlagTable(g), walls: newWallTable(g)}
	p.zoneMap = divide(p, nil)
	if len(g.Walls) > 0 {
		p.walls.dropImpossiblePushes(p.zoneMap)
		p.zoneMap = divide(p, p.walls.neverClosed())
		p.walls.classify(p.zoneMap, p.flagTable)
	}
	return p
}

// exitEvent reports whether an event leaves the level, and whether that counts as finishing.
func exitEvent(rules *logic.Table, e logic.Event) (leaves, finishes bool) {
	action, leaves := rules.Find(e, logic.Finish, logic.GoBack)
	return leaves, leaves && action.Verb == logic.Finish
}
