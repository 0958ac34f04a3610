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

// edgeToward gets a little nearer to a place, so that what is there is the nearest thing to hand.
func (k *walker) edgeToward(aim engine.Vec) {
	pos := k.world.Player.Pos
	if ahead := geom.Toward(pos, aim, engine.One/8); k.graph.MayCut(pos, ahead) && k.world.Stand(ahead) >= k.world.Player.Z-space.MaxStep {
		k.way = way{{Point: space.Point{Vec: ahead, Z: k.world.Player.Z}}}
		k.closest = math.MaxInt64
	}
}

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
	*flight
	hands *controls
	plan  *agenda

	// way holds the corners that are left, and purpose says what it was found for.
	way     way
	purpose purpose
	// height is that of the corner which it has passed last, and leaping is set from there to a leap's end.
	height  engine.Fixed
	leaping bool
	// lostFor counts the ticks without a way to the step's site, and known is the node at which the step began.
	lostFor int
	known   int32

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

// restart forgets all that it knew of the step before.
func (k *walker) restart(from int32) {
	*k = walker{flight: k.flight, hands: k.hands, plan: k.plan, known: from}
}

func (k *walker) forgetWay() {
	k.way = nil
	k.retryAt = 0
}

// travel goes on along the way for a purpose, which it asks find for where it has none. It reports arrival.
func (k *walker) travel(p purpose, find func() way) bool {
	tick := k.world.Tick()
	if tick < k.dodgeUntil {
		k.hands.wish = k.dodge
		return false
	}
	if p != k.purpose || k.way == nil && tick >= k.retryAt {
		k.way, k.purpose = find(), p
		k.retryAt = tick + stallTicks/3
		k.closest, k.stalled = math.MaxInt64, 0
		k.height, k.leaping = k.world.Player.Z, false
	}
	if k.way != nil {
		k.lostFor = 0
		return k.follow()
	}
	if p == (purpose{}) {
		k.lostFor++
	}
	if k.world.Timers() == 0 && !k.platformMoves() {
		k.noteProgress(math.MaxInt64)
	}
	return false
}

// nodeHere returns the node that the player is at or near.
func (k *walker) nodeHere(closed []bool) (int32, bool) {
	p, known := &k.world.Player, k.graph.Nodes[k.known]
	if geom.Distance(p.Pos, known.Pos) <= near && k.standsAt(known.Z) {
		return k.known, true
	}
	passable := func(from, to engine.Vec) bool { return k.world.Passable(from, to, 0, 0) }
	return k.graph.NodeNear(space.Point{Vec: p.Pos, Z: p.Z}, closed, passable)
}

// route returns the way from the player to a query's nearest goal, or nil.
func (k *walker) route(q nav.Query) way {
	var found bool
	q.Closed = k.plan.closed()
	q.From, found = k.nodeHere(q.Closed)
	if !found {
		return nil
	}
	if path := k.puzzle.Router.Path(q); path != nil {
		return k.graph.Straighten(path, q.Closed)
	}
	return nil
}

// canCut reports whether it can walk straight from one place to another, and safely stop there.
func (k *walker) canCut(from, to engine.Vec) bool {
	return k.world.Passable(from, to, 0, space.OffDrops) && k.graph.MayCut(from, to) && k.graph.KeepsDry(from, to) &&
		!k.graph.IsByLedge(from.Cell()) && !k.graph.IsByLedge(to.Cell())
}

func (k *walker) follow() (arrived bool) {
	p := &k.world.Player
	for len(k.way) > 1 && k.passed(k.way[0], k.way[1]) {
		k.height, k.leaping = k.way[0].Z, false
		k.way, k.closest = k.way[1:], math.MaxInt64
	}
	corner := k.way[0]
	left := geom.Distance(p.Pos, corner.Vec)
	switch {
	case k.awaitsPlatform(corner):
		k.stalled = 0
		return false
	case left <= near && k.standsAt(corner.Z):
		k.leaping = false
		return len(k.way) == 1 // at any other corner it only pauses, as before a leap
	case corner.Motion > nav.Drop:
		k.leap(corner)
		k.noteProgress(left)
		return false
	}
	end := engine.Fixed(0)
	if len(k.way) > 1 && !k.delicate(corner, k.way[1]) {
		end = k.speedThrough(corner, k.way[1])
	}
	k.hands.wish = nav.Approach(p.Pos, corner.Vec, k.topSpeed(corner), end)
	if left > engine.One/3 {
		k.hands.face(k.bearing(corner.Vec))
	}
	if !k.passDoors(geom.Toward(p.Pos, corner.Vec, min(left, engine.One*3/4))) {
		k.noteProgress(left)
	}
	return false
}

// speedThrough is the speed at which it passes a corner. On a harmful floor it brakes only for a sharp one.
func (k *walker) speedThrough(corner, next nav.Corner) engine.Fixed {
	if k.graph.Hazards.Harms(corner.Cell()) && k.bearing(corner.Vec).Within(next.Sub(corner.Vec).Angle(), geom.QuarterTurn/3) {
		return engine.RunSpeed
	}
	return cornerSpeed
}

// passed reports whether it is time to leave a corner for the next.
func (k *walker) passed(corner, next nav.Corner) bool {
	p := &k.world.Player
	left := geom.Distance(p.Pos, corner.Vec)
	switch {
	case !k.standsAt(corner.Z) || p.Z != corner.Z && k.graph.Space.PlatformAt(corner.Cell()) != nil:
		return false
	case next.Motion > nav.Drop:
		return left <= near && p.Velocity.Len() <= near
	case k.delicate(corner, next):
		return left <= 4*near && p.Velocity.Len() <= engine.Acceleration
	}
	return left <= max(4*near, p.Velocity.Len()) || left < engine.One*3/4 && k.canCut(p.Pos, next.Vec)
}

// delicate reports whether swinging wide at a corner could go wrong.
func (k *walker) delicate(corner, next nav.Corner) bool {
	var meant []logic.Event
	if k.graph.Hazards.Harms(corner.Cell()) {
		meant = k.graph.EventSets.Members(k.plan.steps[0].Forced) // it does not stop there before an exit
	}
	return k.world.Tick() < k.carefulUntil || next.Motion >= nav.Drop || k.graph.IsByLedge(corner.Cell()) || k.forcedNear(corner.Vec, meant)
}

// topSpeed is low over an edge, and beside an area that the step does not lead into, lest a change of course carries it in.
func (k *walker) topSpeed(corner nav.Corner) engine.Fixed {
	if corner.Motion == nav.Drop || k.forcedNear(k.world.Player.Pos, k.graph.EventSets.Members(k.plan.steps[0].Forced)) {
		return cornerSpeed / 2
	}
	return engine.RunSpeed
}

// forcedNear reports whether a place is by the edge of an area where something branches by itself, other than those of some events.
func (k *walker) forcedNear(p engine.Vec, except []logic.Event) bool {
	for cell := range geom.CellsIn(geom.Around(p, engine.One*3/4)) {
		isMeant := func(a logic.Area) bool { return slices.Contains(except, a.Event) }
		if k.graph.Differs(p.Cell(), cell) && !slices.ContainsFunc(k.graph.Rules.AreasAt(cell), isMeant) {
			return true
		}
	}
	return false
}

func (k *walker) noteProgress(left engine.Fixed) {
	if left < k.closest-near/4 || k.world.Player.Airborne() {
		k.closest, k.stalled = left, 0
		return
	}
	k.stalled++
	if k.stalled < stallTicks {
		return
	}
	const dodgeTicks = 10
	tick, pos := k.world.Tick(), k.world.Player.Pos
	k.way, k.stalled = nil, 0
	k.carefulUntil = tick + 3*engine.TicksPerSecond
	aside := engine.Angle(k.random.Uint32()).Dir()
	to := pos.Add(aside.Scale(engine.One / 2))
	if !k.graph.MeetsForced(pos, to) && (k.isWading() || !k.graph.Hazards.Near(pos, to, 0)) && (!k.graph.IsByLedge(pos.Cell()) || k.graph.Open.Through(space.OffDrops).Strolls(pos, to)) {
		k.dodge, k.dodgeUntil = aside.Scale(cornerSpeed/2), tick+dodgeTicks
	}
}
