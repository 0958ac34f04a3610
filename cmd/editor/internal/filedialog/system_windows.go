package filedialog

import (
	"path/filepath"
	"runtime"

	"golang.org/x/sys/windows"
)

// prepareThread gives the goroutine a thread with COM, which the shell's dialogs need.
func prepareThread() (release func()) {
	runtime.LockOSThread()
	err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED)
	return func() {
		if err == nil {
			windows.CoUninitialize()
		}
		runtime.UnlockOSThread()
	}
}

var knownFolders = map[string]*windows.KNOWNFOLDERID{
	"Desktop": windows.FOLDERID_Desktop, "Documents": windows.FOLDERID_Documents, "Downloads": windows.FOLDERID_Downloads,
	"Pictures": windows.FOLDERID_Pictures, "Music": windows.FOLDERID_Music,
}

// userFolder asks Windows, since OneDrive moves these folders.
func userFolder(home, name string) string {
	if dir, err := windows.KnownFolderPath(knownFolders[name], windows.KF_FLAG_DEFAULT); err == nil {
		return dir
	}
	return filepath.Join(home, name)
}

// drives does not look into them, since an empty or a remote one can take seconds to answer.
func drives() []Place {
	letters, _ := windows.GetLogicalDrives() // without them a path can still be typed
	var places []Place
	for i := range 26 {
		if letters&(1<<i) != 0 {
			name := string(rune('A'+i)) + ":"
			places = append(places, Place{Name: name, Dir: name + `\`})
		}
	}
	return places
}
