package document

import (
	"io"
	"slices"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

// PathsIn lists the paths that a level and a game name, but for the built-in ones. A pattern stands for numbered files.
func PathsIn(l *level.Level, g *level.Game) (paths []string) {
	note := func(name string) string {
		if !level.IsBuiltin(name) {
			paths = append(paths, name)
		}
		return name
	}
	l.MapPaths(note)
	g.MapPaths(note)
	slices.Sort(paths)
	return slices.Compact(paths)
}

// ReadFiles reads pictures and sounds. It leaves out a file that can't be read: it is missing already, which is for the checker to say.
func (d *Document) ReadFiles(paths []string) media.Set {
	set := media.Set{Paths: paths, Data: map[string][]byte{}}
	// Most of a pattern's thousands of names are missing, and opening each would list the folder to look for another spelling.
	index := filename.NewIndex(d.library)
	for _, pattern := range paths {
		for _, name := range media.FilesOf(pattern) {
			if _, found := index.Find(level.CleanPath(name)); !found && name != pattern && !level.IsBuiltin(name) {
				continue
			}
			if data, err := readMedia(d.library, name); err == nil {
				set.Data[name] = data
			}
		}
	}
	return set
}

func readMedia(lib *level.Library, name string) ([]byte, error) {
	f, err := lib.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, level.MaxMediaBytes))
}

// AddFile copies a file into the game's folder, overwriting nothing, and returns the path that it got. No undo removes it.
func (e *Edit) AddFile(name string, data []byte) string {
	return e.AddFileSet(media.Set{Paths: []string{name}, Data: map[string][]byte{name: data}}).Of(name)
}

// Import copies the pictures and sounds that a clip names into the level's
// folder, overwriting nothing, and returns the clip as it can be pasted here.
func (d *Document) Import(c *Clip) (*Clip, error) {
	moved, err := d.home.AddFiles(media.Set{Paths: PathsIn(c.part, new(level.Game)), Data: c.files})
	if err != nil {
		return nil, err
	}
	return &Clip{part: c.part.MapPaths(moved.Of), cells: c.cells, shared: c.shared}, nil
}

// AddFileSet is AddFile for several files, which may be numbered ones. It returns the paths that had to differ.
func (e *Edit) AddFileSet(set media.Set) media.Moves {
	moved, err := e.doc.home.AddFiles(set)
	e.Refuse(err)
	return moved
}
