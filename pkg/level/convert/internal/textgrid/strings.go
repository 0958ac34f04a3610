package textgrid

import (
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// text looks for a map in a string: one of several lines, or one of the pieces that a program joins.
func (f *arrayFinder) text(name string, t token) {
	if strings.Count(t.text, "\n") > 1 {
		blocks, _ := findBlocks(t.text, nil) // a string that is too large for a map is none
		for _, block := range blocks {
			for i := range block.rows {
				block.rows[i].line += t.line - 1
			}
			block.name, block.style = name, arrayStyle
			f.tables, f.cells = append(f.tables, block), f.cells+block.area()
		}
	}
	if n := len(f.pieces); n > 0 && (t.line != f.pieces[n-1].line+1 || len(t.text) != len(f.pieces[0].text)) {
		f.endPieces()
	}
	if f.pieces == nil {
		f.piecesName = name
	}
	f.pieces, f.cells = append(f.pieces, t), f.cells+min(len(f.pieces), 1)
}

func (f *arrayFinder) endPieces() {
	t := stringRows(f.piecesName, f.pieces)
	f.pieces = nil
	if t == nil {
		return
	}
	// The strings of a list have been found as that list.
	listed := slices.ContainsFunc(f.tables[max(0, len(f.tables)-4):], func(other *table) bool {
		return other.rows[0].line <= t.rows[0].line && t.rows[0].line <= other.rows[len(other.rows)-1].line
	})
	inList := slices.ContainsFunc(f.open, func(b *bracket) bool { return !b.code && !b.nested && len(b.values) >= len(t.rows) })
	if !listed && !inList {
		f.tables, f.enclosed = append(f.tables, t), true
	}
}

// stringRows reads strings as rows of characters, if they look like a map.
func stringRows(name string, rows []token) *table {
	if len(rows) < 3 || isProse(rows[0].text) || len(rows[0].text) < 3 || strings.Count(rows[0].text, rows[0].text[1:2]) < 2 {
		return nil
	}
	t, distinct := &table{name: name, style: arrayStyle}, map[rune]bool{}
	for _, v := range rows {
		text := strings.TrimSuffix(v.text, `\n`)
		if len(text) > 4*level.MaxSize || len(rows) > level.MaxSize {
			return &table{name: name, rows: []row{{line: v.line}}, fault: errTooLarge}
		}
		t.rows = append(t.rows, row{characters(text), v.line})
		for _, r := range text {
			distinct[r] = true
		}
	}
	if t.width() < 3 || 2*len(distinct) > t.area() {
		return nil
	}
	return t
}
