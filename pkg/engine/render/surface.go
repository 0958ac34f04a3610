package render

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// surface is a texture, ready to draw.
type surface struct {
	frames []*picture
	rate   float64
	now    *picture
	glow   bool
	// sides holds what each face of a wall shows: the surface itself, unless the texture says otherwise.
	sides [4]*surface
}

// surfaces is a library's textures. Those with ids and those of doors are
// loaded at once, so that the workers need only read.
type surfaces struct {
	// Small ids are in a slice for speed, and the others in a map.
	small    [256]*surface
	large    map[level.TextureID]*surface
	byName   map[string]*surface
	doors    map[string]*surface
	jamb     *surface
	missing  *surface
	animated []*surface
	shownAt  float64
}

func (a *Art) loadSurfaces() {
	a.surfaces = surfaces{large: map[level.TextureID]*surface{}, byName: map[string]*surface{}, missing: still(a.placeholder)}
	for _, id := range a.library.TextureIDs() {
		t, _ := a.library.Texture(id)
		if s := a.loadSurface(t, true); uint(id) < uint(len(a.small)) {
			a.small[id] = s
		} else {
			a.large[id] = s
		}
	}
	a.doors = map[string]*surface{"": a.named("door")}
	for _, lock := range append(level.KeyColors(), level.SwitchLock) {
		a.doors[lock] = a.named("door-" + lock)
	}
	if jamb := a.named("jamb"); jamb != a.missing {
		a.jamb = jamb
	}
}

func still(p *picture) *surface {
	s := &surface{now: p}
	s.sides = [4]*surface{s, s, s, s}
	return s
}

func (a *Art) loadSurface(declared level.Texture, withFaces bool) *surface {
	t, ok := a.library.Resolve(declared)
	if !ok {
		return a.missing
	}
	s := still(a.whole(t.Frames[0]))
	if s.rate, s.glow = t.Rate, t.Glow; len(t.Frames) > 1 {
		for _, path := range t.Frames {
			s.frames = append(s.frames, a.whole(path))
		}
		a.animated = append(a.animated, s)
	}
	for side, face := range t.Faces.Images {
		if face != "" && withFaces {
			s.sides[side] = a.loadSurface(level.Texture{Image: face, Glow: declared.Glow}, false)
		}
	}
	return s
}

// named returns the texture with a name or a path, loading it if need be.
func (a *Art) named(name string) *surface {
	s, ok := a.byName[name]
	if !ok {
		s = a.loadSurface(level.Texture{Image: name}, false)
		a.byName[name] = s
		a.animate(a.shownAt)
	}
	return s
}

func (s *surfaces) surface(id level.TextureID) *surface {
	var found *surface
	if uint(id) < uint(len(s.small)) {
		found = s.small[id]
	} else {
		found = s.large[id]
	}
	if found == nil {
		return s.missing
	}
	return found
}

func (s *surfaces) door(d *engine.Door) *surface {
	if d.Texture != 0 {
		return s.surface(d.Texture)
	}
	if found, ok := s.doors[d.Lock]; ok {
		return found
	}
	return s.missing
}

// animate picks each texture's frame for a time.
func (s *surfaces) animate(seconds float64) {
	s.shownAt = seconds
	for _, t := range s.animated {
		t.now = t.frames[frameAt(seconds, t.rate)%len(t.frames)]
	}
}

func frameAt(seconds, rate float64) int { return int(clamp(seconds*rate, 0, 1<<30)) }
