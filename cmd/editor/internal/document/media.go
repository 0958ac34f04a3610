package document

import (
	"io"
	"os"
	"strings"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// readFiles returns the files of its own that a level names. One that can't be
// read is missing already, which is for the checker to say.
func readFiles(l *level.Level, lib *level.Library) map[string][]byte {
	files := map[string][]byte{}
	read := func(name string) {
		f, err := lib.Open(name)
		if err != nil {
			return
		}
		defer f.Close()
		data, err := io.ReadAll(io.LimitReader(f, level.MaxMediaBytes))
		if err == nil {
			files[name] = data
		}
	}
	l.MapPaths(func(name string) string {
		if !level.IsBuiltin(name) {
			readNumbered(name, read)
		}
		return name
	})
	return files
}

// readNumbered reads a file, or each one that a pattern with {frame} and {view} stands for.
func readNumbered(pattern string, read func(string)) {
	if !strings.Contains(pattern, "{") {
		read(pattern)
		return
	}
	const views, frames = 9, 257 // numbering starts at 0 or at 1
	tried := map[string]bool{}
	for n := range views * frames {
		if name := (&level.Animation{Image: pattern}).File(n/views, n%views); !tried[name] {
			tried[name] = true
			read(name)
		}
	}
}

// Import copies the pictures and sounds that a clip names into the level's
// folder, overwriting nothing, and returns the clip as it can be pasted here.
func (d *Document) Import(c *Clip) (*Clip, error) {
	files := map[string][]byte{}
	c.part.MapPaths(func(pattern string) string {
		readNumbered(pattern, func(name string) {
			data, ok := c.files[name]
			if ok {
				files[name] = data
			}
		})
		return pattern
	})
	if len(files) > 0 && d.path == "" {
		if err := os.MkdirAll(d.dir, 0o777); err != nil {
			return nil, err
		}
	}
	moved, err := media.Write(d.dir, files)
	if err != nil {
		return nil, err
	}
	return &Clip{part: media.WithPaths(c.part, moved), cells: c.cells}, nil
}
