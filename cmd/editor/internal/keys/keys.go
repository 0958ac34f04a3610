// Package keys says which command a key may stand for, on any keyboard layout. It knows no toolkit.
//
// Commands spell their keys as a US keyboard does. A key runs the command of the character
// that is printed on it or, where that has none, the command of the US key in the same place.
package keys

import "slices"

// Layout returns, for a scan code of the keyboard's main block, the US key in that place and the
// character that the key types now, both in capitals. For any other key both are "".
type Layout func(scanCode int) (place, character string)

// Press is a key that has gone down.
type Press struct {
	// Name is the toolkit's: a Latin letter, a sign, a digit by its place, "F5" and the like, or "".
	Name string
	// Place and Character are the Layout's.
	Place, Character string
	// Ctrl is Command on macOS.
	Ctrl, Shift bool
}

// Spellings lists the commands' keys that the press may stand for, such as "Ctrl+Shift+S". The first that has a command counts.
func (p Press) Spellings() []string {
	names := []string{p.Name, p.Character}
	// Ctrl+W on a French keyboard is not meant as Ctrl+Z, which has a key of its own there.
	if !p.Ctrl || !isLatinLetter(p.Name) {
		names = append(names, p.Place)
	}
	var spellings []string
	for _, name := range names {
		if s := p.spell(name); name != "" && !slices.Contains(spellings, s) {
			spellings = append(spellings, s)
		}
	}
	return spellings
}

// MenuSpelling is the key that the toolkit looks for in the menus by itself, where Ctrl is held.
func (p Press) MenuSpelling() string {
	if p.Name == "" && isLatinLetter(p.Place) {
		return p.spell(p.Place)
	}
	return p.spell(p.Name)
}

func (p Press) spell(name string) string {
	if p.Shift {
		name = "Shift+" + name
	}
	if p.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}

func isLatinLetter(name string) bool { return len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z' }
