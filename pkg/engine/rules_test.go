package engine

import (
	"image"
	"math"
	"testing"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

func TestWalkingAndRunningSpeeds(t *testing.T) {
	for _, c := range []struct {
		in   Input
		want float64
	}{{forward, 3}, {Input{Forward: 127, Strafe: 127}, 3}, {Input{Forward: 127, Buttons: Run}, 5}} {
		s := stage(t, level.New(40, 40), Options{})
		s.hold(c.in, 0)
		s.want(s.Player.Velocity.Len() < space.WalkSpeed/2, "no acceleration")
		s.hold(c.in, 0.5)
		from := s.Player.Pos
		s.hold(c.in, 1)
		got := s.Player.Pos.Sub(from).Len().Float()
		s.want(math.Abs(got-c.want) < 0.02, "%+v moved %v cells in a second", c.in, got)
	}
}

func TestDoorOpensOnUseAndClosesAgain(t *testing.T) {
	s := play(t, `##### >.D.. #####`, nil)
	d := s.Doors()[0]
	s.press(Use)
	s.hold(forward, 1)
	s.want(d.NorthSouth && d.Open == 0 && s.x() < 2.25, "the door opened from out of reach, or let the player by")
	s.press(Use)
	s.want(s.until(idle, 0.5, func() bool { return d.Open == One }), "not open in half a second")
	s.hold(forward, 1)
	s.want(s.x() > 4 && s.heard("door-open"), "did not get through")
	s.hold(idle, 3)
	s.want(d.Open == One, "closed early")
	s.hold(idle, 1.5)
	s.want(d.Open == 0 && s.heard("door-close"), "did not close")
}

func TestDoorNeverClosesOnABodyOrACorpse(t *testing.T) {
	s := play(t, `##### .>D.. #####`, nil)
	d := s.Doors()[0]
	s.press(Use)
	s.want(s.until(idle, 6, func() bool { return space.StateOf(d) == space.Closing }), "never began to close")
	s.Player.Pos = xy(2.4, 1.5)
	s.hold(idle, 10)
	s.want(d.Open == One, "closed on the player")

	s = play(t, `##### .>Dg. #####`, legend{'g': npc("clerk", "idle", 0)})
	s.press(Use)
	s.hold(idle, 1)
	s.things.move(s.Characters()[0].Thing, xy(2.6, 1.5))
	s.shoot(3)
	s.hold(idle, 10)
	s.want(s.Characters()[0].Health == 0 && s.Doors()[0].Open == One, "closed on a corpse")
}

func TestLockedDoorNamesItsKey(t *testing.T) {
	s := play(t, `####### ks>L.L. #######`, legend{'L': {Kind: level.Door, Lock: "red"},
		'k': {Kind: level.Key, Color: "red"}, 's': {Kind: level.Key}})
	s.press(Use)
	s.want(s.told("You need the red key") && s.heard("door-locked") && s.Doors()[0].Open == 0, "no refusal")
	s.stand(1.5, 1.5, 0)
	s.hold(forward, 1)
	s.press(Use)
	s.want(s.Player.HasKey("gold") && s.Doors()[0].Open == 0, "the wrong key opened it")
	s.stand(0.5, 1.5, 0)
	for range 2 {
		s.hold(forward, 2)
		s.press(Use)
	}
	s.hold(forward, 2)
	s.want(s.x() > 6 && s.Player.HasKey("red"), "one key did not open both doors")
}

var gate = level.Entity{Kind: level.Door, Lock: level.SwitchLock, ID: "gate"}

func TestSwitchOpensItsDoorForGood(t *testing.T) {
	s := stage(t, drawn(`##### w.>G. #####`, legend{'G': gate, 'w': {Kind: level.Switch, Target: "gate"}}), Options{AllKeys: true})
	s.press(Use)
	s.want(s.told("This door opens from elsewhere") && s.Doors()[0].Open == 0, "it opened by hand")
	for _, from := range [][2]float64{{1.6, 180}, {1.4, 0}} {
		s.stand(from[0], 1.5, from[1])
		s.press(Use)
		s.want(s.count(Switched) == 0, "used from too far, or from behind")
	}
	s.stand(1.5, 1.5, 180)
	s.press(Use)
	s.press(Use)
	s.hold(idle, 20)
	s.want(s.count(Switched) == 1 && s.Doors()[0].Open == One, "not open for good")
	s.want(s.things.all[0].Look == s.library.Sprite("switch-on"), "it still looks off")
}

func TestHandsDoNotReachThroughThinWalls(t *testing.T) {
	l := drawn(`>.`, nil)
	l.Entities = append(l.Entities, level.Entity{Kind: level.Switch, X: 1.1, Y: 0.5}, level.Entity{Kind: level.Key, X: 1.1, Y: 0.5})
	l.Segments = []level.Segment{thin(1, 0, 1, 1)}
	l.Segments[0].SeeThrough = true
	s := stage(t, l, Options{})
	s.hold(forward, 1)
	s.press(Use)
	s.want(s.count(Switched)+s.count(FoundKey) == 0, "reached through bars")
}

func TestTriggerActsOnEntryOnly(t *testing.T) {
	ambusher := npc("soldier", "ambush", 0)
	ambusher.ID, ambusher.Wait = "him", true
	l := drawn(`###### .tuG#g ######`, legend{'G': gate, 'g': ambusher,
		't': {Kind: level.Trigger, Text: "Hello", Target: "gate"}, 'u': {Kind: level.Trigger, Target: "him"}})
	s := stage(t, l, Options{Start: &Place{X: 1.5, Y: 1.5, Angle: 180}})
	s.hold(forward, 1)
	s.want(s.count(Told) == 0, "starting there set it off")
	s.stand(0.5, 1.5, 0)
	s.until(forward, 1, func() bool { return s.x() > 1.9 })
	s.want(s.told("Hello") && s.count(Told) == 1 && s.Doors()[0].Unlocked() && !s.Characters()[0].roused, "wrong effect")
	s.hold(forward, 0.2)
	s.want(s.Characters()[0].roused && !s.Characters()[0].waiting, "the NPC sleeps on")
}

func TestTeleporterArrivalTriggersNothing(t *testing.T) {
	l := drawn(`>t#m.`, legend{'t': {Kind: level.Teleporter, Target: "there"}, 'm': {Kind: level.Marker, ID: "there", Angle: 90}})
	l.Entities = append(l.Entities, level.Entity{Kind: level.Exit, X: 3.5, Y: 0.5})
	s := stage(t, l, Options{})
	s.until(forward, 1, func() bool { return s.count(Teleported) > 0 })
	s.hold(idle, 1)
	s.want(s.Player.Place() == Place{3.5, 0.5, 90} && s.Outcome() == Playing, "wrong arrival")
}

func TestExitEndsTheLevel(t *testing.T) {
	for back, want := range map[bool]Outcome{false: Finished, true: WentBack} {
		s := play(t, `>e.`, legend{'e': {Kind: level.Exit, To: "next.json", Back: back}})
		s.hold(forward, 2)
		s.want(s.Outcome() == want && s.Exit().To == "next.json" && s.count(Exited) == 1 && s.x() < 1.1, "outcome %s", s.Outcome())
	}
}

func TestArrivalAtAMarkerWithAnInventory(t *testing.T) {
	l := drawn(`>.m`, legend{'m': {Kind: level.Marker, ID: "in", Angle: 180}})
	brought := &Inventory{Health: 40, Weapons: []string{"scatter", "gone", "blade"}, Weapon: "scatter", Ammo: map[string]int{"shot": 2}}
	s := stage(t, l, Options{Arrive: "in", Inventory: brought})
	s.shoot(1)
	p := &s.Player
	s.want(p.Place() == Place{2.5, 0.5, 180} && p.Health == 40 && len(p.Weapons) == 2 && p.Ammo["shot"] == 1, "%+v", p)
	s.want(brought.Ammo["shot"] == 2, "play changed the options")
	s.want(stage(t, l, Options{Arrive: "nowhere"}).x() == 0.5, "a missing marker does not fall back to the start")
}

func TestPushWallDistances(t *testing.T) {
	for _, c := range []struct {
		rows     string
		segments []level.Segment
		want     int
	}{
		{`>S....`, nil, 2}, {`>S.#`, nil, 1}, {`>S#.`, nil, 0}, {`>S.`, nil, 1}, {`>S.D`, nil, 1}, {`>S.o`, nil, 1}, {`>S.r`, nil, 2},
		{`>S...`, []level.Segment{thin(3, 0, 3, 1)}, 1},
		{`>S...`, []level.Segment{thin(2.4, 0.4, 2.6, 0.6)}, 0},
		{`>S...`, []level.Segment{thin(2, 0, 4, 0), thin(4, 0, 4, 1)}, 2},
	} {
		l := drawn(c.rows, legend{'r': {Kind: level.Prop, Type: "rug"}})
		l.Segments = c.segments
		s := stage(t, l, Options{})
		s.press(Use)
		s.hold(idle, 2.1)
		s.want(s.Wall(1+c.want, 0) == 1 && (c.want == 0) == (s.Wall(1, 0) == 1) && s.Slide() == nil, "%s %v did not slide %d", c.rows, c.segments, c.want)
		s.want(s.Tally().Secrets == Count{min(c.want, 1), 1}, "%s: tally %v", c.rows, s.Tally())
	}
}

func TestPushWallGoesAwayFromEachFaceAndOnlyOnce(t *testing.T) {
	for side := range level.North + 1 {
		s := play(t, `......... ......... ......... ......... ....S.... ......... ......... ......... .........`, nil)
		origin := image.Pt(4, 4)
		s.place(geom.Center(origin.Sub(side.Step())), Angle(side)*quarterTurn+3000)
		for range 2 {
			s.press(Use)
			s.hold(idle, 2.1)
			s.place(geom.Center(origin.Add(side.Step())), Angle(side)*quarterTurn)
		}
		end := origin.Add(side.Step().Mul(2))
		s.want(s.Wall(end.X, end.Y) == 1 && s.count(FoundSecret) == 1, "pushed %v, it is not at %v", side, end)
	}
}

func TestSlidingPathIsSolidAndOneSlidesAtATime(t *testing.T) {
	s := play(t, `>Sgc. .S... .....`, legend{'g': npc("clerk", "idle", 0), 'c': {Kind: level.Pickup, Type: "coin"}})
	_, before := s.Changes(0)
	s.press(Use)
	s.want(!s.Fits(xy(3.5, 0.5), 0) && s.Fits(s.Characters()[0].Pos, 0), "the path is open, or the NPC is in it")
	changed, _ := s.Changes(before)
	s.want(len(changed) > 0, "light is not told")
	s.stand(0.5, 1.5, 0)
	s.press(Use)
	s.want(s.count(FoundSecret) == 1, "two slide at once")
	s.hold(idle, 2)
	s.stand(2.5, 0.5, 0)
	s.hold(forward, 1)
	s.want(s.count(PickedUp) == 0, "took what the wall covers")
}

func TestPickups(t *testing.T) {
	pickup := func(kind string) level.Entity { return level.Entity{Kind: level.Pickup, Type: kind} }
	s := play(t, `>abcs.`, legend{'a': pickup("aid"), 'b': pickup("box"), 'c': pickup("coin"), 's': pickup("scatter")})
	s.hold(forward, 2)
	p := &s.Player
	s.want(p.Ammo["rounds"] == 60 && p.Score == 100 && p.Weapon == "scatter" && p.Ammo["shot"] == 4, "%+v", p.Inventory)
	s.want(s.count(PickedUp) == 3 && s.told("Box of rounds") && s.Tally().Treasure == Count{1, 1}, "health was taken at full health")
	p.Health = 90
	s.hold(Input{Forward: -127}, 2)
	s.want(p.Health == 100 && s.count(PickedUp) == 4, "health %d", p.Health)
}

func TestDifficultyChoosesEntities(t *testing.T) {
	hard := npc("soldier", "", 0)
	hard.Difficulty = []string{"hard"}
	keeper := hard
	keeper.Target = "gate"
	for difficulty, want := range map[string]int{"easy": 1, "": 1, "hard": 2} {
		s := stage(t, drawn(`>hk`, legend{'h': hard, 'k': keeper}), Options{Difficulty: difficulty})
		s.want(len(s.Characters()) == want, "%d NPCs on %q", len(s.Characters()), difficulty)
	}
}

func TestNoEnemiesOpensTheirDoors(t *testing.T) {
	boss := npc("soldier", "", 0)
	boss.Target = "gate"
	s := stage(t, drawn(`>bcG`, legend{'b': boss, 'c': npc("clerk", "flee", 0), 'G': gate}), Options{NoEnemies: true})
	s.hold(idle, 1)
	s.want(len(s.Characters()) == 1 && s.Doors()[0].Open == One, "%d NPCs, door %v", len(s.Characters()), s.Doors()[0].Open)
}

func TestAHandThatGrazesAWallDoesNotPushIt(t *testing.T) {
	for before, pushes := range map[float64]bool{0.05: false, 0.2: true} {
		s := play(t, ".... .S.. >...", nil)
		s.stand(1-before, 2.6, 0)
		s.Player.Angle = xy(1, 1.9).Sub(s.Player.Pos).Angle()
		s.Step(Input{Buttons: Use})
		s.want((s.Slide() != nil && s.Slide().Toward == level.East) == pushes, "from %v before the face", before)
	}
}

func TestAStepAcrossACornerEntersTheCellBetween(t *testing.T) {
	s := play(t, ">E E.", nil)
	s.stand(0.5, 0.5, 45)
	s.hold(forward, 1)
	s.want(s.Outcome() == Finished, "it slipped between two exits")
}
