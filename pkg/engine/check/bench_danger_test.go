package check

import (
	"math/rand/v2"
	"testing"

	"raysmith/pkg/level"
)

// storerooms is the castle with 180 crates, 36 fuel drums, a barricade in each of six passages, and six streams of acid.
func storerooms() *level.Level {
	const pitch, acid = 10, 9
	l := castle()
	l.Textures[acid] = level.Texture{Image: "acid"}
	l.Floors = level.NewGrid(l.Walls.Width, l.Walls.Height)
	r := rand.New(rand.NewPCG(1, 2))
	put := func(name string, x, y int) {
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: name, X: float64(x) + 0.5, Y: float64(y) + 0.5})
	}
	for room := range 36 {
		x, y := 1+room%6*pitch, 1+room/6*pitch
		for i, spot := range r.Perm(20)[:6] {
			put([]string{"weak-crate", "fuel-drum"}[i/5], x+2+spot%4, y+spot/4)
		}
		if room%6 != 2 {
			continue
		}
		put("barricade", x+8, y+2)
		for row := range 5 {
			l.Floors.Set(x+6, y+row, acid)
		}
	}
	return l
}

func BenchmarkStorerooms(b *testing.B) { benchmarkProof(b, storerooms()) }
