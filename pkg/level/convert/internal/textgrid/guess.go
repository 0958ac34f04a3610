package textgrid

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

var (
	openWords = []string{draft.Space, blank, ".", "·", "-", "_", "..", "false", "null", "nil", "none", "undefined", "empty", "open", "floor", "air"}
	arrows    = map[string]level.Side{"^": level.North, "v": level.South, "<": level.West, ">": level.East}
	compass   = map[string]level.Side{"N": level.North, "S": level.South, "W": level.West, "E": level.East}
)

// habits is how a symbol is used in a grid.
type habits struct {
	edge  int  // cells on the grid's edge
	joins bool // two of its cells touch
}

// guess gives every symbol a meaning.
func guess(src *draft.Source, d *draft.Draft) {
	all := observe(d)
	var unsure []string
	for _, s := range d.Symbols {
		if n, err := strconv.ParseFloat(s.Name, 64); err == nil && s.Name[0] <= '9' {
			guessNumber(d, s, n)
		} else if !guessSign(d, s, all[s]) {
			unsure = append(unsure, s.Name)
		}
	}
	if !slices.ContainsFunc(d.Symbols, func(s *draft.Symbol) bool { return s.Guess.Kind == draft.Open }) {
		openCommonest(d, unsure, all)
	}
	if zero, space := d.Symbol("0"), d.Symbol(draft.Space); zero != nil && d.Symbol("-1") != nil {
		src.Note("-1 marks the empty cells, so 0 is taken as a wall.")
	} else if zero != nil && space != nil && d.At(image.Point{}) == zero && all[space].edge == 0 {
		zero.Guess.Kind = draft.Wall
		src.Note("Spaces mark the empty cells, so 0 is taken as a wall.")
	}
	if unsure != nil {
		src.Note("There is no usual meaning for %s: check the legend.", draft.Quoted(unsure))
	}
	d.Outside = func(cell image.Point) bool { return d.At(cell) == nil }
}

func observe(d *draft.Draft) map[*draft.Symbol]habits {
	all, inner := map[*draft.Symbol]habits{}, d.Level.Bounds().Inset(1)
	for i, s := range d.Cells {
		if s == nil || s.Name[0] >= '0' && s.Name[0] <= '9' && len(s.Name) == 1 {
			continue
		}
		cell, h := image.Pt(i%d.Level.Walls.Width, i/d.Level.Walls.Width), all[s]
		if !cell.In(inner) {
			h.edge++
		}
		h.joins = h.joins || d.At(cell.Add(level.East.Step())) == s || d.At(cell.Add(level.South.Step())) == s
		all[s] = h
	}
	return all
}

func guessNumber(d *draft.Draft, s *draft.Symbol, n float64) {
	s.Guess.Kind = draft.Wall
	if n == -1 || n == 0 && d.Symbol("-1") == nil {
		s.Guess.Kind = draft.Open
	}
	if n >= 1 && n <= level.MaxTextureID {
		s.ID = level.TextureID(n)
	}
}

// guessSign guesses at a symbol that is no number, and reports whether there is a custom to go by.
func guessSign(d *draft.Draft, s *draft.Symbol, h habits) bool {
	name, lower := s.Name, strings.ToLower(s.Name)
	lone := s.Count == 1 || !h.joins && h.edge == 0
	side, isArrow := arrows[name]
	point, isCompass := compass[name]
	named, isNamed := draft.GuessByName(name)
	switch {
	case (name == "-" || name == "_") && d.Symbol("|") != nil:
		s.Guess.Kind = draft.Wall
	case slices.Contains(openWords, lower):
		s.Guess.Kind = draft.Open
	case isArrow && lone:
		s.Guess = draft.Meaning{Kind: level.Player, Facing: side.String()}
	case (lower == "p" || name == "@") && lone:
		s.Guess.Kind = level.Player
	case name == "E" && s.Count == 1 && hasStart(d, "S"):
		s.Guess.Kind = level.Exit
	case isCompass && s.Count == 1 && !hasStart(d):
		s.Guess = draft.Meaning{Kind: level.Player, Facing: point.String()}
	case name == "D" && (lone || h.edge == 0 && d.Symbol("C") == nil):
		s.Guess.Kind = level.Door
	case name == "K" && lone:
		s.Guess.Kind = level.Key
	case isNamed:
		s.Guess = named
	case slices.Contains([]string{"#", "█", "|", "+", "wall", "true"}, lower) || (lower == "w" || lower == "x") && !lone:
		s.Guess.Kind = draft.Wall
	default:
		s.Guess.Kind = draft.Wall
		if !h.joins && h.edge == 0 && len(name) == 1 {
			s.Guess.Kind = level.Marker
		}
		return false
	}
	return true
}

// hasStart reports whether the grid has one of the usual signs for the start, or one of some more.
func hasStart(d *draft.Draft, more ...string) bool {
	return slices.ContainsFunc(append(more, "P", "p", "@", "^", "v", "<", ">"), func(name string) bool { return d.Symbol(name) != nil })
}

// openCommonest opens the unknown symbol that is used most away from the edge, unless it is the edge's own.
func openCommonest(d *draft.Draft, unknown []string, all map[*draft.Symbol]habits) {
	var best *draft.Symbol
	for _, name := range unknown {
		s := d.Symbol(name)
		if inside := s.Count - all[s].edge; all[s].joins && inside > all[s].edge && (best == nil || inside > best.Count-all[best].edge) {
			best = s
		}
	}
	if best != nil {
		best.Guess = draft.Meaning{Kind: draft.Open}
	}
}
