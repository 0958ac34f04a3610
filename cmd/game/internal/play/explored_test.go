package play

import (
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func (a *Attempt) chart() string {
	var rows []string
	for y := range a.Level.Walls.Height {
		row := []byte(strings.Repeat("?", a.Level.Walls.Width))
		for x := range row {
			if a.Explored.Has(x, y) {
				row[x] = ".#"[a.World.Wall(x, y)]
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestWhatIsBehindADoorIsExploredOnceItOpensAndStaysSo(t *testing.T) {
	l, err := level.Decode(strings.NewReader(`{"version": 1, "walls": [[1,1,1,1,1,1,1,1], [1,0,0,0,0,1,0,1], [1,1,1,1,1,1,1,1]],
		"entities": [{"kind": "player", "x": 1.6, "y": 1.5}, {"kind": "door", "x": 2.5, "y": 1.5}]}`), "")
	if err != nil {
		t.Fatal(err)
	}
	a := Start(&Stage{Level: l, Library: level.NewLibrary(l, nil, nil)}, engine.Options{})
	if got := a.chart(); got != "####???? #..????? ####????" {
		t.Errorf("at the start: %s", got)
	}
	for range 10 * engine.TicksPerSecond {
		a.Step(engine.Input{Buttons: engine.Use})
	}
	if got := a.chart(); got != "######?? #....#?? ######??" || a.World.Doors()[0].Open != 0 {
		t.Errorf("after the door has opened and closed: %s", got)
	}
}
