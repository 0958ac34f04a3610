// Package tool turns the pointer's gestures into transactions on a document.
// It works in map coordinates and knows no toolkit, so the map and the
// first-person preview share every tool.
package tool

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Tool is one way of working with the pointer. A drag is Press, any number of
// Moves and Release; Move also comes while no button is down.
type Tool interface {
	Press(Pointer)
	Move(Pointer)
	Release(Pointer)
	// Cancel drops the gesture under way, and reports whether there was one.
	Cancel() bool
	// Ghost is what to draw for the pointer where it is now.
	Ghost(Pointer) Ghost
	// Hint says how to use the tool, on the map or in the preview.
	Hint(inPreview bool) string
}

// Pointer is where the pointer is, and what is held with it.
type Pointer struct {
	At          level.Point
	Shift, Ctrl bool
	// Double is set for the second press of a double click.
	Double bool
	// Reach is how far from something, in cells, still counts as on it.
	Reach float64
	// Aim is set in the preview, where the pointer is on a surface and not only over a place.
	Aim Aim
}

// Aim is what the pointer touches in the preview.
type Aim struct {
	On   Surface
	Cell image.Point
	Side level.Side
	// Index is that of the thin wall or the entity.
	Index int
	// Z is the height of the point that is touched, in cells, and From the place that it is seen from.
	Z    float64
	From level.Point
}

// Surface is a kind of thing that the pointer can touch.
type Surface int

// The surfaces. The map has none of its own.
const (
	OnMap Surface = iota
	OnFace
	OnFloor
	OnCeiling
	OnSegment
	OnEntity
	OnFloorSide   // the upright face below a cell's floor
	OnCeilingSide // the one above its ceiling
)

// Upright reports whether the surface is one side of a cell.
func (s Surface) Upright() bool { return s == OnFace || s == OnFloorSide || s == OnCeilingSide }

// IsWall reports whether the surface is one that things can hang on.
func (s Surface) IsWall() bool { return s.Upright() || s == OnSegment }

// InPreview reports whether the pointer is in the first-person view.
func (p Pointer) InPreview() bool { return p.Aim.On != OnMap }

// Cell is the cell under the pointer. For a face that is the wall's.
func (p Pointer) Cell() image.Point {
	if p.InPreview() {
		return p.Aim.Cell
	}
	return p.At.Cell()
}

// openCell is the cell under the pointer or, for a face, the one in front of it.
func (p Pointer) openCell() image.Point {
	if p.Aim.On.Upright() {
		return p.Aim.Cell.Add(p.Aim.Side.Step())
	}
	return p.Cell()
}

// Ghost is what a tool shows of a result that is not in the level yet.
type Ghost struct {
	// Cells will get Texture, or be emptied where Erases is set. With neither they are only outlined.
	Cells   document.Region
	Texture *level.Texture
	Erases  bool
	// Entity will be placed.
	Entity *level.Entity
	// Lines are guides, and Points the places that a click would snap to or take hold of.
	Lines  [][2]level.Point
	Points []level.Point
	// Label is written beside the pointer.
	Label string
	// Note is a measurement for the status bar.
	Note string
}

// gesture is the part of a tool that holds its open transaction.
type gesture struct {
	kit  *Kit
	edit *document.Edit
}

func (g *gesture) begin(name string) { g.edit = g.kit.Doc.Begin(name) }

// Release commits the gesture.
func (g *gesture) Release(Pointer) { g.kit.report(g.edit.Commit()) }

// Cancel implements Tool.
func (g *gesture) Cancel() bool {
	was := g.edit.Open()
	g.edit.Cancel()
	return was
}

// redo replaces what the gesture has done so far by what f does.
func (g *gesture) redo(f func(*document.Edit)) {
	if g.edit.Open() {
		g.edit.Restart()
		f(g.edit)
		g.edit.Show()
	}
}

// clicks is the part of a tool that does all its work in Press.
type clicks struct{ kit *Kit }

// Move does nothing.
func (clicks) Move(Pointer) {}

// Release does nothing.
func (clicks) Release(Pointer) {}

// Cancel has nothing to drop.
func (clicks) Cancel() bool { return false }

func oneCell(cell image.Point) document.Region { return document.Box(document.Span(cell, cell)) }

func hint(inPreview bool, onMap, preview string) string {
	if inPreview {
		return preview
	}
	return onMap
}
