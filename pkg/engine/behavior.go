package engine

import "raysmith/pkg/level"

// behavior is what an NPC does in each tick in which it is not attacking, flinching or reacting.
type behavior struct {
	// calm runs until it has noticed the player, and roused from then on.
	// Without a roused it never notices, and is harmless.
	calm, roused func(*World, *Character)
	// deaf: neither shots nor calls rouse it.
	deaf bool
	// carriesOn: it takes no notice of the player where it has no weapon.
	carriesOn bool
}

// behaviors has an entry for each of level.Behaviors.
var behaviors = map[string]*behavior{
	"stand":  {calm: stay, roused: hunt},
	"patrol": {calm: patrol, roused: hunt, carriesOn: true},
	"wander": {calm: wander, roused: hunt, carriesOn: true},
	"ambush": {calm: stay, roused: hunt, deaf: true},
	"flee":   {calm: stay, roused: flee},
	"idle":   {calm: stay},
}

func stay(*World, *Character) {}

// hunt closes in on the player, and attacks whenever it can.
func hunt(w *World, n *Character) {
	if w.attack(n) {
		return
	}
	// One that shoots keeps its distance, as long as it has a line of fire.
	const standOff = 3 * One
	near := w.Player.Pos.Sub(n.Pos).shorter(max(min(n.reach*3/4, standOff), elbowRoom+One/16))
	if !n.Hostile() || n.speed == 0 || n.waiting || n.sees && near && w.tick >= n.movesUntil {
		w.facePlayer(n)
		w.makeRoom(n)
		return
	}
	if w.tick >= n.plansAt || n.going && n.arrived(n.speed) {
		w.planChase(n)
	}
	w.walk(n, n.speed)
}

// patrol goes round its route, or else up and down the line that it faces along.
func patrol(w *World, n *Character) {
	if !w.mayStroll(n) {
		return
	}
	if route := w.entity(n.Thing).Route; len(route) > 0 {
		w.followRoute(n, route)
		return
	}
	if !n.going {
		w.planBeat(n)
	}
	w.walk(n, n.stroll())
}

// planBeat aims at the far end of the corridor: ahead at first, and then behind.
// One that faces a wall takes the way across.
func (w *World) planBeat(n *Character) {
	if n.legs == 0 {
		n.heading = n.Angle
		if w.roomAlong(n.Pos, n.heading, One)+w.roomAlong(n.Pos, n.heading+2*quarterTurn, One) < One {
			n.heading += quarterTurn
		}
	} else {
		n.heading += 2 * quarterTurn
	}
	n.legs++
	const longest = level.MaxSize * One
	n.goTo(n.Pos.Add(n.heading.Dir().Scale(w.roomAlong(n.Pos, n.heading, longest))))
	if n.legs > 1 {
		n.restsUntil = w.tick + TicksPerSecond/2
	}
}

// wander strolls a few cells in a random direction, rests, and does so again.
func wander(w *World, n *Character) {
	if !w.mayStroll(n) {
		return
	}
	if !n.going {
		heading := Angle(w.roll(1 << 16))
		if room := w.roomAlong(n.Pos, heading, Fixed(2+w.roll(4))*One); room > 0 {
			n.goTo(n.Pos.Add(heading.Dir().Scale(room)))
		}
	}
	if n.going {
		if w.walk(n, n.stroll()); !n.going {
			n.restsUntil = w.tick + TicksPerSecond/2 + w.roll(TicksPerSecond*3/2)
		}
	}
}

func (w *World) mayStroll(n *Character) bool {
	return n.speed > 0 && !n.waiting && w.tick >= n.restsUntil
}

// flee runs from the player for as long as they are near or in sight.
func flee(w *World, n *Character) {
	const safe, near = 8 * One, 4 * One
	away := n.Pos.Sub(w.Player.Pos)
	if !n.going && (n.sees && away.shorter(safe) || away.shorter(near)) && w.tick >= n.restsUntil {
		if n.cornered = n.speed == 0 || n.waiting || !w.planEscape(n); n.cornered {
			n.restsUntil = w.tick + TicksPerSecond/2
		}
	}
	if n.going {
		w.walk(n, n.speed)
	} else if !n.cornered || !away.shorter(safe) || !w.attack(n) {
		w.facePlayer(n)
	}
}

// planEscape picks, of the directions that lead away from the player, the one
// with most room that ends farthest from them. It reports false where there is none.
func (w *World) planEscape(n *Character) bool {
	const directions, dash = 16, 3 * One
	away := n.Pos.Sub(w.Player.Pos)
	best := Fixed(0)
	for i := range directions {
		heading := Angle(i * (1 << 16) / directions)
		if !away.Angle().within(heading, quarterTurn) {
			continue
		}
		room := w.roomAlong(n.Pos, heading, dash)
		end := n.Pos.Add(heading.Dir().Scale(min(room, dash/2)))
		gain := end.Sub(w.Player.Pos).Len() - away.Len()
		if score := gain + room; room >= One && gain > One/8 && score > best {
			best = score
			n.goTo(end)
		}
	}
	return best > 0
}
