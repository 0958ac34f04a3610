package chase

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// wave is a breadth-first search over the lattice, which leaves in each node the step toward
// its source. A new wave writes over the old one as it goes, and the old one's steps lead into the new.
type wave struct {
	kind, number int
	// queue holds every node reached, the source first; those before next are done.
	queue []image.Point
	next  int
}

// The kinds of waves. Each has its own marks in the nodes.
const (
	toPlayer = iota
	toMarker
	waveKinds
)

const (
	// atSource is the step stored at a wave's source; stepBits holds it or an index of nodeSteps.
	atSource, stepBits = 8, 4
	// waveNodes is where a wave gives up: a little more than an open map of 128×128.
	waveNodes = 70_000
	// linkEffort is what a node that has yet to be linked costs, beyond the 1 of every node.
	linkEffort = 8
)

func (v *wave) start(l *lattice, source image.Point) {
	*v = wave{kind: v.kind, number: v.number + 1, queue: append(v.queue[:0], source)}
	l.node(source).marks[v.kind] = v.mark(atSource)
}

func (v *wave) mark(step int) uint32 { return uint32(v.number<<stepBits | step) }

func (v *wave) reached(n *node) bool { return n.marks[v.kind]>>stepBits == v.mark(0)>>stepBits }

func (v *wave) ended() bool { return v.next >= min(len(v.queue), waveNodes) }

func (v *wave) spread(l *lattice, effort int) {
	for ; effort > 0 && !v.ended(); v.next++ {
		at := v.queue[v.next]
		n := l.node(at)
		effort--
		if !n.linked {
			l.link(at, n)
			effort -= linkEffort
		}
		for i, step := range nodeSteps {
			if n.links&(1<<i) == 0 {
				continue
			}
			if next := l.node(at.Add(step)); !v.reached(next) {
				next.marks[v.kind] = v.mark(i ^ 1)
				v.queue = append(v.queue, at.Add(step))
			}
		}
	}
}

// follow appends the places on the way from a node to the source, until the list is most long.
func (v *wave) follow(l *lattice, way []geom.Vec, at image.Point, most int) []geom.Vec {
	for len(way) < most {
		mark := l.node(at).marks[v.kind]
		if mark == 0 {
			break
		}
		p, _ := l.position(at)
		way = append(way, p)
		step := mark & (1<<stepBits - 1)
		if step == atSource {
			break
		}
		at = at.Add(nodeSteps[step])
	}
	return way
}
