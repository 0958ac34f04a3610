package textgrid

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"raysmith/pkg/level/convert/internal/draft"
)

var arrayStyle = style{name: "array"}

var (
	// typeWord matches what stands between an array's name and its values, or before a row.
	typeWord = regexp.MustCompile(`^((u?int|[ui])\d*(_t)?|byte|char|short|long|bool|rune|number|string|new|const|vec!|&|L|.*[aA]rray(Of)?|listOf|.*>)$`)
	mapWords = []string{"map", "level", "grid", "maze", "world", "layout", "tiles", "tilemap", "board"}
)

// bracket is an open bracket and what has been found in it so far.
type bracket struct {
	opening token
	// name is that of the bracket itself, and lastName what the next one inside would be called.
	name, lastName string
	values         []token
	// nested is set once it holds a bracket, and code once it holds anything but rows or values.
	nested, code bool
	// rows is the current run of rows, which is a grid; separated says that the next may follow.
	rows      []row
	rowsName  string
	separated bool
	// fault is set where something like a row of it can't be read.
	fault error
}

// arrayFinder picks the grids out of source code without knowing its language.
type arrayFinder struct {
	scanner
	open     []*bracket
	tables   []*table
	enclosed bool
	cells    int
	// pieces is the current run of strings that stand one under another, and piecesName what it is called.
	pieces     []token
	piecesName string
}

// findArrays reports too whether one of the grids has brackets of its own
// around it, which leaves no doubt that the text is source code.
func findArrays(text string) (tables []*table, enclosed bool, err error) {
	const deepest, mostCode = 10_000, 500_000
	if !strings.ContainsAny(text, "[{(\"'`") {
		return nil, false, nil
	}
	f := &arrayFinder{scanner: scanner{text, 1}, open: []*bracket{{}}}
	var counts [otherToken + 1]int
	for t := f.next(); t.kind != endToken; t = f.next() {
		f.accept(t)
		if counts[t.kind]++; f.cells > maxCells || counts[t.kind] > maxCells || t.kind > stringToken && t.kind != commaToken && counts[t.kind] > mostCode {
			return nil, false, errTooLarge
		}
		if len(f.open) > deepest {
			return nil, false, fmt.Errorf("line %d: brackets are nested deeper than the limit of %d", t.line, deepest)
		}
	}
	f.endPieces()
	for _, b := range slices.Backward(f.open) {
		if t := f.endRun(b, false); t != nil && b.opening.text != "" {
			t.fault = fmt.Errorf("line %d: the array that opens here is never closed: is the file cut short?", b.opening.line)
		}
	}
	return f.tables, f.enclosed, nil
}

func (f *arrayFinder) accept(t token) {
	b := f.open[len(f.open)-1]
	switch t.kind {
	case openToken:
		b.nested = true
		f.open = append(f.open, &bracket{opening: t, name: cmp.Or(b.lastName, b.name)})
	case closeToken:
		if len(f.open) > 1 {
			f.open = f.open[:len(f.open)-1]
			f.close(b, f.open[len(f.open)-1])
		}
	case commaToken:
		b.separated = true
	case otherToken:
		b.code = true
		f.endRun(b, false)
	default:
		f.value(b, t)
	}
}

func (f *arrayFinder) value(b *bracket, t token) {
	if t.kind == stringToken {
		f.text(b.lastName, t)
	}
	if len(f.open) > 1 && !b.code {
		b.values, f.cells = append(b.values, t), f.cells+1
	}
	if first, _ := utf8.DecodeRuneInString(t.text); t.kind == wordToken && (!unicode.IsLetter(first) && b.rows == nil || typeWord.MatchString(t.text)) {
		return
	}
	b.lastName = t.text
	if b.code || b.opening.text == "" { // between the rows of a list, a word is part of a type or a comment
		f.endRun(b, false)
	}
}

// close ends a bracket. One that holds only values is a row of its parent, or a whole grid.
func (f *arrayFinder) close(b, parent *bracket) {
	next, _ := utf8.DecodeRuneInString(f.rest)
	switch {
	case !b.nested && (len(b.values) == 0 || b.opening.text == "[" && unicode.IsLetter(next)):
		return // part of a type, as in [3]int
	case b.opening.text == "(" && next == '{' && !b.code && b.rows == nil:
		return // a cast
	case b.nested && !b.code && len(b.values) >= 3 && b.opening.text != "(" && parent.opening.text != "" && !parent.code && b.opening.text == parent.opening.text:
		f.endRun(b, false)
		parent.fault = fmt.Errorf("line %d: this row has brackets in it, and code is not run: write its cells as numbers or names", b.opening.line)
		return
	case b.nested || b.code:
		f.endRun(b, !b.code && len(b.values) == 0)
		f.endRun(parent, false)
		return
	}
	// The first row of a grid may look like a flat array, but it has no name of its own, and others follow it.
	if parent.rows == nil && (parent.lastName != "" || parent.opening.text == "" || b.values[0].kind == stringToken) {
		if t := wholeGrid(b); t != nil {
			f.tables, f.enclosed = append(f.tables, t), true
			return
		}
	}
	if b.opening.text == "(" && (parent.opening.text == "" || parent.lastName != "") {
		return // a call
	}
	if n := len(parent.rows); n > 0 && !parent.separated && parent.rows[n-1].line == b.opening.line {
		f.endRun(parent, false) // an index, as in map[y][x]
	}
	cells := make([]string, len(b.values))
	for i, v := range b.values {
		cells[i] = v.text
	}
	parent.rows, parent.rowsName, parent.separated = append(parent.rows, row{cells, b.opening.line}), b.name, false
}

// endRun keeps a bracket's run of rows if it may be a map. A single row or column is one only if it is all that the bracket holds.
func (f *arrayFinder) endRun(b *bracket, alone bool) *table {
	t := &table{name: b.rowsName, rows: b.rows, style: arrayStyle, fault: b.fault}
	b.rows = nil
	if t.rows == nil {
		return nil
	}
	numeric := !slices.ContainsFunc(t.rows[0].cells, func(cell string) bool { _, ok := number(cell); return !ok })
	side := min(t.width(), len(t.rows))
	if side < 3 && (!numeric || side < 2 && (!alone || b.opening.text == "(")) && (side < 2 || !alone) {
		return nil
	}
	f.tables, f.enclosed = append(f.tables, t), f.enclosed || b.opening.text != ""
	return t
}

// wholeGrid reads a list of strings as rows of characters, and a flat list as the rows that its lines show.
func wholeGrid(b *bracket) *table {
	t := &table{name: b.name, style: arrayStyle}
	if !slices.ContainsFunc(b.values, func(v token) bool { return v.kind != stringToken || len(v.text) < 3 }) {
		return stringRows(b.name, b.values)
	}
	for _, v := range b.values {
		if n := len(t.rows); n == 0 || t.rows[n-1].line != v.line {
			t.rows = append(t.rows, row{line: v.line})
		}
		last := &t.rows[len(t.rows)-1]
		last.cells = append(last.cells, v.text)
	}
	switch side := int(math.Sqrt(float64(len(b.values)))); {
	case b.opening.text == "(" || b.name == "" && len(t.rows) < 3:
		return nil
	case len(t.rows) >= 3 && t.width() >= 3 && t.area() == len(b.values):
		t.notes = []string{fmt.Sprintf("The array is flat, so each of its lines is taken as a row of %d cells.", t.width())}
	case side >= 4 && side*side == len(b.values) && t.namedLikeMap():
		t.refold(side)
	case len(b.values) >= 16 && t.namedLikeMap():
		t.fault = fmt.Errorf("line %d: %w", b.opening.line, errFlat)
	default:
		return nil
	}
	return t
}

var errFlat = errors.New("the array is flat and its lines differ in length, so its width is unknown: put one row on each line")

func (t *table) refold(side int) {
	var cells []string
	for _, r := range t.rows {
		cells = append(cells, r.cells...)
	}
	line := t.rows[0].line
	t.rows = nil
	for cells := range slices.Chunk(cells, side) {
		t.rows = append(t.rows, row{cells, line})
	}
	t.notes = []string{fmt.Sprintf("The array is flat, and is taken as a square of %d×%[1]d cells.", side)}
}

func (t *table) namedLikeMap() bool {
	return t.role() == draft.Walls || slices.ContainsFunc(draft.Words(t.name), func(w string) bool { return slices.Contains(mapWords, w) })
}

func isFraction(cell string) bool {
	n, _ := number(cell)
	return n != math.Trunc(n)
}

// bestArray goes by the names first, and then by size.
func bestArray(tables []*table) int {
	rank := func(t *table) int {
		_, isOther := t.layer()
		switch role := t.role(); {
		case role == draft.Walls:
			return 2
		case isOther || slices.ContainsFunc(t.rows[0].cells, isFraction):
			return -1
		case t.namedLikeMap():
			return 1
		}
		return 0
	}
	best := 0
	for i, t := range tables {
		sameName := t.name != "" && t.name == tables[best].name // of several levels in a list, the first
		if !sameName && cmp.Or(rank(t)-rank(tables[best]), t.area()-tables[best].area()) > 0 {
			best = i
		}
	}
	return best
}
