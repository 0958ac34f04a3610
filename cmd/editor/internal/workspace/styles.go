package workspace

import (
	"raysmith/cmd/editor/internal/starter"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// UseStyle loads the brushes with a theme's room style, and takes a tool that uses it.
func (l *Level) UseStyle(from starter.Style) {
	style := tool.RoomStyle{Heights: tool.BrushHeights{Ceiling: from.Headroom}}
	for _, name := range from.Walls {
		style.Paints[level.WallLayer] = append(style.Paints[level.WallLayer], tool.Paint{Name: name})
	}
	style.Paints[level.FloorLayer] = []tool.Paint{{Name: from.Floor}}
	style.Paints[level.CeilingLayer] = []tool.Paint{{Name: from.Ceiling}}
	l.Kit.UseStyle(style)
}

// pickUpStartStyle loads the brushes from the room that the player starts in. A template's mix of
// textures is made to be scattered. In a saved level the mix may be of windows and doorways, so there each brush gets one.
func (l *Level) pickUpStartStyle() {
	switch start, ok := l.Doc.Level().Start(); {
	case ok && l.Untitled():
		l.Kit.PickUpStyle(start.Cell())
	case ok:
		l.Kit.PickUpPlainStyle(start.Cell())
	}
}

// isSolidRock reports whether nine cells in ten are walls.
func isSolidRock(l *level.Level) bool {
	open := 0
	for _, id := range l.Walls.Cells {
		if id == 0 {
			open++
		}
	}
	return 10*open < len(l.Walls.Cells)
}
