package draft

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

// Source is the file being imported, the files around it, and what is gathered on the way.
type Source struct {
	Map File
	// Pictures, if set, is a folder that the user pointed to for what is not found otherwise.
	Pictures fs.FS
	// Walls is the layer that the user chose, if any.
	Walls string
	// Separator is the one between a text grid's cells that the user named, if any.
	Separator string

	Notes []string
	// Missing holds the files that were looked for in vain, as the file names them.
	Missing []string
	// Files holds the level's pictures by their paths in its folder.
	Files map[string][]byte
	// Err is set once the pictures pass a limit.
	Err error

	noted      map[string]bool
	fileNames  Names
	read, kept int // bytes of decoded pictures
}

const maxNotes = 200

// Note tells the user, once, of something that was guessed, changed or left out.
func (s *Source) Note(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if len(s.Notes) >= maxNotes {
		text = "There are more notes than can be shown."
	}
	if s.noted == nil {
		s.noted = map[string]bool{}
	}
	if !s.noted[text] {
		s.noted[text], s.Notes = true, append(s.Notes, text)
	}
}

// Miss records a file that was looked for in vain.
func (s *Source) Miss(ref string) {
	if len(s.Missing) < maxNotes && !slices.Contains(s.Missing, ref) {
		s.Missing = append(s.Missing, ref)
	}
}

// File is a file in a file system.
type File struct {
	FS   fs.FS
	Name string
}

// Bytes reads the file, unless it passes the limit.
func (f File) Bytes() ([]byte, error) {
	r, err := f.FS.Open(f.Name)
	if err != nil {
		return nil, pathless(err)
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, level.MaxFileBytes+1))
	if len(data) > level.MaxFileBytes {
		return nil, fmt.Errorf("larger than the limit of %d MiB for a file", level.MaxFileBytes>>20)
	}
	return data, pathless(err)
}

// pathless drops the path inside the file system, which is not one that the user typed.
func pathless(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// Text reads the file as text whose lines end in "\n".
func (f File) Text() (string, error) {
	data, err := f.Bytes()
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n"), err
}

// Stem is a path's last part without its extension.
func Stem(name string) string {
	base := path.Base(level.CleanPath(name))
	return strings.TrimSuffix(base, path.Ext(base))
}

// Find looks for a file that from refers to. Such paths are often written for
// another working folder or another machine, so after the path itself it tries
// the folders above, and then ever shorter ends of the path.
func (s *Source) Find(from File, ref string) (File, bool) {
	const above, longest = 4, 16
	clean := level.CleanPath(strings.TrimSpace(ref))
	exact := path.Join(path.Dir(from.Name), clean)
	if path.IsAbs(clean) {
		exact = clean[1:]
	}
	if f, ok := lookUp(from.FS, ".", exact); ok {
		return f, true
	}
	parts := strings.Split(strings.TrimPrefix(clean, "/"), "/")
	parts = parts[max(0, len(parts)-longest):]
	for i := range parts {
		if f, ok := lookUp(s.Pictures, ".", path.Join(parts[i:]...)); ok {
			return f, true
		}
	}
	for i := range parts {
		dir, end := path.Dir(from.Name), path.Join(parts[i:]...)
		for up := 0; up <= above; up, dir = up+1, path.Dir(dir) {
			if f, ok := lookUp(from.FS, dir, end); ok {
				if i > 0 {
					s.Note("%q is not there, so %q is used.", ref, strings.Repeat("../", up)+end)
				}
				return f, true
			}
		}
	}
	return File{}, false
}

// lookUp finds a regular file, in any letter case as Windows and macOS do.
func lookUp(files fs.FS, dir, name string) (File, bool) {
	name = path.Join(dir, name)
	if files == nil || !fs.ValidPath(name) {
		return File{}, false
	}
	if _, err := fs.Stat(files, name); err != nil {
		name, _ = filename.NewIndex(files).Find(name)
	}
	info, err := fs.Stat(files, name)
	return File{files, name}, err == nil && info.Mode().IsRegular()
}

// ExpandTabs replaces tabs by spaces, to stops at every fourth column.
func ExpandTabs(line string) []rune {
	var out []rune
	for _, r := range line {
		if r != '\t' {
			out = append(out, r)
			continue
		}
		out = append(out, []rune("    ")[len(out)%4:]...)
	}
	return out
}

// CharName is the symbol for a character in a map.
func CharName(r rune) string {
	if r == ' ' || r == '\u00a0' {
		return Space
	}
	return string(r)
}

// Space is the symbol for a space.
const Space = "space"
