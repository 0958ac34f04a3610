package rooms

import (
	"image"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

func TestALiftStillServesItsLedgeOnceTheRoomHasMoved(t *testing.T) {
	const ledgeHeight = 16
	for name, leadsOut := range map[string]bool{"a ledge in the room": false, "a doorway": true} {
		l, err := document.NewRoom(8, 8)
		if err != nil {
			t.Fatal(err)
		}
		doc := document.New(l, nil)
		ledge := image.Pt(2, 1)
		room := At(doc, ledge)
		if leadsOut {
			ledge = image.Pt(1, 0)
		}
		err = doc.Do("Build and move", func(e *document.Edit) {
			e.SetCell(level.WallLayer, ledge, 0)
			heights.Set(e, heights.Floor, ledge, ledgeHeight)
			heights.Lift{Cells: image.Rect(1, 1, 2, 2), To: ledgeHeight}.Build(e)
			room.MoveFloor(e, 5)
		})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := doc.FirstOf(level.Platform).Height, heights.At(doc.Level(), heights.Floor, ledge); got != want {
			t.Errorf("%s: the lift goes to %d, and the floor is at %d", name, got, want)
		}
	}
}
