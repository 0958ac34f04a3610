package texture

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// masonry is blocks laid in courses.
type masonry struct {
	ramp, mortar     palette.Ramp
	tone, mortarTone float64
	// courses holds the rows at which courses start, and joints the columns at which each one's blocks do.
	courses []float64
	joints  [][]float64
	// gap and corner are in pixels. rough scales chips and bumps, and variety the difference between blocks.
	gap, corner, rough, variety float64
	seed                        int
}

// between finds the stretch between two marks that holds v, wrapping at the edges.
func between(marks []float64, v float64) (index int, from, to float64) {
	last := len(marks) - 1
	if v < marks[0] {
		return last, marks[last] - size, marks[0]
	}
	for i := range last {
		if v < marks[i+1] {
			return i, marks[i], marks[i+1]
		}
	}
	return last, marks[last], marks[0] + size
}

// bond lays out equal blocks, with every other course moved along by a share of a block.
func (m masonry) bond(across, down int, shift float64) masonry {
	for row := range down {
		m.courses = append(m.courses, float64(row*size/down))
		var joints []float64
		for i := range across {
			joints = append(joints, (float64(i)+shift*float64(row%2))*size/float64(across))
		}
		m.joints = append(m.joints, joints)
	}
	return m
}

func (m masonry) lay() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		row, y0, y1 := between(m.courses, y)
		column, x0, x1 := between(m.joints[row], x)
		id := m.seed + row*17 + column*131
		depth := -flat.Rounded(x0, y0, x1, y1, m.corner)(x, y) - m.gap/2
		depth -= m.rough * (0.2 + 2.6*max(mottle(x, y, 10, 10, id), -0.1))
		if depth < 0 {
			*t = texel{ramp: m.mortar, tone: m.mortarTone + 0.05*speck(x, y, 1), height: -0.5}
			return
		}
		face := mottle(x, y, 6, 7, id+1)
		tone := m.tone + m.variety*(2*noise.Hash(id, 0, 2)-1) + 0.06*mottle(x, y, 5, 5, id+3) + 0.025*speck(x, y, 3)
		ledges := 0.6*face + 0.4*math.Round(face*4)/4
		*t = texel{ramp: m.ramp, tone: tone, height: noise.Step(-1, 1.5+2*m.rough, depth) * (2 + m.rough*(1+2.6*ledges))}
	})
	c.pit(int(90*m.rough), m.seed)
	return c
}

// pit knocks small holes into the surface.
func (c *canvas) pit(count, seed int) {
	for i := range count {
		x, y := int(noise.Hash(i, 1, seed)*size), int(noise.Hash(i, 2, seed)*size)
		for dx := range 1 + i%2 {
			t := c.at(x+dx, y)
			t.height -= 0.9
			t.tone *= 0.86
		}
	}
}

// crack runs a jagged line from one point to another, thinning as it goes.
func (c *canvas) crack(x0, y0, x1, y1, width float64) {
	steps := int(math.Hypot(x1-x0, y1-y0)/5) + 1
	var parts []flat.Shape
	x, y := x0, y0
	for i := 1; i <= steps; i++ {
		t := float64(i) / float64(steps)
		nx := noise.Mix(x0, x1, t) + 3*speck(x0+x1, float64(i), 4)
		ny := noise.Mix(y0, y1, t) + 3*speck(y0+y1, float64(i), 5)
		parts = append(parts, flat.Stroke(width*(1-0.9*t), x, y, nx, ny))
		x, y = nx, ny
	}
	c.carve(flat.Union(parts...), 1.6+width*0.7)
}

// grime adds blotches, and streaks that run down.
func (c *canvas) grime(blotches, streaks float64, seed int) {
	c.each(func(t *texel, x, y float64) {
		if !t.glow {
			run := max(mottle(x, y, 20, 2, seed+1), 0) * noise.Step(-0.3, 0.4, mottle(x, y, 3, 2, seed+2))
			t.tone *= 1 + blotches*mottle(x, y, 4, 4, seed) - streaks*run + 0.025*speck(x, y, seed)
		}
	})
}

// scuff scratches the surface with short bright lines.
func (c *canvas) scuff(count, seed int) {
	for i := range count {
		x, y := noise.Hash(i, 1, seed)*size, noise.Hash(i, 2, seed)*size
		dy, dx := math.Sincos(noise.Hash(i, 3, seed)*2 - 1)
		for step := range 3 + i%7 {
			if t := c.at(int(x+dx*float64(step)), int(y+dy*float64(step))); !t.glow {
				t.tone *= 1.13
			}
		}
	}
}

// overgrow lets something spread from the hollows outwards, such as moss or rust.
func (c *canvas) overgrow(ramp palette.Ramp, gain, amount float64, seed int) {
	before := *c
	c.each(func(t *texel, x, y float64) {
		hollow := min(max(1-before.openness(int(x), int(y)), 0), 0.12)
		thick := mottle(x, y, 4, 3, seed) + 3*hollow + 0.14*speck(x, y, seed) + amount - 1
		if thick > 0 && !t.glow && t.ramp != (palette.Ramp{}) {
			t.ramp = ramp
			t.tone = gain * (0.2 + 0.55*t.tone + 0.07*speck(x, y, seed+1))
			t.height += min(thick*3, 1)
		}
	})
}

// timber lays one board. Its grain runs down, or across where level is set.
func (c *canvas) timber(s flat.Shape, tone, height float64, level bool, seed int) {
	knotU, knotV := noise.Hash(seed, 1, 7)*size, 20+noise.Hash(seed, 2, 7)*88
	c.inside(s, func(t *texel, x, y, depth float64) {
		u, v := x, y
		if level {
			u, v = y, x
		}
		du := math.Mod(u-knotU+2*size, 64) - 32
		knot := math.Exp(-(du*du/18 + (v-knotV)*(v-knotV)/60))
		rings := math.Sin(u*math.Pi*0.375 + 9*noise.Tile(u/size, v/size, 8, 2, seed) + 7*knot)
		fibre := mottle(u, v, 48, 3, seed)
		*t = texel{
			ramp:   palette.Wood,
			tone:   tone + 0.06*speck(float64(seed), 0, 8) + 0.035*rings + 0.1*fibre - 0.2*knot*knot,
			height: height - 0.9*max(1.6-depth, 0) + 0.3*fibre,
		}
	})
}

// stripes paints a worn warning pattern.
func (c *canvas) stripes(s flat.Shape, period float64) {
	c.inside(s, func(t *texel, x, y, _ float64) {
		switch {
		case mottle(x, y, 12, 12, 31) > 0.47:
			t.ramp, t.tone = palette.Steel, 0.42
		case math.Mod(x+y, period) < period/2:
			t.ramp, t.tone = palette.Gold, 0.68
		default:
			t.ramp, t.tone = palette.Stone, 0.14
		}
	})
}

// vent sinks a louvred opening into a surface at a height.
func (c *canvas) vent(x0, y0, x1, y1, height float64) {
	c.plate(flat.Rounded(x0-2, y0-2, x1+2, y1+2, 2), palette.Steel, 0.52, height+1.5, 1.5)
	c.plate(flat.Rect(x0, y0, x1, y1), palette.Steel, 0.1, height-2, 0)
	for y := y0 + 2; y+2 <= y1; y += 4 {
		c.plate(flat.Rect(x0, y, x1, y+2), palette.Steel, 0.5, height, 0)
	}
}

// blank is a plain surface, to lay things on.
func blank(ramp palette.Ramp, tone float64) *canvas {
	c := new(canvas)
	c.plate(everywhere, ramp, tone, 0, 0)
	return c
}
