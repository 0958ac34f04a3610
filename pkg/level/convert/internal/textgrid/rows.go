package textgrid

import (
	"regexp"
	"slices"
	"strings"
)

// rowFinder tells the rows of a paragraph from its titles and comments.
type rowFinder struct {
	lines []line
	rows  []row
	style style
	// named is set where the user chose the style.
	named bool
	// width is the usual number of cells in a line.
	width int
	// uses counts the cells that are too long to be codes.
	uses map[string]int
	// plain marks the lines without words, which are rows beyond doubt.
	plain []bool
}

func newRowFinder(lines []line, rows []row, s style, named bool) *rowFinder {
	f := &rowFinder{lines: lines, rows: rows, style: s, named: named, width: usualWidth(rows), uses: map[string]int{}, plain: make([]bool, len(rows))}
	for _, r := range rows {
		for _, cell := range r.cells {
			if s != characterStyle && !isCode(cell) {
				f.uses[cell]++
			}
		}
	}
	for i, r := range rows {
		if s == characterStyle {
			f.plain[i] = !isProse(strings.Join(r.cells, "")) && !strings.ContainsAny(lines[i].text, "{}\"`")
		} else {
			f.plain[i] = !slices.ContainsFunc(r.cells, f.isWord)
		}
		f.plain[i] = f.plain[i] && len(r.cells) > 0
	}
	return f
}

// isWord is false for a word that is used again and again, which is a symbol.
func (f *rowFinder) isWord(cell string) bool {
	return f.uses[cell] > 0 && (f.uses[cell] < 4 || f.style == spaceStyle && !f.named)
}

// runs returns the stretches of lines that are rows.
func (f *rowFinder) runs() [][]row {
	var all [][]row
	inRun := false
	above := -1 // the last plain line
	below := slices.Index(f.plain, true)
	for i, r := range f.rows {
		if f.plain[i] {
			above = i
			below = -1
			if next := slices.Index(f.plain[i+1:], true); next >= 0 {
				below = i + 1 + next
			}
		}
		isRow := f.plain[i] || len(r.cells) > 0 && f.isRowWithWords(i, above, below)
		if isRow && !inRun {
			all = append(all, nil)
		}
		if isRow {
			all[len(all)-1] = append(all[len(all)-1], r)
		}
		inRun = isRow
	}
	return all
}

// commentStart matches how a comment or a section's name starts.
var commentStart = regexp.MustCompile(`^\s*(//|/\*|-- |#+ \pL{2}|; |\[\pL+\])`)

// isRowWithWords takes the nearest plain lines above and below, or -1.
func (f *rowFinder) isRowWithWords(i, above, below int) bool {
	switch {
	case f.isShapedLike(i, i-1) || f.isShapedLike(i, i+1):
		return true
	case commentStart.MatchString(f.lines[i].text):
		return false
	case f.isFullRowOfSymbols(i):
		return true
	}
	return above >= 0 && below >= 0 && f.fitsBetween(f.rows[i].cells, f.rows[above], f.rows[below])
}

// isFullRowOfSymbols takes a line of the usual width whose cells are no words, or are found elsewhere too.
// Where the user named the separator, the width is enough.
func (f *rowFinder) isFullRowOfSymbols(i int) bool {
	cells := f.rows[i].cells
	if len(cells) != f.width || len(cells) < 2 {
		return false
	}
	repeated := slices.ContainsFunc(cells, func(cell string) bool { return f.uses[cell] > 1 })
	return f.named || f.isDelimited() && len(cells) > 2 && !hasSpaces(cells) && (repeated || !isProse(f.lines[i].text))
}

// isShapedLike reports whether line j is plain, and line i is mostly like it.
func (f *rowFinder) isShapedLike(i, j int) bool {
	if j < 0 || j >= len(f.rows) || !f.plain[j] {
		return false
	}
	a, b := f.rows[i].cells, f.rows[j].cells
	if f.style == characterStyle {
		return a[0] == b[0] && a[len(a)-1] == b[len(b)-1]
	}
	return len(a) == len(b) && 2*len(slices.DeleteFunc(slices.Clone(a), f.isWord)) > len(a)
}

// fitsBetween keeps a line in the middle of a grid, unless it is plainly a remark or the title of the next grid.
func (f *rowFinder) fitsBetween(cells []string, above, below row) bool {
	fullWidth := len(cells) == len(above.cells) || len(cells) == len(below.cells)
	if f.isDelimited() {
		return len(cells) > 1 && (fullWidth || !hasSpaces(cells))
	}
	shared := 0
	for _, cell := range cells {
		if cell == " " || slices.Contains(above.cells[:min(len(above.cells), 64)], cell) {
			shared++
		}
	}
	betweenGrids := isSolid(above.cells) && isSolid(below.cells)
	return fullWidth && !betweenGrids || 2*shared > len(cells)
}

func (f *rowFinder) isDelimited() bool { return f.style != characterStyle && f.style != spaceStyle }

func hasSpaces(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, " ") })
}
