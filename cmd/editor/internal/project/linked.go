package project

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/pkg/level"
)

// AddLinked writes a new level beside this one, a room with a start and an exit that has this
// one's textures, sky, light and music, and makes an exit lead there. It returns the new file's name.
func (f *File) AddLinked(title string, size image.Point) (string, error) {
	name, err := f.project.newFileName(document.Slug(title))
	if err != nil {
		return "", err
	}
	room, err := roomLike(f.Document, size)
	if err != nil {
		return "", err
	}
	room.Name = title
	e := f.Begin("Link to " + name)
	defer e.Cancel()
	leadTo(e, name)
	if f.project.GameError() == nil {
		e.ChangeGame(func(g *level.Game) { g.First = cmp.Or(g.First, f.Name()) })
	}
	if err := e.Err(); err != nil {
		return "", err
	}
	if err := room.Save(filepath.Join(f.Dir(), name)); err != nil {
		return "", err
	}
	return name, e.Commit()
}

func roomLike(doc *document.Document, size image.Point) (*level.Level, error) {
	l := doc.Level()
	room, err := document.NewRoom(size.X, size.Y)
	if err != nil {
		return nil, err
	}
	copyStartTextures(room, doc)
	room.Sky = l.Sky
	room.Ground = l.Ground
	room.Panorama = l.Panorama
	room.Ambient = l.Ambient
	room.Fog = l.Fog
	room.Music = l.Music
	if exit, ok := newExit(room); ok {
		room.Entities = append(room.Entities, exit)
	}
	return room, nil
}

// copyStartTextures gives a new room the commonest wall, floor and ceiling of the room where a level starts.
func copyStartTextures(room *level.Level, doc *document.Document) {
	start, ok := doc.Level().Start()
	if !ok {
		return
	}
	model := rooms.At(doc, start.Cell())
	for i, layer := range [...]level.Layer{level.WallLayer, level.FloorLayer, level.CeilingLayer} {
		sample := model.Sample(doc.Level(), layer)
		if len(sample) == 0 {
			continue
		}
		texture, known := doc.Library().Texture(sample[0])
		if !known {
			continue
		}
		id := level.TextureID(i + 1) // the new room's walls have the id 1 already
		room.Textures[id] = texture
		if layer != level.WallLayer {
			*room.Grid(layer) = level.NewGrid(room.Walls.Width, room.Walls.Height)
			for cell := range document.Box(room.Bounds()).Cells() {
				room.Grid(layer).Set(cell.X, cell.Y, id)
			}
		}
	}
}

// leadTo points an exit at a level: the selected exit, or else one that ends the game, or else a new one.
func leadTo(e *document.Edit, name string) {
	l := e.Document().Level()
	selection := e.Document().Selection()
	i := slices.IndexFunc(l.Entities, func(x level.Entity) bool { return x.Kind == level.Exit && selection.HasEntity(x.Handle) })
	if i < 0 {
		i = slices.IndexFunc(l.Entities, func(x level.Entity) bool { return x.Kind == level.Exit && x.To == "" && !x.Back })
	}
	if i >= 0 {
		e.ChangeEntity(l.Entities[i].Handle, func(x *level.Entity) {
			x.To = name
			x.At = ""
		})
		return
	}
	exit, ok := newExit(l)
	if !ok {
		e.Refuse(errors.New("place an exit in this level first"))
		return
	}
	exit.To = name
	e.Select(document.Selection{Entities: []int{e.AddEntity(exit)}})
}

// newExit returns an exit in the empty cell that is the longest walk from the start, through any door.
func newExit(l *level.Level) (exit level.Entity, ok bool) {
	start, ok := l.Start()
	if !ok {
		return exit, false
	}
	taken := map[image.Point]bool{}
	for i := range l.Entities {
		taken[l.Entities[i].Cell()] = true
	}
	seen := level.NewGrid(l.Walls.Width, l.Walls.Height)
	for queue := []image.Point{start.Cell()}; len(queue) > 0; queue = queue[1:] {
		if at := level.Center(queue[0]); !taken[queue[0]] {
			exit = level.Entity{Kind: level.Exit, X: at.X, Y: at.Y}
		}
		for side := range level.North + 1 {
			next := queue[0].Add(side.Step())
			if next.In(l.Bounds()) && l.Walls.At(next.X, next.Y) == 0 && seen.At(next.X, next.Y) == 0 {
				seen.Set(next.X, next.Y, 1)
				queue = append(queue, next)
			}
		}
	}
	return exit, exit.Kind != ""
}
