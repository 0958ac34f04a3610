package play

import (
	"context"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

func corridor(t *testing.T) (*level.Level, *level.Library) {
	l, err := level.Decode(strings.NewReader(`{"version": 1, "walls": [[0,0,0,0,0,0,0,0,0,0]], "entities": [
		{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "door", "x": 2.5, "y": 0.5},
		{"kind": "npc", "x": 5.5, "y": 0.5, "behavior": "patrol"}, {"kind": "exit", "x": 9.5, "y": 0.5}]}`), "corridor.json")
	if err != nil {
		t.Fatal(err)
	}
	return l, level.NewLibrary(l, nil, nil)
}

func recorded(t *testing.T) *playtest.Recording {
	l, library := corridor(t)
	_, recordings := BotJob{Player: bot.New(l, library, "corridor.json")}.Run(t.Context())
	return recordings[0]
}

func TestARunOpensDoorsAndPatrolsUnnoticed(t *testing.T) {
	l, library := corridor(t)
	run := NewRun(l, library, "")
	for range 100 {
		run.Advance(0.011, engine.Place{X: 1.7, Y: 0.5})
	}
	w := run.World
	if guard := w.Characters()[0]; w.Tick() < 65 || w.Tick() > 66 || w.DoorAt(image.Pt(2, 0)).Open != engine.One || guard.Pos.X.Float() == 5.5 || guard.Roused() {
		t.Errorf("after %d ticks the door is %v open, and the guard at %v", w.Tick(), w.DoorAt(image.Pt(2, 0)).Open.Float(), guard.Pos.Point())
	}
	if run.Advance(1, engine.Place{X: 9.5, Y: 0.5}); w.Outcome() != engine.Playing {
		t.Error("the onlooker took the exit")
	}
}

func TestAReplaySeeksBothWays(t *testing.T) {
	l, library := corridor(t)
	r := NewReplay(recorded(t), l, library)
	r.Seek(1)
	first := r.World.Digest()
	if r.Seek(999); r.Misfit != nil || r.World.Outcome() != engine.Finished {
		t.Fatalf("it ends as %v: %v", r.World.Outcome(), r.Misfit)
	}
	if r.Seek(1); r.World.Digest() != first {
		t.Error("going back gave another state")
	}
}

func TestAReplayOfAnEditedLevelFollowsTheTrail(t *testing.T) {
	l, library := corridor(t)
	recording := recorded(t)
	exact := NewReplay(recording, l.Clone(), library)
	l.Walls.Set(4, 0, 1)
	loose := NewReplay(recording, l, library)
	if loose.Misfit == nil || loose.World != nil {
		t.Fatal("it takes the level for the same")
	}
	for _, length := loose.Seconds(); length > 0; length -= 0.23 {
		exact.Seek(length)
		if loose.Seek(length); math.Abs(loose.Place().X-exact.Place().X) > 0.1 {
			t.Errorf("at %.2f s it is at %v, and was at %v", length, loose.Place(), exact.Place())
		}
	}
}

func TestHeatIsTheTimeSpentInACell(t *testing.T) {
	at := func(tick int, x float64) playtest.Sample {
		return playtest.Sample{Tick: tick, Place: engine.Place{X: x}}
	}
	r := &playtest.Recording{Trail: []playtest.Sample{at(0, 0.5), at(30, 1.5), at(9000, 2.5)}}
	if heat := Heat([]*playtest.Recording{r, r}); len(heat) != 2 || heat[image.Pt(0, 0)] != 0.25 || heat[image.Pt(1, 0)] != 1 {
		t.Error(heat)
	}
}

func TestAnArchiveKeepsEachLevelsRecordings(t *testing.T) {
	dir := t.TempDir()
	archive, other := ArchiveFor(dir, "/one/yard.json"), ArchiveFor(dir, "/two/yard.json")
	for _, by := range []string{"Bot", "Bot", "You"} {
		if _, err := archive.Save(recorded(t), by); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(string(archive), "notes.txt"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if latest := archive.Latest(3); len(latest) != 2 || latest[0].By != "You" || !archive.Holds(latest[1]) || other.Latest(3) != nil {
		t.Errorf("got %v", latest)
	}
}

func TestACancelledBotLeavesNothing(t *testing.T) {
	l, library := corridor(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := BotJob{Player: bot.New(l, library, ""), Seeds: 5, Progress: func(float64) { cancel() }}
	if lines, recordings := job.Run(ctx); recordings != nil || len(lines) != 1 {
		t.Errorf("got %q and %d recordings", lines, len(recordings))
	}
}
