// Package fonttest makes small fonts for tests.
package fonttest

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// em is the font's units in its size.
const em = 1000

// TTF returns a TrueType font that has just the characters of a text. Each is
// as wide as the font's size, and drawn as a solid block.
func TTF(characters string) []byte { return sfnt(tables(characters), 0) }

// Collection returns a TTC file that holds that one font.
func Collection(characters string) []byte {
	const headerBytes = 16
	return slices.Concat([]byte("ttcf"), longs(0x10000, 1, headerBytes), sfnt(tables(characters), headerBytes))
}

func tables(characters string) map[string][]byte {
	runes := slices.Compact(slices.Sorted(slices.Values([]rune(characters))))
	glyphs := len(runes) + 1 // the first stands for a missing character, and is empty
	block := slices.Concat(
		shorts(1, 100, 0, 900, 700, 3, 0), // one contour, its bounds, its last point, and no instructions
		[]byte{1, 1, 1, 1},                // every point is on the curve
		shorts(100, 0, 800, 0, 0, 700, 0, -700))
	cmap := slices.Concat(shorts(0, 1, 3, 10), longs(12), shorts(12, 0), longs(16+12*len(runes), 0, len(runes)))
	loca := longs(0, 0)
	for i, r := range runes {
		cmap = append(cmap, longs(int(r), int(r), i+1)...)
		loca = append(loca, longs((i+1)*len(block))...)
	}
	return map[string][]byte{
		"cmap": cmap,
		"glyf": bytes.Repeat(block, len(runes)),
		"head": slices.Concat(longs(0x10000, 0, 0, 0x5f0f3cf5), shorts(0, em), make([]byte, 16), shorts(0, 0, em, em, 0, 8, 2, 1, 0)),
		"hhea": slices.Concat(longs(0x10000), shorts(800, -200, 0, em), make([]byte, 22), shorts(glyphs)),
		"hmtx": bytes.Repeat(shorts(em, 100), glyphs),
		"loca": loca,
		"maxp": slices.Concat(longs(0x10000), shorts(glyphs), make([]byte, 26)),
		"post": slices.Concat(longs(0x30000), make([]byte, 28)),
	}
}

// sfnt lays tables out as a font that starts at an offset in its file.
func sfnt(tables map[string][]byte, offset int) []byte {
	directory := slices.Concat(longs(0x10000), shorts(len(tables), 0, 0, 0))
	offset += len(directory) + 16*len(tables)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		directory = slices.Concat(directory, []byte(tag), longs(0, offset+len(body), len(tables[tag])))
		body = append(body, tables[tag]...)
		body = append(body, make([]byte, -len(body)&3)...)
	}
	return append(directory, body...)
}

func shorts(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func longs(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(v))
	}
	return data
}
