package command

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// The keys that the toolkit calls Prior and Next.
const (
	PageUp   = "Page Up"
	PageDown = "Page Down"
)

var keyNames = map[fyne.KeyName]string{fyne.KeyPageUp: PageUp, fyne.KeyPageDown: PageDown}

// KeyName returns a key's name as commands spell it.
func KeyName(name fyne.KeyName) string { return cmp.Or(keyNames[name], string(name)) }

// Shortcut returns the toolkit's form of a command's key, or nil for "".
func Shortcut(key string) fyne.Shortcut {
	if s := textShortcut(key); s != nil || key == "" {
		return s
	}
	key, ctrl := strings.CutPrefix(key, "Ctrl+")
	key, shift := strings.CutPrefix(key, "Shift+")
	s := &desktop.CustomShortcut{KeyName: fyne.KeyName(key)}
	for name, spelt := range keyNames {
		if key == spelt {
			s.KeyName = name
		}
	}
	if ctrl {
		s.Modifier |= fyne.KeyModifierShortcutDefault
	}
	if shift {
		s.Modifier |= fyne.KeyModifierShift
	}
	return s
}

// textShortcut returns the toolkit's own shortcut for a key that has one, or nil.
func textShortcut(key string) fyne.Shortcut {
	switch key {
	case "Ctrl+Z":
		return &fyne.ShortcutUndo{}
	case "Ctrl+Y":
		return &fyne.ShortcutRedo{}
	case "Ctrl+X":
		return &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}
	case "Ctrl+C":
		return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	case "Ctrl+V":
		return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	case "Ctrl+A":
		return &fyne.ShortcutSelectAll{}
	}
	return nil
}
