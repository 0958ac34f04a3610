package light

import (
	"image"

	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// BlockCells is the side of the squares of cells, called blocks, by which light is worked out.
const BlockCells = 8

// BlockSet is a set of blocks that is emptied in time proportional to its members.
type BlockSet struct {
	size    image.Point
	state   []blockState
	members []int32
}

type blockState uint8

const (
	absent blockState = iota
	added
	addedWithNeighbors
)

// blocksOf is how many blocks cover a level, with the light on its far edges.
func blocksOf(cells image.Rectangle) image.Point {
	return cells.Max.Div(BlockCells).Add(image.Pt(1, 1))
}

// Reset empties the set, and makes it one for a level with the given bounds.
func (s *BlockSet) Reset(cells image.Rectangle) {
	for _, i := range s.members {
		s.state[i] = absent
	}
	s.members = s.members[:0]
	s.size = blocksOf(cells)
	s.state = raster.Resized(s.state, s.size.X*s.size.Y)
}

// AddAround adds the block that p is in, and its neighbours.
func (s *BlockSet) AddAround(p vec.Vec) {
	bx := raster.Clamp(int(p.X)/BlockCells, 0, s.size.X-1)
	by := raster.Clamp(int(p.Y)/BlockCells, 0, s.size.Y-1)
	if s.state[by*s.size.X+bx] == addedWithNeighbors {
		return
	}
	for y := max(by-1, 0); y < min(by+2, s.size.Y); y++ {
		for x := max(bx-1, 0); x < min(bx+2, s.size.X); x++ {
			if i := y*s.size.X + x; s.state[i] == absent {
				s.state[i] = added
				s.members = append(s.members, int32(i))
			}
		}
	}
	s.state[by*s.size.X+bx] = addedWithNeighbors
}

// touches reports whether the set has a block with any of some luxels.
func (s *BlockSet) touches(luxels image.Rectangle) bool {
	for y := max(luxels.Min.Y/blockLuxels, 0); y <= min(luxels.Max.Y/blockLuxels, s.size.Y-1); y++ {
		for x := max(luxels.Min.X/blockLuxels, 0); x <= min(luxels.Max.X/blockLuxels, s.size.X-1); x++ {
			if s.state[y*s.size.X+x] != absent {
				return true
			}
		}
	}
	return false
}

// Len is the number of blocks in the set.
func (s *BlockSet) Len() int { return len(s.members) }

// Cells returns the cells of the nth block that was added.
func (s *BlockSet) Cells(n int) image.Rectangle {
	corner := s.block(s.members[n]).Mul(BlockCells)
	return image.Rectangle{corner, corner.Add(image.Pt(BlockCells, BlockCells))}
}

func (s *BlockSet) block(i int32) image.Point { return image.Pt(int(i)%s.size.X, int(i)/s.size.X) }
