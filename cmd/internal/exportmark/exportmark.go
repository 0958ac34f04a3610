// Package exportmark tells the game program of an export from Raysmith's own, whatever it has been renamed to.
// An exported one that can't find its bundle says so, where Raysmith's own plays the built-in game.
package exportmark

import (
	"io"
	"os"
)

// mark follows the program's last byte, where the system's loader does not look.
const mark = "\nexported by Raysmith\n"

// Add returns a program with the mark.
func Add(program []byte) []byte { return append(program, mark...) }

// Has reports whether the program at a path has the mark.
func Has(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	if _, err := f.Seek(-int64(len(mark)), io.SeekEnd); err != nil {
		return false
	}
	end, err := io.ReadAll(f)
	return err == nil && string(end) == mark
}
