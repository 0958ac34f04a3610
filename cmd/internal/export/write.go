package export

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

func (r *Request) makesFolder() bool {
	return r.Target != Bundle && !r.Target.IsGrids() && !strings.EqualFold(filepath.Ext(r.Path), ".zip")
}

func (r *Request) checkPath(contents *bundle.Contents) error {
	old, err := os.Stat(r.Path)
	switch {
	case r.Path == "":
		return errors.New("there is no path to export to")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case old.IsDir() && !r.makesFolder():
		return fmt.Errorf("%s is a folder, and this export is one file", r.Path)
	case !old.IsDir() && r.makesFolder():
		return fmt.Errorf("%s is a file, and this export is a folder", r.Path)
	case r.isPartOf(contents, old):
		return fmt.Errorf("%s is part of the game, and can't be replaced by its export", r.Path)
	}
	if entries, err := os.ReadDir(r.Path); r.Force || err == nil && len(entries) == 0 {
		return nil
	}
	return fmt.Errorf("%s %w", r.Path, ErrExists)
}

func (r *Request) isPartOf(contents *bundle.Contents, file fs.FileInfo) bool {
	if r.Folder == nil {
		return false
	}
	names := append([]string{level.GameFile}, contents.Media...)
	for _, l := range contents.Levels {
		names = append(names, l.File)
	}
	for _, name := range names {
		if info, err := fs.Stat(r.Folder, name); err == nil && os.SameFile(info, file) {
			return true
		}
	}
	return false
}

// write can be cancelled until it touches the disk.
func (r *Request) write(ctx context.Context, files []file) error {
	data := files[0].data
	if r.Target != Bundle && !r.makesFolder() {
		var err error
		if data, err = zipped(files); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := r.checkNotInUse(files); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(filepath.Clean(r.Path)), 0o777); err != nil {
		return err
	}
	if r.makesFolder() {
		return writeFolder(r.Path, files)
	}
	return level.WriteFile(r.Path, data)
}

// checkNotInUse comes before the first file is replaced, or Windows could refuse the second and leave half of each game.
func (r *Request) checkNotInUse(files []file) error {
	for _, f := range files {
		path := r.Path
		if r.makesFolder() {
			path = filepath.Join(r.Path, f.name)
		}
		if inUse(path) {
			return fmt.Errorf("the game is still running, or another program has %s open. Close it, and export again", path)
		}
	}
	return nil
}

func (f *file) mode() fs.FileMode {
	if f.executable {
		return 0o777
	}
	return 0o666
}

// writeFolder replaces no file until all are on the disk. Except on Windows, it can replace a program that is running.
func writeFolder(dir string, files []file) error {
	if os.Mkdir(dir, 0o777) == nil {
		defer os.Remove(dir) // it stays unless it is empty
	}
	staging, err := os.MkdirTemp(dir, ".export")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(staging, f.name), f.data, f.mode()); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := os.Rename(filepath.Join(staging, f.name), filepath.Join(dir, f.name)); err != nil {
			return err
		}
	}
	return nil
}

func zipped(files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(f.mode() &^ 0o022)
		to, err := w.CreateHeader(header)
		if err == nil {
			_, err = to.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
