package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// bothWays fails unless draw gives the same pixels with and without vectors, from the same random numbers.
func bothWays(t *testing.T, draw func(*rand.Rand) []uint32) {
	t.Helper()
	if !hasVector {
		t.Skip("this processor has only the plain loops")
	}
	defer func() { Vector = true }()
	for seed := range uint64(300) {
		Vector = true
		fast := draw(rand.New(rand.NewPCG(seed, 1)))
		Vector = false
		if plain := draw(rand.New(rand.NewPCG(seed, 1))); !slices.Equal(fast, plain) {
			t.Fatalf("seed %d:\nvectors  %08x\nplain Go %08x", seed, fast, plain)
		}
	}
}

// randomPixels returns premultiplied pixels, many of them opaque or transparent.
func randomPixels(r *rand.Rand, n int, opaque bool) []uint32 {
	pixels := make([]uint32, n)
	for i := range pixels {
		a := [...]int{0, 255, r.IntN(256)}[r.IntN(3)]
		if opaque {
			a = 255
		}
		pixels[i] = NewLight(r.IntN(a+1), r.IntN(a+1), r.IntN(a+1), a).Gather()
	}
	return pixels
}

func TestStripsAreTheSameWithVectors(t *testing.T) {
	bothWays(t, func(r *rand.Rand) []uint32 {
		const rows, stride = 20, 11
		atlas, dst := randomPixels(r, 200, false), randomPixels(r, rows*stride, true)
		limit := []int{Unit + 2, 3 * Unit}[r.IntN(2)]
		var s Strips
		for lane := range Lanes {
			light := NewLight(r.IntN(limit), r.IntN(limit), r.IntN(limit), r.IntN(Unit+1))
			s.Top[lane], s.Rows[lane] = r.Int32N(rows/2), r.Int32N(rows/2+1)
			s.Step[lane], s.Base[lane] = r.Uint32N(3<<16), r.Uint32N(100)
			s.V[lane] = r.Uint32N(10<<16) - uint32(s.Top[lane])*s.Step[lane]
			s.LightLow[lane], s.LightHigh[lane], s.Add[lane] = uint32(light), uint32(light>>32), r.Uint32()|Opaque
		}
		s.Draw(dst, stride, atlas, Lanes, r.IntN(4), rows-r.IntN(4), r.IntN(2) == 0)
		return dst
	})
}

func TestFacesAreTheSameWithVectors(t *testing.T) {
	bothWays(t, func(r *rand.Rand) []uint32 {
		const rows, stride = 20, 11
		atlas, dst := randomPixels(r, 200, true), randomPixels(r, rows*stride, true)
		limit := []int{Unit + 1, 3 * Unit}[r.IntN(2)]
		light := func() Light { return NewLight(r.IntN(limit), r.IntN(limit), r.IntN(limit), Unit) }
		var f Faces
		for lane := range Lanes {
			f.Top[lane], f.Rows[lane] = r.Int32N(rows/2), 1+r.Int32N(rows/2)
			f.V[lane], f.Step[lane], f.Base[lane], f.Height[lane] = r.Uint32(), r.Uint32(), r.Uint32N(100), (1+r.Uint32N(100))<<16
			f.Add[lane] = r.Uint32()&0x3f3f3f | Opaque
			f.SetLight(lane, light(), light())
		}
		f.Draw(dst, stride, atlas, Lanes, r.IntN(4), rows-r.IntN(4))
		return dst
	})
}

func TestLinesAreTheSameWithVectors(t *testing.T) {
	bothWays(t, func(r *rand.Rand) []uint32 {
		l := Line{r.Uint32(), r.Uint32(), r.Uint32(), r.Uint32(), 1 + r.Uint32N(70), 1 + r.Uint32N(70), r.IntN(2) == 0, nil}
		dst := make([]uint32, 80)[:r.IntN(50)]
		l.Sample(dst, randomPixels(r, int(l.Width*l.Height), false))
		return dst
	})
}

func TestShadingIsTheSameWithVectors(t *testing.T) {
	bothWays(t, func(r *rand.Rand) []uint32 {
		shift, knots := 3+r.UintN(6), make([]Light, 2+r.IntN(3))
		limit := []int{2*Unit + 4, 6 * Unit, 10 * Unit}[r.IntN(3)] // dim and very bright light may have loops of their own
		for i := range knots {
			knots[i] = NewLight(r.IntN(limit), r.IntN(limit), r.IntN(limit), 0)
		}
		dst := make([]uint32, (len(knots)-1)<<shift)
		Shade(dst, randomPixels(r, len(dst), false), knots, shift, min(r.Uint32N(3<<14), 1<<15), r.Uint32()&0x3f3f3f3f)
		return dst
	})
}

func TestBlendingIsTheSameWithVectors(t *testing.T) {
	bothWays(t, func(r *rand.Rand) (halves []uint32) {
		block := Block(randomPixels(r, len(Block{}), false))
		g, knots := Blocks{[]*Block{&block, nil, &block, &block, nil, &block}, 3, 2}, make([]Light, r.IntN(30))
		within := func(luxels int64) int64 { return r.Int64N(2*luxels<<PlaceBits) - luxels<<PlaceBits }
		g.Along(knots, 99<<PlaceBits+within(130), 60<<PlaceBits+within(90), within(9), within(9), NewLight(r.IntN(513), 7, 99, 0))
		for _, knot := range knots {
			halves = append(halves, uint32(knot), uint32(knot>>32))
		}
		return halves
	})
}

func TestFullLightChangesNothing(t *testing.T) {
	src, dst := randomPixels(rand.New(rand.NewPCG(1, 1)), 16, true), make([]uint32, 16)
	full := NewLight(2*Unit, 2*Unit, 2*Unit, 0)
	if Shade(dst, src, []Light{full, full}, 4, 1<<15, 0); !slices.Equal(dst, src) {
		t.Errorf("got %08x, want %08x", dst, src)
	}
}
