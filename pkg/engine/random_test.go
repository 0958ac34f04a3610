package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"raysmith/pkg/level"
)

// randomLevel has some of everything, sensibly placed or not. Its numbers are
// multiples of 1/16, which every machine computes alike.
func randomLevel(r *rand.Rand) *level.Level {
	l := level.New(6+r.IntN(12), 6+r.IntN(12))
	somewhere := func() level.Point {
		return level.Point{X: float64(r.IntN(16*l.Walls.Width)) / 16, Y: float64(r.IntN(16*l.Walls.Height)) / 16}
	}
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	id := func() string { return fmt.Sprint(r.IntN(40)) }
	for i := range l.Walls.Cells {
		l.Walls.Cells[i] = level.TextureID(r.IntN(6) / 5)
	}
	for range r.IntN(4) {
		l.Segments = append(l.Segments, level.Segment{From: somewhere(), To: somewhere(), SeeThrough: r.IntN(2) == 0})
	}
	for i := range 40 {
		p := somewhere()
		e := level.Entity{X: p.X, Y: p.Y, Angle: float64(r.IntN(360)), ID: fmt.Sprint(i), Target: id(),
			Kind: level.Kind(pick("door", "door", "key", "switch", "trigger", "pushwall", "pushwall", "teleporter", "marker", "marker", "prop", "pickup", "npc", "npc", "npc"))}
		switch e.Kind {
		case level.Door:
			e.Lock = pick("", "", "gold", "switch")
		case level.PushWall:
			l.Walls.Set(p.Cell().X, p.Cell().Y, 1)
		case level.Prop:
			e.Type = "post"
		case level.Pickup:
			e.Type = pick("aid", "box", "scatter", "hose", "launcher", "unknown")
		case level.NPC:
			e.Type, e.Behavior = pick("soldier", "dog", "mage", "clerk", "gunner", "unknown"), pick(level.Behaviors()...)
			e.Route, e.Wait = []string{id(), id(), id(), id()}[:4*r.IntN(2)], r.IntN(4) == 0
		}
		l.Entities = append(l.Entities, e)
	}
	return l
}

func randomInput(r *rand.Rand) Input {
	return Input{Forward: int8(127 - r.IntN(160)), Strafe: int8(r.IntN(256)), Turn: int16(r.IntN(1200) - 600),
		Look: int16(r.IntN(99) - 49), Buttons: Buttons(r.IntN(8)), Slot: uint8(r.IntN(40))}
}

// randomPlay calls check after every tick.
func randomPlay(t *testing.T, seed uint64, check func(*scene)) *scene {
	r := rand.New(rand.NewPCG(seed, 1))
	s := stage(t, randomLevel(r), Options{Seed: seed, Invulnerable: true})
	for _, n := range s.Characters() {
		n.settle()
	}
	for range 100 {
		in := randomInput(r)
		for range 1 + r.IntN(20) {
			s.Step(in)
			check(s)
		}
	}
	return s
}

// clearanceAt measures the distance to the nearest solid thing in floating point, apart from the engine's own geometry.
func clearanceAt(s *scene, at Vec) float64 {
	p, least := at.Point(), math.Inf(1)
	toLine := func(from, to Vec) {
		a, b := from.Point(), to.Point()
		dx, dy := b.X-a.X, b.Y-a.Y
		share := max(0, min(1, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy+1e-12)))
		least = min(least, math.Hypot(p.X-a.X-share*dx, p.Y-a.Y-share*dy))
	}
	for y := p.Cell().Y - 1; y <= p.Cell().Y+1; y++ {
		for x := p.Cell().X - 1; x <= p.Cell().X+1; x++ {
			if s.Contents(x, y)&(HasWall|HasSlide) != 0 {
				least = min(least, math.Hypot(max(0, math.Abs(p.X-float64(x)-0.5)-0.5), max(0, math.Abs(p.Y-float64(y)-0.5)-0.5)))
			}
		}
	}
	for _, segment := range s.Segments() {
		toLine(segment.From, segment.To)
	}
	for _, d := range s.Doors() {
		if d.Open < One {
			toLine(d.Leaf())
		}
	}
	for _, thing := range s.things.all {
		if thing.Radius > 0 {
			least = min(least, thing.Pos.Sub(at).Len().Float()-thing.Radius.Float())
		}
	}
	return least
}

func TestRandomPlayKeepsBodiesOutOfSolids(t *testing.T) {
	seen := map[EventKind]bool{}
	for seed := range uint64(60) {
		randomPlay(t, seed, func(s *scene) {
			if clearanceAt(s, s.Player.Pos) < 0.25 {
				t.Fatalf("seed %d, tick %d: the player is in something at %v", seed, s.tick, s.Player.Pos.Point())
			}
			for _, n := range s.Characters() {
				if n.Health > 0 && clearanceAt(s, n.Pos) < 0.25 {
					t.Fatalf("seed %d, tick %d: an NPC is in something at %v", seed, s.tick, n.Pos.Point())
				}
			}
			for _, e := range s.Events() {
				seen[e.Kind] = true
			}
		})
	}
	for _, kind := range []EventKind{FoundSecret, Teleported, Switched, Killed, Hurt, PickedUp} {
		if !seen[kind] {
			t.Errorf("random play never came to a %q", kind)
		}
	}
}

// Whatever the player can walk to, in a maze with props, a hunter gets to as well.
func TestNoHunterGetsStuck(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 2))
		l := randomLevel(r)
		l.Entities = []level.Entity{npc("dog", "", 0)}
		for range 8 {
			l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "post", X: float64(r.IntN(18)) + 0.5, Y: float64(r.IntN(18)) + 0.5})
		}
		s := stage(t, l, Options{Seed: seed, Invulnerable: true})
		dog := s.Characters()[0]
		s.things.move(dog.Thing, s.Player.Pos)
		for range 60 {
			s.Player.Pos = s.Move(s.Player.Pos, Angle(r.IntN(1<<16)).Dir().Scale(3*One), 0)
		}
		dog.rouse()
		if !s.until(idle, 30, func() bool { return s.count(Hurt) > 0 }) {
			t.Errorf("seed %d: the dog is at %v and the player at %v", seed, dog.Pos.Point(), s.Player.Pos.Point())
		}
	}
}
