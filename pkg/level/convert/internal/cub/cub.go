// Package cub reads the .cub scenes of cub3D.
package cub

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"sync"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

var (
	faceLine = regexp.MustCompile(`(?m)^[ \t]*(NO|SO|WE|EA)[ \t]+\S*[./]\S`)
	word     = regexp.MustCompile(`\p{Ll}{3}`)
	// A header is a key and a value. Those of the bonus part vary, but their values are paths or colours.
	knownHeader = regexp.MustCompile(`(?i)^(NO|SO|WE|EA|F|C|R|S)(?:\s+|\b)(\S.*)$`)
	otherHeader = regexp.MustCompile(`^\w+\s+(.*(/\w|\.[a-zA-Z]{3})|\d+\s*,\s*\d+)|^(#|//).*\pL{2}`)
)

// Is reports whether text starts with the headers of a scene.
func Is(text string) bool {
	return len(faceLine.FindAllStringIndex(text[:min(len(text), 1<<16)], 2)) == 2
}

// scene is a file split into its parts.
type scene struct {
	src     *draft.Source
	headers map[string]header
	rows    []string
	// pictures holds the level's path for each picture that has been read.
	pictures map[string]string
}

type header struct {
	value string
	line  int
}

// Read reads a scene.
func Read(src *draft.Source, text string) (*draft.Draft, error) {
	s := &scene{src: src, headers: map[string]header{}, pictures: map[string]string{}}
	if err := s.split(text); err != nil {
		return nil, err
	}
	d, err := s.grid()
	if err != nil {
		return nil, err
	}
	if d.Level.Ground, err = s.surface("F", &d.Level.Floors, floorID, d); err != nil {
		return nil, err
	}
	if d.Level.Sky, err = s.surface("C", &d.Level.Ceilings, ceilingID, d); err != nil {
		return nil, err
	}
	d.Texture = s.texture
	s.guess(d)
	if cell, open := leak(d); open {
		src.Note("Warning: the map is not closed: the cell %d,%d is open to the outside.", cell.X, cell.Y)
	}
	return d, nil
}

func (s *scene) split(text string) error {
	if strings.Count(text, "\n") > 16*level.MaxSize {
		return fmt.Errorf("it has far more lines than the limit of %d×%[1]d cells allows", level.MaxSize)
	}
	var passed []string
	n, blank := 0, 0
	for line := range strings.Lines(text) {
		n++
		line = strings.TrimRight(line, " \t\n\u00a0")
		trimmed := strings.TrimSpace(line)
		key, value, isHeader := splitHeader(trimmed)
		switch _, twice := s.headers[key]; {
		case trimmed == "":
			blank++
		case isHeader && !twice:
			s.headers[key] = header{value, n}
		case isHeader || otherHeader.MatchString(trimmed) || s.isRemark(trimmed):
			passed = append(passed, fmt.Sprintf("%d (%.30q)", n, trimmed))
		case len(s.rows)+min(len(s.rows), blank) >= level.MaxSize || len(line) > 8*level.MaxSize:
			return fmt.Errorf("line %d: the map is larger than the limit of %d×%[2]d cells", n, level.MaxSize)
		default:
			if s.rows != nil && blank > 0 {
				s.src.Note("The map has empty lines inside it, which are kept as open rows.")
				s.rows = append(s.rows, make([]string, blank)...)
			}
			s.rows, blank = append(s.rows, line), 0
		}
	}
	if s.rows == nil {
		return errors.New("there is no map under the headers")
	}
	if h, ok := s.headers["R"]; ok {
		passed = append(passed, fmt.Sprintf("%d (the resolution)", h.line))
	}
	if passed != nil {
		s.src.Note("Lines that are repeated or mean nothing here are passed over: %s.", draft.List(passed))
	}
	return nil
}

// isRemark reports whether a line without a wall is a title above the map, or words below it.
func (s *scene) isRemark(line string) bool {
	return !strings.Contains(line, "1") && (s.rows == nil && strings.Trim(line, "0 ") != "" || word.MatchString(line))
}

func splitHeader(line string) (key, value string, ok bool) {
	parts := knownHeader.FindStringSubmatch(line)
	if parts == nil {
		return "", "", false
	}
	key, value = strings.ToUpper(parts[1]), parts[2]
	if key == "S" && !strings.ContainsAny(value, "./") { // a row that begins with the start
		return "", "", false
	}
	value, _, _ = strings.Cut(value, " #")
	return key, strings.Trim(value, "\"' \t"), true
}

func (s *scene) grid() (*draft.Draft, error) {
	rows := make([][]rune, len(s.rows))
	for y, row := range s.rows {
		rows[y] = draft.ExpandTabs(row)
	}
	if narrow, ok := unspace(s.rows, rows); ok {
		rows = narrow
		s.src.Note("The cells are separated by spaces.")
	}
	width := len(slices.MaxFunc(rows, func(a, b []rune) int { return len(a) - len(b) }))
	d, err := draft.New("cub3D scene", width, len(rows))
	if err != nil {
		return nil, err
	}
	for y, row := range rows {
		for x, r := range row {
			d.Put(x, y, draft.CharName(r))
		}
	}
	d.Outside = func(cell image.Point) bool { return d.At(cell) == nil || d.At(cell).Name == draft.Space }
	return d, nil
}

// unspace takes out the separators of a map in which no two cells touch.
func unspace(lines []string, rows [][]rune) ([][]rune, bool) {
	var columns [2]int // how many cells stand in even and in odd columns
	for _, row := range rows {
		for x, r := range row {
			if r == ' ' {
				continue
			}
			if columns[x%2]++; x > 0 && row[x-1] != ' ' {
				return nil, false
			}
		}
	}
	if columns[0]+columns[1] <= len(rows) {
		return nil, false
	}
	narrow := make([][]rune, len(rows))
	for y, row := range rows {
		if line := strings.TrimSpace(lines[y]); strings.Contains(line, "\t") && !strings.Contains(line, " ") {
			for field := range strings.SplitSeq(lines[y], "\t") {
				narrow[y] = append(narrow[y], []rune(cmp.Or(strings.TrimSpace(field), " "))[0])
			}
			continue
		}
		narrow[y] = slices.Repeat([]rune{' '}, (len(row)+1)/2)
		for x, r := range row {
			if r != ' ' {
				narrow[y][x/2] = r
			}
		}
	}
	return narrow, true
}

var facings = map[string]level.Side{"N": level.North, "S": level.South, "E": level.East, "W": level.West}

func (s *scene) guess(d *draft.Draft) {
	var unknown []string
	for _, symbol := range d.Symbols {
		name := symbol.Name
		if name[0] >= '1' && name[0] <= '9' {
			symbol.ID = level.TextureID(name[0] - '0')
		}
		switch side, isStart := facings[name]; {
		case isStart:
			symbol.Guess = draft.Meaning{Kind: level.Player, Facing: side.String()}
		case name == "0" || name == draft.Space:
			symbol.Guess.Kind = draft.Open
		case name == "1":
			symbol.Guess.Kind = draft.Wall
		case name == "D":
			symbol.Guess.Kind = level.Door
		case name == "2":
			symbol.Guess = draft.Meaning{Kind: level.Prop, Detail: "barrel"}
			if h, ok := s.headers["S"]; ok {
				symbol.Guess.Detail, symbol.Picture = "", sync.OnceValue(func() string { return s.picture(h.value) })
			}
		default:
			symbol.Guess.Kind, unknown = level.Marker, append(unknown, name)
		}
	}
	for i, symbol := range d.Cells {
		cell := image.Pt(i%d.Level.Walls.Width, i/d.Level.Walls.Width)
		if symbol != nil && symbol.Guess.Kind == level.Marker && exposed(d, cell) {
			symbol.Guess.Kind = draft.Wall // only a wall can close the map
		}
	}
	if unknown != nil {
		s.src.Note("cub3D has no fixed meaning for %s: check the legend.", draft.Quoted(unknown))
	}
}

func exposed(d *draft.Draft, cell image.Point) bool {
	for side := range level.Side(4) {
		if d.Outside(cell.Add(side.Step())) {
			return true
		}
	}
	return false
}

// leak finds a cell of the map from which one can walk to the grid's edge.
func leak(d *draft.Draft) (image.Point, bool) {
	around := d.Level.Bounds().Inset(-1)
	seen := make([]bool, around.Dx()*around.Dy())
	for queue := []image.Point{around.Min}; len(queue) > 0; queue = queue[1:] {
		for side := range level.Side(4) {
			next := queue[0].Add(side.Step())
			i := (next.Y+1)*around.Dx() + next.X + 1
			switch {
			case !next.In(around) || seen[i]:
			case d.Outside(next):
				seen[i], queue = true, append(queue, next)
			case d.At(next).Guess.Kind != draft.Wall:
				return next, true
			}
		}
	}
	return image.Point{}, false
}
