// Package convert brings levels in from other formats, and writes their grids out for other raycasters.
//
// Import reads text grids, Cosplore3D levels, cub3D scenes and Tiled maps.
// Export writes CSV, a JavaScript module or a C header. A Legend says what the
// symbols of a foreign map mean, in either direction.
package convert

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/cub"
	"raysmith/pkg/level/convert/internal/draft"
	"raysmith/pkg/level/convert/internal/textgrid"
	"raysmith/pkg/level/convert/internal/tiled"
)

// Options are a user's choices for an import. The zero Options leave everything to be guessed.
type Options struct {
	// Walls names the layer, or the array in source code, that holds the walls.
	Walls  string
	Legend Legend
	// Pictures is one more folder in which to look for the map's pictures.
	Pictures fs.FS
	// Game is the one that the level will join. The legend may name its types and textures.
	Game *level.Game
	// Separator is what stands between the cells of a text grid: one of Separators, or the character itself.
	Separator string
}

// ErrNoGrid marks a text in which no map was found. With Options.Separator there may be one.
var ErrNoGrid = textgrid.ErrNoGrid

// Separators lists the words for Options.Separator. With "none" each character is a cell, and with "space" any run of spaces separates.
func Separators() []string { return textgrid.Separators() }

// Result is an imported level, and how it came about.
type Result struct {
	// Format names the kind of file, for people.
	Format string
	Level  *level.Level
	// Files holds the level's pictures, by their paths in its folder.
	Files map[string][]byte
	// Missing holds the pictures, tilesets and templates that were not found, as the map names them.
	Missing []string
	Symbols []Symbol
	// Layers lists the choices for Options.Walls, and Walls is the one that was used.
	Layers []string
	Walls  string
	// Notes says, a sentence or two each, what was guessed, changed or left out.
	Notes []string
	// Separator is the one that was used, or "" for a file that has no choice of one.
	Separator string
}

// Symbol is a character, a code or a sort of object that a map has.
type Symbol struct {
	Name  string
	Count int
	// At is a cell where it is found.
	At image.Point
	// Meaning is what it became: Guess, unless the legend said otherwise.
	Guess, Meaning string
}

// Import reads the named map. Maps refer to tilesets and pictures in folders
// above their own, so files should be rooted high enough to hold those.
func Import(files fs.FS, name string, o Options) (*Result, error) {
	legend, err := o.Legend.parse()
	if err != nil {
		return nil, err
	}
	src := &draft.Source{Map: draft.File{FS: files, Name: name}, Pictures: o.Pictures, Walls: o.Walls, Separator: o.Separator}
	d, err := parse(src)
	if err == nil {
		d.Level.Name = strings.ToValidUTF8(draft.Stem(name), "")
		_, err = d.Build(src, legend, level.NewLibrary(level.New(1, 1), o.Game, nil))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path.Base(name), err)
	}
	if o.Separator != "" && d.Separator == "" {
		src.Note("Only rows of plain text have a separator, so the choice of %q has no effect.", o.Separator)
	}
	r := &Result{Format: d.Format, Level: d.Level, Files: src.Files, Missing: src.Missing, Layers: d.Layers, Walls: d.Walls, Separator: d.Separator, Notes: src.Notes}
	for _, s := range d.Symbols {
		r.Symbols = append(r.Symbols, Symbol{s.Name, s.Count, s.At, s.Guess.String(), s.Meaning.String()})
	}
	slices.SortFunc(r.Symbols, func(a, b Symbol) int { return draft.CompareNames(a.Name, b.Name) })
	return r, nil
}

func isLevel(text string) bool {
	if !strings.Contains(text, `"version"`) {
		return false
	}
	_, err := level.Decode(strings.NewReader(text), "")
	return err == nil
}

// parse picks the parser by what the file holds, since people rename files.
func parse(src *draft.Source) (*draft.Draft, error) {
	text, err := src.Map.Text()
	switch {
	case err != nil:
		return nil, err
	case strings.TrimSpace(text) == "":
		return nil, errors.New("the file is empty")
	case strings.Contains(text, "\x00"):
		return nil, errors.New("it is not text in UTF-8, or in UTF-16 with a byte-order mark; save a spreadsheet as CSV first")
	case tiled.Is(src.Map.Name, text):
		return tiled.Read(src, text)
	case strings.EqualFold(path.Ext(src.Map.Name), ".cub") || cub.Is(text):
		if src.Walls != "" {
			src.Note("A cub3D scene has no layers, so the choice of %q has no effect.", src.Walls)
		}
		return cub.Read(src, text)
	}
	if isLevel(text) {
		src.Note("Warning: this is a Raysmith level already. Open it instead, to keep more than its grids.")
	}
	return textgrid.Read(src, text)
}
