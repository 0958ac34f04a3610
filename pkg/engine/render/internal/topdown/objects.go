package topdown

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// lockColors mark doors on the map.
var lockColors = map[string]uint32{
	"": 0xff6fa0c8, "gold": 0xff20c8ff, "silver": 0xffece4e0, "red": 0xff3838e8, "blue": 0xffff7840, level.SwitchLock: 0xff60d050,
}

// drawThinWalls draws the doors and segments.
func (c *painter) drawThinWalls() {
	for _, d := range c.World.Doors() {
		if d.Cell.In(c.cells) {
			from, to := d.Leaf()
			c.drawLine(vec.Of(from), vec.Of(to), 0.3, lockColors[d.Lock]|kernel.Opaque, false)
		}
	}
	for _, s := range c.World.Segments() {
		if (image.Rectangle{s.From.Cell(), s.To.Cell()}).Canon().Inset(-1).Overlaps(c.cells) {
			p := c.Art.Textures.ByID(s.Texture).Frame.Keyed
			c.drawLine(vec.Of(s.From), vec.Of(s.To), 0.14, raster.Mix(c.Art.Atlas.Mean(p), 0xffffffff, 0.35), p.Holes)
		}
	}
}

// drawLine draws an outlined bar of some width in cells, with square ends and smooth edges.
func (c *painter) drawLine(from, to vec.Vec, width float64, pixel uint32, dashed bool) {
	a := c.origin.Along(from, c.Scale)
	line := to.Sub(from).Scale(c.Scale)
	length := line.Len()
	if length == 0 {
		return
	}
	dir := vec.New(line.X/length, line.Y/length)
	half := max(width*c.Scale/2, 0.6)
	reach := half + 1
	for y := raster.FirstPixel(min(a.Y, a.Y+line.Y)-reach, c.canvas.Size.Y); y < raster.FirstPixel(max(a.Y, a.Y+line.Y)+reach, c.canvas.Size.Y); y++ {
		dy := float64(y) + 0.5 - a.Y
		row := c.canvas.Row(y)
		// The row meets the bar between these distances along it.
		in, out := vec.CrossSlab(0, dir.Y, dy-reach, dy+reach)
		x0, x1 := a.X+dir.X*raster.Clamp(in, 0, length), a.X+dir.X*raster.Clamp(out, 0, length)
		for x := raster.FirstPixel(min(x0, x1)-reach, len(row)); x < raster.FirstPixel(max(x0, x1)+reach, len(row)); x++ {
			offset := vec.New(float64(x)+0.5-a.X, dy)
			along := offset.Dot(dir)
			inside := half - math.Abs(offset.Cross(dir))
			cover := raster.Clamp(min(inside, along, length-along)+0.5, 0, 1)
			cell := from.Along(offset, 1/c.Scale).Point().Cell()
			if cover == 0 || !cell.In(c.cells) || !c.explored(cell.X, cell.Y) {
				continue
			}
			color := pixel
			if half >= 2 && inside < 1 || dashed && int(along/max(c.Scale/8, 2))%2 == 1 {
				color = raster.Mix(pixel, kernel.Opaque, 0.7)
			}
			row[x] = raster.Mix(row[x], color, cover)
		}
	}
}

func (c *painter) drawThings(cells image.Rectangle) {
	if c.Hide&ThingLayer != 0 {
		return
	}
	for t := range c.World.ThingsIn(cells) {
		if (t.Mount != level.OnFloor || c.Scale < minTileScale) && c.showsThing(t) {
			c.drawThing(t)
		}
	}
}

func (c *painter) showsThing(t *engine.Thing) bool {
	cell := t.Pos.Cell()
	return (!t.Unseen || c.Icons && t.Kind != level.Door) && c.explored(cell.X, cell.Y) && (c.Shows == nil || c.Shows(t))
}

// drawThing fits the drawn part of a thing's picture within its cell, or stands it on its place.
func (c *painter) drawThing(t *engine.Thing) {
	at := c.origin.Along(vec.Of(t.Pos), c.Scale)
	a := c.Art.Look(t.Look).Poses[t.Pose]
	p := a.Frame(t.Pose, c.Seconds-float64(t.PoseSince)/engine.TicksPerSecond, 0)
	if p.Drawn.Empty() {
		return
	}
	if c.Scale < minTileScale {
		if dot := image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y))); dot.In(image.Rectangle{Max: c.canvas.Size}) {
			c.canvas.Row(dot.Y)[dot.X] = raster.Mix(c.Art.Atlas.Mean(p), 0xffffffff, 0.4)
		}
		return
	}
	longest := float64(max(p.Drawn.Dx(), p.Drawn.Dy()))
	pixels := raster.Clamp(longest*a.TexelSize*1.2, 0.6, 0.94) * c.Scale / longest
	if t.Mount == level.OnWall {
		const side = 0.5 // small, and before its wall, which leaves the cell's middle to what stands there
		pixels = side * c.Scale / longest
		at = at.Along(vec.Heading(t.Angle.Degrees()), (side/2+0.05)*c.Scale)
		c.drawWallMark(t, float64(p.Drawn.Dx())*a.TexelSize*c.scaleOf(t))
	}
	width, height := float64(p.Drawn.Dx())*pixels, float64(p.Drawn.Dy())*pixels*a.Squash
	left, top := at.X-width/2, at.Y-height/2
	if c.Tall && t.Mount == "" {
		top = at.Y - height*0.8
	}
	m := p.Mip(1 / pixels)
	du, dv := float64(p.Drawn.Dx())/width/float64(p.Width), float64(p.Drawn.Dy())/height/float64(p.Height)
	u0, v0 := float64(p.Drawn.Min.X)/float64(p.Width), float64(p.Drawn.Min.Y)/float64(p.Height)
	x0, x1 := raster.FirstPixel(left, c.canvas.Size.X), raster.FirstPixel(left+width, c.canvas.Size.X)
	for y := raster.FirstPixel(top, c.canvas.Size.Y); y < raster.FirstPixel(top+height, c.canvas.Size.Y); y++ {
		row := c.canvas.Row(y)
		v := v0 + (float64(y)+0.5-top)*dv
		for x := x0; x < x1; x++ {
			if texel := c.Art.Atlas.Texel(m, u0+(float64(x)+0.5-left)*du, v); texel != 0 {
				row[x] = kernel.Over(row[x], texel)
			}
		}
	}
}
