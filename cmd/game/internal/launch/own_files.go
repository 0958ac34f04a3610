//go:build !js

package launch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/level/bundle"
)

// ownGame returns the bundle beside the program, or else the built-in game.
func ownGame() (*play.Source, error) {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return play.Builtin()
	}
	b, err := bundle.Open(filepath.Join(filepath.Dir(self), bundle.DefaultName))
	if errors.Is(err, fs.ErrNotExist) {
		return play.Builtin()
	} else if err != nil {
		return nil, err
	}
	return play.FromBundle(b)
}
