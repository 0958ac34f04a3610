package engine

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// terraced gives a level floors of the heights in rows, as digits of base 36, under the sky.
func terraced(l *level.Level, rows string) *level.Level {
	for y, row := range strings.Fields(rows) {
		for x, digit := range row {
			l.SetFloorHeight(x, y, strings.IndexRune("0123456789abcdefghijklmnopqrstuvwxyz", digit))
		}
	}
	return l
}

// roofed puts a ceiling over some cells of the first row.
func roofed(l *level.Level, height int, xs ...int) *level.Level {
	if l.Ceilings.Cells == nil {
		l.Ceilings = level.NewGrid(l.Walls.Width, l.Walls.Height)
	}
	for _, x := range xs {
		l.Ceilings.Set(x, 0, 1)
		l.SetCeilingHeight(x, 0, height)
	}
	return l
}

func over(t testing.TB, floors, rows string, entities legend) *scene {
	return stage(t, terraced(drawn(rows, entities), floors), Options{})
}

var running = Input{Forward: 127, Buttons: Run}

func TestStepsOfTwoAreClimbedAndThreeAreNot(t *testing.T) {
	s := over(t, "024699", ">.....", nil)
	eye := s.Player.Eye()
	s.until(running, 3, func() bool {
		s.want(s.Player.Eye()-eye < Eighth && !s.Player.Airborne(), "the eye jumped by %v", (s.Player.Eye() - eye).Float())
		eye = s.Player.Eye()
		return false
	})
	s.want(s.Player.Pos.Cell().X == 3 && s.Player.Z == 6*Eighth && s.Player.Eye() == 10*Eighth, "at height %v", s.Player.Z.Float())
	s.until(Input{Forward: -127}, 3, s.Player.Airborne)
	s.want(s.Player.Z == 0 && s.x() < 1, "it left the floor on the way down")
}

func TestAFallIsOneWayAndDoesNoHarm(t *testing.T) {
	s := over(t, "z000", ">...", nil)
	s.want(s.until(forward, 1, s.Player.Airborne) && s.x() >= 1.25, "it fell while its circle was over the ledge")
	s.hold(idle, 2)
	s.hold(Input{Forward: -127}, 1)
	s.want(s.Player.Z == 0 && s.Player.Health == 100 && s.x() > 1.25, "%+v", s.Player)
}

func TestABodyNeedsSixOfHeadroom(t *testing.T) {
	for _, c := range []struct {
		floors string
		roof   int
		passes bool
	}{{"0000", 6, true}, {"0000", 5, false}, {"0200", 8, true}, {"0200", 7, false}, {"0002", 7, false}, {"0002", 8, true}} {
		s := stage(t, roofed(terraced(drawn(">...", nil), c.floors), c.roof, 2), Options{})
		s.hold(forward, 2)
		s.want((s.x() > 3) == c.passes, "floors %s under a roof of %d", c.floors, c.roof)
	}
}

func jumper(t *testing.T, floors string) *scene {
	return stage(t, terraced(drawn(">"+strings.Repeat(".", len(floors)-1), nil), floors), Options{Jump: true})
}

func TestJumps(t *testing.T) {
	for floors, lands := range map[string]bool{"0044": true, "0066": false, "zz0zz": true, "zz000000zz": false} {
		landed := false
		for takeoff := range 30 {
			s := jumper(t, floors)
			s.hold(running, float64(takeoff)/TicksPerSecond)
			s.hold(Input{Forward: 127, Buttons: Run | Jump}, 3)
			landed = landed || s.Player.Pos.Cell().X == len(floors)-1
		}
		if landed != lands {
			t.Errorf("over %s it gets to the end: %v", floors, landed)
		}
	}
	s := over(t, "0044", ">...", nil)
	s.want(!s.until(Input{Buttons: Jump}, 1, s.Player.Airborne), "it jumps in a game without jumping")
}

func TestAJumpPassesOverATeleporterButNotATrigger(t *testing.T) {
	l := drawn(">.TX...m", legend{'T': {Kind: level.Teleporter, Target: "m"}, 'X': {Kind: level.Trigger, Text: "Caught"}, 'm': {Kind: level.Marker, ID: "m"}})
	s := stage(t, l, Options{Jump: true})
	s.until(running, 1, func() bool { return s.x() > 1.4 })
	s.hold(Input{Forward: 127, Buttons: Run | Jump}, 0.7)
	s.want(s.count(Teleported) == 0 && s.told("Caught"), "%v", s.log)
}

func TestAnExitAndAPickupNeedTheFeetNearThem(t *testing.T) {
	s := over(t, "990", ">cE", legend{'c': {Kind: level.Pickup, Type: "coin", Z: 3}})
	s.until(forward, 2, func() bool { return s.x() > 2.05 })
	s.want(s.Outcome() == Playing && s.Player.Score == 0, "from above: %v with %d points", s.Outcome(), s.Player.Score)
	s.hold(forward, 1)
	s.want(s.Outcome() == Finished, "it fell into the exit, and nothing happened")
}

func TestATriggerOfSeveralCellsIsEnteredOnce(t *testing.T) {
	s := play(t, ">X... .....", legend{'X': {Kind: level.Trigger, Text: "Hello", Size: image.Pt(3, 2)}})
	s.hold(forward, 2)
	s.want(s.count(Told) == 1, "it acted %d times", s.count(Told))
}

func TestARailingStopsBodiesButNotShotsAndNobodyStandsOnIt(t *testing.T) {
	l := drawn(">...d", legend{'d': npc("dummy", "", 0)})
	l.Segments = []level.Segment{thin(2.5, 0, 2.5, 1)}
	l.Segments[0].Top = 3
	s := stage(t, l, Options{Jump: true})
	s.hold(forward, 1)
	s.shoot(1)
	s.want(s.x() < 2.3 && s.damage(0) == 10, "it did %d damage", s.damage(0))
	s.press(Jump)
	s.until(forward, 1, func() bool { return s.x() > 2.35 })
	s.hold(idle, 2)
	s.want(s.Player.Z == 0 && s.Fits(s.Player.Pos, 0), "it rests at height %v", s.Player.Z.Float())
}

func TestShotsFindATargetAboveOrBelowAndOtherwiseFollowTheLook(t *testing.T) {
	dummy := legend{'d': npc("dummy", "", 0)}
	for floors, hits := range map[string]bool{"0000c": true, "c0000": true, "00300": true, "00900": false} {
		s := over(t, floors, ">...d", dummy)
		s.shoot(1)
		s.want((s.damage(0) > 0) == hits, "over %s it did %d damage", floors, s.damage(0))
	}
	s := over(t, "100000", ">.....", nil)
	s.hold(Input{Look: -3000}, 0)
	s.press(Fire)
	s.want(len(s.missiles.all) == 1 && s.missiles.all[0].Pos.X < 3*One, "a shot at the floor flew on")
}

func TestAProjectileClimbsToItsTarget(t *testing.T) {
	s := over(t, "c00000", ">....m", legend{'m': npc("mage", "stand", 180)})
	s.want(s.until(idle, 5, func() bool { return s.count(Hurt) > 0 }), "the player on the ledge was never hit")
}

func TestALedgeHidesAndAClosedSlitDeafens(t *testing.T) {
	s := over(t, "009000", ">....g", legend{'g': npc("soldier", "stand", 180)})
	s.hold(idle, 1)
	s.want(!s.Characters()[0].Roused(), "it saw through a ledge")
	s.shoot(1)
	s.want(s.Characters()[0].Roused(), "it heard nothing over the ledge")
	s = stage(t, roofed(terraced(drawn(">....g", legend{'g': npc("soldier", "stand", 180)}), "009000"), 8, 3), Options{})
	s.shoot(1)
	s.want(!s.Characters()[0].Roused(), "it heard through a floor that meets a ceiling")
}

func TestNPCsTakeStairsAndKeepOffDrops(t *testing.T) {
	s := over(t, "0008 2468", ">..d ....", legend{'d': npc("dog", "", 180)})
	dog := s.Characters()[0]
	dog.rouse()
	z := dog.Z
	bitten := s.until(idle, 10, func() bool {
		s.want(z-dog.Z <= 2*Eighth, "it jumped down at %v", dog.Pos.Point())
		z = dog.Z
		return s.count(Hurt) > 0
	})
	s.want(bitten && dog.Z <= 2*Eighth, "it is at %v", dog.Pos.Point())
}

func TestASwitchOnAHighLedgeIsOutOfReach(t *testing.T) {
	for floors, works := range map[string]bool{"030": true, "060": false} {
		s := over(t, floors, ">wG", legend{'w': {Kind: level.Switch, Target: "gate"}, 'G': gate})
		s.hold(forward, 0.5)
		s.press(Use)
		s.want(s.Doors()[0].Unlocked() == works, "on %s", floors)
	}
}

func TestALiftComesAndCarries(t *testing.T) {
	lift := legend{'L': {Kind: level.Platform, Height: 0}}
	s := over(t, "00cc", ">.L.", lift)
	s.want(s.until(forward, 3, func() bool { return s.x() > 2.4 }) && s.Player.Z == 0, "it did not come down")
	s.hold(idle, 2)
	s.want(s.Player.Z == 12*Eighth && !s.Player.Airborne(), "it carried to %v", s.Player.Z.Float())
	s.want(s.until(idle, 5, func() bool { return s.Player.Z == 0 }), "it left its rider at the top")
}

func TestAPlatformGoesWhenToldAndWaitsWhereItWouldCrush(t *testing.T) {
	entities := legend{'P': {Kind: level.Platform, Height: 6, Lock: level.SwitchLock, ID: "p"}, 'w': {Kind: level.Switch, Target: "p"}}
	s := stage(t, roofed(drawn(">Pw", entities), 9, 1), Options{})
	s.until(forward, 1, func() bool { return s.x() > 1.45 })
	s.hold(idle, 2)
	s.want(s.Floor(1, 0) == 0, "it moved by itself")
	s.press(Use)
	s.hold(idle, 2)
	s.want(s.Player.Z > 2*Eighth && s.Player.Z <= 3*Eighth, "it stopped at %v", s.Player.Z.Float())
	s.edit(func(*level.Level) {})
	s.hold(forward, 2)
	s.want(s.Floor(1, 0) == 6*Eighth, "it did not go on")
}

func TestAPushWallSlidesOnlyOverItsOwnHeight(t *testing.T) {
	s := over(t, "0001", ">S..", nil)
	s.want(s.SlideLength(image.Pt(1, 0), level.East) == 1, "it climbs a step")
}

func TestRandomPlayAmongHeightsKeepsBodiesOnFloorsAndUnderRoofs(t *testing.T) {
	fell := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 9))
		l := randomLevel(r)
		l.Ceilings = level.NewGrid(l.Walls.Width, l.Walls.Height)
		for i := range l.Walls.Cells {
			x, y := i%l.Walls.Width, i/l.Walls.Width
			l.SetFloorHeight(x, y, r.IntN(4)*r.IntN(3))
			l.SetCeilingHeight(x, y, 8+r.IntN(12))
			l.Ceilings.Cells[i] = level.TextureID(r.IntN(3))
		}
		l.Entities = append(l.Entities, level.Entity{Kind: level.Platform, X: 3.5, Y: 3.5, Height: 7, Size: image.Pt(2, 1)})
		s := stage(t, l, Options{Seed: seed, Invulnerable: true, Jump: true})
		for range 100 {
			in := randomInput(r)
			in.Buttons |= Jump * Buttons(r.IntN(2))
			s.until(in, float64(1+r.IntN(20))/TicksPerSecond, func() bool {
				floor, roof := s.view.Span(s.Player.Pos)
				s.want(s.Player.Z >= floor && s.Player.Z+6*Eighth <= roof, "seed %d: at %v, between %v and %v", seed, s.Player.Z.Float(), floor.Float(), roof.Float())
				s.want(s.Player.Airborne() || s.Player.Z-floor <= 2*Eighth, "seed %d: it stands on air", seed)
				if s.Player.Airborne() {
					fell++
				}
				return false
			})
		}
	}
	if fell == 0 {
		t.Error("nobody ever left the ground")
	}
}
