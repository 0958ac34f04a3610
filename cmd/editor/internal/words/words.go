// Package words puts counts, lists and errors into the sentences that the editor shows.
package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital starts a text with a capital letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence makes one of an error's text. A file's name at its start keeps its spelling.
func Sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, "./") {
		text = Capital(text)
	}
	if text == "" || strings.HasSuffix(text, ".") || strings.Contains(text, "\n") {
		return text
	}
	return text + "."
}

// Explain is Sentence for an error, without the name of a system call that failed.
func Explain(err error) string {
	text := err.Error()
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		text = strings.Replace(text, failed.Op+" "+failed.Path, failed.Path, 1)
	}
	return Sentence(text)
}

// Count is a number with the singular or the plural of its noun.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Bullets is a list with a line for each item.
func Bullets(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "• " + strings.Join(items, "\n• ")
}

// Spaced spells a key of a file as words: "floorHeights" is "floor heights".
func Spaced(key string) string {
	var text strings.Builder
	for _, letter := range key {
		if unicode.IsUpper(letter) {
			text.WriteByte(' ')
		}
		text.WriteRune(unicode.ToLower(letter))
	}
	return text.String()
}
