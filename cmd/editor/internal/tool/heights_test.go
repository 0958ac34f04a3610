package tool

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/project"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// roofedBench is a bench with a floor and a ceiling, and an empty history as far as want is concerned.
func roofedBench(t *testing.T, name Name) *bench {
	b := newBench(t, Room)
	b.drag(cell(0, 0), cell(8, 6))
	b.Kit = NewKit(document.New(b.Doc.Snapshot(), nil), 1)
	b.Report = func(err error) { b.refused = append(b.refused, err) }
	b.Use(name)
	return b
}

// setHeights fills a rectangle, both corners included, as one step.
func (b *bench) setHeights(layer level.Layer, x0, y0, x1, y1, height int) {
	b.do("Heights", func(e *document.Edit) {
		for cell := range document.Box(image.Rect(x0, y0, x1+1, y1+1)).Cells() {
			heights.Set(e, layer, cell, height)
		}
	})
}

// wantRow compares the heights of a row, without the outer walls.
func (b *bench) wantRow(layer level.Layer, y int, want string) {
	b.t.Helper()
	var row []string
	for x := 1; x < 8; x++ {
		row = append(row, fmt.Sprint(heights.At(b.Doc.Level(), layer, image.Pt(x, y))))
	}
	if got := strings.Join(row, " "); got != want {
		b.t.Errorf("%v of row %d: got %s, want %s", layer, y, got, want)
	}
}

func (b *bench) wantSteps(want int) {
	b.t.Helper()
	if _, done := b.Doc.Steps(); done != want {
		b.t.Errorf("%d steps are done, want %d", done, want)
	}
}

func (b *bench) raise(p Pointer, notches ...Raise) {
	for _, notch := range notches {
		b.Raiser.Raise(&p, notch)
	}
}

var up, down = Raise{By: 1}, Raise{By: -1}

func TestARunOfNotchesIsOneStep(t *testing.T) {
	b := newBench(t, Brush)
	before := b.Doc.Level().Encode()
	floor := aim(OnFloor, 2, 2, 0)
	b.raise(floor, up, up, up, up, down)
	b.wantRow(heights.Floor, 2, "0 3 0 0 0 0 0")
	b.wantRow(heights.Ceiling, 2, "8 11 8 8 8 8 8") // the sky has risen along
	b.wantSteps(1)
	if got := b.Raiser.Describe(floor); got != "floor 3 (+3)" {
		t.Error(got)
	}
	b.raise(floor, down, down, down)
	b.wantSteps(0)
	if !bytes.Equal(b.Doc.Level().Encode(), before) {
		t.Errorf("there and back leaves:\n%s", b.Doc.Level().Encode())
	}
	b.raise(floor, down)
	b.raise(aim(OnCeiling, 2, 2, 0), up)
	b.wantSteps(2)
}

func TestARunGoesOnAfterASaveWithoutChangingTheSavedStep(t *testing.T) {
	b := roofedBench(t, Brush)
	file := project.Untitled(b.Doc.Snapshot(), t.TempDir())
	b.Kit = NewKit(file.Document, 1)
	b.raise(cell(2, 2), up, up)
	if err := file.SaveAs(filepath.Join(t.TempDir(), "room.json")); err != nil {
		t.Fatal(err)
	}
	b.raise(cell(2, 2), up, up)
	b.wantRow(heights.Floor, 2, "0 4 0 0 0 0 0")
	b.Doc.Undo()
	b.wantRow(heights.Floor, 2, "0 2 0 0 0 0 0")
	if b.Doc.LevelModified() {
		t.Error("undo does not lead back to the saved level")
	}
}

func TestAJoinedSurfaceKeepsItsCellsAsItPassesAnother(t *testing.T) {
	b := roofedBench(t, Brush)
	b.setHeights(heights.Floor, 5, 1, 7, 5, 1)
	all := Raise{By: 1, Joined: true}
	b.raise(aim(OnFloor, 2, 2, 0), all, all)
	b.wantRow(heights.Floor, 4, "2 2 2 2 1 1 1")
	b.raise(aim(OnFace, 8, 3, level.West), all) // a wall stands for the ceiling
	b.wantRow(heights.Ceiling, 4, "9 9 9 9 9 9 9")
}

func TestASelectionKeepsItsShapeAndSnaps(t *testing.T) {
	b := roofedBench(t, Select)
	b.setHeights(heights.Floor, 2, 2, 2, 2, 1)
	b.setHeights(heights.Floor, 3, 2, 3, 2, 5)
	b.drag(cell(0, 2), cell(2, 2))
	b.Raiser.Raise(nil, up)
	b.wantRow(heights.Floor, 2, "1 2 5 0 0 0 0")
	for _, step := range []struct {
		by   int
		want string
	}{{1, "4 5 5"}, {1, "7 8 5"}, {-1, "4 5 5"}, {-1, "-1 0 5"}, {-1, "-9 -8 5"}} {
		b.raise(cell(2, 2), Raise{By: step.by, Snap: true})
		b.wantRow(heights.Floor, 2, step.want+" 0 0 0 0")
	}
	b.raise(cell(5, 2), Raise{By: 1000})
	if got := b.Doc.Level().FloorHeight(5, 2); got != level.MaxHeight {
		t.Errorf("a cell outside the selection has got to %d", got)
	}
}

func TestEntitiesAndThinWallsAreRaisedInThePreview(t *testing.T) {
	b := roofedBench(t, Brush)
	b.place(level.Prop, cell(2, 2))
	b.do("Add", func(e *document.Edit) {
		e.AddSegment(level.Segment{From: level.Point{X: 1, Y: 4}, To: level.Point{X: 3, Y: 4}, Texture: 1})
	})
	prop := aim(OnEntity, 2, 2, 0)
	prop.Aim.Index = 1
	b.raise(prop, up, up)
	b.raise(aim(OnSegment, 1, 4, 0), Raise{By: -50})
	b.want(4, `"z": 2`, `"top": 1`)
}

func TestEveryPaintingToolPaintsHeights(t *testing.T) {
	for name, want := range map[Name]string{
		Brush: "0 2 2 2 0 0 0", Line: "0 2 2 2 0 0 0", Rectangle: "0 2 2 2 0 0 0", Ellipse: "0 2 2 2 0 0 0", Fill: "2 2 2 2 2 2 2",
	} {
		for _, layer := range []level.Layer{heights.Floor, heights.Ceiling} {
			b := roofedBench(t, name)
			b.UseLayer(layer)
			*b.Heights.Of(layer) = 2
			b.drag(cell(2, 2), cell(4, 2))
			usual := fmt.Sprint(layer.Info().Default)
			b.wantRow(layer, 2, strings.ReplaceAll(want, "0", usual))
			b.wantSteps(1)
			b.Use(Eraser)
			b.drag(cell(1, 2), cell(7, 2))
			b.wantRow(layer, 2, strings.TrimSpace(strings.Repeat(usual+" ", 7)))
		}
	}
}

func TestARoomHasHeightsThatCanBePickedUp(t *testing.T) {
	b := newBench(t, Room)
	b.Heights = BrushHeights{-4, 20}
	b.drag(cell(0, 0), cell(4, 6))
	b.Heights = BrushHeights{8, 8}
	b.drag(cell(4, 0), cell(8, 6))
	b.wantRow(heights.Floor, 2, "-4 -4 -4 0 8 8 8")
	b.wantRow(heights.Ceiling, 2, "20 20 20 8 16 16 16")
	b.PickUp(cell(2, 2))
	if b.Heights != (BrushHeights{-4, 20}) || b.Name() != Room {
		t.Errorf("it has picked up %v, with tool %d", b.Heights, b.Name())
	}
}

// divide puts a wall across the room at x = 4.
func (b *bench) divide() {
	b.Use(Line)
	b.UsePaint(Paint{Name: "wood"})
	b.drag(cell(4, 1), cell(4, 5))
}

func TestADoorInATallRoomGetsALintel(t *testing.T) {
	for name, newBench := range map[string]func(*testing.T, Name) *bench{"roofed": roofedBench, "open": newBench} {
		for _, doorFirst := range []bool{false, true} {
			b := newBench(t, Brush)
			b.divide()
			if doorFirst {
				b.place(level.Door, cell(4, 2))
				if l := b.Doc.Level(); l.HasHeights() || !l.Sides.Empty() {
					t.Errorf("%s: a door has given a flat level heights", name)
				}
			}
			for _, x := range []int{2, 6} {
				b.raise(aim(OnCeiling, x, 4, 0), Raise{By: 16, Joined: true})
				b.raise(aim(OnFloor, x, 4, 0), Raise{By: 4, Joined: true})
			}
			if !doorFirst {
				b.place(level.Door, cell(4, 2))
			}
			b.wantRow(heights.Floor, 2, "4 4 4 4 4 4 4")
			b.wantRow(heights.Ceiling, 2, "24 24 24 12 24 24 24")
			if l := b.Doc.Level(); l.Sides.At(4, 2) != l.Walls.At(4, 1) || l.IsSky(4, 2) {
				t.Errorf("%s, door first: %t: no lintel in\n%s", name, doorFirst, l.Encode())
			}
		}
	}
}

func TestErasedWallsAndPushWallsFollowTheFloor(t *testing.T) {
	b := roofedBench(t, Brush)
	b.divide()
	b.place(level.PushWall, cell(4, 4))
	b.raise(cell(2, 2), Raise{By: -6, Joined: true})
	b.raise(cell(6, 2), Raise{By: -6, Joined: true})
	b.Use(Eraser)
	b.drag(cell(4, 1), cell(4, 2))
	b.wantRow(heights.Floor, 2, "-6 -6 -6 -6 -6 -6 -6")
	b.wantRow(heights.Floor, 4, "-6 -6 -6 -6 -6 -6 -6")
}

func TestAWallBecomesAWindowOrACounterAndAWallAgain(t *testing.T) {
	b := roofedBench(t, Brush)
	b.divide()
	b.do("Face", func(e *document.Edit) { e.SetFace(image.Pt(4, 1), level.West, 1) })
	b.setHeights(heights.Ceiling, 1, 1, 7, 5, 16)
	l := b.Doc.Level()
	wall := l.Walls.At(4, 1)
	b.Use(Window)
	b.Click(aim(OnFace, 4, 1, level.West))
	b.drag(shift(cell(4, 3)), shift(cell(4, 5)))
	b.wantSteps(5)
	for y, ceiling := range map[int]int{1: 7, 3: 16, 4: 16, 5: 16} {
		b.wantRow(heights.Floor, y, "0 0 0 3 0 0 0")
		b.wantRow(heights.Ceiling, y, fmt.Sprintf("16 16 16 %d 16 16 16", ceiling))
		if l.Walls.At(4, y) != 0 || l.Sides.At(4, y) != wall {
			t.Errorf("row %d has lost its texture", y)
		}
	}
	world, from, to := b.Doc.World(), engine.At(level.Point{X: 2.5, Y: 1.5}), engine.At(level.Point{X: 6.5, Y: 1.5})
	if !world.Clear(from, to, engine.Sight) || world.Move(from, to.Sub(from), 0).Point().X > 4 {
		t.Error("the window should let sight through, and no body")
	}
	b.drag(ctrl(cell(4, 1)))
	if l.Walls.At(4, 1) != wall || l.Faces[image.Pt(4, 1)].IDs[level.West] != 1 {
		t.Errorf("walled up, it is:\n%s", l.Encode())
	}
}

func (b *bench) wantWalk(from, to Pointer) {
	b.t.Helper()
	for _, way := range [][2]level.Point{{from.At, to.At}, {to.At, from.At}} {
		start, end := engine.At(way[0]), engine.At(way[1])
		if got := b.Doc.World().Move(start, end.Sub(start), engine.OffDrops).Point(); distance(got, way[1]) > 0.05 {
			b.t.Fatalf("from %v a body gets only to %v, in\n%s", way[0], got, b.Doc.Level().Encode())
		}
	}
}

func TestStairsJoinTwoFloorsFromEitherEnd(t *testing.T) {
	for name, drag := range map[string][2]Pointer{
		"up": {cell(2, 1), cell(6, 5)}, "down": {cell(6, 5), cell(2, 1)}, "short and wide": {cell(5, 1), cell(6, 5)},
	} {
		t.Run(name, func(t *testing.T) {
			b := roofedBench(t, Stairs)
			b.setHeights(heights.Ceiling, 6, 1, 7, 5, 16)
			b.setHeights(heights.Floor, 6, 1, 7, 5, 8)
			b.drag(drag[0], cell(3, 3), drag[1])
			b.wantSteps(3)
			for y := 1; y <= 5; y++ {
				b.wantRow(heights.Floor, y, "0 0 2 4 6 8 8")
				b.wantRow(heights.Ceiling, y, "8 8 10 12 14 16 16")
				b.wantWalk(cell(1, y), cell(7, y))
			}
		})
	}
}

func TestAnyStairsThatAreBuiltCanBeWalked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	built := 0
	for range 200 {
		b := roofedBench(t, Stairs)
		far := random.IntN(25) - 12
		b.setHeights(heights.Floor, 6, 1, 7, 5, far)
		b.setHeights(heights.Ceiling, 6, 1, 7, 5, far+6+random.IntN(6))
		if random.IntN(2) == 0 {
			b.do("Wall", func(e *document.Edit) { e.SetCell(level.WallLayer, image.Pt(5, 3), 1) })
		}
		before := b.Doc.Level().Encode()
		b.drag(cell(1+random.IntN(4), 3), cell(6, 3))
		switch {
		case len(b.refused) == 0:
			built++
			b.wantWalk(cell(1, 3), cell(6, 3))
		case !bytes.Equal(before, b.Doc.Level().Encode()) || !strings.Contains(b.refused[0].Error(), "need"):
			t.Fatalf("after %v the level is:\n%s", b.refused, b.Doc.Level().Encode())
		}
	}
	if built < 100 {
		t.Errorf("only %d were built", built)
	}
}

func TestStairsOnLevelGroundAndInThePreview(t *testing.T) {
	b := roofedBench(t, Stairs)
	b.drag(shift(cell(2, 1)), shift(cell(5, 1)))
	b.wantRow(heights.Floor, 1, "0 0 -2 -4 -6 0 0")
	b.Click(aim(OnFloor, 2, 4, 0))
	b.wantSteps(1)
	b.Click(aim(OnFloor, 4, 4, 0))
	b.wantRow(heights.Floor, 4, "0 0 2 4 0 0 0")
}

func TestALiftTakesOneDrag(t *testing.T) {
	for name, to := range map[string]Pointer{"onto the ledge": cell(7, 3), "up to it": cell(5, 3)} {
		b := roofedBench(t, Lift)
		b.setHeights(heights.Ceiling, 6, 1, 7, 5, 20)
		b.setHeights(heights.Floor, 6, 1, 7, 5, 12)
		b.drag(cell(4, 1), to)
		b.wantSteps(3)
		b.wantRow(heights.Ceiling, 2, "8 8 8 20 20 20 20")
		if lift := b.Doc.Selected()[0]; lift.Kind != level.Platform || lift.Height != 12 || lift.Cells() != image.Rect(4, 1, 6, 4) {
			t.Errorf("%s: %+v", name, lift)
		}
	}
}

func TestTurningCarriesHeightsAndAreas(t *testing.T) {
	for _, turn := range []document.Turn{document.FlipX, document.FlipY, document.RotateLeft, document.RotateRight} {
		b := roofedBench(t, Lift)
		b.setHeights(heights.Floor, 2, 1, 4, 2, -5)
		b.drag(cell(2, 1), cell(4, 2))
		b.Doc.Select(b.Doc.Within(image.Rect(2, 1, 7, 6)))
		b.Turn(turn)
		l := b.Doc.Level()
		lift := b.Doc.FirstOf(level.Platform)
		for cell := range document.Box(l.Bounds()).Cells() {
			if cell.In(lift.Cells()) != (l.FloorHeight(cell.X, cell.Y) == -5) {
				t.Fatalf("%v: the platform on %v has left its floor:\n%s", turn, lift.Cells(), l.Encode())
			}
		}
	}
}

func TestTheSidesOfAStepArePaintedInThePreview(t *testing.T) {
	b := roofedBench(t, Brush)
	b.UsePaint(Paint{Name: "wood"})
	b.Click(aim(OnFloorSide, 2, 2, level.West))
	b.Click(shift(aim(OnCeilingSide, 3, 2, level.West)))
	l := b.Doc.Level()
	if id := l.Sides.At(3, 2); l.Textures[id].Image != "wood" || l.Faces[image.Pt(2, 2)].IDs[level.West] != id || l.Walls.At(2, 2) != 0 {
		t.Errorf("%s", l.Encode())
	}
}

func TestShiftKeepsAFillToOneHeight(t *testing.T) {
	b := roofedBench(t, Fill)
	b.setHeights(heights.Floor, 6, 1, 7, 5, 1)
	b.UseLayer(level.FloorLayer)
	b.UsePaint(Paint{Name: "planks"})
	b.drag(shift(cell(7, 2)))
	if l := b.Doc.Level(); l.Textures[l.Floors.At(6, 5)].Image != "planks" || l.Floors.At(5, 5) == l.Floors.At(6, 5) {
		t.Errorf("%s", l.Encode())
	}
}
