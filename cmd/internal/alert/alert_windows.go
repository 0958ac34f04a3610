package alert

import (
	"os"

	"golang.org/x/sys/windows"
)

func show(title, text string) {
	if _, err := os.Stderr.Stat(); err == nil {
		return // a console, a file or a pipe has the message
	}
	title16, _ := windows.UTF16PtrFromString(title) // a text with a NUL in it shows as none
	text16, _ := windows.UTF16PtrFromString(text)
	_, _ = windows.MessageBox(0, text16, title16, windows.MB_OK|windows.MB_ICONERROR) // there is nowhere left to report to
}
