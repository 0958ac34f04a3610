package heights

import (
	"errors"
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Lift is a platform that waits at the height From, and travels to To.
type Lift struct {
	Cells    image.Rectangle
	From, To int
}

// PlanLift lays a lift over the rectangle between two cells, at the height of the first. Where the second is on
// another floor, the lift stops short of that floor and travels to it. Otherwise it serves a ledge beside it.
func PlanLift(l *level.Level, from, to image.Point) (Lift, error) {
	lift := Lift{From: At(l, Floor, from), To: At(l, Floor, to)}
	if lift.To != lift.From {
		to = stopShort(l, from, to)
	}
	lift.Cells = document.Span(from, to)
	cells := document.Box(lift.Cells)
	for cell := range cells.Cells() {
		if !IsOpen(l, cell) {
			return lift, errors.New("a lift goes on open floor, and a wall is in the way")
		}
	}
	if lift.To == lift.From {
		lift.To = ledgeBeside(l, cells, lift.From)
	}
	return lift, nil
}

// stopShort moves the far corner of a rectangle back, until its far sides are off the floor that it was on.
func stopShort(l *level.Level, from, to image.Point) image.Point {
	far := At(l, Floor, to)
	back := signs(from.Sub(to))
	for to.X != from.X && At(l, Floor, image.Pt(to.X, from.Y)) == far {
		to.X += back.X
	}
	for to.Y != from.Y && At(l, Floor, image.Pt(from.X, to.Y)) == far {
		to.Y += back.Y
	}
	return to
}

// ledgeBeside returns the floor beside some cells that is farthest from a height. Without one that needs a lift, it is a cell higher.
func ledgeBeside(l *level.Level, cells document.Region, height int) int {
	ledge := height
	for next := range Around(l, cells) {
		if floor := At(l, Floor, next); abs(floor-height) > abs(ledge-height) && !TooLow(l, next) {
			ledge = floor
		}
	}
	if abs(ledge-height) <= level.MaxStep {
		return Clamp(height + level.CellHeight)
	}
	return ledge
}

// Build adds the platform, with headroom at both ends and textures that tell it from the floor. It returns the entity's handle.
func (lift Lift) Build(e *document.Edit) int {
	floor, sides := e.TextureID(level.Texture{Image: "tread"}), e.TextureID(level.Texture{Image: "metal"})
	for cell := range document.Box(lift.Cells).Cells() {
		put(e, Floor, cell, lift.From)
		keepHeadroom(e, cell, max(lift.From, lift.To))
		e.SetCell(level.FloorLayer, cell, floor)
		e.SetCell(level.SideLayer, cell, sides)
	}
	platform := level.Entity{Kind: level.Platform, Height: lift.To}
	document.Cover(&platform, lift.Cells)
	return e.AddEntity(platform)
}
