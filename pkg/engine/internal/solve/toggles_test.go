package solve

import (
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

func TestOnlyAToggleAtHandIsHarmless(t *testing.T) {
	setting := func(value int, opens, closes string) []level.Action {
		return []level.Action{{Verb: level.Set, Name: "on", Amount: value}, {Verb: level.Open, Name: opens}, {Verb: level.Close, Name: closes}}
	}
	toggle := level.Rule{When: level.When{Event: level.OnUse, Name: "lever"}, If: []level.Condition{{Counter: "on", AtLeast: 1}}}
	toggle.Do = setting(0, "b", "a")
	toggle.Else = setting(1, "a", "b")
	legend := sketch.Legend{'l': {Kind: level.Switch, ID: "lever"}, 'A': {Kind: level.Door, ID: "a", Lock: level.SwitchLock}, 'B': {Kind: level.Door, ID: "b"}}
	for rows, harmless := range map[string]bool{
		".B..l.>.AE":    true,
		"..l.>.A.BE":    false, // one door lies behind the other
		"tB..l.>.AE.T":  false, // a teleporter leads behind one
		".B..l.g>.G.AE": false, // the way to the switch has a gate of its own
		">B..l...AE":    false, // play begins behind one
	} {
		l := sketch.Draw(rows, legend)
		l.Rules = []level.Rule{toggle}
		library := level.NewLibrary(l, nil, nil)
		player, _ := l.Start()
		survey, err := Prepare(t.Context(), Setup{Level: l, Library: library, Starts: []geom.Vec{geom.At(player.Pos())}, Least: engine.StartingInventory(library)})
		if err != nil {
			t.Fatal(err)
		}
		if found := (toggleFinder{survey.Puzzle("normal")}).harmless(survey.Graph.Starts[0]); (len(found.doors) == 2) != harmless {
			t.Errorf("%s: found %+v", rows, found)
		}
	}
}
