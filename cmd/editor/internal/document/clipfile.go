package document

import (
	"bytes"
	"errors"
	"fmt"
	"image"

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
