// Package draft is a foreign map as its parser found it: symbols in cells and
// objects at places, each with a guess at what it means. Build turns a draft
// and a legend into a level. The package also holds what the parsers share.
package draft

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// Draft is a map whose symbols have not been given their meanings yet.
type Draft struct {
	// Format names the kind of file, for people.
	Format string
	// Level holds what no legend changes. Its Walls hold the id that each cell
	// takes if it turns out to be a wall; 0 leaves that to the cell's symbol.
	Level *level.Level
	// Cells is the symbol in each cell, row by row. A nil one is open.
	Cells   []*Symbol
	Objects []Object
	// Symbols is in the order in which they were found.
	Symbols []*Symbol
	// Layers names what could be the walls, and Walls what is.
	Layers []string
	Walls  string
	// Separator is what was taken to be between the cells of a text grid, or "" where that is not in question.
	Separator string
	// Texture, if set, gives the file's own texture for an id. It is asked only for ids in use.
	Texture func(level.TextureID) (level.Texture, bool)
	// Outside, if set, reports the open cells that are no part of the map, so that no start is put there.
	Outside func(cell image.Point) bool

	byName map[string]*Symbol
}

// Symbol is a character, a code or a sort of object.
type Symbol struct {
	Name           string
	Count          int
	Guess, Meaning Meaning
	// At is a cell where it is found. Build sets it.
	At image.Point
	// ID is its texture id as a wall. Where that is 0, Build finds a free one.
	ID level.TextureID
	// Picture, if set, gives the path of the file's own picture of it, for a type to be made of.
	Picture func() string
}

// Object is something that the file places apart from its grid.
type Object struct {
	Symbol *Symbol
	// Entity has its place, and whatever else is known without knowing its kind.
	Entity level.Entity
	// Fields holds values by lower-case name. Those that its kind has a field for are taken.
	Fields map[string]string
	// Lists is Fields for values that have several items.
	Lists map[string][]string
	// Outline is its shape. As a wall a closed one fills cells, and an open one is made of thin walls.
	// A kind that fills a cell gets an entity in each of its cells, unless it is only a Sprite's picture.
	Outline []level.Point
	Closed  bool
	Sprite  bool
	// ID is its texture id as a wall; 0 leaves that to its symbol.
	ID level.TextureID
}

// New returns an open draft, or an error if that size passes the limit.
func New(format string, width, height int) (*Draft, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Draft{Format: format, Level: level.New(width, height), Cells: make([]*Symbol, width*height), byName: map[string]*Symbol{}}, nil
}

// CheckSize refuses a size that no level can have.
func CheckSize(width, height int) error {
	switch {
	case width > level.MaxSize || height > level.MaxSize:
		return fmt.Errorf("the map is %d×%d cells, above the limit of %d×%[3]d", width, height, level.MaxSize)
	case width < 1 || height < 1:
		return fmt.Errorf("the map is %d×%d cells, and needs at least one", width, height)
	}
	return nil
}

// Count counts one more of the named symbol, and reports whether it is the first.
func (d *Draft) Count(name string) (s *Symbol, first bool) {
	s, known := d.byName[name]
	if !known {
		s = &Symbol{Name: name}
		d.byName[name], d.Symbols = s, append(d.Symbols, s)
	}
	s.Count++
	return s, !known
}

// Put counts a symbol and places it in a cell.
func (d *Draft) Put(x, y int, name string) *Symbol {
	s, _ := d.Count(name)
	d.Cells[y*d.Level.Walls.Width+x] = s
	return s
}

// At returns the symbol in a cell, or nil.
func (d *Draft) At(cell image.Point) *Symbol {
	if !cell.In(d.Level.Bounds()) {
		return nil
	}
	return d.Cells[cell.Y*d.Level.Walls.Width+cell.X]
}

// Symbol returns the named symbol, or nil.
func (d *Draft) Symbol(name string) *Symbol { return d.byName[name] }

// ChooseLayer returns the index of the layer that a user named, in any letter case.
func ChooseLayer(layers []string, name string) (int, error) {
	if i := slices.Index(layers, name); i >= 0 {
		return i, nil
	}
	if i := slices.IndexFunc(layers, func(l string) bool { return strings.EqualFold(l, strings.TrimSpace(name)) }); i >= 0 {
		return i, nil
	}
	if len(layers) == 0 {
		return 0, fmt.Errorf("there is no layer %q: this file has no layers", name)
	}
	return 0, fmt.Errorf("there is no layer %q, only %s", name, Quoted(layers))
}

// Names hands out names that are not taken yet, in any letter case.
type Names map[string]int

// Unique returns name, with a number after it if it has been handed out before.
func (n Names) Unique(name, separator string) string {
	key := strings.ToLower(name)
	for {
		if n[key]++; n[key] == 1 {
			return name
		}
		numbered := fmt.Sprint(name, separator, n[key])
		if other := strings.ToLower(numbered); n[other] == 0 {
			n[other] = 1
			return numbered
		}
	}
}

// List joins items for a sentence, and cuts a long list short.
func List(items []string) string {
	const most = 12
	switch n := len(items); {
	case n > most:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), n-most)
	case n > 1:
		return strings.Join(items[:n-1], ", ") + " and " + items[n-1]
	}
	return strings.Join(items, "")
}

// Quoted is List for text from a file.
func Quoted(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = fmt.Sprintf("%.60q", item)
	}
	return List(quoted)
}
