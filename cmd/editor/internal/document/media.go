package document

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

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

// writeFiles puts files into a folder and overwrites nothing. It returns the
// new paths of those whose own were taken by something different.
func writeFiles(dir string, files map[string][]byte) (map[string]string, error) {
	if len(files) == 0 {
		return nil, nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	moved := map[string]string{}
	for _, name := range sortedKeys(files) {
		clean := path.Clean(strings.ReplaceAll(name, `\`, "/"))
		to, err := writeBeside(root, clean, files[name])
		if err != nil {
			return nil, fmt.Errorf("copy %s: %w", name, err)
		}
		if to != clean {
			moved[name] = to
		}
	}
	return moved, nil
}

func writeBeside(root *os.Root, name string, data []byte) (string, error) {
	ext := path.Ext(name)
	for n, to := 2, name; ; n, to = n+1, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext) {
		switch there, err := root.ReadFile(to); {
		case errors.Is(err, fs.ErrNotExist):
			if err := root.MkdirAll(path.Dir(to), 0o777); err != nil {
				return "", err
			}
			return to, root.WriteFile(to, data, 0o666)
		case err != nil:
			return "", err
		case bytes.Equal(there, data):
			return to, nil
		}
	}
}

func withPaths(l *level.Level, moved map[string]string) *level.Level {
	return l.MapPaths(func(name string) string {
		if to, ok := moved[name]; ok {
			return to
		}
		return name
	})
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
	moved, err := writeFiles(d.dir, files)
	if err != nil {
		return nil, err
	}
	return &Clip{part: withPaths(c.part, moved), cells: c.cells}, nil
}
