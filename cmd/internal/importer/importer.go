// Package importer is the part of importing that touches the disk. The editor and leveltool share it.
package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/convert"
)

// Read imports a map on disk, which may refer to files anywhere on its drive.
func Read(path string, o convert.Options) (*convert.Result, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: name the map in it", path)
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	root := filepath.VolumeName(path) + string(filepath.Separator)
	return convert.Import(os.DirFS(root), filepath.ToSlash(strings.TrimPrefix(path, root)), o)
}

// CheckOutput refuses to write a level over its source, and over any other file unless forced.
func CheckOutput(source, output string, force bool) error {
	old, err := os.Stat(output)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	switch from, err := os.Stat(source); {
	case err == nil && os.SameFile(from, old):
		return fmt.Errorf("%s is the map itself, which an import never changes", output)
	case old.IsDir():
		return fmt.Errorf("%s is a folder: name the level's file", output)
	case !force:
		return fmt.Errorf("%s already exists; --force replaces it", output)
	}
	return nil
}

// Save writes an imported level, with its pictures in its folder. No picture that is there is replaced.
func Save(r *convert.Result, path string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	moved, err := media.Write(dir, r.Files)
	if err != nil {
		return err
	}
	return media.WithPaths(r.Level, moved).Save(path)
}

// Game reads the game.json of the folder that a level will be saved in, if there is such a folder yet.
func Game(levelPath string) (*level.Game, error) {
	game, err := level.LoadGame(level.Folder(filepath.Dir(levelPath)))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return game, err
}

var (
	mapExtensions        = []string{".cub", ".tmx", ".tmj", ".csv", ".tsv", ".map"}
	versionKey, wallsKey = regexp.MustCompile(`"version"\s*:`), regexp.MustCompile(`"walls"\s*:`)
)

// IsMap reports whether a file is one to import. A level is not, even a damaged one.
func IsMap(path string) bool {
	if slices.Contains(mapExtensions, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > level.MaxFileBytes || info.Name() == level.GameFile {
		return false
	}
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil || versionKey.Match(data) && wallsKey.Match(data) {
		return false
	}
	_, err = Read(path, convert.Options{})
	return err == nil
}
