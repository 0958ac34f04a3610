package art

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/level"
)

// Texture is a level.Texture, ready to draw.
type Texture struct {
	// Frame is the one for the time that Textures.Animate was last given.
	Frame *Picture
	Glow  bool
	// Sides holds what each face of a wall shows: the texture itself, unless it says otherwise.
	Sides [4]*Texture

	frames []*Picture
	rate   float64
}

// Textures is a library's textures. Those with ids and those of doors are
// loaded at once, so that several goroutines can call ByID and OfDoor.
type Textures struct {
	// Jamb is what the walls beside a door show, or nil.
	Jamb *Texture
	// White is one white texel, for faces that have only a colour.
	White *Picture

	library *level.Library
	store   *store
	// Small ids are in an array for speed, and the others in a map.
	small    [256]*Texture
	large    map[level.TextureID]*Texture
	byName   map[string]*Texture
	byLock   map[string]*Texture
	missing  *Texture
	animated []*Texture
	seconds  float64
}

func (ts *Textures) load(library *level.Library, s *store) {
	*ts = Textures{White: s.white, library: library, store: s, missing: newTexture(s.placeholder),
		large: map[level.TextureID]*Texture{}, byName: map[string]*Texture{}}
	ids := library.TextureIDs()
	// A new texture must not take the room of one that comes later in this list.
	for _, id := range ids {
		declared, _ := library.Texture(id)
		ts.keepFiles(declared, true)
	}
	for _, id := range ids {
		declared, _ := library.Texture(id)
		t := ts.loadOne(declared, true)
		if uint(id) < uint(len(ts.small)) {
			ts.small[id] = t
		} else {
			ts.large[id] = t
		}
	}
	ts.byLock = map[string]*Texture{"": ts.Named("door")}
	for _, lock := range append(level.KeyColors(), level.SwitchLock) {
		ts.byLock[lock] = ts.Named("door-" + lock)
	}
	if jamb := ts.Named("jamb"); jamb != ts.missing {
		ts.Jamb = jamb
	}
}

func newTexture(p *Picture) *Texture {
	t := &Texture{Frame: p}
	t.Sides = [4]*Texture{t, t, t, t}
	return t
}

// keepFiles marks the files that loadOne will ask for.
func (ts *Textures) keepFiles(declared level.Texture, withFaces bool) {
	resolved, _ := ts.library.Resolve(declared) // an unknown name has no frames
	for _, path := range resolved.Frames {
		ts.store.keep(path)
	}
	for _, face := range resolved.Faces.Images {
		if face != "" && withFaces {
			ts.keepFiles(level.Texture{Image: face}, false)
		}
	}
}

func (ts *Textures) loadOne(declared level.Texture, withFaces bool) *Texture {
	resolved, ok := ts.library.Resolve(declared)
	if !ok {
		return ts.missing
	}
	t := newTexture(ts.store.whole(resolved.Frames[0]))
	t.Glow = resolved.Glow
	if len(resolved.Frames) > 1 {
		t.rate = resolved.Rate
		for _, path := range resolved.Frames {
			t.frames = append(t.frames, ts.store.whole(path))
		}
		ts.animated = append(ts.animated, t)
	}
	for side, face := range resolved.Faces.Images {
		if face != "" && withFaces {
			t.Sides[side] = ts.loadOne(level.Texture{Image: face, Glow: declared.Glow}, false)
		}
	}
	return t
}

// Named returns the texture with a name or a path, loading it if need be.
func (ts *Textures) Named(name string) *Texture {
	t, ok := ts.byName[name]
	if !ok {
		t = ts.loadOne(level.Texture{Image: name}, false)
		ts.byName[name] = t
		ts.Animate(ts.seconds)
	}
	return t
}

// ByID returns the texture with an id, or the placeholder.
func (ts *Textures) ByID(id level.TextureID) *Texture {
	var found *Texture
	if uint(id) < uint(len(ts.small)) {
		found = ts.small[id]
	} else {
		found = ts.large[id]
	}
	if found == nil {
		return ts.missing
	}
	return found
}

// OfDoor returns a door's own texture, or else that of its lock.
func (ts *Textures) OfDoor(d *engine.Door) *Texture {
	if d.Texture != 0 {
		return ts.ByID(d.Texture)
	}
	if found, ok := ts.byLock[d.Lock]; ok {
		return found
	}
	return ts.missing
}

// Animate picks each texture's frame for a time.
func (ts *Textures) Animate(seconds float64) {
	ts.seconds = seconds
	for _, t := range ts.animated {
		t.Frame = t.frames[frameAt(seconds, t.rate)%len(t.frames)]
	}
}

func frameAt(seconds, rate float64) int { return int(raster.Clamp(seconds*rate, 0, 1<<30)) }
