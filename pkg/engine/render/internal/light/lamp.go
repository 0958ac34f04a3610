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

// lamp is a point light with its shadows.
type lamp struct {
	engine.Light
	// area is the luxels that it can reach, and glow, where valid, how much of it falls on each.
	area  image.Rectangle
	glow  []uint8
	valid bool
	// color is its light where its glow is fullest, as a sum.
	color uint64
	// For a lamp with an effect, strength is what color is at now, and pixels holds each glow in that colour.
	strength int
	pixels   *[256]uint32
	// reach holds how far light gets towards evenly spaced points round a square
	// about the lamp, measured along the nearer axis, in luxels.
	reach []float32
	// In a world with heights, beams takes the place of reach, and glow is only the floor's.
	beams       beams
	ceilingGlow []uint8
}

// wallDepth is how many luxels into a wall repeat the light on its face, so
// that blending draws no dark seam along its foot.
const wallDepth = 3

func newLamp(light engine.Light) *lamp {
	l := new(lamp)
	l.become(light)
	return l
}

// become makes it the lamp of another light, whose shadows are yet to be cast.
func (l *lamp) become(light engine.Light) {
	l.Light = light
	l.area = areaOf(&light)
	l.color = colorOf(&light, 1)
	l.valid = false
}

// areaOf is the luxels that a light can reach.
func areaOf(light *engine.Light) image.Rectangle {
	r := light.Radius + engine.One/2
	low, high := light.Pos.Sub(engine.Vec{X: r, Y: r}).Cell(), light.Pos.Add(engine.Vec{X: r, Y: r}).Cell()
	return image.Rectangle{low.Mul(Luxels), high.Add(image.Pt(1, 1)).Mul(Luxels)}
}

// colorOf is a share of a light, as a sum.
func colorOf(light *engine.Light, share float64) uint64 {
	intensity := raster.Clamp(light.Intensity.Float(), 0, 4) * share
	lane := func(c uint8) uint64 { return uint64(float64(c)/255*intensity*128.5 + 0.5) }
	return lane(light.Color.R) | lane(light.Color.G)<<sumBits | lane(light.Color.B)<<(2*sumBits)
}

func (l *lamp) cells() image.Rectangle {
	return image.Rectangle{l.area.Min.Div(Luxels), l.area.Max.Div(Luxels)}
}

// A sum holds red, green and blue in lanes wide enough for every light of a level.
const (
	sumBits = 21
	sumMask = 1<<sumBits - 1
)

// pixelOf limits a sum to what a sample can hold.
func pixelOf(sum uint64) uint32 {
	return uint32(min(sum&sumMask, 255) | min(sum>>sumBits&sumMask, 255)<<8 | min(sum>>(2*sumBits), 255)<<16)
}

// colored is a glow in the lamp's colour, as a sum.
func (l *lamp) colored(glow uint8) uint64 {
	const lanes = 1 | 1<<sumBits | 1<<(2*sumBits)
	return (uint64(glow)*l.color + 128*lanes) >> 8 & (0x3ff * lanes)
}

// refresh works out the lamp's shadows, unless they are valid. planes is scratch space.
func (l *lamp) refresh(w *engine.World, planes *planeMarks) {
	if l.valid {
		return
	}
	l.valid = true
	if w.HasHeights() {
		l.castBeams(w, planes)
		l.fillPlanes(w, planes)
		l.lightWalls(w, l.ceilingGlow)
	} else {
		l.castShadowRays(w)
		l.fillGlow()
	}
	l.lightWalls(w, l.glow)
}

// addTo adds the lamp's glow on the floor or the ceiling to the sums of a block's luxels.
func (l *lamp) addTo(sums []uint64, block image.Rectangle, ceiling bool) {
	glows := l.glowOn(ceiling)
	both := l.area.Intersect(block)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		row := sums[(y-block.Min.Y)*kernel.BlockSide+both.Min.X-block.Min.X:][:both.Dx()]
		for x, glow := range glows[l.index(both.Min.X, y):][:len(row)] {
			row[x] += l.colored(glow)
		}
	}
}

func (l *lamp) glowOn(ceiling bool) []uint8 {
	if ceiling {
		return l.ceilingGlow
	}
	return l.glow
}

func (l *lamp) index(x, y int) int { return (y-l.area.Min.Y)*l.area.Dx() + x - l.area.Min.X }

// castShadowRays casts rays clockwise round the square, from its north-east corner.
func (l *lamp) castShadowRays(w *engine.World) {
	perSide := 2 * Luxels * int(l.Radius/engine.One+1)
	l.reach = raster.Resized(l.reach, 4*perSide)
	for i := range l.reach {
		ray := engine.Vec{X: l.Radius, Y: l.Radius * engine.Fixed(2*(i%perSide)+1-perSide) / engine.Fixed(perSide)}
		for range i / perSide {
			ray = engine.Vec{X: -ray.Y, Y: ray.X}
		}
		got := vec.Of(w.Trace(l.Pos, l.Pos.Add(ray), engine.Sight).At.Sub(l.Pos))
		l.reach[i] = float32(max(math.Abs(got.X), math.Abs(got.Y)) * Luxels)
	}
}

// fillGlow fills glow from reach. Each luxel asks four rays across its width, which softens a shadow's edge.
func (l *lamp) fillGlow() {
	l.glow = raster.Resized(l.glow, l.area.Dx()*l.area.Dy())
	clear(l.glow)
	pos := vec.Of(l.Pos)
	radius := l.Radius.Float() * Luxels
	fade := 1 / (radius * radius)
	rays := len(l.reach)
	eighth := float64(rays) / 8
	for y := l.area.Min.Y; y < l.area.Max.Y; y++ {
		dy := float64(y) + 0.5 - pos.Y*Luxels
		row := l.glow[l.index(l.area.Min.X, y):][:l.area.Dx()]
		for i := range row {
			dx := float64(l.area.Min.X+i) + 0.5 - pos.X*Luxels
			left := 1 - (dx*dx+dy*dy)*fade
			if !(left > 0) {
				continue
			}
			out, side, across := squareAngle(dx, dy)
			perLuxel := eighth / out
			ray := side*eighth + across*perLuxel + float64(rays)
			step := raster.Clamp(perLuxel, 0, eighth) * 0.4
			lit := 0
			for tap := -1.5; tap < 2; tap++ {
				n := int(ray + tap*step)
				for n >= rays {
					n -= rays
				}
				if l.reach[n] >= float32(out) {
					lit++
				}
			}
			row[i] = uint8(left*left*float64(lit)*(255.0/4) + 0.5)
		}
	}
}

// squareAngle says how far out a place is along the nearer axis, how many
// eighths of the way round the square that axis is, and how far clockwise of it the place lies.
func squareAngle(dx, dy float64) (out, side, across float64) {
	const least = 1e-3
	switch {
	case dx >= math.Abs(dy):
		return dx + least, 1, dy
	case -dx >= math.Abs(dy):
		return least - dx, 5, -dy
	case dy > 0:
		return dy + least, 3, -dx
	}
	return least - dy, 7, dx
}

// lightWalls carries the light on each wall's faces a little way into it.
func (l *lamp) lightWalls(w *engine.World, glow []uint8) {
	const solid = engine.HasWall | engine.HasSlide
	cells := l.cells()
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if w.Contents(x, y)&solid == 0 {
				continue
			}
			for side := level.East; side <= level.North; side++ {
				if next := image.Pt(x, y).Add(side.Step()); next.In(cells) && w.Contents(next.X, next.Y)&solid == 0 {
					l.lightFace(glow, image.Pt(x, y), side)
				}
			}
		}
	}
}

func (l *lamp) lightFace(glow []uint8, cell image.Point, side level.Side) {
	out := side.Step()
	along := image.Pt(out.Y*out.Y, out.X*out.X)
	first := cell.Mul(Luxels).Add(image.Pt(max(out.X, 0), max(out.Y, 0)).Mul(Luxels - 1))
	for i := range Luxels {
		edge := first.Add(along.Mul(i))
		before := glow[l.index(edge.X+out.X, edge.Y+out.Y)]
		for depth := range wallDepth {
			p := edge.Sub(out.Mul(depth))
			at := &glow[l.index(p.X, p.Y)]
			*at = max(*at, before)
		}
	}
}
