package project

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strconv"
)

// Sheet says how a picture is cut into tiles, in pixels. Margin is around them all, and Spacing between them.
type Sheet struct {
	Tile            image.Point
	Margin, Spacing int
}

// Parts returns where the whole tiles are in a picture of some size, row by row.
func (s Sheet) Parts(size image.Point) ([]image.Rectangle, error) {
	const most = 1024
	if min(s.Tile.X, s.Tile.Y) < 1 || min(s.Margin, s.Spacing) < 0 {
		return nil, errors.New("a tile needs at least one pixel each way, and a gap can't be negative")
	}
	var parts []image.Rectangle
	for y := s.Margin; y+s.Tile.Y <= size.Y; y += s.Tile.Y + s.Spacing {
		for x := s.Margin; x+s.Tile.X <= size.X; x += s.Tile.X + s.Spacing {
			parts = append(parts, image.Rectangle{Max: s.Tile}.Add(image.Pt(x, y)))
			if len(parts) > most {
				return nil, fmt.Errorf("that makes more than %d tiles", most)
			}
		}
	}
	if parts == nil {
		return nil, fmt.Errorf("no such tile fits into %d × %d pixels", size.X, size.Y)
	}
	return parts, nil
}

// Tiles cuts a picture into files that are numbered by their places on it, and leaves out the wholly transparent ones.
func (f *OwnFile) Tiles(s Sheet) (tiles []*OwnFile, err error) {
	bounds := f.Picture.Bounds()
	parts, err := s.Parts(bounds.Size())
	if err != nil {
		return nil, err
	}
	for i, part := range parts {
		tile := image.NewNRGBA(image.Rectangle{Max: s.Tile})
		draw.Draw(tile, tile.Rect, f.Picture, bounds.Min.Add(part.Min), draw.Over)
		if slices.Max(tile.Pix) == 0 {
			continue
		}
		var data bytes.Buffer
		if err := png.Encode(&data, tile); err != nil {
			return nil, err
		}
		// The zeros keep the palette in the sheet's order.
		name := fmt.Sprintf("%s-%0*d.png", f.Name(), len(strconv.Itoa(len(parts))), i+1)
		tiles = append(tiles, &OwnFile{tile, name, data.Bytes()})
	}
	if tiles == nil {
		return nil, errors.New("every tile is transparent")
	}
	return tiles, nil
}
