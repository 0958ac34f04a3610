package render

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

const (
	// luxels is how many samples of light there are along a cell.
	luxels      = blockLuxels / blockCells
	blockLuxels = 1 << kernel.BlockBits
)

// lightmap is the light of a world's point lights. A block is worked out when
// it first comes into view, and again only after a change within a lamp's reach.
type lightmap struct {
	world   *engine.World
	changes int
	lights  []engine.Light
	lamps   []*lamp

	size image.Point
	// blocks is nil where no lamp reaches, and is to be trusted only where fresh.
	blocks []*kernel.Block
	fresh  []bool
	// shown is the blocks in view, so that a picture never depends on what was in view before.
	shown     kernel.Blocks
	shownList []int32
	sums      []uint64
}

// show makes the light of some blocks readable.
func (m *lightmap) show(w *engine.World, seen *blockSet) {
	m.follow(w)
	for _, i := range m.shownList {
		m.shown.Grid[i] = nil
	}
	m.shownList = m.shownList[:0]
	for _, i := range seen.list {
		if m.shown.Grid[i] = m.block(seen.block(i)); m.shown.Grid[i] != nil {
			m.shownList = append(m.shownList, i)
		}
	}
}

// follow marks as stale whatever has changed in the world since the last call.
func (m *lightmap) follow(w *engine.World) {
	if m.world != w {
		size := blocksOf(w.Level().Bounds())
		n := size.X * size.Y
		*m = lightmap{world: w, size: size, blocks: make([]*kernel.Block, n), fresh: make([]bool, n),
			shown: kernel.Blocks{Grid: make([]*kernel.Block, n), Width: uint64(size.X), Height: uint64(size.Y)}}
	}
	var changed []image.Rectangle
	changed, m.changes = w.Changes(m.changes)
	for _, cells := range changed {
		area := image.Rectangle{cells.Min.Mul(luxels), cells.Max.Mul(luxels)}
		for _, l := range m.lamps {
			if l.fresh && l.area.Overlaps(area) {
				l.fresh = false
				m.spoil(l)
			}
		}
	}
	if lights := w.Lights(); len(lights) != len(m.lights) || len(lights) > 0 && &lights[0] != &m.lights[0] {
		m.replaceLamps(lights)
	}
}

// replaceLamps keeps the shadows of the lights that are still the same.
func (m *lightmap) replaceLamps(lights []engine.Light) {
	old := make(map[engine.Light][]*lamp, len(m.lamps))
	for _, l := range m.lamps {
		old[l.Light] = append(old[l.Light], l)
	}
	m.lights, m.lamps = lights, m.lamps[:0]
	for _, light := range lights {
		if same := old[light]; len(same) > 0 {
			m.lamps, old[light] = append(m.lamps, same[0]), same[1:]
			continue
		}
		l := newLamp(light)
		m.lamps = append(m.lamps, l)
		m.spoil(l)
	}
	for _, gone := range old {
		for _, l := range gone {
			m.spoil(l)
		}
	}
}

func (m *lightmap) spoil(l *lamp) {
	for y := max(l.area.Min.Y/blockLuxels, 0); y <= min(l.area.Max.Y/blockLuxels, m.size.Y-1); y++ {
		for x := max(l.area.Min.X/blockLuxels, 0); x <= min(l.area.Max.X/blockLuxels, m.size.X-1); x++ {
			m.fresh[y*m.size.X+x] = false
		}
	}
}

func (m *lightmap) block(at image.Point) *kernel.Block {
	i := at.Y*m.size.X + at.X
	if m.fresh[i] {
		return m.blocks[i]
	}
	m.fresh[i], m.sums = true, resized(m.sums, len(kernel.Block{}))
	corner, lit := at.Mul(blockLuxels).Sub(image.Pt(1, 1)), false
	area := image.Rectangle{corner, corner.Add(image.Pt(kernel.BlockSide, kernel.BlockSide))}
	for _, l := range m.lamps {
		if l.area.Overlaps(area) {
			if !lit {
				lit = true
				clear(m.sums)
			}
			l.addTo(m.sums, area, m.world)
		}
	}
	if !lit {
		m.blocks[i] = nil
		return nil
	}
	if m.blocks[i] == nil {
		m.blocks[i] = new(kernel.Block)
	}
	for n, sum := range m.sums {
		m.blocks[i][n] = uint32(min(sum&sumMask, 255) | min(sum>>sumBits&sumMask, 255)<<8 | min(sum>>(2*sumBits), 255)<<16)
	}
	return m.blocks[i]
}

func luxelPlace(cells float64) int64 { return int64((cells*luxels + 0.5) * (1 << kernel.PlaceBits)) }

// at returns the point lights' share of the light at a place in view.
func (m *lightmap) at(p vec) kernel.Light { return m.shown.At(luxelPlace(p.x), luxelPlace(p.y)) }

// along fills knots with the light, ambient included, at evenly spaced places.
func (m *lightmap) along(knots []kernel.Light, from, step vec, ambient kernel.Light) {
	const cell = luxels << kernel.PlaceBits
	m.shown.Along(knots, luxelPlace(from.x), luxelPlace(from.y), int64(step.x*cell), int64(step.y*cell), ambient)
}

// LightAt returns the ambient and point light at a place. 1 leaves a colour as it is.
func (r *Renderer) LightAt(w *engine.World, p level.Point) (red, green, blue float64) {
	r.lightmap.follow(w)
	size := w.Level().Bounds().Max
	x, y := luxelPlace(clamp(p.X, 0, float64(size.X))), luxelPlace(clamp(p.Y, 0, float64(size.Y)))
	block := r.lightmap.block(image.Pt(int(x>>kernel.PlaceBits), int(y>>kernel.PlaceBits)).Div(blockLuxels))
	light := newAir(w.Level()).ambient + block.Blend(x, y)
	return float64(uint16(light)) / fullLight, float64(uint16(light>>32)) / fullLight, float64(uint16(light>>16)) / fullLight
}
