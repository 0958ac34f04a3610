//go:build !js

package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/internal/exportmark"
	"raysmith/pkg/level/bundle"
)

// ownGame returns the bundle beside the program, or else the built-in game, unless the program is an exported one.
func ownGame() (*play.Source, error) {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return play.Builtin()
	}
	return gameBeside(self)
}

func gameBeside(program string) (*play.Source, error) {
	b, err := bundle.Open(filepath.Join(filepath.Dir(program), bundle.DefaultName))
	switch {
	case errors.Is(err, fs.ErrNotExist) && exportmark.Has(program):
		return nil, fmt.Errorf("%s is missing. It holds the levels, and belongs in the same folder as %s. "+
			"If the game came as a zip, extract all of it first, and start the game from the extracted folder",
			bundle.DefaultName, filepath.Base(program))
	case errors.Is(err, fs.ErrNotExist):
		return play.Builtin()
	case err != nil:
		return nil, err
	}
	return play.FromBundle(b)
}
