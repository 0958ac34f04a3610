// Package picture decodes the pictures that a game may have: PNG, JPEG, GIF, BMP and WebP.
//
// Every Raysmith program reads pictures through it, and so accepts and shows the same files.
// It does not use image.Decode, whose result depends on which decoders a program happens to link.
//
// Its errors are worded to follow the file's name, as in "wall.png is damaged".
package picture

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
)

// MaxSize is the most pixels that a picture may have along either side.
const MaxSize = 4096

// ErrFormat is the error for a file in none of the formats. It wraps image.ErrFormat.
var ErrFormat error = formatError{}

type formatError struct{}

func (formatError) Error() string { return "is not a PNG, JPEG, GIF, BMP or WebP picture" }
func (formatError) Unwrap() error { return image.ErrFormat }

// format is one kind of picture file.
type format struct {
	// magic is how such a file starts. A question mark stands for any byte.
	magic  string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

var formats = []format{
	{"\x89PNG\r\n\x1a\n", png.DecodeConfig, png.Decode},
	{"\xff\xd8", jpegConfig, decodeJPEG},
	{"GIF8?a", gif.DecodeConfig, decodeGIF},
	{"BM", bmpConfig, decodeBMP},
	{"RIFF????WEBP", webpConfig, decodeWebP},
}

func (f format) matches(r *bufio.Reader) bool {
	head, err := r.Peek(len(f.magic))
	if err != nil {
		return false
	}
	for i, b := range head {
		if f.magic[i] != '?' && f.magic[i] != b {
			return false
		}
	}
	return true
}

// Size reads from a picture's header the size that Decode gives, and refuses one above MaxSize.
func Size(r io.Reader) (image.Point, error) {
	_, size, err := readHeader(r)
	return size, err
}

// Decode reads a picture as a browser shows it: a JPEG is turned as its EXIF
// orientation says, and a GIF gives its first frame. The bounds start at (0, 0).
func Decode(r io.Reader) (image.Image, error) {
	var header bytes.Buffer
	f, _, err := readHeader(io.TeeReader(r, &header))
	if err != nil {
		return nil, err
	}
	img, err := f.decode(bufio.NewReader(io.MultiReader(&header, r)))
	if err != nil {
		return nil, unreadable(err)
	}
	return img, nil
}

func readHeader(r io.Reader) (format, image.Point, error) {
	buffered := bufio.NewReader(r)
	for _, f := range formats {
		if f.matches(buffered) {
			config, err := f.config(buffered)
			if err != nil {
				return f, image.Point{}, unreadable(err)
			}
			size := image.Pt(config.Width, config.Height)
			if err := CheckSize(size); err != nil {
				return f, image.Point{}, err
			}
			return f, size, nil
		}
	}
	return format{}, image.Point{}, ErrFormat
}

// CheckSize refuses a size without pixels, or above MaxSize.
func CheckSize(size image.Point) error {
	switch {
	case size.X > MaxSize || size.Y > MaxSize:
		return fmt.Errorf("is %d×%d pixels, above the limit of %d×%[3]d for an image", size.X, size.Y, MaxSize)
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("has no pixels: it is %d×%d", size.X, size.Y)
	}
	return nil
}

func unreadable(cause error) error {
	return fmt.Errorf("is damaged or of a rare sort (%w): save it again as a PNG", cause)
}

// withHeader reads a picture's configuration, and returns a reader that starts again at the first byte.
func withHeader(r io.Reader, read func(io.Reader) (image.Config, error)) (image.Config, io.Reader, error) {
	var header bytes.Buffer
	config, err := read(io.TeeReader(r, &header))
	return config, io.MultiReader(&header, r), err
}
