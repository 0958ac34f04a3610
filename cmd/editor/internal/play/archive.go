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

// RecordingFile is a recording with its file.
type RecordingFile struct {
	*playtest.Recording
	Path string
	// By says who played: "You", "Bot", or the name of a file from elsewhere.
	By string
}

// OpenRecording reads any recording's file.
func OpenRecording(path string) (*RecordingFile, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r, err := playtest.Decode(f, filepath.Base(path))
	return &RecordingFile{r, path, strings.TrimSuffix(filepath.Base(path), Extension)}, err
}

// Archive is the folder that the editor keeps one level's recordings in. That is outside the game, whose folder stays clean.
type Archive string

// ArchiveFor returns the archive, below dir, of the level with a path.
func ArchiveFor(dir, level string) Archive {
	sum := sha256.Sum256([]byte(level))
	return Archive(filepath.Join(dir, fmt.Sprintf("%s-%x", strings.TrimSuffix(filepath.Base(level), ".json"), sum[:4])))
}

// Save writes a recording. The RecordingFile can be used even where that fails.
func (a Archive) Save(r *playtest.Recording, by string) (*RecordingFile, error) {
	name := fmt.Sprintf("%s %d %s", time.Now().UTC().Format("2006-01-02 150405.000000"), r.Options.Seed, by)
	file := &RecordingFile{r, filepath.Join(string(a), name+Extension), by}
	if err := os.MkdirAll(string(a), 0o777); err != nil {
		return file, err
	}
	return file, r.Save(file.Path)
}

// Holds reports whether a recording is one that Save has written here.
func (a Archive) Holds(t *RecordingFile) bool { return filepath.Dir(t.Path) == string(a) }

// Latest reads the latest recordings, newest first. It passes over a file that it can't read.
func (a Archive) Latest(most int) (latest []*RecordingFile) {
	files, _ := os.ReadDir(string(a)) // there is no folder before the first recording
	for _, f := range slices.Backward(files[max(0, len(files)-most):]) {
		if file, err := OpenRecording(filepath.Join(string(a), f.Name())); err == nil {
			file.By = file.By[strings.LastIndex(file.By, " ")+1:]
			latest = append(latest, file)
		}
	}
	return latest
}
