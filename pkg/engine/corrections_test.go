package engine

import (
	"image"
	"math/rand/v2"
	"testing"

	"raysmith/pkg/level"
)

func TestAPushWallCrushesAnNPCThatHasNowhereToGo(t *testing.T) {
	clerk := npc("clerk", "idle", 0)
	clerk.Target = "gate"
	for rules, crushed := range map[int]bool{1: false, 0: true} {
		s := stage(t, drawn(`>S.c G### ....`, legend{'c': clerk, 'G': gate}), Options{Rules: rules})
		s.hold(forward, 0.2)
		s.press(Use)
		n := s.Characters()[0]
		s.want((n.Health == 0) == crushed && (n.Pos.Cell() == image.Pt(3, 0)) == crushed && s.Doors()[0].Unlocked() == crushed,
			"under rules %d it has %d health at %v", rules, n.Health, n.Pos.Point())
	}
}

func TestAPushWallShovesAnNPCOutByTheWayThatThereIs(t *testing.T) {
	// The free cell below is nearer, but behind a thin wall.
	l := drawn(`###.# >Sc.# ##.##`, legend{'c': npc("clerk", "idle", 0)})
	l.Segments = []level.Segment{thin(2, 2, 3, 2)}
	s := stage(t, l, Options{})
	s.hold(forward, 0.2)
	s.press(Use)
	n := s.Characters()[0]
	s.want(n.Health > 0 && n.Pos.Cell() == image.Pt(3, 0), "it has %d health at %v", n.Health, n.Pos.Point())
}

// walled reports whether no line or pair of lines, through open cells and those of a push wall, joins two places.
func walled(w *World, from, to Vec) bool {
	for i := range 48 * 48 {
		via := from.Add(xy(float64(i%48-24)/8, float64(i/48-24)/8))
		if w.Clear(from, via, Shot) && w.Clear(via, to, Shot) {
			return false
		}
	}
	return true
}

func TestNoPushMovesABodyThroughAWall(t *testing.T) {
	moved := 0
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 4))
		l := randomLevel(r)
		l.Entities = []level.Entity{{Kind: level.PushWall, X: 2.5, Y: 2.5}, npc("clerk", "idle", 0)}
		l.Entities[1].X, l.Entities[1].Y = 3.3+r.Float64(), 2.3+r.Float64()/3
		for i := range l.Walls.Cells {
			l.Walls.Cells[i] = level.TextureID(r.IntN(2))
		}
		for x, id := range []level.TextureID{0, 1, 0, 0} {
			l.Walls.Set(1+x, 2, id)
		}
		before, s := stage(t, l, Options{}), stage(t, l, Options{})
		s.push(s.things.byEntity[0], level.East)
		from, to := before.Characters()[0].Pos, s.Characters()[0].Pos
		if from != to {
			moved++
			s.want(!walled(before.World, from, to), "seed %d: from %v to %v", seed, from.Point(), to.Point())
		}
	}
	if moved < 100 {
		t.Errorf("only %d were moved", moved)
	}
}

func TestASharedIDMeansTheSameAtEveryDifficulty(t *testing.T) {
	l := drawn(`>T.pm`, legend{'T': {Kind: level.Teleporter, Target: "x"}, 'm': {Kind: level.Marker, ID: "x"},
		'p': {Kind: level.Pickup, Type: "coin", ID: "x", Difficulty: []string{"hard"}}})
	for rules, teleports := range map[int]int{1: 1, 0: 0} {
		s := stage(t, l, Options{Rules: rules})
		s.hold(forward, 0.5)
		s.want(s.count(Teleported) == teleports, "under rules %d", rules)
	}
}

func TestALiveEditKeepsOpenWhatThePlayerHasOpened(t *testing.T) {
	for name, change := range map[string]func(*level.Level){
		"the door moves":    func(l *level.Level) { l.Entities[2].X++ },
		"its lock changes":  func(l *level.Level) { l.Entities[2].Lock = "red" },
		"both are moved":    func(l *level.Level) { l.Entities[1].Y, l.Entities[2].X = 0.6, 4.5 },
		"its id is changed": func(l *level.Level) { l.Entities[1].Target, l.Entities[2].ID, l.Entities[2].X = "other", "other", 4.5 },
	} {
		for _, kind := range []level.Kind{level.Switch, level.Trigger} {
			l := drawn(`>w.G..`, legend{'w': {Kind: kind, Target: "gate"}, 'G': gate})
			for i := range l.Entities {
				l.Entities[i].Handle = i + 1
			}
			s := stage(t, l, Options{})
			s.hold(forward, 0.3)
			s.press(Use)
			s.edit(change)
			s.edit(func(*level.Level) {})
			s.want(s.Doors()[0].Unlocked(), "after a %s, %s and it is locked again", kind, name)
		}
	}
}

func TestASwitchThatIsGivenAnotherDoorWorksAgain(t *testing.T) {
	other := gate
	other.ID = "other"
	s := play(t, `>wG.H`, legend{'w': {Kind: level.Switch, Target: "gate"}, 'G': gate, 'H': other})
	s.press(Use)
	s.edit(func(l *level.Level) { l.Entities[1].Target = "other" })
	s.want(!s.Doors()[1].Unlocked(), "the other door opened by itself")
	s.press(Use)
	s.want(s.Doors()[1].Unlocked(), "the switch stayed spent")
}

func TestAKeyThatWasTakenFollowsItsNewColour(t *testing.T) {
	s := play(t, `>k.`, legend{'k': {Kind: level.Key}})
	s.hold(forward, 0.5)
	s.edit(func(l *level.Level) { l.Entities[1].Color = "red" })
	s.want(s.Player.HasKey("red"), "%+v", s.Player)
}

func TestALampFallsOffAPushWallAndGoesOut(t *testing.T) {
	l := drawn(`>S..`, nil)
	l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "wall-lamp", X: 1 - 1.0/64, Y: 0.5, Angle: 180})
	s := stage(t, l, Options{})
	lamp := s.things.byEntity[len(l.Entities)-1]
	s.want(len(s.Lights()) == 1 && lamp.Mount == level.OnWall, "at first it is on the %s, with the lights %v", lamp.Mount, s.Lights())
	s.press(Use)
	s.want(len(s.Lights()) == 0 && lamp.Mount == level.OnFloor, "it is on the %s, with the lights %v", lamp.Mount, s.Lights())
}
