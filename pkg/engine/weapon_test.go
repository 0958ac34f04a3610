package engine

import (
	"testing"

	"raysmith/pkg/level"
)

var dummies = legend{'d': npc("dummy", "", 0)}

func armed(t *testing.T, rows, weapon string) *scene {
	return stage(t, drawn(rows, dummies), Options{Inventory: &Inventory{Health: 100, Weapon: weapon,
		Weapons: []string{"blade", "gun", "scatter", "hose", "ball"}, Ammo: map[string]int{"rounds": 50, "shot": 5}}})
}

func (s *scene) damage(i int) int { return s.Characters()[i].kind.Health - s.Characters()[i].Health }

func TestShotHitsTheNearestThingOnly(t *testing.T) {
	s := play(t, `>..d.d`, dummies)
	s.press(Fire)
	s.want(s.damage(0) == 10 && s.damage(1) == 0 && s.Player.Ammo["rounds"] == 49, "damage %d, %d", s.damage(0), s.damage(1))
	s.want(s.heard("bang") && s.heard("hit-flesh") && s.missiles.all[0].Look == s.library.Sprite("blood"), "the hit does not show")
	s.hold(idle, 1)
	s.want(len(s.missiles.all) == 0, "blood stays for ever")
}

func TestShotsAreStopped(t *testing.T) {
	for _, weapon := range []string{"gun", "ball"} {
		for _, rows := range []string{`>.#d`, `>.Dd`, `>.od`, `>..d`} {
			s := armed(t, "#### "+rows+" ####", weapon)
			if rows == `>..d` { // bars, with the NPC pressed against their far side
				s.level.Segments = []level.Segment{{From: level.Point{X: 3.24, Y: 1}, To: level.Point{X: 3.24, Y: 2}, SeeThrough: true}}
				s.ObjectsEdited(s.library)
			}
			s.shoot(1)
			s.want(s.damage(0) == 0 && s.heard("hit-wall") == (weapon == "gun"), "%s went through %s", weapon, rows)
		}
	}
}

func TestRangeAndSpread(t *testing.T) {
	for _, c := range []struct {
		rows, weapon string
		least, most  int
	}{{`>d`, "blade", 15, 15}, {`>.d`, "blade", 0, 0}, {`>d`, "scatter", 40, 40}, {`>.....d`, "scatter", 10, 20}} {
		s := armed(t, c.rows, c.weapon)
		s.shoot(1)
		s.want(s.damage(0) >= c.least && s.damage(0) <= c.most, "%s at %s did %d", c.weapon, c.rows, s.damage(0))
	}
}

func TestRateOfFire(t *testing.T) {
	for weapon, want := range map[string]int{"gun": 1, "hose": 20} {
		s := armed(t, `>.`, weapon)
		s.hold(Input{Buttons: Fire}, 2)
		s.want(s.count(Fired) == want, "holding fired %s %d times", weapon, s.count(Fired))
	}
	s := armed(t, `>.`, "gun")
	for range 60 {
		s.press(Fire)
	}
	s.want(s.count(Fired) == 8, "tapping fired %d times in 2 s", s.count(Fired))
}

func TestChoosingWeapons(t *testing.T) {
	s := armed(t, `>.`, "gun")
	s.Player.Ammo["shot"] = 0
	for _, c := range []struct {
		in   Input
		want string
	}{{Input{Slot: 1}, "blade"}, {Input{Slot: 9}, "blade"}, {Input{Buttons: PreviousWeapon}, "ball"}, {Input{Slot: 2}, "gun"},
		{Input{Buttons: NextWeapon}, "hose"}, {Input{Slot: 5}, "ball"}, {Input{Slot: 3}, "scatter"}} {
		s.hold(c.in, 0)
		s.want(s.Player.Weapon == c.want, "%+v gave %s", c.in, s.Player.Weapon)
	}
}

func TestRunningOutOfAmmunition(t *testing.T) {
	s := play(t, `>.b`, legend{'b': {Kind: level.Pickup, Type: "box"}})
	s.Player.Ammo["rounds"] = 1
	s.shoot(2)
	s.want(s.count(Fired) == 1 && s.heard("no-ammo") && s.Player.Weapon == "blade", "holds %s", s.Player.Weapon)
	s.hold(forward, 1)
	s.want(s.Player.Weapon == "gun", "did not go back to the gun")
}

func TestProjectileFliesAndCanBeDodged(t *testing.T) {
	for _, dodge := range []bool{false, true} {
		s := play(t, `....... >.....m .......`, legend{'m': npc("mage", "", 180)})
		s.want(s.until(idle, 3, func() bool { return len(s.missiles.all) > 0 }), "nothing was thrown")
		ball := s.missiles.all[0]
		s.hold(idle, 0.5)
		s.want(s.Player.Health == 100 && ball.Pos.Point().X > 4.3 && ball.Pos.Point().X < 4.6, "the ball is at %v", ball.Pos.Point())
		if dodge {
			s.hold(Input{Strafe: 127}, 0.3)
		}
		s.want(s.until(idle, 2, func() bool { return ball.Pose == level.Dying }), "it never burst")
		s.want((s.Player.Health == 100) == dodge, "dodge %v, health %d", dodge, s.Player.Health)
	}
}

func TestDamageByDifficultyAndDeath(t *testing.T) {
	for difficulty, want := range map[string]int{"easy": 2, "normal": 4, "hard": 6} {
		s := stage(t, drawn(`>..g`, legend{'g': npc("dog", "", 180)}), Options{Difficulty: difficulty})
		s.until(idle, 5, func() bool { return s.count(Hurt) > 0 })
		s.want(s.Player.Health == 100-want, "health %d on %s", s.Player.Health, difficulty)
		s.hold(idle, 120)
		at := s.Player.Pos
		s.hold(Input{Forward: -127, Buttons: Fire}, 1)
		s.want(s.Outcome() == Died && s.count(Perished) == 1 && s.Player.Pos == at && s.count(Fired) == 0, "outcome %s", s.Outcome())
	}
	s := stage(t, drawn(`>..g`, legend{'g': npc("dog", "", 180)}), Options{Invulnerable: true})
	s.hold(idle, 5)
	s.want(s.count(Hurt) > 0 && s.Player.Health == 100, "invulnerable, with health %d", s.Player.Health)
}
