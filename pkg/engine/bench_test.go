package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"raysmith/pkg/level"
)

// battlefield is 128×128: rooms of 16 cells with a post each, joined by doors and archways.
func battlefield(npcs int) *level.Level {
	const size, room = 128, 16
	l, r := level.New(size, size), rand.New(rand.NewPCG(1, 1))
	add := func(e level.Entity, x, y int) {
		e.X, e.Y = float64(x)+0.5, float64(y)+0.5
		l.Entities = append(l.Entities, e)
	}
	for _, i := range r.Perm(size * size) {
		x, y := i%size, i/size
		switch wall, along := x%room == 0 || y%room == 0, x%room+y%room; {
		case wall && along == 4:
			add(level.Entity{Kind: level.Door}, x, y)
		case wall && along != 11 && along != 12:
			l.Walls.Set(x, y, 1)
		case x%room == 5 && y%room == 5:
			add(level.Entity{Kind: level.Prop, Type: "post"}, x, y)
		case npcs > 0:
			add(npc([]string{"soldier", "dog"}[npcs%2], "stand", 0), x, y)
			npcs--
		}
	}
	add(level.Entity{Kind: level.Player}, 72, 72)
	return l
}

// BenchmarkTick plays the first half minute of a battle in which every NPC hunts a running, firing player.
func BenchmarkTick(b *testing.B) {
	for _, npcs := range []int{500, 5000} {
		b.Run(fmt.Sprint(npcs), func(b *testing.B) {
			var times []time.Duration
			var total time.Duration
			for b.Loop() {
				s := stage(b, battlefield(npcs), Options{Invulnerable: true})
				for _, n := range s.Characters() {
					n.Health = 1_000_000
					n.rouse()
				}
				for tick := range 30 * TicksPerSecond {
					start := time.Now()
					s.Step(Input{Forward: 127, Turn: 200, Buttons: Run | Fire*Buttons(tick%2)})
					times = append(times, time.Since(start))
					total += times[len(times)-1]
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1000/float64(len(times)), "ms/tick")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
