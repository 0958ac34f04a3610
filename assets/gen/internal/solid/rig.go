package solid

import (
	"math"

	"raysmith/assets/gen/internal/palette"
)

// Material is what a surface is made of.
type Material struct {
	Ramp palette.Ramp
	// Tone is its place on the ramp in ordinary light.
	Tone float64
	// Gloss adds highlights, Mirror the bands that polished metal reflects, and Grain blotches. Each is 0 to 1.
	Gloss, Mirror, Grain float64
	// Glow above 0 makes it shine instead of being lit: this much is added to Tone where it faces the camera.
	Glow float64
	// Paint, if set, gives the material at each point, in the coordinates that the shape was made in.
	Paint func(p Vec, m Material) Material
}

// Toned returns the material at another tone.
func (m Material) Toned(tone float64) Material {
	m.Tone = tone
	return m
}

// With returns the material with another painted over it, wherever any of the shapes reaches.
func (m Material) With(other Material, where ...Shape) Material {
	under := m
	m.Paint = func(p Vec, _ Material) Material {
		for _, s := range where {
			if s.Covers(p) {
				return other.at(p)
			}
		}
		return under.at(p)
	}
	return m
}

func (m Material) at(p Vec) Material {
	if m.Paint == nil {
		return m
	}
	return m.Paint(p, m)
}

// Rig is a place and an orientation in a model, where shapes can be added.
// Its methods return new rigs, as a limb hangs from a body. Angles are in degrees.
type Rig struct {
	parts           *[]part
	origin, x, y, z Vec
	scale           float64
}

// part is a shape as placed. Its own centre and radius are in the camera's space.
type part struct {
	rig      Rig
	shape    Shape
	material Material
	centre   Vec
	radius   float64
}

func (p *part) distance(at Vec) float64 { return p.shape.distance(p.rig.local(at)) * p.rig.scale }

func newRig() Rig { return Rig{parts: new([]part), x: Vec{X: 1}, y: Vec{Y: 1}, z: Vec{Z: 1}, scale: 1} }

func (r *Rig) local(p Vec) Vec {
	p = p.Sub(r.origin).Mul(1 / r.scale)
	return Vec{p.dot(r.x), p.dot(r.y), p.dot(r.z)}
}

func (r *Rig) direction(v Vec) Vec { return r.x.Mul(v.X).Add(r.y.Mul(v.Y)).Add(r.z.Mul(v.Z)) }

func (r *Rig) global(p Vec) Vec { return r.origin.Add(r.direction(p).Mul(r.scale)) }

// Add puts shapes into the model.
func (r Rig) Add(m Material, shapes ...Shape) {
	for _, s := range shapes {
		*r.parts = append(*r.parts, part{r, s, m, r.global(s.centre), s.radius*r.scale + 0.2})
	}
}

// Find gives a point of another rig in this one's coordinates.
func (r Rig) Find(other Rig, p Vec) Vec { return r.local(other.global(p)) }

// At moves to a point.
func (r Rig) At(p Vec) Rig {
	r.origin = r.global(p)
	return r
}

// Move is At for three coordinates.
func (r Rig) Move(x, y, z float64) Rig { return r.At(Vec{x, y, z}) }

// Scale enlarges what is added.
func (r Rig) Scale(k float64) Rig {
	r.scale *= k
	return r
}

func rotate(a, b Vec, degrees float64) (Vec, Vec) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return a.Mul(cos).Add(b.Mul(sin)), b.Mul(cos).Sub(a.Mul(sin))
}

// Yaw turns the front towards +x.
func (r Rig) Yaw(degrees float64) Rig {
	r.z, r.x = rotate(r.z, r.x, degrees)
	return r
}

// Pitch tips the top forwards.
func (r Rig) Pitch(degrees float64) Rig {
	r.y, r.z = rotate(r.y, r.z, degrees)
	return r
}

// Roll tips the top towards -x.
func (r Rig) Roll(degrees float64) Rig {
	r.x, r.y = rotate(r.x, r.y, degrees)
	return r
}

// Sides returns the rig and its reflection in x = 0.
func (r Rig) Sides() [2]Rig {
	other := r
	other.x = r.x.Mul(-1)
	return [2]Rig{r, other}
}

// Around returns rigs turned evenly about the y axis.
func (r Rig) Around(count int) []Rig {
	all := make([]Rig, count)
	for i := range all {
		all[i] = r.Yaw(360 * float64(i) / float64(count))
	}
	return all
}

// Bone moves to a point, with +y leading to another and +z as near to front as it can be.
func (r Rig) Bone(from, to, front Vec) Rig {
	bone := r.At(from)
	y := to.Sub(from).unit()
	z := front.square(y)
	bone.x, bone.y, bone.z = r.direction(y.cross(z)), r.direction(y), r.direction(z)
	return bone
}
