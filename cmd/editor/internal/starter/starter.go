// Package starter makes the levels that File > New offers. Each can be
// finished, and the same recipe always gives the same level.
package starter

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"

	"raysmith/pkg/level"
)

// Template is a way to lay out a level.
type Template struct {
	Name, Help string
	// Min and Max bound the width and the height.
	Min, Max int
	// Seeded is set where the seed matters.
	Seeded bool
	// Heights can be set to give the level steps and tall rooms.
	Heights bool

	lay, raise func(*plan)
}

// Templates lists the templates.
func Templates() []Template {
	return []Template{
		{Name: "Empty room", Help: "Four walls, a start and an exit.", Min: 4, Max: level.MaxSize, lay: layRoom, raise: raiseRoom},
		{Name: "Maze", Help: "Winding passages, with the key to the exit in a far corner.", Min: 9, Max: 128, Seeded: true, lay: layMaze, raise: raiseMaze},
		{Name: "Rooms and corridors", Help: "Lit and guarded rooms, with loops, a key and a locked exit.", Min: 16, Max: 128, Seeded: true, lay: layRooms, raise: raiseRooms},
		{Name: "Solid rock", Help: "One small chamber, to dig on from with Corridor, Room, or Ctrl and a shape.", Min: 5, Max: level.MaxSize, lay: layChamber, raise: raiseChamber},
	}
}

// Make lays out a level.
func (t Template) Make(theme Theme, size image.Point, seed uint64) (*level.Level, error) {
	if min(size.X, size.Y) < t.Min || max(size.X, size.Y) > t.Max {
		return nil, fmt.Errorf("this template's width and height are from %d to %d cells", t.Min, t.Max)
	}
	p := &plan{Level: level.New(size.X, size.Y), theme: theme, random: rand.New(rand.NewPCG(seed, 0)), taken: map[image.Point]bool{}}
	p.Textures = map[level.TextureID]level.Texture{}
	p.fill(&p.Walls, p.Bounds(), theme.walls[0])
	t.lay(p)
	p.fitJambs()
	if t.Heights {
		t.raise(p)
	}
	return p.Level, nil
}

// plan is a level that is being laid out. It starts as solid rock.
type plan struct {
	*level.Level
	theme  Theme
	random *rand.Rand
	// taken holds the cells that have something in them, or must stay clear.
	taken map[image.Point]bool
	// rooms holds the insides of those that have been dug.
	rooms []image.Rectangle
}

func layRoom(p *plan) {
	inside := p.Bounds().Inset(1)
	p.setMood()
	// The walls get a floor and a ceiling too, for the doors that will be cut there.
	p.dig(p.Bounds(), p.theme.floors[0], p.theme.ceilings[0])
	p.fill(&p.Walls, p.Bounds(), p.theme.walls[0])
	p.fill(&p.Walls, inside, "")
	p.put(p.Bounds().Max.Div(2).Sub(image.Pt(1-min(inside.Dx()-2, 1), 0)), level.Entity{Kind: level.Player})
	p.put(image.Pt(inside.Max.X-1, inside.Min.Y), level.Entity{Kind: level.Exit})
}

func layChamber(p *plan) {
	middle := p.Bounds().Max.Div(2)
	p.setMood()
	// The rock has a floor and a ceiling everywhere, so that what is erased from it does not open to the sky.
	p.fill(&p.Floors, p.Bounds(), p.theme.floors[0])
	p.fill(&p.Ceilings, p.Bounds(), p.theme.ceilings[0])
	p.dig(span(middle, middle).Inset(-1), p.theme.floors[0], p.theme.ceilings[0])
	p.put(middle.Sub(image.Pt(1, 0)), level.Entity{Kind: level.Player})
	p.put(middle.Add(image.Pt(1, -1)), level.Entity{Kind: level.Exit})
}

// id returns a texture's id, which it gets on first use. No texture is 0.
func (p *plan) id(texture string) level.TextureID {
	if texture == "" {
		return 0
	}
	for id := range maps.Keys(p.Textures) {
		if p.Textures[id].Image == texture {
			return id
		}
	}
	id := level.TextureID(len(p.Textures) + 1)
	p.Textures[id] = level.Texture{Image: texture}
	return id
}

func (p *plan) fill(g *level.Grid, r image.Rectangle, texture string) {
	if g.Cells == nil {
		*g = level.NewGrid(p.Walls.Width, p.Walls.Height)
	}
	id := p.id(texture)
	for cell := range cellsIn(r) {
		g.Set(cell.X, cell.Y, id)
	}
}

// dig opens cells, under a ceiling or, without one, under the sky.
func (p *plan) dig(r image.Rectangle, floor, ceiling string) {
	p.fill(&p.Walls, r, "")
	p.fill(&p.Floors, r, floor)
	p.fill(&p.Ceilings, r, ceiling)
}

// face gives a texture to those cells that are walls.
func (p *plan) face(r image.Rectangle, texture string) {
	for cell := range cellsIn(r) {
		if p.solid(cell) {
			p.Walls.Set(cell.X, cell.Y, p.id(texture))
		}
	}
}

func (p *plan) solid(cell image.Point) bool { return p.Walls.At(cell.X, cell.Y) != 0 }

func (p *plan) put(cell image.Point, e level.Entity) {
	at := level.Center(cell)
	e.X, e.Y, p.taken[cell] = at.X, at.Y, true
	p.Entities = append(p.Entities, e)
}

func (p *plan) putDoor(cell image.Point, lock string) {
	door := level.Entity{Kind: level.Door, Lock: lock}
	if lock == "" {
		door.Texture = p.id(p.theme.door)
	}
	p.put(cell, door)
}

// fitJambs gives each door the texture of a wall beside it. Steel jambs stay in a theme whose doors are steel.
func (p *plan) fitJambs() {
	for i := range p.Entities {
		if e := &p.Entities[i]; e.Kind == level.Door && p.theme.door != "" {
			cell := e.Cell()
			e.Jamb = cmp.Or(p.Walls.At(cell.X+1, cell.Y), p.Walls.At(cell.X, cell.Y+1))
		}
	}
}

// light adds a light, and no body.
func (p *plan) light(at level.Point, color string, radius float64) {
	p.Entities = append(p.Entities, level.Entity{Kind: level.Light, X: at.X, Y: at.Y, Color: color, Radius: radius})
}

// lamp lights a cell, with something to be seen that the light comes from and that blocks nobody.
func (p *plan) lamp(cell image.Point, color string, radius float64) {
	if p.Ceilings.At(cell.X, cell.Y) != 0 {
		p.put(cell, level.Entity{Kind: level.Prop, Type: p.theme.lamp})
	} else {
		p.put(cell, level.Entity{Kind: level.Prop, Type: "torch"})
	}
	p.light(level.Center(cell), color, radius)
}

func (p *plan) one(names []string) string { return names[p.random.IntN(len(names))] }

func (p *plan) shuffled(cells iter.Seq[image.Point]) []image.Point {
	all := slices.Collect(cells)
	p.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func cellsIn(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

// span is the rectangle of the cells from one to another, both included.
func span(a, b image.Point) image.Rectangle {
	r := image.Rectangle{a, b}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

func angleOf(step image.Point) float64 {
	for side := range level.Side(4) {
		if side.Step() == step {
			return 90 * float64(side)
		}
	}
	return 0
}
