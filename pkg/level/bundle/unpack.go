package bundle

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"raysmith/pkg/level"
)

// Unpack writes the bundle's levels, pictures and sounds to a folder that is
// new or empty, and returns the names of the other files, which it passes over.
// Where it fails it leaves nothing behind.
func (b *Bundle) Unpack(dir string) (passedOver []string, err error) {
	old, err := os.ReadDir(dir)
	isNew := errors.Is(err, fs.ErrNotExist)
	if len(old) > 0 {
		return nil, fmt.Errorf("%s is not empty", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	var made []string
	err = fs.WalkDir(b, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir():
			return err
		case !b.belongs(name):
			passedOver = append(passedOver, name)
			return nil
		}
		made = append(made, name)
		return b.copy(name, root)
	})
	if err == nil {
		return passedOver, root.Close()
	}
	for _, name := range made {
		top, _, _ := strings.Cut(name, "/")
		_ = root.RemoveAll(top) // the first error is the one to report
	}
	root.Close()
	if isNew {
		_ = os.Remove(dir)
	}
	return nil, fmt.Errorf("unpack into %s: %w", dir, err)
}

// belongs keeps out what other programs might act on, such as a script or a hidden folder of settings.
func (b *Bundle) belongs(name string) bool {
	if path.Dir(name) == "." && strings.EqualFold(path.Ext(name), ".json") {
		return true
	}
	if b.startsAsSound(name) || checkMedia(level.NewLibrary(level.New(1, 1), nil, b), name) == nil {
		return true
	}
	_, err := level.Load(b, name)
	return err == nil
}

// startsAsSound lets through a sound that can't be played too, so that its designer can convert it.
func (b *Bundle) startsAsSound(name string) bool {
	f, err := b.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	var head [12]byte
	_, err = io.ReadFull(f, head[:])
	return err == nil && level.IsSound(head[:])
}

func (b *Bundle) copy(name string, root *os.Root) error {
	from, err := b.Open(name)
	if err != nil {
		return err
	}
	defer from.Close()
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	to, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if _, err = io.Copy(to, from); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return errors.Join(err, to.Close())
}
