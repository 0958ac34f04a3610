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
	m.use("the level", level.Point{}, false).files(func(note func(string) string) { r.Level.MapPaths(note) })
	m.use(level.GameFile, level.Point{}, false).files(func(note func(string) string) { r.Library.Game().MapPaths(note) })
	if m.bytes > level.MaxMediaBytes {
		r.about(badFile, fmt.Sprintf("the pictures take %d MiB when decoded, above the limit of %d MiB for a level",
			m.bytes>>20, level.MaxMediaBytes>>20))
	}
}

// media checks each file once, and blames its first user.
type media struct {
	run    *run
	seen   map[string]bool
	bytes  int
	owner  string
	at     level.Point
	placed bool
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
		m.fault(path, p.err)
	}
	return p.size
}

// files checks that the files which walk notes are there. Numbered ones are checked only with a look that is in use.
func (m *media) files(walk func(note func(path string) string)) {
	var paths []string
	walk(func(path string) string {
		paths = append(paths, path)
		return path
	})
	slices.Sort(paths)
	for _, path := range paths {
		if a := (level.Animation{Image: path}); !m.seen[path] && a.File(0, 0) == path {
			_, err := fs.Stat(m.run.Library, path)
			m.fault(path, err)
		}
	}
}

func (m *media) fault(path string, err error) {
	m.seen[path] = true
	var opening *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		m.report(missingFile, "uses "+path+", which is not in the game's folder")
	case errors.As(err, &opening):
		m.report(missingFile, "uses "+path+", which can't be opened: "+opening.Err.Error())
	case err != nil:
		m.report(badFile, "can't be shown: "+err.Error())
	}
}
