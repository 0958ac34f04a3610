package bundle

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"raysmith/pkg/level/filename"
)

// The limits of a bundle.
const (
	MaxBytes = 512 << 20 // of all its files, unpacked
	MaxFiles = 20_000
	maxName  = 255
	// maxIndexBytes is room for the zip's list of that many files.
	maxIndexBytes = MaxFiles * (maxName + 128)
)

// DefaultName is that of the bundle which the game opens where it finds one beside itself.
const DefaultName = "game.zip"

// Bundle is the files of an opened bundle. None is a link, and none yields more than it declares.
// Like a level.Folder, it finds a name in any letter case.
type Bundle struct {
	fs.FS
	file io.Closer
}

// Is reports whether a file starts as a zip does.
func Is(file string) bool {
	f, err := os.Open(file)
	if err != nil {
		return false
	}
	defer f.Close()
	var head [2]byte
	_, err = f.ReadAt(head[:], 0)
	return err == nil && string(head[:]) == "PK"
}

// Open opens a bundle on disk, which is read as it is needed until Close.
func Open(file string) (*Bundle, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	var b *Bundle
	info, err := f.Stat()
	if err == nil {
		b, err = Read(f, info.Size())
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	b.file = f
	return b, nil
}

// Close lets go of the file that Open opened.
func (b *Bundle) Close() error {
	if b.file == nil {
		return nil
	}
	return b.file.Close()
}

// Read opens a bundle, or a game's folder that was zipped by hand. It checks
// every name and the limits before anything is unpacked.
func Read(r io.ReaderAt, size int64) (*Bundle, error) {
	index := &metered{ReaderAt: r, left: maxIndexBytes}
	z, err := zip.NewReader(index, size)
	if errors.Is(err, errTooMany) {
		return nil, errTooMany
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // admit says which path
		return nil, fmt.Errorf("damaged, or not a bundle: %w", err)
	}
	index.free = true
	var all inventory
	for _, f := range z.File {
		f.Name = entryName(f.Name)
		if f.Mode().Type()&^fs.ModeDir != 0 {
			return nil, fmt.Errorf("%q is a link or a device, which a bundle can't hold", f.Name)
		}
		if err := all.admit(f.Name, f.UncompressedSize64); err != nil {
			return nil, err
		}
	}
	z.File = slices.DeleteFunc(z.File, func(f *zip.File) bool { return filename.IsMacMetadata(f.Name) })
	top, ok := gameFolder(z.File)
	if !ok {
		return nil, errors.New("not a bundle: it holds no level")
	}
	files, err := fs.Sub(z, top)
	if err != nil {
		return nil, err
	}
	return &Bundle{FS: filename.NewIndex(files)}, nil
}

// entryName corrects what programs on Windows write: backslashes, and a DOS code page in place of UTF-8.
// A zip does not say which page. Western Europe's has all the letters of the American one, in the same places.
func entryName(stored string) string {
	if !utf8.ValidString(stored) {
		stored, _ = charmap.CodePage850.NewDecoder().String(stored) // every byte has a meaning
	}
	return strings.ReplaceAll(stored, `\`, "/")
}

// gameFolder finds the levels, since zipping a folder puts its name in front of every file.
// They are in the topmost folder that has JSON files, other than a hidden one such as an IDE's.
func gameFolder(entries []*zip.File) (string, bool) {
	var dirs []string
	for _, f := range entries {
		if strings.HasSuffix(f.Name, ".json") {
			dirs = append(dirs, path.Dir(f.Name))
		}
	}
	if len(dirs) == 0 {
		return "", false
	}
	rank := func(dir string) int {
		switch {
		case dir == ".":
			return -1
		case strings.Contains("/"+dir, "/."):
			return maxName + strings.Count(dir, "/")
		}
		return strings.Count(dir, "/")
	}
	return slices.MinFunc(dirs, func(a, b string) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a, b)) }), true
}

var errTooMany = fmt.Errorf("past the limit of %d files for a bundle", MaxFiles)

// metered stops package zip, which reads its whole index into memory, at a limit.
type metered struct {
	io.ReaderAt
	left int
	free bool
}

func (m *metered) ReadAt(p []byte, offset int64) (int, error) {
	if !m.free {
		m.left -= len(p)
		if m.left < 0 {
			return 0, errTooMany
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// inventory holds the entries of one zip to the limits.
type inventory struct {
	entries int
	bytes   uint64
	// isFolder has every name, and every folder on the way to one.
	isFolder map[string]bool
}

func (v *inventory) admit(entry string, size uint64) error {
	name, folder := strings.CutSuffix(entry, "/")
	name = strings.TrimPrefix(name, "./")
	switch v.entries++; {
	case v.entries > MaxFiles:
		return errTooMany
	case size > MaxBytes-v.bytes:
		return fmt.Errorf("past the limit of %d MiB for an unpacked bundle", MaxBytes>>20)
	case len(name) > maxName:
		return fmt.Errorf("the path %.40q… is longer than the limit of %d bytes", name, maxName)
	case name == "." && folder:
		return nil
	case !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, ":\x00"):
		return fmt.Errorf("%q is not a path inside the bundle", entry)
	}
	v.bytes += size
	if v.isFolder == nil {
		v.isFolder = map[string]bool{}
	}
	for ; name != "."; name, folder = path.Dir(name), true {
		if was, seen := v.isFolder[name]; seen && (!was || !folder) {
			return fmt.Errorf("%q is in the bundle twice", name)
		} else if seen {
			break
		}
		v.isFolder[name] = folder
	}
	return nil
}
