package check

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"

	"raysmith/pkg/level"
)

// usedTextures returns where each texture id is first used.
func (r *run) usedTextures() map[level.TextureID]level.Point {
	l, used := r.Level, map[level.TextureID]level.Point{}
	use := func(id level.TextureID, at level.Point) {
		if _, seen := used[id]; !seen && id != 0 {
			used[id] = at
		}
	}
	for _, grid := range l.TextureGrids() {
		previous := level.TextureID(0)
		for i, id := range grid.Cells {
			if id != previous && id != 0 {
				previous = id
				use(id, level.Center(image.Pt(i%grid.Width, i/grid.Width)))
			}
		}
	}
	for _, cell := range slices.SortedFunc(maps.Keys(l.Faces), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		for _, id := range l.Faces[cell].IDs {
			use(id, level.Center(cell))
		}
		for _, key := range slices.Sorted(maps.Keys(l.Faces[cell].Unknown)) {
			r.add(unknownKey, level.Center(cell), "the faces entry for "+where(level.Center(cell))+" "+r.hasUnknown(l.Faces[cell].Unknown, key))
		}
	}
	for _, s := range l.Segments {
		use(s.Texture, s.From)
	}
	for _, e := range r.each(level.Door) {
		use(e.Texture, e.Pos())
		use(e.Jamb, e.Pos())
	}
	return used
}

func checkTextures(r *run) {
	used := r.usedTextures()
	for _, id := range slices.Sorted(maps.Keys(used)) {
		if _, declared := r.Library.Texture(id); !declared {
			r.add(missingTexture, used[id], fmt.Sprintf("texture %d, used at %s, has no entry in textures", id, where(used[id]))).Fix =
				&Fix{Label: "Make it stone", Textures: map[level.TextureID]level.Texture{id: {Image: "stone"}}}
		}
	}
	for _, id := range r.Library.TextureIDs() {
		t, _ := r.Library.Texture(id)
		at, placed := used[id]
		r.media.use(fmt.Sprint("texture ", id), at, placed).texture(t)
	}
	if r.Level.Panorama != "" {
		r.media.use("the panorama", level.Point{}, false).texture(level.Texture{Image: r.Level.Panorama})
	}
}

// checkFiles goes through the files of the types that the level uses, and then all else that it or its game names.
func checkFiles(r *run) {
	m, looks := &r.media, map[*level.Look]bool{}
	for i := range r.Level.Entities {
		if look := r.Library.Look(&r.Level.Entities[i]); look != nil && !looks[look] {
			looks[look] = true
			m.use(r.name(i), r.Level.Entities[i].Pos(), true).look(look)
		}
	}
	if music := r.Level.Music; music != "" && r.Library.Tune(music) == "" {
		r.about(unknownName, fmt.Sprintf("the music %q is neither a tune's name nor a file", music))
	}
	for _, name := range slices.Sorted(maps.Keys(r.Library.Game().Pictures)) {
		m.use(level.GameFile, level.Point{}, false).screenPicture(r.Library.Picture(name))
	}
	m.use("the level", level.Point{}, false).files(pathsOf(r.Level.MapMedia))
	m.use(level.GameFile, level.Point{}, false).files(pathsOf(r.Library.Game().MapMedia))
	if m.bytes > level.MaxMediaBytes {
		r.about(badFile, fmt.Sprintf("the pictures take %d MiB when decoded, above the limit of %d MiB for a level",
			m.bytes>>20, level.MaxMediaBytes>>20))
	}
}

// media checks each file once, and blames its first user.
type media struct {
	run *run
	// seen holds the paths of the pictures that have been checked, and heard those of the sounds.
	seen, heard map[string]bool
	bytes       int
	owner       string
	at          level.Point
	placed      bool
}

func (m *media) use(owner string, at level.Point, placed bool) *media {
	m.owner, m.at, m.placed = owner, at, placed
	return m
}

func (m *media) report(rule *Rule, message string) {
	m.run.add(rule, m.at, m.owner+" "+message).Placed = m.placed
}

func (m *media) texture(t level.Texture) {
	resolved, ok := m.run.Library.Resolve(t)
	if !ok {
		m.report(unknownName, fmt.Sprintf("names %q, which is no texture", resolved.Image))
	}
	for _, frame := range resolved.Frames {
		m.picture(frame)
	}
	for _, face := range resolved.Faces.Images {
		if other, ok := m.run.Library.Resolve(level.Texture{Image: face}); ok {
			m.picture(other.Frames[0])
		} else if face != "" {
			m.report(unknownName, fmt.Sprintf("names %q, which is no texture", face))
		}
	}
}

func (m *media) look(look *level.Look) {
	for pose := range look.Animations {
		a := look.Animation(level.Pose(pose))
		if sound := look.Animations[pose].Sound; sound != "" && m.run.Library.Sound(sound) == "" {
			m.report(unknownName, fmt.Sprintf("names %q, which is no sound", sound))
		}
		if !look.Animations[pose].Given() || a.Image == "" || level.IsBuiltin(a.Image) {
			continue
		}
		sizeOf := func(path string) image.Point { return m.read(path).size }
		for _, frame := range slices.Concat(a.Cut(sizeOf)...) {
			if size := m.picture(frame.Path); size != (image.Point{}) && (frame.Part.Empty() || !frame.Part.In(image.Rectangle{Max: size})) {
				m.report(badFile, fmt.Sprintf("has frames that don't fit into %s, which is %d×%d pixels", frame.Path, size.X, size.Y))
				break
			}
		}
	}
}

// picture is a picture file's size, or why it can't be shown.
type picture struct {
	size image.Point
	err  error
}

func (m *media) read(path string) picture {
	return m.run.checker.pictures.Get(m.run.Library, path, func() picture {
		img, err := m.run.Library.Image(path)
		if err != nil {
			return picture{err: err}
		}
		return picture{size: img.Bounds().Size()}
	})
}

// picture checks an image file and returns its size, which is zero for a built-in or faulty one.
func (m *media) picture(path string) image.Point {
	if level.IsBuiltin(path) || m.run.ctx.Err() != nil || m.bytes > level.MaxMediaBytes {
		return image.Point{}
	}
	p := m.read(path)
	if !m.seen[path] {
		m.bytes += 4 * p.size.X * p.size.Y
		m.seen[path] = true
		m.fault(path, "can't be shown", p.err)
	}
	return p.size
}

// screenPicture checks one of the title, the HUD and the like, which do not count towards a level's limit.
func (m *media) screenPicture(path string) {
	if path != "" && !m.seen[path] && !level.IsBuiltin(path) {
		m.seen[path] = true
		m.fault(path, unusablePicture, m.read(path).err)
	}
}

// pathsOf lists, in order, the paths that a level's or a game's MapMedia visits.
func pathsOf[T any](mapMedia func(picture, sound func(string) string) T) (pictures, sounds []string) {
	noteIn := func(paths *[]string) func(string) string {
		return func(path string) string {
			*paths = append(*paths, path)
			return path
		}
	}
	mapMedia(noteIn(&pictures), noteIn(&sounds))
	slices.Sort(pictures)
	slices.Sort(sounds)
	return pictures, sounds
}

// files checks sounds, and the headers of the pictures that the level does not show.
// Numbered pictures are checked only with a look that is in use.
func (m *media) files(pictures, sounds []string) {
	for _, path := range pictures {
		if a := (level.Animation{Image: path}); !m.seen[path] && a.File(0, 0) == path {
			m.seen[path] = true
			_, err := m.run.Library.ImageSize(path)
			m.fault(path, unusablePicture, err)
		}
	}
	for _, path := range sounds {
		if !m.heard[path] && m.run.ctx.Err() == nil {
			m.heard[path] = true
			m.fault(path, unusableSound, m.soundFault(path))
		}
	}
}

func (m *media) soundFault(path string) error {
	return m.run.checker.sounds.Get(m.run.Library, path, func() error {
		_, err := m.run.Library.OpenSound(path)
		return err
	})
}

const (
	unusablePicture = "has a picture that can't be shown"
	unusableSound   = "has a sound that can't be played"
)

// fault reports a file's error, if it has one. For a file that is there, the message starts with unusable.
func (m *media) fault(path, unusable string, err error) {
	var opening *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		m.report(missingFile, "uses "+path+", which is not in the game's folder")
	case errors.As(err, &opening):
		m.report(missingFile, "uses "+path+", which can't be opened: "+opening.Err.Error())
	case err != nil:
		m.report(badFile, unusable+": "+err.Error())
	}
}
