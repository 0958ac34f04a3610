package art

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
)

// maxOwnTexels is the limit of decoded pictures in texels, with a third more for their mips.
const maxOwnTexels = level.MaxMediaBytes / 3

// store keeps decoded files from one library to the next. A file goes when it has changed or,
// the least recently used first, when the current library needs its room. Built-in files take no room.
type store struct {
	atlas       *Atlas
	placeholder *Picture
	white       *Picture
	library     *level.Library
	// generation counts the libraries so far.
	generation int
	files      filecache.Cache[*file]
	// bytes and texels are the sums of those of the files.
	bytes, texels int
}

// file is a picture file. Its size is zero where it can't be shown.
type file struct {
	size image.Point
	// pixels is nil once all of the file is in the atlas, since a second copy would nearly double the memory.
	pixels   *image.RGBA
	pictures map[cut]*Picture
	// bytes, decoded, and texels, in the atlas, are what counts toward the limits.
	bytes, texels int
	// lastUsed is a generation.
	lastUsed int
	// tooLarge is set where the library had no room left for it.
	tooLarge bool
}

// cut is a part of a file.
type cut struct {
	part     image.Rectangle
	mirrored bool
}

func (f *file) whole() cut { return cut{part: image.Rectangle{Max: f.size}} }

func newStore(atlas *Atlas) *store {
	white := &image.RGBA{Pix: []uint8{0xff, 0xff, 0xff, 0xff}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	return &store{atlas: atlas, placeholder: atlas.add(checkerboard()), white: atlas.add(white)}
}

// use starts a new generation.
func (s *store) use(library *level.Library) {
	s.library = library
	s.generation++
	s.atlas.dropImages()
	for _, path := range s.files.Changed(library) {
		s.drop(path)
	}
	for path, f := range s.files.All() {
		if f.tooLarge {
			s.drop(path)
		}
	}
}

// keep marks a file as used by the current library, if it is there. It returns nil if not.
func (s *store) keep(path string) *file {
	f, ok := s.files.Peek(path)
	if ok {
		f.lastUsed = s.generation
	}
	return f
}

func (s *store) drop(path string) {
	f, _ := s.files.Peek(path)
	s.files.Forget(path)
	s.bytes -= f.bytes
	s.texels -= f.texels
	for _, p := range f.pictures {
		s.atlas.remove(p)
		if p.Keyed != p {
			s.atlas.remove(p.Keyed)
		}
	}
}

// makeRoom drops files that the current library has not used until fits holds, and reports whether it does.
func (s *store) makeRoom(fits func() bool) bool {
	if fits() {
		return true
	}
	files := s.files.All()
	byAge := func(a, b string) int { return cmp.Compare(files[a].lastUsed, files[b].lastUsed) }
	for _, path := range slices.SortedFunc(maps.Keys(files), byAge) {
		if f := files[path]; f.lastUsed == s.generation || f.bytes == 0 {
			continue
		}
		s.drop(path)
		if fits() {
			return true
		}
	}
	return false
}

// file decodes a file unless it is there. Saying why one can't be shown is the checker's job.
func (s *store) file(path string) *file {
	if f := s.keep(path); f != nil {
		return f
	}
	f := &file{pictures: map[cut]*Picture{}, lastUsed: s.generation}
	s.files.Get(s.library, path, func() *file { return f })
	size, err := s.library.ImageSize(path)
	if err != nil {
		return f
	}
	bytes := 0
	if !level.IsBuiltin(path) {
		bytes = 4 * size.X * size.Y
	}
	if !s.makeRoom(func() bool { return s.bytes+bytes <= level.MaxMediaBytes }) {
		f.tooLarge = true
		return f
	}
	f.pixels = decode(s.library, path)
	if f.pixels != nil {
		f.size = f.pixels.Rect.Size()
		f.bytes = bytes
		s.bytes += bytes
	}
	return f
}

// image returns a file's pixels, or nil.
func (s *store) image(path string) *image.RGBA {
	f := s.file(path)
	if whole := f.pictures[f.whole()]; whole != nil {
		return s.atlas.Image(whole)
	}
	return f.pixels
}

// passingImage is image for pixels that are needed once. It keeps nothing.
func (s *store) passingImage(path string) *image.RGBA {
	if f, ok := s.files.Peek(path); ok {
		if whole := f.pictures[f.whole()]; whole != nil {
			return s.atlas.newImage(whole)
		}
	}
	return decode(s.library, path)
}

// whole returns all of a file as a picture.
func (s *store) whole(path string) *Picture { return s.picture(path, s.file(path).whole()) }

// picture returns a part of a file, or the placeholder.
func (s *store) picture(path string, c cut) *Picture {
	f := s.file(path)
	if p, ok := f.pictures[c]; ok {
		return p
	}
	if c.part.Empty() || !c.part.In(f.whole().part) {
		return s.placeholder
	}
	own := !level.IsBuiltin(path)
	if own && !s.makeRoom(func() bool { return s.texels < maxOwnTexels }) {
		return s.placeholder
	}
	img := s.image(path)
	if c == f.whole() {
		f.pixels = nil
	} else {
		img = copyPart(img, c)
	}
	p := s.atlas.add(img)
	texels := p.texels()
	if keyed := withoutKeyColors(img); keyed != nil {
		p.Keyed = s.atlas.add(keyed)
		texels *= 2
	}
	if own {
		f.texels += texels
		s.texels += texels
	}
	f.pictures[c] = p
	return p
}
