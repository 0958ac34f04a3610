package check

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// why says what keeps play from a start away from an entity, and what keeps it from opening that, and so on.
func (p *play) why(t try, entity int) string {
	const longest = 6
	var reasons []string
	var doors []int32
	var entities []int
	for len(reasons) < longest {
		gate, gated := t.Barrier(entity)
		var next int
		var reason string
		switch {
		case p.Level.Entities[entity].Hidden && (!t.Appears(entity) || len(p.showers(entity)) == 0):
			next, reason = p.unshown(t, entity)
			gate = -1 - int32(entity)
		case gated && gate < p.puzzle.Daring:
			next, reason = p.behind(t, entity, gate)
		default:
			next, reason = -1, p.cutOff(t, entity)
		}
		reasons = append(reasons, p.name(entity)+" "+reason)
		entities = append(entities, entity)
		if slices.Contains(doors, gate) || next < 0 || slices.Contains(entities, next) {
			break
		}
		doors = append(doors, gate)
		entity = next
		if !t.reached[next] {
			continue
		}
		source, reason := p.notEnough(t, next)
		reasons = append(reasons, p.name(next)+" "+reason)
		if source < 0 || t.reached[source] {
			break
		}
		entity = source
	}
	return strings.Join(reasons, "; ")
}

// notEnough says why getting to an entity does not open its door. It returns a pickup that the player lacks for that, or -1.
func (p *play) notEnough(t try, entity int) (source int, reason string) {
	if source, reason := p.unmet(t, entity); reason != "" {
		return source, reason
	}
	why, unarmed := t.Unarmed(entity)
	e := &p.Level.Entities[entity]
	cant := "can't be killed"
	if e.Kind == level.Prop {
		cant = "can't be broken"
	}
	switch breakable := p.Library.Breakable(e); {
	case !unarmed || e.Kind != level.NPC && breakable == nil:
		return -1, "can be reached, but on no way that leads on to there"
	case e.Kind == level.NPC && p.Library.Invulnerable(e):
		return -1, "is invulnerable"
	case why.Range == nav.OutOfRange:
		return -1, "can't be hit: a solid prop is in the way from every side"
	case why.Lacks && why.Item.Kind == arms.Enough:
		return -1, "has more health than all the ammunition on hand can take"
	case why.Lacks && (why.Source != logic.NoEvent || why.Item.Kind == arms.Ammo):
		return why.Source.Entity(), cant + " without " + itemName(why.Item)
	case why.Range <= geom.One/2:
		return -1, cant + ": the player has no weapon that does damage"
	case breakable != nil && why.Range == arms.Standoff(&breakable.Blast, engine.MaxHealth(p.Library)):
		return -1, fmt.Sprintf("kills a player who breaks it from within %.1f cells, and no weapon on hand reaches farther", why.Range.Float())
	}
	return -1, fmt.Sprintf("%s: the player has no weapon that does damage at %.1f cells", cant, why.Range.Float())
}

// behind describes a gate, and returns the entity that would open it, or -1.
func (p *play) behind(t try, entity int, gate int32) (opener int, reason string) {
	g := &p.puzzle.Gates.All[gate]
	door := g.Door
	opener = likeliest(t, p.puzzle.Openers(gate))
	switch {
	case g.Prop != nil:
		return opener, "is shut off by " + p.name(g.Prop.Entity)
	case g.Platform != nil && opener < 0:
		return -1, "lies beyond " + p.name(g.Platform.Entity) + ", which nothing moves"
	case g.Platform != nil:
		return opener, "lies beyond " + p.name(g.Platform.Entity)
	case door == nil:
		wall, home := p.puzzle.WallIn(gate)
		if home && wall == entity {
			return -1, "can't be pushed from any side that the player gets to"
		}
		if home {
			return wall, "is behind " + p.name(wall)
		}
		return -1, "is cut off where " + p.name(wall) + " comes to rest"
	}
	reason = "is behind " + p.name(door.Entity)
	if opener >= 0 {
		return opener, reason
	}
	if p.puzzle.Model.Closable[door.Entity] {
		return -1, reason + ", which a rule bars"
	}
	if slices.Contains(level.KeyColors(), door.Lock) {
		return -1, reason + ", and there is no " + door.Lock + " key"
	}
	return -1, reason + ", which nothing opens"
}

// cutOff goes from an entity through the open cells, until it meets where the player gets to, and says what is there.
func (p *play) cutOff(t try, entity int) string {
	const farthest = 20_000
	e, g := &p.Level.Entities[entity], p.puzzle.Graph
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
			if t.Node(node) && g.Nodes[node].Z-p.world.Floor(at.X, at.Y) <= space.MaxStep {
				return p.obstruction(at, came[at])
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
	if p.isWall(e.Cell()) && e.Kind != level.PushWall {
		return "is inside a wall"
	}
	return "is walled off"
}

// obstruction names what lies between the last cell that the player gets into and the next.
func (p *play) obstruction(last, next image.Point) string {
	if p.puzzle.IsDeadly(next) {
		return "lies beyond the harmful floor at " + where(level.Center(next)) + ", which takes more health to cross than the player can have"
	}
	if portal, ok := p.rules.Portal(next); ok && next != last {
		return "lies beyond " + p.name(portal.Entity()) + ", which takes the player away"
	}
	if platform := cmp.Or(p.puzzle.Space.PlatformAt(last), p.puzzle.Space.PlatformAt(next)); platform != nil {
		return "lies beyond " + p.name(platform.Entity) + ", which does not take the player there"
	}
	if rise := p.rise(last, next.Sub(last)); rise > level.MaxStep {
		return fmt.Sprintf("lies beyond the ledge at %s, which is %d eighths high", where(level.Center(next)), rise)
	}
	if !p.isWall(next) && p.headroom(last, next) < level.BodyHeight {
		return "lies beyond the low ceiling at " + where(level.Center(next))
	}
	for _, cell := range []image.Point{last, next} {
		if p.world.Contents(cell.X, cell.Y)&engine.HasSegments != 0 {
			return "is shut off by the thin wall at " + where(level.Center(cell))
		}
	}
	for _, margin := range []int{0, 1} {
		for thing := range p.world.ThingsIn(geom.CellRect(last).Union(geom.CellRect(next)).Inset(-margin)) {
			if thing.Radius > 0 {
				return "is shut off by " + p.name(thing.Entity)
			}
		}
	}
	return "can't be reached"
}
