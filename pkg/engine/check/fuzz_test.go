package check

import (
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// wantSoundPlay fails where the checker fails, a restless player ends up inside something, or the same inputs play differently.
func wantSoundPlay(t *testing.T, s Subject) {
	t.Helper()
	s.Budget = 20_000
	if failure := find(reportOn(t, s), "internal-error"); failure != nil {
		t.Fatal(failure.Message)
	}
	roam := func() string {
		w := engine.New(s.Level, s.Library, engine.Options{Seed: 1})
		r := rand.New(rand.NewPCG(1, 2))
		var in engine.Input
		for tick := range 600 {
			if tick%12 == 0 {
				in = engine.Input{Forward: 127, Turn: int16(r.IntN(1600) - 800), Buttons: engine.Buttons(r.IntN(128)), Choice: uint8(r.IntN(3))}
			}
			w.Step(in)
			if !w.Player.Pos.Cell().In(s.Level.Bounds()) {
				t.Fatalf("the player is outside the map at tick %d", tick)
			}
		}
		return w.Digest()
	}
	if first, second := roam(), roam(); first != second {
		t.Error("the same inputs play differently")
	}
}

func FuzzRulesInPlay(f *testing.F) {
	for _, rules := range []string{collect + "," + panel, buy, toggle, ambush, strings.Replace(timed, "SECONDS", "2", 1),
		`{"when": {"death": "crate"}, "do": [{"show": "boards"}, {"teleport": "far"}, {"hurt": 5}]}`,
		`{"when": {"use": "warden"}, "do": [{"say": ["a", "b"], "choices": [{"text": "x", "do": [{"finish": "out"}]}, {"text": "y"}]}]}`,
	} {
		f.Add(rules)
	}
	f.Fuzz(func(t *testing.T, rules string) {
		if _, err := level.Decode(strings.NewReader(`{"version": 2, "walls": [[0]], "rules": [`+rules+`]}`), "rules"); err != nil {
			return
		}
		wantSoundPlay(t, dangerous(t, "fa>xC.h.AE nbvk#mp#BX f.d~#.H#..", rules, "knife", "pistol"))
	})
}

// Each three bytes are a cell's floor, its ceiling, and what is in it.
func FuzzHeights(f *testing.F) {
	const width, height, things = 6, 3, "......#DPLgGcd~*To"
	f.Add([]byte{0, 8, 0, 2, 10, 0, 4, 12, 9, 250, 8, 14, 0, 3, 7}, true)
	f.Add([]byte{0, 8, 0, 128, 127, 1, 127, 128, 8, 6, 20, 9, 0, 5, 12}, false)
	f.Fuzz(func(t *testing.T, cells []byte, jump bool) {
		cells = append(cells[:len(cells):len(cells)], make([]byte, 3*width*height)...)
		rows := []byte(">..... ..t... .....E")
		for i := range width * height {
			if at := i + i/width; rows[at] == '.' {
				rows[at] = things[int(cells[3*i+2])%len(things)]
			}
		}
		l := sketch.Dangerous(string(rows), sketch.Legend{'L': {Kind: level.Platform, Height: int(int8(cells[2]))}})
		l.Ceilings = level.NewGrid(width, height)
		for i := range width * height {
			l.SetFloorHeight(i%width, i/width, int(int8(cells[3*i])))
			if ceiling := int(int8(cells[3*i+1])); ceiling != 0 {
				l.Ceilings.Cells[i] = 1
				l.SetCeilingHeight(i%width, i/width, ceiling)
			}
		}
		wantSoundPlay(t, withJump(l, jump))
	})
}
