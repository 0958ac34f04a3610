package engine

import "raysmith/pkg/level"

// behavior is what an NPC does in each tick in which it is not attacking, flinching or reacting.
type behavior struct {
	// calm runs until it has noticed the player, and roused from then on.
	// Without a roused it never notices, and is harmless.
	calm, roused func(*Character)
	// deaf: neither shots nor calls rouse it.
	deaf bool
	// carriesOn: it takes no notice of the player where it has no weapon.
	carriesOn bool
	// roams: it leaves its place other than to hunt. flees: it never comes for the player.
	roams, flees bool
}

// behaviors has an entry for each of level.Behaviors.
var behaviors = map[string]*behavior{
	"stand":  {calm: stay, roused: hunt},
	"patrol": {calm: patrol, roused: hunt, carriesOn: true, roams: true},
	"wander": {calm: wander, roused: hunt, carriesOn: true, roams: true},
	"ambush": {calm: stay, roused: hunt, deaf: true},
	"flee":   {calm: stay, roused: flee, roams: true, flees: true},
	"idle":   {calm: stay},
}

func stay(*Character) {}

// hunt closes in on the player, and attacks whenever it can.
func hunt(n *Character) {
	w := n.world
	if n.attack() {
		return
	}
	// One that shoots keeps its distance, as long as it has a line of fire.
	const standOff = 3 * One
	near := w.Player.Pos.Sub(n.Pos).Shorter(max(min(n.reach*3/4, standOff), elbowRoom+One/16))
	if !n.Hostile() || n.speed == 0 || n.waiting || n.sees && near && w.tick >= n.movesUntil {
		n.facePlayer()
		n.makeRoom()
		return
	}
	if w.tick >= n.plansAt || n.going && n.arrived(n.speed) {
		n.planChase()
	}
	n.walk(n.speed)
}

// patrol goes round its route, or else up and down the line that it faces along.
func patrol(n *Character) {
	if !n.mayStroll() {
		return
	}
	if route := n.route(); len(route) > 0 {
		n.followRoute(route)
		return
	}
	if !n.going {
		n.planBeat()
	}
	n.walk(n.stroll())
}

// planBeat aims at the far end of the corridor: ahead at first, and then behind.
// One that faces a wall takes the way across.
func (n *Character) planBeat() {
	w := n.world
	if n.legs == 0 {
		n.heading = n.Angle
		if n.roomAlong(n.heading, One)+n.roomAlong(n.heading+2*quarterTurn, One) < One {
			n.heading += quarterTurn
		}
	} else {
		n.heading += 2 * quarterTurn
	}
	n.legs++
	const longest = level.MaxSize * One
	n.goTo(n.Pos.Add(n.heading.Dir().Scale(n.roomAlong(n.heading, longest))))
	if n.legs > 1 {
		n.restsUntil = w.tick + TicksPerSecond/2
	}
}

// wander strolls a few cells in a random direction, rests, and does so again.
func wander(n *Character) {
	w := n.world
	if !n.mayStroll() {
		return
	}
	if !n.going {
		heading := Angle(w.random.roll(1 << 16))
		if room := n.roomAlong(heading, Fixed(2+w.random.roll(4))*One); room > 0 {
			n.goTo(n.Pos.Add(heading.Dir().Scale(room)))
		}
	}
	if n.going {
		n.walk(n.stroll())
		if !n.going {
			n.restsUntil = w.tick + TicksPerSecond/2 + w.random.roll(TicksPerSecond*3/2)
		}
	}
}

func (n *Character) mayStroll() bool {
	w := n.world
	return n.speed > 0 && !n.waiting && w.tick >= n.restsUntil
}

// flee runs from the player for as long as they are near or in sight.
func flee(n *Character) {
	w := n.world
	const safe, near = 8 * One, 4 * One
	away := n.Pos.Sub(w.Player.Pos)
	if !n.going && (n.sees && away.Shorter(safe) || away.Shorter(near)) && w.tick >= n.restsUntil {
		n.cornered = n.speed == 0 || n.waiting || !n.planEscape()
		if n.cornered {
			n.restsUntil = w.tick + TicksPerSecond/2
		}
	}
	if n.going {
		n.walk(n.speed)
	} else if !n.cornered || !away.Shorter(safe) || !n.attack() {
		n.facePlayer()
	}
}

// planEscape picks, of the directions that lead away from the player, the one
// with most room that ends farthest from them. It reports false where there is none.
func (n *Character) planEscape() bool {
	w := n.world
	const directions, dash = 16, 3 * One
	away := n.Pos.Sub(w.Player.Pos)
	best := Fixed(0)
	for i := range directions {
		heading := Angle(i * (1 << 16) / directions)
		if !away.Angle().Within(heading, quarterTurn) {
			continue
		}
		room := n.roomAlong(heading, dash)
		end := n.Pos.Add(heading.Dir().Scale(min(room, dash/2)))
		gain := end.Sub(w.Player.Pos).Len() - away.Len()
		if score := gain + room; room >= One && gain > One/8 && score > best {
			best = score
			n.goTo(end)
		}
	}
	return best > 0
}
