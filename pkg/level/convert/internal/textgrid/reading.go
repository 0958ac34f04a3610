package textgrid

import (
	"regexp"
	"slices"
	"strings"
)

// reading is a paragraph as one style splits it.
type reading struct {
	style style
	// grids holds the runs of rows, without the titles, comments and sizes around them.
	grids [][]row
	cells int
}

// bestReading starts from the style that most lines seem to be in. Where that
// loses rows or leaves them ragged, it takes another that gives a rectangle.
func bestReading(lines []line, named *style, room int) (reading, error) {
	if named != nil {
		return readAs(lines, *named, true, room)
	}
	best, err := readAs(lines, styleOf(lines), false, room)
	if err != nil {
		return best, err
	}
	for _, s := range rivalsOf(best.style) {
		if s != characterStyle && !slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, s.separator) }) {
			continue
		}
		if best.isRectangle() && best.rows() == len(lines) && !isDrawing(lines, best) {
			break
		}
		if other, err := readAs(lines, s, false, room); err == nil && other.beats(best, lines) {
			best = other
		}
	}
	return best, nil
}

// rivalsOf lists the styles that can be mistaken for one: spaces, tabs and bars occur in drawings too.
func rivalsOf(s style) []style {
	switch s {
	case characterStyle:
		return []style{semicolonStyle, commaStyle}
	case spaceStyle, tabStyle, barStyle:
		return []style{characterStyle}
	}
	return nil
}

func readAs(lines []line, s style, named bool, room int) (reading, error) {
	r := reading{style: s}
	rows := make([]row, len(lines))
	for i, l := range lines {
		rows[i] = row{s.split(l.text), l.number}
		r.cells += len(rows[i].cells)
		if r.cells > room {
			return r, errTooLarge
		}
	}
	for _, run := range newRowFinder(lines, rows, s, named).runs() {
		r.grids = append(r.grids, trimEdges(run, s))
	}
	return r, nil
}

func (r reading) rows() int {
	count := 0
	for _, grid := range r.grids {
		count += len(grid)
	}
	return count
}

func (r reading) isRectangle() bool {
	if len(r.grids) == 0 {
		return false
	}
	width := len(r.grids[0][0].cells)
	return width > 1 && !slices.ContainsFunc(slices.Concat(r.grids...), func(r row) bool { return len(r.cells) != width })
}

func (r reading) beats(other reading, lines []line) bool {
	needed := other.rows()
	if !other.isRectangle() && sizeLine.MatchString(lines[0].text) {
		needed-- // among ragged rows, a line with the size passes for one more
	}
	switch {
	case r.rows() < max(2, needed):
		return false
	case isDrawing(lines, other):
		return true
	}
	return r.isRectangle() && (r.rows() > other.rows() || !other.isRectangle())
}

var (
	// wallRun matches a stretch of wall in a drawing that is made of digits.
	wallRun = regexp.MustCompile(`\d{3}`)
	// wideGap matches more space than a separator takes, unless it lines up columns.
	wideGap = regexp.MustCompile(`\S {3,}\S`)
	word    = regexp.MustCompile(`\S+`)
)

// isDrawing reports whether what was read as numbers between spaces is walls of digits with open cells between them.
func isDrawing(lines []line, r reading) bool {
	has := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(lines, func(l line) bool { return pattern.MatchString(l.text) })
	}
	if r.style != spaceStyle || len(r.grids) == 0 || !has(wideGap) || !has(wallRun) {
		return false
	}
	var rows []string
	for _, row := range slices.Concat(r.grids...) {
		rows = append(rows, lines[row.line-lines[0].number].text)
	}
	return !linesUp(rows, 0) && !linesUp(rows, 1)
}

// linesUp reports whether the cells of all rows start (edge 0) or end (edge 1) in the same columns, as far as each row goes.
func linesUp(rows []string, edge int) bool {
	var columns []int
	for _, text := range rows {
		for i, cell := range word.FindAllStringIndex(text, -1) {
			if i == len(columns) {
				columns = append(columns, cell[edge])
			}
			if columns[i] != cell[edge] {
				return false
			}
		}
	}
	return true
}
