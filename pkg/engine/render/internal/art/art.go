// Package art decodes the pictures that a library names, and keeps them in the
// form that the renderer draws from: as mipmaps in one atlas.
package art

import (
	"image"

	"raysmith/pkg/level"
)

// Set is the art of one library at a time. What was decoded for earlier libraries
// is used again while its files stay as they are. What is missing, damaged or past
// the limit of level.MaxMediaBytes shows as a placeholder. Call Use first.
type Set struct {
	Atlas    Atlas
	Textures Textures

	library    *level.Library
	store      *store
	looks      map[*level.Look]*Look
	thumbnails thumbnails
	signs      signs
}

// Use makes a library the current one. A new library reads again the files that have changed on disk.
func (s *Set) Use(library *level.Library) {
	if s.library == library {
		return
	}
	if s.store == nil {
		s.store = newStore(&s.Atlas)
	}
	s.library = library
	s.looks = map[*level.Look]*Look{}
	s.signs.reset(&s.Atlas)
	s.store.use(library)
	s.Textures.load(library, s.store)
}

// Image returns an entry of the library's pictures or an image path, or nil where there is none.
func (s *Set) Image(nameOrPath string) *image.RGBA {
	if path := s.library.Picture(nameOrPath); path != "" {
		return s.store.image(path)
	}
	return nil
}

// TextureImage returns a texture's first frame.
func (s *Set) TextureImage(t level.Texture) *image.RGBA {
	if t, ok := s.library.Resolve(t); ok {
		if pixels := s.store.image(t.Frames[0]); pixels != nil {
			return pixels
		}
	}
	return s.Atlas.Image(s.store.placeholder)
}
