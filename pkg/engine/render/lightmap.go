package render

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

const (
	// luxels is how many samples of light there are along a cell.
	luxels      = 8
	blockLuxels = blockCells * luxels
	// blockSide has one more, before the block's own, so that blending never needs a second block.
	blockSide = blockLuxels + 1
)

// lightBlock is the sum of the point lights over a block, as pixels in which 128 is full light.
type lightBlock [blockSide * blockSide]uint32

// lightmap is the light of a world's point lights. A block is worked out when
// it first comes into view, and again only after a change within a lamp's reach.
type lightmap struct {
	world   *engine.World
	changes int
	lights  []engine.Light
	lamps   []*lamp

	size image.Point
	// blocks is nil where no lamp reaches, and is to be trusted only where fresh.
	blocks []*lightBlock
	fresh  []bool
	// shown is the blocks in view, so that a picture never depends on what was in view before.
	shown     []*lightBlock
	shownList []int32
	sums      []uint64
}

// show makes the light of some blocks readable.
func (m *lightmap) show(w *engine.World, seen *blockSet) {
	m.follow(w)
	for _, i := range m.shownList {
		m.shown[i] = nil
	}
	m.shownList = m.shownList[:0]
	for _, i := range seen.list {
		if m.shown[i] = m.block(seen.block(i)); m.shown[i] != nil {
			m.shownList = append(m.shownList, i)
		}
	}
}

// follow marks as stale whatever has changed in the world since the last call.
func (m *lightmap) follow(w *engine.World) {
	if m.world != w {
		size := blocksOf(w.Level().Bounds())
		n := size.X * size.Y
		*m = lightmap{world: w, size: size, blocks: make([]*lightBlock, n), fresh: make([]bool, n), shown: make([]*lightBlock, n)}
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

func (m *lightmap) block(at image.Point) *lightBlock {
	i := at.Y*m.size.X + at.X
	if m.fresh[i] {
		return m.blocks[i]
	}
	m.fresh[i], m.sums = true, resized(m.sums, len(lightBlock{}))
	corner, lit := at.Mul(blockLuxels).Sub(image.Pt(1, 1)), false
	area := image.Rectangle{corner, corner.Add(image.Pt(blockSide, blockSide))}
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
		m.blocks[i] = new(lightBlock)
	}
	for n, sum := range m.sums {
		m.blocks[i][n] = uint32(min(sum&sumMask, 255) | min(sum>>sumBits&sumMask, 255)<<8 | min(sum>>(2*sumBits), 255)<<16)
	}
	return m.blocks[i]
}

// A place in the lightmap is in luxels with this many fraction bits, counted from the first block's first sample.
const placeBits = 24

func luxelPlace(cells float64) int64 { return int64((cells*luxels + 0.5) * (1 << placeBits)) }

// at returns the point lights' share of the light at a place in view.
func (m *lightmap) at(p vec) kernel.Light {
	x, y := luxelPlace(p.x), luxelPlace(p.y)
	return m.shownAt(x, y).blend(x, y)
}

// along fills knots with the light, ambient included, at evenly spaced places.
func (m *lightmap) along(knots []kernel.Light, from, step vec, ambient kernel.Light) {
	x, y := luxelPlace(from.x), luxelPlace(from.y)
	dx, dy := int64(step.x*luxels*(1<<placeBits)), int64(step.y*luxels*(1<<placeBits))
	for i := range knots {
		knots[i] = ambient + m.shownAt(x, y).blend(x, y)
		x, y = x+dx, y+dy
	}
}

func (m *lightmap) shownAt(x, y int64) *lightBlock {
	bx, by := uint64(x)/(blockLuxels<<placeBits), uint64(y)/(blockLuxels<<placeBits)
	if bx >= uint64(m.size.X) || by >= uint64(m.size.Y) {
		return nil
	}
	return m.shown[by*uint64(m.size.X)+bx]
}

// blend mixes the four samples round a place, on the scale of fullLight.
func (b *lightBlock) blend(x, y int64) kernel.Light {
	if b == nil {
		return 0
	}
	i := y>>placeBits&(blockLuxels-1)*blockSide + x>>placeBits&(blockLuxels-1)
	fx, fy := kernel.Light(uint8(x>>(placeBits-8))), kernel.Light(uint8(y>>(placeBits-8)))
	north := (kernel.Spread(b[i])*(256-fx) + kernel.Spread(b[i+1])*fx) >> 8 & kernel.Bytes
	south := (kernel.Spread(b[i+blockSide])*(256-fx) + kernel.Spread(b[i+blockSide+1])*fx) >> 8 & kernel.Bytes
	return (north*(256-fy) + south*fy) >> 6 & 0x03ff03ff03ff
}

// LightAt returns the ambient and point light at a place. 1 leaves a colour as it is.
func (r *Renderer) LightAt(w *engine.World, p level.Point) (red, green, blue float64) {
	r.lightmap.follow(w)
	size := w.Level().Bounds().Max
	x, y := luxelPlace(clamp(p.X, 0, float64(size.X))), luxelPlace(clamp(p.Y, 0, float64(size.Y)))
	block := r.lightmap.block(image.Pt(int(x>>placeBits), int(y>>placeBits)).Div(blockLuxels))
	light := newAir(w.Level()).ambient + block.blend(x, y)
	return float64(uint16(light)) / fullLight, float64(uint16(light>>32)) / fullLight, float64(uint16(light>>16)) / fullLight
}
