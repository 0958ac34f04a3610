package export

import (
	"errors"

	"golang.org/x/sys/windows"
)

// inUse reports whether a file is a running program, or is open in one, so that Windows will not replace it.
func inUse(path string) bool {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	const shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	file, err := windows.CreateFile(name, windows.GENERIC_WRITE|windows.DELETE, shareAll, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(file) // nothing was written
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}
