// Package xpm decodes X PixMap pictures: the usual form, which is C source, and
// the plain ones that start with "! XPM2" or "!XPM42".
package xpm

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

var (
	signature       = regexp.MustCompile(`XPM|static\s+(const\s+)?char`)
	commentOrString = regexp.MustCompile(`(?s)/\*.*?\*/|"[^"\n]*"`)
)

// Is reports whether a file starts as an XPM picture does.
func Is(data []byte) bool { return signature.Match(data[:min(len(data), 1024)]) }

// Decode reads a picture of at most maxSize pixels along either side.
func Decode(data []byte, maxSize int) (image.Image, error) {
	next := lines(data)
	var width, height, colors, chars int
	values, _ := next()
	if _, err := fmt.Sscan(values, &width, &height, &colors, &chars); err != nil || min(width, height, colors, chars) < 1 || chars > 16 {
		return nil, fmt.Errorf("%.40q is not an XPM picture's width, height, colours and characters per pixel", values)
	}
	if width > maxSize || height > maxSize {
		return nil, fmt.Errorf("it is %d×%d pixels, above the limit of %d×%[3]d", width, height, maxSize)
	}
	if width*height*chars > len(data) {
		return nil, errShort
	}
	palette := map[string]color.NRGBA{}
	for range colors {
		line, ok := next()
		if !ok || len(line) < chars {
			return nil, errShort
		}
		c, err := parseEntry(strings.Fields(line[chars:]))
		if err != nil {
			return nil, err
		}
		palette[line[:chars]] = c
	}
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		line, _ := next()
		if len(line) < width*chars {
			return nil, errShort
		}
		for x := range width {
			c, ok := palette[line[x*chars:][:chars]]
			if !ok {
				return nil, fmt.Errorf("row %d has %q, which is not among its colours", y+1, line[x*chars:][:chars])
			}
			img.SetNRGBA(x, y, c)
		}
	}
	return img, nil
}

var errShort = errors.New("it has fewer colours or pixels than it says")

// lines returns a function that gives the picture's lines in turn.
func lines(data []byte) func() (string, bool) {
	if bytes.HasPrefix(data, []byte("!")) {
		_, rest, _ := strings.Cut(string(data), "\n")
		return func() (line string, ok bool) {
			ok = rest != ""
			line, rest, _ = strings.Cut(rest, "\n")
			return line, ok
		}
	}
	return func() (string, bool) {
		for {
			at := commentOrString.FindIndex(data)
			if at == nil {
				return "", false
			}
			found := data[at[0]:at[1]]
			if data = data[at[1]:]; found[0] == '"' {
				return string(found[1 : len(found)-1]), true
			}
		}
	}
}

// parseEntry reads a colour's definitions for several sorts of screen, and takes the most colourful.
func parseEntry(words []string) (color.NRGBA, error) {
	keys := []string{"c", "g", "g4", "m", "s"}
	byKey, key := map[string]string{}, "c"
	for _, word := range words {
		if slices.Contains(keys, word) {
			key = word
		} else {
			byKey[key] += strings.ToLower(word)
		}
	}
	for _, key := range keys {
		if name, ok := byKey[key]; ok {
			return parseColor(name)
		}
	}
	return color.NRGBA{}, errShort
}

func parseColor(name string) (color.NRGBA, error) {
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		switch b, err := hex.DecodeString(digits); {
		case err != nil:
		case len(b) == 4:
			return color.NRGBA{b[0], b[1], b[2], b[3]}, nil
		case len(b) == 3 || len(b) == 6:
			return color.NRGBA{b[0], b[len(b)/3], b[2*len(b)/3], 0xff}, nil
		}
	}
	// X11 numbers its greys by percent, and four ever darker shades of other colours.
	base := strings.TrimRight(name, "0123456789")
	n, err := strconv.Atoi(name[len(base):])
	c, known := colornames.Map[base]
	switch {
	case name == "none" || name == "transparent":
		return color.NRGBA{}, nil
	case name == "opaque":
		return color.NRGBA{A: 0xff}, nil
	case known && base == name:
		return color.NRGBA(c), nil
	case (base == "gray" || base == "grey") && err == nil && n <= 100:
		v := uint8((n*255 + 50) / 100)
		return color.NRGBA{v, v, v, 0xff}, nil
	case known && n >= 1 && n <= 4:
		shade := func(v uint8) uint8 { return uint8(int(v) * []int{255, 238, 205, 139}[n-1] / 255) }
		return color.NRGBA{shade(c.R), shade(c.G), shade(c.B), 0xff}, nil
	}
	return color.NRGBA{}, fmt.Errorf("%.40q is not a colour", name)
}
