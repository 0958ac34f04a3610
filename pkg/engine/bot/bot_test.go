package bot

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/pilot"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

func playLevel(t *testing.T, l *level.Level, options engine.Options) *Result {
	t.Helper()
	result, err := New(l, level.NewLibrary(l, nil, nil), "test.json").Play(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

var cast = sketch.Legend{
	'n': {Kind: level.NPC, Type: "guard", Angle: 180},
	'c': {Kind: level.NPC, Type: "creature", Angle: 180},
	'b': {Kind: level.NPC, Type: "boss", Angle: 180},
	'k': {Kind: level.NPC, Type: "guard", Target: "w"},
	'f': {Kind: level.NPC, Type: "civilian", Behavior: "flee", Target: "w", Angle: 180},
	'i': {Kind: level.NPC, Type: "civilian"},
	'+': {Kind: level.Pickup, Type: "medkit"},
	's': {Kind: level.Pickup, Type: "shotgun"},
}

func TestScenes(t *testing.T) {
	knife := &engine.Inventory{Health: 100, Weapons: []string{"knife"}}
	for _, c := range []struct {
		name, rows string
		brings     *engine.Inventory
		does       engine.EventKind
	}{
		{"fetches a key", "g..>.G.D.E", nil, engine.FoundKey},
		{"uses a switch", "w.D.>.W.E", nil, engine.Switched},
		{"pushes a wall", ">P.. #E##", nil, engine.FoundSecret},
		{"teleports twice", ">.T#t.U#u.E", nil, engine.Teleported},
		{"shoots a guard", ">.......n.E", nil, engine.Killed},
		{"shoots a creature", ">........c.E", nil, engine.Killed},
		{"stabs without ammunition", ">.....n.E", knife, engine.Killed},
		{"kills to open a door", "k..D.. ####.# E.W.>.", nil, engine.Killed},
		{"shoots what it can't walk to", "k..T.>.W.E#t", nil, engine.Killed},
		{"hunts one that flees", "......... .#.#.#.#. >...f.... W######## E########", knife, engine.Killed},
		{"gets past a bystander", ">..i..E", nil, engine.Exited},
		{"goes out of its way for health", "+...........>.E", &engine.Inventory{Health: 20}, engine.PickedUp},
		{"takes a weapon", "s..>.E", nil, engine.PickedUp},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range uint64(5) {
				r := playLevel(t, sketch.Draw(c.rows, cast), engine.Options{Seed: seed, Inventory: c.brings})
				if !r.Finished || !slices.ContainsFunc(r.Recording.Marks, func(m playtest.Mark) bool { return m.Kind == c.does }) {
					t.Errorf("seed %d: %v, with %v", seed, r, r.Recording.Marks)
				}
			}
		})
	}
}

func TestSaysWhereItDiedOrStuck(t *testing.T) {
	died := playLevel(t, sketch.Draw(">...bbbb.E", cast), engine.Options{Difficulty: "hard"})
	if died.Finished || died.Outcome != engine.Died || died.Damage < 100 || died.Shots == 0 || !strings.HasPrefix(died.String(), "died at ") {
		t.Errorf("against four bosses: %v", died)
	}
	stuck := playLevel(t, sketch.Draw(">.G.E", nil), engine.Options{})
	if stuck.Finished || !strings.HasPrefix(stuck.String(), "stuck at 0,0 (it finds no way to an exit)") {
		t.Errorf("without the key: %v", stuck)
	}
	unarmed := playLevel(t, sketch.Draw("f.>.W.E", cast), engine.Options{Inventory: &engine.Inventory{Health: 100}})
	if unarmed.Finished || !strings.Contains(unarmed.Reason, "no way to an exit") {
		t.Errorf("without a weapon: %v", unarmed)
	}
}

func TestOptionsShortenThePlay(t *testing.T) {
	l := sketch.Draw("k.>.G.W.E", cast)
	if r := playLevel(t, l, engine.Options{AllKeys: true, NoEnemies: true}); !r.Finished || r.Shots != 0 {
		t.Error(r)
	}
}

// The recording holds nothing but inputs, so its replay shows that the bot changed the world in no other way.
func TestPlaysThroughInputAlone(t *testing.T) {
	l := sketch.Draw("g.n..>..G.c.+P.. #############E##", cast)
	r := playLevel(t, l, engine.Options{Seed: 3})
	w, err := r.Recording.Replay(l, level.NewLibrary(l, nil, nil))
	if err != nil || w.Outcome() != engine.Finished || w.Tick() != r.Ticks {
		t.Fatalf("%v, replayed with %v", r, err)
	}
	for in := range r.Recording.Inputs() {
		if in.Turn > pilot.FastestTurn || in.Turn < -pilot.FastestTurn {
			t.Fatalf("it turned by %d in a tick", in.Turn)
		}
	}
	if again := playLevel(t, l, engine.Options{Seed: 3}); again.Recording.Digest != r.Recording.Digest {
		t.Error("the same seed gave another play")
	}
}

func TestRates(t *testing.T) {
	l := sketch.Draw(">...h.E", sketch.Legend{'h': {Kind: level.NPC, Type: "boss", Angle: 180, Difficulty: []string{"hard"}}})
	player, told := New(l, level.NewLibrary(l, nil, nil), ""), 0
	rates, err := player.Rates(t.Context(), engine.Options{Inventory: &engine.Inventory{Health: 5, Weapons: []string{"knife"}}}, 3,
		func(done, _ int) { told = done })
	if err != nil || told != 9 || rates[0].Finished != 3 || rates[2].String() != "hard: finished 0 of 3; died in 3, stuck in 0" {
		t.Errorf("%v, %v, after %d plays", rates, err, told)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := player.Rates(ctx, engine.Options{}, 3, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
	cancel()
}
