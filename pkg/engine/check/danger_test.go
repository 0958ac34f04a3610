package check

import (
	"maps"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// dangerous makes a level for a player who starts with some weapons, or with empty hands.
func dangerous(t testing.TB, rows, rules string, weapons ...string) Subject {
	t.Helper()
	parts := maps.Clone(puzzleParts)
	maps.Copy(parts, sketch.Legend{
		'v': {Kind: level.Prop, Type: "weak-crate", ID: "crate"}, 'H': {Kind: level.Prop, Type: "barricade", ID: "boards", Hidden: true},
		'N': {Kind: level.NPC, Type: "guard", Behavior: "idle", Target: "gate"}, 'I': {Kind: level.NPC, Type: "guard", Behavior: "idle", Target: "gate", ID: "warden", Invulnerable: true},
		'M': {Kind: level.Prop, Type: "mine"}, 'L': {Kind: level.Prop, Type: "locker"}, 'S': {Kind: level.Switch, Target: "gate", Mount: level.OnWall},
	})
	l := sketch.Dangerous(rows, parts)
	l.Rules = ruled(t, ">", rules).Rules
	l.Types.Props = map[string]level.PropType{
		"mine":   {Look: level.NewLook("builtin:sprites/puff.png"), Radius: 0.4, Health: 5, Blast: level.Blast{Radius: 3, Damage: 900}},
		"locker": {Look: level.NewLook("builtin:sprites/puff.png"), Radius: 0.2, Health: 5, Drop: "pistol"},
	}
	game := &level.Game{Start: level.Loadout{Weapons: weapons, Unarmed: weapons == nil}}
	if len(weapons) > 1 {
		game.Start.Ammo = map[string]int{"bullets": 20}
	}
	return Subject{Level: l, Library: level.NewLibrary(l, game, nil)}
}

func burning(cells int) string { return strings.Repeat("~", cells) }

func TestVerdictsAmongHarmfulFloors(t *testing.T) {
	for _, c := range []struct {
		name, rows string
		verdict    Verdict
		stuck      bool
		words      string
	}{
		{"a short crossing", ">" + burning(8) + "E", Finishable, false, ""},
		{"a long one", ">" + burning(14) + ".E", Unfinishable, false, "takes more health to cross than the player can have"},
		{"one that is just too long to prove so", ">" + burning(10) + ".E", Undecided, false, "take about 101 health, and the bot failed (it died)"},
		{"one cell that kills", ">*.E", Unfinishable, false, "the harmful floor at 1,0"},
		{"two that add up", ">" + burning(7) + "." + burning(7) + ".E", Unfinishable, false, "on the way to an exit take at least 128 health"},
		{"two, with medkits between", ">" + burning(6) + "..." + burning(6) + ".E #######+++########", Finishable, false, ""},
		{"two, with medkits round a corner", ">" + burning(6) + "." + burning(6) + ".E #######.######## #######.....++##", Finishable, false, ""},
		{"a key on the far side, and back", "g.." + burning(7) + ".>GE", Unfinishable, false, "on the way to the gold key at 0,0 and on to an exit"},
		{"a key within reach", "g.." + burning(4) + ".>GE", Finishable, false, ""},
		{"a dry way round", ">**E .##. ....", Finishable, false, ""},
		{"a dry way that needs a key", ">" + burning(10) + ".E .###########. g....G.......", Finishable, false, "take the gold key"},
		{"a shallow way that needs a key", ">~~~." + burning(8) + ".E ####.#########. ####g.G..~~....", Finishable, false, "take the gold key"},
		{"stepping stones", ">**** *.*** **.** ***.E", Finishable, false, ""},
		{"a teleporter to a burning closet", "T>.E #### ~~t~", Finishable, true, "enter the teleporter"},
		{"a teleporter with no way back but through fire", "T>.E ###* ..t.", Finishable, true, "enter the teleporter"},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantVerdict(t, reportOn(t, dangerous(t, c.rows, "")), c.verdict, c.stuck, c.words)
		})
	}
}

func TestVerdictsOnWhatStandsOnAHarmfulFloor(t *testing.T) {
	const hurts, kills = 2, 3 // the textures of ~ and *
	for _, c := range []struct {
		name, rows, rules string
		x                 int
		floor             level.TextureID
		verdict           Verdict
	}{
		{"a teleporter's marker", ">T#t.E", "", 3, hurts, Finishable},
		{"one with too far to wade", ">T#t" + burning(14) + ".E", "", 3, hurts, Unfinishable},
		{"one in a lake that kills", ">T#*t**.E", "", 4, kills, Unfinishable},
		{"a rule's marker", ">x#t.E", `{"when": {"enter": "spot"}, "do": [{"teleport": "t"}]}`, 3, hurts, Finishable},
		{"a teleporter", ">.T#t.E", "", 2, hurts, Finishable},
		{"the start", ">.E", "", 0, hurts, Finishable},
		{"the start in a lake that kills", ">**.E", "", 0, kills, Unfinishable},
		{"a key", "g.>GE", "", 0, hurts, Finishable},
		{"a locked door", "g.>G.E", "", 3, hurts, Finishable},
		{"the exit", ">.E", "", 2, hurts, Finishable},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := dangerous(t, c.rows, c.rules)
			s.Level.Floors.Set(c.x, 0, c.floor)
			wantVerdict(t, reportOn(t, s), c.verdict, false, "")
		})
	}
}

func TestHealthThatOneDifficultyLacksIsNotCountedOn(t *testing.T) {
	const hurt = `{"when": {"enter": "spot"}, "once": true, "do": [{"hurt": 60}]}`
	for rows, rules := range map[string]string{">" + burning(6) + ".+++." + burning(6) + ".E": "", ">.x.+++.~~~~~.E": hurt} {
		s := dangerous(t, rows, rules)
		s.WholeGame = true
		if report := reportOn(t, s); report.Verdict != Finishable || report.Game.Verdict != Finishable {
			t.Errorf("with the medkits: %s", told(report))
		}
		for i := range s.Level.Entities {
			s.Level.Entities[i].Difficulty = []string{"easy", "normal"}
		}
		if report := reportOn(t, s); report.Verdict == Finishable || report.Game.Verdict == Finishable || !strings.Contains(told(report), "on hard") {
			t.Errorf("without them on hard: %v, and the game %v: %s", report.Verdict, report.Game.Verdict, told(report))
		}
	}
}

func TestHealthCarriesIntoTheGamesVerdict(t *testing.T) {
	for crossing, verdict := range map[int]Verdict{3: Finishable, 6: Undecided} {
		game := Game{Unsaved: map[string]*level.Level{
			"a.json": sketch.Dangerous(">"+burning(crossing)+".N", sketch.Legend{'N': {Kind: level.Exit, To: "b.json"}}),
			"b.json": sketch.Dangerous(">"+burning(crossing)+".E", nil),
		}}
		if report, err := new(Checker).RunGame(t.Context(), game); err != nil || report.Verdict != verdict {
			t.Errorf("two crossings of %d: %+v, %v", crossing, report, err)
		}
	}
}

func TestAPitOfFireIsADeathAndNoSoftLock(t *testing.T) {
	for floor, stuck := range map[string]bool{"~~": false, "**": false, "~.": true} {
		s := dangerous(t, ">..E #"+floor+"#", "")
		s.Level.SetFloorHeight(1, 1, -8)
		s.Level.SetFloorHeight(2, 1, -8)
		wantVerdict(t, reportOn(t, s), Finishable, stuck, "")
	}
}

func TestAJumpClearsADeadlyFloor(t *testing.T) {
	wantVerdict(t, reportOn(t, withJump(sketch.Dangerous(">.*..E", nil), true)), Finishable, false, "")
	wantVerdict(t, reportOn(t, withJump(sketch.Dangerous(">.*********..E", nil), true)), Unfinishable, false, "harmful floor")
}

func TestVerdictsAmongBreakableProps(t *testing.T) {
	knife, both := []string{"knife"}, []string{"knife", "pistol"}
	for _, c := range []struct {
		name, rows, rules string
		weapons           []string
		verdict           Verdict
		stuck             bool
		words             string
	}{
		{"a barricade", ">.c.E", "", knife, Finishable, false, "break the barricade at 2,0"},
		{"three in a row", ">ccc.E", "", knife, Finishable, false, "break the barricade at 3,0"},
		{"empty hands", ">.c.E", "", nil, Unfinishable, false, "is shut off by the barricade at 2,0; the barricade at 2,0 can't be broken: the player has no weapon"},
		{"a weapon to find", "1.>.c.E", "", nil, Finishable, false, "take the pistol at 0,0, then break the barricade"},
		{"a weapon behind it", ">.c1.E", "", nil, Unfinishable, false, "can't be broken without the pistol"},
		{"a launcher alone", "4>....c.E", "", nil, Finishable, false, ""},
		{"a teleporter past the only weapon", "1.>.T#t.c.E", "", nil, Finishable, true, "enter the teleporter"},
		{"a heap", ">vvvvvv. .vvvvvv. .vvvvvv. .vvvvvv. .vvvvvv. .vvvvvvE T####### t#######", "", knife, Finishable, true, "enter the teleporter"},
		{"a drum, with a knife", ">.d.E", "", knife, Finishable, false, ""},
		{"a mine, with a knife", ">....M.E", "", knife, Unfinishable, false, "kills a player who breaks it from within"},
		{"a mine, with a pistol", ">....M.E", "", both, Finishable, false, "break the mine"},
		{"a mine, and no room to step back", ">M.E", "", both, Undecided, false, "it died"},
		{"a locker with a pistol in it", "L>....M.E", "", knife, Finishable, false, "break the locker"},
		{"a rule on a crate", "v.>.AE", `{"when": {"death": "crate"}, "do": [{"open": "gate"}]}`, knife, Finishable, false, "break the weak-crate"},
		{"a crate beyond fire", "v.***.>.AE", `{"when": {"death": "crate"}, "do": [{"open": "gate"}]}`, both, Finishable, false, ""},
		{"a crate that springs a trap", "v.>.CE", `{"when": {"death": "crate"}, "do": [{"close": "door"}]}`, knife, Finishable, true, "break the weak-crate"},
		{"boards that come", ">.x.H.E", `{"when": {"enter": "spot"}, "do": [{"show": "boards"}]}`, knife, Finishable, false, "break the barricade"},
		{"boards that come, and empty hands", ">.x.H.E", `{"when": {"enter": "spot"}, "do": [{"show": "boards"}]}`, nil, Unfinishable, false, ""},
		{"a guard beyond fire", "N.***.>.AE", "", both, Finishable, false, "kill the guard"},
		{"a guard behind a barricade and fire", "Nc.***.>.AE", "", both, Finishable, false, "kill the guard"},
		{"a guard round a corner from a drum", "d.***.>.AE N#########", "", both, Finishable, false, "blow up the fuel-drum at 0,0 to kill the guard"},
		{"a crate in the way of a push wall", ">Pv. ##.E", "", knife, Undecided, false, "how far the push wall at 1,0 slides depends on whether"},
		{"an invulnerable guard", "I.>.AE", "", both, Unfinishable, false, "is invulnerable"},
		{"a crate to use", "v.>.AE", `{"when": {"use": "crate"}, "do": [{"open": "gate"}]}`, knife, Finishable, false, "a player who breaks it first"},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantVerdict(t, reportOn(t, dangerous(t, c.rows, c.rules, c.weapons...)), c.verdict, c.stuck, c.words)
		})
	}
}

func TestASpeakerWhoCannotBeKilledGivesNoWarning(t *testing.T) {
	const talk = `{"when": {"use": "warden"}, "do": [{"open": "gate"}]}`
	for _, s := range []Subject{dangerous(t, "I.>.AE", talk, "knife"), dangerous(t, "n.>.AE", talk)} {
		if report := reportOn(t, s); len(report.Problems) > 0 {
			t.Error(told(report))
		}
	}
	s := dangerous(t, "n1>.AE", talk)
	wantProblem(t, reportOn(t, s), "mortal-speaker", "").Fix.Apply(s.Level)
	if report := reportOn(t, s); len(report.Problems) > 0 {
		t.Error("after the fix: " + told(report))
	}
}

func TestASwitchFlatOnAWallIsUsedFromItsSideOnly(t *testing.T) {
	for rows, verdict := range map[string]Verdict{"#S>.AE": Finishable, ">#S.. .#### .AE##": Unfinishable} {
		s := dangerous(t, rows, "")
		for i := range s.Level.Entities {
			if e := &s.Level.Entities[i]; e.Kind == level.Switch {
				e.X += 1.0/64 - 0.5
			}
		}
		wantVerdict(t, reportOn(t, s), verdict, false, "")
	}
}

// Nothing else in these levels calls for the bot's proof, and each would pass for finishable without it.
func TestWhatMaySpoilAKillOrAUseCallsForAProof(t *testing.T) {
	covered := dangerous(t, "S>.AE", `{"when": {"use": "note"}, "do": [{"say": "Out of order."}]}`)
	over := covered.Level.Entities[0]
	covered.Level.Entities = append(covered.Level.Entities, level.Entity{Kind: level.Prop, Type: "note", ID: "note", X: over.X, Y: over.Y})

	suicidal := dangerous(t, "N>AE", "", "bomb")
	bomb := level.NewWeaponType()
	bomb.Blast = level.Blast{Radius: 9, Damage: 900}
	suicidal.Level.Types.Weapons = map[string]level.WeaponType{"bomb": bomb}
	suicidal.Library = level.NewLibrary(suicidal.Level, suicidal.Library.Game(), nil)

	shielded := dangerous(t, "N>AE", "", "knife")
	ward := shielded.Level.Entities[0]
	shielded.Level.Entities = append(shielded.Level.Entities, level.Entity{Kind: level.NPC, Type: "statue", X: ward.X, Y: ward.Y})
	shielded.Level.Entities[0].Type = "caged"
	still := level.NewNPCType()
	still.Speed, still.Weapon = 0, level.NoWeapon
	statue := still
	statue.Invulnerable = true
	shielded.Level.Types.NPCs = map[string]level.NPCType{"caged": still, "statue": statue}
	shielded.Library = level.NewLibrary(shielded.Level, shielded.Library.Game(), nil)

	for name, s := range map[string]Subject{"a note over a switch": covered, "a weapon that kills its holder": suicidal, "a statue round a guard": shielded} {
		if report := reportOn(t, s); report.Verdict != Undecided {
			t.Errorf("%s: %v: %s", name, report.Verdict, told(report))
		}
	}
}
