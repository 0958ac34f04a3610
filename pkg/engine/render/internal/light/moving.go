package light

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/vec"
)

// This file is the lights that move or last only a moment: shots, projectiles, blasts and what NPCs carry.
// Each casts its shadows anew in every frame. They raise the light only as far as full, so they change nothing in a bright place.

const (
	// maxMoving is how many of them shine in a frame, the nearest to the eye, and maxMovingRadius how far.
	maxMoving       = 6
	maxMovingRadius = 8 * engine.One
)

// movingLamps is the moving lights of one frame.
type movingLamps struct {
	lights []engine.MovingLight
	// shining is the first few of lamps.
	lamps   [maxMoving]lamp
	shining []lamp
	// limit is the most that they raise a sample to, which with the ambient light is full light.
	limit uint32
	// copies are blocks to add them to, of which so many are in use.
	copies []*kernel.Block
	used   int
}

// gather lists the lights that can make a difference under some ambient light, at their present strengths.
func (ms *movingLamps) gather(w *engine.World, clock Clock, ambient kernel.Light) {
	ms.limit = uint32(fullLane-uint16(ambient)) / 4
	ms.lights = ms.lights[:0]
	if ms.limit == 0 {
		return
	}
	ms.lights = w.MovingLights(ms.lights)
	ms.lights = slices.DeleteFunc(ms.lights, func(l engine.MovingLight) bool { return l.Flash && clock.NoFlashing })
	for i := range ms.lights {
		l := &ms.lights[i].Light
		l.Radius = min(l.Radius, maxMovingRadius)
		l.Intensity = engine.FromFloat(l.Intensity.Float() * clock.Strength(l))
	}
}

// ShowMoving adds the moving lights to the blocks in view. Call it once their sums are made.
func (m *Map) ShowMoving(visible *BlockSet, eye vec.Vec, ambient kernel.Light) {
	ms := &m.moving
	ms.gather(m.world, m.clock, ambient)
	ms.used = 0
	ms.lights = slices.DeleteFunc(ms.lights, func(l engine.MovingLight) bool { return !visible.touches(areaOf(&l.Light)) })
	distance := func(l *engine.MovingLight) float64 { return vec.Of(l.Pos).Sub(eye).Len() }
	slices.SortStableFunc(ms.lights, func(a, b engine.MovingLight) int { return cmp.Compare(distance(&a), distance(&b)) })
	ms.shining = ms.lamps[:min(len(ms.lights), maxMoving)]
	if len(ms.shining) == 0 {
		return
	}
	for i := range ms.shining {
		l := &ms.shining[i]
		l.become(ms.lights[i].Light)
		l.refresh(m.world, &m.planes)
	}
	for _, i := range visible.members {
		area := blockArea(visible.block(i))
		if !ms.reach(area) {
			continue
		}
		m.shownList = append(m.shownList, i)
		m.shown.Grid[i] = ms.lit(m.shown.Grid[i], area, false)
		if m.hasHeights {
			m.shownCeilings.Grid[i] = ms.lit(m.shownCeilings.Grid[i], area, true)
		}
	}
}

func (ms *movingLamps) reach(area image.Rectangle) bool {
	for i := range ms.shining {
		if ms.shining[i].area.Overlaps(area) {
			return true
		}
	}
	return false
}

// lit returns a copy of a block, which may be nil, with the moving lights on it. The copy lasts for this frame.
func (ms *movingLamps) lit(block *kernel.Block, area image.Rectangle, ceiling bool) *kernel.Block {
	if ms.used == len(ms.copies) {
		ms.copies = append(ms.copies, new(kernel.Block))
	}
	lit := ms.copies[ms.used]
	ms.used++
	if block == nil {
		clear(lit[:])
	} else {
		*lit = *block
	}
	for i := range ms.shining {
		l := &ms.shining[i]
		glows := l.glowOn(ceiling)
		both := l.area.Intersect(area)
		for y := both.Min.Y; y < both.Max.Y; y++ {
			row := lit[(y-area.Min.Y)*kernel.BlockSide+both.Min.X-area.Min.X:][:both.Dx()]
			for x, glow := range glows[l.index(both.Min.X, y):][:len(row)] {
				if glow != 0 {
					row[x] = ms.raise(row[x], pixelOf(l.colored(glow)))
				}
			}
		}
	}
	return lit
}

// raise adds a pixel to a sample, but takes no channel past the limit.
func (ms *movingLamps) raise(sample, by uint32) uint32 {
	channel := func(shift uint) uint32 {
		old := sample >> shift & 0xff
		return max(old, min(old+by>>shift&0xff, ms.limit)) << shift
	}
	return channel(0) | channel(8) | channel(16)
}

// raiseLight is raise for the point lights' share of a light, and a sum.
func (ms *movingLamps) raiseLight(share kernel.Light, sum uint64) kernel.Light {
	if sum == 0 {
		return share
	}
	sample := (share >> 2 & kernel.Bytes).Gather()
	return share + (kernel.Spread(ms.raise(sample, pixelOf(sum)))-kernel.Spread(sample))<<2
}

// HasMoving reports whether a moving light shines in this frame.
func (m *Map) HasMoving() bool { return len(m.moving.shining) > 0 }

// WithMoving adds the moving lights to what a Patch gave, for a place between two heights.
func (m *Map) WithMoving(share kernel.Light, p vec.Vec, low, high float64) kernel.Light {
	var sum uint64
	for i := range m.moving.shining {
		sum += m.moving.shining[i].between(p, low, high)
	}
	return m.moving.raiseLight(share, sum)
}

// anywhere is WithMoving for one place, in view or not. It follows a ray from each light.
func (ms *movingLamps) anywhere(w *engine.World, share kernel.Light, p vec.Vec) kernel.Light {
	var sum uint64
	for i := range ms.lights {
		l := &ms.lights[i].Light
		away := p.Sub(vec.Of(l.Pos)).Len() / l.Radius.Float()
		if away < 1 && w.Clear(l.Pos, engine.At(p.Point()), engine.Sight) {
			sum += colorOf(l, (1-away*away)*(1-away*away))
		}
	}
	return ms.raiseLight(share, sum)
}
