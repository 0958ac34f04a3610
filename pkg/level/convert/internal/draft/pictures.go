package draft

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strconv"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/xpm"
	"raysmith/pkg/level/picture"
)

const maxPictures = 16384

var errTooManyPixels = fmt.Errorf("its pictures pass the limit of %d MiB, decoded", level.MaxMediaBytes>>20)

// Picture finds and decodes a picture. Where that fails it says why in a note, and returns nil.
func (s *Source) Picture(from File, ref string) image.Image {
	f, ok := s.Find(from, ref)
	if !ok {
		s.Miss(ref)
		s.Note("Warning: the picture %q is missing, so a placeholder shows.", ref)
		return nil
	}
	data, err := f.Bytes()
	if err != nil {
		s.unreadable(ref, err)
		return nil
	}
	return s.Decode(ref, data)
}

// Decode is Picture for a file that has been read.
func (s *Source) Decode(name string, data []byte) image.Image {
	if s.Err != nil {
		return nil
	}
	img, err := decode(data)
	if err != nil {
		s.unreadable(name, err)
		return nil
	}
	s.spend(&s.read, img)
	return img
}

func (s *Source) unreadable(name string, err error) {
	s.Note("Warning: the picture %q can't be read, so a placeholder shows: %v.", name, err)
}

func (s *Source) spend(budget *int, img image.Image) {
	*budget += 4 * img.Bounds().Dx() * img.Bounds().Dy()
	if *budget > level.MaxMediaBytes {
		s.Err = errTooManyPixels
	}
}

// decode reads XPM too. A game can't hold that format, but imported pictures are saved as PNG.
func decode(data []byte) (image.Image, error) {
	img, err := picture.Decode(bytes.NewReader(data))
	switch {
	case errors.Is(err, picture.ErrFormat) && xpm.Is(data):
		return xpm.Decode(data, picture.MaxSize)
	case errors.Is(err, picture.ErrFormat):
		return nil, errors.New("it is not a PNG, JPEG, GIF, BMP, WebP or XPM picture")
	case err != nil:
		return nil, fmt.Errorf("it %w", err)
	}
	return img, nil
}

var unsafeInName = regexp.MustCompile(`[^\p{L}\p{N}_]+`)

// Keep makes a picture one of the level's files, and returns its path. For a
// nil picture no file is made, so that the level shows a placeholder and the
// checker names the file to supply.
func (s *Source) Keep(name string, img image.Image) string {
	if s.Files == nil {
		s.Files, s.fileNames = map[string][]byte{}, Names{}
	}
	safe := func(text string) string {
		return cmp.Or(strings.Trim(fmt.Sprintf("%.60s", unsafeInName.ReplaceAllString(text, "-")), "-"), "map")
	}
	path := safe(Stem(s.Map.Name)) + "-art/" + s.fileNames.Unique(safe(name), "-") + ".png"
	if img == nil || img.Bounds().Empty() {
		return path
	}
	s.spend(&s.kept, img)
	if len(s.Files) >= maxPictures {
		s.Err = fmt.Errorf("it uses more than the limit of %d pictures", maxPictures)
	}
	if s.Err == nil {
		var file bytes.Buffer
		s.Err = png.Encode(&file, img)
		s.Files[path] = file.Bytes()
	}
	return path
}

// ParseRGB reads a colour written as three numbers from 0 to 255.
func ParseRGB(text string) (level.Color, error) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t", r) })
	var rgb []uint8
	for _, part := range parts {
		if n, err := strconv.ParseUint(part, 10, 8); err == nil {
			rgb = append(rgb, uint8(n))
		}
	}
	if len(parts) != 3 || len(rgb) != 3 {
		return level.Color{}, fmt.Errorf("%.40q is not a colour: expected three numbers from 0 to 255, such as 220,100,0", strings.TrimSpace(text))
	}
	return level.Color{R: rgb[0], G: rgb[1], B: rgb[2]}, nil
}
