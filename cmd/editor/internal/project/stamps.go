package project

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Stamps is a folder of clips, kept by name.
type Stamps string

const stampExt = ".json"

func (dir Stamps) path(name string) string {
	return filepath.Join(string(dir), url.QueryEscape(name)+stampExt)
}

// Names lists the stamps in order.
func (dir Stamps) Names() ([]string, error) {
	entries, err := os.ReadDir(string(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		stem, isStamp := strings.CutSuffix(entry.Name(), stampExt)
		if name, err := url.QueryUnescape(stem); isStamp && err == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}

// Save keeps a clip under a name, in place of any other of that name.
func (dir Stamps) Save(name string, c *document.Clip) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a stamp needs a name")
	}
	text, err := c.Encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(dir), 0o777); err != nil {
		return err
	}
	return level.WriteFile(dir.path(name), text)
}

// Load reads a stamp.
func (dir Stamps) Load(name string) (*document.Clip, error) {
	text, err := os.ReadFile(dir.path(name))
	if err != nil {
		return nil, err
	}
	return document.DecodeClip(text)
}

// Remove deletes a stamp.
func (dir Stamps) Remove(name string) error { return os.Remove(dir.path(name)) }
