package tool

import (
	"image"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/cmd/editor/internal/words"
)

// digger digs a corridor along a drag.
type digger struct {
	gesture
	// trail is the way that the pointer has come, and path the one that is dug.
	trail, path []image.Point
	seed        uint64
}

func (d *digger) Press(p Pointer) {
	d.begin("Dig corridor")
	d.trail = []image.Point{p.Cell()}
	d.seed = d.kit.random.Uint64()
	d.Move(p)
}

func (d *digger) Move(p Pointer) {
	if !d.edit.Open() {
		return
	}
	d.trail = extended(d.trail, p.Cell())
	d.path = d.trail
	if p.Shift {
		d.path = withOneBend(d.trail[0], p.Cell())
	}
	d.redo(func(e *document.Edit) { d.dig(e, p.Ctrl) })
}

// extended leads a path on to a cell. Going back along it shortens it.
func extended(path []image.Point, to image.Point) []image.Point {
	for cell := range lineCells(path[len(path)-1], to) {
		switch last := len(path) - 1; {
		case cell == path[last]:
		case last > 0 && cell == path[last-1]:
			path = path[:last]
		default:
			path = append(path, cell)
		}
	}
	return path
}

// withOneBend goes the longer way first.
func withOneBend(from, to image.Point) []image.Point {
	bend := image.Pt(to.X, from.Y)
	if d := to.Sub(from); abs(d.Y) > abs(d.X) {
		bend = image.Pt(from.X, to.Y)
	}
	return extended(slices.Collect(lineCells(from, bend)), to)
}

// dig keeps the corridor level with the room that it starts in.
func (d *digger) dig(e *document.Edit, throughRooms bool) {
	l := d.kit.Doc.Level()
	brush := d.kit.Heights.forRoom()
	floor := brush.Floor
	if rooms.GroundOf(l).InRoom(d.path[0]) {
		floor = heights.At(l, heights.Floor, d.path[0])
	}
	rooms.Corridor{
		Path: d.path, Textures: d.kit.textures(e, d.seed), ThroughRooms: throughRooms,
		Floor: floor, Ceiling: floor + brush.Ceiling - brush.Floor,
	}.Dig(e)
}

func (d *digger) Ghost(p Pointer) Ghost {
	if d.edit.Open() {
		return Ghost{Note: words.Count(len(d.path), "cell", "cells")}
	}
	return Ghost{Cells: oneCell(p.Cell())}
}

func (d *digger) Hint(inPreview bool) string {
	return hint(inPreview, "Drag to dig a corridor. Shift: straight, with one bend. Ctrl: build it across open floor too.",
		"Click a wall to dig into it. Drag to look, WASD to walk.")
}
