package typeface

import (
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

const noBreakSpace, narrowNoBreakSpace = '\u00a0', '\u202f'

// Letters returns one line of text as it is drawn: accents are joined to
// their letters, as fonts have them, and what has no shape is dropped.
func Letters(text string) []rune {
	return []rune(strings.Map(func(r rune) rune {
		switch {
		case r == noBreakSpace || r == narrowNoBreakSpace:
			return noBreakSpace
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r):
			return -1
		}
		return r
	}, norm.NFC.String(text)))
}

// Fit returns how many letters fit in some pixels, with spacing between them, and the pixels that those take.
func Fit(face font.Face, letters []rune, spacing fixed.Int26_6, pixels int) (count, width int) {
	x := fixed.I(0)
	for i, r := range letters {
		advance, _ := face.GlyphAdvance(r)
		if (x + advance).Ceil() > pixels {
			return i, width
		}
		width = (x + advance).Ceil()
		x += advance + spacing
	}
	return len(letters), width
}

// Wrap breaks text into lines of at most some pixels: at its own line ends, at
// spaces, between Chinese and Japanese characters, or else anywhere.
func Wrap(face font.Face, text string, spacing fixed.Int26_6, pixels int) (lines []string) {
	for paragraph := range strings.Lines(text) {
		rest := Letters(strings.TrimRightFunc(paragraph, unicode.IsSpace))
		for {
			fitting, _ := Fit(face, rest, spacing, pixels)
			fitting = max(fitting, 1)
			if fitting >= len(rest) {
				lines = append(lines, string(rest))
				break
			}
			end, next := lastBreak(rest, fitting)
			lines = append(lines, string(rest[:end]))
			rest = rest[next:]
		}
	}
	return lines
}

// lastBreak returns where a line of at most some letters ends, and where the next one starts.
func lastBreak(letters []rune, most int) (end, next int) {
	for i := most; i > 0; i-- {
		if letters[i] == ' ' {
			return i, i + 1
		}
		if breaksBetween(letters[i-1], letters[i]) && letters[i-1] != ' ' {
			return i, i
		}
	}
	return most, most
}

// Japanese typesetting starts no line with closing punctuation or a small kana, and ends none with an opening bracket.
const (
	neverFirst = "、。，．・：；！？…‥ー々ゝゞヽヾ〜～,.:;!?ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"
	fullWidth  = "、。，．・：；！？ー「」『』（）【】"
)

func breaksBetween(before, after rune) bool {
	if strings.ContainsRune(neverFirst, after) || unicode.In(after, unicode.Pe, unicode.Pf, unicode.Mn) || unicode.In(before, unicode.Ps, unicode.Pi) {
		return false
	}
	return Unspaced(before) || Unspaced(after)
}

// Unspaced reports whether a character is of a script that is written without spaces between words.
func Unspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune(fullWidth, r)
}
