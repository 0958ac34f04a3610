package level

import "iter"

// Layer names one of a level's grids. Whatever reads, copies, resizes, sends or
// undoes grids ranges over Layers or Level.Grids, so that a new one is never left out.
type Layer int

// The layers, in the order in which they are saved.
const (
	WallLayer Layer = iota
	FloorLayer
	CeilingLayer
	FloorHeightLayer
	CeilingHeightLayer
	SideLayer
)

// LayerCount is the number of layers, for arrays that a Layer indexes.
const LayerCount = len(layers)

// LayerInfo is a row of the table of grids.
type LayerInfo struct {
	// Name is the JSON key; Help is for people.
	Name, Help string
	// Textures says that the cells are texture ids. Otherwise they are plain numbers.
	Textures bool
	// Min and Max bound the numbers in a file, and Default is that of every cell of a grid that the file lacks.
	// A Grid holds each number less Default, so that in every layer a cell of 0 is one that was never set.
	Min, Max, Default int
	// Since is the format's version that the grid came in; 0 means 1.
	Since int

	grid func(*Level) *Grid
}

var layers = [...]LayerInfo{
	WallLayer: {Name: "walls", Textures: true, Max: MaxTextureID, grid: func(l *Level) *Grid { return &l.Walls },
		Help: "walls[y][x] is 0 for an open cell, or a wall's texture id."},
	FloorLayer: {Name: "floors", Textures: true, Max: MaxTextureID, grid: func(l *Level) *Grid { return &l.Floors },
		Help: "A texture id for each cell; 0 shows ground."},
	CeilingLayer: {Name: "ceilings", Textures: true, Max: MaxTextureID, grid: func(l *Level) *Grid { return &l.Ceilings },
		Help: "A texture id for each cell; 0 shows sky."},
	FloorHeightLayer: {Name: "floorHeights", Since: 2, Min: MinHeight, Max: MaxHeight, grid: func(l *Level) *Grid { return &l.FloorHeights },
		Help: "The height of each cell's floor, in eighths of a cell; 0 where absent."},
	CeilingHeightLayer: {Name: "ceilingHeights", Since: 2, Min: MinHeight, Max: MaxHeight, Default: CellHeight, grid: func(l *Level) *Grid { return &l.CeilingHeights },
		Help: "The height of each cell's ceiling, from the same zero as the floors; 8 where absent."},
	SideLayer: {Name: "sides", Since: 2, Textures: true, Max: MaxTextureID, grid: func(l *Level) *Grid { return &l.Sides },
		Help: "A texture id for the upright faces below each cell's floor and above its ceiling; 0 shows the floor's or the ceiling's."},
}

// Layers lists the layers, the walls first.
func Layers() [LayerCount]Layer {
	var all [LayerCount]Layer
	for i := range all {
		all[i] = Layer(i)
	}
	return all
}

// Info returns the layer's row of the table. Treat it as read-only.
func (y Layer) Info() *LayerInfo { return &layers[y] }

// String returns the layer's name as files spell it.
func (y Layer) String() string { return layers[y].Name }

// Number is what a file holds for a cell of the layer.
func (info *LayerInfo) Number(cell TextureID) int { return int(cell) + info.Default }

// Cell is what a Grid holds for a number in a file.
func (info *LayerInfo) Cell(number int) TextureID { return TextureID(number - info.Default) }

// Grid returns one of the level's grids. Any but the walls may be the zero Grid.
func (l *Level) Grid(y Layer) *Grid { return layers[y].grid(l) }

// Grids yields each layer with its grid.
func (l *Level) Grids() iter.Seq2[Layer, *Grid] {
	return func(yield func(Layer, *Grid) bool) {
		for _, y := range Layers() {
			if !yield(y, l.Grid(y)) {
				return
			}
		}
	}
}

// TextureGrids is Grids for the layers whose cells are texture ids.
func (l *Level) TextureGrids() iter.Seq2[Layer, *Grid] {
	return func(yield func(Layer, *Grid) bool) {
		for y, g := range l.Grids() {
			if y.Info().Textures && !yield(y, g) {
				return
			}
		}
	}
}

// WithoutGrids returns a copy of one open cell that shares all else with l.
func (l *Level) WithoutGrids() *Level {
	rest := *l
	for _, g := range rest.Grids() {
		*g = Grid{}
	}
	rest.Walls = NewGrid(1, 1)
	return &rest
}

// ShareGrids gives l the grids of another level, without copying their cells.
func (l *Level) ShareGrids(from *Level) {
	for y, g := range l.Grids() {
		*g = *from.Grid(y)
	}
}
