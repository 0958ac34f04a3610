package engine

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

const (
	// elbowRoom is the least distance between living bodies. It is less than
	// two radii, so that two can pass in a corridor one cell wide.
	elbowRoom = One * 7 / 16
	// comfort is the distance that NPCs like to keep from each other.
	comfort = One * 3 / 4
	// turnSpeed is per tick: half a turn in a third of a second.
	turnSpeed = int(quarterTurn) / 10
	// shoveSpeed is how fast the player pushes an NPC out of the way.
	shoveSpeed = One / TicksPerSecond
	// patience is how long an NPC lets pass without progress before it tries something else.
	patience = TicksPerSecond / 2
)

// gait is where an NPC is walking to.
type gait struct {
	// waypoint lies in a straight, free line from where it was when going was set.
	waypoint Vec
	going    bool
	walked   bool
	// plansAt is when a hunter picks its next waypoint; until movesUntil it won't stand off.
	plansAt, movesUntil int
	restsUntil          int
	// stalled counts the ticks without progress; until dodgesUntil it walks along dodge instead.
	stalled, dodgesUntil int
	dodge                Angle
	setbacks             int

	// legs counts the stretches of its patrol, and trail is the way to the next marker.
	legs     int
	heading  Angle
	trail    []Vec
	cornered bool
	settled  bool
}

func (n *Character) goTo(p Vec) {
	n.waypoint = p
	n.going = true
	n.setbacks = 0
}

func (n *Character) arrived(speed Fixed) bool {
	return n.waypoint.Sub(n.Pos).Shorter(max(speed, One/16))
}

func (n *Character) stop() {
	n.going = false
	n.trail = nil
}

// stroll is its speed while it is calm.
func (n *Character) stroll() Fixed { return n.speed * 2 / 3 }

func (n *Character) turn(to Angle) {
	n.Angle += Angle(max(-turnSpeed, min(geom.Turn(n.Angle, to), turnSpeed)))
}

func (n *Character) facePlayer() { n.turn(n.world.Player.Pos.Sub(n.Pos).Angle()) }

// move slides it along what it meets, and keeps it from the edges of drops.
func (n *Character) move(delta Vec) {
	n.placeAt(n.world.view.Through(space.OffDrops).Move(n.Pos, delta))
}

func (n *Character) placeAt(p Vec) {
	w := n.world
	w.things.move(n.Thing, p)
	if w.HasHeights() {
		n.Z = w.restingHeight(n.Thing)
	}
}

// walk takes a step toward the waypoint, round other bodies and through doors, and clears going on arrival.
func (n *Character) walk(speed Fixed) {
	w := n.world
	if !n.settled { // one that was placed half in a wall would never get out
		n.settled = true
		n.settle()
	}
	if !n.going || n.arrived(speed) {
		n.walked = n.going // no halt shows between two waypoints
		n.going = false
		return
	}
	wish := n.waypoint.Sub(n.Pos).WithLength(speed)
	if w.tick < n.dodgesUntil {
		wish = n.dodge.Dir().Scale(speed)
	}
	n.turn(wish.Angle())
	if n.waitsForDoor(wish) {
		return
	}
	from := n.Pos
	n.move(n.avoid(wish, speed))
	n.walked = true
	if progress := geom.Dot(n.Pos.Sub(from), wish); progress > geom.Dot(wish, wish)/4 {
		n.stalled = max(0, n.stalled-1)
		return
	}
	n.stalled++
	if n.stalled > patience {
		n.unstick(wish)
	}
}

// unstick steps aside for a moment. The second time it gives the waypoint up, which someone may be standing on.
func (n *Character) unstick(wish Vec) {
	w := n.world
	n.stalled = 0
	n.dodgesUntil = w.tick + patience/2 + w.random.roll(patience)
	n.dodge = wish.Angle() + 2*quarterTurn + w.random.stray(quarterTurn)
	n.setbacks++
	if n.setbacks > 1 {
		n.stop()
	}
}

// waitsForDoor opens an unlocked door just ahead, and reports whether it is still in the way.
func (n *Character) waitsForDoor(wish Vec) bool {
	w := n.world
	ahead := n.Pos.Add(wish.WithLength(One / 4))
	d := w.DoorAt(ahead.Cell())
	if d == nil || d.Open == One || !d.Unlocked() {
		return false
	}
	if geom.Dot(space.ToDoor(d, n.Pos), wish) <= 0 {
		return false
	}
	w.openDoor(d)
	return true
}

// avoid bends a step round the living bodies nearby, and away from where they crowd.
func (n *Character) avoid(step Vec, speed Fixed) Vec {
	w := n.world
	var spread Vec
	for t := range w.things.in(geom.Around(n.Pos, comfort)) {
		other := t.npc
		if other == nil || other == n || other.Health == 0 || !beside(t.Z, n.Z) || !t.Pos.Sub(n.Pos).Shorter(comfort) {
			continue
		}
		line := t.Pos.Sub(n.Pos)
		if line == (Vec{}) { // two on one spot part in directions of their own
			line = Angle(n.Entity * 25033).Dir().Scale(One / 16)
		}
		distance := line.Len()
		dir := Vec{X: line.X * One / distance, Y: line.Y * One / distance}
		spread = spread.Sub(dir.Scale(comfort - distance))
		if distance < elbowRoom+speed {
			step = sidestep(step, dir)
		}
	}
	step = step.Add(spread.Scale(speed))
	if line := w.Player.Pos.Sub(n.Pos); line.Shorter(elbowRoom+speed) && beside(n.Z, w.Player.Z) {
		step = sidestep(step, line.WithLength(One))
	}
	if !step.Shorter(speed + 1) {
		step = step.WithLength(speed)
	}
	return step
}

// sidestep turns the part of a step that goes along dir, at a body, to the side that it already leans to.
func sidestep(step, dir Vec) Vec {
	into := Fixed(geom.Dot(step, dir)) / One
	if into <= 0 {
		return step
	}
	side := geom.Right(dir)
	if geom.Cross(dir, step) < 0 {
		side = side.Scale(-One)
	}
	return step.Sub(dir.Scale(into)).Add(side.Scale(into / 2))
}

// makeRoom lets an NPC that stands its ground drift out of a crowd.
func (n *Character) makeRoom() {
	if n.waiting || !n.Hostile() {
		return
	}
	if step := n.avoid(Vec{}, n.speed); !step.Shorter(n.speed / 8) {
		n.move(step)
	}
}

// jostle stops the player's step at living NPCs, and shoves them aside, so that none is a lasting obstacle.
func (w *World) jostle(step Vec) Vec {
	var room [8]*Character
	touched := room[:0]
	from := w.Player.Pos
	for t := range w.things.in(geom.Around(from, elbowRoom+RunSpeed)) {
		if t.npc != nil && t.npc.Health > 0 && beside(t.Z, w.Player.Z) && t.Pos.Sub(from.Add(step)).Shorter(elbowRoom) {
			touched = append(touched, t.npc)
		}
	}
	for _, n := range touched {
		dir := n.Pos.Sub(from).WithLength(One)
		into := Fixed(geom.Dot(step, dir)) / One
		if into <= 0 {
			continue
		}
		shove := sidestep(step, dir).Sub(step.Sub(dir.Scale(into))).WithLength(-shoveSpeed).Add(dir.Scale(shoveSpeed / 2))
		n.move(shove)
		step = sidestep(step, dir)
	}
	return step
}

// roomAlong returns how far, in half cells and up to most, it can walk in a direction.
func (n *Character) roomAlong(heading Angle, most Fixed) (room Fixed) {
	view := n.world.view.Through(space.ThroughUnlocked | space.OffDrops)
	step := heading.Dir().Scale(One / 2)
	for from := n.Pos; room < most && view.Passable(from, from.Add(step), space.Grazing); from = from.Add(step) {
		room += One / 2
	}
	return room
}
