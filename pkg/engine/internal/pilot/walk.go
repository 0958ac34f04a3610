package pilot

import (
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/space"
)

const (
	// near is how close counts as being at a place.
	near = engine.One / 400
	// cornerSpeed is slow enough to swing wide by a tenth of a cell at most.
	cornerSpeed = engine.RunSpeed / 2
	// stallTicks without progress make it step aside and look for its way anew.
	stallTicks = engine.TicksPerSecond / 2
	// lostTicks without a way to a step's site make it plan again.
	lostTicks = 2 * engine.TicksPerSecond
)

// way is the corners of a walk.
type way []nav.Corner

// then adds a place on the level of the last corner.
func (w way) then(place engine.Vec) way {
	return append(w, nav.Corner{Point: space.Point{Vec: place, Z: w[len(w)-1].Z}})
}

// ticks is generous: it allows a second for each cell and each corner, and time to wait for a lift.
func (w way) ticks() int {
	const lift = 10 * engine.One
	length := engine.One
	for i := 1; i < len(w); i++ {
		length += engine.One + geom.Distance(w[i-1].Vec, w[i].Vec)
		if w[i].Motion == nav.Ride {
			length += lift + 2*geom.Abs(w[i].Z-w[i-1].Z)
		}
	}
	return int(length * engine.TicksPerSecond / engine.One)
}

// walker follows a way.
type walker struct {
	// way holds the corners that are left, and purpose says what it was found for.
	way     way
	purpose purpose
	// height is that of the corner which it has passed last, and leaping is set from there to a leap's end.
	height  engine.Fixed
	leaping bool
	// sought is the place that the way to the step's site was found for, and lostFor counts the ticks without such a way.
	sought  engine.Vec
	lostFor int
	// wasOutside is set once the player has been outside the trigger that the step enters.
	wasOutside bool
	// lookedForShortcut is set once takeShortcut has.
	lookedForShortcut bool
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

func (w *walker) forgetWay() {
	w.way = nil
	w.retryAt = 0
}

// travel goes on along the way for a purpose, which it asks find for where it has none. It reports arrival.
func (m *Pilot) travel(p purpose, find func() way) bool {
	tick := m.world.Tick()
	if tick < m.dodgeUntil {
		m.wish = m.dodge
		return false
	}
	if p != m.purpose || m.way == nil && tick >= m.retryAt {
		m.way, m.purpose = find(), p
		m.retryAt = tick + stallTicks/3
		m.closest, m.stalled = math.MaxInt64, 0
		m.height, m.leaping = m.world.Player.Z, false
	}
	if m.way != nil {
		m.lostFor = 0
		return m.follow()
	}
	if p == (purpose{}) {
		m.lostFor++
	}
	if m.world.Timers() == 0 && !m.platformMoves() {
		m.noteProgress(math.MaxInt64)
	}
	return false
}

// closed says which gates are closed. Where rules, platforms or shots can change that unforeseen, it looks at the world.
func (m *Pilot) closed() []bool {
	if m.graph.Model.Authored || len(m.graph.Space.Platforms()) > 0 || len(m.armory.Breakables) > 0 {
		return m.puzzle.ClosedNow(m.world)
	}
	return m.steps[0].Closed
}

// nodeHere returns the node that the player is at or near.
func (m *Pilot) nodeHere(closed []bool) (int32, bool) {
	p, known := &m.world.Player, m.graph.Nodes[m.known]
	if geom.Distance(p.Pos, known.Pos) <= near && m.standsAt(known.Z) {
		return m.known, true
	}
	passable := func(from, to engine.Vec) bool { return m.world.Passable(from, to, 0, 0) }
	return m.graph.NodeNear(space.Point{Vec: p.Pos, Z: p.Z}, closed, passable)
}

// route returns the way from the player to a query's nearest goal, or nil.
func (m *Pilot) route(q nav.Query) way {
	var found bool
	q.Closed = m.closed()
	q.From, found = m.nodeHere(q.Closed)
	if !found {
		return nil
	}
	if path := m.puzzle.Router.Path(q); path != nil {
		return m.graph.Straighten(path, q.Closed)
	}
	return nil
}

// canCut reports whether it can walk straight from one place to another, and safely stop there.
func (m *Pilot) canCut(from, to engine.Vec) bool {
	return m.world.Passable(from, to, 0, space.OffDrops) && m.graph.MayCut(from, to) && m.graph.KeepsDry(from, to) &&
		!m.graph.IsByLedge(from.Cell()) && !m.graph.IsByLedge(to.Cell())
}

// isWading reports whether it is on or over a harmful floor, where it stops for nothing that can wait.
func (m *Pilot) isWading() bool { return m.graph.Hazards.Harms(m.world.Player.Pos.Cell()) }

func (m *Pilot) follow() (arrived bool) {
	p := &m.world.Player
	for len(m.way) > 1 && m.passed(m.way[0], m.way[1]) {
		m.height, m.leaping = m.way[0].Z, false
		m.way, m.closest = m.way[1:], math.MaxInt64
	}
	corner := m.way[0]
	left := geom.Distance(p.Pos, corner.Vec)
	switch {
	case m.awaitsPlatform(corner):
		m.stalled = 0
		return false
	case left <= near && m.standsAt(corner.Z):
		m.leaping = false
		return true
	case corner.Motion > nav.Drop:
		m.leap(corner)
		m.noteProgress(left)
		return false
	}
	end := engine.Fixed(0)
	if len(m.way) > 1 && !m.delicate(corner, m.way[1]) {
		end = m.speedThrough(corner, m.way[1])
	}
	m.wish = nav.Approach(p.Pos, corner.Vec, m.topSpeed(corner), end)
	if left > engine.One/3 {
		m.face(m.bearing(corner.Vec))
	}
	if !m.passDoors(geom.Toward(p.Pos, corner.Vec, min(left, engine.One*3/4))) {
		m.noteProgress(left)
	}
	return false
}

// speedThrough is the speed at which it passes a corner. On a harmful floor it brakes only for a sharp one.
func (m *Pilot) speedThrough(corner, next nav.Corner) engine.Fixed {
	if m.graph.Hazards.Harms(corner.Cell()) && m.bearing(corner.Vec).Within(next.Sub(corner.Vec).Angle(), geom.QuarterTurn/3) {
		return engine.RunSpeed
	}
	return cornerSpeed
}

// passed reports whether it is time to leave a corner for the next.
func (m *Pilot) passed(corner, next nav.Corner) bool {
	p := &m.world.Player
	left := geom.Distance(p.Pos, corner.Vec)
	switch {
	case !m.standsAt(corner.Z) || p.Z != corner.Z && m.graph.Space.PlatformAt(corner.Cell()) != nil:
		return false
	case next.Motion > nav.Drop:
		return left <= near && p.Velocity.Len() <= near
	case m.delicate(corner, next):
		return left <= 4*near && p.Velocity.Len() <= engine.Acceleration
	}
	return left <= max(4*near, p.Velocity.Len()) || left < engine.One*3/4 && m.canCut(p.Pos, next.Vec)
}

// delicate reports whether swinging wide at a corner could go wrong.
func (m *Pilot) delicate(corner, next nav.Corner) bool {
	var meant []logic.Event
	if m.graph.Hazards.Harms(corner.Cell()) {
		meant = m.graph.EventSets.Members(m.steps[0].Forced) // it does not stop there before an exit
	}
	return m.world.Tick() < m.carefulUntil || next.Motion >= nav.Drop || m.graph.IsByLedge(corner.Cell()) || m.forcedNear(corner.Vec, meant)
}

// topSpeed is low over an edge, and beside an area that the step does not lead into, lest a change of course carries it in.
func (m *Pilot) topSpeed(corner nav.Corner) engine.Fixed {
	if corner.Motion == nav.Drop || m.forcedNear(m.world.Player.Pos, m.graph.EventSets.Members(m.steps[0].Forced)) {
		return cornerSpeed / 2
	}
	return engine.RunSpeed
}

// forcedNear reports whether a place is by the edge of an area where something branches by itself, other than those of some events.
func (m *Pilot) forcedNear(p engine.Vec, except []logic.Event) bool {
	for cell := range geom.CellsIn(geom.Around(p, engine.One*3/4)) {
		isMeant := func(a logic.Area) bool { return slices.Contains(except, a.Event) }
		if m.graph.Differs(p.Cell(), cell) && !slices.ContainsFunc(m.graph.Rules.AreasAt(cell), isMeant) {
			return true
		}
	}
	return false
}

func (m *Pilot) noteProgress(left engine.Fixed) {
	if left < m.closest-near/4 || m.world.Player.Airborne() {
		m.closest, m.stalled = left, 0
		return
	}
	m.stalled++
	if m.stalled < stallTicks {
		return
	}
	const dodgeTicks = 10
	tick, pos := m.world.Tick(), m.world.Player.Pos
	m.way, m.stalled = nil, 0
	m.carefulUntil = tick + 3*engine.TicksPerSecond
	aside := engine.Angle(m.random.Uint32()).Dir()
	to := pos.Add(aside.Scale(engine.One / 2))
	if !m.graph.MeetsForced(pos, to) && (m.isWading() || !m.graph.Hazards.Near(pos, to, 0)) && (!m.graph.IsByLedge(pos.Cell()) || m.graph.Open.Through(space.OffDrops).Strolls(pos, to)) {
		m.dodge, m.dodgeUntil = aside.Scale(cornerSpeed/2), tick+dodgeTicks
	}
}
