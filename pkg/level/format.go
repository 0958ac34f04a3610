package level

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"raysmith/pkg/level/internal/codec"
)

// This file declares the level file. Reading, writing and the JSON Schema all follow from it.
// A key that version 1 lacks is wrapped in since.

const (
	colorPattern = "^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$|^[a-zA-Z]+$"
	maxWords     = 1024
)

var sidesAsSaved = [4]Side{North, East, South, West}

func key(name string, v codec.Value, help string) codec.Key {
	return codec.Key{Name: name, Value: v, Help: help}
}

func required(name string, v codec.Value, help string) codec.Key {
	return codec.Key{Name: name, Value: v, Help: help, Required: true}
}

func levelValue(l *Level, declared declaredKinds) codec.Value {
	entity := func(e *Entity) codec.Value { return entityValue(e, declared) }
	grids := gridsFormat{level: l}
	settings := []codec.Key{
		key("name", codec.Text(&l.Name), "The name shown to players."),
		key("sky", gradientValue(&l.Sky), "One to three colours, top to bottom, seen where there is no ceiling."),
		key("ground", gradientValue(&l.Ground), "One to three colours, top to bottom, seen where there is no floor."),
		key("panorama", codec.Text(&l.Panorama), "A texture's name or an image path, shown in place of sky."),
		key("ambient", codec.Number(&l.Ambient, 1, 0, 1), "The base light."),
		key("fog", fogValue(&l.Fog), "Fades what is seen to a colour."),
		key("music", codec.Text(&l.Music), "A tune's name or a sound's path."),
		key("revealNPCs", codec.Flag(&l.RevealNPCs), "The game's map shows every NPC, not only those in sight."),
		key("ignore", wordsValue(&l.Ignore), "Rules of the checker that are switched off."),
		key("textures", codec.Map(&l.Textures, codec.Inline, parseTextureID, textureValue), "What each texture id shows."),
		key("types", typesValue(&l.Types), "The level's own types."),
	}
	objects := []codec.Key{
		key("faces", facesValue(&l.Faces), "Texture ids for single faces of cells."),
		key("segments", codec.List(&l.Segments, codec.Block, MaxSegments, "segments", segmentValue), "Thin walls at any angle."),
		key("entities", codec.List(&l.Entities, codec.Block, MaxEntities, "entities", entity), "What stands on the map."),
		since(2, key("counters", countersValue(&l.Counters), "The level's own counters, by name.")),
		since(2, key("rules", rulesValue(&l.Rules), "What happens when, in the order in which it is tested.")),
		key("props", codec.Raw(&l.Props), "The designer's own data, kept exactly."),
	}
	v := document(&l.Unknown, slices.Concat(settings, grids.keys(), objects)...)
	read := v.Read
	v.Read = func(r *codec.Reader) {
		read(r)
		grids.checkSizes(r)
	}
	return v
}

func textureIDValue(id *TextureID) codec.Value { return codec.Whole(id, 0, 0, MaxTextureID) }

func parseTextureID(name string) (TextureID, error) {
	n, err := strconv.ParseFloat(name, 64)
	if err != nil || n < 1 || n > MaxTextureID || n != float64(TextureID(n)) {
		return 0, fmt.Errorf("%q is not a texture id: use a whole number from 1 to %d", name, MaxTextureID)
	}
	return TextureID(n), nil
}

func wordsValue(p *[]string) codec.Value {
	return codec.List(p, codec.Inline, maxWords, "items", codec.Text[string])
}

func colorValue(c *Color) codec.Value {
	return codec.Parsed(c, colorPattern, ParseColor, Color.String)
}

// gradientValue also reads one colour without its brackets.
func gradientValue(p *[]Color) codec.Value {
	v := codec.List(p, codec.Inline, 3, "colours", colorValue)
	read := v.Read
	v.Read = func(r *codec.Reader) {
		if r.Next() != '"' {
			read(r)
			return
		}
		*p = make([]Color, 1)
		colorValue(&(*p)[0]).Read(r)
	}
	return v
}

func fogValue(f *Fog) codec.Value {
	return codec.Object(codec.Inline, &f.Unknown,
		required("color", colorValue(&f.Color), "The colour that everything fades to."),
		required("distance", codec.Number(&f.Distance, 0, 0, maxCoordinate), "Where nothing else is left, in cells; 0 is no fog."))
}

func pointValue(p *Point) codec.Value {
	return codec.Pair(codec.Number(&p.X, 0, -maxCoordinate, maxCoordinate), codec.Number(&p.Y, 0, -maxCoordinate, maxCoordinate))
}

func segmentValue(s *Segment) codec.Value {
	top := codec.Whole(&s.Top, 0, 1, MaxHeight)
	top.Absent = func() bool { return s.Top == 0 || s.Top == CellHeight }
	return checked(codec.Object(codec.Inline, &s.Unknown,
		required("from", pointValue(&s.From), "One end."),
		required("to", pointValue(&s.To), "The other end."),
		key("texture", textureIDValue(&s.Texture), "A texture id."),
		key("seeThrough", codec.Flag(&s.SeeThrough), "Sight and light pass."),
		since(2, key("bottom", codec.Whole(&s.Bottom, 0, 0, MaxHeight), "Its lower edge, in eighths of a cell above the floor; 0 where absent.")),
		since(2, key("top", top, "Its upper edge, in eighths of a cell above the floor; 8 where absent.")),
	), s.checkSpan)
}

func (s *Segment) checkSpan() error {
	if bottom, top := s.Span(); top <= bottom {
		return fmt.Errorf("a thin wall's top, %d, must be above its bottom, %d", top, bottom)
	}
	return nil
}

// sizeValue is a number of cells to the east and south, which is absent where it is one cell.
func sizeValue(p *image.Point) codec.Value {
	v := codec.Pair(codec.Whole(&p.X, 0, 1, MaxSize), codec.Whole(&p.Y, 0, 1, MaxSize))
	v.Absent = func() bool { return *p == image.Point{} || *p == image.Pt(1, 1) }
	return v
}

// cellFaces is one element of "faces".
type cellFaces struct {
	cell image.Point
	Faces
}

func cellFacesValue(f *cellFaces) codec.Value {
	keys := []codec.Key{
		required("x", codec.Whole(&f.cell.X, 0, 0, MaxSize-1), "The cell's column."),
		required("y", codec.Whole(&f.cell.Y, 0, 0, MaxSize-1), "The cell's row."),
	}
	for _, side := range sidesAsSaved {
		keys = append(keys, key(side.String(), textureIDValue(&f.IDs[side]), "A texture id."))
	}
	return codec.Object(codec.Inline, &f.Unknown, keys...)
}

func facesValue(p *map[image.Point]Faces) codec.Value {
	var list []cellFaces
	inner := codec.List(&list, codec.Block, MaxSize*MaxSize, "cells with faces", cellFacesValue)
	v := inner
	v.Absent = func() bool { return len(*p) == 0 }
	v.Read = func(r *codec.Reader) {
		at := r.Offset()
		inner.Read(r)
		*p = make(map[image.Point]Faces, len(list))
		for _, f := range list {
			if _, twice := (*p)[f.cell]; twice {
				r.Fail(at, fmt.Sprintf("the cell %d,%d is listed twice", f.cell.X, f.cell.Y))
			}
			(*p)[f.cell] = f.Faces
		}
	}
	v.Write = func(w *codec.Writer) {
		byRow := func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
		for _, cell := range slices.SortedFunc(maps.Keys(*p), byRow) {
			list = append(list, cellFaces{cell, (*p)[cell]})
		}
		inner.Write(w)
	}
	v.Walk = func(w *codec.Walker) {
		var one cellFaces
		codec.WalkMap(w, p, &one.Faces, cellFacesValue(&one))
	}
	return v
}
