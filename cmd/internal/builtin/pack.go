package builtin

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"

	"raysmith/assets"
)

// Pack returns a zip of some built-in files. The same names give the same bytes.
func Pack(names []string) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range names {
		data, err := fs.ReadFile(assets.FS, name)
		if err != nil {
			return nil, err
		}
		if path.Ext(name) == ".wav" {
			name += deltaSuffix
			data = toDeltas(data)
		}
		to, err := w.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := to.Write(data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}

// Install adds what Pack returned to assets.FS. Call it before anything reads a picture or a sound.
func Install(packed []byte) error {
	z, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return err
	}
	assets.FS = layered{embedded: assets.FS, packed: z}
	return nil
}

// layered looks among the packed files for those that are not embedded.
type layered struct{ embedded, packed fs.FS }

func (l layered) Open(name string) (fs.File, error) {
	f, err := l.embedded.Open(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	if deltas, err := l.packed.Open(name + deltaSuffix); err == nil {
		return &deltaFile{File: deltas}, nil
	}
	return l.packed.Open(name)
}
