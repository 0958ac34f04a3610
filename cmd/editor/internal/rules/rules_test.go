package rules

import (
	"image"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// The hall has the start in the west, a room between two doors, and space below for a copy of it all.
const hall = `{"version": 1, "textures": {"1": "stone"}, "walls": [
 [1,1,1,1,1,1,1,1,1,1,1,1],[1,0,0,0,1,0,0,0,1,0,0,1],[1,0,0,0,0,0,0,0,0,0,0,1],[1,0,0,0,1,0,0,0,1,0,0,1],[1,1,1,1,1,1,1,1,1,1,1,1],
 [0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0]],
"entities": [
 {"kind": "player", "x": 1.5, "y": 2.5}, {"kind": "switch", "x": 1.5, "y": 1.5}, {"kind": "light", "x": 2.5, "y": 1.5},
 {"kind": "door", "x": 4.5, "y": 2.5}, {"kind": "door", "x": 8.5, "y": 2.5},
 {"kind": "npc", "x": 6.5, "y": 1.5}, {"kind": "npc", "x": 6.5, "y": 3.5},
 {"kind": "pickup", "x": 1.5, "y": 3.5, "type": "goblet"}, {"kind": "pickup", "x": 2.5, "y": 3.5, "type": "goblet"},
 {"kind": "prop", "x": 3.5, "y": 1.5, "type": "table"}, {"kind": "trigger", "x": 9.5, "y": 2.5}, {"kind": "marker", "x": 10.5, "y": 1.5},
 {"kind": "exit", "x": 10.5, "y": 3.5}]}`

// The handles of its entities.
const (
	start = iota + 1
	lever
	light
	west
	east
	guard1
	guard2
	goblet1
	goblet2
	table
	trigger
	marker
	exit
)

type bench struct {
	*document.Document
	t *testing.T
}

func newBench(t *testing.T) bench {
	l, err := level.Decode(strings.NewReader(hall), "hall.json")
	if err != nil {
		t.Fatal(err)
	}
	return bench{document.New(l, nil), t}
}

func (b bench) do(f func(*document.Edit)) {
	b.t.Helper()
	if err := b.Do("Test", f); err != nil {
		b.t.Fatal(err)
	}
}

func (b bench) link(from, to int) {
	b.t.Helper()
	b.do(func(e *document.Edit) { Link(e, []int{from}, []int{to}) })
}

func (b bench) entity(handle int) *level.Entity {
	i, _ := b.Index(handle)
	return &b.Level().Entities[i]
}

func (b bench) wantRules(want ...string) {
	b.t.Helper()
	var got []string
	for i := range b.Level().Rules {
		got = append(got, NewWords(b.Document).Rule(&b.Level().Rules[i]))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		b.t.Errorf("the rules are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (b bench) makeGate() {
	b.do(func(e *document.Edit) { SetItem(e, []int{goblet1, goblet2}, DeclareItem(e, "fuse")) })
	b.link(goblet1, west)
}

const (
	takeFuse = "When “fuses” is taken, add 1 to Fuse."
	openGate = "When the trigger at 3,2 is entered, if Fuse is at least 2, take 2 from Fuse and open the door at 4,2 (once). " +
		"Otherwise show the message “You need: 2 × Fuse”."
)

// paste goes through the clipboard's text.
func (b bench) paste(c *document.Clip, at image.Point) {
	b.t.Helper()
	text, err := c.Encode()
	if err == nil {
		c, err = document.DecodeClip(text)
	}
	if err != nil {
		b.t.Fatal(err)
	}
	b.do(func(e *document.Edit) { e.Paste(c, at) })
}

func (b bench) copyOf(handles ...int) *document.Clip {
	b.Select(document.Selection{Entities: handles})
	return b.Copy()
}

func TestALinkMakesTheObviousRule(t *testing.T) {
	for _, c := range []struct {
		from, to []int
		want     string
	}{
		{[]int{lever}, []int{light}, "When the switch at 1,1 is used, if power is 0, set power to 1 and show the light at 2,1. Otherwise set power to 0 and hide the light at 2,1."},
		{[]int{trigger}, []int{guard1}, "When the trigger at 9,2 is entered, show the guard at 6,1."},
		{[]int{guard1, guard2}, []int{east}, "When “squad” is wiped out, open the door at 8,2."},
		{[]int{marker}, []int{table}, "When the table at 3,1 is used, move the player to the marker at 10,1."},
		{[]int{goblet1}, []int{exit}, "When the goblet at 1,3 is taken, show the exit at 10,3."},
		{[]int{lever}, []int{west, east}, "When the switch at 1,1 is used, open “doors”."},
		{[]int{start}, []int{west}, "When the level starts, open the door at 4,2."},
	} {
		b := newBench(t)
		before := string(b.Level().Encode())
		b.do(func(e *document.Edit) { Link(e, c.from, c.to) })
		b.wantRules(c.want)
		if target := b.entity(c.to[0]); !target.Hidden && target.Lock == "" && target.Kind != level.Prop {
			t.Errorf("%s: its target is neither hidden nor locked", c.want)
		}
		b.Undo()
		if string(b.Level().Encode()) != before {
			t.Errorf("%s: one undo does not take it back", c.want)
		}
	}
}

func TestEveryLinkIsMadeOrExplained(t *testing.T) {
	for from := start; from <= exit; from++ {
		for to := start; to <= exit; to++ {
			b := newBench(t)
			err := b.Do("Link", func(e *document.Edit) { Link(e, []int{from}, []int{to}) })
			a, z := b.entity(from).Kind, b.entity(to).Kind
			if _, done := b.Steps(); (done == 1) != (err == nil) || (err == nil) != (CanLink(a, z) || CanLink(z, a) && z != level.Player) {
				t.Errorf("%s to %s: %d steps, and %v", a, z, done, err)
			}
		}
	}
}

func TestASecondLinkAddsToTheFirst(t *testing.T) {
	b := newBench(t)
	b.link(lever, west)
	if saved := string(b.Level().Encode()); !strings.Contains(saved, `"version": 1`) || b.entity(lever).Target == "" {
		t.Errorf("a plain link is saved as\n%s", saved)
	}
	b.link(lever, east)
	b.link(lever, guard1)
	b.link(lever, east)
	b.wantRules("When the switch at 1,1 is used, open the door at 4,2, open the door at 8,2 and show the guard at 6,1.")
}

func TestAToggleFollowsWhetherItsLightStartsHidden(t *testing.T) {
	b := newBench(t)
	b.link(lever, light)
	b.link(table, light)
	b.do(func(e *document.Edit) { SetHidden(e, []int{light}, false) })
	const turns = " is used, if power is 0, set power to 1 and hide the light at 2,1. Otherwise set power to 0 and show the light at 2,1."
	b.wantRules("When the switch at 1,1"+turns, "When the table at 3,1"+turns)
}

func TestADoorOpensForEnoughOfAnItem(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	b.wantRules(takeFuse, openGate)

	w := engine.New(b.Snapshot(), b.Library(), engine.Options{NoEnemies: true})
	visit := func(x, y float64) {
		w.Player.Pos = engine.At(level.Point{X: x, Y: y})
		w.Step(engine.Input{})
	}
	walkEast := func() {
		visit(2.5, 2.5)
		for range 2 * engine.TicksPerSecond {
			w.Step(engine.Input{Forward: 127})
		}
	}
	visit(1.5, 3.5)
	walkEast()
	log := w.RuleLog()
	why, _ := NewWords(b.Document).Outcome(log[len(log)-1])
	if w.Player.Place().X > 4.5 || !strings.Contains(why, "Fuse is 1, not at least 2") {
		t.Errorf("with one fuse the player is at %v, and the log says: %s", w.Player.Place(), why)
	}
	visit(2.5, 3.5)
	walkEast()
	if w.Player.Place().X < 5 || w.Counters()[0].Value != 0 {
		t.Errorf("with both the player is at %v with %v", w.Player.Place(), w.Counters())
	}
}

func TestANeedIsReadAsItWasSetAndCanBeTakenAway(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	need := Need{Counter: "fuse", Count: 1, Keeps: true, Message: "No power."}
	b.do(func(e *document.Edit) { SetNeed(e, west, need) })
	if got := NeedOf(b.Document, b.entity(west)); got != need {
		t.Errorf("it needs %+v", got)
	}
	b.do(func(e *document.Edit) {
		SetNeed(e, west, Need{})
		SetItem(e, []int{goblet1, goblet2}, "")
	})
	b.wantRules()
	if len(b.Level().Entities) != exit || b.entity(west).Lock != "" || b.entity(goblet2).Group != "" {
		t.Errorf("something is left:\n%s", b.Level().Encode())
	}
}

func TestADoorsDefaultMessageFollowsTheItemsLabel(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	b.do(func(e *document.Edit) {
		SetNeed(e, east, Need{Counter: "fuse", Message: "No power."})
		ChangeCounter(e, "fuse", func(c *level.Counter) { c.Label = "Cog" })
	})
	var got []string
	for _, r := range b.Level().Rules[1:] {
		got = append(got, r.Else[0].Text)
	}
	if want := "You need: 2 × Cog|No power."; strings.Join(got, "|") != want {
		t.Errorf("the doors say %q, want %q", got, want)
	}
}

func TestASensorGoesWithItsDoor(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	b.Select(document.Selection{Entities: []int{west}})
	b.do(func(e *document.Edit) { e.MoveSelection(image.Pt(0, 5)) })
	b.wantRules(takeFuse, strings.ReplaceAll(openGate, ",2 ", ",7 "))
	b.Undo()
	b.paste(b.copyOf(west), image.Pt(3, 8))
	b.wantRules(takeFuse, openGate, strings.ReplaceAll(openGate, ",2 ", ",8 "))
	b.Undo()
	b.do(func(e *document.Edit) { e.Erase(document.Selection{Entities: []int{west}}) })
	b.wantRules(takeFuse)
}

func TestAnAmbushFindsItsRoom(t *testing.T) {
	b := newBench(t)
	b.do(func(e *document.Edit) { Ambush(e, []int{guard1, guard2}) })
	b.wantRules("When the trigger at 5,1 is entered, close the door at 4,2, close the door at 8,2, show “ambush” and wake “ambush” (once).",
		"When “ambush” is wiped out, open the door at 4,2 and open the door at 8,2.")
	if got := b.entity(exit + 1).Cells(); got != image.Rect(5, 1, 8, 4) || !b.entity(guard2).Hidden {
		t.Errorf("its trigger covers %v", got)
	}

	b.Undo()
	b.do(func(e *document.Edit) {
		e.SetField([]int{west, east}, "lock", level.Value{Text: "gold"})
		Ambush(e, []int{guard1, guard2})
	})
	if len(ActingOn(b.Level(), b.entity(east))) > 0 || len(ActingOn(b.Level(), b.entity(west))) != 2 {
		t.Error("of the locked doors, the ambush must close and open only the way in")
	}
}

func TestAnAmbushDoesNotSpringAtADoorsSensor(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	sensor, _ := b.Sensor(b.entity(west))
	b.do(func(e *document.Edit) { Ambush(e, []int{west, guard1, guard2, sensor.Handle}) })
	if got := b.entity(exit + 2).Cells(); got != image.Rect(5, 1, 8, 4) {
		t.Errorf("its trigger covers %v", got)
	}
}

func TestAnAmbushCoversARoomWithAPillar(t *testing.T) {
	b := newBench(t)
	b.do(func(e *document.Edit) {
		e.SetCell(level.WallLayer, image.Pt(5, 1), 1)
		e.SetCell(level.WallLayer, image.Pt(7, 3), 1)
		Ambush(e, []int{guard1, guard2})
	})
	if got := b.entity(exit + 1).Cells(); got != image.Rect(5, 1, 8, 4) {
		t.Errorf("its trigger covers %v", got)
	}
}

func TestAnAmbushDoesNotWaitForDeathsThatCannotHappen(t *testing.T) {
	b := newBench(t)
	b.do(func(e *document.Edit) {
		e.SetField([]int{guard2}, "invulnerable", level.Value{Flag: true})
		Ambush(e, []int{guard1, guard2})
	})
	b.wantRules("When the trigger at 5,1 is entered, close the door at 4,2, close the door at 8,2, show “ambush” and wake “ambush” (once).")
}

func TestMoreTextKeepsItsSpeaker(t *testing.T) {
	use := func(name string, do ...level.Action) level.Rule {
		return level.Rule{When: level.When{Event: level.OnUse, Name: name}, Do: do}
	}
	l := &level.Level{Rules: []level.Rule{use("smith", level.Action{Verb: level.Say, Speaker: "Smith", Portrait: "face"}), use("smith"), use("note")}}
	for index, want := range []string{"Smithface", "Smithface", ""} {
		if got := NewAction(l, index, level.Say); got.Speaker+got.Portrait != want {
			t.Errorf("in rule %d it is said by %q with the portrait %q", index, got.Speaker, got.Portrait)
		}
	}
}

func TestAPastedPuzzleWorksByItself(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	b.Select(b.Within(image.Rect(0, 0, 12, 5)))
	whole := b.Copy()
	b.paste(whole, image.Pt(0, 5))
	second := strings.NewReplacer("Fuse is", "Fuse 2 is", "from Fuse", "from Fuse 2", "to Fuse", "to Fuse 2", "fuses", "fuses1", ",2 ", ",7 ")
	b.wantRules(takeFuse, openGate, second.Replace(takeFuse), second.Replace(openGate))

	other := newBench(t)
	other.paste(whole, image.Pt(0, 5))
	other.wantRules(takeFuse, strings.ReplaceAll(openGate, ",2 ", ",7 "))
}

func TestACopyOfOneItemIsOneMore(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	b.paste(b.copyOf(goblet1), image.Pt(3, 3))
	b.wantRules(takeFuse, openGate)
	b.paste(b.copyOf(goblet1, goblet2), image.Pt(1, 6))
	if got := PlacedCount(b.Level(), "fuse"); got != 5 {
		t.Errorf("there are %d fuses", got)
	}
}

func TestRulesSurviveCuttingRenamingAndResizing(t *testing.T) {
	b := newBench(t)
	b.link(table, west)
	b.link(table, guard1)
	const rule = "When the table at 3,1 is used, open the door at 4,2 and show the guard at 6,1."
	for handle, at := range map[int]image.Point{table: {3, 1}, west: {4, 2}} {
		clip := b.copyOf(handle)
		b.do(func(e *document.Edit) { e.Remove(b.Selection()) })
		b.paste(clip, at)
		b.wantRules(rule)
	}
	b.do(func(e *document.Edit) {
		e.SetField([]int{guard1}, "id", level.Value{Text: "boss"})
		e.Resize(image.Rect(0, 0, 20, 20))
	})
	b.wantRules(strings.Replace(rule, "the guard at 6,1", "“boss”", 1))
	if b.Do("Test", func(e *document.Edit) { e.SetField([]int{guard1}, "id", level.Value{}) }) == nil {
		t.Error("an id that a rule names can be taken away")
	}
}

func TestGroupsAndCountersCanBeRenamed(t *testing.T) {
	b := newBench(t)
	b.makeGate()
	b.do(func(e *document.Edit) {
		e.SetField([]int{goblet1, goblet2}, "group", level.Value{Text: "cups"})
		e.RenameCounter("fuse", "cell")
		e.SetCounterLasting("cell", true)
	})
	b.wantRules("When “cups” is taken, add 1 to Fuse.", openGate)
	if b.Game().Counters["cell"].Label != "Fuse" || len(b.Level().Counters) > 0 {
		t.Errorf("the game has %v, and the level %v", b.Game().Counters, b.Level().Counters)
	}
	b.Undo()
	if len(b.Game().Counters) > 0 {
		t.Error("undo leaves the counter in the game")
	}
}

func TestDeletingTakesAwayWhatNamedIt(t *testing.T) {
	b := newBench(t)
	b.link(lever, light)
	b.link(table, west)
	b.link(table, east)
	b.do(func(e *document.Edit) { AddText(e, guard1, "Halt!\n\nWho goes there?") })
	if pages := b.Level().Rules[2].Do[0].Pages; len(pages) != 2 {
		t.Errorf("the pages are %q", pages)
	}
	b.do(func(e *document.Edit) { e.Erase(document.Selection{Entities: []int{light, west, guard1}}) })
	b.wantRules("When the table at 3,1 is used, open the door at 8,2.")
}

// BenchmarkEditAmongManyRules is one committed change to one rule of as many as a level can have.
func BenchmarkEditAmongManyRules(b *testing.B) {
	l := level.New(8, 8)
	for range level.MaxRules {
		l.Rules = append(l.Rules, newToggle(level.When{Event: level.OnUse, Name: "lever"}, "power"))
	}
	doc := document.New(l, nil)
	for b.Loop() {
		if err := doc.Do("Once", func(e *document.Edit) { e.ChangeRule(0, func(r *level.Rule) { r.Once = !r.Once }) }); err != nil {
			b.Fatal(err)
		}
	}
}
