// Package tiled reads the orthogonal maps of the Tiled map editor, as XML or as JSON.
package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"regexp"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

var (
	xmlStart = regexp.MustCompile(`\A\s*(<!--[^>]*>\s*)*<(\?xml|(!DOCTYPE )?(map|tileset|template)\b)`)
	jsonKey  = regexp.MustCompile(`"tilewidth"\s*:`)
)

// Is reports whether a file is one of Tiled's.
func Is(name, text string) bool {
	return slices.Contains([]string{".tmx", ".tmj"}, strings.ToLower(path.Ext(name))) || xmlStart.MatchString(text) ||
		strings.HasPrefix(strings.TrimSpace(text), "{") && jsonKey.MatchString(text)
}

// reader is the state of one Read.
type reader struct {
	mapFile
	src *draft.Source
	d   *draft.Draft
	// layers holds the tile and object layers, out of their groups.
	layers []*layer
	// origin is the cell of Tiled's that becomes 0,0.
	origin image.Point
	// walls holds the layers that the walls are in, and gridOffset is the offset with which Tiled draws them.
	walls      []*layer
	gridOffset point

	// sets holds what each entry of Tilesets stands for.
	sets      []*tileset
	noSet     *tileset
	external  map[string]*tileset
	templates map[string]*template
	sheets    map[sheetKey]image.Image
	paths     map[tileRef]string
	ids       map[tileRef]level.TextureID
	byID      map[level.TextureID]tileRef

	// tiles and bytes count towards the limits.
	tiles, bytes int
}

// Read reads a map, with the tilesets and templates that it refers to.
func Read(src *draft.Source, text string) (*draft.Draft, error) {
	r := &reader{src: src, noSet: &tileset{missing: true}, external: map[string]*tileset{}, templates: map[string]*template{},
		sheets: map[sheetKey]image.Image{}, paths: map[tileRef]string{}, ids: map[tileRef]level.TextureID{}, byID: map[level.TextureID]tileRef{}}
	if err := unmarshal(text, &r.mapFile); err != nil {
		return nil, err
	}
	for _, step := range []func() error{r.check, r.loadTilesets, r.loadLayers, r.chooseWalls, r.findGridOffset, r.measure, r.place} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	r.d.Level.Props = r.keptProperties().json(0)
	r.d.Texture = func(id level.TextureID) (level.Texture, bool) {
		t, ok := r.byID[id]
		if !ok {
			return level.Texture{}, false
		}
		return r.texture(t), true
	}
	if floors := &r.d.Level.Floors; !floors.Empty() {
		r.d.Outside = func(cell image.Point) bool { return floors.At(cell.X, cell.Y) == 0 }
	}
	return r.d, nil
}

func (r *reader) check() error {
	switch kind := cmp.Or(r.XMLName.Local, r.Type, "map"); {
	case kind == "tileset" || kind == "template":
		return fmt.Errorf("this is a Tiled %s, not a map: import the map that uses it", kind)
	case kind != "map":
		return fmt.Errorf("this is not a Tiled map: it is a %.40q", kind)
	case r.Orientation == "staggered":
		return errors.New("the map is staggered isometric, and only orthogonal maps can be imported")
	case r.Orientation != "" && !strings.EqualFold(r.Orientation, "orthogonal"):
		return fmt.Errorf("the map is %.40s, and only orthogonal maps can be imported", r.Orientation)
	case !(r.TileWidth >= 1 && r.TileHeight >= 1):
		return errors.New("the map has no tilewidth and tileheight")
	case r.Infinite:
		return nil
	}
	return draft.CheckSize(r.Width, r.Height)
}

// present drops the nulls that a JSON list may hold.
func present[T any](list []*T) []*T {
	return slices.DeleteFunc(list, func(item *T) bool { return item == nil })
}

func (r *reader) loadTilesets() error {
	r.Tilesets = present(r.Tilesets)
	slices.SortStableFunc(r.Tilesets, func(a, b *tileset) int { return cmp.Compare(a.First, b.First) })
	for _, entry := range r.Tilesets {
		set, err := r.load(entry, r.src.Map)
		if err != nil {
			return err
		}
		r.sets = append(r.sets, set)
	}
	return nil
}

// measure makes the draft. An infinite map's size is that of the box around all its tiles.
func (r *reader) measure() (err error) {
	bounds := image.Rect(0, 0, r.Width, r.Height)
	if r.Infinite {
		var used image.Rectangle
		for _, l := range r.layers {
			for cell, g := range l.cells() {
				cell = r.drawnCell(l, cell, g)
				used = used.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
			}
		}
		bounds = cmp.Or(used, bounds)
		if bounds.Min != (image.Point{}) {
			r.src.Note("The map is infinite: Tiled's cell %d,%d is 0,0 here.", bounds.Min.X, bounds.Min.Y)
		}
	}
	r.origin = bounds.Min
	r.d, err = draft.New("Tiled map", bounds.Dx(), bounds.Dy())
	return err
}

// keptProperties is the map's properties, and those of its layers under "layers".
func (r *reader) keptProperties() properties {
	var layers properties
	for _, l := range r.layers {
		if len(l.Properties) > 0 {
			layers = append(layers, property{Name: l.path, Type: "class", Members: l.Properties})
		}
	}
	if layers == nil {
		return r.Properties
	}
	return r.Properties.over(properties{{Name: "layers", Type: "class", Members: layers}})
}

// id is a tile's texture id: its own number where it is not flipped, and otherwise that plus a million for each way to flip.
func (r *reader) id(t tileRef, g gid) level.TextureID {
	id, known := r.ids[t]
	if known {
		return id
	}
	id = level.TextureID(max(1, g.plain()) + t.flip>>29*1_000_000)
	for r.byID[id].set != nil {
		id++
	}
	r.ids[t], r.byID[id] = id, t
	return id
}
