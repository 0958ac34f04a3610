// Package level is a level as its designer wrote it: the types, their JSON
// form, the catalogue of entity kinds, and the look-up of the textures and
// types that a level names. It knows nothing of play or of drawing.
//
// Places are in cells: x runs east and y south. Angles are in degrees,
// clockwise from east.
package level

import (
	"image"
	"maps"
	"math"
	"slices"
)

// The limits of a level. A file that passes one is refused.
const (
	MaxSize        = 1024 // cells along either side
	MaxEntities    = 50_000
	MaxSegments    = 20_000
	MaxLights      = 1024
	MaxLightRadius = 16
	MaxTextureID   = math.MaxInt32
	MaxFileBytes   = 64 << 20
	MaxImageSize   = 4096      // pixels along either side
	MaxMediaBytes  = 256 << 20 // of decoded pictures, and again of decoded sound
)

// maxCoordinate leaves room for things that are far outside the grid, which is a problem but no fault.
const maxCoordinate = 1e9

// Level is one map and everything on it. Make one with New or Decode.
//
// Apart from the grids and the collections that Clone names, what a Level
// refers to is shared between copies: replace such a value, don't change it in place.
type Level struct {
	Name string
	// Sky and Ground are up to three colours from top to bottom, seen where a
	// cell has no ceiling or no floor.
	Sky, Ground []Color
	// Panorama is a texture's name or an image path, shown in place of Sky.
	Panorama string
	// Ambient is the base light, from 0 to 1.
	Ambient float64
	Fog     Fog
	// Music is a tune's name or a sound's path.
	Music string
	// RevealNPCs shows every NPC on the game's map, not only those in sight.
	RevealNPCs bool
	// Ignore names the checker's rules that are switched off for this level.
	Ignore []string

	Textures map[TextureID]Texture
	Types    Types

	// Walls gives the level its size. The other grids are of that size, or empty. Each has a Layer.
	Walls, Floors, Ceilings Grid
	// FloorHeights and CeilingHeights are read through FloorHeight and CeilingHeight.
	FloorHeights, CeilingHeights Grid
	// Sides holds the textures of the upright faces below a cell's floor and above its ceiling.
	Sides Grid
	// Faces holds the cells that have other textures on some sides.
	Faces    map[image.Point]Faces
	Segments []Segment
	Entities []Entity

	// Counters declares the level's own counters, by name.
	Counters map[string]Counter
	Rules    []Rule

	// Props is the designer's own data.
	Props   JSON
	Unknown Unknown
}

// JSON is the text of one JSON value, on one line. Empty means none.
type JSON string

// Unknown holds the members of an object that this version has no meaning
// for, so that they can be written back.
type Unknown map[string]JSON

// Fog fades what is seen to Color, fully at Distance cells. A Distance of 0 is no fog.
type Fog struct {
	Color    Color
	Distance float64
	Unknown  Unknown
}

// Point is a place on the map.
type Point struct{ X, Y float64 }

// Cell is the cell that p lies in.
func (p Point) Cell() image.Point {
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
}

// Center is the middle of a cell.
func Center(cell image.Point) Point {
	return Point{float64(cell.X) + 0.5, float64(cell.Y) + 0.5}
}

// Segment is a thin wall at any angle.
type Segment struct {
	From, To Point
	Texture  TextureID
	// SeeThrough lets sight and light pass. Bodies and shots are stopped all the same.
	SeeThrough bool
	Unknown    Unknown
	// Bottom and Top are heights above the floor. A Top of 0 means CellHeight, as Span spells out.
	Bottom, Top int
}

// New returns an open, fully lit level of the given size.
func New(width, height int) *Level {
	return &Level{Ambient: 1, Walls: NewGrid(width, height)}
}

// Bounds is the rectangle of the level's cells.
func (l *Level) Bounds() image.Rectangle { return image.Rect(0, 0, l.Walls.Width, l.Walls.Height) }

// Clone returns a copy with its own grids, Textures, Faces, Segments, Entities, Counters and list of Rules.
func (l *Level) Clone() *Level {
	c := *l
	for _, g := range c.Grids() {
		*g = g.Clone()
	}
	c.Textures, c.Faces = maps.Clone(l.Textures), maps.Clone(l.Faces)
	c.Segments, c.Entities = slices.Clone(l.Segments), slices.Clone(l.Entities)
	c.Counters = maps.Clone(l.Counters)
	c.Rules = slices.Clone(l.Rules)
	return &c
}

// Start returns the first player entity.
func (l *Level) Start() (Entity, bool) {
	for i := range l.Entities {
		if l.Entities[i].Kind == Player {
			return l.Entities[i], true
		}
	}
	return Entity{}, false
}

var (
	defaultSky    = []Color{{0x3c, 0x5a, 0x96}, {0xa5, 0xc3, 0xe1}}
	defaultGround = []Color{{0x37, 0x37, 0x37}, {0x70, 0x70, 0x70}}
)

// SkyColors is Sky, or the default where the level has none. Treat it as read-only.
func (l *Level) SkyColors() []Color {
	if len(l.Sky) == 0 {
		return defaultSky
	}
	return l.Sky
}

// GroundColors is Ground, or the default where the level has none. Treat it as read-only.
func (l *Level) GroundColors() []Color {
	if len(l.Ground) == 0 {
		return defaultGround
	}
	return l.Ground
}
