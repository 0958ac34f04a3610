// Package noise gives repeatable irregularity. Everything derives from an
// integer hash, so the same arguments give the same value on every run.
package noise

import "math"

// Hash returns a value from 0 up to 1 for three integers.
func Hash(x, y, seed int) float64 {
	h := uint32(x)*0x8da6b343 + uint32(y)*0xd8163841 + uint32(seed)*0xcb1ab31f + 0x9e3779b9
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16) / (1 << 32)
}

// Mix goes from a to b as t goes from 0 to 1.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Step rises smoothly from 0 at from to 1 at to.
func Step(from, to, v float64) float64 {
	t := min(max((v-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

// Wrap returns i modulo n, never negative.
func Wrap(i, n int) int { return (i%n + n) % n }

func split(v float64) (int, float64) {
	whole := math.Floor(v)
	t := v - whole
	return int(whole), t * t * (3 - 2*t)
}

// Tile is smooth noise from -1 to 1 with nx by ny features. It repeats when u or v grows by 1.
func Tile(u, v float64, nx, ny, seed int) float64 {
	x, s := split(u * float64(nx))
	y, t := split(v * float64(ny))
	x0, x1, y0, y1 := Wrap(x, nx), Wrap(x+1, nx), Wrap(y, ny), Wrap(y+1, ny)
	return 2*Mix(Mix(Hash(x0, y0, seed), Hash(x1, y0, seed), s), Mix(Hash(x0, y1, seed), Hash(x1, y1, seed), s), t) - 1
}

// Fractal sums octaves of Tile, each twice as fine as the last.
func Fractal(u, v float64, nx, ny, octaves, seed int) float64 {
	sum, weight := 0.0, 0.6
	for i := range octaves {
		sum += weight * Tile(u+0.37*float64(i), v+0.61*float64(i), nx<<i, ny<<i, seed+i*101)
		weight *= 0.55
	}
	return sum
}

// Space is smooth noise from -1 to 1 in three dimensions, with features 1 apart.
func Space(px, py, pz float64) float64 {
	x, s := split(px)
	y, t := split(py)
	z, u := split(pz)
	layer := func(z int) float64 {
		return Mix(Mix(Hash(x, y, z), Hash(x+1, y, z), s), Mix(Hash(x, y+1, z), Hash(x+1, y+1, z), s), t)
	}
	return 2*Mix(layer(z), layer(z+1), u) - 1
}

// Cell is the patch of a Voronoi pattern that a point lies in.
type Cell struct {
	// ID is a value from 0 to 1 that the whole patch shares.
	ID float64
	// Edge is the distance to the patch's border, and DX and DY the offset from its centre, in patches.
	Edge, DX, DY float64
}

// Cells divides the unit square into nx by ny irregular patches that repeat like Tile.
func Cells(u, v float64, nx, ny, seed int) Cell {
	px, py := u*float64(nx), v*float64(ny)
	var around [25]Cell
	near := Cell{DX: 9}
	for i := range around {
		x, y := int(math.Floor(px))+i%5-2, int(math.Floor(py))+i/5-2
		wx, wy := Wrap(x, nx), Wrap(y, ny)
		c := Cell{
			ID: Hash(wx, wy, seed),
			DX: px - float64(x) - 0.12 - 0.76*Hash(wx, wy, seed+1),
			DY: py - float64(y) - 0.12 - 0.76*Hash(wx, wy, seed+2),
		}
		if around[i] = c; c.DX*c.DX+c.DY*c.DY < near.DX*near.DX+near.DY*near.DY {
			near = c
		}
	}
	near.Edge = 9
	for _, c := range around {
		if dx, dy := c.DX-near.DX, c.DY-near.DY; dx != 0 || dy != 0 {
			near.Edge = min(near.Edge, ((c.DX+near.DX)*dx+(c.DY+near.DY)*dy)/2/math.Sqrt(dx*dx+dy*dy))
		}
	}
	return near
}
