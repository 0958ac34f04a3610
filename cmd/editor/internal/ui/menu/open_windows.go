package menu

import (
	"fyne.io/fyne/v2"
	"golang.org/x/sys/windows"
)

// openPath has the desktop show a file or a folder. It passes the path itself, since a
// file URL would have its accents escaped, which not every handler reads as UTF-8.
func openPath(_ fyne.App, absolute string) error {
	path, err := windows.UTF16PtrFromString(absolute)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, path, nil, nil, windows.SW_SHOWNORMAL)
}
