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

// Write puts files into a folder and overwrites nothing. It returns the
// new paths of those whose own were taken by something different.
func Write(dir string, files map[string][]byte) (map[string]string, error) {
	if len(files) == 0 {
		return nil, nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	moved := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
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

// WithPaths returns a copy of a level that names its files by the paths that Write gave them.
func WithPaths(l *level.Level, moved map[string]string) *level.Level {
	return l.MapPaths(func(name string) string {
		if to, ok := moved[name]; ok {
			return to
		}
		return name
	})
}
