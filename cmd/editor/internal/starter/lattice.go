package starter

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// lattice is a grid of places, and which neighbours are joined. Any place can
// be reached from the first, at 0,0, without passing through the goal.
type lattice struct {
	bounds image.Rectangle
	joined map[image.Point][]image.Point
	// goal has one way in, and key is a place far from it.
	goal, key image.Point
}

// newLattice grows a random tree that winds, and then adds so many loops for each place.
func (p *plan) newLattice(size image.Point, loops float64) *lattice {
	l := &lattice{bounds: image.Rectangle{Max: size}, joined: map[image.Point][]image.Point{}}
	depth := map[image.Point]int{}
	for trail := []image.Point{{}}; len(trail) > 0; {
		at := trail[len(trail)-1]
		free := slices.DeleteFunc(l.around(at), func(next image.Point) bool { return l.joined[next] != nil })
		if len(free) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		next := free[p.random.IntN(len(free))]
		l.join(at, next)
		if depth[next], trail = len(trail), append(trail, next); depth[next] > depth[l.goal] {
			l.goal = next
		}
	}
	for at := range cellsIn(l.bounds) {
		around := l.around(at)
		if next := around[p.random.IntN(len(around))]; p.random.Float64() < loops && at != l.goal && next != l.goal && !slices.Contains(l.joined[at], next) {
			l.join(at, next)
		}
	}
	l.placeKey()
	return l
}

func (l *lattice) around(at image.Point) (all []image.Point) {
	for side := range level.Side(4) {
		if next := at.Add(side.Step()); next.In(l.bounds) {
			all = append(all, next)
		}
	}
	return all
}

func (l *lattice) join(a, b image.Point) {
	l.joined[a], l.joined[b] = append(l.joined[a], b), append(l.joined[b], a)
}

// distances counts the steps from one place to each.
func (l *lattice) distances(from image.Point) map[image.Point]int {
	steps := map[image.Point]int{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range l.joined[queue[0]] {
			if _, seen := steps[next]; !seen {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

// placeKey picks the longest way round from the start to the goal, by preference one that is not near either.
func (l *lattice) placeKey() {
	fromStart, fromGoal, best := l.distances(image.Point{}), l.distances(l.goal), 0
	for at := range cellsIn(l.bounds) {
		a, b := fromStart[at], fromGoal[at]
		if score := 2*(a+b) + min(a, b); a > 0 && b > 0 && score > best {
			l.key, best = at, score
		}
	}
}

// passages calls f once for each pair of joined places, with the western or northern one first.
func (l *lattice) passages(f func(a, b image.Point)) {
	for a := range cellsIn(l.bounds) {
		for _, b := range l.joined[a] {
			if b.X > a.X || b.Y > a.Y {
				f(a, b)
			}
		}
	}
}
