package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"raysmith/pkg/level"
)

// SpareLevel refuses a path for a picture or a recording where that would replace a level or a
// game.json, as it would after a flag whose own file name was forgotten.
func SpareLevel(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	if _, err := level.Decode(f, path); err == nil || filepath.Base(path) == level.GameFile {
		return fmt.Errorf("%s is part of a game, and is not replaced: name another file to write", path)
	}
	return nil
}
