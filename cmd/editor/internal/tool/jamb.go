package tool

import (
	"image"

	"raysmith/pkg/level"
)

// jambAt returns the door whose jamb the pointer is on in the preview, or nil.
func (k *Kit) jambAt(p Pointer) *level.Entity {
	door := k.Doc.World().DoorAt(p.openCell())
	if p.Aim.On != OnFace || door == nil || door.NorthSouth != (p.Aim.Side.Step().X == 0) {
		return nil
	}
	return &k.Doc.Level().Entities[door.Entity]
}

// jambFor returns the texture that most of the walls at and beside a new door have, or 0 where there are none.
func jambFor(l *level.Level, door image.Point) level.TextureID {
	counts := map[level.TextureID]int{}
	var commonest level.TextureID
	for _, step := range [...]image.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		cell := door.Add(step)
		if id := l.Walls.At(cell.X, cell.Y); id != 0 {
			counts[id]++
			if counts[id] > counts[commonest] {
				commonest = id
			}
		}
	}
	return commonest
}
