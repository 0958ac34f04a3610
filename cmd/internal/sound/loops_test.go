package sound

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// corridor puts the player at the west end of twelve cells, facing east.
func corridor(entities, rules string) *studio {
	s := newStudio()
	l := must(level.Decode(strings.NewReader(`{"version": 2, "walls": [[1,1,1,1,1,1,1,1,1,1,1,1],[0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,1,1,1,1]],
		"entities": [{"kind": "player", "x": 0.5, "y": 1.5}, `+entities+`], "rules": [`+rules+`]}`), "corridor.json"))
	s.world = engine.New(l, level.NewLibrary(l, nil, s.files), engine.Options{})
	return s
}

// pass plays some seconds of the world, and returns the gain in each ear after a further half.
func (s *studio) pass(seconds float64, in engine.Input) (left, right float64) {
	for range int(seconds * engine.TicksPerSecond) {
		s.world.Step(in)
		for _, e := range s.world.Events() {
			if e.Source != nil {
				s.PlayEvent(s.world, e)
			}
		}
	}
	s.Listen(s.world)
	return s.hear(0.5)
}

func TestALoopFadesToItsRadiusAndIsPanned(t *testing.T) {
	for fields, want := range map[string]float64{`"x": 2.5`: 1, `"x": 2.5, "volume": 0.5`: 0.5, `"x": 5.5`: 0.25, `"x": 8.5`: 0, `"x": 10.5, "radius": 16`: 0.25} {
		s := corridor(`{"kind": "sound", "sound": "hum.wav", "y": 1.5, `+fields+`}`, "")
		if left, right := s.pass(0, engine.Input{}); left != want || right != want {
			t.Errorf("%s is heard at %v, %v; want %v", fields, left, right, want)
		}
	}
	s := corridor(`{"kind": "sound", "sound": "hum.wav", "x": 2.5, "y": 1.5}`, "")
	s.ListenAs(Listener{s.world, s.world.Player.Pos, engine.Degrees(90)})
	if left, right := s.hear(0.5); left != 1 || right != 0.2 {
		t.Errorf("a sound to the left is heard at %v, %v", left, right)
	}
	s.StopLoops()
	if left, _ := s.hear(0.5); left != 0 || len(s.voices)+len(s.loops) != 0 {
		t.Errorf("stopped, it is heard at %v", left)
	}
}

func TestRulesStartAndStopALoop(t *testing.T) {
	s := corridor(`{"kind": "sound", "sound": "hum.wav", "x": 1.5, "y": 1.5, "id": "motor", "hidden": true}`,
		`{"when": {"start": true}, "do": [{"wait": 1}, {"show": "motor"}, {"wait": 1}, {"hide": "motor"}]}`)
	for i, want := range []float64{0, 1, 0} {
		if left, _ := s.pass(0.8, engine.Input{}); left != want {
			t.Errorf("at step %d it is heard at %v", i, left)
		}
	}
}

// treble is the size of the steps between samples, for that of the samples.
func (s *studio) treble() float64 {
	mix := make([]byte, frameBytes*SampleRate/2)
	must(s.Read(mix))
	var steps, size, before float64
	for i := 0; i < len(mix); i += frameBytes {
		sample := float64(int16(binary.LittleEndian.Uint16(mix[i:])))
		steps += math.Abs(sample - before)
		size += math.Abs(sample)
		before = sample
	}
	return steps / size
}

func TestAClosedDoorMufflesWhatIsRightBehindIt(t *testing.T) {
	const door = `{"kind": "door", "x": 1.5, "y": 1.5}, `
	s := corridor(door+`{"kind": "sound", "sound": "hum.wav", "x": 2.2, "y": 1.5}`, "")
	closed, _ := s.pass(0, engine.Input{})
	open, _ := s.pass(1.5, engine.Input{Buttons: engine.Use})
	if closed != muffled || open != 1 {
		t.Errorf("it is heard at %v while the door is closed, and at %v after", closed, open)
	}
	s = corridor(door+`{"kind": "sound", "sound": "sizzle", "x": 2.2, "y": 1.5}`, "")
	s.pass(0, engine.Input{})
	dull := s.treble()
	s.pass(1.5, engine.Input{Buttons: engine.Use})
	if bright := s.treble(); dull > 0.9*bright {
		t.Errorf("the treble is %.2f behind the door, and %.2f in the open", dull, bright)
	}
}

func TestOnlyTheLoudestLoopsPlay(t *testing.T) {
	var many []string
	for i := range 50 {
		many = append(many, `{"kind": "sound", "y": 1.5, "x": `+string(rune('1'+i%5))+`.`+string(rune('0'+i/5))+`}`)
	}
	s := corridor(strings.Join(many, ","), "")
	s.Listen(s.world)
	for key := range s.loops {
		if key.pos.X > 3*engine.One {
			t.Errorf("one at %v plays", key.pos)
		}
	}
	if len(s.loops) != maxLoops {
		t.Errorf("%d loops play", len(s.loops))
	}
}

func TestHidingStopsASingleSound(t *testing.T) {
	s := corridor(`{"kind": "sound", "sound": "wind", "x": 1.5, "y": 1.5, "id": "gust", "hidden": true, "single": true}`,
		`{"when": {"start": true}, "do": [{"wait": 0.1}, {"show": "gust"}, {"wait": 1}, {"hide": "gust"}]}`)
	s.pass(0.5, engine.Input{})
	playing := len(s.voices)
	s.pass(1, engine.Input{})
	if playing != 1 || len(s.voices) != 0 {
		t.Errorf("%d voices once it is shown, and %d once it is hidden", playing, len(s.voices))
	}
}
