package play

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"raysmith/pkg/engine/playtest"
)

// Extension is that of a recording's file.
const Extension = ".rec"

// Tape is a recording with its file.
type Tape struct {
	*playtest.Recording
	Path string
	// By says who played: "You", "Bot", or the name of a file from elsewhere.
	By string
}

// OpenTape reads any recording's file.
func OpenTape(path string) (*Tape, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r, err := playtest.Decode(f, filepath.Base(path))
	return &Tape{r, path, strings.TrimSuffix(filepath.Base(path), Extension)}, err
}

// Shelf is the folder that the editor keeps one level's recordings in. That is outside the game, whose folder stays clean.
type Shelf string

// ShelfFor returns the shelf, below dir, of the level with a path.
func ShelfFor(dir, level string) Shelf {
	sum := sha256.Sum256([]byte(level))
	return Shelf(filepath.Join(dir, fmt.Sprintf("%s-%x", strings.TrimSuffix(filepath.Base(level), ".json"), sum[:4])))
}

// Keep writes a recording. The Tape can be used even where that fails.
func (s Shelf) Keep(r *playtest.Recording, by string) (*Tape, error) {
	name := fmt.Sprintf("%s %d %s", time.Now().UTC().Format("2006-01-02 150405.000000"), r.Options.Seed, by)
	tape := &Tape{r, filepath.Join(string(s), name+Extension), by}
	if err := os.MkdirAll(string(s), 0o777); err != nil {
		return tape, err
	}
	return tape, r.Save(tape.Path)
}

// Holds reports whether a tape is one that Keep has written here.
func (s Shelf) Holds(t *Tape) bool { return filepath.Dir(t.Path) == string(s) }

// Tapes reads the latest recordings, newest first. It passes over a file that it can't read.
func (s Shelf) Tapes(most int) (tapes []*Tape) {
	files, _ := os.ReadDir(string(s)) // there is no folder before the first recording
	for _, f := range slices.Backward(files[max(0, len(files)-most):]) {
		if tape, err := OpenTape(filepath.Join(string(s), f.Name())); err == nil {
			tape.By = tape.By[strings.LastIndex(tape.By, " ")+1:]
			tapes = append(tapes, tape)
		}
	}
	return tapes
}
