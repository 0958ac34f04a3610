package check

import (
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

var armed = sketch.Legend{
	'k': {Kind: level.NPC, Type: "civilian", Target: "w"},
	'K': {Kind: level.NPC, Type: "boss", Behavior: "idle", Target: "w"},
	'n': {Kind: level.NPC, Type: "guard", Behavior: "idle"},
	's': {Kind: level.Pickup, Type: "pistol"},
	'e': {Kind: level.Pickup, Type: "pistol", Difficulty: []string{"easy", "normal"}},
	'c': {Kind: level.Pickup, Type: "clip"},
	'a': {Kind: level.Pickup, Type: "ammo-box"},
}

// startingWith is a game with a toy that does no damage, and a laser that needs no ammunition.
func startingWith(weapons ...string) *level.Game {
	toy, laser := level.NewWeaponType(), level.NewWeaponType()
	toy.Damage = 0
	return &level.Game{
		Start: level.Loadout{Weapons: weapons},
		Types: level.Types{
			Weapons: map[string]level.WeaponType{"toy": toy, "laser": laser},
			Pickups: map[string]level.PickupType{"laser": {Weapon: "laser"}},
		},
	}
}

func checkedWith(t *testing.T, l *level.Level, weapons ...string) *Report {
	return reportOn(t, Subject{Level: l, Library: level.NewLibrary(l, startingWith(weapons...), nil)})
}

// In these levels a teleporter keeps the player away from the NPC.
func TestAKillNeedsAWeaponThatReaches(t *testing.T) {
	for _, c := range []struct{ rows, weapon, route, reason string }{
		{"k.>WE", "knife", "kill the civilian at 0,0, then enter the exit at 4,0", ""},
		{"k.>WE", "toy", "", "the civilian at 0,0 can't be killed: the player has no weapon that does damage"},
		{"k..Tt>WE", "knife", "", "no weapon that does damage at 3.7 cells"},
		{"k..Tt>WE", "laser", "kill the civilian at 0,0", ""},
		{"k..Tt>WE", "pistol", "", "the civilian at 0,0 can't be killed without bullets"},
		{"k..Tt>WE #####c##", "pistol", "take the clip at 5,1, then kill the civilian at 0,0", ""},
		{"k..Tt>WE #####n##", "pistol", "", "can't be killed without bullets"},
		{"k..Tt>WE ####s###", "knife", "take the pistol at 4,1, then kill the civilian at 0,0", ""},
		{"k..Tt>WsE", "knife", "", "can't be killed without the pistol; the pistol at 7,0 is behind the switch door at 6,0"},
		{"k..Tt>WE ####e###", "knife", "", "on hard, the level can't be finished"},
		{"K..Tt>WE ####s###", "knife", "", "the boss at 0,0 has more health than all the ammunition on hand can take"},
		{"K..Tt>WE ####sa##", "knife", "kill the boss at 0,0", ""},
	} {
		report := checkedWith(t, sketch.Draw(c.rows, armed), c.weapon)
		p := find(report, "exit-unreachable")
		if c.reason != "" && (report.Verdict != Unfinishable || p == nil || !strings.Contains(p.Message, c.reason)) ||
			c.reason == "" && (report.Verdict != Finishable || !strings.Contains(sentence(report.Route), c.route)) {
			t.Errorf("%s with a %s: %v by %q, with %+v", c.rows, c.weapon, report.Verdict, sentence(report.Route), report.Problems)
		}
	}
}

func TestWhatAnNPCDropsCanBeTheWayOn(t *testing.T) {
	report := checkedWith(t, sketch.Draw("k..Tt>WE #####n##", armed), "knife", "pistol")
	if got := sentence(report.Route); !strings.HasPrefix(got, "kill the guard at 5,1, then kill the civilian") {
		t.Errorf("%v by %q", report.Verdict, got)
	}
}

func TestARouteThatTheBotCantPlayIsUndecided(t *testing.T) {
	// There are rounds enough in the level, but not on this side of the door.
	report := checkedWith(t, sketch.Draw("K..Tt>WaE ####s####", armed), "knife")
	wantProblem(t, report, "undecided", "it has run out of bullets")
	if report.Verdict != Undecided || report.Route != nil {
		t.Errorf("too few rounds: %v", report.Verdict)
	}
	// It is in the line of fire where it was placed, but walks out of sight for good.
	l := sketch.Draw("p......Tt>WE .########### m###########", sketch.Legend{
		'p': {Kind: level.NPC, Type: "quick", Behavior: "patrol", Route: []string{"m"}, Target: "w"},
		'm': {Kind: level.Marker, ID: "m"}})
	quick := level.NewNPCType()
	quick.Speed, quick.Weapon = 12, level.NoWeapon
	l.Types.NPCs = map[string]level.NPCType{"quick": quick}
	if report := checked(t, l); report.Verdict != Undecided {
		t.Errorf("an NPC that hides: %v", report.Verdict)
	}
}

func TestAnNPCThatWalksIntoSightCanBeKilled(t *testing.T) {
	l := sketch.Draw("m......Tt>WE .########### p###########", sketch.Legend{
		'p': {Kind: level.NPC, Type: "civilian", Behavior: "patrol", Route: []string{"m"}, Target: "w"},
		'm': {Kind: level.Marker, ID: "m"}})
	if report := checked(t, l); report.Verdict != Finishable {
		t.Errorf("%v, with %+v", report.Verdict, report.Problems)
	}
}

func TestAnNPCInsideAPropCantBeHit(t *testing.T) {
	l := sketch.Draw("...## .k>WE ...##", armed)
	l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "pillar", X: 1.5, Y: 1.5})
	wantProblem(t, checked(t, l), "exit-unreachable", "the civilian at 1,1 can't be hit: a solid prop is in the way")
	l.Entities[len(l.Entities)-1].X += 0.15
	if report := checked(t, l); report.Verdict != Finishable {
		t.Errorf("where it sticks out: %v, with %+v", report.Verdict, report.Problems)
	}
}

func TestAGivenKitCounts(t *testing.T) {
	s := subject(sketch.Draw("k..Tt>WE", armed))
	s.Inventory = &engine.Inventory{Weapons: []string{"knife"}}
	if report := reportOn(t, s); report.Verdict != Unfinishable {
		t.Errorf("with a knife alone: %v", report.Verdict)
	}
}

func TestAWeaponThatNeedsNoAmmunitionEndsTheShortage(t *testing.T) {
	legend := sketch.Legend{'b': {Kind: level.NPC, Type: "boss"}, 'l': {Kind: level.Pickup, Type: "laser"}}
	for rows, short := range map[string]bool{".>bbE": true, "l>bbE": false, "l#>bbE": true} {
		if report := checkedWith(t, sketch.Draw(rows, legend), "knife", "pistol"); (find(report, "low-ammo") != nil) != short {
			t.Errorf("%s: %+v", rows, report.Problems)
		}
	}
}
