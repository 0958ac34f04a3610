// Package topdown draws a world from above, unlit: the editor's map and the game's.
package topdown

import (
	"image"
	"image/color"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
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

// View says what a top-down picture shows. North is up.
type View struct {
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
	// BoldWalls lightens the walls and darkens the floors, so that they can be told apart whatever their textures.
	BoldWalls bool
	// Background fills what is outside the level or unexplored.
	Background color.RGBA
	// Explored and Shows, if set, say which cells and which things are drawn.
	Explored func(x, y int) bool
	Shows    func(*engine.Thing) bool
}

// ToScreen returns where a place is in a picture of some size.
func (v View) ToScreen(size image.Point, p level.Point) (x, y float64) {
	return (p.X-v.Center.X)*v.Scale + float64(size.X)/2, (p.Y-v.Center.Y)*v.Scale + float64(size.Y)/2
}

// ToMap is the reverse of ToScreen.
func (v View) ToMap(size image.Point, x, y float64) level.Point {
	return level.Point{X: (x-float64(size.X)/2)/v.Scale + v.Center.X, Y: (y-float64(size.Y)/2)/v.Scale + v.Center.Y}
}

// Scene is what is drawn.
type Scene struct {
	World *engine.World
	// Art must have the world's library in use.
	Art *art.Set
	// Seconds is the time, for animations.
	Seconds float64
	// Icons shows the things that play does not.
	Icons bool
}

// Map keeps the cells' pictures between frames. The zero value is ready.
type Map struct {
	tiles tileCache
	// columns is scratch space: the cell under each column of pixels.
	columns []int
}

// painter makes one picture.
type painter struct {
	*Map
	Scene
	View
	canvas raster.Canvas
	// cells is those that can show, and origin where the level's corner is in the picture.
	cells  image.Rectangle
	origin vec.Vec
	// rise is how many pixels tall a wall stands.
	rise int
	// plane is the floors or the ceilings, and bare the colour where that has no texture.
	plane *level.Grid
	bare  uint32
	// dimming darkens the plane, and showsHeights says that it is shaded and lined by them.
	dimming      float64
	showsHeights bool
}

const (
	// Below minTileScale a cell is one plain colour, and below minGridScale it has no lines.
	minTileScale = 4
	minGridScale = 8
	maxMapScale  = 1024
	// wallRise is how tall a wall stands in a Tall view, in cells.
	wallRise    = 0.3
	hiddenFloor = 0xff302c2a
)

// Draw fills dst, which must not be empty.
func (m *Map) Draw(dst *image.RGBA, scene Scene, view View) {
	c := m.newPainter(dst, scene, view)
	b := view.Background
	for y := range c.canvas.Size.Y {
		kernel.Fill(c.canvas.Row(y), uint32(b.R)|uint32(b.G)<<8|uint32(b.B)<<16|uint32(b.A)<<24)
	}
	if c.Scale < minTileScale {
		c.drawPlain()
	} else {
		m.tiles.prepare(scene.Art, int(math.Ceil(c.Scale)))
		for y := c.cells.Min.Y; y < c.cells.Max.Y; y++ {
			c.drawFloors(y)
		}
	}
	c.drawFloorDecals(c.cells)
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

func (m *Map) newPainter(dst *image.RGBA, scene Scene, view View) painter {
	l := scene.World.Level()
	view.Scale = raster.Clamp(view.Scale, 1.0/64, maxMapScale)
	view.Center = level.Point{X: raster.Clamp(view.Center.X, -vec.Farthest, vec.Farthest), Y: raster.Clamp(view.Center.Y, -vec.Farthest, vec.Farthest)}
	c := painter{Map: m, Scene: scene, View: view, canvas: raster.NewCanvas(dst), plane: &l.Floors}
	c.origin.X, c.origin.Y = view.ToScreen(c.canvas.Size, level.Point{})
	low, high := view.ToMap(c.canvas.Size, 0, 0), view.ToMap(c.canvas.Size, float64(c.canvas.Size.X), float64(c.canvas.Size.Y))
	c.cells = image.Rectangle{low.Cell(), high.Cell()}.Inset(-2).Intersect(l.Bounds())
	if view.Tall {
		c.rise = int(view.Scale*wallRise + 0.5)
	}
	colors := l.GroundColors()
	if view.Ceilings {
		c.plane = &l.Ceilings
		colors = l.SkyColors()
	}
	c.dimming = dimmingOf(view.BoldWalls)
	c.showsHeights = scene.World.HasHeights()
	c.bare = raster.Mix(raster.PixelOf(colors[len(colors)/2]), kernel.Opaque, c.dimming)
	if view.Hide&FloorLayer != 0 {
		c.plane = new(level.Grid)
		c.bare = hiddenFloor
		c.showsHeights = false
	}
	return c
}

func (c *painter) explored(x, y int) bool { return c.Explored == nil || c.Explored(x, y) }

// square is the pixels whose middles are in the cell-sized square with the given corner.
func (c *painter) square(x, y float64) image.Rectangle {
	edge := func(origin, cells float64) int { return int(math.Ceil(origin + cells*c.Scale - 0.5)) }
	return image.Rectangle{image.Pt(edge(c.origin.X, x), edge(c.origin.Y, y)), image.Pt(edge(c.origin.X, x+1), edge(c.origin.Y, y+1))}
}

// drawPlain gives each pixel the mean colour of the cell under it.
func (c *painter) drawPlain() {
	cellAt := func(pixel int, origin float64) int { return int(math.Floor((float64(pixel) + 0.5 - origin) / c.Scale)) }
	area := c.square(float64(c.cells.Min.X), float64(c.cells.Min.Y))
	area.Max = c.square(float64(c.cells.Max.X), float64(c.cells.Max.Y)).Min
	area = area.Intersect(image.Rectangle{Max: c.canvas.Size})
	c.columns = raster.Resized(c.columns, area.Dx())
	for i := range c.columns {
		c.columns[i] = cellAt(area.Min.X+i, c.origin.X)
	}
	var lastWall, lastFloor level.TextureID
	wall, floor := uint32(0), c.bare
	for py := area.Min.Y; py < area.Max.Y; py++ {
		y := cellAt(py, c.origin.Y)
		row := c.canvas.Row(py)[area.Min.X:area.Max.X]
		if py > area.Min.Y && y == cellAt(py-1, c.origin.Y) {
			copy(row, c.canvas.Row(py - 1)[area.Min.X:])
			continue
		}
		for i, x := range c.columns {
			if !c.explored(x, y) {
				continue
			}
			if id := c.World.Wall(x, y); id != 0 && c.Hide&WallLayer == 0 {
				if id != lastWall {
					lastWall = id
					wall = raster.Mix(c.Art.Atlas.Mean(c.Art.Textures.ByID(id).Frame), 0xffffffff, 0.2)
					if c.BoldWalls {
						wall = lightened(wall)
					}
				}
				row[i] = wall
				continue
			}
			if id := c.plane.At(x, y); id != lastFloor {
				lastFloor = id
				floor = c.bare
				if id != 0 {
					floor = raster.Mix(c.Art.Atlas.Mean(c.Art.Textures.ByID(id).Frame), kernel.Opaque, c.dimming)
				}
			}
			row[i] = floor
			if c.showsHeights {
				row[i] = c.shadePlain(floor, x, y)
			}
		}
	}
}

func (c *painter) drawFloors(y int) {
	for x := c.cells.Min.X; x < c.cells.Max.X; x++ {
		covered := c.World.Wall(x, y) != 0 && c.Hide&WallLayer == 0
		if covered || !c.explored(x, y) {
			continue
		}
		key := tileKey{kind: floorTile, bold: c.BoldWalls, color: c.bare, lined: c.Grid && c.Scale >= minGridScale}
		if id := c.plane.At(x, y); id != 0 {
			key.picture = c.Art.Textures.ByID(id).Frame
		}
		square := c.square(float64(x), float64(y))
		c.tiles.draw(&c.canvas, square, key)
		if c.showsHeights {
			c.drawHeights(image.Pt(x, y), square)
		}
	}
}

func (c *painter) drawWalls(y int) {
	for x := c.cells.Min.X; x < c.cells.Max.X; x++ {
		id := c.World.Wall(x, y)
		if id == 0 || !c.explored(x, y) {
			continue
		}
		joins := 0
		for bit, side := range [...]level.Side{level.North, level.South, level.West, level.East} {
			if next := image.Pt(x, y).Add(side.Step()); c.World.Wall(next.X, next.Y) != 0 && c.explored(next.X, next.Y) {
				joins |= 1 << bit
			}
		}
		c.drawBlock(c.square(float64(x), float64(y)), id, joins)
	}
	if s := c.World.Slide(); s != nil && int(vec.SlideCorner(s).Y) == y {
		corner := vec.SlideCorner(s)
		c.drawBlock(c.square(corner.X, corner.Y), s.Faces[level.South], 0)
	}
}

func (c *painter) drawBlock(square image.Rectangle, id level.TextureID, joins int) {
	picture := c.Art.Textures.ByID(id).Frame
	if c.rise > 0 {
		front := square
		front.Min.Y = front.Max.Y - c.rise
		c.tiles.draw(&c.canvas, front, tileKey{kind: frontTile, picture: picture})
	}
	c.tiles.draw(&c.canvas, square.Sub(image.Pt(0, c.rise)), tileKey{kind: wallTile, picture: picture, joins: uint8(joins), bold: c.BoldWalls})
}
