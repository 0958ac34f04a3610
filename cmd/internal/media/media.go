// Package media adds pictures and sounds to a game's folder.
package media

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// Write is WriteSet for single files.
func Write(dir string, files map[string][]byte) (Moves, error) {
	return WriteSet(dir, Set{slices.Sorted(maps.Keys(files)), files})
}

// WithPaths returns a copy of a level that names its files where they have gone.
func WithPaths(l *level.Level, moved Moves) *level.Level { return l.MapPaths(moved.Of) }

// Set is pictures and sounds on their way to a folder.
type Set struct {
	// Paths are as declarations spell them, and Data is by the path of each single file.
	Paths []string
	Data  map[string][]byte
}

// FilesOf lists a path, or each one that a pattern with {frame} and {view} may stand for.
func FilesOf(pattern string) []string {
	if !strings.Contains(pattern, "{") {
		return []string{pattern}
	}
	const views, frames = 9, 257 // numbering starts at 0 or at 1
	names := make([]string, views*frames)
	for n := range names {
		names[n] = (&level.Animation{Image: pattern}).File(n/views, n%views)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Moves holds the new paths of files whose own were taken by something different.
type Moves map[string]string

// Of returns where a file has gone.
func (m Moves) Of(name string) string {
	if to, ok := m[name]; ok {
		return to
	}
	return name
}

// WriteSet puts files into a folder and overwrites nothing. Numbered files move together.
func WriteSet(dir string, set Set) (Moves, error) {
	if len(set.Data) == 0 {
		return nil, nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	moved := Moves{}
	for _, pattern := range set.Paths {
		group := map[string][]byte{}
		for _, name := range FilesOf(pattern) {
			if data, ok := set.Data[name]; ok {
				group[level.CleanPath(name)] = data
			}
		}
		n, err := writeBeside(root, group)
		if err != nil {
			return nil, fmt.Errorf("copy %s: %w", pattern, err)
		}
		if n > 1 {
			moved[pattern] = Numbered(level.CleanPath(pattern), n)
		}
	}
	return moved, nil
}

// Numbered is a name as it is for 1, and with "-2" and so on before its extension for the rest.
func Numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	ext := path.Ext(name)
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext)
}

// writeBeside writes files under the first number at which each place is free or holds the same already.
func writeBeside(root *os.Root, files map[string][]byte) (int, error) {
	for n := 1; ; n++ {
		var absent []string
		taken := false
		for name, data := range files {
			switch there, err := root.ReadFile(Numbered(name, n)); {
			case errors.Is(err, fs.ErrNotExist):
				absent = append(absent, name)
			case err != nil:
				return 0, err
			case !bytes.Equal(there, data):
				taken = true
			}
		}
		if taken {
			continue
		}
		for _, name := range absent {
			if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
				return 0, err
			}
			if err := root.WriteFile(Numbered(name, n), files[name], 0o666); err != nil {
				return 0, err
			}
		}
		return n, nil
	}
}
