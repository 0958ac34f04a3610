package tool

import (
	"image"
	"strconv"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// BrushHeights are what the painting tools and the Room tool give floors and ceilings.
type BrushHeights struct{ Floor, Ceiling int }

var flatRoom = BrushHeights{Ceiling: level.CellHeight}

// Of returns the variable for a layer of heights.
func (h *BrushHeights) Of(layer level.Layer) *int {
	if layer == heights.Ceiling {
		return &h.Ceiling
	}
	return &h.Floor
}

// forRoom makes a room that nobody would fit into one cell high.
func (h BrushHeights) forRoom() BrushHeights {
	if h.Ceiling-h.Floor < level.BodyHeight {
		h.Ceiling = heights.Clamp(h.Floor + level.CellHeight)
	}
	return h
}

// OnHeights reports whether the user is working on heights: on one of their layers, or with a tool that builds with them.
func (k *Kit) OnHeights() bool {
	return heights.IsLayer(k.Layer) || k.name == Stairs || k.name == Window || k.name == Lift
}

// heightLayerAt says whether a pointer means a floor or a ceiling. A wall stands for the ceiling that it reaches up to.
func (k *Kit) heightLayerAt(p Pointer) level.Layer {
	onWall := p.Aim.On == OnFace && !heights.IsOpen(k.Doc.Level(), p.Cell())
	onCeilings := !p.InPreview() && (k.Layer == level.CeilingLayer || k.Layer == heights.Ceiling)
	if onWall || onCeilings || p.Aim.On == OnCeiling || p.Aim.On == OnCeilingSide {
		return heights.Ceiling
	}
	return heights.Floor
}

// heightCellAt is the cell whose height a pointer means. For a wall's face that is the cell in front of it.
func (k *Kit) heightCellAt(p Pointer) image.Point {
	if heights.IsOpen(k.Doc.Level(), p.Cell()) {
		return p.Cell()
	}
	return p.openCell()
}

// cellOn is the cell that a pointer means on a layer.
func (k *Kit) cellOn(layer level.Layer, p Pointer) image.Point {
	if heights.IsLayer(layer) {
		return k.heightCellAt(p)
	}
	return p.Cell()
}

// paintCell is Edit.SetCell for the painting tools. Heights pass over doorways, and an erased wall gets those of its neighbours.
func (k *Kit) paintCell(e *document.Edit, layer level.Layer, cell image.Point, id level.TextureID) {
	if heights.IsLayer(layer) {
		if k.Doc.World().DoorAt(cell) == nil {
			heights.Set(e, layer, cell, layer.Info().Number(id))
		}
		return
	}
	opens := layer == level.WallLayer && id == 0 && !heights.IsOpen(k.Doc.Level(), cell)
	e.SetCell(layer, cell, id)
	if opens && k.Doc.World().HasHeights() {
		heights.FitOpening(e, cell)
	}
}

// pickUpHeights loads the brush with a cell's floor and ceiling. It reports false for a wall.
func (k *Kit) pickUpHeights(p Pointer) bool {
	l, cell := k.Doc.Level(), k.heightCellAt(p)
	if !heights.IsOpen(l, cell) {
		return false
	}
	k.Heights = BrushHeights{heights.At(l, heights.Floor, cell), heights.At(l, heights.Ceiling, cell)}
	return true
}

func (k *Kit) heightGhost(layer level.Layer, cells document.Region) Ghost {
	return Ghost{Cells: cells, Label: strconv.Itoa(*k.Heights.Of(layer))}
}

// heightsHint is the hint of every painting tool in the preview, on a layer of heights.
const heightsHint = "Wheel raises and lowers; Shift: the whole surface; Ctrl: snap to a neighbour. Click paints the tool bar's height; right-click picks one up."

// Hint is that of the tool in hand, or what the wheel does where that matters more.
func (k *Kit) Hint(inPreview bool) string {
	switch {
	case inPreview && k.name == Select && k.OnHeights() && !k.Pasting():
		return "Click selects a cell, and Shift+click adds one. The wheel raises and lowers them together."
	case !inPreview && k.name.keepsToSelection() && !k.Doc.Selection().Cells.Empty() && !k.Pasting() && k.picker == nil:
		return "Only the selected cells change; Escape selects nothing. " + k.Tool().Hint(inPreview)
	case k.Pasting() || !heights.IsLayer(k.Layer) || !k.name.paints() || k.name.usesStyle():
		return k.Tool().Hint(inPreview)
	case inPreview:
		return heightsHint
	default:
		return "Paints the height in the tool bar; right-click picks one up. Page Up and Page Down raise and lower, with Shift the whole surface."
	}
}
