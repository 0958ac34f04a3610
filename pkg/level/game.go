package level

import (
	"errors"
	"io"
	"io/fs"

	"raysmith/pkg/level/internal/codec"
)

// GameFile is the name of the file that holds what a folder's levels share.
const GameFile = "game.json"

// Game is what the levels of one folder share. The zero Game adds nothing to the built-ins.
type Game struct {
	Title string
	// First is the file name of the level that the game starts with.
	First string
	// Opening, Ending and Credits are shown before the first level and after the last.
	Opening, Ending, Credits string
	Start                    Loadout
	// Jump lets the player jump.
	Jump bool
	// Counters keep their values from level to level.
	Counters map[string]Counter
	// Without lists the features that are switched off.
	Without []Feature
	// Font is the path of the game's own font, or empty.
	Font string
	// Words replace the phrases of package phrase, by their originals.
	Words map[string]string

	// Textures are by name. A name that is a number serves levels that have no entry for that id.
	Textures map[string]Texture
	Types    Types
	Sprites  map[string]Look
	Kinds    map[string]OwnKind
	// Pictures, Sounds and Tunes hold paths by name.
	Pictures, Sounds, Tunes map[string]string
	Unknown                 Unknown
}

// Loadout is what the player starts a game with. Zero values leave the choice to the engine.
type Loadout struct {
	Health  int
	Weapons []string
	Ammo    map[string]int
	Unknown Unknown

	// Unarmed starts the player with empty hands, where Weapons has none.
	Unarmed bool
	Torch   bool
}

// DecodeGame reads a game.json as Decode reads a level.
func DecodeGame(r io.Reader, name string) (*Game, error) {
	g := new(Game)
	if err := decode(r, name, gameValue(g)); err != nil {
		return nil, err
	}
	return g, nil
}

// LoadGame reads a folder's game.json. A folder without one gives the zero Game.
func LoadGame(folder fs.FS) (*Game, error) {
	f, err := folder.Open(GameFile)
	if errors.Is(err, fs.ErrNotExist) {
		return new(Game), nil
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return DecodeGame(f, GameFile)
}

// Encode returns the game's saved form.
func (g *Game) Encode() []byte {
	own := *g
	return codec.Write(gameValue(&own))
}

func gameValue(g *Game) codec.Value {
	paths := func(p *map[string]string) codec.Value { return codec.Named(p, codec.Block, codec.Text[string]) }
	return document(&g.Unknown,
		key("title", codec.Text(&g.Title), "The game's name."),
		key("first", codec.Text(&g.First), "The file name of the first level."),
		key("opening", codec.Text(&g.Opening), "Shown before the first level."),
		key("ending", codec.Text(&g.Ending), "Shown after the last level."),
		key("credits", codec.Text(&g.Credits), "Shown with the ending."),
		key("start", codec.Object(codec.Inline, &g.Start.Unknown,
			key("health", codec.Whole(&g.Start.Health, 0, 1, maxAmount), "Health at the start."),
			key("weapons", startingWeaponsValue(&g.Start), "Weapons at the start. From version 2 on, an empty list means empty hands."),
			key("ammo", codec.Named(&g.Start.Ammo, codec.Inline, amountValue), "Rounds at the start, by kind."),
			since(2, key("torch", codec.Flag(&g.Start.Torch), "The player starts with a torch."))),
			"What the player starts with."),
		since(2, key("jump", codec.Flag(&g.Jump), "The player can jump.")),
		since(2, key("counters", countersValue(&g.Counters), "Counters that last from level to level, by name.")),
		since(2, key("without", featuresValue(&g.Without), "Parts of the game program that are switched off.")),
		since(2, key("font", codec.Text(&g.Font), "The path of a TTF, OTF or TTC font for all text.")),
		since(2, key("words", codec.Named(&g.Words, codec.Block, codec.Text[string]), "Replacements for the game program's own words, by the English original.")),
		key("textures", codec.Named(&g.Textures, codec.Block, textureValue), "Textures by name."),
		key("types", typesValue(&g.Types), "Types by name."),
		key("sprites", codec.Named(&g.Sprites, codec.Block, lookValue), "Looks of the kinds that have no types."),
		key("pictures", paths(&g.Pictures), "Pictures by name."),
		key("sounds", paths(&g.Sounds), "Sounds by name."),
		key("tunes", paths(&g.Tunes), "Music by name."),
		key("kinds", codec.Map(&g.Kinds, codec.Block, parseKindName, ownKindValue), "Entity kinds for another engine, by name."),
	)
}

// startingWeaponsValue is the list of a loadout's weapons. In version 1 an empty list is the same as no list.
func startingWeaponsValue(start *Loadout) codec.Value {
	list := wordsValue(&start.Weapons)
	v := list
	v.Read = func(r *codec.Reader) {
		list.Read(r)
		start.Unarmed = r.Version >= 2 && list.Absent()
	}
	v.Absent = func() bool { return list.Absent() && !start.Unarmed }
	v.Walk = func(w *codec.Walker) {
		if start.Unarmed && list.Absent() {
			w.Need(2)
		}
	}
	return v
}
