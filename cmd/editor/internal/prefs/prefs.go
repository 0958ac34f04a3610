// Package prefs holds what the editor remembers from one run to the next.
package prefs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"raysmith/pkg/level"
)

const (
	version   = 1
	fileName  = "editor.json"
	maxRecent = 10
)

// Prefs are one user's preferences.
type Prefs struct {
	Version int `json:"version"`
	// Theme is "dark", "light", or "" to follow the system.
	Theme string `json:"theme"`
	// Width and Height are the window's, in the toolkit's units.
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// Position is nil until the window has had one.
	Position *Position `json:"position,omitzero"`
	// Dividers holds each divider's place between its panes, from 0 to 1, by name.
	Dividers map[string]float64 `json:"dividers"`
	// Recent holds absolute paths, the latest first.
	Recent []string `json:"recent"`
	// Last is where the editor was looking when it ended.
	Last Viewpoint `json:"last,omitzero"`
	// Program is the path of what Play runs in place of Raysmith's game, or "".
	Program string `json:"program,omitzero"`
	// Exports holds the latest first.
	Exports []Export `json:"exports,omitempty"`

	// exported holds what Exported was given since the last save.
	exported []Export
	// opened holds the paths that Opened was given since the last save.
	opened []string
	// keep is set where the file is one that saving must not replace.
	keep bool
	// isNew is set where there was no file.
	isNew bool
	dir   string
}

// Position is the top left corner of the window's content, on the desktop.
type Position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Load reads the preferences in a folder. It always returns some that can be
// used: the defaults, with an error, where the file can't be understood.
func Load(dir string) (*Prefs, error) {
	defaults := Prefs{Version: version, Width: 1320, Height: 690, dir: dir}
	p, path := defaults, filepath.Join(dir, fileName)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		defaults.isNew = true
		return &defaults, nil
	}
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err == nil {
		err = json.Unmarshal(text, &p)
	}
	if p.Version > version {
		defaults.keep, err = true, errors.New("they are from a newer Raysmith")
	}
	if err != nil {
		return &defaults, fmt.Errorf("the preferences in %s are not used: %w", path, err)
	}
	return &p, nil
}

// IsNew reports whether no editor had stored any preferences before this one started.
func (p *Prefs) IsNew() bool { return p.isNew }

// Dir is the folder of the preferences, where the editor keeps its other files too.
func (p *Prefs) Dir() string { return p.dir }

// Save writes the preferences. It keeps the recent files and exports that another editor has saved since.
func (p *Prefs) Save() error {
	if p.keep {
		return nil
	}
	if stored, err := Load(p.dir); err == nil {
		for _, path := range p.opened {
			stored.Opened(path)
		}
		for _, e := range p.exported {
			stored.Exported(e)
		}
		p.Recent, p.opened, p.Exports, p.exported = stored.Recent, nil, stored.Exports, nil
	}
	text, err := json.Marshal(p, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(p.dir, 0o777); err != nil {
		return err
	}
	return level.WriteFile(filepath.Join(p.dir, fileName), append(text, '\n'))
}

// Opened puts a file at the head of the recent ones.
func (p *Prefs) Opened(path string) {
	p.opened = append(p.opened, path)
	others := slices.DeleteFunc(p.Recent, func(other string) bool { return other == path })
	p.Recent = slices.Insert(others, 0, path)[:min(len(others)+1, maxRecent)]
}
