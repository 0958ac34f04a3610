package tool_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/hang"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// gallery returns the tools for a walled room of 10 by 8 cells, with an entity in hand.
func gallery(t *testing.T, kind level.Kind, typeName string, prepare func(*level.Level)) *tool.Kit {
	t.Helper()
	l, err := document.NewRoom(10, 8)
	if err != nil {
		t.Fatal(err)
	}
	if prepare != nil {
		prepare(l)
	}
	k := tool.NewKit(document.New(l, nil), 1)
	k.Report = func(err error) { t.Log(err) }
	k.UseEntity(kind, typeName)
	return k
}

// onNorthWall is the pointer on the room's north wall, in the preview.
func onNorthWall(x, z float64) tool.Pointer {
	return tool.Pointer{At: level.Point{X: x, Y: 1}, Reach: 0.1, Aim: tool.Aim{On: tool.OnFace, Cell: image.Pt(int(x), 0), Side: level.South, Z: z}}
}

// wantHung checks the last entity: where it stands, the way that it faces, and the height of its middle.
func wantHung(t *testing.T, k *tool.Kit, x, y, angle, z float64) *level.Entity {
	t.Helper()
	l := k.Doc.Level()
	e := &l.Entities[len(l.Entities)-1]
	middle := hang.Middle(e, l, k.Doc.Library())
	if !k.Hangs(e) || math.Hypot(e.X-x, e.Y-y) > 0.002 || math.Abs(e.Angle-angle) > 0.01 || math.Abs(middle-z) > 0.01 {
		t.Errorf("%s, mount %q, is at %g, %g, faces %g and has its middle at %.3f; want it hung at %g, %g, %g and %g", e.TypeName(), e.Mount, e.X, e.Y, e.Angle, middle, x, y, angle, z)
	}
	return e
}

func TestAClickOnAFaceHangsAThingThere(t *testing.T) {
	for kind, typeName := range map[level.Kind]string{level.Prop: "portrait", level.Switch: ""} {
		k := gallery(t, kind, typeName, nil)
		k.Click(onNorthWall(3.27, 0.62))
		wantHung(t, k, 3.25, 1+hang.Gap, 90, 0.625)
		if k.Doc.World().HasHeights() {
			t.Error("the level has come to have heights")
		}
	}
}

func TestAThingStaysWithinItsWall(t *testing.T) {
	k := gallery(t, level.Prop, "sign", nil)
	k.Click(onNorthWall(1.02, 0.99))
	if e := wantHung(t, k, 1+43.0/128, 1+hang.Gap, 90, 1-18.0/128); e.Text == "" {
		t.Error("a new sign is blank")
	}
}

func TestTheNextSwitchStandsOnTheFloorAgain(t *testing.T) {
	k := gallery(t, level.Switch, "", nil)
	k.Click(onNorthWall(3, 0.7))
	k.Click(tool.Pointer{At: level.Point{X: 3.5, Y: 5.5}})
	if e := k.Doc.Level().Entities[2]; e.Mount != "" || e.Lift != 0 || e.Angle != 0 {
		t.Errorf("it is %+v", e)
	}
}

func TestOnTheMapAThingGoesToTheNearestWall(t *testing.T) {
	k := gallery(t, level.Prop, "portrait", nil)
	k.Click(tool.Pointer{At: level.Point{X: 3.5, Y: 3.5}})
	if n := len(k.Doc.Level().Entities); n != 1 {
		t.Fatalf("in the middle of the room it makes %d entities", n-1)
	}
	k.Click(tool.Pointer{At: level.Point{X: 8.6, Y: 3.5}})
	wantHung(t, k, 9-hang.Gap, 3.5, 180, 0.55)
	if k.EntityAt(tool.Pointer{At: level.Point{X: 8.45, Y: 3.5}}) == nil {
		t.Error("the edge of its picture on the map can't be clicked")
	}
	k.Click(tool.Pointer{At: level.Point{X: 0.4, Y: 2.5}}) // within the wall
	wantHung(t, k, 1+hang.Gap, 2.5, 0, 0.55)
}

func TestThingsHangOnLedgesLintelsAndThinWalls(t *testing.T) {
	k := gallery(t, level.Prop, "note", func(l *level.Level) {
		l.Ceilings = level.NewGrid(10, 8)
		for i := range l.Ceilings.Cells {
			l.Ceilings.Cells[i] = 1
			l.SetCeilingHeight(i%10, i/10, 32)
		}
		l.SetFloorHeight(2, 2, 8)
		l.SetCeilingHeight(2, 2, 24)
		l.Segments = []level.Segment{{From: level.Point{X: 5, Y: 2}, To: level.Point{X: 7, Y: 4}, Texture: 1}}
	})
	at := level.Point{X: 3, Y: 2.5}
	k.Click(tool.Pointer{At: at, Aim: tool.Aim{On: tool.OnFloorSide, Cell: image.Pt(2, 2), Side: level.East, Z: 0.5}})
	wantHung(t, k, 3+hang.Gap, 2.5, 0, 0.5)
	k.Click(tool.Pointer{At: at, Aim: tool.Aim{On: tool.OnCeilingSide, Cell: image.Pt(2, 2), Side: level.East, Z: 3.5}})
	wantHung(t, k, 3+hang.Gap, 2.5, 0, 3.5)
	k.Snap = false
	k.Click(tool.Pointer{At: level.Point{X: 5.5, Y: 2.5}, Aim: tool.Aim{On: tool.OnSegment, Z: 0.5, From: level.Point{X: 8, Y: 1.5}}})
	wantHung(t, k, 5.513, 2.491, 315, 0.5)
}

func TestADragFollowsTheWallsAndIsOneStep(t *testing.T) {
	k := gallery(t, level.Prop, "portrait", nil)
	k.Click(onNorthWall(3, 0.5))
	grab := onNorthWall(3.125, 0.625)
	grab.Aim.On, grab.Aim.Index = tool.OnEntity, 1
	k.Tool().Press(grab)
	k.Tool().Move(onNorthWall(3.125, 0.75))
	wantHung(t, k, 3, 1+hang.Gap, 90, 0.625)
	k.Tool().Move(tool.Pointer{At: level.Point{X: 9, Y: 2}, Aim: tool.Aim{On: tool.OnFace, Cell: image.Pt(9, 2), Side: level.West, Z: 0.5}})
	k.Finish()
	wantHung(t, k, 9-hang.Gap, 2, 180, 0.375)
	k.Doc.Undo()
	wantHung(t, k, 3, 1+hang.Gap, 90, 0.5)
}

func TestASwitchOnAWallTurnsWithItsRoom(t *testing.T) {
	k := gallery(t, level.Switch, "", nil)
	k.Click(tool.Pointer{At: level.Point{X: 0.9, Y: 2.5}})
	k.Doc.Select(k.Doc.Within(k.Doc.Level().Bounds()))
	k.Turn(document.FlipX)
	wantHung(t, k, 9-hang.Gap, 2.5, 180, 0.5)
}

func TestAThingFollowsItsWallWhenTheRoomIsStretched(t *testing.T) {
	k := gallery(t, level.Prop, "portrait", nil)
	k.Click(tool.Pointer{At: level.Point{X: 8.8, Y: 3.5}})
	if err := k.Doc.Do("Resize", func(e *document.Edit) { e.Resize(image.Rect(0, 0, 14, 8)) }); err != nil {
		t.Fatal(err)
	}
	k.Doc.Select(k.Doc.Within(image.Rect(0, 0, 10, 8)))
	k.Use(tool.Select)
	k.Tool().Press(tool.Pointer{At: level.Point{X: 10, Y: 4}, Reach: 0.2})
	k.Tool().Move(tool.Pointer{At: level.Point{X: 12, Y: 4}, Reach: 0.2})
	k.Finish()
	wantHung(t, k, 11-hang.Gap, 3.5, 180, 0.55)
}

func TestASwitchThatIsLinkedToALampTogglesIt(t *testing.T) {
	k := gallery(t, level.Prop, "wall-lamp", nil)
	k.Click(onNorthWall(3, 0.7))
	k.UseEntity(level.Switch, "")
	k.Click(onNorthWall(7, 0.5))
	k.Use(tool.Link)
	lamp, lever := tool.Pointer{At: level.Point{X: 3, Y: 1.2}}, tool.Pointer{At: level.Point{X: 7, Y: 1.2}}
	k.Tool().Press(lever)
	k.Tool().Move(lamp)
	k.Tool().Release(lamp)
	if rules := k.Doc.Level().Rules; len(rules) != 1 || !slices.ContainsFunc(rules[0].Else, func(a level.Action) bool { return a.Verb == level.Hide }) {
		t.Errorf("the rules are %+v", rules)
	}
}

func TestAPropThatIsMountedGoesToTheWall(t *testing.T) {
	k := gallery(t, level.Prop, "bones", nil)
	k.Click(tool.Pointer{At: level.Point{X: 3.5, Y: 1.5}})
	if err := k.Doc.Do("Mount", func(e *document.Edit) { k.SetField(e, "mount", level.Value{Text: level.OnWall}) }); err != nil {
		t.Fatal(err)
	}
	wantHung(t, k, 3.5, 1+hang.Gap, 90, 0.086)
}

func TestANewDoorFitsItsWallsAndKeepsThatInACopy(t *testing.T) {
	k := gallery(t, level.Door, "", func(l *level.Level) {
		l.Textures[2] = level.Texture{Image: "brick"}
		for y := range 8 {
			l.Walls.Set(7, y, 2)
		}
	})
	k.Click(tool.Pointer{At: level.Point{X: 7.5, Y: 3.5}})
	other := gallery(t, level.Door, "", func(l *level.Level) { l.Textures[2] = level.Texture{Image: "wood"} }).Doc
	if err := other.Do("Paste", func(e *document.Edit) { e.Paste(k.Doc.Copy(), image.Pt(2, 2)) }); err != nil {
		t.Fatal(err)
	}
	for _, doc := range []*document.Document{k.Doc, other} {
		if jamb, _ := doc.Library().Texture(doc.FirstOf(level.Door).Jamb); jamb.Image != "brick" {
			t.Errorf("its jambs are %q", jamb.Image)
		}
	}

	k.UsePaint(tool.Paint{Name: "wood"})
	onJamb := tool.Pointer{At: level.Point{X: 7.2, Y: 3}, Aim: tool.Aim{On: tool.OnFace, Cell: image.Pt(7, 2), Side: level.South}}
	k.Click(onJamb)
	if jamb, _ := k.Doc.Library().Texture(k.Doc.FirstOf(level.Door).Jamb); jamb.Image != "wood" {
		t.Errorf("once painted, its jambs are %q", jamb.Image)
	}

	k.UsePaint(tool.Paint{Name: "stone"})
	k.PickUp(onJamb)
	if got := k.Paints[level.WallLayer][0].Name; got != "wood" {
		t.Errorf("a right-click on a jamb picks up %q", got)
	}
}
