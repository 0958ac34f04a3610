package tiled

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

type tileset struct {
	First       gid      `xml:"firstgid,attr" json:"firstgid"`
	Source      string   `xml:"source,attr" json:"source"`
	Name        string   `xml:"name,attr" json:"name"`
	TileWidth   int16    `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  int16    `xml:"tileheight,attr" json:"tileheight"`
	Spacing     int16    `xml:"spacing,attr" json:"spacing"`
	Margin      int16    `xml:"margin,attr" json:"margin"`
	Columns     int32    `xml:"columns,attr" json:"columns"`
	Alignment   string   `xml:"objectalignment,attr" json:"objectalignment"`
	Offset      point    `xml:"tileoffset" json:"tileoffset"`
	Image       *picture `xml:"image" json:"image"`
	Transparent string   `xml:"-" json:"transparentcolor"`
	Tiles       tiles    `xml:"tile" json:"tiles"`

	// file is the one that declares it, and that its paths are relative to.
	file    draft.File
	missing bool
	byID    map[gid]*tile
}

// tileRef is one tile of a tileset, flipped or not. The zero tileRef is none.
type tileRef struct {
	set      *tileset
	id, flip gid
}

// load returns the tileset that an entry declares or refers to. One that is missing has no tiles.
func (r *reader) load(entry *tileset, from draft.File) (*tileset, error) {
	set := entry
	set.file = from
	if entry.Source != "" {
		f, found := r.src.Find(from, entry.Source)
		if !found {
			r.src.Note("Warning: the tileset %q is missing, so placeholders show.", entry.Source)
			r.src.Miss(entry.Source)
			return &tileset{Name: draft.Stem(entry.Source), missing: true}, nil
		}
		set = r.external[f.Name]
		if set != nil {
			return set, nil
		}
		set = &tileset{file: f}
		if err := readFile(r, f, set); err != nil {
			return nil, fmt.Errorf("tileset %s: %w", entry.Source, err)
		}
		r.external[f.Name] = set
	}
	set.byID = map[gid]*tile{}
	for i := range set.Tiles {
		set.byID[set.Tiles[i].ID] = &set.Tiles[i]
	}
	return set, nil
}

// readFile reads a file that the map refers to. Together they have the limit of one file.
func readFile[T tileset | templateFile](r *reader, f draft.File, into *T) error {
	text, err := f.Text()
	if err != nil {
		return err
	}
	r.bytes += len(text)
	if r.bytes > level.MaxFileBytes {
		return fmt.Errorf("the tilesets and templates pass the limit of %d MiB", level.MaxFileBytes>>20)
	}
	return unmarshal(text, into)
}

// tile finds the tileset with the highest first id that is not above g.
func (r *reader) tile(g gid) tileRef {
	i, _ := slices.BinarySearchFunc(r.Tilesets, g.plain()+1, func(t *tileset, next gid) int { return cmp.Compare(t.First, next) })
	if i == 0 {
		r.src.Note("Warning: some tiles belong to no tileset, so placeholders show.")
		return tileRef{r.noSet, g.plain(), g & (flipX | flipY | flipDiagonal)}
	}
	return tileRef{r.sets[i-1], g.plain() - r.Tilesets[i-1].First, g & (flipX | flipY | flipDiagonal)}
}

// entry is what the tileset says of the tile, which may be nothing.
func (t tileRef) entry() *tile {
	if t.set != nil && t.set.byID[t.id] != nil {
		return t.set.byID[t.id]
	}
	return new(tile)
}

// texture is a tile's picture, or its animation.
func (r *reader) texture(t tileRef) level.Texture {
	const mostFrames = 256
	frames := t.entry().Animation
	if len(frames) < 2 || len(frames) > mostFrames {
		return level.Texture{Image: r.path(t)}
	}
	var texture level.Texture
	total := 0.0
	for _, f := range frames {
		texture.Frames = append(texture.Frames, r.path(tileRef{t.set, f.Tile, t.flip}))
		total += float64(f.Milliseconds)
		if f.Milliseconds != frames[0].Milliseconds {
			r.src.Note("An animated tile's frames all last equally long here.")
		}
	}
	texture.Rate = min(max(math.Round(100_000*float64(len(frames))/max(total, 1))/100, 0.01), 60)
	return texture
}

// path makes a tile's picture one of the level's files.
func (r *reader) path(t tileRef) string {
	if _, made := r.paths[t]; !made && r.src.Err == nil {
		name := fmt.Sprintf("%.40s-%d", cmp.Or(t.set.Name, "tile"), t.id)
		for i, flip := range []gid{flipDiagonal, flipX, flipY} {
			if t.flip&flip != 0 {
				name += "dhv"[i : i+1]
			}
		}
		r.paths[t] = r.src.Keep(name, r.cut(t))
	}
	return r.paths[t]
}

// cut returns a tile's picture, or nil.
func (r *reader) cut(t tileRef) image.Image {
	set, entry := t.set, t.entry()
	from := cmp.Or(set.Image, entry.Image)
	if from == nil {
		if !set.missing {
			r.src.Note("Warning: the tileset %q lacks some tiles that the map uses, so placeholders show.", set.Name)
		}
		return nil
	}
	sheet := r.sheet(set, from)
	if sheet == nil {
		return nil
	}
	part := sheet.Bounds()
	if set.Image != nil {
		part = set.place(t.id, part.Dx())
	} else if entry.Width > 0 && entry.Height > 0 {
		part = image.Rect(0, 0, int(entry.Width), int(entry.Height)).Add(image.Pt(int(entry.X), int(entry.Y)))
	}
	if part.Empty() || !part.In(sheet.Bounds()) {
		r.src.Note("Warning: some tiles lie outside the picture of the tileset %q, so placeholders show.", set.Name)
		return nil
	}
	return flipped(sheet, part, t.flip, cmp.Or(from.Transparent, set.Transparent))
}

// place is where a tile is on a sheet of the given width.
func (set *tileset) place(id gid, sheetWidth int) image.Rectangle {
	size, margin, spacing := image.Pt(int(set.TileWidth), int(set.TileHeight)), int(set.Margin), int(set.Spacing)
	if size.X < 1 || size.Y < 1 || spacing < 0 {
		return image.Rectangle{}
	}
	columns := int(set.Columns)
	if columns < 1 {
		columns = max(1, (sheetWidth-margin+spacing)/(size.X+spacing))
	}
	at := image.Pt(margin+int(id)%columns*(size.X+spacing), margin+int(id)/columns*(size.Y+spacing))
	return image.Rectangle{at, at.Add(size)}
}

// sheetKey tells pictures apart: by their file, since many tiles may share one, or else by their element.
type sheetKey struct {
	from, source string
	embedded     *picture
}

func (r *reader) sheet(set *tileset, p *picture) image.Image {
	key := sheetKey{from: set.file.Name, source: p.Source}
	if p.Source == "" {
		key.embedded = p
	}
	img, read := r.sheets[key]
	switch {
	case read:
	case p.Source != "":
		img = r.src.Picture(set.file, p.Source)
	default:
		file, err := p.Data.bytes(level.MaxFileBytes)
		if err != nil {
			r.src.Note("Warning: a picture in the tileset %q can't be read, so a placeholder shows: %v.", set.Name, err)
			break
		}
		img = r.src.Decode(set.Name, file)
	}
	r.sheets[key] = img
	return img
}

// flipped copies part of a sheet. Tiled swaps the axes first, and then mirrors.
func flipped(sheet image.Image, part image.Rectangle, flip gid, transparent string) image.Image {
	key, err := level.ParseColor("#" + strings.TrimPrefix(transparent, "#"))
	size := part.Size()
	if flip&flipDiagonal != 0 {
		size.X, size.Y = size.Y, size.X
	}
	out := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		to := image.Pt(i%size.X, i/size.X)
		from := to
		if flip&flipX != 0 {
			from.X = size.X - 1 - from.X
		}
		if flip&flipY != 0 {
			from.Y = size.Y - 1 - from.Y
		}
		if flip&flipDiagonal != 0 {
			from.X, from.Y = from.Y, from.X
		}
		c := color.NRGBAModel.Convert(sheet.At(part.Min.X+from.X, part.Min.Y+from.Y)).(color.NRGBA)
		if err != nil || (level.Color{R: c.R, G: c.G, B: c.B}) != key {
			out.SetNRGBA(to.X, to.Y, c)
		}
	}
	return out
}
