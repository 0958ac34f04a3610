package document

import (
	"errors"
	"io/fs"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// Home is what a level has around it: the game that it belongs to, and that game's files.
// Several documents may have one home. Its dynamic type must be comparable.
type Home interface {
	// Game returns the game with its unsaved changes. It is replaced by SetGame, and never changed in place.
	Game() *level.Game
	SetGame(*level.Game)
	// GameError says why the game must not be changed, or is nil.
	GameError() error
	// Files holds the pictures and sounds. It may be nil.
	Files() fs.FS
	// AddFiles copies files in, overwriting nothing, and says which got other paths.
	AddFiles(media.Set) (media.Moves, error)
}

// memoryHome is a game without any files.
type memoryHome struct{ game *level.Game }

func (h *memoryHome) Game() *level.Game     { return h.game }
func (h *memoryHome) SetGame(g *level.Game) { h.game = g }
func (h *memoryHome) GameError() error      { return nil }
func (h *memoryHome) Files() fs.FS          { return nil }

func (h *memoryHome) AddFiles(set media.Set) (media.Moves, error) {
	if len(set.Data) > 0 {
		return nil, errors.New("the level has no folder to keep files in")
	}
	return nil, nil
}
