package light

import (
	"cmp"
	"image"
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// This file is a lamp's shadows in a world with heights. Each of its rays is an upright fan of
// light, called a beam, which ledges cut from below and lintels from above. Distances along a
// beam are measured along the nearer axis, in cells.

// beamPart is a stretch of a beam. It starts at a distance, and holds the light whose slope is from low to high.
type beamPart struct{ from, low, high float32 }

// steepest stands for a slope that nothing has cut yet.
const steepest = 1e6

// beams holds the parts of all of a lamp's beams, clockwise from the north-east corner of a square round it.
type beams struct {
	parts []beamPart
	// starts says where each beam's parts start, and where the last one's end.
	starts []int32
	// height is the lamp's, kept between the floor and the roof.
	height float64
}

// evenReach is how far up and down a lamp's light loses nothing. So a flat room is lit as in a level without heights.
const evenReach = 0.5

// riseSquared is what a difference in height adds to the square of the distance from a lamp.
func riseSquared(rise float64) float64 {
	beyond := math.Abs(rise) - evenReach
	if beyond < 0 {
		return 0
	}
	return beyond * beyond
}

// planeMarks says for each beam, at each row of luxels that it crosses, whether it lights the floor and the ceiling.
// The marks of several beams can be added up.
type planeMarks struct {
	marks   []uint8
	perBeam int
}

const (
	floorLit   = 1
	ceilingLit = 16
)

// castBeams follows every beam, and marks the floors and ceilings that it lights.
func (l *lamp) castBeams(w *engine.World, planes *planeMarks) {
	const clearance = 1.0 / 16
	cell := l.Pos.Cell()
	b := &l.beams
	b.height = l.Z.Float()
	if !w.Level().IsSky(cell.X, cell.Y) {
		b.height = min(b.height, w.Ceiling(cell.X, cell.Y).Float()-clearance)
	}
	b.height = max(b.height, w.Floor(cell.X, cell.Y).Float()+clearance)
	b.parts, b.starts = b.parts[:0], b.starts[:0]

	perSide := 2 * Luxels * int(l.Radius/engine.One+1)
	planes.perBeam = perSide/2 + 1
	planes.marks = raster.Resized(planes.marks, 4*perSide*planes.perBeam)
	clear(planes.marks)
	caster := beamCaster{beams: b, world: w, pos: vec.Of(l.Pos)}
	for i := range 4 * perSide {
		ray := vec.New(1, float64(2*(i%perSide)+1-perSide)/float64(perSide))
		for range i / perSide {
			ray = vec.New(-ray.Y, ray.X)
		}
		along := [...]float64{-caster.pos.X, -caster.pos.Y, caster.pos.X, caster.pos.Y}[i/perSide]*Luxels + 0.5
		caster.firstLuxel = along - math.Floor(along)
		caster.marks = planes.marks[i*planes.perBeam:][:planes.perBeam]
		b.starts = append(b.starts, int32(len(b.parts)))
		caster.cast(ray, (l.Radius.Float()+1.0/Luxels)/ray.Len())
	}
	b.starts = append(b.starts, int32(len(b.parts)))
}

// beamCaster follows one beam at a time.
type beamCaster struct {
	*beams
	world *engine.World
	pos   vec.Vec
	// marks is the beam's. Mark n is for the distance of n+firstLuxel luxels, and those before marked are done.
	marks      []uint8
	firstLuxel float64
	marked     int
	// low and high are the slopes that are left. floor and ceiling are the present cell's, measured from the lamp.
	low, high      float64
	floor, ceiling float64
	sky            bool
	screens        []screen
}

// screen is a door or a thin wall that a beam crosses. Its edges are measured from the lamp.
type screen struct{ distance, bottom, top float64 }

func (c *beamCaster) cast(ray vec.Vec, length float64) {
	c.low, c.high = -steepest, steepest
	c.marked = 0
	c.parts = append(c.parts, beamPart{0, -steepest, steepest})
	walk := vec.NewWalk(c.pos, ray, c.pos.Point().Cell(), 0, 0)
	c.floor, c.ceiling, c.sky = c.heightsOf(walk.Cell)
	for ; walk.Depth < length && c.low < c.high; walk.Advance() {
		contents := c.world.Contents(walk.Cell.X, walk.Cell.Y)
		if contents&(engine.HasWall|engine.HasSlide) != 0 {
			c.cut(walk.Depth, steepest, -steepest)
			return
		}
		c.enter(walk.Cell, walk.Depth)
		if contents&(engine.HasDoor|engine.HasSegments) != 0 {
			c.crossScreens(ray, &walk)
		}
	}
	c.mark(length)
}

func (c *beamCaster) heightsOf(cell image.Point) (floor, ceiling float64, sky bool) {
	w := c.world
	return w.Floor(cell.X, cell.Y).Float() - c.height, w.Ceiling(cell.X, cell.Y).Float() - c.height, w.Level().IsSky(cell.X, cell.Y)
}

// enter cuts the beam to the opening between the present cell and the next.
func (c *beamCaster) enter(cell image.Point, distance float64) {
	floor, ceiling, sky := c.heightsOf(cell)
	if floor == c.floor && ceiling == c.ceiling && sky == c.sky {
		return
	}
	top := float64(steepest)
	if !c.sky {
		top = c.ceiling
	}
	if !sky {
		top = min(top, ceiling)
	}
	c.cut(distance, max(floor, c.floor), top)
	c.floor, c.ceiling, c.sky = floor, ceiling, sky
}

// cut leaves the light that passes between two heights at a distance.
func (c *beamCaster) cut(distance, bottom, top float64) {
	c.mark(distance)
	perCell := 1 / max(distance, 1e-3)
	low, high := max(c.low, bottom*perCell), min(c.high, top*perCell)
	if low != c.low || high != c.high {
		c.low, c.high = low, high
		c.parts = append(c.parts, beamPart{float32(distance), float32(low), float32(high)})
	}
}

// mark notes the light on the present floor and ceiling, up to a distance.
func (c *beamCaster) mark(distance float64) {
	low, high := c.low/Luxels, c.high/Luxels
	end := min(int(distance*Luxels-c.firstLuxel+1), len(c.marks))
	out := float64(c.marked) + c.firstLuxel + 1e-3
	for n := c.marked; n < end; n++ {
		var mark uint8
		if c.floor >= low*out && c.floor <= high*out {
			mark = floorLit
		}
		if c.ceiling >= low*out && c.ceiling <= high*out {
			mark += ceilingLit
		}
		c.marks[n] = mark
		out++
	}
	c.marked = max(c.marked, end)
}

// crossScreens cuts the beam at a cell's door and thin walls. A beam can't be
// split, so a thin wall that touches neither the floor nor the roof casts no shadow.
func (c *beamCaster) crossScreens(ray vec.Vec, walk *vec.Walk) {
	const slack = 1e-9
	c.screens = c.screens[:0]
	crossing := func(a, b engine.Vec) (float64, bool) {
		distance, crosses := vec.Crossing(c.pos, ray, vec.Of(a), vec.Of(b))
		return distance, crosses && distance >= walk.Depth-slack && distance <= walk.Leaves()+slack
	}
	if d := c.world.DoorAt(walk.Cell); d != nil && !d.SeeThrough && d.Open < engine.One {
		if distance, ok := crossing(d.Leaf()); ok {
			c.screens = append(c.screens, screen{distance, -steepest, steepest})
		}
	}
	for _, i := range c.world.SegmentsAt(walk.Cell.X, walk.Cell.Y) {
		s := &c.world.Segments()[i]
		if distance, ok := crossing(s.From, s.To); ok && !s.SeeThrough {
			floor := vec.FloorUnder(c.world, s, c.pos.Along(ray, distance)) - c.height
			bottom := floor + s.Bottom.Float()
			if s.Bottom == 0 {
				bottom = -steepest
			}
			c.screens = append(c.screens, screen{distance, bottom, floor + s.Top.Float()})
		}
	}
	slices.SortFunc(c.screens, func(a, b screen) int { return cmp.Compare(a.distance, b.distance) })
	for _, s := range c.screens {
		switch {
		case s.bottom == -steepest:
			c.cut(s.distance, s.top, steepest)
		case s.top >= c.ceiling && !c.sky:
			c.cut(s.distance, -steepest, s.bottom)
		}
	}
}

// fillPlanes is fillGlow for a world with heights.
func (l *lamp) fillPlanes(w *engine.World, planes *planeMarks) {
	l.glow = raster.Resized(l.glow, l.area.Dx()*l.area.Dy())
	l.ceilingGlow = raster.Resized(l.ceilingGlow, len(l.glow))
	clear(l.glow)
	clear(l.ceilingGlow)
	cells := l.cells().Intersect(w.Level().Bounds())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if w.Contents(x, y)&(engine.HasWall|engine.HasSlide) == 0 {
				l.fillCell(image.Pt(x, y), w.Floor(x, y).Float(), w.Ceiling(x, y).Float(), planes)
			}
		}
	}
}

func (l *lamp) fillCell(cell image.Point, floor, ceiling float64, planes *planeMarks) {
	pos := vec.Of(l.Pos).Scale(Luxels)
	radius := l.Radius.Float()
	fade := 1 / (radius * radius * Luxels * Luxels)
	floorLoss := riseSquared(floor-l.beams.height) / (radius * radius)
	ceilingLoss := riseSquared(ceiling-l.beams.height) / (radius * radius)
	count := len(l.beams.starts) - 1
	eighth := float64(count) / 8
	corner := cell.Mul(Luxels)
	for y := corner.Y; y < corner.Y+Luxels; y++ {
		dy := float64(y) + 0.5 - pos.Y
		at := l.index(corner.X, y)
		floors, ceilings := l.glow[at:][:Luxels], l.ceilingGlow[at:][:Luxels]
		for i := range Luxels {
			dx := float64(corner.X+i) + 0.5 - pos.X
			left := 1 - (dx*dx+dy*dy)*fade
			if !(left > 0) {
				continue
			}
			out, side, across := squareAngle(dx, dy)
			perLuxel := eighth / out
			step := raster.Clamp(perLuxel, 0, eighth) * 0.4
			beam := side*eighth + across*perLuxel - 1.5*step + float64(count)
			marks := planes.marks[int(out):]
			var lit uint8
			for range 4 {
				lit += marks[wrapped(int(beam), count)*planes.perBeam]
				beam += step
			}
			floors[i] = glowOf(left-floorLoss, lit%ceilingLit)
			ceilings[i] = glowOf(left-ceilingLoss, lit/ceilingLit)
		}
	}
}

func wrapped(n, count int) int {
	for n >= count {
		n -= count
	}
	return n
}

// glowOf is the light where a share of the lamp's squared radius is left, and so many of four beams arrive.
func glowOf(left float64, beams uint8) uint8 {
	if left < 0 {
		return 0
	}
	return uint8(left*left*float64(beams)*(255.0/4) + 0.5)
}

// plumbTaps is how many beams a plumb line asks.
const plumbTaps = 3

// plumbLine is a lamp's light on the upright line through a place.
type plumbLine struct {
	// lit holds, for a few beams side by side, the heights between which their light arrives.
	lit [plumbTaps]struct{ bottom, top float64 }
	// left is the share of the squared radius that is left at the lamp's height.
	left, fade, height float64
}

// plumb reports false where the place is out of the lamp's reach.
func (l *lamp) plumb(p vec.Vec, line *plumbLine) bool {
	offset := p.Sub(vec.Of(l.Pos))
	radius := l.Radius.Float()
	line.fade = 1 / (radius * radius)
	line.left = 1 - offset.Dot(offset)*line.fade
	if !(line.left > 0) {
		return false
	}
	b := &l.beams
	line.height = b.height
	count := len(b.starts) - 1
	eighth := float64(count) / 8
	out, side, across := squareAngle(offset.X*Luxels, offset.Y*Luxels)
	perLuxel := eighth / out
	step := raster.Clamp(perLuxel, 0, eighth) * 0.4
	beam := side*eighth + across*perLuxel - step + float64(count)
	distance := out / Luxels
	for tap := range line.lit {
		n := wrapped(int(beam), count)
		part := b.starts[n+1] - 1
		for b.parts[part].from > float32(distance) {
			part--
		}
		line.lit[tap].bottom = b.height + float64(b.parts[part].low)*distance
		line.lit[tap].top = b.height + float64(b.parts[part].high)*distance
		beam += step
	}
	return true
}

// glow is the light at a height, from 0 to 255. Its shadows are averaged over the heights from low to high.
func (line *plumbLine) glow(z, low, high float64) uint8 {
	left := line.left - riseSquared(z-line.height)*line.fade
	if left <= 0 {
		return 0
	}
	covered := 0.0
	for _, lit := range line.lit {
		if length := raster.Clamp(lit.top, low, high) - raster.Clamp(lit.bottom, low, high); length > 0 {
			covered += length
		}
	}
	return uint8(left*left*covered/(high-low)*(255.0/plumbTaps) + 0.5)
}
