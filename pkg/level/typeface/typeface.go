// Package typeface reads a game's font, and sets text in it. What that font
// lacks comes from the built-in one, glyph by glyph.
//
// Text runs left to right, one glyph to a character, with no shaping.
package typeface

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"raysmith/pkg/level/filecache"
)

// MaxBytes is the largest font file that is read.
const MaxBytes = 64 << 20

// ErrFormat is the error of a file that is no font. Like the others, it reads on from the file's name.
var ErrFormat = errors.New("is not a TTF, OTF or TTC font")

// Typeface is a game's font with the built-in one behind it. A nil *Typeface is
// the built-in font alone. It is safe for concurrent use.
type Typeface struct{ own *sfnt.Font }

// Read reads a TrueType or OpenType font, or the first font of a collection.
func Read(r io.Reader) (*Typeface, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("can't be read: %w", err)
	}
	switch tag := string(data[:min(len(data), 4)]); {
	case tag == "wOFF" || tag == "wOF2":
		return nil, errors.New("is a WOFF font: use the same font's TTF or OTF file")
	case !slices.Contains([]string{"\x00\x01\x00\x00", "true", "OTTO", "ttcf"}, tag):
		return nil, ErrFormat
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("is above the limit of %d MiB for a font", MaxBytes>>20)
	}
	own, err := firstFont(data)
	if err != nil {
		return nil, fmt.Errorf("is a damaged font, or of a kind that can't be read: %w", err)
	}
	return &Typeface{own}, nil
}

func firstFont(data []byte) (*sfnt.Font, error) {
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	return collection.Font(0)
}

// Cache reads a font once, and again when its file has changed. Use one for each
// folder. The zero value is ready, for several goroutines too.
type Cache struct{ fonts filecache.Cache[loaded] }

type loaded struct {
	typeface *Typeface
	err      error
}

// Load returns the font at a path, such as a game's Font in its Library. With an
// empty path, and with an error, the result is the built-in font.
// It is the same pointer until the file changes.
func (c *Cache) Load(files fs.FS, path string) (*Typeface, error) {
	if path == "" {
		return nil, nil //nolint:nilnil // nil is the built-in font
	}
	result := c.fonts.Get(files, path, func() loaded {
		file, err := files.Open(path)
		if err != nil {
			return loaded{err: err}
		}
		defer file.Close()
		t, err := Read(file)
		if err != nil {
			return loaded{err: fmt.Errorf("%s %w", path, err)}
		}
		return loaded{typeface: t}
	})
	return result.typeface, result.err
}

// Missing lists, once each, the characters of a text that neither font can draw.
func (t *Typeface) Missing(text string) (missing []rune) {
	var buffer sfnt.Buffer
	for _, r := range Letters(text) {
		if r <= '~' || slices.Contains(missing, r) {
			continue
		}
		if !draws(builtinRegular(), &buffer, r) && (t == nil || !draws(t.own, &buffer, r)) {
			missing = append(missing, r)
		}
	}
	return missing
}

// draws reports whether a font has an outline for a character. It has none for a coloured
// emoji, and one that is many times the font's size is taken to be damaged.
func draws(f *sfnt.Font, buffer *sfnt.Buffer, r rune) bool {
	const size, largest = 16, 8 * 16
	index, err := f.GlyphIndex(buffer, r)
	if err != nil || index == 0 {
		return false
	}
	bounds, _, err := f.GlyphBounds(buffer, index, fixed.I(size), font.HintingNone)
	return err == nil && bounds.In(fixed.R(-largest, -largest, largest, largest))
}

var builtinRegular, builtinBold = builtin(gomedium.TTF), builtin(gobold.TTF)

func builtin(data []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		f, err := sfnt.Parse(data)
		if err != nil {
			panic(err) // it is part of the program
		}
		return f
	})
}
