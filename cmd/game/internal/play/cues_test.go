package play

import (
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// heardOnAWalk goes along a corridor, with an edit near its end, and lists what its cues play.
func heardOnAWalk(t *testing.T, game *level.Game) (heard []string) {
	t.Helper()
	load := func(name string) *Stage {
		l, err := level.Decode(strings.NewReader(`{"version": 2, "name": "`+name+`", "textures": {"1": "planks", "2": {"image": "sand", "footstep": "own.wav"}},
			"walls": [[0,0,0,0,0,0,0,0]], "floors": [[1,1,1,2,0,0,0,0]], "entities": [{"kind": "player", "x": 0.5, "y": 0.5},
			{"kind": "sound", "x": 7.5, "y": 0.5, "sound": "knock", "single": true, "radius": 4},
			{"kind": "sound", "x": 1.5, "y": 0.5, "sound": "sting", "single": true, "hidden": true}, {"kind": "sound", "x": 2.5, "y": 0.5}]}`), "a.json")
		if err != nil {
			t.Fatal(err)
		}
		return &Stage{"a.json", l, level.NewLibrary(l, game, nil)}
	}
	a := Start(load("before"), engine.Options{})
	for tick := range 240 {
		if tick == 230 {
			a.Reload(load("after"))
		}
		a.Step(engine.Input{Forward: 127})
		if a.Cues.Footstep != "" {
			heard = append(heard, a.Cues.Footstep)
		}
		for _, single := range a.Cues.Singles {
			heard = append(heard, single.Sound)
		}
	}
	return heard
}

func TestFootstepsFollowTheFloorAndASingleSoundPlaysOnce(t *testing.T) {
	if got := heardOnAWalk(t, nil); !slices.Equal(got, []string{"step-wood", "own.wav", "knock"}) {
		t.Errorf("heard %q", got)
	}
	if got := heardOnAWalk(t, &level.Game{Without: []level.Feature{level.Footsteps}}); !slices.Equal(got, []string{"knock"}) {
		t.Errorf("without footsteps, heard %q", got)
	}
}
