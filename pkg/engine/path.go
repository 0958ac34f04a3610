package engine

import "image"

// A wave is a breadth-first search over the lattice, which leaves in each node
// the step toward its source. One wave from the player serves every hunter. It
// spreads a little each tick, and only while a hunter is beyond it. A new wave
// writes over the old one as it goes, and the old one's steps lead into the new.
type wave struct {
	kind, number int
	startedAt    int
	// queue holds every node reached, the source first; those before next are done.
	queue []image.Point
	next  int
}

const (
	chaseWave = iota
	errandWave
	waveKinds
)

const (
	// atSource is the step stored at a wave's source; stepBits holds it or an index of nodeSteps.
	atSource, stepBits = 8, 4
	// waveNodes is where a wave gives up: a little more than an open map of 128×128.
	waveNodes = 70_000
	// chaseEffort is spent each tick, at 1 for a node and surveyEffort for one not surveyed before.
	chaseEffort, surveyEffort = 2048, 8
	// lookAhead is how many nodes an NPC looks along its way, to cut corners.
	lookAhead = 4
	// planTicks is how long a hunter keeps to a waypoint, and a chase to its source.
	planTicks = TicksPerSecond / 3
)

func (w *World) startWave(v *wave, kind int, source image.Point) {
	*v = wave{kind: kind, number: v.number + 1, startedAt: w.tick, queue: append(v.queue[:0], source)}
	w.node(source).marks[kind] = v.mark(atSource)
}

func (v *wave) mark(step int) uint32 { return uint32(v.number<<stepBits | step) }

func (v *wave) reached(n *node) bool { return n.marks[v.kind]>>stepBits == v.mark(0)>>stepBits }

func (v *wave) spent() bool { return v.next >= min(len(v.queue), waveNodes) }

func (w *World) spread(v *wave, effort int) {
	for ; effort > 0 && !v.spent(); v.next++ {
		at := v.queue[v.next]
		n := w.node(at)
		if effort--; !n.linked {
			w.survey(at, n)
			effort -= surveyEffort
		}
		for i, step := range nodeSteps {
			if n.links&(1<<i) == 0 {
				continue
			}
			if next := w.node(at.Add(step)); !v.reached(next) {
				next.marks[v.kind] = v.mark(i ^ 1)
				v.queue = append(v.queue, at.Add(step))
			}
		}
	}
}

// trace appends the places on the way from a node to a wave's source, until the list is most long.
func (w *World) trace(way []Vec, kind int, at image.Point, most int) []Vec {
	for len(way) < most {
		mark := w.node(at).marks[kind]
		if mark == 0 {
			break
		}
		p, _ := w.nodePos(at)
		way = append(way, p)
		step := mark & (1<<stepBits - 1)
		if step == atSource {
			break
		}
		at = at.Add(nodeSteps[step])
	}
	return way
}

// spreadChase carries the wave on toward the hunters that have asked the way.
// Once it has reached them, or can't, it starts again from where the player is now.
func (w *World) spreadChase() {
	f := &w.paths
	if len(f.asking) == 0 && len(f.awaited) == 0 {
		return
	}
	if len(f.awaited) == 0 {
		w.renewChase()
		f.awaited, f.asking = f.asking, f.awaited
	}
	const portion = 128
	for effort := 0; effort < chaseEffort && len(f.awaited) > 0; {
		if last := len(f.awaited) - 1; f.chase.spent() || f.chase.reached(w.node(f.awaited[last])) {
			f.awaited = f.awaited[:last]
		} else {
			w.spread(&f.chase, portion)
			effort += portion
		}
	}
}

func (w *World) renewChase() {
	v := &w.paths.chase
	fresh := len(v.queue) == 0
	if !fresh && w.tick < v.startedAt+planTicks {
		return
	}
	if source, ok := w.nodeNear(w.Player.Pos); ok && (fresh || source != v.queue[0]) {
		w.startWave(v, chaseWave, source)
	}
}

// planChase aims straight at a player who is near, and otherwise along the chase wave.
func (w *World) planChase(n *Character) {
	const near = 4 * One
	n.going, n.plansAt = false, w.tick+planTicks+n.Entity%glanceTicks
	if n.sees && w.Player.Pos.Sub(n.Pos).shorter(near) && w.passable(n.Pos, w.Player.Pos, 0) {
		n.goTo(w.Player.Pos)
		n.plansAt = w.tick + glanceTicks
		return
	}
	at, ok := w.nodeNear(n.Pos)
	if !ok {
		w.settle(n)
		return
	}
	var room [lookAhead + 1]Vec
	if way := w.trace(room[:0], chaseWave, at, len(room)); len(way) > 0 {
		i, straight := w.shortcut(n.Pos, way)
		if n.goTo(way[i]); !straight {
			n.plansAt += 2 * TicksPerSecond // planning again halfway through a squeeze would lead back out
		}
	} else {
		n.plansAt = w.tick + glanceTicks
	}
	w.paths.asking = append(w.paths.asking, at)
}

// shortcut returns the index of the farthest of the first places on a way that
// is in a straight, free line. Where none is, it gives the next one, to slide to.
func (w *World) shortcut(from Vec, way []Vec) (index int, straight bool) {
	for i := min(lookAhead, len(way)-1); i > 0; i /= 2 {
		if w.passable(from, way[i], throughUnlocked) {
			return i, true
		}
	}
	if len(way) > 1 && way[0].Sub(from).shorter(One/8) {
		return 1, false
	}
	return 0, len(way) == 1
}

// followRoute walks from marker to marker. One that is missing or out of reach is passed over.
func (w *World) followRoute(n *Character, route []string) {
	if !n.going && len(n.trail) == 0 {
		marker := w.marker(route[n.legs%len(route)])
		arrived := marker != nil && marker.Pos.Sub(n.Pos).shorter(One/4)
		switch {
		case marker == nil || arrived || n.setbacks > 1 && marker.Pos.Sub(n.Pos).shorter(One):
			n.legs, n.setbacks = n.legs+1, 0
			return
		case w.paths.errandAt == w.tick: // one search a tick
			return
		case !w.planErrand(n, marker.Pos):
			n.legs, n.restsUntil = n.legs+1, w.tick+TicksPerSecond
			return
		}
	}
	if !n.going {
		i, _ := w.shortcut(n.Pos, n.trail)
		n.goTo(n.trail[i])
		n.trail = n.trail[i+1:]
	}
	if w.walk(n, n.stroll()); !n.going && len(n.trail) == 0 && n.setbacks <= 1 {
		n.legs++
	}
}

func (w *World) planErrand(n *Character, goal Vec) bool {
	if w.passable(n.Pos, goal, throughUnlocked) {
		n.trail = append(n.trail, goal)
		return true
	}
	v := &w.paths.errand
	w.paths.errandAt = w.tick
	from, stands := w.nodeNear(n.Pos)
	to, fits := w.nodeNear(goal)
	if !stands || !fits {
		w.settle(n)
		return false
	}
	for w.startWave(v, errandWave, to); !v.reached(w.node(from)); w.spread(v, 64) {
		if v.spent() {
			return false
		}
	}
	n.trail = w.trace(n.trail, errandWave, from, waveNodes)
	return true
}
