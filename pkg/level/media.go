package level

import (
	"fmt"
	"image"
	"io"
	"io/fs"
	"strings"

	"raysmith/assets"
	"raysmith/pkg/level/audio"
	"raysmith/pkg/level/picture"
)

// IsBuiltin reports whether a path that a Library returned leads to a built-in file.
func IsBuiltin(path string) bool { return strings.HasPrefix(path, builtinPrefix) }

// Open opens a path from a level or from one of the library's declarations.
func (lib *Library) Open(path string) (fs.File, error) {
	if name, ok := strings.CutPrefix(path, builtinPrefix); ok {
		return assets.FS.Open(name)
	}
	name := CleanPath(path)
	switch {
	case !fs.ValidPath(name):
		return nil, &fs.PathError{Op: "open", Path: path, Err: errOutside}
	case lib.folder == nil:
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return lib.folder.Open(name)
}

// ImageSize reads a picture's size without decoding it, and refuses one that passes the limit.
func (lib *Library) ImageSize(path string) (image.Point, error) {
	return readMedia(lib, path, picture.Size)
}

// Image decodes a picture, once its size is known to be within the limit.
func (lib *Library) Image(path string) (image.Image, error) {
	return readMedia(lib, path, picture.Decode)
}

// OpenSound reads a sound file, or says why the game can't play it. It decodes only the start.
func (lib *Library) OpenSound(path string) (*audio.Stream, error) {
	return readMedia(lib, path, audio.Open)
}

func readMedia[T any](lib *Library, path string, read func(io.Reader) (T, error)) (T, error) {
	var none T
	f, err := lib.Open(path)
	if err != nil {
		return none, err
	}
	defer f.Close()
	result, err := read(f)
	if err != nil {
		return none, fmt.Errorf("%s %w", path, err)
	}
	return result, nil
}

// IsSound reports whether a file starts as a WAV, Ogg or MP3 file does. Twelve bytes of it are enough.
// Whether it can be played is for OpenSound to say.
func IsSound(head []byte) bool {
	if len(head) < 12 {
		return false
	}
	layerThree := head[0] == 0xff && head[1]&0xe6 == 0xe2
	return layerThree || string(head[:3]) == "ID3" || string(head[:4]) == "OggS" || string(head[8:12]) == "WAVE"
}
