package engine

import "raysmith/pkg/level"

// Options says how to start a World. The zero value is normal play.
type Options struct {
	Seed uint64 `json:"seed"`
	// Rules is an earlier RulesVersion to play by, for a replay. 0 means the newest.
	Rules int `json:"-"`
	// Difficulty is one of level.Difficulties; empty means "normal".
	Difficulty string `json:"difficulty,omitzero"`
	// Everything includes the entities of every difficulty, as an editor shows them.
	Everything bool `json:"everything,omitzero"`

	// ShowHidden puts what is hidden into the world too, for editors.
	ShowHidden bool `json:"showHidden,omitzero"`

	// Start replaces the level's start. Without one, Arrive may name a marker to start at.
	Start  *Place `json:"start,omitzero"`
	Arrive string `json:"arrive,omitzero"`
	// Inventory is what the player brings. Nil means what the game starts with.
	Inventory *Inventory `json:"inventory,omitzero"`

	// Jump lets the player jump even if the game does not. A recording has it where its game did.
	Jump bool `json:"jump,omitzero"`

	// NoEnemies leaves out the NPCs that fight, and opens the doors that their deaths would.
	NoEnemies bool `json:"noEnemies,omitzero"`
	AllKeys   bool `json:"allKeys,omitzero"`
	// Invulnerable shows each hit on the player, but takes no health.
	Invulnerable bool `json:"invulnerable,omitzero"`
	// EnemiesHarmless is Invulnerable for what NPCs do, and not for what rules do.
	EnemiesHarmless bool `json:"enemiesHarmless,omitzero"`
	// Unnoticed keeps NPCs from seeing or hearing the player, so that they can be watched.
	Unnoticed bool `json:"unnoticed,omitzero"`
}

// Place is a point in cells and a direction in degrees, as levels give them.
type Place struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Angle float64 `json:"angle"`
}

// Point is the place without its direction.
func (p Place) Point() level.Point { return level.Point{X: p.X, Y: p.Y} }

// skill is what a difficulty changes, apart from which entities appear.
type skill struct {
	// damage to the player, and an NPC's reaction time and pauses, in percent.
	damage, delay int
	// aim is the most by which an NPC's shot strays to either side.
	aim Angle
}

func skillAt(difficulty string) skill {
	switch difficulty {
	case "easy":
		return skill{damage: 50, delay: 150, aim: Degrees(9)}
	case "hard":
		return skill{damage: 150, delay: 70, aim: Degrees(5)}
	default:
		return skill{damage: 100, delay: 100, aim: Degrees(7)}
	}
}
