package writer

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"

	"golang.org/x/image/draw"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// Atlas describes a picture of square tiles, left to right and then down: one for each of IDs.
type Atlas struct {
	File          string
	Tile, Columns int
	IDs           []level.TextureID
}

// MakeAtlas draws the textures that the level declares or uses, and returns
// the PNG file. A level without any has no atlas.
func (m *Map) MakeAtlas(library *level.Library, file string) ([]byte, error) {
	ids := m.textureIDs()
	if len(ids) == 0 {
		return nil, nil
	}
	paths, tile, plain := make([]string, len(ids)), 0, len(m.level.Faces) == 0
	for i, id := range ids {
		declared, found := library.Texture(id)
		if t, ok := library.Resolve(declared); found && ok {
			paths[i], plain = t.Frames[0], plain && len(t.Frames) == 1 && t.Faces.Images == [4]string{}
			size, _ := library.ImageSize(paths[i]) // one that can't be read is reported when it is drawn
			tile = max(tile, size.X, size.Y)
		}
	}
	if !plain {
		m.note("The atlas has one picture for each id: further frames, and textures of single faces, are left out.")
	}
	if tile == 0 {
		tile = 64
	}
	for tile > 1 && (level.MaxImageSize/tile)*(level.MaxImageSize/tile) < len(ids) {
		tile /= 2
	}
	m.Atlas = Atlas{File: file, Tile: tile, Columns: min(len(ids), level.MaxImageSize/tile), IDs: ids}
	var out bytes.Buffer
	err := png.Encode(&out, m.drawAtlas(library, paths))
	return out.Bytes(), err
}

func (m *Map) textureIDs() []level.TextureID {
	l := m.level
	ids := draft.IDsInUse(l)
	for id := range l.Textures {
		ids[id] = true
	}
	for i := range l.Entities {
		ids[l.Entities[i].Texture] = true
		ids[l.Entities[i].Jamb] = true
	}
	delete(ids, 0)
	return slices.Sorted(maps.Keys(ids))
}

func (a *Atlas) place(i int) image.Rectangle {
	return image.Rect(0, 0, a.Tile, a.Tile).Add(image.Pt(i%a.Columns, i/a.Columns).Mul(a.Tile))
}

func (m *Map) drawAtlas(library *level.Library, paths []string) image.Image {
	a := &m.Atlas
	atlas := image.NewNRGBA(image.Rect(0, 0, a.Columns*a.Tile, a.place(len(paths)-1).Max.Y))
	placeholder := image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{color.Black, color.RGBA{0xe0, 0, 0xe0, 0xff}})
	placeholder.Pix = []uint8{1, 0, 0, 1}
	drawn := map[string]image.Point{}
	var missing []string
	for i, path := range paths {
		if from, ok := drawn[path]; ok {
			draw.Draw(atlas, a.place(i), atlas, from, draw.Src)
			continue
		}
		img, err := library.Image(path)
		if err != nil {
			img, missing = placeholder, append(missing, fmt.Sprint(a.IDs[i]))
		} else {
			drawn[path] = a.place(i).Min
		}
		draw.NearestNeighbor.Scale(atlas, a.place(i), img, img.Bounds(), draw.Src, nil)
	}
	if missing != nil {
		m.note("Warning: the atlas has a placeholder where a texture has no picture: id %s.", draft.List(missing))
	}
	return atlas
}
