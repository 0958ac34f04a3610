package document

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"raysmith/pkg/level"
)

const clipVersion = 1

// ErrNoClip is DecodeClip's answer to text that Raysmith did not copy.
var ErrNoClip = errors.New("there is no part of a level to paste")

// clipFile is a clip on the clipboard, and a stamp on disk.
type clipFile struct {
	Version int `json:"raysmithClip"`
	// Cells has a row of text for each of the level's, with # where the cell counts.
	Cells []string          `json:"cells"`
	Level jsontext.Value    `json:"level"`
	Files map[string][]byte `json:"files,omitempty"`
}

// Encode returns the clip as text.
func (c *Clip) Encode() ([]byte, error) {
	f := clipFile{Version: clipVersion, Level: c.part.Encode(), Files: c.files}
	for y := range c.Size().Y {
		row := bytes.Repeat([]byte{'.'}, c.Size().X)
		for x := range row {
			if c.cells.Has(image.Pt(x, y)) {
				row[x] = '#'
			}
		}
		f.Cells = append(f.Cells, string(row))
	}
	return json.Marshal(f, json.Deterministic(true))
}

// DecodeClip reads what Encode wrote.
func DecodeClip(text []byte) (*Clip, error) {
	var f clipFile
	err := json.Unmarshal(text, &f)
	switch {
	case f.Version > clipVersion:
		return nil, errors.New("that was copied by a newer Raysmith: update this one")
	case f.Version < 1:
		return nil, ErrNoClip
	case err != nil:
		return nil, fmt.Errorf("the copied part is damaged: %w", err)
	}
	part, err := level.Decode(bytes.NewReader(f.Level), "the copied part")
	if err != nil {
		return nil, err
	}
	cells := RegionOf(part.Bounds(), func(p image.Point) bool {
		return p.Y < len(f.Cells) && p.X < len(f.Cells[p.Y]) && f.Cells[p.Y][p.X] == '#'
	})
	return &Clip{part, cells, f.Files}, nil
}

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
func (dir Stamps) Save(name string, c *Clip) error {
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
func (dir Stamps) Load(name string) (*Clip, error) {
	text, err := os.ReadFile(dir.path(name))
	if err != nil {
		return nil, err
	}
	return DecodeClip(text)
}

// Remove deletes a stamp.
func (dir Stamps) Remove(name string) error { return os.Remove(dir.path(name)) }
