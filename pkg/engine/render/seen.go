package render

import "image"

// blockCells is the side of the squares by which light and sprites are gathered.
const blockCells = 8

// blockSet is a set of blocks that is emptied in time proportional to its members.
type blockSet struct {
	size image.Point
	// state is 0 for a block outside the set.
	state []blockState
	list  []int32
}

type blockState uint8

const (
	besideSeen blockState = iota + 1
	seenItself
)

// blocksOf is how many blocks cover a level, with the light on its far edges.
func blocksOf(cells image.Rectangle) image.Point {
	return cells.Max.Div(blockCells).Add(image.Pt(1, 1))
}

func (s *blockSet) reset(cells image.Rectangle) {
	for _, i := range s.list {
		s.state[i] = 0
	}
	s.size, s.list = blocksOf(cells), s.list[:0]
	s.state = resized(s.state, s.size.X*s.size.Y)
}

// addAround adds the block that p is in, and its neighbours.
func (s *blockSet) addAround(p vec) {
	bx, by := clamp(int(p.x)/blockCells, 0, s.size.X-1), clamp(int(p.y)/blockCells, 0, s.size.Y-1)
	if s.state[by*s.size.X+bx] == seenItself {
		return
	}
	for y := max(by-1, 0); y < min(by+2, s.size.Y); y++ {
		for x := max(bx-1, 0); x < min(bx+2, s.size.X); x++ {
			if i := y*s.size.X + x; s.state[i] == 0 {
				s.state[i], s.list = besideSeen, append(s.list, int32(i))
			}
		}
	}
	s.state[by*s.size.X+bx] = seenItself
}

func (s *blockSet) block(i int32) image.Point { return image.Pt(int(i)%s.size.X, int(i)/s.size.X) }

// markSeen finds the blocks in which something may be visible. It follows only
// the rays that part from the last one followed, since neighbours are added anyway.
func (r *Renderer) markSeen() {
	const apart = blockCells / 4
	r.seen.reset(r.world.Level().Bounds())
	followed, reached := 0, -1.0*farthest
	for x := range r.columns {
		c := &r.columns[x]
		if c.wall.depth < reached+apart/2 && float64(x-followed)*c.wall.depth < apart*r.lens.focal {
			continue
		}
		followed, reached = x, c.wall.depth
		for depth := reached; depth > 0; depth -= apart {
			r.seen.addAround(r.lens.pos.along(c.ray, depth))
		}
	}
}
