package logic

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// log is a World that notes what is done to it.
type log struct {
	key    string
	done   []Action
	counts [4]int
	spent  map[int]bool
	waits  []Thread
}

func (l *log) HasKey(color string) bool    { return color == l.key }
func (l *log) IsDead(int) bool             { return true }
func (l *log) Count(counter int) int       { return l.counts[counter] }
func (l *log) SetCount(counter, value int) { l.counts[counter] = value }
func (l *log) Spent(rule int) bool         { return l.spent[rule] }
func (l *log) Spend(rule int)              { l.spent[rule] = true }
func (l *log) Postpone(rest Thread, _ int) { l.waits = append(l.waits, rest) }
func (l *log) Cancel(int)                  {}
func (l *log) Tested(int, int)             {}
func (l *log) Perform(a Action)            { l.done = append(l.done, a) }

func compiled(rows string, legend sketch.Legend) *Table {
	l := sketch.Draw(rows, legend)
	return Compile(l, level.NewLibrary(l, nil, nil), NewNames(l.Entities, nil))
}

func TestEachKindBecomesItsRule(t *testing.T) {
	table := compiled("WwkxgGTtEBn", sketch.Legend{
		'k': {Kind: level.NPC, Target: "w"},
		'x': {Kind: level.Trigger, Text: "Hush", Target: "n"},
		'B': {Kind: level.Exit, Back: true},
		'n': {Kind: level.NPC, ID: "n"},
	})
	for _, c := range []struct {
		when Event
		key  string
		want []Action
	}{
		{On(Use, 1), "", []Action{{Verb: Open, Entity: 0}}},
		{On(Death, 2), "", []Action{{Verb: Open, Entity: 0}}},
		{On(Use, 2), "", nil},
		{On(Enter, 3), "", []Action{{Verb: Message, Text: "Hush", Sound: "message"}, {Verb: Wake, Entity: 10}}},
		{On(Take, 4), "", []Action{{Verb: GiveKey, Text: "gold"}}},
		{On(Use, 5), "gold", []Action{{Verb: Admit, Entity: 5}}},
		{On(Use, 5), "red", []Action{{Verb: Message, Text: "You need the gold key", Sound: "door-locked"}}},
		{On(Enter, 6), "", []Action{{Verb: Teleport, Entity: 7}}},
		{On(Enter, 8), "", []Action{{Verb: Finish, Entity: 8}}},
		{On(Enter, 9), "", []Action{{Verb: GoBack, Entity: 9}}},
	} {
		w := &log{key: c.key}
		runner := NewRunner(table)
		runner.Fire(c.when, w)
		if !reflect.DeepEqual(w.done, c.want) {
			t.Errorf("cause %d at entity %d does %+v", c.when.Cause(), c.when.Entity(), w.done)
		}
	}
	openers := table.Openers()
	if !slices.Equal(openers[0], []Event{On(Use, 1), On(Death, 2)}) || !slices.Equal(openers[5], []Event{On(Take, 4)}) {
		t.Errorf("the openers are %v", openers)
	}
}

func TestAnExitComesBeforeATeleporterInItsCell(t *testing.T) {
	l := sketch.Draw("TtUE", nil)
	l.Entities[3].X = 0.5
	table := Compile(l, level.NewLibrary(l, nil, nil), NewNames(l.Entities, nil))
	if portal, _ := table.Portal(image.Pt(0, 0)); portal != On(Enter, 3) {
		t.Errorf("the portal is entity %d", portal.Entity())
	}
	if _, ok := table.Portal(image.Pt(2, 0)); ok {
		t.Error("a teleporter that leads nowhere takes the player away")
	}
}
