// Package light works out the light of a world: that of its point lights with
// their shadows, the ambient light, and the fog.
package light

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

const (
	// Luxels is how many samples of light there are along a cell.
	Luxels      = blockLuxels / BlockCells
	blockLuxels = 1 << kernel.BlockBits
)

// Map is the lightmap: the light of a world's point lights. A block is worked out when
// it first comes into view, and again only after a change within a lamp's reach.
type Map struct {
	world   *engine.World
	changes int
	lights  []engine.Light
	lamps   []*lamp

	size image.Point
	// blocks is the light of the steady lamps. It is nil where no lamp reaches, and is to be trusted only where valid.
	blocks []*kernel.Block
	valid  []bool
	// changing is nil where no lamp with an effect reaches. stale lists the blocks in view whose strengths have changed.
	changing []*changing
	stale    []int32
	clock    Clock
	moving   movingLamps
	// shown is the blocks in view, so that a picture never depends on what was in view before.
	shown     kernel.Blocks
	shownList []int32

	// In a world with heights, blocks and shown are only the floor's.
	hasHeights    bool
	ceilings      []*kernel.Block
	shownCeilings kernel.Blocks
	uprights      []*uprights

	// These are scratch space.
	sums     []uint64
	reaching []*lamp
	planes   planeMarks
}

// Show makes the light of some blocks readable by At and Along, once Resum has been called for each that is Stale.
func (m *Map) Show(w *engine.World, visible *BlockSet, clock Clock) {
	m.update(w)
	m.clock = clock
	m.stale = m.stale[:0]
	for _, i := range m.shownList {
		m.shown.Grid[i] = nil
		m.shownCeilings.Grid[i] = nil
	}
	m.shownList = m.shownList[:0]
	for _, i := range visible.members {
		m.shown.Grid[i] = m.block(visible.block(i))
		if m.shown.Grid[i] == nil {
			continue
		}
		m.shownList = append(m.shownList, i)
		m.shownCeilings.Grid[i] = m.ceilings[i]
		if c := m.changing[i]; c != nil {
			m.shown.Grid[i], m.shownCeilings.Grid[i] = c.floor, c.ceiling
			if c.advance(clock) {
				m.stale = append(m.stale, i)
			}
		}
	}
}

// update marks as stale whatever has changed in the world since the last call.
func (m *Map) update(w *engine.World) {
	if m.world != w || m.hasHeights != w.HasHeights() {
		size := blocksOf(w.Level().Bounds())
		n := size.X * size.Y
		*m = Map{world: w, size: size, blocks: make([]*kernel.Block, n), valid: make([]bool, n), changing: make([]*changing, n),
			shown: kernel.Blocks{Grid: make([]*kernel.Block, n), Width: uint64(size.X), Height: uint64(size.Y)}}
		m.ceilings, m.shownCeilings = m.blocks, m.shown
		if w.HasHeights() {
			m.hasHeights = true
			m.ceilings = make([]*kernel.Block, n)
			m.shownCeilings.Grid = make([]*kernel.Block, n)
			m.uprights = make([]*uprights, n)
		}
	}
	var changed []image.Rectangle
	changed, m.changes = w.Changes(m.changes)
	for _, cells := range changed {
		area := image.Rectangle{cells.Min.Mul(Luxels), cells.Max.Mul(Luxels)}
		for _, l := range m.lamps {
			if l.valid && l.area.Overlaps(area) {
				l.valid = false
				m.invalidate(l)
			}
		}
	}
	if lights := w.Lights(); len(lights) != len(m.lights) || len(lights) > 0 && &lights[0] != &m.lights[0] {
		m.replaceLamps(lights)
	}
}

// replaceLamps keeps the shadows of the lights that are still the same.
func (m *Map) replaceLamps(lights []engine.Light) {
	old := make(map[engine.Light][]*lamp, len(m.lamps))
	for _, l := range m.lamps {
		old[l.Light] = append(old[l.Light], l)
	}
	m.lights = lights
	m.lamps = m.lamps[:0]
	for _, placed := range lights {
		// Only these count, so a lamp keeps its shadows when its entity gets another number.
		light := engine.Light{Pos: placed.Pos, Z: placed.Z, Color: placed.Color, Radius: placed.Radius, Intensity: placed.Intensity, Effect: placed.Effect}
		if same := old[light]; len(same) > 0 {
			m.lamps = append(m.lamps, same[0])
			old[light] = same[1:]
			continue
		}
		l := newLamp(light)
		m.lamps = append(m.lamps, l)
		m.invalidate(l)
	}
	for _, gone := range old {
		for _, l := range gone {
			m.invalidate(l)
		}
	}
}

func (m *Map) invalidate(l *lamp) {
	for y := max(l.area.Min.Y/blockLuxels, 0); y <= min(l.area.Max.Y/blockLuxels, m.size.Y-1); y++ {
		for x := max(l.area.Min.X/blockLuxels, 0); x <= min(l.area.Max.X/blockLuxels, m.size.X-1); x++ {
			m.valid[y*m.size.X+x] = false
		}
	}
}

// blockArea is the luxels that a block holds.
func blockArea(at image.Point) image.Rectangle {
	corner := at.Mul(blockLuxels).Sub(image.Pt(1, 1))
	return image.Rectangle{corner, corner.Add(image.Pt(kernel.BlockSide, kernel.BlockSide))}
}

func (m *Map) block(at image.Point) *kernel.Block {
	i := at.Y*m.size.X + at.X
	if m.valid[i] {
		return m.blocks[i]
	}
	m.valid[i] = true
	area := blockArea(at)
	m.reaching = m.reaching[:0]
	for _, l := range m.lamps {
		if l.area.Overlaps(area) {
			l.refresh(m.world, &m.planes)
			m.reaching = append(m.reaching, l)
		}
	}
	m.changing[i] = newChanging(m.changing[i], m.reaching, area, m.hasHeights)
	if len(m.reaching) == 0 {
		m.blocks[i] = nil
		if m.hasHeights {
			m.uprights[i] = nil
		}
		return nil
	}
	m.blocks[i] = m.sum(m.blocks[i], area, false)
	if m.hasHeights {
		m.ceilings[i] = m.sum(m.ceilings[i], area, true)
		if m.uprights[i] == nil {
			m.uprights[i] = new(uprights)
		}
		u := m.uprights[i]
		u.lamps = append(u.lamps[:0], m.reaching...)
		u.fill(m.world, image.Rectangle{at.Mul(BlockCells), at.Add(image.Pt(1, 1)).Mul(BlockCells)}, &m.sums)
	}
	return m.blocks[i]
}

// sum fills a block, which it makes if need be, with the light of the steady lamps on the floor or the ceiling.
func (m *Map) sum(block *kernel.Block, area image.Rectangle, ceiling bool) *kernel.Block {
	m.sums = raster.Resized(m.sums, len(kernel.Block{}))
	clear(m.sums)
	for _, l := range m.reaching {
		if !l.changes() {
			l.addTo(m.sums, area, ceiling)
		}
	}
	if block == nil {
		block = new(kernel.Block)
	}
	for n, sum := range m.sums {
		block[n] = pixelOf(sum)
	}
	return block
}

func luxelPlace(cells float64) int64 { return int64((cells*Luxels + 0.5) * (1 << kernel.PlaceBits)) }

// At returns the point lights' share of the light at a place in view.
func (m *Map) At(p vec.Vec) kernel.Light { return m.shown.At(luxelPlace(p.X), luxelPlace(p.Y)) }

// Along fills knots with the light, ambient included, at evenly spaced places on the floor or the ceiling.
func (m *Map) Along(knots []kernel.Light, from, step vec.Vec, ambient kernel.Light, ceiling bool) {
	const cell = Luxels << kernel.PlaceBits
	shown := &m.shown
	if ceiling {
		shown = &m.shownCeilings
	}
	shown.Along(knots, luxelPlace(from.X), luxelPlace(from.Y), int64(step.X*cell), int64(step.Y*cell), ambient)
}

// Anywhere is the light, ambient included, on a body that stands at any place in a world, in view or not.
func (m *Map) Anywhere(w *engine.World, p level.Point, clock Clock, ambient kernel.Light) kernel.Light {
	m.update(w)
	m.moving.gather(w, clock, ambient)
	return ambient + m.moving.anywhere(w, m.lampsAnywhere(w, p, clock), vec.Vec(p))
}

func (m *Map) lampsAnywhere(w *engine.World, p level.Point, clock Clock) kernel.Light {
	size := w.Level().Bounds().Max
	x := luxelPlace(raster.Clamp(p.X, 0, float64(size.X)))
	y := luxelPlace(raster.Clamp(p.Y, 0, float64(size.Y)))
	at := image.Pt(int(x>>kernel.PlaceBits), int(y>>kernel.PlaceBits)).Div(blockLuxels)
	block := m.block(at)
	i := at.Y*m.size.X + at.X
	if c := m.changing[i]; c != nil {
		block = c.floor
		if c.advance(clock) {
			m.resum(int32(i))
		}
	}
	if block == nil || !m.hasHeights {
		return block.Blend(x, y)
	}
	feet := w.Floor(p.Cell().X, p.Cell().Y).Float()
	return m.uprights[i].between(vec.Vec(p), feet, feet+float64(level.BodyHeight)/level.CellHeight)
}
