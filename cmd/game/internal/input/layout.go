package input

import (
	"strings"
	"unicode"
)

// Layout gives the character that a key types on the player's keyboard, or "" where that is unknown.
// Keys are bound and stored by their place, so a layout changes only what the player is shown. It may be nil.
type Layout func(key string) string

var placeLabels = strings.NewReplacer("Arrow", "", "Digit", "", "Numpad", "Pad ", "Wheel", "Wheel ",
	"Mouse1", "Left click", "Mouse2", "Right click", "Mouse3", "Middle click", "Mouse", "Mouse ")

var buttonLabels = strings.NewReplacer("PadUp", "D-pad up", "PadDown", "D-pad down", "PadLeft", "D-pad left", "PadRight", "D-pad right",
	"PadLS", "Left stick click", "PadRS", "Right stick click", padPrefix, "")

// Label names keys for the player.
func (l Layout) Label(keys ...string) string {
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = l.label(key)
	}
	return strings.Join(labels, ",  ")
}

func (l Layout) label(key string) string {
	if IsButton(key) {
		return buttonLabels.Replace(key)
	}
	typed := ""
	if l != nil && variesByLayout(key) {
		typed = l(key)
	}
	switch {
	case typed == ",": // in a list it would be taken for the separator
		return "Comma"
	case typed == ".":
		return "Period"
	case typed == "" || strings.ContainsFunc(typed, notInFont):
		return placeLabels.Replace(key)
	}
	return strings.ToUpper(typed)
}

// variesByLayout is true of the letters and the punctuation. Every keyboard has the digits in the same places.
func variesByLayout(key string) bool {
	switch strings.ToLower(key) {
	case "backquote", "minus", "equal", "bracketleft", "bracketright", "backslash", "intlbackslash",
		"semicolon", "quote", "comma", "period", "slash":
		return true
	}
	return len(key) == 1 && unicode.IsLetter(rune(key[0]))
}

// notInFont is true outside the scripts that the game's font has. Keyboards for others show the US letters too.
func notInFont(r rune) bool {
	return r <= ' ' || r > unicode.MaxLatin1 && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}
