package level

import (
	"image"
	"slices"
)

// TextureID is a key of Level.Textures. In a grid, 0 is nothing.
type TextureID int32

// Grid is one texture id for each cell, row by row, or a plain number where its
// LayerInfo says so. The zero Grid is 0 everywhere.
type Grid struct {
	Width, Height int
	Cells         []TextureID
}

// NewGrid returns a grid of zeros.
func NewGrid(width, height int) Grid {
	return Grid{width, height, make([]TextureID, width*height)}
}

// At returns a cell's id, and 0 outside the grid.
func (g *Grid) At(x, y int) TextureID {
	if uint(x) >= uint(g.Width) || uint(y) >= uint(g.Height) {
		return 0
	}
	return g.Cells[y*g.Width+x]
}

// Set changes a cell's id. Outside the grid it does nothing.
func (g *Grid) Set(x, y int, id TextureID) {
	if uint(x) < uint(g.Width) && uint(y) < uint(g.Height) {
		g.Cells[y*g.Width+x] = id
	}
}

// Clone returns a copy with its own cells.
func (g *Grid) Clone() Grid { return Grid{g.Width, g.Height, slices.Clone(g.Cells)} }

// Empty reports whether every cell is 0.
func (g *Grid) Empty() bool {
	return !slices.ContainsFunc(g.Cells, func(id TextureID) bool { return id != 0 })
}

// Side is one of the four sides of a cell, in the order of their angles.
type Side int

// The sides. A wall's North face is the one seen from the north.
const (
	East Side = iota
	South
	West
	North
)

// String returns the side's name as files spell it.
func (s Side) String() string { return [...]string{"east", "south", "west", "north"}[s] }

// Step leads from a cell to its neighbour on that side.
func (s Side) Step() image.Point { return [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[s] }

// Faces gives single faces of a wall cell their own textures.
type Faces struct {
	// IDs is indexed by Side. 0 leaves that face to the cell's own id.
	IDs     [4]TextureID
	Unknown Unknown
}
