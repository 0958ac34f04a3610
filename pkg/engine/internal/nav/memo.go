package nav

import (
	"image"
	"sync"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// pattern is what was found by trying a body in one lattice cell.
// It holds for every cell with the same surroundings, in any level.
type pattern struct {
	// offsets leads from the cell's middle to each node. fits has a bit for each slot that has one.
	offsets [side * side][2]int32
	fits    uint32
	// links has, for each slot, the passage to each of the 3×3 slots round it.
	links [side * side]uint32
}

// Memo remembers patterns from survey to survey, so that after an edit only the cells near it
// are tried again. The zero value is ready, for several goroutines too.
type Memo struct {
	mutex sync.Mutex
	// recent and older are by surroundings. When recent is full it becomes older, so what is in use stays.
	recent, older map[string]*pattern
}

// memoSize is a little over the most lattices that a level can have.
const memoSize = mostClutter/2 + 1000

func (m *Memo) find(surroundings []byte) *pattern {
	m.mutex.Lock()
	recent, older := m.recent[string(surroundings)], m.older[string(surroundings)]
	m.mutex.Unlock()
	if recent == nil && older != nil {
		m.keep(string(surroundings), older)
		return older
	}
	return recent
}

func (m *Memo) keep(surroundings string, p *pattern) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.recent == nil || len(m.recent) >= memoSize {
		m.older = m.recent
		m.recent = map[string]*pattern{}
	}
	m.recent[surroundings] = p
}

// lattice is a cell's pattern while a survey is made.
type lattice struct {
	*pattern
	// known is set where the pattern is complete. Otherwise it is being filled in, to be kept under key unless that is empty.
	known bool
	key   string
}

// newLattice looks a cell up. Near a gate, a trigger or a portal there is more to note than a pattern holds.
func (s *surveyor) newLattice(at image.Point) lattice {
	const reach = 2 * geom.One // of a walk to the middle of a cell beside it, sliding a little
	for cell := range geom.CellsIn(geom.Around(geom.Center(at), reach)) {
		railed := s.Space.HasHeights() && s.Space.Contents(cell.X, cell.Y)&space.HasSegments != 0
		if s.Gates.At(cell) != nil || s.cell(cell).entered || railed {
			return lattice{pattern: new(pattern)}
		}
	}
	var room [32]space.Obstacle
	var text [256]byte
	key := text[:0]
	for cell := range geom.CellsIn(geom.CellRect(at).Inset(-1)) {
		key = append(key, byte(s.cell(cell).shape))
	}
	key = s.Open.Near(room[:0], geom.Center(at), reach).AppendKey(key, geom.Center(at))
	if s.Space.HasHeights() {
		key = s.Open.AppendHeights(append(key, 0xff), geom.Around(geom.Center(at), reach-geom.One/2), s.Space.Floor(at.X, at.Y))
	}
	if p := s.memo.find(key); p != nil {
		return lattice{pattern: p, known: true}
	}
	return lattice{pattern: new(pattern), key: string(key)}
}
