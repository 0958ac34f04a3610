package document

import (
	"bytes"
	"flag"
	"image"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// randomEdit does one of everything that an Edit can.
func randomEdit(t *rapid.T, d *Document, e *Edit) {
	n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
	cell := func() image.Point { return image.Pt(n(-1, 9), n(-1, 7)) }
	id := func() level.TextureID { return level.TextureID(n(0, 3)) }
	handle := func() int { return n(1, d.lastHandle) }
	word := func() string { return rapid.SampledFrom([]string{"", "gate", "wood", "é"}).Draw(t, "word") }
	edits := []func(){
		func() { e.SetCell(level.Layer(n(0, level.LayerCount-1)), cell(), id()) },
		func() { c := cell(); e.SetCell(level.WallLayer, c, 3); e.SetCell(level.WallLayer, c, id()) },
		func() { e.SetFace(cell(), level.Side(n(0, 3)), id()) },
		func() {
			p := level.Center(cell())
			e.AddEntity(level.Entity{Kind: level.Catalogue()[n(0, 12)].Kind, X: p.X, Y: p.Y})
		},
		func() {
			e.AddSegment(level.Segment{From: level.Center(cell()), To: level.Center(cell()), Texture: id()})
		},
		func() { e.SetField([]int{handle()}, "id", level.Value{Text: word()}) },
		func() { e.SetField([]int{handle()}, "radius", level.Value{Number: float64(n(0, 20))}) },
		func() { e.Link(handle(), handle()) },
		func() { e.Select(d.Selection().With(d.Within(Span(cell(), cell())))) },
		func() { e.Select(d.Selection().Without(d.Within(Span(cell(), cell())))) },
		func() { e.Erase(d.Within(Span(cell(), cell()))) },
		func() { e.MoveSelection(cell().Sub(image.Pt(4, 3))) },
		func() { e.SlideObjects(level.Point{X: 0.1, Y: -0.3}) },
		func() { e.TurnSelection(Turn(n(0, 3))) },
		func() {
			if c := d.Copy(); c != nil {
				e.Paste(c.Turned(Turn(n(0, 3))), cell())
			}
		},
		func() { e.Resize(Span(cell(), cell())) },
		func() { e.ReplaceTexture(id(), e.TextureID(level.Texture{Image: "wood"}), Scope{}) },
		func() { e.ChangeSettings(func(l *level.Level) { l.Name, l.Ambient = word(), float64(n(0, 5))/4 }) },
		func() { e.ChangeGame(func(g *level.Game) { g.Title, g.Tunes = word(), With(g.Tunes, word(), word()) }) },
		func() { PropTypes.declare(e, word(), level.NewPropType()) },
		func() { PropTypes.Change(e, word(), func(p *level.PropType) { p.Radius = float64(n(0, 3)) / 4 }) },
		func() { PropTypes.Remove(e, word()) },
		func() {
			e.AddRule(level.Rule{When: level.When{Event: level.OnUse, Name: word()}, Do: []level.Action{{Verb: level.Open, Name: word()}}})
		},
		func() {
			e.ChangeRule(n(0, 2), func(r *level.Rule) { r.If = append(r.If, level.Condition{Counter: word()}) })
		},
		func() { e.SwapRules(n(0, 2), n(0, 2)) },
		func() { e.RemoveRules(n(0, 2)) },
		func() { e.RenameCounter(word(), word()) },
		func() { e.SetCounterLasting(word(), n(0, 1) == 0) },
		func() { e.SetField([]int{handle()}, "group", level.Value{Text: word()}) },
		e.Show,
		e.Restart,
	}
	edits[n(0, len(edits)-1)]()
}

func TestAnyEditsUndoAndRedoToTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newVault(t)
		states := []string{textWithGame(d)}
		for range rapid.IntRange(1, 16).Draw(t, "transactions") {
			if rapid.IntRange(0, 7).Draw(t, "undo first") == 0 {
				d.Undo()
			}
			_, before := d.Steps()
			e := d.Begin("Edit")
			for range rapid.IntRange(1, 4).Draw(t, "edits") {
				randomEdit(t, d, e)
			}
			if !strings.HasPrefix(states[before], string(d.Snapshot().Encode())) {
				t.Fatal("a snapshot shows an open edit")
			}
			_ = e.Commit() // a refused one must leave no trace, which is checked below
			if _, done := d.Steps(); done > before {
				states = append(states[:done], textWithGame(d))
			}
			checkState(t, d, states)
		}
		for i := len(states) - 1; i >= 0; i-- {
			d.GoTo(i)
			checkState(t, d, states)
		}
		if d.LevelModified() || !SameGame(d.Game(), new(level.Game)) {
			t.Fatal("modified after undoing everything")
		}
		for range states {
			d.Redo()
			checkState(t, d, states)
		}
	})
}

func textWithGame(d *Document) string { return text(d) + string(d.Game().Encode()) }

// checkState also holds the world to one that is made afresh, and the file to being readable.
func checkState(t *rapid.T, d *Document, states []string) {
	_, done := d.Steps()
	saved := d.Level().Encode()
	if textWithGame(d) != states[done] {
		t.Fatalf("after %d steps:\n%s\nwant:\n%s", done, textWithGame(d), states[done])
	}
	_, err := level.Decode(bytes.NewReader(saved), "saved")
	must(t, err)
	if mostBytesInGrids(d.Level())+mostBytesBesideGrids(d.Level()) < len(saved) {
		t.Fatal("the bound is less than the file's size")
	}
	if kept := d.sizeBound; kept != (sizeBound{}) && kept.grids+kept.rest < len(saved) {
		t.Fatal("the bound that is kept up to date is less than the file's size")
	}
	fresh := engine.New(d.Level(), d.Library(), engine.Options{Everything: true})
	for c := range cellsIn(d.Level().Bounds()) {
		if fresh.Contents(c.X, c.Y) != d.World().Contents(c.X, c.Y) || fresh.Face(c.X, c.Y, level.West) != d.World().Face(c.X, c.Y, level.West) {
			t.Fatalf("the world is out of step at %v", c)
		}
	}
	if s := d.Selection(); len(d.Selected()) != len(s.Entities) || len(s.Segments) > 0 && s.Segments[len(s.Segments)-1] >= len(d.Level().Segments) {
		t.Fatalf("the selection %v holds what is gone", s)
	}
}

func TestAnEditThatChangesNothingIsNoStep(t *testing.T) {
	d := newVault(t)
	must(t, d.Do("Paint", func(e *Edit) {
		e.SetCell(level.WallLayer, image.Pt(0, 0), 1)
		e.SetCell(level.FloorLayer, image.Pt(-1, 0), 1)
		e.SetField([]int{3}, "lock", level.Value{Text: "switch"})
		e.ChangeSettings(func(l *level.Level) { l.Name = "Vault" })
	}))
	if all, _ := d.Steps(); all != 0 || d.LevelModified() {
		t.Errorf("%d steps, modified %v", all, d.LevelModified())
	}
}

func TestAnInterruptedEditChangesNothingMore(t *testing.T) {
	d := newVault(t)
	before := text(d)
	e := d.Begin("Paint")
	e.SetCell(level.WallLayer, image.Pt(2, 2), 1)
	d.Undo()
	e.SetCell(level.WallLayer, image.Pt(2, 3), 1)
	e.AddEntity(level.Entity{Kind: level.Key})
	must(t, e.Commit())
	if text(d) != before {
		t.Errorf("the level changed:\n%s", text(d))
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	add := func(kind level.Kind, n int) func(*Edit) {
		return func(e *Edit) {
			for range n {
				e.AddEntity(level.Entity{Kind: kind})
			}
		}
	}
	for want, edit := range map[string]func(*Edit){
		"1025 lights":    add(level.Light, level.MaxLights+1),
		"50005 entities": add(level.Key, level.MaxEntities),
		"20001 thin walls": func(e *Edit) {
			for range level.MaxSegments {
				e.AddSegment(level.Segment{})
			}
		},
		"from 1 to 1024": func(e *Edit) { e.Resize(image.Rect(-1, 0, level.MaxSize, 4)) },
		"64 MiB": func(e *Edit) {
			e.AddEntity(level.Entity{Kind: level.Trigger, Text: strings.Repeat("x", level.MaxFileBytes)})
		},
		"Props":      func(e *Edit) { e.SetField([]int{1}, "props", level.Value{Text: "{oops"}) },
		`id "gate"`:  func(e *Edit) { e.SetField([]int{1}, "id", level.Value{Text: "gate"}) },
		"limit of 1": func(e *Edit) { e.ChangeSettings(func(l *level.Level) { l.Ambient = 2 }) },
	} {
		d := newVault(t)
		before := text(d)
		wantError(t, d.Do("Edit", edit), want)
		if text(d) != before || d.LevelModified() {
			t.Errorf("%s: a refused edit left a trace", want)
		}
	}
}
