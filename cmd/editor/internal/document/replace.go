package document

import (
	"image"
	"maps"

	"raysmith/pkg/level"
)

// Scope says where a texture is replaced. The zero Scope is everywhere.
type Scope struct {
	// Selected keeps to the selection.
	Selected bool
	// SkipLayers leaves layers alone, with their single faces. SkipObjects does so for doors and thin walls.
	SkipLayers  [level.LayerCount]bool
	SkipObjects bool
}

// ReplaceTexture shows one id in place of another in the grids of textures and on the
// faces, thin walls and doors of a scope, and returns how many of those it changed.
func (e *Edit) ReplaceTexture(old, id level.TextureID, scope Scope) int {
	if old == id || old == 0 || id == 0 {
		return 0
	}
	count := e.replaceInCells(old, id, scope)
	if !scope.SkipObjects {
		count += e.replaceOnObjects(old, id, scope)
	}
	return count
}

func (e *Edit) replaceInCells(old, id level.TextureID, scope Scope) (count int) {
	l, selected := e.doc.level, e.doc.selection.Cells
	inScope := func(layer level.Layer, cell image.Point) bool {
		return !scope.SkipLayers[layer] && (!scope.Selected || selected.Has(cell))
	}
	for layer, grid := range l.TextureGrids() {
		for cell := range cellsIn(l.Bounds()) {
			if grid.At(cell.X, cell.Y) == old && inScope(layer, cell) {
				e.setID(layer, cell, id)
				count++
			}
		}
	}
	for cell, faces := range maps.Clone(l.Faces) {
		layer := level.WallLayer
		if l.Walls.At(cell.X, cell.Y) == 0 {
			layer = level.SideLayer
		}
		for side, has := range faces.IDs {
			if has == old && inScope(layer, cell) {
				e.SetFace(cell, level.Side(side), id)
				count++
			}
		}
	}
	return count
}

func (e *Edit) replaceOnObjects(old, id level.TextureID, scope Scope) (count int) {
	l, selection := e.doc.level, e.doc.selection
	for i := range l.Segments {
		if l.Segments[i].Texture == old && (!scope.Selected || selection.HasSegment(i)) {
			e.ChangeSegment(i, func(s *level.Segment) { s.Texture = id })
			count++
		}
	}
	for i := range l.Entities {
		door := l.Entities[i]
		if door.Texture != old && door.Jamb != old || scope.Selected && !selection.HasEntity(door.Handle) {
			continue
		}
		e.ChangeEntity(door.Handle, func(entity *level.Entity) {
			for _, texture := range [...]*level.TextureID{&entity.Texture, &entity.Jamb} {
				if *texture == old {
					*texture = id
				}
			}
		})
		count++
	}
	return count
}
