package engine

import (
	"strings"
	"testing"

	"raysmith/pkg/level"
)

const dangerTypes = `{"version": 2, "walls": [[0]],
 "textures": {"7": {"image": "lava", "damage": 30}},
 "types": {
  "prop": {
   "box": {"radius": 0.3, "health": 20, "drop": "coin"}, "vase": {"health": 5},
   "keg": {"radius": 0.25, "health": 10, "blast": {"radius": 3, "damage": 60}}},
  "weapon": {"gun": {"slot": 2, "damage": 10, "rate": 4}, "mortar": {"damage": 0, "blast": {"radius": 2, "damage": 40}}}}`

var dangers = legend{
	'b': {Kind: level.Prop, Type: "box", ID: "box"}, 'v': {Kind: level.Prop, Type: "vase", Group: "vases"}, 'k': {Kind: level.Prop, Type: "keg"},
	'n': npc("dummy", "", 0), 'W': {Kind: level.Door, Lock: level.SwitchLock, ID: "gate"}, 'p': {Kind: level.Prop, Type: "post", Group: "vases"},
	'i': {Kind: level.NPC, Type: "soldier", Invulnerable: true, Angle: 180}, 's': npc("soldier", "", 180),
}

// dangerous draws a level in which ~ is a floor that takes 30 health a second.
func dangerous(t *testing.T, rows, rules string) *level.Level {
	t.Helper()
	file, err := level.Decode(strings.NewReader(dangerTypes+`, "rules": [`+rules+`]}`), "danger")
	if err != nil {
		t.Fatal(err)
	}
	l := drawn(rows, dangers)
	l.Textures, l.Types, l.Rules = file.Textures, file.Types, file.Rules
	l.Floors = level.NewGrid(l.Walls.Width, l.Walls.Height)
	for i, symbol := range strings.Join(strings.Fields(rows), "") {
		if symbol == '~' {
			l.Floors.Cells[i] = 7
		}
	}
	return l
}

func TestABoxBarsTheWayUntilItIsBroken(t *testing.T) {
	s := stage(t, dangerous(t, ">.b.E", ""), Options{})
	s.shoot(1)
	s.hold(forward, 2)
	if s.x() > 2 {
		t.Fatalf("the player got to %v past a box that was hit once", s.x())
	}
	s.shoot(1)
	s.hold(forward, 2)
	if s.Outcome() != Finished || s.count(Broke) != 1 || s.Player.Score != 100 {
		t.Errorf("%s, with %d broken and %d points from its drop", s.Outcome(), s.count(Broke), s.Player.Score)
	}
}

func TestRulesWaitForPropsToBreak(t *testing.T) {
	s := stage(t, dangerous(t, ">.v.v.W p......", `{"when": {"cleared": "vases"}, "do": [{"open": "gate"}]}`), Options{})
	s.shoot(1)
	if s.Doors()[0].Unlocked() {
		t.Fatal("the gate opened with one vase left")
	}
	s.shoot(1)
	if !s.Doors()[0].Unlocked() {
		t.Error("the gate stayed shut: the post in the group can't break, and must not be waited for")
	}
}

func TestWhatIsBrokenNeverReturns(t *testing.T) {
	s := stage(t, dangerous(t, ">.b.E", `{"when": {"death": "box"}, "do": [{"hide": "box"}, {"show": "box"}]}`), Options{})
	s.shoot(2)
	if s.hold(forward, 3); s.Outcome() != Finished {
		t.Errorf("stopped at %v", s.x())
	}
}

func TestABlastSetsOffOthersAndStopsAtWalls(t *testing.T) {
	s := stage(t, dangerous(t, ">....k.k.n ######.### ######.#n.", ""), Options{})
	s.shoot(1)
	s.hold(idle, 1)
	open, walled := s.Characters()[0], s.Characters()[1]
	// The second keg is 1.75 cells from the edge of the first dummy.
	if s.count(Exploded) != 2 || open.Health != 1000-25 || walled.Health != 1000 || s.Player.Health != 100 {
		t.Errorf("%d blasts; health %d in the open, %d behind the wall, %d for the player", s.count(Exploded), open.Health, walled.Health, s.Player.Health)
	}
}

func TestThePlayersOwnBlastHurtsAtEveryDifficulty(t *testing.T) {
	for _, options := range []Options{{Difficulty: "easy"}, {Difficulty: "hard"}, {EnemiesHarmless: true}} {
		s := stage(t, dangerous(t, ">k", ""), options)
		s.shoot(1)
		if s.hold(idle, 1); s.Player.Health != 100-45 {
			t.Errorf("%+v: health %d, want 55", options, s.Player.Health)
		}
	}
}

func TestAWeaponsBlastHurtsWhatItMisses(t *testing.T) {
	s := stage(t, dangerous(t, ">....# ....n#", ""), Options{Inventory: &Inventory{Health: 100, Weapons: []string{"mortar"}}})
	s.shoot(1)
	if health := s.Characters()[0].Health; health >= 1000 || health < 1000-40 || s.Player.Health != 100 {
		t.Errorf("the dummy has %d health, and the player %d", health, s.Player.Health)
	}
}

func TestAHarmfulFloorTakesItsDamageEachSecond(t *testing.T) {
	s := stage(t, dangerous(t, ">~..", ""), Options{Difficulty: "hard"})
	s.stand(1.5, 0.5, 0)
	s.hold(idle, 2)
	s.stand(3.5, 0.5, 0)
	if s.hold(idle, 1); s.Player.Health != 40 {
		t.Errorf("health %d after two seconds at 30", s.Player.Health)
	}
	s.stand(1.5, 0.5, 0)
	if s.hold(idle, 1.34); s.Outcome() != Died {
		t.Errorf("%s with health %d after 1.34 seconds more", s.Outcome(), s.Player.Health)
	}
}

func TestAJumpClearsAHarmfulFloorButHoppingOnItIsNoHelp(t *testing.T) {
	s := stage(t, dangerous(t, ">.~~....", ""), Options{Jump: true})
	run := Input{Forward: 127, Buttons: Run}
	s.until(run, 2, func() bool { return s.x() > 1.7 })
	s.hold(Input{Forward: 127, Buttons: Run | Jump}, 1)
	if s.Player.Health != 100 || s.x() < 4 {
		t.Fatalf("health %d at %v after the jump", s.Player.Health, s.x())
	}
	s.stand(2.5, 0.5, 0)
	s.hold(idle, 0)
	for range 60 {
		s.press(Jump)
	}
	if s.Player.Health > 50 {
		t.Errorf("health %d after hopping for two seconds", s.Player.Health)
	}
}

func TestAnInvulnerableNPCIsRousedButNeverHurt(t *testing.T) {
	s := stage(t, dangerous(t, ">...ik", ""), Options{Invulnerable: true})
	s.shoot(10)
	if n := s.Characters()[0]; n.Health != 30 || !n.Roused() || s.Tally().Kills.Of != 0 {
		t.Errorf("health %d, roused %v, %d to kill", n.Health, n.Roused(), s.Tally().Kills.Of)
	}
}

func TestALiveEditKeepsPropsBrokenAndDamaged(t *testing.T) {
	s := stage(t, dangerous(t, ">.b.b.E", ""), Options{})
	s.shoot(3)
	edited := dangerous(t, ">.b.b.E", "")
	s.World = s.Reloaded(edited, level.NewLibrary(edited, testTypes, nil))
	s.shoot(1)
	if s.hold(forward, 3); s.Outcome() != Finished || s.Player.Score != 200 {
		t.Errorf("%s at %v with %d points", s.Outcome(), s.x(), s.Player.Score)
	}
}

func TestEmptyHandsAndTheTorch(t *testing.T) {
	game := &level.Game{Start: level.Loadout{Unarmed: true}}
	game.Types.Pickups = map[string]level.PickupType{"lamp": {Torch: true}}
	l := drawn(">.t..", legend{'t': {Kind: level.Pickup, Type: "lamp"}})
	s := &scene{World: New(l, level.NewLibrary(l, game, nil), Options{}), t: t}
	s.press(Fire | Torch | NextWeapon)
	if len(s.Player.Weapons) > 0 || s.count(Fired) > 0 || s.Player.TorchOn {
		t.Fatalf("at the start: %+v", s.Player)
	}
	if s.hold(forward, 1); !s.Player.TorchOn {
		t.Fatal("the torch is not on once it is found")
	}
	if s.press(Torch); s.Player.TorchOn || !s.Player.Clone().Torch {
		t.Errorf("after the key: on %v, carried %v", s.Player.TorchOn, s.Player.Clone().Torch)
	}
}
