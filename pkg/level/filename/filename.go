// Package filename finds files as Windows and macOS do: in any letter case, and whichever way an accent is encoded.
// With it a game that plays on one system plays on the others, from a zip and on the web too.
package filename

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Among returns the one of some names that a clean path leads to: itself, or else another spelling of it.
// Where there is none it returns the path.
func Among(names []string, name string) string {
	if slices.Contains(names, name) {
		return name
	}
	if i := slices.IndexFunc(names, func(other string) bool { return Same(other, name) }); i >= 0 {
		return names[i]
	}
	return name
}

// Same reports whether two clean paths lead to the same file, unless a folder has both spellings.
func Same(a, b string) bool { return a == b || fold(a) == fold(b) }

func fold(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

// IsMacMetadata reports whether a path is one that macOS adds to zips, and to drives of other systems.
// Such a file is named like the one that it describes, after "._".
func IsMacMetadata(name string) bool {
	return strings.HasPrefix(path.Base(name), "._") || strings.Contains("/"+name+"/", "/__MACOSX/")
}

// Index looks up names in a file system. It lists each folder once, and so does not
// see later changes. Several goroutines may use it.
type Index struct {
	files fs.FS

	mutex    sync.Mutex
	listings map[string]listing
}

// listing holds the names in one folder, by what fold makes of them.
type listing map[string][]string

// NewIndex returns an Index that has listed nothing yet.
func NewIndex(files fs.FS) *Index { return &Index{files: files, listings: map[string]listing{}} }

// Find returns a path as the file system spells it, and whether it is there. An exact match comes before any other.
// Of a path that is not there, it respells as much as is.
func (x *Index) Find(name string) (spelt string, found bool) {
	if !fs.ValidPath(name) || name == "." {
		return name, name == "."
	}
	x.mutex.Lock()
	defer x.mutex.Unlock()
	return x.findBelow(".", name)
}

// Open implements fs.FS. It opens the file of exactly that name, or else the one that Find gives.
func (x *Index) Open(name string) (fs.File, error) {
	f, err := x.files.Open(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	if spelt, found := x.Find(name); found {
		return x.files.Open(spelt)
	}
	return nil, err
}

// findBelow tries each spelling of a folder, since a zip may hold both Art/a.png and art/b.png.
func (x *Index) findBelow(dir, name string) (string, bool) {
	first, rest, deeper := strings.Cut(name, "/")
	closest := path.Join(dir, name)
	for i, spelling := range x.spellings(dir, first) {
		if !deeper {
			return path.Join(dir, spelling), true
		}
		spelt, found := x.findBelow(path.Join(dir, spelling), rest)
		if found {
			return spelt, true
		}
		if i == 0 {
			closest = spelt
		}
	}
	return closest, false
}

// spellings lists the entries of a folder that match a name, with an exact match first.
func (x *Index) spellings(dir, name string) []string {
	names := x.list(dir)
	if len(names) == 0 && isFolder(x.files, path.Join(dir, name)) {
		return []string{name} // dir may be entered, but not listed
	}
	matches := names[fold(name)]
	if i := slices.Index(matches, name); i > 0 {
		return slices.Concat([]string{name}, matches[:i], matches[i+1:])
	}
	return matches
}

func isFolder(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && info.IsDir()
}

func (x *Index) list(dir string) listing {
	names, ok := x.listings[dir]
	if ok {
		return names
	}
	names = listing{}
	entries, _ := fs.ReadDir(x.files, dir) // a folder that can't be listed has nothing to offer
	for _, entry := range entries {
		key := fold(entry.Name())
		names[key] = append(names[key], entry.Name())
	}
	x.listings[dir] = names
	return names
}
