package document

import (
	"testing"

	"raysmith/pkg/level"
)

func TestLinkingLocksADoorInTheSameStep(t *testing.T) {
	ways := map[string]func(e *Edit, from, door int){
		"the Link tool": (*Edit).Link,
		"the inspector": func(e *Edit, from, _ int) { e.SetField([]int{from}, "target", level.Value{Text: "gate"}) },
	}
	for way, link := range ways {
		for _, kind := range []level.Kind{level.Switch, level.Trigger, level.NPC} {
			for lock, want := range map[string]string{"": level.SwitchLock, "gold": "gold"} {
				l := level.New(4, 4)
				l.Entities = []level.Entity{{Kind: kind, X: 1.5, Y: 1.5}, {Kind: level.Door, ID: "gate", Lock: lock, X: 2.5, Y: 2.5}}
				d := New(l, nil)
				if err := d.Do("Link", func(e *Edit) { link(e, l.Entities[0].Handle, l.Entities[1].Handle) }); err != nil {
					t.Fatal(err)
				}
				if got := l.Entities[1].Lock; got != want {
					t.Errorf("%s, from a %s: the lock %q has become %q", way, kind, lock, got)
				}
				d.Undo()
				if l.Entities[1].Lock != lock || l.Entities[0].Target != "" {
					t.Errorf("%s, from a %s: one undo leaves %+v", way, kind, l.Entities)
				}
			}
		}
	}
}
