//go:build !windows

package menu

import (
	"net/url"

	"fyne.io/fyne/v2"
)

// openPath has the desktop show a file or a folder.
func openPath(app fyne.App, absolute string) error {
	return app.OpenURL(&url.URL{Scheme: "file", Path: absolute})
}
