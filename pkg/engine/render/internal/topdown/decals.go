package topdown

import (
	"cmp"
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// This file draws the things that lie flat on walls and floors.

func (c *painter) scaleOf(t *engine.Thing) float64 {
	if t.Entity < 0 {
		return 1
	}
	return cmp.Or(c.World.Level().Entities[t.Entity].Scale, 1)
}

// drawWallMark draws a bar along the part of a wall that a thing covers.
func (c *painter) drawWallMark(t *engine.Thing, width float64) {
	const thickness, color = 0.07, 0xff90d8f0
	facing := vec.Heading(t.Angle.Degrees())
	middle, along := vec.Of(t.Pos).Along(facing, thickness/4), vec.New(facing.Y, -facing.X)
	c.drawLine(middle.Along(along, -width/2), middle.Along(along, width/2), thickness, color, false)
}

// drawFloorDecals draws those that are near some cells at their true sizes, on open floor.
func (c *painter) drawFloorDecals(cells image.Rectangle) {
	if c.Hide&ThingLayer != 0 || c.Scale < minTileScale {
		return
	}
	for t := range c.World.ThingsIn(cells) {
		if t.Mount == level.OnFloor && c.showsThing(t) {
			c.drawFloorDecal(t)
		}
	}
}

func (c *painter) drawFloorDecal(t *engine.Thing) {
	a := c.Art.Look(t.Look).Poses[t.Pose]
	p := a.Frame(t.Pose, c.Seconds-float64(t.PoseSince)/engine.TicksPerSecond, 0)
	texel := a.TexelSize * c.scaleOf(t) * c.Scale
	width, height := float64(p.Width)*texel, float64(p.Height)*texel
	up := vec.Heading(t.Angle.Degrees())
	perU, perV := vec.New(-up.Y, up.X).Scale(1/width), up.Scale(-1/height)
	m, middle, radius := p.Mip(1/texel), c.origin.Along(vec.Of(t.Pos), c.Scale), math.Hypot(width, height)/2
	x0, x1 := raster.FirstPixel(middle.X-radius, c.canvas.Size.X), raster.FirstPixel(middle.X+radius, c.canvas.Size.X)
	for y := raster.FirstPixel(middle.Y-radius, c.canvas.Size.Y); y < raster.FirstPixel(middle.Y+radius, c.canvas.Size.Y); y++ {
		row := c.canvas.Row(y)
		for x := x0; x < x1; x++ {
			offset := vec.New(float64(x)+0.5, float64(y)+0.5).Sub(middle)
			u, v := offset.Dot(perU)+0.5, offset.Dot(perV)+0.5
			if !(u >= 0 && u < 1 && v >= 0 && v < 1) {
				continue
			}
			cell := vec.Of(t.Pos).Along(offset, 1/c.Scale).Point().Cell()
			if c.World.Contents(cell.X, cell.Y)&engine.HasWall == 0 && c.explored(cell.X, cell.Y) {
				row[x] = kernel.Over(row[x], c.Art.Atlas.Texel(m, u, v))
			}
		}
	}
}
