// Package filedialog asks the system for files: through the desktop's own dialog, where there is one,
// and for the places that the editor's chooser offers where there is none. It only ever gives paths, and opens no file.
package filedialog

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// Request says what to ask for.
type Request struct {
	// Title is the dialog's, and Verb its button's.
	Title, Verb string
	// Dir is where it starts, and Name what it suggests.
	Dir, Name string
	// Extensions, with their dots, are those of the files listed; none lists all.
	// A new file's name gets the first where it has none of its own.
	Extensions []string
	// Writes asks for a file that need not exist, and before one is replaced or its folder is made.
	Writes bool
	// Folder asks for a folder that exists.
	Folder bool
	// Multiple asks for any number of files that exist.
	Multiple bool
}

// WithExtension completes the path of a file that is to be written.
func (r Request) WithExtension(path string) string {
	if r.Writes && filepath.Ext(path) == "" && len(r.Extensions) > 0 {
		return path + r.Extensions[0]
	}
	return path
}

// Dialog shows the system's dialog and waits for it. It returns no paths where the user has cancelled.
// After an error nothing has been chosen, and the editor's own chooser should ask.
type Dialog func(context.Context, Request) ([]string, error)

// ErrUnavailable is the error of a system that has no dialog for a request.
var ErrUnavailable = errors.New("the system has no such file dialog")

// System returns the system's dialog, or nil where there can be none or the user has turned it off.
// x11Window, unless it is 0, is the window that it belongs to.
func System(x11Window uintptr) Dialog {
	if os.Getenv("RAYSMITH_FILE_DIALOG") == "own" {
		return nil
	}
	return system(x11Window)
}
