package render

import (
	"image"

	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/level"
)

// Art is the decoded pictures of a library. What is missing, damaged or past
// the limit of level.MaxMediaBytes shows as a placeholder. The images that it
// returns are shared: don't change them.
type Art struct{ set *art.Set }

// Art returns the pictures that a library names, and makes it the one in use.
// A new library decodes only the files that are new, or that have changed on disk.
func (r *Renderer) Art(library *level.Library) *Art {
	r.art.Use(library)
	return &r.publicArt
}

// Picture returns an entry of the library's pictures or an image path, or nil where there is none.
func (a *Art) Picture(nameOrPath string) *image.RGBA { return a.set.Image(nameOrPath) }

// Texture returns a texture's first frame.
func (a *Art) Texture(t level.Texture) *image.RGBA { return a.set.TextureImage(t) }

// Thumbnail is Texture, shrunk to at most 96 pixels along either side. It keeps
// no picture at full size, so it suits a list of all of a game's textures.
func (a *Art) Thumbnail(t level.Texture) *image.RGBA { return a.set.Thumbnail(t) }

// Frame returns a look's picture some seconds into a pose, from one of the eight views. With
// one library, the same frame gives the same pointer. A nil look gives the placeholder.
func (a *Art) Frame(l *level.Look, pose level.Pose, seconds float64, view int) *image.RGBA {
	return a.set.Atlas.Image(a.set.Look(l).Poses[pose].Frame(pose, seconds, view))
}

// Duration is how many seconds a pose's animation takes to play once.
func (a *Art) Duration(l *level.Look, pose level.Pose) float64 {
	return a.set.Look(l).Poses[pose].Duration()
}
