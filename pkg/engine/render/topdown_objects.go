package render

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// lockColors mark doors on the map.
var lockColors = map[string]uint32{
	"": 0xff6fa0c8, "gold": 0xff20c8ff, "silver": 0xffece4e0, "red": 0xff3838e8, "blue": 0xffff7840, level.SwitchLock: 0xff60d050,
}

// drawThinWalls draws the doors and segments.
func (c *chart) drawThinWalls() {
	for _, d := range c.world.Doors() {
		if d.Cell.In(c.cells) {
			from, to := d.Leaf()
			c.drawLine(vecOf(from), vecOf(to), 0.3, lockColors[d.Lock]|kernel.Opaque, false)
		}
	}
	for _, s := range c.world.Segments() {
		if (image.Rectangle{s.From.Cell(), s.To.Cell()}).Canon().Inset(-1).Overlaps(c.cells) {
			p := c.art.surface(s.Texture).now.keyed
			c.drawLine(vecOf(s.From), vecOf(s.To), 0.14, mix(c.art.mean(p), 0xffffffff, 0.35), p.holes)
		}
	}
}

// drawLine draws an outlined bar of some width in cells, with square ends and smooth edges.
func (c *chart) drawLine(from, to vec, width float64, pixel uint32, dashed bool) {
	a, line := c.origin.along(from, c.Scale), vec{}.along(to.minus(from), c.Scale)
	length := math.Sqrt(line.dot(line))
	if length == 0 {
		return
	}
	dir, half := vec{line.x / length, line.y / length}, max(width*c.Scale/2, 0.6)
	reach := half + 1
	for y := firstPixel(min(a.y, a.y+line.y)-reach, c.canvas.size.Y); y < firstPixel(max(a.y, a.y+line.y)+reach, c.canvas.size.Y); y++ {
		dy, row := float64(y)+0.5-a.y, c.canvas.row(y)
		// The row meets the bar between these distances along it.
		in, out := crossSlab(0, dir.y, dy-reach, dy+reach)
		x0, x1 := a.x+dir.x*clamp(in, 0, length), a.x+dir.x*clamp(out, 0, length)
		for x := firstPixel(min(x0, x1)-reach, len(row)); x < firstPixel(max(x0, x1)+reach, len(row)); x++ {
			offset := vec{float64(x) + 0.5 - a.x, dy}
			along, inside := offset.dot(dir), half-math.Abs(offset.cross(dir))
			cover := clamp(min(inside, along, length-along)+0.5, 0, 1)
			cell := from.along(offset, 1/c.Scale).point().Cell()
			if cover == 0 || !cell.In(c.cells) || !c.explored(cell.X, cell.Y) {
				continue
			}
			color := pixel
			if half >= 2 && inside < 1 || dashed && int(along/max(c.Scale/8, 2))%2 == 1 {
				color = mix(pixel, kernel.Opaque, 0.7)
			}
			row[x] = mix(row[x], color, cover)
		}
	}
}

func (c *chart) drawThings(cells image.Rectangle) {
	if c.Hide&ThingLayer != 0 {
		return
	}
	for t := range c.world.ThingsIn(cells) {
		cell := t.Pos.Cell()
		if t.Unseen && (!c.Icons || t.Kind == level.Door) || !c.explored(cell.X, cell.Y) || c.Shows != nil && !c.Shows(t) {
			continue
		}
		c.drawThing(t)
	}
}

// drawThing fits the drawn part of a thing's picture within its cell, or stands it on its place.
func (c *chart) drawThing(t *engine.Thing) {
	at, look := c.origin.along(vecOf(t.Pos), c.Scale), c.art.look(t.Look)
	a := look.animations[t.Pose]
	p := a.frame(t.Pose, c.seconds-float64(t.PoseSince)/engine.TicksPerSecond, 0)
	if p.drawn.Empty() {
		return
	}
	if c.Scale < minTileScale {
		if dot := image.Pt(int(math.Floor(at.x)), int(math.Floor(at.y))); dot.In(image.Rectangle{Max: c.canvas.size}) {
			c.canvas.row(dot.Y)[dot.X] = mix(c.art.mean(p), 0xffffffff, 0.4)
		}
		return
	}
	longest := float64(max(p.drawn.Dx(), p.drawn.Dy()))
	pixels := clamp(longest*a.texel*1.2, 0.6, 0.94) * c.Scale / longest
	width, height := float64(p.drawn.Dx())*pixels, float64(p.drawn.Dy())*pixels*a.squash
	left, top := at.x-width/2, at.y-height/2
	if c.Tall {
		top = at.y - height*0.8
	}
	m := p.mip(1 / pixels)
	du, dv := float64(p.drawn.Dx())/width/float64(p.width), float64(p.drawn.Dy())/height/float64(p.height)
	u0, v0 := float64(p.drawn.Min.X)/float64(p.width), float64(p.drawn.Min.Y)/float64(p.height)
	x0, x1 := firstPixel(left, c.canvas.size.X), firstPixel(left+width, c.canvas.size.X)
	for y := firstPixel(top, c.canvas.size.Y); y < firstPixel(top+height, c.canvas.size.Y); y++ {
		row, v := c.canvas.row(y), v0+(float64(y)+0.5-top)*dv
		for x := x0; x < x1; x++ {
			if texel := c.art.texel(m, u0+(float64(x)+0.5-left)*du, v); texel != 0 {
				row[x] = kernel.Over(row[x], texel)
			}
		}
	}
}
