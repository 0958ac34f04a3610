package tool

import (
	"image"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// bench is a kit on a walled room of 9×7 cells, whose start stands at 4,3.
type bench struct {
	*Kit
	t       *testing.T
	refused []error
}

func newBench(t *testing.T, name Name) *bench {
	l, err := document.NewRoom(9, 7)
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{Kit: NewKit(document.New(l, nil), 1), t: t}
	b.Report = func(err error) { b.refused = append(b.refused, err) }
	b.Use(name)
	return b
}

func at(x, y float64) Pointer { return Pointer{At: level.Point{X: x, Y: y}, Reach: 0.2} }

func cell(x, y int) Pointer { return at(float64(x)+0.5, float64(y)+0.5) }

func aim(on Surface, x, y int, side level.Side) Pointer {
	p := cell(x, y)
	p.Aim = Aim{On: on, Cell: image.Pt(x, y), Side: side}
	return p
}

func shift(p Pointer) Pointer { p.Shift = true; return p }
func ctrl(p Pointer) Pointer  { p.Ctrl = true; return p }

// drag with one place is a click.
func (b *bench) drag(path ...Pointer) {
	b.Tool().Move(path[0])
	b.Tool().Press(path[0])
	for _, p := range path[1:] {
		b.Tool().Move(p)
	}
	b.Tool().Release(path[len(path)-1])
}

func (b *bench) place(kind level.Kind, path ...Pointer) {
	b.UseEntity(kind, "")
	b.drag(path...)
}

func (b *bench) wantGrid(layer level.Layer, want string) {
	b.t.Helper()
	var rows []string
	for y := range 7 {
		row := make([]byte, 9)
		for x := range row {
			row[x] = ".123456789"[b.Doc.Level().Grid(layer).At(x, y)]
		}
		rows = append(rows, string(row))
	}
	if got := strings.Join(rows, " "); got != want {
		b.t.Errorf("%v:\n got %s\nwant %s", layer, got, want)
	}
}

func (b *bench) want(steps int, parts ...string) {
	b.t.Helper()
	text := string(b.Doc.Level().Encode())
	for _, part := range parts {
		if !strings.Contains(text, part) {
			b.t.Errorf("no %s in:\n%s", part, text)
		}
	}
	if _, done := b.Doc.Steps(); done != steps {
		b.t.Errorf("%d steps, want %d", done, steps)
	}
}

func TestDragsAreOneStepAndEscapeCancelsThem(t *testing.T) {
	for name, want := range map[Name]string{
		Brush:     "111111111 122222221 1....22.1 1..222..1 1.22....1 122.....1 111111111",
		Line:      "111111111 12......1 12......1 12......1 12......1 12......1 111111111",
		Rectangle: "111111111 12......1 12......1 12......1 12......1 12......1 111111111",
	} {
		b := newBench(t, name)
		before := string(b.Doc.Level().Encode())
		b.Tool().Press(cell(2, 2))
		b.Tool().Move(cell(5, 5))
		if b.Doc.World().Wall(5, 5) != 2 {
			t.Errorf("tool %d shows nothing while it is dragged", name)
		}
		b.Tool().Cancel()
		b.Tool().Move(cell(6, 5))
		b.Tool().Release(cell(6, 5))
		b.want(0, before)
		b.drag(cell(1, 1), cell(7, 1), cell(1, 5))
		b.wantGrid(level.WallLayer, want)
		b.want(1, `"2": "brick"`)
	}
}

func TestShapes(t *testing.T) {
	b := newBench(t, Ellipse)
	b.Layer = level.FloorLayer
	b.drag(cell(8, 6), cell(0, 0))
	b.wantGrid(level.FloorLayer, "..22222.. .22...22. 22.....22 2.......2 22.....22 .22...22. ..22222..")
	b.Doc.Undo()
	b.Use(Rectangle)
	b.Filled = true
	b.drag(cell(-3, 1), shift(cell(1, 2)))
	b.wantGrid(level.FloorLayer, "......... 22....... 22....... 22....... 22....... 22....... .........")
}

func TestCtrlErasesWithAShape(t *testing.T) {
	b := newBench(t, Rectangle)
	b.Filled = true
	b.drag(cell(0, 0), cell(8, 6))
	b.Use(Ellipse)
	b.drag(ctrl(cell(2, 1)), ctrl(cell(6, 5)))
	b.wantGrid(level.WallLayer, "222222222 222...222 22.....22 22.....22 22.....22 222...222 222222222")
}

func TestAFlatThingIsInTheWayOnlyOfItsLike(t *testing.T) {
	b := newBench(t, Place)
	for _, name := range []string{"scrawl", "puddle", "barrel", "note"} {
		b.UseEntity(level.Prop, name)
		b.Doc.Select(document.Selection{})
		b.drag(cell(1, 1))
	}
	b.want(3, `"scrawl"`, `"puddle"`, `"barrel"`)
}

func TestRoomLaysAllThreeLayersAndFillStopsAtItsDoor(t *testing.T) {
	b := newBench(t, Room)
	b.drag(cell(0, 0), cell(3, 6))
	b.place(level.Door, cell(3, 2))
	b.wantGrid(level.WallLayer, "222211111 2..2....1 2.......1 2..2....1 2..2....1 2..2....1 222211111")
	b.wantGrid(level.CeilingLayer, strings.Repeat("4444..... ", 6)+"4444.....")
	b.Use(Fill)
	b.Layer = level.FloorLayer
	b.UsePaint(Paint{ID: 1})
	b.drag(cell(1, 1))
	b.wantGrid(level.FloorLayer, "3333..... 3113..... 3111..... 3113..... 3113..... 3113..... 3333.....")
	b.want(3)
}

func TestScatterUsesEveryPaint(t *testing.T) {
	b := newBench(t, Fill)
	b.UsePaint(Paint{Name: "wood"}, Paint{Name: "metal"})
	b.drag(cell(2, 2))
	if used := document.UsedTextures(b.Doc.Level()); len(used) != 3 {
		t.Errorf("used: %v", used)
	}
}

func TestAPaintOutlivesTheUndoingOfItsID(t *testing.T) {
	b := newBench(t, Brush)
	b.drag(cell(1, 1))
	b.PickUp(cell(1, 1))
	b.Doc.Undo()
	b.drag(cell(2, 1))
	b.want(1, `"2": "brick"`, "[1, 0, 2, 0")
}

func TestPaintingInThePreview(t *testing.T) {
	b := newBench(t, Brush)
	b.drag(aim(OnFace, 8, 1, level.West))
	b.drag(shift(aim(OnFace, 8, 2, level.West)))
	b.drag(ctrl(aim(OnFace, 8, 3, level.West)))
	b.drag(aim(OnCeiling, 1, 1, 0))
	b.Use(Eraser)
	b.drag(aim(OnFace, 8, 4, level.West))
	b.wantGrid(level.WallLayer, "111111111 1.......1 1.......2 1......21 1........ 1.......1 111111111")
	b.want(5, `{"x": 8, "y": 1, "west": 2}`, `"ceilings"`)
	b.UsePaint(Paint{ID: 1})
	if b.PickUp(aim(OnFace, 8, 1, level.West)); b.Paints[level.WallLayer][0].ID != 2 || b.Name() != Brush {
		t.Errorf("picked up %v", b.Paints)
	}
}

func TestThinWallsChainAndTheirEndsMoveTogether(t *testing.T) {
	b := newBench(t, ThinWall)
	for _, p := range []Pointer{at(1.1, 1.1), at(2.9, 1.6), at(3, 4), at(3, 4)} {
		b.drag(p)
	}
	b.want(2, `"from": [1, 1], "to": [3, 1.5], "texture": 2`, `"from": [3, 1.5], "to": [3, 4]`)
	b.Snap = false
	b.drag(at(3.05, 1.5), at(3.1, 1.8), at(5.123, 2.2))
	b.want(3, `"to": [5.12, 2.2]`, `"from": [5.12, 2.2]`)
	if b.Doc.Editing() || len(b.Doc.Level().Segments) != 2 {
		t.Error("the chain is still open")
	}
}

func TestANewEntityRepeatsTheLastOfItsType(t *testing.T) {
	b := newBench(t, Place)
	b.place(level.NPC, cell(1, 1), cell(1, 3))
	b.do("Set", func(e *document.Edit) {
		e.SetField(b.Doc.Selection().Entities, "behavior", level.Value{Text: "ambush"})
		e.SetField(b.Doc.Selection().Entities, "id", level.Value{Text: "boss"})
	})
	b.place(level.Key, cell(2, 1))
	b.place(level.NPC, cell(6, 1))
	b.place(level.Player, cell(6, 5))
	b.want(5, `{"kind": "npc", "x": 6.5, "y": 1.5, "angle": 90, "type": "guard", "behavior": "ambush"}`, `[
    {"kind": "player", "x": 6.5, "y": 5.5},`)
	if b.place(level.PushWall, cell(2, 2)); len(b.refused) != 1 || len(b.Doc.Level().Entities) != 4 {
		t.Errorf("a push wall in the open: %v", b.refused)
	}
}

func TestSelectMoveTurnAndDelete(t *testing.T) {
	b := newBench(t, Select)
	b.drag(cell(4, 3), at(2.1, 30))
	b.want(1, `"x": 2, "y": 6.75}`)
	b.drag(at(2.8, 6.75), at(2, 1))
	b.want(2, `"angle": 270`)
	b.drag(cell(5, 0), cell(8, 1))
	b.drag(ctrl(cell(6, 0)), ctrl(cell(7, 1)))
	b.drag(shift(cell(0, 0)))
	b.drag(cell(5, 0), cell(5, 2))
	b.wantGrid(level.WallLayer, ".1111.11. 1........ 1....1..1 1.......1 1.......1 1.......1 111111111")
	b.Delete()
	b.wantGrid(level.WallLayer, ".1111.11. 1........ 1.......1 1.......1 1.......1 1.......1 111111111") // what it floated over is back
}

func TestLinksAndRoutes(t *testing.T) {
	b := newBench(t, Place)
	b.place(level.Door, cell(8, 3))
	b.place(level.Switch, cell(1, 1))
	b.place(level.Teleporter, cell(2, 1))
	b.place(level.NPC, cell(3, 1))
	b.Use(Link)
	b.drag(cell(8, 3), cell(1, 1))
	b.drag(cell(2, 1), cell(2, 5))
	if b.drag(cell(1, 1), cell(4, 3)); len(b.refused) != 1 {
		t.Errorf("linking a switch to the start: %v", b.refused)
	}
	b.Use(Route)
	for _, p := range []Pointer{cell(3, 1), cell(6, 1), cell(2, 5)} {
		b.drag(p)
	}
	b.want(8, `"id": "door1"`, `"target": "door1"`, `"target": "marker1"`, `"behavior": "patrol", "route": ["marker2", "marker1"]`)
}

func TestAPasteFollowsThePointerUntilItIsPutDown(t *testing.T) {
	b := newBench(t, Brush)
	b.Doc.Select(b.Doc.Within(image.Rect(0, 0, 3, 1)))
	b.Paste("Paste", b.Doc.Copy(), image.Pt(4, 1))
	b.Turn(document.RotateRight)
	b.drag(shift(cell(2, 3)))
	b.drag(cell(6, 3))
	b.wantGrid(level.WallLayer, "111111111 1.......1 1.1...1.1 1.1...1.1 1.1...1.1 1.......1 111111111")
	b.Duplicate()
	b.Nudge(image.Pt(0, -1), false)
	b.wantGrid(level.WallLayer, "111111111 1......11 1.1...111 1.1...111 1.1...1.1 1.......1 111111111")
	b.want(4)
}
