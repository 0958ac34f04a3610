package control

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// WholePath makes a path as it was typed absolute. A relative one starts from dir. It may be in quotes, as file managers copy it.
func WholePath(dir, typed string) string {
	path := strings.TrimSpace(typed)
	for _, quote := range []string{`"`, "'"} {
		if len(path) > 1 && strings.HasPrefix(path, quote) && strings.HasSuffix(path, quote) {
			path = path[1 : len(path)-1]
		}
	}
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		home, _ := os.UserHomeDir() // without one the path is not found, which its user says
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return path
}

var (
	quotedName  = regexp.MustCompile(`"[^"]+"`)
	quotedNames = regexp.MustCompile(`^\s*("[^"]+"\s*){2,}$`)
)

// splitNames reads several names, each in quotes. Any other text is one name.
func splitNames(typed string) []string {
	if !quotedNames.MatchString(typed) {
		return []string{typed}
	}
	names := quotedName.FindAllString(typed, -1)
	for i, name := range names {
		names[i] = strings.Trim(name, `"`)
	}
	return names
}

// joinNames is the reverse of splitNames.
func joinNames(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return `"` + strings.Join(names, `" "`) + `"`
}
