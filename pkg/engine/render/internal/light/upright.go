package light

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// Part says which of the two upright faces on one side of a cell is meant.
type Part uint8

// The parts.
const (
	Lower Part = iota // a wall, or the face below a floor
	Upper             // the face above a ceiling
)

// uprights is the light on the upright faces that look into the cells of one block.
type uprights struct {
	// lamps are those that reach the block.
	lamps []*lamp
	// index holds, for each slot, 1 more than the number of its patch, or 0 where it is dark.
	index   [BlockCells * BlockCells * 4 * 2]uint16
	patches []Patch
	samples []uint32
	// Where lamps with an effect reach, steady holds the samples without them, and shares says what each of them adds.
	steady []uint32
	shares []share
	glows  []uint8
}

// share is the glow of a lamp with an effect on one patch: so many samples and glows, from the first of each.
type share struct {
	lamp                           *lamp
	firstSample, firstGlow, length int
}

// resum adds the lamps with an effect to the steady samples, at their present strengths.
func (u *uprights) resum() {
	copy(u.samples, u.steady)
	for _, s := range u.shares {
		addGlows(u.samples[s.firstSample:][:s.length], u.glows[s.firstGlow:], s.lamp.pixels)
	}
}

func slotOf(front image.Point, side level.Side, part Part) int {
	return ((front.Y&(BlockCells-1)*BlockCells+front.X&(BlockCells-1))*4+int(side))*2 + int(part)
}

const (
	// patchColumns has a sample at both ends of a face, so that neighbours agree there.
	patchColumns = Luxels + 1
	// rowsPerCell is how many samples there are at least in a cell's length up a face.
	rowsPerCell = 4
	// faceGap is how far in front of a face its light is read. Nearer, some of the beams beside a sample would have ended at the face.
	faceGap = 1.0 / Luxels
)

// Patch is the light on one upright face: rows of samples from the bottom up, each from the viewer's left.
type Patch struct {
	samples     []uint32
	low, perRow float64
	// first is where its samples start among those of its block.
	first, rows int32
}

// At blends the light at a share u of the way across the face, and at a height.
func (p *Patch) At(u, z float64) kernel.Light {
	x := raster.Clamp(int(u*(Luxels<<8)), 0, Luxels<<8-1)
	y := raster.Clamp(int((z-p.low)*p.perRow), 0, int(p.rows-1)<<8-1)
	s := p.samples[y>>8*patchColumns+x>>8:][:patchColumns+2]
	fx, fy := kernel.Light(uint8(x)), kernel.Light(uint8(y))
	below := (kernel.Spread(s[0])*(256-fx) + kernel.Spread(s[1])*fx) >> 8 & kernel.Bytes
	above := (kernel.Spread(s[patchColumns])*(256-fx) + kernel.Spread(s[patchColumns+1])*fx) >> 8 & kernel.Bytes
	return (below*(256-fy) + above*fy) >> 6 & 0x03ff03ff03ff
}

// HasHeights reports whether the light knows height. Otherwise there are no patches.
func (m *Map) HasHeights() bool { return m.hasHeights }

// Patch returns the light on a face on one side of a cell, or nil where no lamp lights it or it is out of view.
func (m *Map) Patch(cell image.Point, side level.Side, part Part) *Patch {
	front := cell.Add(side.Step())
	u := m.uprightsAt(front)
	if u == nil {
		return nil
	}
	if n := u.index[slotOf(front, side, part)]; n != 0 {
		return &u.patches[n-1]
	}
	return nil
}

func (m *Map) uprightsAt(cell image.Point) *uprights {
	x, y := uint(cell.X)/BlockCells, uint(cell.Y)/BlockCells
	if x >= uint(m.size.X) || y >= uint(m.size.Y) {
		return nil
	}
	i := y*uint(m.size.X) + x
	if m.shown.Grid[i] == nil {
		return nil
	}
	return m.uprights[i]
}

// Between is At for something that stands between two heights. It asks each lamp nearby.
func (m *Map) Between(p vec.Vec, low, high float64) kernel.Light {
	if !m.hasHeights {
		return m.At(p)
	}
	return m.WithMoving(m.uprightsAt(p.Point().Cell()).between(p, low, high), p, low, high)
}

func (u *uprights) between(p vec.Vec, low, high float64) kernel.Light {
	if u == nil {
		return 0
	}
	var sum uint64
	for _, l := range u.lamps {
		sum += l.between(p, low, high)
	}
	return kernel.Spread(pixelOf(sum)) << 2
}

// between is the lamp's light, as a sum, on something that stands between two heights.
func (l *lamp) between(p vec.Vec, low, high float64) uint64 {
	var line plumbLine
	if !l.plumb(p, &line) {
		return 0
	}
	high = max(high, low+1.0/64)
	return l.colored(line.glow((low+high)/2, low, high))
}

// fill works out the patches of a block's cells. sums is scratch space.
func (u *uprights) fill(w *engine.World, cells image.Rectangle, sums *[]uint64) {
	clear(u.index[:])
	u.patches, u.samples = u.patches[:0], u.samples[:0]
	u.steady, u.shares, u.glows = u.steady[:0], u.shares[:0], u.glows[:0]
	cells = cells.Intersect(w.Level().Bounds())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if w.Contents(x, y)&engine.HasWall == 0 {
				u.fillCell(w, image.Pt(x, y), sums)
			}
		}
	}
	for i := range u.patches {
		u.patches[i].samples = u.samples[u.patches[i].first:]
	}
	if len(u.shares) > 0 {
		u.steady = append(u.steady, u.samples...)
	}
}

func (u *uprights) fillCell(w *engine.World, front image.Point, sums *[]uint64) {
	floor, ceiling := w.Floor(front.X, front.Y), w.Ceiling(front.X, front.Y)
	for side := level.East; side <= level.North; side++ {
		cell := front.Sub(side.Step())
		switch {
		case !cell.In(w.Level().Bounds()):
		case w.Wall(cell.X, cell.Y) != 0:
			u.addPatch(w, front, side, Lower, floor, ceiling, sums)
		case w.Level().IsSky(cell.X, cell.Y):
			u.addPatch(w, front, side, Lower, floor, w.Floor(cell.X, cell.Y), sums)
		default:
			u.addPatch(w, front, side, Lower, floor, w.Floor(cell.X, cell.Y), sums)
			u.addPatch(w, front, side, Upper, w.Ceiling(cell.X, cell.Y), ceiling, sums)
		}
	}
}

func (u *uprights) addPatch(w *engine.World, front image.Point, side level.Side, part Part, bottom, top engine.Fixed, scratch *[]uint64) {
	if top <= bottom {
		return
	}
	low, high := bottom.Float(), top.Float()
	rows := int(math.Ceil((high-low)*rowsPerCell)) + 1
	gap := (high - low) / float64(rows-1)
	*scratch = raster.Resized(*scratch, rows*patchColumns)
	sums := *scratch
	clear(sums)

	normal := vec.OfCell(side.Step())
	across := vec.New(normal.Y, -normal.X)
	middle := vec.Vec(level.Center(front)).Along(normal, -0.5)
	beside := image.Pt(side.Step().Y, -side.Step().X)
	left, right := -clearLength(w, front, front.Sub(beside)), clearLength(w, front, front.Add(beside))
	lit := false
	var line plumbLine
	for _, l := range u.lamps {
		toLamp := vec.Of(l.Pos).Sub(middle)
		if reach := l.Radius.Float() + 1; toLamp.Dot(normal) < 0 || toLamp.Dot(toLamp) > reach*reach {
			continue
		}
		var glows []uint8
		for column := range patchColumns {
			along := raster.Clamp(float64(column)/Luxels-0.5, left, right)
			if !l.plumb(middle.Along(normal, faceGap).Along(across, along), &line) {
				continue
			}
			lit = true
			if l.changes() && glows == nil {
				glows = u.addShare(l, len(sums))
			}
			for row := range rows {
				z := low + float64(row)*gap
				glow := line.glow(z, raster.Clamp(z-gap/2, low, high), raster.Clamp(z+gap/2, low, high))
				if glows != nil {
					glows[row*patchColumns+column] = glow
				} else {
					sums[row*patchColumns+column] += l.colored(glow)
				}
			}
		}
	}
	if !lit {
		return
	}
	u.patches = append(u.patches, Patch{low: low, perRow: 256 / gap, first: int32(len(u.samples)), rows: int32(rows)})
	u.index[slotOf(front, side, part)] = uint16(len(u.patches))
	for _, sum := range sums {
		u.samples = append(u.samples, pixelOf(sum))
	}
}

// addShare returns room for a lamp's glow on the patch that is about to be added.
func (u *uprights) addShare(l *lamp, samples int) []uint8 {
	first := len(u.glows)
	u.shares = append(u.shares, share{l, len(u.samples), first, samples})
	u.glows = append(u.glows, make([]uint8, samples)...)
	return u.glows[first:]
}

// clearLength is how far samples may lie from the middle of a cell toward its neighbour, where a face may stand round the corner.
func clearLength(w *engine.World, cell, next image.Point) float64 {
	if w.Contents(next.X, next.Y)&engine.HasWall != 0 || w.Floor(next.X, next.Y) > w.Floor(cell.X, cell.Y) || w.Ceiling(next.X, next.Y) < w.Ceiling(cell.X, cell.Y) {
		return 0.5 - faceGap
	}
	return 0.5
}
