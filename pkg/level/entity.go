package level

import (
	"image"
	"slices"
)

// Entity is one thing placed on the map. Which fields apply depends on Kind,
// as the catalogue says; the others are not saved. A field's zero value means
// its default: WithDefaults spells those out.
type Entity struct {
	Kind        Kind
	X, Y, Angle float64
	// ID is the name that other entities link to.
	ID string
	// Group is a name that any number of entities can share, for rules to mean them all.
	Group string
	// Hidden keeps it out of the world until a rule shows it.
	Hidden bool

	// Z raises it above its floor, and Height is where a platform goes. Both are in eighths of a cell.
	Z, Height int
	// Size is how many cells it covers to the east and south. Cells spells out the default.
	Size image.Point

	Type, Behavior string
	Target         string
	Route          []string
	Wait           bool
	Difficulty     []string
	Invulnerable   bool

	To, At string
	Back   bool

	Lock       string
	Texture    TextureID
	SeeThrough bool
	// Jamb is the texture of the walls on either side of a door.
	Jamb TextureID

	// Mount is one of Mounts, or empty. Library.Mount takes a prop's type into account.
	Mount string

	Color, Text       string
	Radius, Intensity float64
	// Effect is one of LightEffects, or empty.
	Effect string

	// Sound is a name or a path. It loops, unless Single is set.
	Sound  string
	Volume float64
	Single bool

	Scale, Lift, Opacity float64
	Glow                 bool

	// Props is the designer's own data.
	Props   JSON
	Unknown Unknown

	// Handle lets a program follow an entity through edits. It is not saved.
	Handle int
}

// Pos is where the entity stands.
func (e *Entity) Pos() Point { return Point{e.X, e.Y} }

// Cell is the cell that the entity stands in.
func (e *Entity) Cell() image.Point { return e.Pos().Cell() }

// TypeName is Type, or the kind's default type where that is empty.
func (e *Entity) TypeName() string {
	if e.Type == "" {
		if f := e.Kind.Info().Field("type"); f != nil {
			return f.Default.Text
		}
	}
	return e.Type
}

// WithDefaults returns e with the catalogue's default in each field that is unset.
func (e *Entity) WithDefaults() Entity {
	full := *e
	fields := e.Kind.Info().Fields
	for i := range fields {
		if f := &fields[i]; !f.Default.IsZero() {
			f.Set(&full, f.Get(&full))
		}
	}
	return full
}

// PresentAt reports whether the entity exists at a difficulty. Only pickups,
// and NPCs whose death opens no door, can be left out. It knows nothing of rules: what
// a rule waits for is there at every difficulty.
func (e *Entity) PresentAt(difficulty string) bool {
	optional := e.Kind == Pickup || e.Kind == NPC && e.Target == ""
	return !optional || len(e.Difficulty) == 0 || slices.Contains(e.Difficulty, difficulty)
}
