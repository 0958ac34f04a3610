// Package xpm decodes X PixMap pictures: the usual form, which is C source, and
// the plain ones that start with "! XPM2" or "!XPM42".
package xpm

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"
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
			data = data[at[1]:]
			if found[0] == '"' {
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
