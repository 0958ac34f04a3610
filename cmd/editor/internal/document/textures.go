package document

import (
	"maps"
	"reflect"
	"slices"

	"raysmith/pkg/level"
)

// TextureID returns the id that shows a texture, after giving it one if the level has none.
func (e *Edit) TextureID(t level.Texture) level.TextureID {
	const anyID = -1
	return e.adopt(map[level.TextureID]level.Texture{anyID: t})[anyID]
}

// adopt finds or makes an id for each of some textures, and returns those by
// the ids that they came with. A texture keeps its id where that is free.
func (e *Edit) adopt(textures map[level.TextureID]level.Texture) map[level.TextureID]level.TextureID {
	l := e.doc.level
	lib := e.currentLibrary()
	known := map[level.TextureID]level.Texture{}
	for _, id := range lib.TextureIDs() {
		known[id], _ = lib.Texture(id)
	}
	ids, added := map[level.TextureID]level.TextureID{}, map[level.TextureID]level.Texture{}
	var used map[level.TextureID]bool
	for _, from := range sortedKeys(textures) {
		t := textures[from]
		id := findTexture(known, t, from)
		if id == 0 {
			if used == nil {
				used = UsedTextures(l)
			}
			id = freeID(from, func(id level.TextureID) bool { _, ok := known[id]; return ok || used[id] })
			known[id], added[id] = t, t
		}
		ids[from] = id
	}
	if len(added) > 0 {
		maps.Copy(added, l.Textures)
		e.ChangeSettings(func(s *level.Level) { s.Textures = added })
	}
	return ids
}

// currentLibrary is the document's own, unless that lags behind the transaction, as it does until that is shown.
func (e *Edit) currentLibrary() *level.Library {
	if e.unshown.Library || e.unshown.Whole {
		return e.Library()
	}
	return e.doc.library
}

// ownSpellings undoes what Copy does to the game's own textures, which it spells out as files. Each
// gets the spelling of an id that looks the same here, its own first, or else the name that the game has for it.
func (e *Edit) ownSpellings(textures map[level.TextureID]level.Texture) map[level.TextureID]level.Texture {
	lib := e.currentLibrary()
	spelt := maps.Clone(textures)
	for id, t := range textures {
		if len(t.Frames) == 0 && !level.IsPath(t.Image) && !level.IsPath(t.Footstep) {
			continue
		}
		var candidates []level.Texture
		for _, known := range append([]level.TextureID{id}, lib.TextureIDs()...) {
			if own, ok := lib.Texture(known); ok {
				candidates = append(candidates, own)
			}
		}
		for _, name := range sortedKeys(e.doc.Game().Textures) {
			candidates = append(candidates, level.Texture{Image: name})
		}
		if i := slices.IndexFunc(candidates, func(own level.Texture) bool { return looksAlike(lib, own, t) }); i >= 0 {
			spelt[id] = candidates[i]
		}
	}
	return spelt
}

// looksAlike reports whether two textures come to the same files and settings, by whatever names.
func looksAlike(lib *level.Library, a, b level.Texture) bool {
	a, foundA := lib.Resolve(a)
	b, foundB := lib.Resolve(b)
	samePictures := slices.Equal(a.Frames, b.Frames) && a.Rate == b.Rate && a.Glow == b.Glow && reflect.DeepEqual(a.Faces, b.Faces)
	sameFloor := a.Damage == b.Damage && lib.Sound(a.Footstep) == lib.Sound(b.Footstep)
	return foundA && foundB && samePictures && sameFloor && slices.Equal(a.Tags, b.Tags) && reflect.DeepEqual(a.Unknown, b.Unknown)
}

// findTexture returns the id that t has among the known ones: the preferred one, or else the lowest, or 0.
func findTexture(known map[level.TextureID]level.Texture, t level.Texture, preferred level.TextureID) (found level.TextureID) {
	for id, other := range known {
		if other.Image == t.Image && reflect.DeepEqual(other, t) {
			if id == preferred {
				return id
			}
			if found == 0 || id < found {
				found = id
			}
		}
	}
	return found
}

func freeID(preferred level.TextureID, taken func(level.TextureID) bool) level.TextureID {
	if preferred > 0 && !taken(preferred) {
		return preferred
	}
	id := level.TextureID(1)
	for taken(id) {
		id++
	}
	return id
}

// UsedTextures returns the ids that a level shows anywhere.
func UsedTextures(l *level.Level) map[level.TextureID]bool {
	used := map[level.TextureID]bool{}
	for _, grid := range l.TextureGrids() {
		var last level.TextureID
		for _, id := range grid.Cells {
			if id != last && id != 0 {
				used[id] = true
				last = id
			}
		}
	}
	for _, faces := range l.Faces {
		for _, id := range faces.IDs {
			used[id] = true
		}
	}
	for i := range l.Segments {
		used[l.Segments[i].Texture] = true
	}
	for i := range l.Entities {
		used[l.Entities[i].Texture] = true
		used[l.Entities[i].Jamb] = true
	}
	delete(used, 0)
	return used
}
