package document

import (
	"image"
	"math"
	"slices"
	"testing/fstest"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Clip is a part of a level, cut out with its top left cell at 0,0. It never changes once it is made.
type Clip struct {
	// part is a small level with the textures and types that it needs.
	part *level.Level
	// cells are those of part that count; the rest are holes.
	cells Region
	// files holds the pictures and sounds that part names, by path.
	files  map[string][]byte
	shared sharedNames
}

// Size is the clip's width and height, in cells.
func (c *Clip) Size() image.Point { return c.part.Bounds().Size() }

// World returns the clip as a level of its own, to be drawn.
func (c *Clip) World() *engine.World {
	files := fstest.MapFS{}
	for name, data := range c.files {
		files[name] = &fstest.MapFile{Data: data}
	}
	return engine.New(c.part, level.NewLibrary(c.part, nil, files), engine.Options{Everything: true, ShowHidden: true})
}

// Copy returns the selection with all that it needs to be pasted into another
// level. It is nil where nothing on the map is selected.
func (d *Document) Copy() *Clip {
	c, _ := d.cutOut(d.withSensors(d.selection))
	if c == nil {
		return nil
	}
	d.copyRules(c)
	c.part.Textures = map[level.TextureID]level.Texture{}
	for id := range UsedTextures(c.part) {
		if t, ok := d.library.Texture(id); ok {
			c.part.Textures[id] = d.portable(t)
		}
	}
	spelling := asPaths(d.library)
	for i := range c.part.Entities {
		c.part.Entities[i].Sound = spelling.sound(c.part.Entities[i].Sound)
	}
	for i, r := range c.part.Rules {
		c.part.Rules[i] = spelling.rule(r)
	}
	for name, counter := range c.part.Counters {
		counter.Icon = spelling.picture(counter.Icon)
		c.part.Counters[name] = counter
	}
	c.part.Types = TypesFor(append(GivenPickups(c.part.Rules), c.part.Entities...), &d.Game().Types, &d.level.Types).MapSounds(spelling.sound)
	c.files = d.ReadFiles(PathsIn(c.part, new(level.Game))).Data
	return c
}

// portable spells out a name that only this level's game knows.
func (d *Document) portable(t level.Texture) level.Texture {
	if _, own := d.Game().Textures[t.Image]; own {
		if full, ok := d.library.Resolve(t); ok && !level.IsBuiltin(full.Frames[0]) {
			t = full
		}
	}
	t.Footstep = asPaths(d.library).sound(t.Footstep)
	return t
}

// TypesFor returns what some entities need of the given declarations. A later one wins.
func TypesFor(entities []level.Entity, declared ...*level.Types) (t level.Types) {
	used := map[string]bool{}
	for i := range entities {
		used[entities[i].TypeName()] = true
	}
	for _, from := range declared {
		t.NPCs = Only(used, t.NPCs, from.NPCs)
		t.Props = Only(used, t.Props, from.Props)
	}
	for _, prop := range t.Props {
		used[prop.Drop] = true
	}
	for _, npc := range t.NPCs {
		used[npc.Weapon], used[npc.Drop] = true, true
	}
	for _, from := range declared {
		t.Pickups = Only(used, t.Pickups, from.Pickups)
	}
	for _, pickup := range t.Pickups {
		used[pickup.Weapon] = true
	}
	for _, from := range declared {
		t.Weapons = Only(used, t.Weapons, from.Weapons)
	}
	return t
}

// cutOut copies the cells and objects of a selection, and says where their corner is.
func (d *Document) cutOut(s Selection) (*Clip, image.Point) {
	l := d.level
	// Something may stand absurdly far off the map, which must not make the clip absurdly large.
	extent := d.Extent(s).Intersect(l.Bounds())
	if extent.Empty() {
		return nil, image.Point{}
	}
	part := &level.Level{Ambient: 1, Faces: l.Faces}
	part.ShareGrids(l)
	for _, i := range d.indices(s.Entities) {
		part.Entities = append(part.Entities, l.Entities[i])
	}
	for _, i := range s.Segments {
		part.Segments = append(part.Segments, l.Segments[i])
	}
	back := image.Point{}.Sub(extent.Min)
	return &Clip{part: shift(back).level(part, s.Cells, extent.Size()), cells: s.Cells.Moved(back)}, extent.Min
}

// Turn is a way to flip or rotate.
type Turn int

// The turns.
const (
	FlipX Turn = iota // east and west change places
	FlipY             // north and south change places
	RotateRight
	RotateLeft
)

// String names the turn as the history shows it.
func (t Turn) String() string {
	return [...]string{"Flip horizontally", "Flip vertically", "Rotate right", "Rotate left"}[t]
}

// Turned returns the clip flipped or rotated, with its facings and faces.
func (c *Clip) Turned(t Turn) *Clip {
	size := c.Size()
	m := [...]motion{
		FlipX:       {xx: -1, yy: 1, by: image.Pt(size.X, 0)},
		FlipY:       {xx: 1, yy: -1, by: image.Pt(0, size.Y)},
		RotateRight: {xy: -1, yx: 1, by: image.Pt(size.Y, 0)},
		RotateLeft:  {xy: 1, yx: -1, by: image.Pt(0, size.X)},
	}[t]
	if m.xx == 0 {
		size.X, size.Y = size.Y, size.X
	}
	moved := level.NewGrid(size.X, size.Y)
	for cell := range c.cells.Cells() {
		to := m.cell(cell)
		moved.Set(to.X, to.Y, 1)
	}
	cells := RegionOf(image.Rectangle{Max: size}, func(p image.Point) bool { return moved.At(p.X, p.Y) != 0 })
	return &Clip{m.level(c.part, c.cells, size), cells, c.files, c.shared}
}

// motion maps the grid onto itself: x becomes xx·x + xy·y + by.X, and y likewise.
type motion struct {
	xx, xy, yx, yy int
	by             image.Point
}

func shift(by image.Point) motion { return motion{xx: 1, yy: 1, by: by} }

func (m motion) point(p level.Point) level.Point {
	return level.Point{
		X: Tidy(float64(m.xx)*p.X + float64(m.xy)*p.Y + float64(m.by.X)),
		Y: Tidy(float64(m.yx)*p.X + float64(m.yy)*p.Y + float64(m.by.Y)),
	}
}

func (m motion) cell(p image.Point) image.Point {
	return image.Pt(m.xx*p.X+m.xy*p.Y+min(0, m.xx+m.xy), m.yx*p.X+m.yy*p.Y+min(0, m.yx+m.yy)).Add(m.by)
}

func (m motion) angle(degrees float64) float64 {
	if m.xx == 1 && m.yy == 1 {
		return degrees
	}
	east := math.Atan2(float64(m.yx), float64(m.xx)) * 180 / math.Pi
	return Heading(east + float64(m.xx*m.yy-m.xy*m.yx)*degrees)
}

func (m motion) entity(e level.Entity) level.Entity {
	p := m.point(e.Pos())
	if covered := e.Cells(); e.Size != (image.Point{}) {
		// It covers cells to the east and south of its own, so it must stand in the new top left one.
		moved := Span(m.cell(covered.Min), m.cell(covered.Max.Sub(image.Pt(1, 1))))
		by := moved.Min.Sub(p.Cell())
		p = level.Point{X: Tidy(p.X + float64(by.X)), Y: Tidy(p.Y + float64(by.Y))}
		e.Size = moved.Size()
	}
	e.X, e.Y = p.X, p.Y
	if e.Kind.Info().Turns || !e.Kind.Info().Known || e.Angle != 0 || e.Mount != "" {
		e.Angle = m.angle(e.Angle)
	}
	return e
}

func (m motion) segment(s level.Segment) level.Segment {
	s.From, s.To = m.point(s.From), m.point(s.To)
	return s
}

func (m motion) faces(f level.Faces) level.Faces {
	for side, id := range f.IDs {
		f.IDs[int(m.angle(float64(90*side)))/90] = id
	}
	return f
}

// level returns a level of a new size that has l's settings, and its objects and some of its cells, moved.
func (m motion) level(l *level.Level, cells Region, size image.Point) *level.Level {
	to := settingsOf(l)
	to.Walls = level.NewGrid(size.X, size.Y)
	to.Rules = slices.Clone(l.Rules)
	to.Faces = map[image.Point]level.Faces{}
	for cell := range cells.Cells() {
		p := m.cell(cell)
		for _, layer := range level.Layers() {
			if id := l.Grid(layer).At(cell.X, cell.Y); id != 0 {
				writableGrid(&to, layer).Set(p.X, p.Y, id)
			}
		}
		if faces, ok := l.Faces[cell]; ok {
			to.Faces[p] = m.faces(faces)
		}
	}
	for _, e := range l.Entities {
		to.Entities = append(to.Entities, m.entity(e))
	}
	for _, s := range l.Segments {
		to.Segments = append(to.Segments, m.segment(s))
	}
	return &to
}

// Tidy rounds away floating-point error, so that files keep short numbers.
func Tidy(n float64) float64 { return math.Round(n*1e9)/1e9 + 0 }

// Heading brings an angle into the range from 0 up to 360.
func Heading(degrees float64) float64 {
	return Tidy(math.Mod(Tidy(math.Mod(degrees, 360))+360, 360))
}
