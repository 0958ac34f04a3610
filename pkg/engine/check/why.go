package check

import (
	"image"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// why says what keeps play from a start away from an entity, and what keeps it from opening that, and so on.
func (r *run) why(t try, entity int) string {
	const longest = 6
	var reasons []string
	var doors []int32
	var entities []int
	for len(reasons) < longest {
		gate, gated := t.Barrier(entity)
		if !gated {
			reasons = append(reasons, r.name(entity)+" "+r.cutOff(t, entity))
			break
		}
		next, reason := r.behind(entity, gate)
		reasons = append(reasons, r.name(entity)+" "+reason)
		entities = append(entities, entity)
		if slices.Contains(doors, gate) || next < 0 || slices.Contains(entities, next) {
			break
		}
		doors = append(doors, gate)
		entity = next
		if t.reached[next] {
			reasons = append(reasons, r.name(next)+" can be reached, but on no way that leads on to there")
			break
		}
	}
	return strings.Join(reasons, "; ")
}

// behind describes a gate, and returns the entity that would open it, or -1.
func (r *run) behind(entity int, gate int32) (opener int, reason string) {
	door := r.puzzle.Gates.All[gate].Door
	if door == nil {
		wall, home := r.puzzle.WallIn(gate)
		if home && wall != entity {
			return wall, "is behind " + r.name(wall)
		}
		return -1, "is cut off where " + r.name(wall) + " comes to rest"
	}
	reason = "is behind " + r.name(door.Entity)
	if openers := r.puzzle.Openers(gate); len(openers) > 0 {
		return openers[0].Entity(), reason
	}
	if slices.Contains(level.KeyColors(), door.Lock) {
		return -1, reason + ", and there is no " + door.Lock + " key"
	}
	return -1, reason + ", which nothing opens"
}

// cutOff goes from an entity through the open cells, until it meets where the player gets to, and says what is there.
func (r *run) cutOff(t try, entity int) string {
	const farthest = 20_000
	e, g := &r.Level.Entities[entity], r.puzzle.Graph
	if e.Kind == level.PushWall && !slices.ContainsFunc(g.Sites, func(s nav.Site) bool { return s.Event.Entity() == entity }) {
		return "can't be pushed from any side"
	}
	came := map[image.Point]image.Point{e.Cell(): e.Cell()}
	for queue := []image.Point{e.Cell()}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if len(came) > farthest {
			return "can't be reached"
		}
		for node := range g.NodesIn(geom.CellRect(at)) {
			if t.Node(node) {
				return r.obstruction(at, came[at])
			}
		}
		for side := range level.North + 1 {
			next := at.Add(side.Step())
			if _, seen := came[next]; !seen && g.Open.Contents(next.X, next.Y)&engine.HasWall == 0 {
				came[next] = at
				queue = append(queue, next)
			}
		}
	}
	if r.isWall(e.Cell()) && e.Kind != level.PushWall {
		return "is inside a wall"
	}
	return "is walled off"
}

// obstruction names what lies between the last cell that the player gets into and the next.
func (r *run) obstruction(last, next image.Point) string {
	if portal, ok := r.rules.Portal(next); ok && next != last {
		return "lies beyond " + r.name(portal.Entity()) + ", which takes the player away"
	}
	for _, cell := range []image.Point{last, next} {
		if r.world.Contents(cell.X, cell.Y)&engine.HasSegments != 0 {
			return "is shut off by the thin wall at " + where(level.Center(cell))
		}
	}
	for _, margin := range []int{0, 1} {
		for thing := range r.world.ThingsIn(geom.CellRect(last).Union(geom.CellRect(next)).Inset(-margin)) {
			if thing.Radius > 0 {
				return "is shut off by " + r.name(thing.Entity)
			}
		}
	}
	return "can't be reached"
}
