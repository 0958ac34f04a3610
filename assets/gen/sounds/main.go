// Sounds synthesises the built-in sounds and tunes, and writes them as WAV
// files below the current folder. `go generate ./assets` runs it.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"raysmith/assets/gen/internal/sound"
)

func main() {
	for path, wave := range sound.Files() {
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if err == nil {
			err = os.WriteFile(path, wave.WAV(), 0o644)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "sounds:", err)
			os.Exit(1)
		}
	}
}
