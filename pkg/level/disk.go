package level

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"raysmith/pkg/level/filename"
)

// Folder is a game's folder on disk, as an fs.FS that no path or symbolic link can lead out of.
// On every system it finds a file whose name differs only in letter case or in how an accent is encoded.
type Folder string

// Open implements fs.FS.
func (dir Folder) Open(name string) (fs.File, error) {
	if name == GameFile { // where case matters, Game.json may be a level
		return exactFolder(dir).Open(name)
	}
	return filename.NewIndex(exactFolder(dir)).Open(name)
}

// exactFolder is a Folder that leaves names to the system.
type exactFolder string

func (dir exactFolder) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errOutside}
	}
	f, err := os.OpenInRoot(string(dir), filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	return f, nil
}

// FileNames lists the files in a game's folder that count as its levels, in order.
func FileNames(folder fs.FS) []string {
	names, _ := fs.Glob(folder, "*.json") // the pattern is sound
	return slices.DeleteFunc(names, func(name string) bool { return name == GameFile || filename.IsMacMetadata(name) })
}

var errOutside = errors.New("the path leads out of the game's folder")

// WriteFile replaces a file in one step, or leaves it as it was. It keeps the
// file's permissions, refuses a read-only file and follows a symbolic link.
func WriteFile(path string, data []byte) error {
	// Opening without truncating proves that the file may be written, and makes
	// a new one with the user's umask, at the end of a link that dangles too.
	_, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && !info.Mode().IsRegular() {
		_, err = f.Write(data) // a pipe or a device has no old content to keep
		return err
	}
	_ = f.Close() // Windows can't replace a file that is open
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(data)); err != nil {
		if isNew {
			_ = os.Remove(target) // it is empty, and the write's error is the one to report
		}
		return fmt.Errorf("save %s: %w", path, err)
	}
	return nil
}
