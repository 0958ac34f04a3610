package level

import (
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats that a game's pictures may have
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
	"strings"

	"golang.org/x/image/bmp"

	"raysmith/assets"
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
	f, err := lib.Open(path)
	if err != nil {
		return image.Point{}, err
	}
	defer f.Close()
	config, _, err := image.DecodeConfig(f)
	switch {
	case errors.Is(err, bmp.ErrUnsupported):
		return image.Point{}, fmt.Errorf("%s is a compressed, 16-bit or other rare sort of BMP: save it as a PNG", path)
	case err != nil:
		return image.Point{}, fmt.Errorf("%s is damaged, or not a PNG, JPEG, GIF or BMP picture: %w", path, err)
	case config.Width > MaxImageSize || config.Height > MaxImageSize:
		return image.Point{}, fmt.Errorf("%s is %d×%d pixels, above the limit of %d×%[4]d for an image",
			path, config.Width, config.Height, MaxImageSize)
	case config.Width < 1 || config.Height < 1:
		return image.Point{}, fmt.Errorf("%s has no pixels", path)
	}
	return image.Pt(config.Width, config.Height), nil
}

// Image decodes a picture, once its size is known to be within the limit.
func (lib *Library) Image(path string) (image.Image, error) {
	if _, err := lib.ImageSize(path); err != nil {
		return nil, err
	}
	f, err := lib.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	img, _, err := image.Decode(f)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return img, nil
}

// IsSound reports whether a file starts as a WAV, Ogg or MP3 file does. Twelve bytes of it are enough.
func IsSound(head []byte) bool {
	if len(head) < 12 {
		return false
	}
	layerThree := head[0] == 0xff && head[1]&0xe6 == 0xe2
	return layerThree || string(head[:3]) == "ID3" || string(head[:4]) == "OggS" || string(head[8:12]) == "WAVE"
}
