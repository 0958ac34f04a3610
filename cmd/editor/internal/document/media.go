package document

import (
	"io"
	"os"
	"slices"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// pathsIn lists the paths that a level and a game name, but for the built-in ones. A pattern stands for numbered files.
func pathsIn(l *level.Level, g *level.Game) (paths []string) {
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

// readFiles leaves out a file that can't be read: it is missing already, which is for the checker to say.
func (d *Document) readFiles(paths []string) media.Set {
	set := media.Set{Paths: paths, Data: map[string][]byte{}}
	for _, pattern := range paths {
		for _, name := range media.FilesOf(pattern) {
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

// keepFiles is media.WriteSet into the level's own folder, which an untitled level may not have yet.
func (d *Document) keepFiles(set media.Set) (media.Moves, error) {
	if len(set.Data) > 0 && d.path == "" {
		if err := os.MkdirAll(d.dir, 0o700); err != nil {
			return nil, err
		}
	}
	return media.WriteSet(d.dir, set)
}

// Import copies the pictures and sounds that a clip names into the level's
// folder, overwriting nothing, and returns the clip as it can be pasted here.
func (d *Document) Import(c *Clip) (*Clip, error) {
	moved, err := d.keepFiles(media.Set{Paths: pathsIn(c.part, new(level.Game)), Data: c.files})
	if err != nil {
		return nil, err
	}
	return &Clip{part: c.part.MapPaths(moved.Of), cells: c.cells}, nil
}
