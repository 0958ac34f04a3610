package check

import (
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// checkAmbushes looks at each rule that bars doors until some NPCs are dead. A player who is shut in without them stays there.
func checkAmbushes(r *run) {
	guards := r.guardsByDoor()
	for i := 0; i < len(r.Level.Rules) && len(guards) > 0 && r.ctx.Err() == nil; i++ {
		if npc, reason := r.strayOf(&r.Level.Rules[i], guards); reason != "" {
			p := r.blameRule(ambushOutside, i, "closes doors until "+r.name(npc)+" is dead, but that "+reason)
			p.Entity = npc
			p.At, p.Placed = r.Level.Entities[npc].Pos(), true
		}
	}
}

// guardsByDoor returns the NPCs whose deaths a rule opens each door on.
func (r *run) guardsByDoor() map[int][]int {
	guards := map[int][]int{}
	for _, rule := range r.Level.Rules {
		if rule.When.Event != level.OnCleared && rule.When.Event != level.OnDeath {
			continue
		}
		for _, door := range r.objectsOf(&rule, level.Open, level.Door) {
			guards[door] = append(guards[door], r.namedOf(rule.When.Name, level.NPC)...)
		}
	}
	return guards
}

func (r *run) objectsOf(rule *level.Rule, verb level.Verb, kind level.Kind) (entities []int) {
	for a := range rule.Actions() {
		if a.Verb == verb {
			entities = append(entities, r.namedOf(a.Name, kind)...)
		}
	}
	return entities
}

// strayOf returns an NPC that may be outside the doors which a rule closes, and why.
func (r *run) strayOf(rule *level.Rule, guards map[int][]int) (npc int, reason string) {
	var npcs []int
	doors := map[image.Point]bool{}
	for _, door := range r.objectsOf(rule, level.Close, level.Door) {
		doors[r.Level.Entities[door].Cell()] = true
		npcs = append(npcs, guards[door]...)
	}
	sources := r.names.Resolve(rule.When.Name)
	if len(npcs) == 0 || len(sources) == 0 {
		return -1, ""
	}
	shown := r.objectsOf(rule, level.Show, level.NPC)
	for _, npc := range npcs {
		room := r.roomOf(r.Level.Entities[npc].Cell(), doors)
		for _, source := range sources {
			for cell := range geom.CellsIn(r.Level.Entities[source].Cells().Intersect(r.Level.Bounds())) {
				if !room(cell) && !doors[cell] && !r.isWall(cell) {
					return npc, "is on the other side of them from a player at " + where(level.Center(cell))
				}
			}
		}
		if !r.Level.Entities[npc].Hidden || !slices.Contains(shown, npc) || closesLate(rule) {
			return npc, "is about before they close, and may walk out through them"
		}
	}
	return -1, ""
}

// roomOf tells the cells that are joined to one while some doors are closed. In a very large room, it takes all to be.
func (r *run) roomOf(start image.Point, doors map[image.Point]bool) func(image.Point) bool {
	const largest = 10_000
	room := map[image.Point]bool{start: true}
	for queue := []image.Point{start}; len(queue) > 0 && len(room) < largest; queue = queue[1:] {
		for side := range level.North + 1 {
			if next := queue[0].Add(side.Step()); !room[next] && !doors[next] && !r.isWall(next) {
				room[next] = true
				queue = append(queue, next)
			}
		}
	}
	return func(cell image.Point) bool { return room[cell] || len(room) >= largest }
}

// closesLate reports whether a rule waits between showing something and closing a door.
func closesLate(rule *level.Rule) bool {
	order := []level.Verb{level.Show, level.Wait, level.Close}
	for a := range rule.Actions() {
		if len(order) > 0 && a.Verb == order[0] {
			order = order[1:]
		}
	}
	return len(order) == 0
}
