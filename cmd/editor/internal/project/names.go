package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Extension is that of a level's file.
const Extension = ".json"

var errGameFile = errors.New(level.GameFile + " holds what the levels of a folder share, so no level can have that name")

// IsLevelName reports whether a file is named like a level.
func IsLevelName(name string) bool { return strings.EqualFold(filepath.Ext(name), Extension) }

// Stem makes a file name, without an extension, of a level's or a game's title.
func Stem(title string) string {
	stem := document.Slug(title)
	if stem == "" || stem+Extension == level.GameFile {
		return "level"
	}
	return stem
}

// Exists reports whether anything has a path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// newFileName returns the file name that was typed, with its extension, or says why a new level can't have it.
func (p *Project) newFileName(typed string) (string, error) {
	name := LevelFileName(typed)
	switch _, err := os.Lstat(filepath.Join(p.dir, name)); {
	case strings.HasPrefix(name, ".") || strings.ContainsAny(name, `/\:*?"<>|`):
		return "", errors.New(`a level needs a file name, without any of / \ : * ? " < > |`)
	case strings.EqualFold(name, level.GameFile):
		return "", errGameFile
	case err == nil || p.OpenFile(name) != nil:
		return "", fmt.Errorf("there is a file named %s already", name)
	case !errors.Is(err, fs.ErrNotExist):
		return "", err
	}
	return name, nil
}

// LevelFileName completes a level's file name as it was typed.
func LevelFileName(typed string) string {
	name := strings.TrimSpace(typed)
	if !IsLevelName(name) {
		name += Extension
	}
	return name
}
