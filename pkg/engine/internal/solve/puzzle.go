// Package solve searches the ways to play a surveyed level.
//
// Nodes that nothing separates are merged into zones. Most of what a player
// does only opens gates: a key, a switch, a trigger, a kill, a harmless push.
// Such a deed sets a flag, and no search branches on it. A search branches only
// on moves, which can't be undone: a teleporter, the step off one, and a push
// wall that could matter where it stops.
package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// Puzzle is a level reduced to what decides where the player can get.
type Puzzle struct {
	*nav.Graph

	zoneOf []int32
	zones  []zone
	// live is false for a gate that no play closes. liveLists remembers each list without those.
	live      []bool
	liveLists map[nav.List]nav.List
	// users holds, for each gate, the zones that have something which needs it.
	users [][]int32

	effects []effect
	// flagOf is by entity, and keyFlags by colour. openers holds each gate's flags.
	flagOf   map[int32]flag
	keyFlags map[string]flag
	openers  [][]flag

	walls []wall
	// wallOf is by entity.
	wallOf map[int32]int
}

// effect is what a flag does to the gates.
type effect struct {
	opens []int32
	// closes is the gate in which a harmless push wall stops, or none.
	closes int32
}

const none = -1

type zone struct {
	// node is one of its nodes. All have the same gates, and give the same.
	node int32
	// entered is set where a player can start or arrive.
	entered bool
	ways    []way
	deeds   []deed
	moves   []move
	exits   []deed
}

// way leads to another zone, and back.
type way struct {
	to    int32
	gates nav.List
}

type deed struct {
	flag  flag
	site  int32
	gates nav.List
}

// move is a teleporter or a risky push, by its site, or else a step off an exit or a teleporter.
type move struct {
	site  int32
	gates nav.List
	// to lists the nodes that it may end at; the first that is open applies.
	to []int32
}

// New reduces a graph.
func New(g *nav.Graph) *Puzzle {
	p := &Puzzle{Graph: g, live: slices.Repeat([]bool{true}, len(g.Gates))}
	p.nameFlags()
	p.listWalls()
	p.divide()
	if len(p.walls) > 0 {
		p.dropImpossiblePushes()
		p.divide()
		p.sortOutWalls()
	}
	return p
}

// nameFlags gives a flag to each colour of key and each door that something opens for good.
func (p *Puzzle) nameFlags() {
	p.flagOf, p.keyFlags, p.openers = map[int32]flag{}, map[string]flag{}, make([][]flag, len(p.Gates))
	for _, color := range level.KeyColors() {
		var doors []int32
		for id, gate := range p.Gates {
			if gate.Door != nil && gate.Door.Lock == color {
				doors = append(doors, int32(id))
			}
		}
		if len(doors) > 0 {
			p.keyFlags[color] = p.addFlag(effect{doors, none})
		}
	}
	doorFlags := map[int32]flag{}
	for i := range p.Level.Entities {
		switch e, entity := &p.Level.Entities[i], int32(i); e.Kind {
		case level.Key:
			if f, used := p.keyFlags[e.WithDefaults().Color]; used {
				p.flagOf[entity] = f
			}
		case level.Switch, level.Trigger, level.NPC:
			door, linked := p.Target(entity, level.Door)
			if !linked {
				continue
			}
			if gate, locked := p.DoorGate(p.Level.Entities[door].Cell()); locked {
				if _, named := doorFlags[gate]; !named {
					doorFlags[gate] = p.addFlag(effect{[]int32{gate}, none})
				}
				p.flagOf[entity] = doorFlags[gate]
			}
		}
	}
}

func (p *Puzzle) addFlag(e effect) flag {
	f := flag(len(p.effects))
	p.effects = append(p.effects, e)
	for _, gate := range e.opens {
		p.openers[gate] = append(p.openers[gate], f)
	}
	return f
}

// gates returns a list without the gates that never close.
func (p *Puzzle) gates(all nav.List) nav.List {
	if all == 0 {
		return 0
	}
	kept, known := p.liveLists[all]
	if !known {
		kept = p.Intern(slices.DeleteFunc(slices.Clone(p.Members(all)), func(id int32) bool { return !p.live[id] })...)
		p.liveLists[all] = kept
	}
	return kept
}

func (p *Puzzle) entity(site int32) *level.Entity { return &p.Level.Entities[p.Sites[site].Entity] }
