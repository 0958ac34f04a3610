package cub

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// The ids of the scene's own textures. Those of the floor and the ceiling are clear of the digits.
const (
	wallID    = 1
	floorID   = 10
	ceilingID = 11
)

var faceKeys = [4]string{level.North: "NO", level.South: "SO", level.West: "WE", level.East: "EA"}

// surface reads the floor's or the ceiling's header: a colour, or in some games a picture.
func (s *scene) surface(key string, grid *level.Grid, id level.TextureID, d *draft.Draft) ([]level.Color, error) {
	h, ok := s.headers[key]
	if !ok {
		s.src.Note("There is no %s header, so the default colours show.", key)
		return nil, nil
	}
	if strings.ContainsAny(h.value, "./") && !strings.Contains(h.value, ",") {
		*grid = d.Level.Walls
		grid.Cells = slices.Repeat([]level.TextureID{id}, len(d.Cells))
		return nil, nil
	}
	c, err := draft.ParseRGB(h.value)
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", h.line, err)
	}
	return []level.Color{c}, nil
}

func (s *scene) texture(id level.TextureID) (level.Texture, bool) {
	switch id {
	case wallID:
		return s.wall()
	case floorID, ceilingID:
		h := s.headers[map[level.TextureID]string{floorID: "F", ceilingID: "C"}[id]]
		if strings.ContainsAny(h.value, "./") {
			return level.Texture{Image: s.picture(h.value)}, true
		}
	}
	return level.Texture{}, false
}

// wall puts each header's picture on the face that looks that way.
func (s *scene) wall() (level.Texture, bool) {
	var t level.Texture
	for _, side := range []level.Side{level.North, level.South, level.West, level.East} {
		h, ok := s.headers[faceKeys[side]]
		if !ok {
			s.src.Note("There is no %s header, so those faces show another texture.", faceKeys[side])
			continue
		}
		t.Faces.Images[side] = s.picture(h.value)
		t.Image = cmp.Or(t.Image, t.Faces.Images[side])
	}
	return t, t.Image != ""
}

func (s *scene) picture(ref string) string {
	if _, read := s.pictures[ref]; !read {
		s.pictures[ref] = s.src.Keep(draft.Stem(ref), s.src.Picture(s.src.Map, ref))
	}
	return s.pictures[ref]
}
