// Package chase finds the NPCs' paths. One breadth-first search from the player
// serves every hunter. It spreads a little each tick, and only while a hunter is
// beyond it, so what it has covered so far is part of the state of play.
package chase

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

const (
	// PlanTicks is how long a hunter keeps to a waypoint, and the search to its source.
	PlanTicks = space.TicksPerSecond / 3
	// LookAhead is how many nodes an NPC looks along its way, to cut corners.
	LookAhead = 4
	// tickEffort is how many nodes the search from the player covers in a tick.
	tickEffort = 2048
)

// Paths is the searches of one World.
type Paths struct {
	lattice lattice

	hunt          wave
	huntStartedAt int
	// awaited holds the hunters' nodes that hunt is spreading to, and asking those for its next round.
	awaited, asking []image.Point

	patrol          wave
	patrolStartedAt int
}

// New returns the paths through a space.
func New(s *space.Space) *Paths {
	return &Paths{lattice: newLattice(s), hunt: wave{kind: toPlayer}, patrol: wave{kind: toMarker}}
}

// Forget must be called when what blocks an NPC has changed.
func (p *Paths) Forget() {
	p.lattice.pages = nil
	p.hunt.queue = p.hunt.queue[:0]
}

// Spread carries the search on toward the hunters that have asked the way.
// Once it has reached them, or can't, it starts again from where the player is now.
func (p *Paths) Spread(tick int, player geom.Vec) {
	if len(p.asking) == 0 && len(p.awaited) == 0 {
		return
	}
	if len(p.awaited) == 0 {
		p.restart(tick, player)
		p.awaited, p.asking = p.asking, p.awaited
	}
	const portion = 128
	for effort := 0; effort < tickEffort && len(p.awaited) > 0; {
		last := len(p.awaited) - 1
		if p.hunt.ended() || p.hunt.reached(p.lattice.node(p.awaited[last])) {
			p.awaited = p.awaited[:last]
			continue
		}
		p.hunt.spread(&p.lattice, portion)
		effort += portion
	}
}

func (p *Paths) restart(tick int, player geom.Vec) {
	fresh := len(p.hunt.queue) == 0
	if !fresh && tick < p.huntStartedAt+PlanTicks {
		return
	}
	if source, ok := p.lattice.nearest(player); ok && (fresh || source != p.hunt.queue[0]) {
		p.hunt.start(&p.lattice, source)
		p.huntStartedAt = tick
	}
}

// ToPlayer appends the next few places on the way to the player, or none where the
// search has yet to get here. It reports false for a body that is near no node.
func (p *Paths) ToPlayer(way []geom.Vec, from geom.Vec) ([]geom.Vec, bool) {
	at, ok := p.lattice.nearest(from)
	if !ok {
		return way, false
	}
	p.asking = append(p.asking, at)
	return p.hunt.follow(&p.lattice, way, at, LookAhead+1), true
}

// Busy reports whether Between has searched in this tick. One search a tick is all that play can afford.
func (p *Paths) Busy(tick int) bool { return p.patrolStartedAt == tick }

// Between returns the way from one place to another, or nil. onLattice is false where either is near no node.
func (p *Paths) Between(tick int, from, to geom.Vec) (way []geom.Vec, onLattice bool) {
	l := &p.lattice
	if l.planned.Passable(from, to, space.Grazing) {
		return []geom.Vec{to}, true
	}
	p.patrolStartedAt = tick
	first, stands := l.nearest(from)
	last, fits := l.nearest(to)
	if !stands || !fits {
		return nil, false
	}
	p.patrol.start(l, last)
	for !p.patrol.reached(l.node(first)) {
		if p.patrol.ended() {
			return nil, true
		}
		p.patrol.spread(l, 64)
	}
	return p.patrol.follow(l, nil, first, waveNodes), true
}

// Shortcut returns the index of the farthest of the first places on a way that
// is in a straight, free line. Where none is, it gives the next one, to slide to.
func (p *Paths) Shortcut(from geom.Vec, way []geom.Vec) (index int, straight bool) {
	for i := min(LookAhead, len(way)-1); i > 0; i /= 2 {
		if p.lattice.planned.Passable(from, way[i], space.Grazing) {
			return i, true
		}
	}
	if len(way) > 1 && way[0].Sub(from).Shorter(geom.One/8) {
		return 1, false
	}
	return 0, len(way) == 1
}
