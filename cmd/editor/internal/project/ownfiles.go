package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/audio"
	"raysmith/pkg/level/picture"
)

// OwnFile is a designer's picture or sound that has been read and found fit for a game.
type OwnFile struct {
	// Picture is nil for a sound.
	Picture image.Image

	source string
	data   []byte
}

// ReadOwnFile reads a sound or a picture, and says what is wrong with one that the game could not use.
func ReadOwnFile(source string) (*OwnFile, error) {
	name := filepath.Base(source)
	switch info, err := os.Stat(source); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", name)
	case info.Size() > level.MaxMediaBytes:
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, level.MaxMediaBytes>>20)
	}
	data, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	f := &OwnFile{source: source, data: data}
	if media.IsSound(name) {
		_, err = audio.Open(bytes.NewReader(data))
	} else {
		f.Picture, err = decodePictureOrSound(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	return f, nil
}

// decodePictureOrSound returns no picture for a sound that the game can play.
func decodePictureOrSound(data []byte) (image.Image, error) {
	img, err := picture.Decode(bytes.NewReader(data))
	if !errors.Is(err, picture.ErrFormat) {
		return img, err
	}
	if _, soundErr := audio.Open(bytes.NewReader(data)); !errors.Is(soundErr, audio.ErrFormat) {
		return nil, soundErr
	}
	return nil, err
}

// Name is the file's, without its extension, as a name in a game can be spelt.
func (f *OwnFile) Name() string {
	base := filepath.Base(f.source)
	return cmp.Or(document.Slug(strings.TrimSuffix(base, filepath.Ext(base))), "unnamed")
}

// AddOwnFile copies a picture or a sound into a folder below the game's, as a part of a transaction on
// this level, and returns its path there. One that is in the game's folder already stays where it is.
func (f *File) AddOwnFile(e *document.Edit, own *OwnFile, below string) string {
	inside, err := filepath.Rel(f.Dir(), own.source)
	if err == nil && level.IsPath(inside) && !strings.Contains(inside, "{") {
		inside = filepath.ToSlash(inside)
		if bytes.Equal(f.ReadFiles([]string{inside}).Data[inside], own.data) {
			return inside
		}
	}
	// A path needs a dot. What a file holds is told by its content, whatever it is called.
	ext := "." + cmp.Or(document.Slug(filepath.Ext(own.source)), "data")
	return e.AddFile(path.Join(below, own.Name()+ext), own.data)
}

// freeName returns the name that stands for a path already, or else one like wanted that stands for nothing.
func freeName(wanted, path string, pathOf func(name string) string) string {
	if _, err := strconv.Atoi(wanted); err == nil {
		wanted = "no-" + wanted // a texture whose name is a number would be taken for an id
	}
	for n := 1; ; n++ {
		if has := pathOf(media.Numbered(wanted, n)); has == "" || has == path {
			return media.Numbered(wanted, n)
		}
	}
}

// AddTextures makes a texture of the game of each picture, and returns their names.
func (f *File) AddTextures(e *document.Edit, pictures ...*OwnFile) (names []string) {
	lib := e.Library()
	added := map[string]level.Texture{}
	for _, own := range pictures {
		texture := f.addTexture(e, own)
		name := freeName(own.Name(), firstFile(texture), func(name string) string {
			if t := textureNamed(lib, name); t != nil {
				return cmp.Or(firstFile(*t), name)
			}
			return firstFile(added[name])
		})
		names = append(names, name)
		added[name] = texture
	}
	e.ChangeGame(func(g *level.Game) {
		g.Textures = document.WithMissing(g.Textures, added, func(name string) *level.Texture { return textureNamed(lib, name) })
	})
	return names
}

// firstFile returns a texture's picture, or its first frame.
func firstFile(t level.Texture) string {
	if len(t.Frames) > 0 {
		return t.Frames[0]
	}
	return t.Image
}

// AddSound makes a sound of the game of a file, and returns its name.
func (f *File) AddSound(e *document.Edit, own *OwnFile) string {
	copied := f.AddOwnFile(e, own, "sounds")
	name := freeName(own.Name(), copied, e.Library().Sound)
	e.ChangeGame(func(g *level.Game) { g.Sounds = document.With(g.Sounds, name, copied) })
	return name
}

// AddTune makes a tune of the game of a file, and returns its name.
func (f *File) AddTune(e *document.Edit, own *OwnFile) string {
	copied := f.AddOwnFile(e, own, "music")
	name := freeName(own.Name(), copied, e.Library().Tune)
	e.ChangeGame(func(g *level.Game) { g.Tunes = document.With(g.Tunes, name, copied) })
	return name
}
