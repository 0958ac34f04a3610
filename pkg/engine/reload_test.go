package engine

import (
	"slices"
	"testing"

	"raysmith/pkg/level"
)

func (s *scene) edit(change func(*level.Level)) {
	l := s.level.Clone()
	change(l)
	s.World = s.Reloaded(l, level.NewLibrary(l, testTypes, nil))
}

func TestLiveEditKeepsWhatWasDone(t *testing.T) {
	for _, handles := range []bool{true, false} {
		boss := npc("soldier", "", 0)
		boss.Target = "gate"
		l := drawn(`>kcg.S.. G.d#....`, legend{'g': boss, 'G': gate, 'd': npc("dummy", "", 0),
			'k': {Kind: level.Key}, 'c': {Kind: level.Pickup, Type: "coin"}})
		for i := range l.Entities {
			if handles {
				l.Entities[i].Handle = i + 1
			}
		}
		s := stage(t, l, Options{})
		s.shoot(3)
		s.hold(forward, 2)
		s.press(Use)
		s.Characters()[1].hurt(7)
		before, tally := s.Player.Pos, s.Tally()
		s.edit(func(l *level.Level) { slices.Reverse(l.Entities) })
		s.want(s.Player.Pos == before && s.Player.HasKey("gold") && s.Player.Ammo["rounds"] == 57, "%+v", s.Player)
		s.want(s.Tally() == tally && tally == Tally{Count{1, 1}, Count{1, 1}, Count{1, 1}}, "tally %v, then %v", tally, s.Tally())
		s.want(s.Wall(5, 0) == 0 && s.Wall(7, 0) == 1 && s.Doors()[0].Open == One && s.damage(0) == 7, "the world was reset")
		s.hold(Input{Forward: -127}, 2)
		s.want(s.Player.Score == 100 && s.Player.Ammo["rounds"] == 57, "pickups came back")
	}
}

func TestLiveEditMovesAWalledInPlayer(t *testing.T) {
	s := play(t, `..>#`, nil)
	s.edit(func(l *level.Level) { l.Walls.Set(2, 0, 1) })
	s.want(s.Fits(s.Player.Pos, 0) && s.x() > 1.5 && s.x() < 2, "not at the nearest free spot")
	s.edit(func(l *level.Level) { l.Walls = level.NewGrid(1, 1) })
	s.want(s.Fits(s.Player.Pos, 0), "left outside a level that shrank")
}

func TestLiveEditFollowsHandles(t *testing.T) {
	a, b := npc("clerk", "idle", 0), npc("clerk", "idle", 0)
	a.Handle, b.Handle = 1, 2
	s := play(t, `>ab...`, legend{'a': a, 'b': b})
	s.shoot(3)
	s.edit(func(l *level.Level) { l.Entities[1].X, l.Entities[2].X = 4.5, 5.5 })
	s.want(s.Characters()[0].Health == 0 && s.Characters()[1].Pos == xy(5.5, 0.5), "the dead rose, or the living did not move")
}
