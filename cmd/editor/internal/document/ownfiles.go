package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
	"unicode"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// OwnFile is a designer's picture or sound that has been read and found fit for a game.
type OwnFile struct {
	// Picture is nil for a sound.
	Picture image.Image

	source string
	data   []byte
}

// PictureExtensions and SoundExtensions are those of the files that a game can use.
var (
	PictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp"}
	SoundExtensions   = []string{".wav", ".ogg", ".mp3"}
)

func hasExtension(name string, among []string) bool {
	return slices.Contains(among, strings.ToLower(filepath.Ext(name)))
}

// ReadOwnFile reads a sound or a picture, and says what is wrong with one that is damaged or too large.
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
	switch {
	case level.IsSound(data):
		return f, nil
	case hasExtension(name, SoundExtensions):
		return nil, fmt.Errorf("%s is damaged, or not a WAV, Ogg Vorbis or MP3 sound", name)
	}
	name = strings.ReplaceAll(name, `\`, "-")
	f.Picture, err = level.NewLibrary(level.New(1, 1), nil, fstest.MapFS{name: {Data: data}}).Image(name)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Name is the file's, without its extension, as a name in a game can be spelt.
func (f *OwnFile) Name() string {
	base := filepath.Base(f.source)
	return cmp.Or(Slug(strings.TrimSuffix(base, filepath.Ext(base))), "unnamed")
}

// Slug makes a text fit to be a name in a game and in any file system: small letters and digits, with hyphens between words.
func Slug(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}), "-")
}

// Keep copies a file into a folder below the game's, and returns its path there. One that is in the game's folder already stays where it is.
func (e *Edit) Keep(f *OwnFile, below string) string {
	if inside, err := filepath.Rel(e.doc.dir, f.source); err == nil && level.IsPath(inside) && !strings.Contains(inside, "{") {
		if there, err := readMedia(e.doc.library, filepath.ToSlash(inside)); err == nil && bytes.Equal(there, f.data) {
			return filepath.ToSlash(inside)
		}
	}
	// A path needs a dot. What a file holds is told by its content, whatever it is called.
	ext := "." + cmp.Or(Slug(filepath.Ext(f.source)), "data")
	return e.keep(path.Join(below, f.Name()+ext), f.data)
}

func (e *Edit) keep(name string, data []byte) string {
	moved, err := e.doc.keepFiles(media.Set{Paths: []string{name}, Data: map[string][]byte{name: data}})
	e.Refuse(err)
	return moved.Of(name)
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

// current is the document's library with all that the transaction has done so far. It reads no files.
func (e *Edit) current() *level.Library { return level.NewLibrary(e.doc.level, e.doc.Game(), nil) }

// AddTextures makes a texture of the game of each picture, and returns their names.
func (e *Edit) AddTextures(pictures ...*OwnFile) (names []string) {
	lib, added := e.current(), map[string]level.Texture{}
	for _, f := range pictures {
		kept := e.Keep(f, "textures")
		name := freeName(f.Name(), kept, func(name string) string {
			if t := textureNamed(lib, name); t != nil {
				return cmp.Or(t.Image, name)
			}
			return added[name].Image
		})
		names, added[name] = append(names, name), level.Texture{Image: kept}
	}
	e.ChangeGame(func(g *level.Game) {
		g.Textures = withMissing(g.Textures, added, func(name string) *level.Texture { return textureNamed(lib, name) })
	})
	return names
}

// AddSound makes a sound of the game of a file, and returns its name.
func (e *Edit) AddSound(f *OwnFile) string {
	kept := e.Keep(f, "sounds")
	name := freeName(f.Name(), kept, e.current().Sound)
	e.ChangeGame(func(g *level.Game) { g.Sounds = With(g.Sounds, name, kept) })
	return name
}

// AddTune makes a tune of the game of a file, and returns its name.
func (e *Edit) AddTune(f *OwnFile) string {
	kept := e.Keep(f, "music")
	name := freeName(f.Name(), kept, e.current().Tune)
	e.ChangeGame(func(g *level.Game) { g.Tunes = With(g.Tunes, name, kept) })
	return name
}

// Sheet says how a picture is cut into tiles, in pixels. Margin is around them all, and Spacing between them.
type Sheet struct {
	Tile            image.Point
	Margin, Spacing int
}

// Parts returns where the whole tiles are in a picture of some size, row by row.
func (s Sheet) Parts(size image.Point) ([]image.Rectangle, error) {
	const most = 1024
	if min(s.Tile.X, s.Tile.Y) < 1 || min(s.Margin, s.Spacing) < 0 {
		return nil, errors.New("a tile needs at least one pixel each way, and a gap can't be negative")
	}
	var parts []image.Rectangle
	for y := s.Margin; y+s.Tile.Y <= size.Y; y += s.Tile.Y + s.Spacing {
		for x := s.Margin; x+s.Tile.X <= size.X; x += s.Tile.X + s.Spacing {
			if parts = append(parts, image.Rectangle{Max: s.Tile}.Add(image.Pt(x, y))); len(parts) > most {
				return nil, fmt.Errorf("that makes more than %d tiles", most)
			}
		}
	}
	if parts == nil {
		return nil, fmt.Errorf("no such tile fits into %d × %d pixels", size.X, size.Y)
	}
	return parts, nil
}

// Tiles cuts a picture into files that are numbered by their places on it, and leaves out the wholly transparent ones.
func (f *OwnFile) Tiles(s Sheet) (tiles []*OwnFile, err error) {
	bounds := f.Picture.Bounds()
	parts, err := s.Parts(bounds.Size())
	if err != nil {
		return nil, err
	}
	for i, part := range parts {
		tile := image.NewNRGBA(image.Rectangle{Max: s.Tile})
		if draw.Draw(tile, tile.Rect, f.Picture, bounds.Min.Add(part.Min), draw.Over); slices.Max(tile.Pix) == 0 {
			continue
		}
		var data bytes.Buffer
		if err := png.Encode(&data, tile); err != nil {
			return nil, err
		}
		// The zeros keep the palette in the sheet's order.
		name := fmt.Sprintf("%s-%0*d.png", f.Name(), len(strconv.Itoa(len(parts))), i+1)
		tiles = append(tiles, &OwnFile{tile, name, data.Bytes()})
	}
	if tiles == nil {
		return nil, errors.New("every tile is transparent")
	}
	return tiles, nil
}
