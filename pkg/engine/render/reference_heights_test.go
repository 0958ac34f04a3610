package render_test

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// randomRelief is a randomScene with patches of other heights, and with everything else that knows height.
func randomRelief(t testing.TB, seed uint64) (*level.Level, render.Camera) {
	l, camera := randomScene(t, seed)
	r := rand.New(rand.NewPCG(seed, 2))
	size := l.Bounds().Max
	l.Sides = level.NewGrid(size.X, size.Y)
	raise := func(area image.Rectangle, floor, ceiling int) {
		roof := [...]level.TextureID{0, 7, 8}[r.IntN(3)]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				l.SetFloorHeight(x, y, floor)
				l.SetCeilingHeight(x, y, ceiling)
				l.Ceilings.Set(x, y, roof)
				l.Sides.Set(x, y, [...]level.TextureID{0, 0, 8, 1000000}[r.IntN(4)])
			}
		}
	}
	raise(l.Bounds(), 0, 8+r.IntN(20))
	for range size.X * size.Y / 12 {
		corner := image.Pt(r.IntN(size.X), r.IntN(size.Y))
		raise(image.Rectangle{corner, corner.Add(image.Pt(1+r.IntN(4), 1+r.IntN(4)))}, r.IntN(17)-8, 6+r.IntN(24))
	}
	for i := range l.Segments {
		s := &l.Segments[i]
		if s.SeeThrough {
			s.Bottom = r.IntN(6)
		}
		s.Top = s.Bottom + 1 + r.IntN(20)
	}
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind != level.Door {
			e.Z = r.IntN(3) * r.IntN(6)
		}
	}
	x, y := int(camera.X), int(camera.Y)
	l.SetCeilingHeight(x, y, max(l.CeilingHeight(x, y), l.FloorHeight(x, y)+16))
	camera.Lift += r.Float64()
	camera.Pitch *= 2
	return l, camera
}

// upright is a rectangle that a column's ray crosses.
type upright struct {
	depth, low, high float64
	// Its picture is read at u, has its lower edge at the height origin, and is tall cells high.
	picture         *image.RGBA
	u, origin, tall float64
	normal          place
	thin            bool
	sprite          *level.Entity
	// endsAbove says that only the backdrop shows above it.
	endsAbove bool
	target    render.Target
}

// passage is the part of a ray that lies in one cell.
type passage struct {
	cell    image.Point
	in, out float64
}

// reliefReference is the reference for a world with heights. It takes all heights from the level.
type reliefReference struct {
	reference
	l         *level.Level
	eye, left place
	height    float64
}

func (ref *reliefReference) floor(cell image.Point) float64 {
	return float64(ref.l.FloorHeight(cell.X, cell.Y)) / 8
}

func (ref *reliefReference) ceiling(cell image.Point) float64 {
	return float64(ref.l.CeilingHeight(cell.X, cell.Y)) / 8
}

func (ref *reliefReference) roof(cell image.Point) float64 {
	if ref.l.IsSky(cell.X, cell.Y) {
		return math.Inf(1)
	}
	return ref.ceiling(cell)
}

func pointOf(p place) level.Point { return level.Point{X: real(p), Y: imag(p)} }

func along(from, ray place, depth float64) place { return from + ray*complex(depth, 0) }

// passages cuts a ray at every grid line, as far as a depth or the map's edge.
func (ref *reliefReference) passages(from, ray place, length float64) []passage {
	cuts := []float64{0, length}
	for n := range max(ref.l.Walls.Width, ref.l.Walls.Height) + 1 {
		for _, depth := range [...]float64{(float64(n) - real(from)) / real(ray), (float64(n) - imag(from)) / imag(ray)} {
			if depth > 0 && depth < length {
				cuts = append(cuts, depth)
			}
		}
	}
	slices.Sort(cuts)
	var list []passage
	for i := range len(cuts) - 1 {
		cell := pointOf(along(from, ray, (cuts[i]+cuts[i+1])/2)).Cell()
		if !cell.In(ref.l.Bounds()) {
			break
		}
		list = append(list, passage{cell, cuts[i], cuts[i+1]})
	}
	return list
}

// meet finds a line along a ray. distance is measured from its end on the viewer's left.
func meet(from, ray, a, b place) (depth, distance float64, normal place, ok bool) {
	if cross(ray, b-a) < 0 {
		a, b = b, a
	}
	depth, share := cross(a-from, b-a)/cross(ray, b-a), cross(a-from, ray)/cross(ray, b-a)
	return depth, share * length(b-a), (b - a) * 1i / complex(length(b-a), 0), share >= 0 && share < 1 && depth > 0
}

// thinWalls lists the doors and segments that a ray crosses, or only those that stop light.
func (ref *reliefReference) thinWalls(from, ray place, forLight bool) []upright {
	var list []upright
	for i, s := range ref.l.Segments {
		if depth, u, normal, ok := meet(from, ray, placeOf(s.From), placeOf(s.To)); ok && (!forLight || !s.SeeThrough) {
			cell := pointOf(along(from, ray, depth)).Cell()
			bottom, top := s.Span()
			x := upright{depth: depth, low: ref.floor(cell) + float64(bottom)/8, high: ref.floor(cell) + float64(top)/8, picture: pictures[randomTextures[s.Texture]],
				u: u, tall: 1, normal: normal, thin: true, target: render.Target{What: render.Segment, Cell: cell, Index: i}}
			if s.Texture != 8 {
				x.origin = ref.floor(cell)
			}
			list = append(list, x)
		}
	}
	for _, d := range ref.w.Doors() {
		a, b := d.Leaf()
		low, high := ref.floor(d.Cell), ref.ceiling(d.Cell)
		if depth, u, normal, ok := meet(from, ray, placeOf(a.Point()), placeOf(b.Point())); ok && (forLight || high > low) {
			list = append(list, upright{depth: depth, low: low, high: high, picture: pictures["waves3.png"], u: u, origin: low, tall: high - low,
				normal: normal, thin: true, endsAbove: true, target: render.Target{What: render.Entity, Cell: d.Cell, Index: d.Entity}})
		}
	}
	return list
}

// faces lists what stands upright between one cell and the next.
func (ref *reliefReference) faces(ray place, near image.Point, far passage) []upright {
	l, cell := ref.l, far.cell
	side := level.East
	for side < level.North && cell.Add(side.Step()) != near {
		side++
	}
	normal := complex(float64(side.Step().X), float64(side.Step().Y))
	leftEnd := placeOf(level.Center(cell)) + normal/2 + normal*0.5i
	face := func(what render.Surface, id level.TextureID, low, high float64, endsAbove bool) upright {
		picture := plain(color.RGBA{l.Ground[0].R, l.Ground[0].G, l.Ground[0].B, 255})
		if id != 0 {
			picture = pictures[randomTextures[id]]
		}
		return upright{depth: far.in, low: low, high: high, picture: picture, u: length(along(ref.eye, ray, far.in) - leftEnd), tall: 1,
			normal: normal, endsAbove: endsAbove, target: render.Target{What: what, Cell: cell, Side: side}}
	}
	if id := l.Walls.At(cell.X, cell.Y); id != 0 {
		wall := face(render.WallFace, id, ref.floor(near), ref.ceiling(near), true)
		if d := ref.w.DoorAt(near); d != nil && d.NorthSouth == (real(normal) == 0) {
			wall.picture = pictures["yellow.png"]
		}
		return []upright{wall}
	}
	own := l.Sides.At(cell.X, cell.Y)
	list := []upright{face(render.FloorSide, cmp.Or(own, l.Floors.At(cell.X, cell.Y)), ref.floor(near), ref.floor(cell), false)}
	if !l.IsSky(cell.X, cell.Y) {
		list = append(list, face(render.CeilingSide, cmp.Or(own, l.Ceilings.At(cell.X, cell.Y)), ref.ceiling(cell), ref.ceiling(near), true))
	}
	return list
}

// uprights lists all that a ray crosses, nearest first.
func (ref *reliefReference) uprights(ray place, passages []passage) []upright {
	list := ref.thinWalls(ref.eye, ray, false)
	for i := 1; i < len(passages); i++ {
		list = append(list, ref.faces(ray, passages[i-1].cell, passages[i])...)
	}
	for i := range ref.l.Entities {
		e := &ref.l.Entities[i]
		half := ref.left * complex(0.3*e.Scale, 0)
		if e.Mount == level.OnWall {
			half = normalOf(e) * complex(0, 0.3*e.Scale)
		}
		depth, distance, normal, ok := meet(ref.eye, ray, placeOf(e.Pos())+half, placeOf(e.Pos())-half)
		if ok && e.Kind == level.Prop && e.Mount != level.OnFloor && showsAt(e, ray, depth) {
			depth -= 1e-9 * float64(i) // of two pictures on one wall, the later shows
			low, tall := ref.floor(e.Cell())+float64(e.Z)/8+e.Lift, 0.6*e.Scale
			list = append(list, upright{depth: depth, low: low, high: low + tall, picture: pictures["ball.png"], u: distance / tall, origin: low, tall: tall,
				normal: normal, sprite: e, target: render.Target{What: render.Entity, Cell: e.Cell(), Index: i}})
		}
	}
	slices.SortStableFunc(list, func(a, b upright) int { return cmp.Compare(a.depth, b.depth) })
	return list
}

// shines reports whether a straight line joins two points.
func (ref *reliefReference) shines(from place, fromZ float64, to place, toZ float64) bool {
	const slack = 1e-6
	z := func(share float64) float64 { return fromZ + (toZ-fromZ)*share }
	for _, p := range ref.passages(from, to-from, 1) {
		if ref.l.Walls.At(p.cell.X, p.cell.Y) != 0 || min(z(p.in), z(p.out)) < ref.floor(p.cell)-slack || max(z(p.in), z(p.out)) > ref.roof(p.cell)+slack {
			return false
		}
	}
	return !slices.ContainsFunc(ref.thinWalls(from, to-from, true), func(x upright) bool { return x.depth < 1 && (x.endsAbove || z(x.depth) < x.high) })
}

// lightOn averages the shadows over the heights from low to high. On the face of a cell it is read a little way along the normal, and no lamp behind the face counts.
func (ref *reliefReference) lightOn(on, normal place, low, high float64) [3]float64 {
	p := on + normal/8
	sum := [3]float64{ref.l.Ambient, ref.l.Ambient, ref.l.Ambient}
	samples := 1 + int((high-low)*16)
	for i := range ref.l.Entities {
		e := &ref.l.Entities[i]
		if e.Kind != level.Light || cross(normal, (placeOf(e.Pos())-on)*1i) < 0 {
			continue
		}
		z := min(ref.floor(e.Cell())+float64(e.Z+4)/8, ref.roof(e.Cell())-1.0/16)
		d := math.Hypot(length(p-placeOf(e.Pos())), max(0, math.Abs((low+high)/2-z)-0.5)) / e.Radius
		tint, _ := level.ParseColor(e.Color)
		for n := 0; n < samples && d < 1; n++ {
			if ref.shines(placeOf(e.Pos()), z, p, low+(high-low)*(float64(n)+0.5)/float64(samples)) {
				for i, c := range []uint8{tint.R, tint.G, tint.B} {
					sum[i] += (1 - d*d) * (1 - d*d) * e.Intensity * strengthOf(e.Effect) * float64(c) / 255 / float64(samples)
				}
			}
		}
	}
	return sum
}

// sight is what a pixel shows.
type sight struct {
	color  [3]float64
	depth  float64
	target render.Target
}

// backdrop is the sky or the ground beyond a cell.
func (ref *reliefReference) backdrop(cell image.Point, depth, slope float64) sight {
	sky, ground := ref.l.Sky[0], ref.l.Ground[0]
	if slope > 0 {
		return sight{color: [3]float64{float64(sky.R), float64(sky.G), float64(sky.B)}, depth: depth}
	}
	ambient := [3]float64{ref.l.Ambient, ref.l.Ambient, ref.l.Ambient}
	far := max(ref.height-ref.floor(cell), 0.02) / -slope
	return sight{color: ref.over([3]float64{}, color.RGBA{ground.R, ground.G, ground.B, 255}, ambient, 1, 1, far), depth: depth}
}

// firstPlane is the nearest floor or roof that a ray meets, or else the backdrop.
func (ref *reliefReference) firstPlane(ray place, passages []passage, slope float64) sight {
	for _, p := range passages {
		what, grid, z := render.Floor, &ref.l.Floors, ref.floor(p.cell)
		if slope > 0 {
			what, grid, z = render.Ceiling, &ref.l.Ceilings, ref.roof(p.cell)
		}
		if depth := (z - ref.height) / slope; depth >= p.in && depth < p.out {
			at, ground := along(ref.eye, ray, depth), ref.l.Ground[0]
			texel := color.RGBA{ground.R, ground.G, ground.B, 255}
			if id := grid.At(p.cell.X, p.cell.Y); id != 0 {
				texel = texelAt(pictures[randomTextures[id]], real(at), imag(at))
			}
			floor := z
			if what == render.Ceiling {
				floor = math.Inf(1)
			}
			c, entity := ref.onFloor(texel, at, floor, ref.withTorch(ref.lightOn(at, 0, z, z), depth), depth)
			if entity >= 0 {
				return sight{c, depth, render.Target{What: render.Entity, Cell: p.cell, Index: entity}}
			}
			return sight{c, depth, render.Target{What: what, Cell: p.cell}}
		}
	}
	last := passages[len(passages)-1]
	return ref.backdrop(last.cell, last.out, slope)
}

func (ref *reliefReference) see(ray place, passages []passage, list []upright, slope float64) sight {
	seen := ref.firstPlane(ray, passages, slope)
	var shown []upright
	for _, x := range list {
		z := ref.height + slope*x.depth
		if x.depth >= seen.depth {
			break
		}
		if x.endsAbove && z >= max(x.high, x.low) || x.target.What == render.WallFace && x.high <= x.low {
			seen = ref.backdrop(pointOf(along(ref.eye, ray, x.depth-1e-6)).Cell(), x.depth, slope)
			break
		}
		if z >= x.low && z < x.high {
			shown = append(shown, x)
			if x.sprite == nil && x.picture != pictures["bars.png"] && x.picture != pictures["glass.png"] {
				break
			}
		}
	}
	for _, x := range slices.Backward(shown) {
		z := ref.height + slope*x.depth
		texel := texelAt(x.picture, x.u, (x.origin-z)/x.tall)
		switch {
		case x.sprite == nil:
			at, facing := along(ref.eye, ray, x.depth), x.normal
			if x.thin {
				at, facing = at+0.19*x.normal, 0
			}
			light := ref.withTorch(ref.lightOn(at, facing, z, z), x.depth)
			seen.color = ref.over(seen.color, texel, light, 1-0.2*imag(x.normal)*imag(x.normal), 1, x.depth)
		case x.sprite.Glow:
			seen.color = ref.over(seen.color, texel, [3]float64{1, 1, 1}, 1, x.sprite.Opacity, x.depth)
		case x.sprite.Mount != "":
			light := ref.withTorch(ref.lightOn(along(ref.eye, ray, x.depth)+x.normal/8, 0, x.low, x.high), x.depth)
			seen.color = ref.over(seen.color, texel, light, 1-0.2*imag(x.normal)*imag(x.normal), x.sprite.Opacity, x.depth)
		default:
			seen.color = ref.over(seen.color, texel, ref.withTorch(ref.lightOn(placeOf(x.sprite.Pos()), 0, x.low, x.high), x.depth), 1, x.sprite.Opacity, x.depth)
		}
		if texel.A > 0 {
			seen.target = x.target
		}
	}
	return seen
}

// drawReliefSlowly also says what each pixel shows. The sky and the ground beyond the map are Nothing.
func drawReliefSlowly(w *engine.World, c render.Camera, size image.Point) (*image.RGBA, []render.Target) {
	sin, cos := math.Sincos(c.Angle * math.Pi / 180)
	ahead, focal := complex(cos, sin), float64(size.X)/2/math.Tan(c.FOV*math.Pi/360)
	ref := &reliefReference{reference: reference{w: w}, l: w.Level(), eye: complex(c.X, c.Y), left: ahead * -1i}
	ref.height = ref.floor(pointOf(ref.eye).Cell()) + 0.5 + c.Lift
	img, targets := image.NewRGBA(image.Rectangle{Max: size}), make([]render.Target, size.X*size.Y)
	for x := range size.X {
		ray := ahead * complex(1, (float64(x)+0.5-float64(size.X)/2)/focal)
		passages := ref.passages(ref.eye, ray, 1000)
		list := ref.uprights(ray, passages)
		for y := range size.Y {
			ref.aimAt(c, (float64(x)+0.5-float64(size.X)/2)/focal, (float64(y)+0.5-float64(size.Y)/2)/focal)
			seen := ref.see(ray, passages, list, math.Tan(c.Pitch*math.Pi/180)+(float64(size.Y)/2-float64(y)-0.5)/focal)
			img.SetRGBA(x, y, color.RGBA{uint8(seen.color[0]), uint8(seen.color[1]), uint8(seen.color[2]), 255})
			targets[y*size.X+x] = seen.target
		}
	}
	return img, targets
}

// The mean may differ a little more than in a flat level, since shadows have more soft edges.
// Picking may differ only at the soft edges of pictures with holes.
func TestTheFastPathMatchesTheSlowOneAmongHeights(t *testing.T) {
	const meanLimit, farOff, farOffLimit, misPickedLimit = 6, 24, 0.03, 0.01
	r := render.New()
	r.Clock = pulseSeconds
	scenes := uint64(40)
	if testing.Short() {
		scenes = 10
	}
	for seed := range scenes {
		l, camera := randomRelief(t, seed)
		if seed%3 != 0 {
			decorate(l, seed)
			camera.Torch = seed%2 == 1
		}
		w, size := worldOf(t, l), image.Pt(243, 150)
		if seed == 1 || seed == 23 { // wide enough for columns to share their work
			size = image.Pt(1031, 300)
		}
		fast := shoot(r, w, camera, size.X, size.Y)
		slow, targets := drawReliefSlowly(w, camera, size)
		mean, off := compare(fast, slow, farOff)
		misPicked := 0.0
		for i, want := range targets {
			got := r.Pick(i%size.X, i/size.X)
			got.At, got.Z = level.Point{}, 0
			if got.What == render.Ceiling && l.IsSky(got.Cell.X, got.Cell.Y) {
				got = render.Target{}
			}
			if got != want {
				misPicked += 1 / float64(len(targets))
			}
		}
		if mean > meanLimit || off > farOffLimit || misPicked > misPickedLimit {
			t.Errorf("seed %d: the mean difference is %.2f of 255, %.1f%% of the pixels differ by over %d, and %.2f%% pick something else",
				seed, mean, 100*off, farOff, 100*misPicked)
		}
	}
}
