package solid

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// fine is how many samples are taken along each side of a pixel.
const fine = 2

// Camera photographs models.
type Camera struct {
	// Tilt is how many degrees it looks down.
	Tilt float64
	// Distance is that of the eye from the origin. At 0 there is no perspective.
	Distance float64
	// Window is the part of the plane z = 0 that is drawn, with y running down. Empty fits the model.
	Window image.Rectangle
	// Grounded rests every frame of a sheet on its lowest row, as a fall needs.
	Grounded bool
}

type sample struct {
	part  *part
	point Vec
}

type shot struct {
	Camera
	parts   []part
	samples []sample
}

// Shoot draws what build adds to a rig. The model's origin is at 0, 0 in the picture.
func (c Camera) Shoot(build func(Rig)) *image.Paletted {
	rig := newRig()
	build(rig.Pitch(c.Tilt))
	s := shot{Camera: c, parts: *rig.parts}
	if c.Window.Empty() {
		for i := range s.parts {
			s.Window = s.Window.Union(s.cover(&s.parts[i]))
		}
	}
	s.samples = make([]sample, s.Window.Dx()*s.Window.Dy()*fine*fine)
	for i := range s.parts {
		s.trace(&s.parts[i])
	}
	return s.develop()
}

// cover returns the pixels that a part might touch.
func (s *shot) cover(p *part) image.Rectangle {
	var all image.Rectangle
	for _, z := range []float64{p.centre.Z - p.radius, p.centre.Z + p.radius} {
		k := 1.0
		if s.Distance > 0 {
			k = s.Distance / max(s.Distance-z, 1)
		}
		x, y, r := p.centre.X*k, -p.centre.Y*k, p.radius*k+2
		all = all.Union(image.Rect(int(x-r), int(y-r), int(x+r), int(y+r)))
	}
	return all
}

func (s *shot) sample(x, y int) *sample {
	return &s.samples[(y-s.Window.Min.Y*fine)*s.Window.Dx()*fine+x-s.Window.Min.X*fine]
}

// trace keeps a part's surface wherever it is the nearest so far.
func (s *shot) trace(p *part) {
	area := s.cover(p).Intersect(s.Window)
	for y := area.Min.Y * fine; y < area.Max.Y*fine; y++ {
		for x := area.Min.X * fine; x < area.Max.X*fine; x++ {
			through := Vec{(float64(x) + 0.5) / fine, -(float64(y) + 0.5) / fine, 0}
			from, along := through.Add(Vec{Z: 1000}), Vec{Z: -1}
			if s.Distance > 0 {
				from = Vec{Z: s.Distance}
				along = through.Sub(from).unit()
			}
			best, limit := s.sample(x, y), math.MaxFloat64
			if best.part != nil {
				limit = best.point.Sub(from).dot(along)
			}
			if point, ok := p.march(from, along, limit); ok {
				*best = sample{p, point}
			}
		}
	}
}

func (p *part) march(from, along Vec, limit float64) (Vec, bool) {
	to := p.centre.Sub(from)
	middle := to.dot(along)
	chord := p.radius*p.radius - to.dot(to) + middle*middle
	if chord < 0 {
		return Vec{}, false
	}
	chord = math.Sqrt(chord)
	for t := max(middle-chord, 0); t < min(middle+chord, limit); {
		point := from.Add(along.Mul(t))
		d := p.distance(point)
		if d < 0.04 {
			return point, true
		}
		t += max(d*0.85, 0.08)
	}
	return Vec{}, false
}

func (p *part) normal(at Vec) Vec {
	var n Vec
	for _, k := range [...]Vec{{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}} {
		n = n.Add(k.Mul(p.distance(at.Add(k.Mul(0.12)))))
	}
	return n.unit()
}

// The key light comes from the upper left, as it does on the textures.
var (
	key       = Vec{-0.5, 0.62, 0.62}.unit()
	highlight = key.Add(Vec{Z: 1}).unit()
	rim       = Vec{0.9, 0.25, -0.25}.unit()
)

func (s *shot) shadowed(at Vec) bool {
	for i := range s.parts {
		if p := &s.parts[i]; p.material.Glow == 0 {
			if _, hit := p.march(at, key, 60); hit {
				return true
			}
		}
	}
	return false
}

// openness is 1 on an exposed surface and less in a crevice.
func (s *shot) openness(at, normal Vec) float64 {
	open := 1.0
	for _, reach := range [...]float64{1.5, 4.5} {
		probe, free := at.Add(normal.Mul(reach)), reach
		for i := range s.parts {
			p := &s.parts[i]
			if to, within := probe.Sub(p.centre), p.radius+free; to.dot(to) < within*within && p.material.Glow == 0 {
				free = max(min(free, p.distance(probe)), 0)
			}
		}
		open -= 0.24 * (1 - free/reach)
	}
	return open
}

// shade returns a sample's material with the light applied to its tone.
func (s *shot) shade(at sample) Material {
	local := at.part.rig.local(at.point)
	m, n := at.part.material.at(local), at.part.normal(at.point)
	if m.Grain > 0 {
		m.Tone *= 1 + m.Grain*(0.2*noise.Space(local.X/4, local.Y/4, local.Z/4)+0.16*noise.Space(local.X/1.3, local.Y/1.3, local.Z/1.3))
	}
	if m.Glow > 0 {
		m.Tone += m.Glow * n.Z * n.Z
		return m
	}
	direct, shine := max(n.dot(key), 0), math.Pow(max(n.dot(highlight), 0), 22)
	if direct > 0 && s.shadowed(at.point.Add(n.Mul(0.7))) {
		direct, shine = direct*0.3, 0
	}
	light := 0.36 + 0.1*n.Y + 0.14*n.Z + 0.78*direct + 0.55*math.Pow(max(n.dot(rim), 0), 2)
	light += 0.3 * m.Mirror * math.Sin(7*n.Y-5.5*n.X+0.6+(at.point.Y-at.point.X)/14)
	m.Tone = m.Tone*light*s.openness(at.point, n) + 0.42*m.Gloss*shine
	return m
}

// pixel is the outcome of some samples. Without a ramp it is empty.
type pixel struct {
	Material
	depth float64
}

// resolve gives a pixel the commonest material among its samples, so that colours never smear.
func (s *shot) resolve(x, y int) pixel {
	var seen []pixel
	for i := range fine * fine {
		if at := s.sample(x*fine+i%fine, y*fine+i/fine); at.part != nil {
			seen = append(seen, pixel{s.shade(*at), at.point.Z})
		}
	}
	var best pixel
	if len(seen)*2 < fine*fine {
		return best
	}
	most := 0.0
	for _, p := range seen {
		count, sum := 0.0, 0.0
		for _, q := range seen {
			if q.Ramp == p.Ramp {
				count, sum = count+1, sum+q.Tone
			}
		}
		if votes := count + min(p.Glow, 0.5); votes > most {
			best, most = p, votes
			best.Tone = sum / count
		}
	}
	return best
}

// develop reduces the samples to the palette, and darkens the silhouette and what lies just behind an edge.
func (s *shot) develop() *image.Paletted {
	w := s.Window
	pixels := make([]pixel, w.Dx()*w.Dy())
	for i := range pixels {
		pixels[i] = s.resolve(w.Min.X+i%w.Dx(), w.Min.Y+i/w.Dx())
	}
	img := image.NewPaletted(w, palette.Colors)
	for i, p := range pixels {
		ink := 1.0
		for side, step := range [...]image.Point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}} {
			x, y := i%w.Dx()+step.X, i/w.Dx()+step.Y
			if p.Glow > 0 || x < 0 || y < 0 || x >= w.Dx() || y >= w.Dy() {
				continue
			}
			switch next := &pixels[y*w.Dx()+x]; {
			case next.Ramp == palette.Ramp{}:
				ink = min(ink, 0.66-0.14*float64(side/2))
			case next.depth > p.depth+5 && next.Glow == 0:
				ink = min(ink, 0.7)
			}
		}
		img.Pix[i] = p.Ramp.Index(p.Tone * ink)
	}
	return img
}
