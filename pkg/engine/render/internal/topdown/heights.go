package topdown

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/level"
)

// The colours that show heights. What is high is warm, and what is low is a dark blue.
const (
	highTint   = 0xff48a0d0
	lowTint    = 0xff581c08
	stepColor  = 0xffe0e8e8
	ledgeColor = 0xff2090ff
	closedInk  = 0xff2828a0
)

// heightAt is the height of the plane that is shown, measured from where a flat level has it.
func (c *painter) heightAt(x, y int) engine.Fixed {
	if c.Ceilings {
		return c.World.Ceiling(x, y) - engine.One
	}
	return c.World.Floor(x, y)
}

// tintOf returns the colour that is mixed into a plane at a height, and its share. That depends
// on nothing else in the level, so that an edit changes only the cells round it.
func tintOf(height engine.Fixed) (color uint32, share float64) {
	cells := math.Abs(height.Float())
	if height > 0 {
		return highTint, 0.75 * cells / (cells + 1.25)
	}
	return lowTint, 0.9 * cells / (cells + 0.75)
}

// drawHeights shades a cell's square by its height, and lines its edges to cells of other heights.
func (c *painter) drawHeights(cell image.Point, square image.Rectangle) {
	if c.isClosed(cell.X, cell.Y) {
		c.hatch(square)
		return
	}
	height := c.heightAt(cell.X, cell.Y)
	if height != 0 {
		color, share := tintOf(height)
		c.tint(square, color, share)
	}
	thin, wide := max(1, int(c.Scale/32)), max(1, int(c.Scale/12))
	for side := level.East; side <= level.North; side++ {
		next := cell.Add(side.Step())
		drop := height - c.heightAt(next.X, next.Y)
		if drop == 0 || c.World.Contents(next.X, next.Y)&engine.HasWall != 0 {
			continue
		}
		// The higher cell has a bright lip, and the lower one a shadow.
		switch steep := !c.Ceilings && max(drop, -drop) > level.MaxStep*engine.Eighth; {
		case steep && drop > 0:
			c.tint(edgeOf(square, side, wide), ledgeColor, 1)
		case steep:
			c.tint(edgeOf(square, side, 2*wide), kernel.Opaque, 0.35)
			c.tint(edgeOf(square, side, wide), kernel.Opaque, 0.6)
		case drop > 0:
			c.tint(edgeOf(square, side, thin), stepColor, 0.45)
		default:
			c.tint(edgeOf(square, side, thin), kernel.Opaque, 0.55)
		}
	}
}

// isClosed reports whether a cell is solid without being a wall.
func (c *painter) isClosed(x, y int) bool {
	return c.World.Contents(x, y)&engine.HasWall != 0 && c.World.Wall(x, y) == 0
}

// edgeOf is a strip along the inside of one side of a square.
func edgeOf(square image.Rectangle, side level.Side, width int) image.Rectangle {
	switch side {
	case level.East:
		square.Min.X = square.Max.X - width
	case level.South:
		square.Min.Y = square.Max.Y - width
	case level.West:
		square.Max.X = square.Min.X + width
	case level.North:
		square.Max.Y = square.Min.Y + width
	}
	return square
}

// tint mixes a share of a colour into some pixels.
func (c *painter) tint(area image.Rectangle, color uint32, share float64) {
	area = area.Intersect(image.Rectangle{Max: c.canvas.Size})
	taken := kernel.Light(share*kernel.Unit + 0.5)
	added := kernel.Spread(color) * taken
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.canvas.Row(y)[area.Min.X:area.Max.X]
		for x, pixel := range row {
			row[x] = ((kernel.Spread(pixel)*(kernel.Unit-taken) + added) >> 8 & kernel.Bytes).Gather()
		}
	}
}

// hatch marks a closed cell with diagonal stripes.
func (c *painter) hatch(square image.Rectangle) {
	c.tint(square, kernel.Opaque, 0.6)
	period := max(3, int(c.Scale/4))
	shown := square.Intersect(image.Rectangle{Max: c.canvas.Size})
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row := c.canvas.Row(y)
		for x := shown.Min.X; x < shown.Max.X; x++ {
			if (x-square.Min.X+y-square.Min.Y)%period < period/3 {
				row[x] = closedInk
			}
		}
	}
}

// shadePlain is drawHeights for a cell of one plain colour.
func (c *painter) shadePlain(pixel uint32, x, y int) uint32 {
	if c.isClosed(x, y) {
		return closedInk
	}
	height := c.heightAt(x, y)
	if height == 0 {
		return pixel
	}
	color, share := tintOf(height)
	return raster.Mix(pixel, color, share)
}
