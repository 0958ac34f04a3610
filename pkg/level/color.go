package level

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// Color is an opaque colour. It is a color.Color.
type Color struct{ R, G, B uint8 }

// ParseColor reads "#rrggbb", "#rgb" or a CSS colour name, in any letter case.
func ParseColor(s string) (Color, error) {
	text := strings.ToLower(strings.TrimSpace(s))
	if c, ok := colornames.Map[text]; ok {
		return Color{c.R, c.G, c.B}, nil
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := strconv.ParseUint(digits, 16, 24); err == nil && len(digits) == 6 {
		return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}, nil
	}
	return Color{}, fmt.Errorf("%q is not a colour: write it like \"#ff8800\"", s)
}

// String returns "#rrggbb".
func (c Color) String() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return uint32(c.R) * 0x101, uint32(c.G) * 0x101, uint32(c.B) * 0x101, 0xffff
}
