package pilot

import (
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
)

const (
	// near is how close counts as being at a place.
	near = engine.One / 400
	// cornerSpeed is slow enough to swing wide by a tenth of a cell at most.
	cornerSpeed = engine.RunSpeed / 2
	// stallTicks without progress make it step aside and look for its way anew.
	stallTicks = engine.TicksPerSecond / 2
)

// walker follows a way.
type walker struct {
	// way holds the corners that are left, and purpose says what it was found for.
	way     []engine.Vec
	purpose purpose
	// known is the node at which the step began, and allowed the ticks that its walk was given.
	known   int32
	allowed int

	// closest is the least distance to the next corner so far, and stalled counts the ticks since.
	closest engine.Fixed
	stalled int
	// After a stall it dodges until one tick, and stops at every corner until another.
	dodge                    engine.Vec
	dodgeUntil, carefulUntil int
	// retryAt spaces out the searches that find nothing.
	retryAt int
}

// purpose is the thing that a way leads to. The zero value stands for the plan's step.
type purpose struct{ thing *engine.Thing }

// travel goes on along the way for a purpose, which it asks find for where it has none. It reports arrival.
func (m *Pilot) travel(p purpose, find func() []engine.Vec) bool {
	tick := m.world.Tick()
	if tick < m.dodgeUntil {
		m.wish = m.dodge
		return false
	}
	if p != m.purpose || m.way == nil && tick >= m.retryAt {
		m.way, m.purpose, m.retryAt = find(), p, tick+stallTicks/3
		m.closest, m.stalled = math.MaxInt64, 0
	}
	if m.way == nil {
		m.noteProgress(math.MaxInt64)
		return false
	}
	return m.follow()
}

// route returns the corners of the way to the nearest goal within so many cells, or nil.
func (m *Pilot) route(most int, goal func(node int32) bool) []engine.Vec {
	g := m.graph
	closed := m.steps[0].Closed
	from := m.known
	if pos := m.world.Player.Pos; geom.Distance(pos, g.Nodes[from].Pos) > near {
		node, ok := g.NodeNear(pos, closed)
		if !ok {
			return nil
		}
		from = node
	}
	if path := m.router.Path(from, closed, most, goal); path != nil {
		return g.Straighten(path, closed)
	}
	return nil
}

// canCut reports whether it can walk straight from one place to another.
func (m *Pilot) canCut(from, to engine.Vec) bool {
	return m.world.Passable(from, to, 0, 0) && m.graph.MayCut(from, to)
}

// walkingTicks is generous: it allows a second for each cell and each corner.
func walkingTicks(way []engine.Vec) int {
	length := engine.One
	for i := 1; i < len(way); i++ {
		length += engine.One + geom.Distance(way[i-1], way[i])
	}
	return int(length * engine.TicksPerSecond / engine.One)
}

func (m *Pilot) follow() (arrived bool) {
	p := &m.world.Player
	for len(m.way) > 1 && m.passed(m.way[0], m.way[1]) {
		m.way, m.closest = m.way[1:], math.MaxInt64
	}
	corner := m.way[0]
	left := geom.Distance(p.Pos, corner)
	if left <= near {
		return true
	}
	end := engine.Fixed(0)
	if len(m.way) > 1 && !m.delicate(corner) {
		end = cornerSpeed
	}
	braking := engine.Fixed(math.Sqrt(float64(end*end + engine.Acceleration*left*3/2)))
	m.wish = geom.Toward(engine.Vec{}, corner.Sub(p.Pos), min(m.topSpeed(), braking, max(end, left*3/4)))
	if left > engine.One/3 {
		m.face(m.bearing(corner))
	}
	if !m.passDoors(geom.Toward(p.Pos, corner, min(left, engine.One*3/4))) {
		m.noteProgress(left)
	}
	return false
}

// passed reports whether it is time to leave a corner for the next.
func (m *Pilot) passed(corner, next engine.Vec) bool {
	p := &m.world.Player
	left := geom.Distance(p.Pos, corner)
	if m.delicate(corner) {
		return left <= 4*near && p.Velocity.Len() <= engine.Acceleration
	}
	return left <= max(4*near, p.Velocity.Len()) || left < engine.One*3/4 && m.canCut(p.Pos, next)
}

// delicate reports whether swinging wide at a corner could go wrong.
func (m *Pilot) delicate(corner engine.Vec) bool {
	return m.world.Tick() < m.carefulUntil || m.portalNear(corner, logic.NoEvent)
}

// topSpeed is low beside an exit or a teleporter that the step does not lead into, lest a change of course carries it in.
func (m *Pilot) topSpeed() engine.Fixed {
	if m.portalNear(m.world.Player.Pos, m.steps[0].Event) {
		return cornerSpeed / 2
	}
	return engine.RunSpeed
}

func (m *Pilot) portalNear(p engine.Vec, except logic.Event) bool {
	for cell := range geom.CellsIn(geom.Around(p, engine.One*3/4)) {
		if portal, ok := m.graph.Rules.Portal(cell); ok && portal != except {
			return true
		}
	}
	return false
}

func (m *Pilot) noteProgress(left engine.Fixed) {
	if left < m.closest-near/4 {
		m.closest, m.stalled = left, 0
		return
	}
	m.stalled++
	if m.stalled < stallTicks {
		return
	}
	const dodgeTicks = 10
	tick, pos := m.world.Tick(), m.world.Player.Pos
	m.way, m.stalled, m.carefulUntil = nil, 0, tick+3*engine.TicksPerSecond
	if aside := engine.Angle(m.random.Uint32()).Dir(); !m.graph.MeetsPortal(pos, pos.Add(aside.Scale(engine.One/2))) {
		m.dodge, m.dodgeUntil = aside.Scale(cornerSpeed/2), tick+dodgeTicks
	}
}
