package render_test

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

var randomTextures = map[level.TextureID]string{7: "waves1.png", 8: "waves2.png", 1000000: "waves3.png", 4: "bars.png", 9: "glass.png"}

// randomScene returns a level, often without a border, and a camera in the open.
func randomScene(t testing.TB, seed uint64) (*level.Level, render.Camera) {
	r := rand.New(rand.NewPCG(seed, 1))
	width, height := 5+r.IntN(16), 5+r.IntN(16)
	l := room(t, width, height, level.TextureID(7*r.IntN(2)), "")
	texture := func() level.TextureID { return [...]level.TextureID{7, 8, 1000000}[r.IntN(3)] }
	place := func() level.Point {
		return level.Point{X: 1 + r.Float64()*float64(width-2), Y: 1 + r.Float64()*float64(height-2)}
	}
	l.Sky, l.Ground, l.Ambient = []level.Color{{B: 180, G: 90}}, []level.Color{{R: 90, G: 80}}, 0.2+0.8*r.Float64()
	l.Fog = level.Fog{Color: level.Color{R: 90, G: 100, B: 120}, Distance: float64(r.IntN(3) * 9)}
	l.Floors, l.Ceilings = level.NewGrid(width, height), level.NewGrid(width, height)
	for i := range l.Walls.Cells {
		for grid, odds := range []float64{0.08, 0.9, 0.5} {
			if r.Float64() < odds {
				[...]level.Grid{l.Walls, l.Floors, l.Ceilings}[grid].Cells[i] = texture()
			}
		}
	}
	for range 3 {
		s := level.Segment{From: place(), To: place(), Texture: [...]level.TextureID{8, 4, 9}[r.IntN(3)], SeeThrough: r.IntN(2) == 0}
		light, door := place(), level.Center(place().Cell())
		l.Segments = append(l.Segments, s)
		l.Entities = append(l.Entities, level.Entity{Kind: level.Door, X: door.X, Y: door.Y},
			level.Entity{Kind: level.Light, X: light.X, Y: light.Y, Radius: 2 + 6*r.Float64(), Intensity: 0.5,
				Color: level.Color{R: uint8(r.IntN(256)), G: 200, B: uint8(r.IntN(256))}.String()})
	}
	for range 12 {
		p := place()
		l.Walls.Set(p.Cell().X, p.Cell().Y, 0)
		l.Entities = append(l.Entities, level.Entity{Kind: level.Prop, Type: "ball", X: p.X, Y: p.Y,
			Scale: 0.5 + r.Float64(), Lift: r.Float64() / 4, Opacity: min(1, 0.4+r.Float64()), Glow: r.IntN(4) == 0})
	}
	eye := place()
	l.Walls.Set(eye.Cell().X, eye.Cell().Y, 0)
	return l, render.Camera{X: eye.X, Y: eye.Y, Angle: 360 * r.Float64(), Pitch: 30*r.Float64() - 15, Lift: 0.6*r.Float64() - 0.3, FOV: 40 + 80*r.Float64()}
}

// The reference works in complex numbers: x + yi.
type place = complex128

func placeOf(p level.Point) place { return complex(p.X, p.Y) }

func cross(a, b place) float64 { return real(a)*imag(b) - imag(a)*real(b) }

func length(p place) float64 { return math.Hypot(real(p), imag(p)) }

// panel is an upright rectangle.
type panel struct {
	a, b      place
	low, high float64
	picture   *image.RGBA
	// lightGap is how far in front of a wall its light is read.
	lightGap float64
	sprite   *level.Entity
}

// normalOf is the way that an entity faces.
func normalOf(e *level.Entity) place { return cmplx.Rect(1, e.Angle*math.Pi/180) }

// decorate hangs pictures on some of the walls, lays others on floors, and gives the lights effects.
func decorate(l *level.Level, seed uint64) {
	r := rand.New(rand.NewPCG(seed, 3))
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.Light {
			e.Effect = [...]string{"", level.Pulse, level.Pulse}[r.IntN(3)]
		}
	}
	for range 12 * len(l.Walls.Cells) / 10 {
		cell, side := image.Pt(r.IntN(l.Walls.Width), r.IntN(l.Walls.Height)), level.Side(r.IntN(4))
		back := cell.Sub(side.Step())
		e := level.Entity{Kind: level.Prop, Type: "ball", Scale: 0.6 + r.Float64(), Opacity: min(1, 0.5+r.Float64()), Glow: r.IntN(5) == 0}
		p := placeOf(level.Center(cell))
		switch {
		case l.Walls.At(cell.X, cell.Y) != 0:
			continue
		case l.Walls.At(back.X, back.Y) != 0 || l.FloorHeight(back.X, back.Y) > l.FloorHeight(cell.X, cell.Y)+4:
			e.Mount, e.Angle, e.Lift = level.OnWall, 90*float64(side), r.Float64()/2
			p -= normalOf(&e) * (0.5 - 1.0/64)
		case r.IntN(5) == 0:
			e.Mount, e.Angle = level.OnFloor, 360*r.Float64()
		default:
			continue
		}
		e.X, e.Y = real(p), imag(p)
		l.Entities = append(l.Entities, e)
	}
}

// pulseSeconds is a time at which a light that pulses has pulseStrength of its intensity.
const pulseSeconds, pulseStrength = 0.6, 0.575

func strengthOf(effect string) float64 {
	if effect == level.Pulse {
		return pulseStrength
	}
	return 1
}

// reference draws each pixel by testing its ray against everything in the level.
type reference struct {
	w      *engine.World
	panels []panel
	// beam is the strength of the torch at the pixel that is being drawn.
	beam float64
}

// aimAt says how far the pixel that is about to be drawn is from the middle, at depth 1.
func (ref *reference) aimAt(c render.Camera, x, y float64) {
	fade := func(from, to float64) float64 {
		t := max(0, min((to-math.Hypot(x, y)/0.46)/(to-from), 1))
		return t * t * (3 - 2*t)
	}
	if c.Torch {
		ref.beam = 0.68*fade(0.2, 0.62) + 0.32*fade(0.55, 1)
	}
}

// withTorch adds the torch to the light on something at a depth.
func (ref *reference) withTorch(light [3]float64, depth float64) [3]float64 {
	left := max(0, 1-depth/12)
	gain := 1.5 * (1 - ref.w.Level().Ambient) * ref.beam * left * left
	return [3]float64{light[0] + gain, light[1] + gain, light[2] + gain*7/8}
}

// onFloor lights a floor's texel with the pictures that lie there, and returns the index of the uppermost, or -1.
func (ref *reference) onFloor(texel color.RGBA, p place, z float64, light [3]float64, depth float64) (c [3]float64, entity int) {
	c, entity = ref.over([3]float64{}, texel, light, 1, 1, depth), -1
	l := ref.w.Level()
	for _, glows := range []bool{false, true} {
		for i := range l.Entities {
			e := &l.Entities[i]
			if e.Mount != level.OnFloor || e.Glow != glows || float64(l.FloorHeight(e.Cell().X, e.Cell().Y))/8 != z {
				continue
			}
			at := (p - placeOf(e.Pos())) / normalOf(e) / complex(0.6*e.Scale, 0)
			if math.Abs(real(at)) >= 0.5 || math.Abs(imag(at)) >= 0.5 {
				continue
			}
			if glows {
				light = [3]float64{1, 1, 1}
			}
			own := texelAt(pictures["ball.png"], 0.5+imag(at), 0.5-real(at))
			c = ref.over(c, own, light, 1, e.Opacity, depth)
			if own.A > 0 {
				entity = max(entity, i)
			}
		}
	}
	return c, entity
}

func newReference(w *engine.World, right place) *reference {
	ref, l := &reference{w: w}, w.Level()
	for i, id := range l.Walls.Cells {
		cell := image.Pt(i%l.Walls.Width, i/l.Walls.Width)
		for side := level.East; side <= level.North && id != 0; side++ {
			out, name := complex(float64(side.Step().X), float64(side.Step().Y)), randomTextures[id]
			if d := w.DoorAt(cell.Add(side.Step())); d != nil && d.NorthSouth == (real(out) == 0) {
				name = "yellow.png"
			}
			middle := placeOf(level.Center(cell)) + out/2
			ref.panels = append(ref.panels, panel{middle - out*0.5i, middle + out*0.5i, 0, 1, pictures[name], 0.06, nil})
		}
	}
	for _, s := range l.Segments {
		ref.panels = append(ref.panels, panel{placeOf(s.From), placeOf(s.To), 0, 1, pictures[randomTextures[s.Texture]], 0.19, nil})
	}
	for _, d := range w.Doors() {
		a, b := d.Leaf()
		ref.panels = append(ref.panels, panel{placeOf(a.Point()), placeOf(b.Point()), 0, 1, pictures["waves3.png"], 0.19, nil})
	}
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.Prop && e.Mount != level.OnFloor {
			half := right * complex(0.3*e.Scale, 0)
			if e.Mount == level.OnWall {
				half = normalOf(e) * complex(0, 0.3*e.Scale)
			}
			ref.panels = append(ref.panels, panel{placeOf(e.Pos()) - half, placeOf(e.Pos()) + half, e.Lift, e.Lift + 0.6*e.Scale, pictures["ball.png"], 0, e})
		}
	}
	return ref
}

func (ref *reference) light(p place) [3]float64 {
	ambient := ref.w.Level().Ambient
	sum, at := [3]float64{ambient, ambient, ambient}, level.Point{X: real(p), Y: imag(p)}
	for _, l := range ref.w.Lights() {
		if d := length(p-placeOf(l.Pos.Point())) / l.Radius.Float(); d < 1 && ref.w.Clear(l.Pos, engine.At(at), engine.Sight) {
			for i, c := range []uint8{l.Color.R, l.Color.G, l.Color.B} {
				sum[i] += (1 - d*d) * (1 - d*d) * l.Intensity.Float() * strengthOf(l.Effect) * float64(c) / 255
			}
		}
	}
	return sum
}

// over lays a lit, fogged texel over a colour.
func (ref *reference) over(under [3]float64, texel color.RGBA, light [3]float64, shade, opacity, depth float64) [3]float64 {
	fog, thick := ref.w.Level().Fog, 0.0
	if fog.Distance > 0 {
		t := min(depth/fog.Distance, 1)
		thick = t * t * (3 - 2*t)
	}
	cover := float64(texel.A) / 255 * opacity
	for i, c := range []uint8{texel.R, texel.G, texel.B} {
		mist := float64([]uint8{fog.Color.R, fog.Color.G, fog.Color.B}[i])
		under[i] = min(255, under[i]*(1-cover)+float64(c)*light[i]*shade*opacity*(1-thick)+mist*thick*cover)
	}
	return under
}

func texelAt(img *image.RGBA, u, v float64) color.RGBA {
	return img.RGBAAt(int((u-math.Floor(u))*float64(img.Rect.Dx())), int((v-math.Floor(v))*float64(img.Rect.Dy())))
}

// plane is the floor, ceiling or sky along a ray that rises by slope for each unit of depth.
func (ref *reference) plane(eye, ray place, height, slope float64) [3]float64 {
	l := ref.w.Level()
	grid, depth, bare := &l.Floors, -height/slope, l.Ground[0]
	if slope > 0 {
		grid, depth, bare = &l.Ceilings, (1-height)/slope, l.Sky[0]
	}
	p, texel := eye+ray*complex(depth, 0), color.RGBA{bare.R, bare.G, bare.B, 255}
	if id := grid.At(int(math.Floor(real(p))), int(math.Floor(imag(p)))); id != 0 {
		texel = texelAt(pictures[randomTextures[id]], real(p), imag(p))
	} else if slope > 0 {
		return [3]float64{float64(bare.R), float64(bare.G), float64(bare.B)}
	}
	z := 0.0
	if slope > 0 {
		z = 1
	}
	c, _ := ref.onFloor(texel, p, z, ref.withTorch(ref.light(p), depth), depth)
	return c
}

type crossing struct {
	panel
	depth, along float64
}

// showsAt reports whether a prop shows along a ray: one on a wall from the front, and another unless it is too near.
func showsAt(e *level.Entity, ray place, depth float64) bool {
	if e.Mount == level.OnWall {
		return real(ray/normalOf(e)) < 0
	}
	return depth >= 1.0/16
}

// crossings lists the panels that a ray meets, farthest first, up to the first without holes.
func (ref *reference) crossings(eye, ray place) []crossing {
	var list []crossing
	for _, p := range ref.panels {
		if cross(ray, p.b-p.a) < 0 {
			p.a, p.b = p.b, p.a
		}
		depth, share := cross(p.a-eye, p.b-p.a)/cross(ray, p.b-p.a), cross(p.a-eye, ray)/cross(ray, p.b-p.a)
		if share >= 0 && share < 1 && depth > 0 && (p.sprite == nil || showsAt(p.sprite, ray, depth)) {
			depth -= 1e-9 * float64(len(list)) // of two pictures on one wall, the later shows
			list = append(list, crossing{p, depth, share})
		}
	}
	slices.SortFunc(list, func(a, b crossing) int { return cmp.Compare(a.depth, b.depth) })
	if end := slices.IndexFunc(list, func(c crossing) bool { return c.picture.Opaque() }); end >= 0 {
		list = list[:end+1]
	}
	slices.Reverse(list)
	return list
}

func (ref *reference) pixel(list []crossing, eye, ray place, height, slope float64) color.RGBA {
	c := ref.plane(eye, ray, height, slope)
	for _, x := range list {
		v, line := (x.high-height-slope*x.depth)/(x.high-x.low), x.b-x.a
		switch normal := line * 1i / complex(length(line), 0); {
		case v < 0 || v >= 1:
		case x.sprite != nil && x.sprite.Mount != "" && height+slope*x.depth >= 1:
		case x.sprite == nil:
			light := ref.light(eye + ray*complex(x.depth, 0) + normal*complex(x.lightGap, 0))
			c = ref.over(c, texelAt(x.picture, x.along*length(line), v), ref.withTorch(light, x.depth), 1-0.2*imag(normal)*imag(normal), 1, x.depth)
		case x.sprite.Glow:
			c = ref.over(c, texelAt(x.picture, x.along, v), [3]float64{1, 1, 1}, 1, x.sprite.Opacity, x.depth)
		case x.sprite.Mount != "":
			light := ref.withTorch(ref.light(eye+ray*complex(x.depth, 0)+normal/8), x.depth)
			c = ref.over(c, texelAt(x.picture, x.along, v), light, 1-0.2*imag(normal)*imag(normal), x.sprite.Opacity, x.depth)
		default:
			c = ref.over(c, texelAt(x.picture, x.along, v), ref.withTorch(ref.light(placeOf(x.sprite.Pos())), x.depth), 1, x.sprite.Opacity, x.depth)
		}
	}
	return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 255}
}

func drawSlowly(w *engine.World, c render.Camera, width, height int) *image.RGBA {
	sin, cos := math.Sincos(c.Angle * math.Pi / 180)
	eye, ahead, focal := complex(c.X, c.Y), complex(cos, sin), float64(width)/2/math.Tan(c.FOV*math.Pi/360)
	ref, img := newReference(w, ahead*1i), image.NewRGBA(image.Rect(0, 0, width, height))
	for x := range width {
		ray := ahead * complex(1, (float64(x)+0.5-float64(width)/2)/focal)
		list := ref.crossings(eye, ray)
		for y := range height {
			slope := math.Tan(c.Pitch*math.Pi/180) + (float64(height)/2-float64(y)-0.5)/focal
			ref.aimAt(c, (float64(x)+0.5-float64(width)/2)/focal, (float64(y)+0.5-float64(height)/2)/focal)
			img.SetRGBA(x, y, ref.pixel(list, eye, ray, 0.5+c.Lift, slope))
		}
	}
	return img
}

// sizeFor makes some pictures wide enough for floors to be sampled in pairs.
func sizeFor(seed uint64, usual image.Point) image.Point {
	if seed%8 == 3 {
		return image.Pt(1031, 420)
	}
	return usual
}

// The fast path differs by design at the soft edges of shadows and where mipmaps blur.
func TestTheFastPathMatchesTheSlowOne(t *testing.T) {
	const meanLimit, farOff, farOffLimit = 5, 24, 0.03
	r := render.New()
	r.Clock = pulseSeconds
	for seed := range uint64(40) {
		l, camera := randomScene(t, seed)
		if seed%3 != 1 {
			decorate(l, seed)
			camera.Torch = seed%2 == 1
		}
		w := worldOf(t, l)
		size := sizeFor(seed, image.Pt(243, 150))
		mean, off := compare(shoot(r, w, camera, size.X, size.Y), drawSlowly(w, camera, size.X, size.Y), farOff)
		if mean > meanLimit || off > farOffLimit {
			t.Errorf("seed %d: the mean difference is %.2f of 255, and %.1f%% of the pixels differ by over %d", seed, mean, 100*off, farOff)
		}
	}
}

func TestPlainGoGivesTheSamePixelsAsAssembly(t *testing.T) {
	if !kernel.Vector {
		t.Skip("this processor has only the plain loops")
	}
	defer func() { kernel.Vector = true }()
	r := render.New()
	for seed := range uint64(20) {
		l, camera := randomScene(t, seed)
		if seed%2 == 0 {
			l, camera = randomRelief(t, seed)
		}
		if seed%3 == 0 {
			decorate(l, seed)
			camera.Torch = true
		}
		w := worldOf(t, l)
		kernel.Vector = true
		size := sizeFor(seed, image.Pt(333, 200))
		fast := shoot(r, w, camera, size.X, size.Y)
		if kernel.Vector = false; !bytes.Equal(fast.Pix, shoot(r, w, camera, size.X, size.Y).Pix) {
			t.Errorf("seed %d: the pictures differ", seed)
		}
	}
}

func FuzzDraw(f *testing.F) {
	f.Add(uint64(1), 3.0, 3.0, 0.0, 0.0, 0.0, 60.0, 20.0, uint8(64), uint8(40))
	f.Add(uint64(2), 0.0, 0.0, 45.0, 90.0, -5.0, 500.0, 0.001, uint8(1), uint8(1))
	f.Add(uint64(3), -1e300, math.NaN(), math.Inf(1), math.NaN(), math.NaN(), -1.0, math.NaN(), uint8(9), uint8(255))
	f.Add(uint64(4), 2.0, 2.5, 270.0, 0.0, 0.0, 0.0, 1e9, uint8(255), uint8(0))
	f.Add(uint64(6), 3.0, 3.0, 90.0, -60.0, 0.0, 120.0, 40.0, uint8(65), uint8(99))
	f.Add(uint64(10), -2.0, 2.0, 0.0, 5.0, math.Inf(1), 0.0, math.NaN(), uint8(70), uint8(33))
	r := render.New()
	f.Fuzz(func(t *testing.T, seed uint64, x, y, angle, pitch, lift, fov, scale float64, width, height uint8) {
		l, _ := randomScene(t, seed)
		if seed%4 >= 2 {
			l, _ = randomRelief(t, seed)
		}
		if seed%7 < 4 {
			decorate(l, seed)
		}
		if seed%3 == 0 {
			l.Panorama = "corners.png"
		}
		w := worldOf(t, l)
		img := shoot(r, w, render.Camera{X: x, Y: y, Angle: angle, Pitch: pitch, Lift: lift, FOV: fov, Z: scale, HasZ: seed%5 < 2, Torch: seed%2 == 1 || seed%3 == 0}, int(width), int(height))
		if !img.Opaque() {
			t.Error("some pixels were left out")
		}
		r.Highlight, r.Icons = r.Pick(int(width)/3, int(height)/3), seed%2 == 0
		r.DrawMap(img, w, render.MapView{Center: level.Point{X: x, Y: y}, Scale: scale, Tall: seed%2 == 0, Grid: true})
	})
}
