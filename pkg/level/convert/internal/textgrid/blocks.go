package textgrid

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// findBlocks finds the grids that are written one row to a line. named is the user's choice of style, or nil.
func findBlocks(text string, named *style) ([]*table, error) {
	all, blanks, err := paragraphs(text)
	if err != nil {
		return nil, err
	}
	var blocks []*table
	cells := 0
	for _, lines := range all {
		r, err := bestReading(lines, named, maxCells-cells)
		if err != nil {
			return nil, err
		}
		cells += r.cells
		for _, rows := range r.grids {
			t := &table{rows: rows, style: r.style}
			if len(blocks) == 0 || !blocks[len(blocks)-1].join(t, blanks) {
				blocks = append(blocks, t)
			}
		}
	}
	for _, t := range blocks {
		t.trimNumbering()
		t.trimMargin()
	}
	if len(blocks) == 1 && blocks[0].style != characterStyle && len(blocks[0].rows) == strings.Count(strings.TrimSpace(text), "\n")+1 {
		return blocks, nil // the whole file, so that even one row or column is a map
	}
	blocks = slices.DeleteFunc(blocks, func(t *table) bool { return len(t.rows) < 2 || t.width() < 2 })
	if len(blocks) == 0 {
		return nil, nil
	}
	return blocks, nil
}

var sizeLine = regexp.MustCompile(`^\s*(\d+)(?:\s*[ x×X*,;]\s*(\d+))?\s*$`)

// trimEdges drops the lines at either end of a run that are not rows: sizes, headings, rules and places.
func trimEdges(rows []row, s style) []row {
	const most = 8
	for range most {
		switch n := len(rows); {
		case n < 3:
			return rows
		case isStray(rows[0].cells, rows[1:], s) || isHeading(rows[0].cells, rows[1:], s):
			rows = rows[1:]
		case isStray(rows[n-1].cells, rows[:n-1], s):
			rows = rows[:n-1]
		default:
			return rows
		}
	}
	return rows
}

func isStray(cells []string, rest []row, s style) bool {
	width := usualWidth(rest)
	if len(cells) >= width && s != characterStyle {
		return false
	}
	size := sizeLine.FindStringSubmatch(strings.Join(cells, s.separator))
	if s != characterStyle {
		filled := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
		return size != nil || filled <= 4 && 2*len(cells) <= width
	}
	if size != nil && givesSize(size[1], size[2], len(cells) == width, image.Pt(width, len(rest))) {
		return true
	}
	return len(cells) != width && !shares(cells, rest) || strings.ContainsAny(strings.Join(cells, ""), "=:,") && !shares([]string{"=", ":", ","}, rest)
}

// givesSize reports whether the one or two numbers on a line are the size of a grid of characters.
// A line that is as wide as the grid may be a row of it, and so needs both to be right.
func givesSize(first, second string, fullWidth bool, size image.Point) bool {
	is := func(text string, n int) bool { return text == strconv.Itoa(n) }
	if fullWidth {
		return is(first, size.X) && is(second, size.Y) || is(first, size.Y) && is(second, size.X)
	}
	// The other half of the size may still be among the rows, on a line of its own.
	fits := func(text string) bool { return is(text, size.X) || is(text, size.Y) || is(text, size.Y-1) }
	return fits(first) || fits(second)
}

// isHeading reports whether a row names the columns, or is a rule under a title.
func isHeading(cells []string, rest []row, s style) bool {
	if shares(cells, rest) || slices.ContainsFunc(cells, func(cell string) bool { _, ok := number(cell); return ok }) {
		return false
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(cells)))
	return len(distinct) == len(cells) || s == characterStyle && len(distinct) == 1 && strings.Contains("=-~", distinct[0])
}

// shares reports whether any of the cells, spaces apart, is also among the rows.
func shares(cells []string, rows []row) bool {
	set := map[string]bool{}
	for _, cell := range cells {
		set[cell] = strings.TrimSpace(cell) != ""
	}
	return slices.ContainsFunc(rows, func(r row) bool { return slices.ContainsFunc(r.cells, func(cell string) bool { return set[cell] }) })
}

func usualWidth(rows []row) int {
	counts, usual := map[int]int{}, 0
	for _, r := range rows {
		n := len(r.cells)
		if counts[n]++; counts[n] > counts[usual] || counts[n] == counts[usual] && n > usual {
			usual = n
		}
	}
	return usual
}

// join adds the rows of next, and reports true, if they are more of the same grid.
func (t *table) join(next *table, blanks blankLines) bool {
	if t.style != next.style {
		return false
	}
	if open := t.openRowsBefore(next, blanks); open != nil {
		t.rows = append(append(t.rows, open...), next.rows...)
		t.note("Lines of empty cells between the rows are taken as open rows.")
		return true
	}
	if !continues(t, next) {
		return false
	}
	t.rows = append(t.rows, next.rows...)
	t.note("Lines between the rows are passed over, and the rows are taken as one grid.")
	return true
}

// openRowsBefore returns the lines up to next as rows, such as ",,,,", if they are full rows of a grid whose open cells are empty.
func (t *table) openRowsBefore(next *table, blanks blankLines) []row {
	last, following := t.rows[len(t.rows)-1], next.rows[0]
	width := max(len(last.cells), len(following.cells))
	var open []row
	for n := last.line + 1; n < following.line; n++ {
		if blanks[n] < max(1, width-1) {
			return nil
		}
		open = append(open, row{line: n})
	}
	closedOff := isSolid(last.cells) && isSolid(following.cells) && len(last.cells) > 2
	if open == nil || closedOff || !hasEmptyCells(last, following) {
		return nil
	}
	return open
}

// hasEmptyCells looks for one after a row's first that is not empty.
func hasEmptyCells(rows ...row) bool {
	isEmpty := func(cell string) bool { return strings.TrimSpace(cell) == "" }
	return slices.ContainsFunc(rows, func(r row) bool {
		first := slices.IndexFunc(r.cells, func(cell string) bool { return !isEmpty(cell) })
		return slices.ContainsFunc(r.cells[first+1:], isEmpty)
	})
}

// continues reports whether next is more of the same grid, after an empty line or a comment, and not a later section.
func continues(t, next *table) bool {
	first, last, following := t.rows[0].cells, t.rows[len(t.rows)-1].cells, next.rows[0].cells
	if len(last) != len(following) || next.rows[0].line-t.rows[len(t.rows)-1].line > 3 {
		return false
	}
	switch {
	case len(t.rows) < 3 || len(next.rows) < 3 || isSolid(first) && !isSolid(last):
		return true
	case isSolid(last) && isSolid(following):
		return false
	}
	return len(t.rows) != len(next.rows)
}

func isSolid(cells []string) bool {
	if slices.Contains(cells, "-1") {
		return false
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains("0 .-_", cell) })
}

// trimNumbering drops a table's row and column numbers, which an empty corner gives away.
func (t *table) trimNumbering() {
	top := t.rows[0].cells
	if len(top) < 3 || len(t.rows) < 3 || top[0] != "" {
		return
	}
	counts := func(cells []string) bool {
		first, _ := strconv.Atoi(cells[0])
		for i, cell := range cells {
			if cell != strconv.Itoa(first+i) {
				return false
			}
		}
		return true
	}
	var side []string
	for _, r := range t.rows[1:] {
		if len(r.cells) == 0 {
			return
		}
		side = append(side, r.cells[0])
	}
	if !counts(top[1:]) || !counts(side) {
		return
	}
	t.rows, t.notes = t.rows[1:], append(t.notes, "The numbers of the rows and columns are passed over.")
	for i := range t.rows {
		t.rows[i].cells = t.rows[i].cells[1:]
	}
}

// trimMargin drops the empty columns on the left: a spreadsheet's padding, or indentation.
func (t *table) trimMargin() {
	margin := t.width()
	for _, r := range t.rows {
		if i := slices.IndexFunc(r.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }); i >= 0 {
			margin = min(margin, i)
		}
	}
	if margin == 0 {
		return
	}
	for i, r := range t.rows {
		t.rows[i].cells = r.cells[min(margin, len(r.cells)):]
	}
	t.notes = append(t.notes, "The empty columns to the left of the grid are passed over.")
}

// bestBlock is the first that is of a map's size and, like a map, repeats its symbols. Failing that it is the largest.
func bestBlock(blocks []*table) int {
	largest := 0
	for i, t := range blocks {
		if t.area() > blocks[largest].area() {
			largest = i
		}
	}
	for i, t := range blocks {
		distinct := map[string]bool{}
		for _, r := range t.rows {
			for _, cell := range r.cells {
				distinct[cell] = true
			}
		}
		if min(t.width(), len(t.rows)) >= 3 && 2*len(distinct) <= t.area() && 8*t.area() >= blocks[largest].area() {
			return i
		}
	}
	return largest
}
