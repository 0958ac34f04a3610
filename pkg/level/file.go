package level

import (
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"raysmith/pkg/level/internal/codec"
)

// FormatError says why a file can't be understood, and where.
type FormatError struct {
	File string
	// Line and Column count from 1, in characters.
	Line, Column int
	Cause        string
}

func (e *FormatError) Error() string {
	return fmt.Sprintf("%s: line %d, column %d: %s", e.File, e.Line, e.Column, e.Cause)
}

// Decode reads a level, in UTF-8 or, with a byte-order mark, UTF-16. name is
// for messages. What the text gets wrong is reported as a *FormatError.
//
// It knows of no game. Where the level has one, use Game.DecodeLevel or Load.
func Decode(r io.Reader, name string) (*Level, error) { return new(Game).DecodeLevel(r, name) }

// DecodeLevel is Decode for a level of this game, whose own kinds win over
// built-in ones that came after version 1. g may be nil.
func (g *Game) DecodeLevel(r io.Reader, name string) (*Level, error) {
	return decodeLevel(r, name, g.declares)
}

// Load reads the level with the given file name from a game's folder.
func Load(folder fs.FS, name string) (*Level, error) {
	f, err := folder.Open(CleanPath(name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	// Few levels need to ask. A game.json that can't be read is reported by those who use the game.
	game := sync.OnceValue(func() *Game {
		g, _ := LoadGame(folder)
		return g
	})
	return decodeLevel(f, name, func(kind string) bool { return game().declares(kind) })
}

func decodeLevel(r io.Reader, name string, declared declaredKinds) (*Level, error) {
	l := new(Level)
	if err := decode(r, name, levelValue(l, declared)); err != nil {
		return nil, err
	}
	return l, nil
}

func decode(r io.Reader, name string, v codec.Value) error {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if err != nil {
		return err
	}
	return decodeBytes(data, name, v)
}

func decodeBytes(data []byte, name string, v codec.Value) error {
	if len(data) > MaxFileBytes {
		return fmt.Errorf("%s: larger than the limit of %d MiB for a file", name, MaxFileBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if fault := codec.Read(text, v); fault != nil {
		return &FormatError{name, fault.Line, fault.Column, fault.Cause}
	}
	return nil
}

// Encode returns the level's saved form: one row or entity to a line, in a stable order,
// and with the lowest version that holds what the level uses.
func (l *Level) Encode() []byte {
	own := *l // writing borrows the variables that it is bound to
	return codec.Write(levelValue(&own, nil))
}

// Save writes the level to a file, or leaves that file as it was. It keeps the
// file's permissions and follows a symbolic link. A level that could not be
// opened again, because it passes a limit, is refused.
func (l *Level) Save(path string) error {
	data := l.Encode()
	if err := decodeBytes(data, path, levelValue(new(Level), l.hasKind)); err != nil {
		return fmt.Errorf("not saved, since it could not be opened again: %w", err)
	}
	return WriteFile(path, data)
}

// hasKind stands in for the game when a level is read back: a kind that is not built in here stays so.
func (l *Level) hasKind(name string) bool {
	return slices.ContainsFunc(l.Entities, func(e Entity) bool { return e.Kind == Kind(name) })
}

// Schema returns the JSON Schema of a level file.
func Schema() ([]byte, error) {
	return codec.Document("Raysmith level", levelValue(new(Level), nil), ruleDefinitions())
}
