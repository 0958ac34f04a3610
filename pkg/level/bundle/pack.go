package bundle

import (
	"archive/zip"
	"bytes"
	"io"
	"time"

	"raysmith/pkg/level"
)

// stamp is the time of every file, so that the bytes don't depend on when a game was saved.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Pack writes the bundle. The same contents give the same bytes. It fails for a game that Open would refuse.
func (c *Contents) Pack(w io.Writer) error {
	p := packer{Writer: zip.NewWriter(w)}
	if err := p.add(level.GameFile, bytes.NewReader(c.Game.Encode())); err != nil {
		return err
	}
	for _, l := range c.Levels {
		if err := p.add(l.File, bytes.NewReader(l.Encode())); err != nil {
			return err
		}
	}
	for _, name := range c.Media {
		f, err := c.folder.Open(name)
		if err != nil {
			return err
		}
		err = p.add(name, f)
		f.Close()
		if err != nil {
			return err
		}
	}
	return p.Close()
}

type packer struct {
	*zip.Writer
	inventory
}

func (p *packer) add(name string, from io.Reader) error {
	to, err := p.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: stamp})
	if err != nil {
		return err
	}
	size, err := io.Copy(to, io.LimitReader(from, MaxBytes+1))
	if err != nil {
		return err
	}
	return p.admit(name, uint64(size))
}
