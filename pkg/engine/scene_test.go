package engine

import (
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// testGame declares every type that the scenarios use, so that tuning the built-in ones can't change them.
const testGame = `{"version": 1,
 "start": {"weapons": ["blade", "gun"], "ammo": {"rounds": 50}},
 "sprites": {"puff": "p.png", "blood": "b.png", "switch-off": "off.png", "switch-on": "on.png"},
 "types": {
  "prop": {"post": {"radius": 0.35}, "rug": {}},
  "pickup": {
   "aid": {"health": 25}, "box": {"ammo": {"rounds": 10}, "label": "Box of rounds"}, "coin": {"treasure": 100},
   "scatter": {"weapon": "scatter", "ammo": {"shot": 4}}, "hose": {"weapon": "hose"}, "launcher": {"weapon": "ball"}},
  "npc": {
   "soldier": {"health": 30, "speed": 1.5, "sight": 10, "fov": 120, "reaction": 0.5, "weapon": "carbine", "drop": "box", "alert": "halt"},
   "gunner": {"weapon": "hose"},
   "dog": {"health": 20, "speed": 3, "weapon": "fang"},
   "mage": {"speed": 0, "weapon": "ball"},
   "clerk": {"speed": 2, "weapon": "none"},
   "dummy": {"health": 1000, "behavior": "idle"}},
  "weapon": {
   "blade": {"slot": 1, "damage": 15, "range": 1, "silent": true},
   "gun": {"slot": 2, "damage": 10, "rate": 4, "ammo": "rounds", "attack": {"sound": "bang"}},
   "scatter": {"slot": 3, "damage": 5, "pellets": 8, "spread": 20, "ammo": "shot"},
   "hose": {"damage": 1, "rate": 10, "automatic": true, "ammo": "rounds"},
   "carbine": {"damage": 10, "rate": 1, "range": 12},
   "fang": {"damage": 4, "range": 0.9},
   "ball": {"damage": 20, "rate": 0.5, "projectile": {"image": "ball.png", "death": "boom.png", "speed": 4}}}}}`

var testTypes = func() *level.Game {
	game, err := level.DecodeGame(strings.NewReader(testGame), level.GameFile)
	if err != nil {
		panic(err)
	}
	return game
}()

// drawn makes a level of rows in which # is a wall, D a door, S a push wall, o a
// post, E an exit, and > the player, facing east. Any other letter stands for the entity in legend.
func drawn(rows string, legend map[rune]level.Entity) *level.Level {
	lines := strings.Fields(rows)
	l := level.New(len(lines[0]), len(lines))
	known := map[rune]level.Entity{'D': {Kind: level.Door}, 'S': {Kind: level.PushWall},
		'o': {Kind: level.Prop, Type: "post"}, 'E': {Kind: level.Exit}, '>': {Kind: level.Player}}
	for y, line := range lines {
		for x, symbol := range line {
			if symbol == '#' || symbol == 'S' {
				l.Walls.Set(x, y, 1)
			}
			e, ok := legend[symbol]
			if !ok {
				e, ok = known[symbol]
			}
			if e.X, e.Y = float64(x)+0.5, float64(y)+0.5; ok {
				l.Entities = append(l.Entities, e)
			}
		}
	}
	return l
}

type legend = map[rune]level.Entity

func npc(kind, behavior string, angle float64) level.Entity {
	return level.Entity{Kind: level.NPC, Type: kind, Behavior: behavior, Angle: angle}
}

func thin(x0, y0, x1, y1 float64) level.Segment {
	return level.Segment{From: level.Point{X: x0, Y: y0}, To: level.Point{X: x1, Y: y1}, Texture: 1}
}

func xy(x, y float64) Vec { return At(level.Point{X: x, Y: y}) }

// scene is a World, and all that has happened in it.
type scene struct {
	*World
	t   testing.TB
	log []Event
}

func stage(t testing.TB, l *level.Level, options Options) *scene {
	return &scene{World: New(l, level.NewLibrary(l, testTypes, nil), options), t: t}
}

func play(t testing.TB, rows string, entities legend) *scene {
	return stage(t, drawn(rows, entities), Options{})
}

var (
	idle    = Input{}
	forward = Input{Forward: 127}
)

func (s *scene) hold(in Input, seconds float64) {
	s.until(in, seconds, func() bool { return false })
}

// until reports whether done came true in time.
func (s *scene) until(in Input, seconds float64, done func() bool) bool {
	for range max(1, ticks(seconds)) {
		s.Step(in)
		if s.log = append(s.log, s.Events()...); done() {
			return true
		}
	}
	return false
}

func (s *scene) press(b Buttons) {
	s.hold(Input{Buttons: b}, 0)
	s.hold(idle, 0)
}

// shoot fires so many times, and waits for the weapon after each.
func (s *scene) shoot(times int) {
	for range times {
		s.press(Fire)
		s.until(idle, 5, func() bool { return s.tick >= s.Player.ReadyAt })
	}
}

func (s *scene) stand(x, y, degrees float64) { s.place(xy(x, y), Degrees(degrees)) }

func (s *scene) count(kind EventKind) (n int) {
	for _, e := range s.log {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (s *scene) told(text string) bool {
	return slices.ContainsFunc(s.log, func(e Event) bool { return e.Text == text })
}

func (s *scene) heard(sound string) bool {
	return slices.ContainsFunc(s.log, func(e Event) bool { return e.Sound == sound })
}

func (s *scene) x() float64 { return s.Player.Pos.X.Float() }

func (s *scene) near(n *Character, cells float64) func() bool {
	return func() bool { return n.Pos.Sub(s.Player.Pos).Shorter(FromFloat(cells)) }
}

func (s *scene) want(ok bool, format string, args ...any) {
	s.t.Helper()
	if !ok {
		s.t.Fatalf("tick %d, player at %v: "+format, append([]any{s.tick, s.Player.Pos.Point()}, args...)...)
	}
}
