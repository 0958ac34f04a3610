package tool

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

const (
	twoRooms    = "111111111 1..111..1 1..111..1 1.......1 1..111..1 1..111..1 111111111"
	nextDoor    = "111111111 1...1...1 1...1...1 1.......1 1...1...1 1...1...1 111111111"
	oneChamber  = "111111111 1..111111 1..111111 111111111 111111111 111111111 111111111"
	roomInField = "1111..... 1..1..... 1..1..... 1111..... ......... ......... ........."
)

// plan is a bench with other walls, the floor 2 and the ceiling 3 in the open cells of a square at its top left, and the start at 1,1.
func plan(t *testing.T, name Name, walls string, floored int, entities ...level.Entity) *bench {
	l := level.New(9, 7)
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone"}, 2: {Image: "cobble"}, 3: {Image: "vault"}, 4: {Image: "wood"}}
	l.Floors = level.NewGrid(9, 7)
	l.Ceilings = level.NewGrid(9, 7)
	for y, row := range strings.Fields(walls) {
		for x, c := range row {
			if c != '.' {
				l.Walls.Set(x, y, level.TextureID(c-'0'))
			} else if max(x, y) < floored {
				l.Floors.Set(x, y, 2)
				l.Ceilings.Set(x, y, 3)
			}
		}
	}
	l.Entities = append([]level.Entity{{Kind: level.Player, X: 1.5, Y: 1.5}}, entities...)
	b := &bench{Kit: NewKit(document.New(l, nil), 1), t: t}
	b.Report = func(err error) { t.Error(err) }
	for layer := range b.Paints {
		b.Paints[layer] = []Paint{b.PaintOf(4)}
	}
	b.Use(name)
	return b
}

func (b *bench) doubleClick(p Pointer) {
	b.drag(p)
	p.Double = true
	b.drag(p)
}

// stretch drags the handle on a side, or at a corner, by some cells.
func (b *bench) stretch(out, by image.Point) {
	handles := b.StretchHandles(0.2)
	from := handles[slices.IndexFunc(handles, func(h StretchHandle) bool { return h.out == out })].At
	b.drag(at(from.X, from.Y), at(from.X+float64(by.X), from.Y+float64(by.Y)))
}

func TestADoubleClickSelectsARoomOrAPassage(t *testing.T) {
	b := plan(t, Select, twoRooms, 9, level.Entity{Kind: level.Prop, X: 7.5, Y: 1.5})
	b.doubleClick(cell(2, 4))
	if s := b.Doc.Selection(); s.Cells.Bounds() != image.Rect(0, 0, 4, 7) || !s.Cells.Has(image.Pt(3, 3)) || len(s.Entities) != 1 {
		t.Errorf("the room is %v, with %v", s.Cells.Bounds(), s.Entities)
	}
	b.doubleClick(cell(4, 3))
	if got := b.Doc.Selection().Cells.Bounds(); got != image.Rect(3, 2, 6, 5) {
		t.Errorf("the passage is %v", got)
	}
	b.want(0)
}

func TestPaintingKeepsToTheSelection(t *testing.T) {
	for _, name := range []Name{Brush, Fill, Line, Rectangle} {
		b := plan(t, name, twoRooms, 9)
		b.Doc.Select(b.Doc.Within(image.Rect(1, 0, 3, 3)))
		b.drag(cell(1, 0), cell(8, 0))
		b.wantGrid(level.WallLayer, "144111111"+twoRooms[9:])
	}
}

func TestReplaceKeepsToItsScope(t *testing.T) {
	b := plan(t, Select, twoRooms, 9)
	b.Doc.Select(b.Doc.Within(image.Rect(1, 0, 3, 3)))
	scope := document.Scope{Selected: true}
	scope.SkipLayers[level.FloorLayer] = true
	b.do("Replace", func(e *document.Edit) {
		if walls, floors := e.ReplaceTexture(1, 4, scope), e.ReplaceTexture(2, 4, scope); walls != 2 || floors != 0 {
			t.Errorf("replaced %d walls and %d floors", walls, floors)
		}
	})
}

func TestAStyleGoesFromOneRoomToAnotherAndSparesTheNext(t *testing.T) {
	b := plan(t, Restyle, nextDoor, 9, level.Entity{Kind: level.Door, X: 4.5, Y: 3.5})
	before := b.Doc.Level().Encode()
	b.Heights.Ceiling = 16
	b.drag(cell(2, 2))
	b.wantGrid(level.WallLayer, "444441111 4...4...1 4...4...1 4.......1 4...4...1 4...4...1 444441111")
	l, world := b.Doc.Level(), b.Doc.World()
	if world.Face(4, 2, level.East) != 1 || world.Face(4, 2, level.West) != 4 {
		t.Errorf("the shared wall has %v", l.Faces[image.Pt(4, 2)])
	}
	if got := []int{l.CeilingHeight(2, 2), l.CeilingHeight(4, 3), l.CeilingHeight(6, 2)}; !slices.Equal(got, []int{16, 8, 8}) {
		t.Errorf("the ceilings are at %v", got)
	}
	b.want(1)

	b.PickUp(cell(6, 2))
	b.drag(cell(2, 2))
	b.wantGrid(level.WallLayer, nextDoor)
	if l.Floors.At(2, 2) != 2 || l.Ceilings.At(2, 2) != 3 || l.CeilingHeight(2, 2) != 8 {
		t.Errorf("got:\n%s\nfrom:\n%s", l.Encode(), before)
	}
}

func TestATallStyleWallsTheFaceAboveAPassage(t *testing.T) {
	b := plan(t, Restyle, twoRooms, 9)
	b.Heights.Ceiling = 16
	b.drag(cell(1, 1))
	if faces := b.Doc.Level().Faces[image.Pt(3, 3)]; faces.IDs[level.West] != 4 {
		t.Errorf("the passage has the faces %v", faces)
	}
}

func TestALowStyleLeavesHeadroomOverAGallery(t *testing.T) {
	b := plan(t, Restyle, oneChamber, 9)
	b.do("Gallery", func(e *document.Edit) {
		for c := range document.Box(image.Rect(1, 1, 3, 3)).Cells() {
			heights.Set(e, heights.Ceiling, c, 24)
		}
		heights.Set(e, heights.Floor, image.Pt(2, 2), 10)
	})
	b.drag(cell(1, 1))
	if l := b.Doc.Level(); l.CeilingHeight(2, 2) != 18 || l.FloorHeight(2, 2) != 10 || l.Sides.At(2, 2) != 4 {
		t.Errorf("got:\n%s", l.Encode())
	}
}

func TestAStretchWidensACorridorWithItsHeightsAndItsTrigger(t *testing.T) {
	b := plan(t, Select, twoRooms, 9, level.Entity{Kind: level.Trigger, X: 3.5, Y: 3.5})
	b.do("Raise", func(e *document.Edit) { heights.Set(e, heights.Floor, image.Pt(4, 3), 2) })
	before := b.Doc.Level().Encode()
	b.doubleClick(cell(4, 3))
	b.stretch(image.Pt(0, 1), image.Pt(0, 1))
	b.wantGrid(level.WallLayer, "111111111 1..111..1 1..111..1 1.......1 1.......1 1..111..1 111111111")
	if l := b.Doc.Level(); l.Ceilings.At(4, 4) != 3 || l.Floors.At(4, 4) != 2 || l.FloorHeight(4, 4) != 2 {
		t.Errorf("got:\n%s", l.Encode())
	}
	b.want(2, `"size": [1, 2]`)
	b.stretch(image.Pt(0, 1), image.Pt(0, -5))
	if after := b.Doc.Level().Encode(); !bytes.Equal(before, after) {
		t.Errorf("narrowed again:\n%s", after)
	}
}

func TestAStretchLeavesNoWayRoundADoor(t *testing.T) {
	b := plan(t, Select, twoRooms, 9, level.Entity{Kind: level.Door, X: 3.5, Y: 3.5})
	b.doubleClick(cell(4, 3))
	b.stretch(image.Pt(0, 1), image.Pt(0, 1))
	b.wantGrid(level.WallLayer, "111111111 1..111..1 1..111..1 1.......1 1..1....1 1..111..1 111111111")
}

func TestACornerStretchesBothWaysAndTakesTheWallsDoorAlong(t *testing.T) {
	b := plan(t, Select, "1111..... 1........ 1..1..... 1111..... ......... ......... .........", 4, level.Entity{Kind: level.Door, X: 3.5, Y: 1.5})
	b.doubleClick(cell(2, 2))
	b.stretch(image.Pt(1, 1), image.Pt(2, 30))
	b.wantGrid(level.WallLayer, "111111... 1........ 1....1... 1....1... 1....1... 1....1... 111111...")
	b.want(1, `"kind": "door", "x": 5.5, "y": 1.5`)
}

func TestARoomMergesWithCtrl(t *testing.T) {
	b := plan(t, Room, roomInField, 3)
	b.drag(ctrl(cell(2, 0)), ctrl(cell(6, 4)))
	b.wantGrid(level.WallLayer, "1144444.. 1.....4.. 1.....4.. 114...4.. ..44444.. ......... .........")
}

func TestACorridorIsDugAndLined(t *testing.T) {
	b := plan(t, Corridor, roomInField, 3)
	b.drag(shift(cell(2, 2)), shift(cell(6, 4)))
	b.wantGrid(level.WallLayer, "1111..... 1..14444. 1......4. 111444.4. .....4.4. .....444. .........")
	b.wantGrid(level.CeilingLayer, "......... .33...... .334444.. ......4.. ......4.. ......... .........")
	b.want(1)

	b = plan(t, Corridor, oneChamber, 9)
	b.do("Raise", func(e *document.Edit) { heights.Set(e, heights.Floor, image.Pt(2, 2), 2) })
	b.drag(cell(2, 2), cell(2, 5), cell(2, 4), cell(20, 4))
	b.wantGrid(level.WallLayer, "111111111 1..111111 1..111111 11.444444 14......4 144444444 111111111")
	if l := b.Doc.Level(); l.FloorHeight(7, 4) != 2 || l.CeilingHeight(7, 4) != 10 {
		t.Errorf("got:\n%s", l.Encode())
	}
}

func TestACorridorCrossesAHallWithCtrl(t *testing.T) {
	b := newBench(t, Corridor)
	b.drag(ctrl(cell(2, 2)), ctrl(cell(3, 2)), ctrl(cell(5, 2)))
	// The start stands at 4,3, and is not buried.
	b.wantGrid(level.WallLayer, "111111111 1.2222..1 1.......1 1.22.2..1 1.......1 1.......1 111111111")
}

func TestTheHistoryNamesWhatWasChanged(t *testing.T) {
	b := plan(t, Link, twoRooms, 9, level.Entity{Kind: level.Door, ID: "gate", X: 4.5, Y: 3.5}, level.Entity{Kind: level.Trigger, X: 2.5, Y: 4.5})
	b.drag(cell(2, 4), cell(4, 3))
	b.Use(Select)
	b.drag(cell(4, 3), cell(5, 3))
	b.Doc.Select(b.Doc.Within(image.Rect(6, 1, 8, 2)))
	b.Delete()
	for i, want := range []string{"Link trigger to door “gate”", "Move door “gate”", "Delete 2 × 1 cells"} {
		if got := b.Doc.StepName(i); got != want {
			t.Errorf("step %d is %q, want %q", i, got, want)
		}
	}
}

func TestRoomAndCorridorLayTheStylesSidesUnlessAllIsFlat(t *testing.T) {
	for _, name := range []Name{Room, Corridor} {
		for ceiling, want := range map[int]level.TextureID{level.CellHeight: 0, 2 * level.CellHeight: 2} {
			b := plan(t, name, oneChamber, 9)
			b.Paints[level.SideLayer] = []Paint{b.PaintOf(2)}
			b.Heights.Ceiling = ceiling
			b.Doc.Select(b.Doc.Within(image.Rect(0, 0, 2, 2))) // which limits neither
			b.drag(cell(4, 2), cell(5, 2), cell(5, 3), cell(7, 5))
			if l := b.Doc.Level(); l.Sides.At(5, 3) != want || l.Walls.At(5, 3) != 0 {
				t.Errorf("tool %d, under a ceiling at %d:\n%s", name, ceiling, l.Encode())
			}
		}
	}
}

func TestAClickInThePreviewKeepsToTheSelection(t *testing.T) {
	for _, name := range []Name{Brush, Eraser} {
		b := plan(t, name, twoRooms, 9)
		refusals := 0
		b.Report = func(error) { refusals++ }
		b.Doc.Select(b.Doc.Within(image.Rect(0, 0, 4, 7)))
		b.drag(aim(OnFloor, 7, 1, 0))
		b.drag(aim(OnFloor, 2, 1, 0))
		if floors := b.Doc.Level().Floors; floors.At(7, 1) != 2 || floors.At(2, 1) == 2 || refusals != 1 {
			t.Errorf("tool %d left the floors %d and %d, and refused %d times", name, floors.At(7, 1), floors.At(2, 1), refusals)
		}
	}
}
