package view

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

var (
	ledgeColor   = color.NRGBA{255, 150, 40, 255}
	ceilingColor = color.NRGBA{150, 210, 255, 255}
	liftColor    = color.NRGBA{120, 230, 255, 255}
)

// The sizes of a cell from which the map marks edges, and writes numbers.
const minEdgeZoom, minNumberZoom = 6, 18

// drawHeights adds to the map's own shading what a designer needs to know: which edges stop a body, where it has no headroom, and the numbers.
func (s *Scene) drawHeights(p *pen) {
	l := s.Kit.Doc.Level()
	if s.Zoom() < minEdgeZoom || !s.Kit.Doc.World().HasHeights() {
		return
	}
	visible := p.visible(1).Intersect(l.Bounds())
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			if cell := image.Pt(x, y); heights.IsOpen(l, cell) {
				markObstacles(p, l, cell)
			}
		}
	}
	if s.Zoom() >= minNumberZoom {
		s.drawNumbers(p, visible)
	}
}

// markObstacles crosses out a cell that is too low, and marks the sides by which a body can't leave one that is not.
func markObstacles(p *pen, l *level.Level, cell image.Point) {
	if heights.TooLow(l, cell) {
		x, y := float64(cell.X), float64(cell.Y)
		p.line(level.Point{X: x + 0.1, Y: y + 0.9}, level.Point{X: x + 0.9, Y: y + 0.1}, 1.2, faded(eraseColor, 0.8))
		p.line(level.Point{X: x + 0.1, Y: y + 0.1}, level.Point{X: x + 0.9, Y: y + 0.9}, 1.2, faded(eraseColor, 0.8))
		return
	}
	for side := range level.North + 1 {
		next := cell.Add(side.Step())
		switch {
		case !heights.IsOpen(l, next) || heights.TooLow(l, next):
		case heights.TooSteep(l, cell, next):
			p.edge(cell, side, ledgeColor)
		case heights.TooTight(l, cell, next):
			p.edge(cell, side, eraseColor)
		}
	}
}

// edge is a bar along the inside of one of a cell's sides, with a tooth that points into the cell.
func (p *pen) edge(cell image.Point, side level.Side, c color.NRGBA) {
	pixel := func(corner image.Point) image.Point {
		x, y := p.at(level.Point{X: float64(corner.X), Y: float64(corner.Y)})
		return image.Pt(int(x+0.5), int(y+0.5))
	}
	box := image.Rectangle{Min: pixel(cell), Max: pixel(cell.Add(image.Pt(1, 1)))}
	width := max(1, min(int(2*p.unit), box.Dx()/8))
	along := func(depth int) image.Rectangle { return box.Intersect(box.Add(side.Step().Mul(box.Dx() - depth))) }
	p.fill(along(width), c)
	across := image.Pt(side.Step().Y*side.Step().Y, side.Step().X*side.Step().X).Mul((box.Dx() - width) / 2)
	tooth := along(box.Dx() / 5)
	p.fill(image.Rectangle{Min: tooth.Min.Add(across), Max: tooth.Max.Sub(across)}, c)
}

// drawNumbers writes floors' heights or, while those are painted, ceilings'. A level patch has its number in its
// top left corner, and in each of its cells while heights are being worked on. The usual height goes without saying.
func (s *Scene) drawNumbers(p *pen, visible image.Rectangle) {
	l := s.Kit.Doc.Level()
	layer, ink := heights.Floor, white
	if s.Kit.TextureLayer() == level.CeilingLayer {
		layer, ink = heights.Ceiling, ceilingColor
	}
	inSight := p.visible(-1)
	for cell := range document.Box(visible).Cells() {
		height := heights.At(l, layer, cell)
		continues := func(from image.Point) bool {
			return from.In(inSight) && heights.IsOpen(l, from) && heights.At(l, layer, from) == height
		}
		isCorner := cell.In(inSight) && !continues(cell.Sub(image.Pt(1, 0))) && !continues(cell.Sub(image.Pt(0, 1)))
		if heights.IsOpen(l, cell) && height != layer.Info().Default && (isCorner || s.Kit.OnHeights() && !s.hasThing(cell)) {
			p.number(level.Center(cell), strconv.Itoa(height), ink)
		}
	}
}

func (s *Scene) hasThing(cell image.Point) bool {
	for range s.Kit.Doc.World().ThingsIn(document.CellRect(cell)) {
		return true
	}
	return false
}

// drawPlatforms outlines each platform's cells, and says where it goes.
func (s *Scene) drawPlatforms(p *pen) {
	doc := s.Kit.Doc
	if s.platforms == nil {
		s.platforms = findPlatforms(doc.Level().Entities)
	}
	visible := p.visible(1)
	for _, i := range s.platforms {
		e := &doc.Level().Entities[i]
		if cells := e.Cells(); cells.Overlaps(visible) {
			p.region(document.Box(cells.Intersect(visible)), liftColor, faded(liftColor, 0.18), nil)
			if s.Zoom() >= minNumberZoom {
				p.number(level.Point{X: float64(cells.Min.X+cells.Max.X) / 2, Y: float64(cells.Max.Y) - p.cells(7)}, fmt.Sprint("to ", e.Height), liftColor)
			}
		}
	}
}

func findPlatforms(entities []level.Entity) []int {
	found := []int{}
	for i := range entities {
		if entities[i].Kind == level.Platform {
			found = append(found, i)
		}
	}
	return found
}

// drawSides shows the sides' textures, which can't be seen from above, while they are being painted.
func (s *Scene) drawSides(p *pen) {
	doc := s.Kit.Doc
	if s.Kit.Layer != level.SideLayer || s.Zoom() < minEdgeZoom {
		return
	}
	art := s.Renderer.Art(doc.Library())
	for cell := range document.Box(p.visible(1).Intersect(doc.Level().Bounds())).Cells() {
		if id := doc.Level().Sides.At(cell.X, cell.Y); id != 0 && heights.IsOpen(doc.Level(), cell) {
			p.sprite(art.Thumbnail(s.Kit.Texture(s.Kit.PaintOf(id))), level.Center(cell), 0.6, 255)
		}
	}
}
