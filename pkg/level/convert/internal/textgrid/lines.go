package textgrid

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// line is a line of a file that has something on it.
type line struct {
	text   string
	number int
}

// style is a way to split a line into cells.
type style struct {
	name string
	// word is what users call its separator.
	word string
	// separator is "" for a grid of characters, and " " for any run of spaces.
	separator string
}

var (
	characterStyle = style{"grid of characters", "none", ""}
	spaceStyle     = style{"space-separated grid", "space", " "}
	tabStyle       = style{"tab-separated grid", "tab", "\t"}
	commaStyle     = style{"comma-separated grid", "comma", ","}
	semicolonStyle = style{"semicolon-separated grid", "semicolon", ";"}
	barStyle       = style{"bar-separated grid", "bar", "|"}
	delimited      = []style{semicolonStyle, commaStyle, tabStyle, barStyle}
	// nameable is in the order in which users are offered them.
	nameable = []style{commaStyle, semicolonStyle, tabStyle, barStyle, spaceStyle, characterStyle}

	trailingComment = regexp.MustCompile(`\s+(//|#\s*\pL{2}).*$`)
)

// Separators lists the words for the usual separators.
func Separators() []string {
	words := make([]string, len(nameable))
	for i, s := range nameable {
		words[i] = s.word
	}
	return words
}

// styleNamed takes one of Separators, or the separating character itself. It returns nil for "".
func styleNamed(separator string) (*style, error) {
	if separator == "" {
		return nil, nil
	}
	if separator == `\t` { // as it is typed in a shell
		separator = "\t"
	}
	for _, s := range nameable {
		if strings.EqualFold(separator, s.word) || separator == s.separator {
			return &s, nil
		}
	}
	if utf8.RuneCountInString(separator) > 1 {
		return nil, fmt.Errorf("%.40q is not a separator: expected one character, or %s", separator, strings.Join(Separators(), ", "))
	}
	return &style{fmt.Sprintf("grid separated by %q", separator), separator, separator}, nil
}

func isEmptyLine(text string) bool { return strings.Trim(text, " \t\n,;\"\u00a0\x1a") == "" }

// blankLines holds, by line number, the lengths of the lines that have only spaces and separators.
type blankLines map[int]int

// paragraphs splits a text at its empty lines.
func paragraphs(text string) ([][]line, blankLines, error) {
	const mostLines, longestLine = 16 * level.MaxSize, 256 * level.MaxSize
	all, n, kept := [][]line{nil}, 0, 0
	blanks := blankLines{}
	for text := range strings.Lines(text) {
		n++
		if len(text) > 1 && len(blanks) < mostLines && isEmptyLine(text) {
			blanks[n] = len(text) - 1
		}
		last := &all[len(all)-1]
		switch {
		case !isEmptyLine(text):
			*last = append(*last, line{strings.TrimRight(text, " \n\u00a0\x1a"), n})
			kept++
		case *last != nil:
			all = append(all, nil)
		}
		if kept > mostLines || len(text) > longestLine {
			return nil, nil, errTooLarge
		}
	}
	return all, blanks, nil
}

// styleOf is the style in which most of a paragraph's first lines are written.
func styleOf(lines []line) style {
	best, most := characterStyle, 0
	lines = lines[:min(len(lines), 64)]
	for _, s := range append(slices.Clone(delimited), spaceStyle) {
		cells := 0
		for _, l := range lines {
			if row := s.split(l.text); s.fits(l.text, row) {
				cells += len(row)
			}
		}
		// A tab-separated line is space-separated too, and one with ", " has as many words as cells.
		if cells > most {
			best, most = s, cells
		}
	}
	if best == spaceStyle || best == tabStyle || best == barStyle {
		if slices.ContainsFunc(lines, func(l line) bool { return isUnbrokenWall(l.text, lines, best) }) {
			return characterStyle
		}
	}
	// A size line such as "5,4" does not speak for the rows of characters under it.
	separated := 0
	for _, l := range lines {
		if text := strings.TrimSpace(l.text); best.fits(l.text, best.split(l.text)) {
			separated++
		} else if len(text) > 2 && !isProse(text) && !strings.ContainsAny(text, ",;") {
			separated--
		}
	}
	if separated <= 0 {
		return characterStyle
	}
	return best
}

// fits reports whether a line has this style's separator, and mostly cells between.
func (s style) fits(text string, cells []string) bool {
	if s == spaceStyle && len(cells) < 2 || s == tabStyle && !strings.Contains(strings.TrimSpace(text), "\t") {
		return false
	}
	good := 0
	for i, cell := range cells {
		if isCode(cell) || s != spaceStyle && i > 0 && !strings.Contains(cell, " ") && slices.Contains(cells[:min(i, 16)], cell) {
			good++
		}
	}
	return (s == spaceStyle || strings.Contains(text, s.separator)) && 2*good > len(cells)
}

// numberedSymbol matches a cell such as W-7.
var numberedSymbol = regexp.MustCompile(`^\pL[-_]\d{1,3}$`)

// isCode reports whether a cell is a number, a numbered symbol, or as short as a symbol is.
func isCode(cell string) bool {
	_, isNumber := number(cell)
	return isNumber || numberedSymbol.MatchString(cell) || utf8.RuneCountInString(cell) <= 2 && (len(cell) != 2 || cell[0] != cell[1] && !strings.ContainsAny(cell, ",;"))
}

// isUnbrokenWall reports whether a line is the edge of a drawing whose other
// lines, such as "#   #", only seem to be separated cells.
func isUnbrokenWall(text string, lines []line, s style) bool {
	wall := strings.TrimSpace(text)
	if len(s.split(wall)) != 1 || len(wall) < 3 || isProse(wall) {
		return false
	}
	return slices.ContainsFunc(lines, func(l line) bool {
		other := strings.TrimSpace(l.text)
		return len(s.split(other)) > 1 && len(other) <= len(wall) && (other[0] == wall[0] || other[0] == '|' && wall[0] == '+')
	})
}

// split returns a line's cells, without the empty ones at its end.
func (s style) split(text string) []string {
	const most = 16 * level.MaxSize // a spreadsheet's padding may be wider than a map
	if strings.ContainsAny(text, "/#") && (s != characterStyle || strings.Contains(text, " //")) {
		text = trailingComment.ReplaceAllString(text, "")
	}
	var cells []string
	switch s {
	case characterStyle:
		return characters(strings.TrimRight(text[:min(len(text), most)], " \t"))
	case spaceStyle:
		cells = strings.Fields(text)
	default:
		cells = strings.SplitN(strings.TrimSuffix(text, ";"), s.separator, most)
	}
	for i, cell := range cells {
		cells[i] = unquote(strings.TrimSpace(cell))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func unquote(cell string) string {
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		return strings.TrimSpace(cell[1 : n-1])
	}
	return cell
}

func characters(text string) []string { return strings.Split(string(draft.ExpandTabs(text)), "") }

// isProse reports whether a text has a word in it: three different letters in a row.
func isProse(text string) bool {
	var a, b rune
	for _, c := range text {
		if !unicode.IsLetter(c) {
			c = 0
		}
		if a != 0 && b != 0 && c != 0 && a != b && b != c && a != c {
			return true
		}
		a, b = b, c
	}
	return false
}
