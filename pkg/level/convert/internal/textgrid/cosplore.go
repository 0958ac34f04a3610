package textgrid

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// cosploreHeader matches the floor's colour, the sky's, and a music name after them or on the next line.
var cosploreHeader = regexp.MustCompile(
	`\A(\s*)(\d+ *, *\d+ *, *\d+) *\| *(\d+ *, *\d+ *, *\d+)[|, \t]*([^\n]*)(?:\s*\n[ \t]*(\pL[^\n,]*)[, \t]*)?(?:\n|\z)`)

// cosploreCodes is what the game's codes stand for, ten to a group. Those below 10 are walls.
var cosploreCodes = []draft.Meaning{
	1: {Kind: level.Marker},
	2: {Kind: level.Exit},
	3: {Kind: level.Pickup, Detail: "crown"},
	4: {Kind: level.NPC, Detail: "creature"},
	5: {Kind: level.Trigger},
}

var cosploreExceptions = map[string]draft.Meaning{
	"10": {Kind: level.Player},
	"30": {Kind: level.Pickup, Detail: "clip"},
	"41": {Kind: level.NPC, Detail: "guard"},
}

func readCosplore(src *draft.Source, text string, named *style) (*draft.Draft, error) {
	header := cosploreHeader.FindStringSubmatch(text)
	var colors [2]level.Color
	for i := range colors {
		var err error
		if colors[i], err = draft.ParseRGB(header[2+i]); err != nil {
			return nil, fmt.Errorf("line %d: %w", strings.Count(header[1], "\n")+1, err)
		}
	}
	body := strings.Repeat("\n", strings.Count(header[0], "\n")) + text[len(header[0]):] // lines keep their numbers
	blocks, err := findBlocks(body, named)
	if err != nil {
		return nil, err
	}
	if blocks == nil {
		return nil, ErrNoGrid
	}
	d, err := fromTables(src, body, blocks, bestBlock(blocks))
	if err != nil {
		return nil, err
	}
	d.Format, d.Level.Ground, d.Level.Sky = "Cosplore3D level", colors[:1], colors[1:]
	if music := strings.TrimSpace(header[4] + " " + header[5]); music != "" {
		d.Level.Props = level.JSON(`{"music": ` + draft.Quote(music) + "}")
		src.Note("The music's name, %.40q, is kept in the level's props. The file holds no sound: choose a tune in the level's settings.", music)
	}
	guess(src, d)
	for _, s := range d.Symbols {
		if m, ok := cosploreExceptions[s.Name]; ok {
			s.Guess = m
		} else if code, err := strconv.Atoi(s.Name); err == nil && code >= 10 && code/10 < len(cosploreCodes) {
			s.Guess = cosploreCodes[code/10]
		}
	}
	return d, nil
}
