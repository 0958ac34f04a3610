package xpm

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// parseColor takes hexadecimal digits after a #, or an X11 name in small letters and without spaces.
func parseColor(text string) (color.NRGBA, error) {
	parse := namedColor
	if strings.HasPrefix(text, "#") {
		parse = hexColor
	}
	c, ok := parse(text)
	if !ok {
		return c, fmt.Errorf("%.40q is not a colour", text)
	}
	return c, nil
}

// hexColor reads one to four digits for each of red, green and blue, or XPM42's two for each of those and alpha.
func hexColor(text string) (color.NRGBA, bool) {
	digits := text[1:]
	switch len(digits) {
	case 3:
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]}) + "ff"
	case 6, 9, 12:
		each := len(digits) / 3
		digits = digits[:2] + digits[each:][:2] + digits[2*each:][:2] + "ff"
	}
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{b[0], b[1], b[2], b[3]}, true
}

func namedColor(name string) (color.NRGBA, bool) {
	switch name {
	case "none", "transparent":
		return color.NRGBA{}, true
	case "opaque":
		return opaque(0), true
	}
	base := strings.TrimRight(name, "0123456789")
	if base == name {
		return plainColor(name)
	}
	n, err := strconv.Atoi(name[len(base):])
	if err != nil {
		return color.NRGBA{}, false
	}
	if base == "gray" || base == "grey" {
		v := uint8(float64(float64(n)*2.55) + 0.5) // by percent, and rounded as X11 did it
		return color.NRGBA{v, v, v, 0xff}, n <= 100
	}
	four, ok := shades[base]
	if !ok || n < 1 || n > len(four) {
		return color.NRGBA{}, false
	}
	return opaque(four[n-1]), true
}

func plainColor(name string) (color.NRGBA, bool) {
	if rgb, ok := unlikeSVG[name]; ok {
		return opaque(rgb), true
	}
	c, ok := colornames.Map[name]
	return color.NRGBA(c), ok
}

func opaque(rgb uint32) color.NRGBA {
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// unlikeSVG holds the X11 colours that SVG, and so colornames, lacks or defines otherwise.
var unlikeSVG = map[string]uint32{
	"gray": 0xbebebe, "green": 0x00ff00, "grey": 0xbebebe, "lightgoldenrod": 0xeedd82, "lightslateblue": 0x8470ff,
	"maroon": 0xb03060, "navyblue": 0x000080, "purple": 0xa020f0, "violetred": 0xd02090,
}

// shades holds the ever darker colours that X11 numbers from 1 to 4, such as royalblue1.
var shades = map[string][4]uint32{
	"antiquewhite":   {0xffefdb, 0xeedfcc, 0xcdc0b0, 0x8b8378},
	"aquamarine":     {0x7fffd4, 0x76eec6, 0x66cdaa, 0x458b74},
	"azure":          {0xf0ffff, 0xe0eeee, 0xc1cdcd, 0x838b8b},
	"bisque":         {0xffe4c4, 0xeed5b7, 0xcdb79e, 0x8b7d6b},
	"blue":           {0x0000ff, 0x0000ee, 0x0000cd, 0x00008b},
	"brown":          {0xff4040, 0xee3b3b, 0xcd3333, 0x8b2323},
	"burlywood":      {0xffd39b, 0xeec591, 0xcdaa7d, 0x8b7355},
	"cadetblue":      {0x98f5ff, 0x8ee5ee, 0x7ac5cd, 0x53868b},
	"chartreuse":     {0x7fff00, 0x76ee00, 0x66cd00, 0x458b00},
	"chocolate":      {0xff7f24, 0xee7621, 0xcd661d, 0x8b4513},
	"coral":          {0xff7256, 0xee6a50, 0xcd5b45, 0x8b3e2f},
	"cornsilk":       {0xfff8dc, 0xeee8cd, 0xcdc8b1, 0x8b8878},
	"cyan":           {0x00ffff, 0x00eeee, 0x00cdcd, 0x008b8b},
	"darkgoldenrod":  {0xffb90f, 0xeead0e, 0xcd950c, 0x8b6508},
	"darkolivegreen": {0xcaff70, 0xbcee68, 0xa2cd5a, 0x6e8b3d},
	"darkorange":     {0xff7f00, 0xee7600, 0xcd6600, 0x8b4500},
	"darkorchid":     {0xbf3eff, 0xb23aee, 0x9a32cd, 0x68228b},
	"darkseagreen":   {0xc1ffc1, 0xb4eeb4, 0x9bcd9b, 0x698b69},
	"darkslategray":  {0x97ffff, 0x8deeee, 0x79cdcd, 0x528b8b},
	"deeppink":       {0xff1493, 0xee1289, 0xcd1076, 0x8b0a50},
	"deepskyblue":    {0x00bfff, 0x00b2ee, 0x009acd, 0x00688b},
	"dodgerblue":     {0x1e90ff, 0x1c86ee, 0x1874cd, 0x104e8b},
	"firebrick":      {0xff3030, 0xee2c2c, 0xcd2626, 0x8b1a1a},
	"gold":           {0xffd700, 0xeec900, 0xcdad00, 0x8b7500},
	"goldenrod":      {0xffc125, 0xeeb422, 0xcd9b1d, 0x8b6914},
	"green":          {0x00ff00, 0x00ee00, 0x00cd00, 0x008b00},
	"honeydew":       {0xf0fff0, 0xe0eee0, 0xc1cdc1, 0x838b83},
	"hotpink":        {0xff6eb4, 0xee6aa7, 0xcd6090, 0x8b3a62},
	"indianred":      {0xff6a6a, 0xee6363, 0xcd5555, 0x8b3a3a},
	"ivory":          {0xfffff0, 0xeeeee0, 0xcdcdc1, 0x8b8b83},
	"khaki":          {0xfff68f, 0xeee685, 0xcdc673, 0x8b864e},
	"lavenderblush":  {0xfff0f5, 0xeee0e5, 0xcdc1c5, 0x8b8386},
	"lemonchiffon":   {0xfffacd, 0xeee9bf, 0xcdc9a5, 0x8b8970},
	"lightblue":      {0xbfefff, 0xb2dfee, 0x9ac0cd, 0x68838b},
	"lightcyan":      {0xe0ffff, 0xd1eeee, 0xb4cdcd, 0x7a8b8b},
	"lightgoldenrod": {0xffec8b, 0xeedc82, 0xcdbe70, 0x8b814c},
	"lightpink":      {0xffaeb9, 0xeea2ad, 0xcd8c95, 0x8b5f65},
	"lightsalmon":    {0xffa07a, 0xee9572, 0xcd8162, 0x8b5742},
	"lightskyblue":   {0xb0e2ff, 0xa4d3ee, 0x8db6cd, 0x607b8b},
	"lightsteelblue": {0xcae1ff, 0xbcd2ee, 0xa2b5cd, 0x6e7b8b},
	"lightyellow":    {0xffffe0, 0xeeeed1, 0xcdcdb4, 0x8b8b7a},
	"magenta":        {0xff00ff, 0xee00ee, 0xcd00cd, 0x8b008b},
	"maroon":         {0xff34b3, 0xee30a7, 0xcd2990, 0x8b1c62},
	"mediumorchid":   {0xe066ff, 0xd15fee, 0xb452cd, 0x7a378b},
	"mediumpurple":   {0xab82ff, 0x9f79ee, 0x8968cd, 0x5d478b},
	"mistyrose":      {0xffe4e1, 0xeed5d2, 0xcdb7b5, 0x8b7d7b},
	"navajowhite":    {0xffdead, 0xeecfa1, 0xcdb38b, 0x8b795e},
	"olivedrab":      {0xc0ff3e, 0xb3ee3a, 0x9acd32, 0x698b22},
	"orange":         {0xffa500, 0xee9a00, 0xcd8500, 0x8b5a00},
	"orangered":      {0xff4500, 0xee4000, 0xcd3700, 0x8b2500},
	"orchid":         {0xff83fa, 0xee7ae9, 0xcd69c9, 0x8b4789},
	"palegreen":      {0x9aff9a, 0x90ee90, 0x7ccd7c, 0x548b54},
	"paleturquoise":  {0xbbffff, 0xaeeeee, 0x96cdcd, 0x668b8b},
	"palevioletred":  {0xff82ab, 0xee799f, 0xcd6889, 0x8b475d},
	"peachpuff":      {0xffdab9, 0xeecbad, 0xcdaf95, 0x8b7765},
	"pink":           {0xffb5c5, 0xeea9b8, 0xcd919e, 0x8b636c},
	"plum":           {0xffbbff, 0xeeaeee, 0xcd96cd, 0x8b668b},
	"purple":         {0x9b30ff, 0x912cee, 0x7d26cd, 0x551a8b},
	"red":            {0xff0000, 0xee0000, 0xcd0000, 0x8b0000},
	"rosybrown":      {0xffc1c1, 0xeeb4b4, 0xcd9b9b, 0x8b6969},
	"royalblue":      {0x4876ff, 0x436eee, 0x3a5fcd, 0x27408b},
	"salmon":         {0xff8c69, 0xee8262, 0xcd7054, 0x8b4c39},
	"seagreen":       {0x54ff9f, 0x4eee94, 0x43cd80, 0x2e8b57},
	"seashell":       {0xfff5ee, 0xeee5de, 0xcdc5bf, 0x8b8682},
	"sienna":         {0xff8247, 0xee7942, 0xcd6839, 0x8b4726},
	"skyblue":        {0x87ceff, 0x7ec0ee, 0x6ca6cd, 0x4a708b},
	"slateblue":      {0x836fff, 0x7a67ee, 0x6959cd, 0x473c8b},
	"slategray":      {0xc6e2ff, 0xb9d3ee, 0x9fb6cd, 0x6c7b8b},
	"snow":           {0xfffafa, 0xeee9e9, 0xcdc9c9, 0x8b8989},
	"springgreen":    {0x00ff7f, 0x00ee76, 0x00cd66, 0x008b45},
	"steelblue":      {0x63b8ff, 0x5cacee, 0x4f94cd, 0x36648b},
	"tan":            {0xffa54f, 0xee9a49, 0xcd853f, 0x8b5a2b},
	"thistle":        {0xffe1ff, 0xeed2ee, 0xcdb5cd, 0x8b7b8b},
	"tomato":         {0xff6347, 0xee5c42, 0xcd4f39, 0x8b3626},
	"turquoise":      {0x00f5ff, 0x00e5ee, 0x00c5cd, 0x00868b},
	"violetred":      {0xff3e96, 0xee3a8c, 0xcd3278, 0x8b2252},
	"wheat":          {0xffe7ba, 0xeed8ae, 0xcdba96, 0x8b7e66},
	"yellow":         {0xffff00, 0xeeee00, 0xcdcd00, 0x8b8b00},
}
