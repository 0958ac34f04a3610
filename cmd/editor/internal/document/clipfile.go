package document

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"slices"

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
	// OwnKinds lists the level's kinds that are not built in. A later built-in kind of the same name must not take their place.
	OwnKinds []string    `json:"ownKinds,omitempty"`
	Shared   sharedNames `json:"shared,omitzero"`
}

// Encode returns the clip as text.
func (c *Clip) Encode() ([]byte, error) {
	f := clipFile{Version: clipVersion, Level: c.part.Encode(), Files: c.files, Shared: c.shared}
	for y := range c.Size().Y {
		row := bytes.Repeat([]byte{'.'}, c.Size().X)
		for x := range row {
			if c.cells.Has(image.Pt(x, y)) {
				row[x] = '#'
			}
		}
		f.Cells = append(f.Cells, string(row))
	}
	for i := range c.part.Entities {
		if kind := c.part.Entities[i].Kind; !kind.Info().Known && !slices.Contains(f.OwnKinds, kind.String()) {
			f.OwnKinds = append(f.OwnKinds, kind.String())
		}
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
	game := level.Game{Kinds: map[string]level.OwnKind{}}
	for _, name := range f.OwnKinds {
		game.Kinds[name] = level.OwnKind{}
	}
	part, err := game.DecodeLevel(bytes.NewReader(f.Level), "the copied part")
	if err != nil {
		return nil, err
	}
	cells := RegionOf(part.Bounds(), func(p image.Point) bool {
		return p.Y < len(f.Cells) && p.X < len(f.Cells[p.Y]) && f.Cells[p.Y][p.X] == '#'
	})
	return &Clip{part, cells, f.Files, f.Shared}, nil
}
