package engine

import (
	"image"
	"maps"
	"slices"
	"testing"

	"raysmith/pkg/level"
)

func TestEveryBehaviourOfTheFormatIsPlayed(t *testing.T) {
	got, want := slices.Sorted(maps.Keys(behaviors)), slices.Sorted(slices.Values(level.Behaviors()))
	if !slices.Equal(got, want) {
		t.Errorf("the engine has %v and the format %v", got, want)
	}
}

func TestNoticingNeedsConeRangeAndLine(t *testing.T) {
	for _, c := range []struct {
		rows  string
		angle float64
		want  bool
	}{{`>....g`, 180, true}, {`>....g`, 125, true}, {`>....g`, 115, false}, {`>..#.g`, 180, false},
		{`>..D.g`, 180, false}, {`>..B.g`, 180, true}, {`>..........g`, 180, false}} {
		s := play(t, c.rows, legend{'g': npc("soldier", "stand", c.angle), 'B': {Kind: level.Door, SeeThrough: true}})
		s.hold(idle, 0.2)
		s.want(s.Characters()[0].Roused() == c.want && s.heard("halt") == c.want, "%s facing %v: roused is %v", c.rows, c.angle, !c.want)
	}
}

func TestStandTurnsReactsAndThenShoots(t *testing.T) {
	s := play(t, `>..g`, legend{'g': npc("soldier", "stand", 130)})
	n := s.Characters()[0]
	s.hold(idle, 0.5)
	s.want(n.Angle == Degrees(180) && n.Pose == level.Standing && n.Pos == xy(3.5, 0.5), "it acted at once, or did not turn")
	s.want(s.until(idle, 0.2, func() bool { return n.Pose == level.Attacking }), "no attack")
	s.want(s.until(idle, 10, func() bool { return s.Player.Health < 100 }), "never hit")
}

func TestAutomaticWeaponFiresBursts(t *testing.T) {
	s := play(t, `>g`, legend{'g': npc("gunner", "", 180)})
	s.until(idle, 2, func() bool { return s.count(Hurt) > 0 })
	s.hold(idle, 0.7)
	s.want(s.count(Hurt) == burstShots, "%d hits", s.count(Hurt))
}

func TestHearing(t *testing.T) {
	for _, c := range []struct {
		middle, behavior string
		slot             uint8
		want             bool
	}{{`##.`, "stand", 2, true}, {`##.`, "stand", 1, false}, {`##.`, "ambush", 2, false}, {`##.`, "idle", 2, false},
		{`###`, "stand", 2, false}, {`##D`, "stand", 2, false}} {
		s := play(t, `>.. `+c.middle+` g..`, legend{'g': npc("soldier", c.behavior, 180)})
		s.hold(Input{Slot: c.slot}, 0.5)
		s.shoot(1)
		s.want(s.count(Fired) == 1 && s.Characters()[0].roused == c.want, "%+v", c)
	}
	s := play(t, `>.. ##D g..`, legend{'g': npc("soldier", "", 180)})
	s.openDoor(s.Doors()[0])
	s.hold(idle, 1)
	s.shoot(1)
	s.want(s.Characters()[0].roused, "not heard through an open door")
}

func TestAmbushWakesOnSight(t *testing.T) {
	s := play(t, `>.. ##. g..`, legend{'g': npc("dog", "ambush", 0)})
	s.shoot(1)
	s.stand(2.5, 2.5, 0)
	s.want(s.until(idle, 3, func() bool { return s.count(Hurt) > 0 }), "it did not attack")
}

func TestCallsReachNeighboursOnly(t *testing.T) {
	s := play(t, `>..g.a.b....a`, legend{'g': npc("soldier", "", 180), 'a': npc("soldier", "", 0), 'b': npc("soldier", "ambush", 0)})
	s.hold(idle, 1.5)
	for i, want := range []bool{true, true, false, false} {
		s.want(s.Characters()[i].roused == want, "NPC %d: roused is %v", i, !want)
	}
}

func TestFlinchDeathAndDrop(t *testing.T) {
	boss := npc("soldier", "", 0)
	boss.Target = "gate"
	s := play(t, `###### >.g.G. ######`, legend{'g': boss, 'G': gate})
	n := s.Characters()[0]
	s.press(Fire)
	s.want(n.Pose == level.Flinching && n.roused, "pose %v", n.Pose)
	s.hold(idle, 0.3)
	s.shoot(2)
	s.want(n.Health == 0 && n.Pose == level.Dying && s.count(Killed) == 1 && s.Tally().Kills == Count{1, 1}, "health %d", n.Health)
	at := n.Pos
	s.hold(forward, 2)
	s.want(s.x() > 5.5 && s.Player.Pos.Y == One*3/2 && n.Pos == at, "the corpse blocks, or the door stayed shut")
	s.want(s.Player.Ammo["rounds"] == 57, "it dropped nothing")
}

func TestLivingBodyBlocksButNotForLong(t *testing.T) {
	for _, rows := range []string{`>.g...`, `...... >.g... ......`} {
		s := play(t, rows, legend{'g': npc("clerk", "idle", 0)})
		passed := s.until(forward, 4, func() bool {
			s.want(!s.near(s.Characters()[0], 0.4)(), "walked into the NPC")
			return s.Player.Pos.X > s.Characters()[0].Pos.X+One/2
		})
		s.want(passed, "still behind the NPC at %v", s.Characters()[0].Pos.Point())
	}
}

func TestIdleIsHarmless(t *testing.T) {
	s := play(t, `>.g`, legend{'g': npc("soldier", "idle", 180)})
	s.shoot(1)
	s.hold(idle, 5)
	s.want(s.count(Hurt) == 0 && s.Characters()[0].Pos == xy(2.5, 0.5) && s.Characters()[0].Pose == level.Standing, "it did something")
}

// visits returns the marked cells that an NPC enters, in order.
func (s *scene) visits(n *Character, seconds float64, marked map[image.Point]rune) (order string) {
	last := rune(0)
	s.until(idle, seconds, func() bool {
		if mark := marked[n.Pos.Cell()]; mark != 0 && mark != last {
			order, last = order+string(mark), mark
		}
		return false
	})
	return order
}

func TestPatrolFollowsItsRouteThroughDoors(t *testing.T) {
	walker := npc("soldier", "patrol", 0)
	walker.Route = []string{"a", "missing", "b", "walled", "c"}
	marker := func(id string) level.Entity { return level.Entity{Kind: level.Marker, ID: id} }
	s := play(t, `a.#.b#>#w g.D.o#### ..#.c####`,
		legend{'g': walker, 'a': marker("a"), 'b': marker("b"), 'c': marker("c"), 'w': marker("walled")})
	got := s.visits(s.Characters()[0], 40, map[image.Point]rune{{0, 0}: 'a', {4, 0}: 'b', {4, 2}: 'c'})
	s.want(len(got) >= 6 && got[:6] == "abcabc", "visited %q", got)
}

func TestPatrolWithoutARouteWalksItsCorridor(t *testing.T) {
	for _, angle := range []float64{0, 270} {
		s := play(t, `..g...#>`, legend{'g': npc("soldier", "patrol", angle)})
		got := s.visits(s.Characters()[0], 22, map[image.Point]rune{{0, 0}: 'w', {5, 0}: 'e'})
		s.want(got == "ewew", "facing %v it visited %q", angle, got)
	}
}

func TestPatrolsPassEachOtherInACorridor(t *testing.T) {
	s := play(t, `a......b#>`, legend{'a': npc("soldier", "patrol", 0), 'b': npc("soldier", "patrol", 180)})
	s.want(s.until(idle, 10, func() bool { return s.Characters()[0].Pos.X > 7*One && s.Characters()[1].Pos.X < One }),
		"they are at %v and %v", s.Characters()[0].Pos.Point(), s.Characters()[1].Pos.Point())
}

func TestWanderRoams(t *testing.T) {
	s := play(t, `......#> ..g...## ...o..## ......##`, legend{'g': npc("clerk", "wander", 0)})
	cells := map[image.Point]bool{}
	s.until(idle, 60, func() bool { cells[s.Characters()[0].Pos.Cell()] = true; return false })
	s.want(len(cells) >= 12, "it saw only %d cells", len(cells))
}

func TestWaitsUntilSeen(t *testing.T) {
	walker := npc("clerk", "patrol", 0)
	walker.Wait = true
	s := play(t, `g...>`, legend{'g': walker})
	s.hold(idle, 2)
	s.want(s.Characters()[0].Pos == xy(0.5, 0.5), "it moved unseen")
	s.stand(4.5, 0.5, 180)
	s.hold(idle, 1)
	s.want(s.Characters()[0].Pos.X > One && s.Characters()[0].Pose == level.Walking, "it still waits")
}

func TestFleeRunsAndFightsWhenCornered(t *testing.T) {
	s := play(t, `.............. >.g........... ..............`, legend{'g': npc("soldier", "flee", 180)})
	s.hold(idle, 8)
	s.want(!s.near(s.Characters()[0], 8)() && s.count(Hurt) == 0, "it is at %v", s.Characters()[0].Pos.Point())
	for kind, fights := range map[string]bool{"soldier": true, "clerk": false} {
		s = play(t, `>g..`, legend{'g': npc(kind, "flee", 180)})
		s.hold(idle, 15)
		s.want(s.Characters()[0].Pos.X > 2*One+One/2 && (s.count(Hurt) > 0) == fights, "a cornered %s hit %d times", kind, s.count(Hurt))
	}
}

func TestHuntersFindTheirWay(t *testing.T) {
	for name, c := range map[string]struct {
		rows     string
		segments []level.Segment
		arrives  bool
	}{
		"walls":       {`>#... .#.#. .#.#. ...#g`, nil, true},
		"props":       {`>o... .o.o. ...og`, nil, true},
		"door":        {`.#... >D.#. .#.#g`, nil, true},
		"segment":     {`..... >...g ..... .....`, []level.Segment{thin(1.2, 0, 3.4, 3)}, true},
		"narrow gap":  {`..... >.... ..... ....g`, []level.Segment{thin(2.3, 0, 2.3, 1.95), thin(2.3, 2.55, 2.3, 4)}, true},
		"closed gap":  {`..... >.... ..... ....g`, []level.Segment{thin(2.3, 0, 2.3, 2), thin(2.3, 2.5, 2.3, 4)}, false},
		"locked door": {`.#... >L..g .#...`, nil, false},
	} {
		l := drawn(c.rows, legend{'g': npc("dog", "", 0), 'L': {Kind: level.Door, Lock: "gold"}})
		l.Segments = c.segments
		s := stage(t, l, Options{AllKeys: true})
		s.Characters()[0].rouse()
		s.want(s.until(idle, 8, func() bool { return s.count(Hurt) > 0 }) == c.arrives, "%s: it is at %v", name, s.Characters()[0].Pos.Point())
	}
}

func TestHuntersFollowAPlayerWhoMoves(t *testing.T) {
	s := play(t, `>#... .#.#. .#.#g ...#.`, legend{'g': npc("dog", "", 0)})
	s.Characters()[0].rouse()
	s.hold(idle, 2)
	s.stand(4.5, 3.5, 0)
	s.want(s.until(idle, 4, s.near(s.Characters()[0], 1)), "it is at %v", s.Characters()[0].Pos.Point())
}

func TestACrowdGetsThroughADoorAndSpreadsOut(t *testing.T) {
	l := drawn(`ggg#....... ggg#....... gggD....>.. ggg#....... ggg#.......`, legend{'g': npc("soldier", "", 0)})
	s := stage(t, l, Options{Invulnerable: true})
	for _, n := range s.Characters() {
		n.Health = 1000
		n.rouse()
	}
	s.hold(idle, 40)
	for i, n := range s.Characters() {
		s.want(n.Pos.X > 3*One, "NPC %d is still at %v", i, n.Pos.Point())
		for _, other := range s.Characters()[:i] {
			s.want(!n.Pos.Sub(other.Pos).Shorter(One*3/8), "two are piled up at %v", n.Pos.Point())
		}
	}
}

func TestUnnoticedPlayer(t *testing.T) {
	s := stage(t, drawn(`>..g`, legend{'g': npc("soldier", "", 180)}), Options{Unnoticed: true})
	s.hold(idle, 2)
	s.want(!s.Characters()[0].roused, "it noticed")
}
