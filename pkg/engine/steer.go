package engine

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

func (n *Character) goTo(p Vec) { n.waypoint, n.going, n.setbacks = p, true, 0 }

func (n *Character) arrived(speed Fixed) bool {
	return n.waypoint.Sub(n.Pos).shorter(max(speed, One/16))
}

func (n *Character) stop() { n.going, n.trail = false, nil }

// stroll is its speed while it is calm.
func (n *Character) stroll() Fixed { return n.speed * 2 / 3 }

func (n *Character) turn(to Angle) {
	n.Angle += Angle(max(-turnSpeed, min(n.Angle.toward(to), turnSpeed)))
}

func (w *World) facePlayer(n *Character) { n.turn(w.Player.Pos.Sub(n.Pos).Angle()) }

// walk takes a step toward the waypoint, round other bodies and through doors, and clears going on arrival.
func (w *World) walk(n *Character, speed Fixed) {
	if !n.settled { // one that was placed half in a wall would never get out
		n.settled = true
		w.settle(n)
	}
	if !n.going || n.arrived(speed) {
		n.walked, n.going = n.going, false // no halt shows between two waypoints
		return
	}
	wish := n.waypoint.Sub(n.Pos).withLength(speed)
	if w.tick < n.dodgesUntil {
		wish = n.dodge.Dir().Scale(speed)
	}
	n.turn(wish.Angle())
	if w.waitsForDoor(n, wish) {
		return
	}
	from := n.Pos
	w.moveThing(n.Thing, w.Move(from, w.avoid(n, wish, speed), 0))
	n.walked = true
	if progress := n.Pos.Sub(from).dot(wish); progress > wish.dot(wish)/4 {
		n.stalled = max(0, n.stalled-1)
	} else if n.stalled++; n.stalled > patience {
		w.unstick(n, wish)
	}
}

// unstick steps aside for a moment. The second time it gives the waypoint up, which someone may be standing on.
func (w *World) unstick(n *Character, wish Vec) {
	n.stalled, n.dodgesUntil = 0, w.tick+patience/2+w.roll(patience)
	n.dodge = wish.Angle() + 2*quarterTurn + w.stray(quarterTurn)
	if n.setbacks++; n.setbacks > 1 {
		n.stop()
	}
}

// waitsForDoor opens an unlocked door just ahead, and reports whether it is still in the way.
func (w *World) waitsForDoor(n *Character, wish Vec) bool {
	ahead := n.Pos.Add(wish.withLength(One / 4))
	d := w.DoorAt(ahead.Cell())
	if d == nil || d.Open == One || !d.Unlocked() {
		return false
	}
	a, b := d.leafAt(0)
	if toLeaf := nearest(a, b, n.Pos).Sub(n.Pos); toLeaf.dot(wish) <= 0 {
		return false
	}
	w.openDoor(d)
	return true
}

// avoid bends a step round the living bodies nearby, and away from where they crowd.
func (w *World) avoid(n *Character, step Vec, speed Fixed) Vec {
	var spread Vec
	for t := range w.ThingsIn(cellsAround(n.Pos, comfort)) {
		other := t.npc
		if other == nil || other == n || other.Health == 0 || !t.Pos.Sub(n.Pos).shorter(comfort) {
			continue
		}
		line := t.Pos.Sub(n.Pos)
		if line == (Vec{}) { // two on one spot part in directions of their own
			line = Angle(n.Entity * 25033).Dir().Scale(One / 16)
		}
		distance := line.Len()
		dir := Vec{line.X * One / distance, line.Y * One / distance}
		spread = spread.Sub(dir.Scale(comfort - distance))
		if distance < elbowRoom+speed {
			step = sidestep(step, dir)
		}
	}
	step = step.Add(spread.Scale(speed))
	if line := w.Player.Pos.Sub(n.Pos); line.shorter(elbowRoom + speed) {
		step = sidestep(step, line.withLength(One))
	}
	if !step.shorter(speed + 1) {
		step = step.withLength(speed)
	}
	return step
}

// sidestep turns the part of a step that goes along dir, at a body, to the side that it already leans to.
func sidestep(step, dir Vec) Vec {
	into := Fixed(step.dot(dir)) / One
	if into <= 0 {
		return step
	}
	side := Vec{-dir.Y, dir.X}
	if dir.cross(step) < 0 {
		side = Vec{dir.Y, -dir.X}
	}
	return step.Sub(dir.Scale(into)).Add(side.Scale(into / 2))
}

// makeRoom lets an NPC that stands its ground drift out of a crowd.
func (w *World) makeRoom(n *Character) {
	if n.waiting || !n.Hostile() {
		return
	}
	if step := w.avoid(n, Vec{}, n.speed); !step.shorter(n.speed / 8) {
		w.moveThing(n.Thing, w.Move(n.Pos, step, 0))
	}
}

// jostle stops the player's step at living NPCs, and shoves them aside, so that none is a lasting obstacle.
func (w *World) jostle(step Vec) Vec {
	var room [8]*Character
	touched, from := room[:0], w.Player.Pos
	for t := range w.ThingsIn(cellsAround(from, elbowRoom+RunSpeed)) {
		if t.npc != nil && t.npc.Health > 0 && t.Pos.Sub(from.Add(step)).shorter(elbowRoom) {
			touched = append(touched, t.npc)
		}
	}
	for _, n := range touched {
		dir := n.Pos.Sub(from).withLength(One)
		into := Fixed(step.dot(dir)) / One
		if into <= 0 {
			continue
		}
		shove := sidestep(step, dir).Sub(step.Sub(dir.Scale(into))).withLength(-shoveSpeed).Add(dir.Scale(shoveSpeed / 2))
		w.moveThing(n.Thing, w.Move(n.Pos, shove, 0))
		step = sidestep(step, dir)
	}
	return step
}

// passable reports whether a body can go straight from one place to another.
func (w *World) passable(from, to Vec, passes Passes) bool {
	return w.Passable(from, to, grazing, passes)
}

// grazing lets a body that rests against a wall count as clear of it.
const grazing = One / 1024

func clearOf(near []obstacle, from, to Vec, margin Fixed) bool {
	for i := range near {
		if near[i].touches(from, to, margin) {
			return false
		}
	}
	return true
}

// roomAlong returns how far, in half cells and up to most, an NPC can walk in a direction.
func (w *World) roomAlong(from Vec, heading Angle, most Fixed) (room Fixed) {
	for step := heading.Dir().Scale(One / 2); room < most; room += One / 2 {
		if !w.passable(from, from.Add(step), throughUnlocked) {
			break
		}
		from = from.Add(step)
	}
	return room
}
