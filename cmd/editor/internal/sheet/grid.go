package sheet

import (
	"cmp"
	"errors"
	"image"

	"raysmith/pkg/level"
)

// Grid is the cells of a sheet, in pixels. Origin is the corner of the first.
type Grid struct {
	Sheet, Cell, Origin image.Point
}

// Through returns the grid that has a frame as one of its cells.
func Through(sheet image.Point, frame image.Rectangle) Grid {
	cell := frame.Size()
	return Grid{Sheet: sheet, Cell: cell, Origin: image.Pt(frame.Min.X%cell.X, frame.Min.Y%cell.Y)}
}

// Count returns how many whole columns and rows there are.
func (g Grid) Count() image.Point {
	room := g.Sheet.Sub(g.Origin)
	return image.Pt(room.X/g.Cell.X, room.Y/g.Cell.Y)
}

// IsSingle reports whether there is nothing to choose between.
func (g Grid) IsSingle() bool { return g.Count().X*g.Count().Y <= 1 }

// cellAt returns the cell that is nearest to a pixel.
func (g Grid) cellAt(p image.Point) image.Rectangle {
	p = p.Sub(g.Origin)
	column := max(0, min(p.X/g.Cell.X, g.Count().X-1))
	row := max(0, min(p.Y/g.Cell.Y, g.Count().Y-1))
	return image.Rectangle{Max: g.Cell}.Add(g.Origin).Add(image.Pt(column*g.Cell.X, row*g.Cell.Y))
}

// Block is some frames of one size that lie side by side.
type Block struct {
	Area  image.Rectangle
	Frame image.Point
}

// Snap returns the cells that a drag between two pixels covers.
func (g Grid) Snap(from, to image.Point) Block {
	return Block{Area: g.cellAt(from).Union(g.cellAt(to)), Frame: g.Cell}
}

// Crop returns the one frame that a drag between two pixels covers, whatever the cells.
func (g Grid) Crop(from, to image.Point) Block {
	area := Grid{Sheet: g.Sheet, Cell: image.Pt(1, 1)}.Snap(from, to).Area
	return Block{Area: area, Frame: area.Size()}
}

var errBlock = errors.New("drag along one row or column of frames, or over 5 or 8 of them for a sprite that has views")

// Apply makes an animation of the block. Five or eight rows are its views, or so
// many columns. Where both could be, what ran across the sheet before still does.
func (b Block) Apply(a *level.Animation) error {
	columns, rows := b.Area.Dx()/b.Frame.X, b.Area.Dy()/b.Frame.Y
	areViews := func(n int) bool { return n == 1 || n == 5 || n == 8 }
	views := rows
	switch {
	case areViews(columns) && (a.Across == "views" || !areViews(rows)):
		a.Across = "views"
		a.Frames = rows
		views = columns
	case areViews(rows):
		a.Across = ""
		a.Frames = columns
	default:
		return errBlock
	}
	a.Size = b.Frame
	a.From = b.Area.Min
	a.Mirror = views == 5
	a.Views = 8
	if views == 1 {
		a.Views = 1
	}
	return nil
}

// Inherit returns an animation that is its pose's own, but shows the same as the standing one that stands in for it.
// sizeOf gives the size of an image file.
func Inherit(look *level.Look, pose level.Pose, sizeOf func(path string) image.Point) level.Animation {
	a, own := look.Animations[level.Standing], look.Animations[pose]
	first := a.Cut(sizeOf)[0][0]
	if !first.Part.Empty() && first.Part.Size() != sizeOf(first.Path) { // or else more frames divide the picture
		a.Image = ""
		a.Size = first.Part.Size()
	}
	a.Frames = cmp.Or(own.Frames, a.Frames)
	a.Sound = own.Sound
	a.Unknown = own.Unknown
	return a
}
