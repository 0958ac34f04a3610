package render

import (
	"image"
	"image/color"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// Layers is a set of the parts of a map.
type Layers uint8

// The layers. Doors and segments belong to the walls.
const (
	WallLayer Layers = 1 << iota
	FloorLayer
	ThingLayer
)

// MapView says what a top-down picture shows. North is up.
type MapView struct {
	// Center is the place in the middle of the picture, and Scale a cell's side in pixels.
	Center level.Point
	Scale  float64
	Hide   Layers
	// Ceilings shows them in place of the floors.
	Ceilings bool
	// Grid draws lines between the cells, where they are large enough.
	Grid bool
	// Tall makes walls and things stand up a little, the southern in front of the northern.
	Tall bool
	// Background fills what is outside the level or unexplored.
	Background color.RGBA
	// Explored and Shows, if set, say which cells and which things are drawn.
	Explored func(x, y int) bool
	Shows    func(*engine.Thing) bool
}

// Fit returns the view of all of a level in a picture of some size.
func Fit(l *level.Level, size image.Point) MapView {
	width, height := float64(l.Walls.Width), float64(l.Walls.Height)
	return MapView{Center: level.Point{X: width / 2, Y: height / 2}, Scale: min(float64(size.X)/width, float64(size.Y)/height)}
}

// ToScreen returns where a place is in a picture of some size.
func (v MapView) ToScreen(size image.Point, p level.Point) (x, y float64) {
	return (p.X-v.Center.X)*v.Scale + float64(size.X)/2, (p.Y-v.Center.Y)*v.Scale + float64(size.Y)/2
}

// ToMap is the reverse of ToScreen.
func (v MapView) ToMap(size image.Point, x, y float64) level.Point {
	return level.Point{X: (x-float64(size.X)/2)/v.Scale + v.Center.X, Y: (y-float64(size.Y)/2)/v.Scale + v.Center.Y}
}

// chart is one top-down picture in the making.
type chart struct {
	*Renderer
	MapView
	canvas canvas
	// cells is those that can show, and origin where the level's corner is in the picture.
	cells  image.Rectangle
	origin vec
	// rise is how many pixels tall a wall stands.
	rise  int
	plane *level.Grid
	bare  uint32
}

const (
	// Below minTileScale a cell is one plain colour, and below minGridScale it has no lines.
	minTileScale = 4
	minGridScale = 8
	maxMapScale  = 1024
	wallRise     = 0.3
)

// DrawMap fills dst with the world seen from above, unlit. Its cost follows the
// pixels and the things in view, not the size of the level.
func (r *Renderer) DrawMap(dst *image.RGBA, w *engine.World, view MapView) {
	if dst.Rect.Empty() {
		return
	}
	r.begin(w)
	c := r.newChart(dst, view)
	b := view.Background
	for y := range c.canvas.size.Y {
		kernel.Fill(c.canvas.row(y), uint32(b.R)|uint32(b.G)<<8|uint32(b.B)<<16|uint32(b.A)<<24)
	}
	if c.Scale < minTileScale {
		c.drawPlain()
	} else {
		r.tiles.prepare(&r.art, int(math.Ceil(c.Scale)))
		for y := c.cells.Min.Y; y < c.cells.Max.Y; y++ {
			c.drawFloors(y)
		}
	}
	if c.Hide&WallLayer == 0 {
		c.drawThinWalls()
	}
	for y := c.cells.Min.Y; y < c.cells.Max.Y; y++ {
		if c.Hide&WallLayer == 0 && c.Scale >= minTileScale {
			c.drawWalls(y)
		}
		if c.Tall {
			c.drawThings(image.Rect(c.cells.Min.X, y, c.cells.Max.X, y+1))
		}
	}
	if !c.Tall {
		c.drawThings(c.cells)
	}
}

func (r *Renderer) newChart(dst *image.RGBA, view MapView) chart {
	l := r.world.Level()
	view.Scale = clamp(view.Scale, 1.0/64, maxMapScale)
	view.Center = level.Point{X: clamp(view.Center.X, -farthest, farthest), Y: clamp(view.Center.Y, -farthest, farthest)}
	c := chart{Renderer: r, MapView: view, canvas: newCanvas(dst), plane: &l.Floors}
	c.origin.x, c.origin.y = view.ToScreen(c.canvas.size, level.Point{})
	low, high := view.ToMap(c.canvas.size, 0, 0), view.ToMap(c.canvas.size, float64(c.canvas.size.X), float64(c.canvas.size.Y))
	c.cells = image.Rectangle{low.Cell(), high.Cell()}.Inset(-2).Intersect(l.Bounds())
	if view.Tall {
		c.rise = int(view.Scale*wallRise + 0.5)
	}
	colors := l.GroundColors()
	if view.Ceilings {
		c.plane, colors = &l.Ceilings, l.SkyColors()
	}
	if c.bare = mix(pixelOf(colors[len(colors)/2]), kernel.Opaque, floorDimming); view.Hide&FloorLayer != 0 {
		c.plane, c.bare = new(level.Grid), 0xff302c2a
	}
	return c
}

func (c *chart) explored(x, y int) bool { return c.Explored == nil || c.Explored(x, y) }

// square is the pixels whose middles are in the cell-sized square with the given corner.
func (c *chart) square(x, y float64) image.Rectangle {
	edge := func(origin, cells float64) int { return int(math.Ceil(origin + cells*c.Scale - 0.5)) }
	return image.Rectangle{image.Pt(edge(c.origin.x, x), edge(c.origin.y, y)), image.Pt(edge(c.origin.x, x+1), edge(c.origin.y, y+1))}
}

// drawPlain gives each pixel the mean colour of the cell under it.
func (c *chart) drawPlain() {
	cellAt := func(pixel int, origin float64) int { return int(math.Floor((float64(pixel) + 0.5 - origin) / c.Scale)) }
	area := c.square(float64(c.cells.Min.X), float64(c.cells.Min.Y))
	area.Max = c.square(float64(c.cells.Max.X), float64(c.cells.Max.Y)).Min
	area = area.Intersect(image.Rectangle{Max: c.canvas.size})
	c.tiles.columns = resized(c.tiles.columns, area.Dx())
	for i := range c.tiles.columns {
		c.tiles.columns[i] = cellAt(area.Min.X+i, c.origin.x)
	}
	var lastWall, lastFloor level.TextureID
	wall, floor := uint32(0), c.bare
	for py := area.Min.Y; py < area.Max.Y; py++ {
		y, row := cellAt(py, c.origin.y), c.canvas.row(py)[area.Min.X:area.Max.X]
		if py > area.Min.Y && y == cellAt(py-1, c.origin.y) {
			copy(row, c.canvas.row(py - 1)[area.Min.X:])
			continue
		}
		for i, x := range c.tiles.columns {
			if !c.explored(x, y) {
				continue
			}
			if id := c.world.Wall(x, y); id != 0 && c.Hide&WallLayer == 0 {
				if id != lastWall {
					lastWall, wall = id, mix(c.art.mean(c.art.surface(id).now), 0xffffffff, 0.2)
				}
				row[i] = wall
				continue
			}
			if id := c.plane.At(x, y); id != lastFloor {
				if lastFloor, floor = id, c.bare; id != 0 {
					floor = mix(c.art.mean(c.art.surface(id).now), kernel.Opaque, floorDimming)
				}
			}
			row[i] = floor
		}
	}
}

func (c *chart) drawFloors(y int) {
	for x := c.cells.Min.X; x < c.cells.Max.X; x++ {
		covered := c.world.Wall(x, y) != 0 && c.Hide&WallLayer == 0
		if covered || !c.explored(x, y) {
			continue
		}
		key := tileKey{kind: floorTile, color: c.bare, lined: c.Grid && c.Scale >= minGridScale}
		if id := c.plane.At(x, y); id != 0 {
			key.picture = c.art.surface(id).now
		}
		c.tiles.draw(&c.canvas, c.square(float64(x), float64(y)), key)
	}
}

func (c *chart) drawWalls(y int) {
	for x := c.cells.Min.X; x < c.cells.Max.X; x++ {
		id := c.world.Wall(x, y)
		if id == 0 || !c.explored(x, y) {
			continue
		}
		joins := 0
		for bit, side := range [...]level.Side{level.North, level.South, level.West, level.East} {
			if next := image.Pt(x, y).Add(side.Step()); c.world.Wall(next.X, next.Y) != 0 && c.explored(next.X, next.Y) {
				joins |= 1 << bit
			}
		}
		c.drawBlock(c.square(float64(x), float64(y)), id, joins)
	}
	if s := c.world.Slide(); s != nil && int(slideCorner(s).y) == y {
		corner := slideCorner(s)
		c.drawBlock(c.square(corner.x, corner.y), s.Faces[level.South], 0)
	}
}

func (c *chart) drawBlock(square image.Rectangle, id level.TextureID, joins int) {
	picture := c.art.surface(id).now
	if c.rise > 0 {
		front := square
		front.Min.Y = front.Max.Y - c.rise
		c.tiles.draw(&c.canvas, front, tileKey{kind: frontTile, picture: picture})
	}
	c.tiles.draw(&c.canvas, square.Sub(image.Pt(0, c.rise)), tileKey{kind: wallTile, picture: picture, joins: uint8(joins)})
}
