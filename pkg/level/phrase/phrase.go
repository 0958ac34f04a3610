// Package phrase holds the words that the game itself says, which a game can
// replace with its own. A phrase is known by its English original.
package phrase

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Book is a game's replacements. The zero Book has none.
type Book struct{ byKey map[string]string }

// NewBook takes replacements by their originals. It passes over blank ones, and those of no phrase.
func NewBook(words map[string]string) Book {
	var book Book
	for _, typed := range slices.Sorted(maps.Keys(words)) {
		if _, known := Find(typed); !known || strings.TrimSpace(words[typed]) == "" {
			continue
		}
		if book.byKey == nil {
			book.byKey = map[string]string{}
		}
		book.byKey[key(typed)] = words[typed]
	}
	return book
}

// Say returns a phrase in the game's words. Any other text is returned as it is.
// fill is pairs of a placeholder, such as "{key}", and what takes its place.
func (b Book) Say(original string, fill ...string) string {
	text := original
	if len(b.byKey) > 0 {
		if own, replaced := b.byKey[key(original)]; replaced {
			text = own
		}
	}
	if len(fill) == 0 {
		return text
	}
	return strings.NewReplacer(fill...).Replace(text)
}

var plainPunctuation = strings.NewReplacer("…", "...", "’", "'")

// key evens out how an original may be typed: its letter case, spaces, apostrophes and dots.
func key(original string) string {
	return strings.ToLower(plainPunctuation.Replace(strings.Join(strings.Fields(original), " ")))
}

var originals = func() map[string]string {
	byKey := map[string]string{}
	for _, group := range groups {
		for _, original := range group.Phrases {
			byKey[key(original)] = original
		}
	}
	return byKey
}()

// Find returns the phrase that some text spells, as the table has it.
func Find(typed string) (original string, known bool) {
	original, known = originals[key(typed)]
	return original, known
}

var placeholder = regexp.MustCompile(`\{[^{}\s]+\}`)

// Mismatch lists the placeholders of an original that its replacement has lost, and those that only the replacement has.
func Mismatch(original, replacement string) (lost, unknown []string) {
	absentFrom := func(text string, names []string) []string {
		return slices.DeleteFunc(names, func(name string) bool { return strings.Contains(text, name) })
	}
	lost = absentFrom(replacement, placeholder.FindAllString(original, -1))
	unknown = absentFrom(original, placeholder.FindAllString(replacement, -1))
	return lost, unknown
}
