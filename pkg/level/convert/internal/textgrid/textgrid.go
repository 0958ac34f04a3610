// Package textgrid reads maps that are plain text: arrays in source code, rows
// of separated numbers, rows of characters, and the levels of Cosplore3D.
package textgrid

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// table is one grid found in a file. An empty cell is "".
type table struct {
	name  string
	rows  []row
	style style
	// notes is what to tell the user if it is used.
	notes []string
	// fault is why it can't be used.
	fault error
}

type row struct {
	cells []string
	line  int
}

func (t *table) note(text string) {
	if !slices.Contains(t.notes, text) {
		t.notes = append(t.notes, text)
	}
}

func (t *table) width() int {
	width := 0
	for _, r := range t.rows {
		width = max(width, len(r.cells))
	}
	return width
}

func (t *table) area() int { return t.width() * len(t.rows) }

// maxCells bounds what is read of a file: all of a level's grids at the largest size, and some more.
const maxCells = (level.LayerCount + 1) * level.MaxSize * level.MaxSize

var (
	errTooLarge = fmt.Errorf("the map is larger than the limit of %d×%[1]d cells", level.MaxSize)
	// ErrNoGrid is the error for a text in which nothing looks like a map.
	ErrNoGrid = errors.New("no map was found in it: expected rows of numbers or characters, an array, a cub3D scene or a Tiled map. " +
		"If it is rows of words, name their separator")
)

// Read finds the map in a text.
func Read(src *draft.Source, text string) (*draft.Draft, error) {
	if strings.Count(text, "\n") > maxCells {
		return nil, errTooLarge
	}
	if strings.Contains(text, "```") {
		text = fence.ReplaceAllString(text, "")
	}
	named, err := styleNamed(src.Separator)
	if err != nil {
		return nil, err
	}
	if named != nil && *named != spaceStyle && !strings.Contains(text, named.separator) {
		return nil, fmt.Errorf("the separator %q is nowhere in it", named.word)
	}
	if cosploreHeader.MatchString(text) {
		return readCosplore(src, text, named)
	}
	tables, best, err := find(text, named)
	if err != nil {
		return nil, err
	}
	d, err := fromTables(src, text, tables, best)
	if err != nil {
		return nil, err
	}
	guess(src, d)
	return d, nil
}

// find returns the grids in a text, and which of them is most likely the walls.
func find(text string, named *style) ([]*table, int, error) {
	arrays, enclosed, err := findArrays(text)
	if err != nil {
		return nil, 0, err
	}
	if enclosed {
		return arrays, bestArray(arrays), nil
	}
	if named != nil {
		arrays = nil
	}
	blocks, err := findBlocks(text, named)
	switch {
	case err != nil:
		return nil, 0, err
	case arrays != nil && (blocks == nil || len(arrays[bestArray(arrays)].rows) >= len(blocks[bestBlock(blocks)].rows)):
		return arrays, bestArray(arrays), nil
	case blocks == nil:
		return nil, 0, ErrNoGrid
	}
	return blocks, bestBlock(blocks), nil
}

func fromTables(src *draft.Source, text string, tables []*table, chosen int) (*draft.Draft, error) {
	names, taken := make([]string, len(tables)), draft.Names{}
	for i, t := range tables {
		names[i] = fmt.Sprint("line ", t.rows[0].line)
		if t.name != "" {
			names[i] = t.name
		}
		names[i] = taken.Unique(names[i], " ")
	}
	if src.Walls != "" {
		var err error
		if chosen, err = draft.ChooseLayer(names, src.Walls); err != nil {
			return nil, err
		}
	}
	t := tables[chosen]
	d, err := t.draft(src)
	if err != nil {
		return nil, err
	}
	d.Layers, d.Walls = names, names[chosen]
	var others []string
	for i, other := range tables {
		if i != chosen && !addOther(src, d.Level, other) {
			others = append(others, names[i])
		}
	}
	if others != nil {
		src.Note("The walls are from %q. Other grids are passed over: %s.", d.Walls, draft.Quoted(others))
	}
	if t.style != arrayStyle {
		notePassedLines(src, text, t)
		addNeighbors(src, d.Level)
	} else if t.name != "" {
		src.Note("Only grids are read: the code around %q is passed over.", d.Walls)
	}
	return d, nil
}

func (t *table) draft(src *draft.Source) (*draft.Draft, error) {
	if t.fault != nil {
		return nil, t.fault
	}
	width := t.width()
	d, err := draft.New(t.style.name, width, len(t.rows))
	if err != nil {
		return nil, err
	}
	d.Separator = t.style.word
	var short []string
	for y, r := range t.rows {
		if len(r.cells) < width && r.cells != nil {
			short = append(short, strconv.Itoa(r.line))
		}
		for x, cell := range r.cells {
			name, err := symbolName(cell)
			if err != nil {
				return nil, fmt.Errorf("line %d, cell %d: %w", r.line, x+1, err)
			}
			d.Put(x, y, name)
		}
	}
	for _, note := range t.notes {
		src.Note("%s", note)
	}
	if short != nil {
		src.Note("Rows with fewer than %d cells are filled up with open ones (line %s).", width, draft.List(short))
	}
	return d, nil
}

// blank is the symbol for a cell with nothing in it.
const blank = "blank"

// symbolName gives all spellings of a number the same name.
func symbolName(cell string) (string, error) {
	n, isNumber := number(cell)
	switch {
	case cell == "":
		return blank, nil
	case cell == " " || cell == "\u00a0":
		return draft.Space, nil
	case !utf8.ValidString(cell) || strings.ContainsRune(cell, utf8.RuneError):
		return "", errors.New("it is not UTF-8: save the file as UTF-8")
	case !isNumber:
		return cell, nil
	case n != math.Trunc(n):
		return "", fmt.Errorf("%s is not a whole number", cell)
	}
	if math.Abs(n) < math.MaxInt32 {
		return strconv.Itoa(int(n)), nil
	}
	return strconv.FormatFloat(n, 'f', 0, 64), nil
}

var (
	// accounting matches the ways of a spreadsheet to write a negative number.
	accounting = regexp.MustCompile(`^(?:\((\d+)\)|(\d+)-)$`)
	// fence matches the lines that Markdown puts around code.
	fence = regexp.MustCompile("(?m)^```\\w*$")
)

// number reads a number as spreadsheets and programming languages spell it.
func number(cell string) (float64, bool) {
	if n, err := strconv.Atoi(cell); err == nil || len(cell) < 2 {
		return float64(n), err == nil
	}
	cell = strings.Replace(width.Fold.String(cell), "−", "-", 1)
	if negative := accounting.FindStringSubmatch(cell); negative != nil {
		cell = "-" + negative[1] + negative[2]
	}
	digits := strings.TrimLeft(cell, "+-")
	if digits == "" || digits[0] < '0' || digits[0] > '9' {
		return 0, false
	}
	if n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
		return n, true
	}
	if n, err := strconv.ParseInt(strings.TrimRight(cell, "uUlL"), 0, 64); err == nil {
		return float64(n), true
	}
	n, err := strconv.ParseFloat(strings.TrimSuffix(cell, ".0f"), 64)
	return n, err == nil
}

// role goes by the last word of a name that has one: "floor_2_walls" is walls, but "wallColors" is nothing.
func (t *table) role() draft.Role {
	words := t.tellingWords()
	if len(words) == 0 {
		return draft.NoRole
	}
	return draft.RoleOf(words[len(words)-1])
}

func notePassedLines(src *draft.Source, text string, t *table) {
	var passed []string
	n, next, from := 0, 0, 0
	for line := range strings.Lines(text) {
		n++
		switch {
		case next < len(t.rows) && t.rows[next].line == n:
			next, from = next+1, 0
		case isEmptyLine(line):
		case from == 0:
			from, passed = n, append(passed, fmt.Sprintf("line %d (%.30q)", n, strings.TrimSpace(line)))
		default:
			passed[len(passed)-1] = fmt.Sprintf("lines %d to %d", from, n)
		}
	}
	if passed != nil {
		src.Note("What is not part of the grid is passed over: %s.", draft.List(passed))
	}
}
