package paint

import (
	"strings"

	"raysmith/pkg/level/phrase"
	"raysmith/pkg/level/typeface"
)

// SetLanguage gives the canvas a game's font, which is nil for the built-in one, and its own words.
func (c *Canvas) SetLanguage(font *typeface.Typeface, words phrase.Book) {
	c.book = words
	if font != c.font {
		c.lettering = lettering{font: font}
		c.age()
	}
}

// Say is that of the game's phrase.Book.
func (c *Canvas) Say(original string, fill ...string) string { return c.book.Say(original, fill...) }

// Capitals returns a text in capital letters, unless the font lacks one of those.
func (c *Canvas) Capitals(text string) string {
	upper := strings.ToUpper(text)
	if upper != text && len(c.font.Missing(upper)) > len(c.font.Missing(text)) {
		return text
	}
	return upper
}

// CountWords is for how long a text takes to read. Two characters of a script without spaces count as a word.
func CountWords(text string) int {
	unspaced := 0
	for _, r := range text {
		if typeface.Unspaced(r) {
			unspaced++
		}
	}
	return len(strings.Fields(text)) + unspaced/2
}
