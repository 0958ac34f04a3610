package document

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"slices"

	"raysmith/pkg/level"
)

// AddLinked writes a new level into the folder, a room with a start and an exit
// in the light and air of from, and makes an exit of from lead there. It returns the file's name.
func (f Folder) AddLinked(from *Document, title string, size image.Point) (string, error) {
	name, err := f.freeFile(Slug(title))
	if err != nil {
		return "", err
	}
	room, err := NewRoom(size.X, size.Y)
	if err != nil {
		return "", err
	}
	l := from.level
	room.Name, room.Sky, room.Ground, room.Panorama, room.Ambient, room.Fog, room.Music = title, l.Sky, l.Ground, l.Panorama, l.Ambient, l.Fog, l.Music
	if exit, ok := newExit(room); ok {
		room.Entities = append(room.Entities, exit)
	}
	e := from.Begin("Link to " + name)
	defer e.Cancel()
	if e.leadTo(name); from.shared.unreadable == nil {
		e.ChangeGame(func(g *level.Game) { g.First = cmp.Or(g.First, from.Title()) })
	}
	if e.err != nil {
		return "", e.err
	}
	if err := room.Save(filepath.Join(f.dir(), name)); err != nil {
		return "", err
	}
	return name, e.Commit()
}

// leadTo takes the selected exit, or else one that ends the game, or else a new one.
func (e *Edit) leadTo(name string) {
	l := e.doc.level
	i := slices.IndexFunc(l.Entities, func(x level.Entity) bool { return x.Kind == level.Exit && e.doc.selection.HasEntity(x.Handle) })
	if i < 0 {
		i = slices.IndexFunc(l.Entities, func(x level.Entity) bool { return x.Kind == level.Exit && x.To == "" && !x.Back })
	}
	if i >= 0 {
		e.ChangeEntity(l.Entities[i].Handle, func(x *level.Entity) { x.To, x.At = name, "" })
	} else if exit, ok := newExit(l); ok {
		exit.To = name
		e.Select(Selection{Entities: []int{e.AddEntity(exit)}})
	} else {
		e.Refuse(errors.New("place an exit in this level first"))
	}
}

// newExit stands in the empty cell that is the longest walk from the start, through any door.
func newExit(l *level.Level) (exit level.Entity, ok bool) {
	start, ok := l.Start()
	if !ok {
		return exit, false
	}
	taken, seen := map[image.Point]bool{}, level.NewGrid(l.Walls.Width, l.Walls.Height)
	for i := range l.Entities {
		taken[l.Entities[i].Cell()] = true
	}
	for queue := []image.Point{start.Cell()}; len(queue) > 0; queue = queue[1:] {
		if at := level.Center(queue[0]); !taken[queue[0]] {
			exit = level.Entity{Kind: level.Exit, X: at.X, Y: at.Y}
		}
		for side := range level.North + 1 {
			if next := queue[0].Add(side.Step()); next.In(l.Bounds()) && l.Walls.At(next.X, next.Y) == 0 && seen.At(next.X, next.Y) == 0 {
				seen.Set(next.X, next.Y, 1)
				queue = append(queue, next)
			}
		}
	}
	return exit, exit.Kind != ""
}
