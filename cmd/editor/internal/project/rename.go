package project

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

// Rename gives a level's file another name, and repairs the game's first level and
// the exits that lead there. The files change
// at once, and so do the open levels with all their history. Unsaved changes stay unsaved.
func (p *Project) Rename(old, typed string) error {
	name, err := p.newFileName(typed)
	if err != nil {
		return err
	}
	path := filepath.Join(p.dir, name)
	r := renaming{old, name, p.Names()}
	if err := os.Rename(filepath.Join(p.dir, old), path); err != nil {
		return err
	}
	if f := p.OpenFile(old); f != nil {
		f.path = path
	}
	errs := []error{r.repairGameFile(p.game)}
	for _, other := range p.Names() {
		errs = append(errs, r.repairLevelFile(p, other))
	}
	for _, f := range p.open {
		f.RewriteHistory(r.entity, r.game)
	}
	if err := errors.Join(errs...); err != nil {
		return Warning{fmt.Errorf("renamed, but not all that leads to it could be repaired: %w", err)}
	}
	return nil
}

// renaming replaces one file name by another wherever a level is named.
type renaming struct {
	old, name string
	// levels holds the names of all, as they were before.
	levels []string
}

func (r renaming) applies(path string) bool {
	return filename.Among(r.levels, level.CleanPath(path)) == r.old
}

func (r renaming) entity(e *level.Entity) {
	if r.applies(e.To) {
		e.To = r.name
	}
}

func (r renaming) game(g *level.Game) *level.Game {
	renamed := *g
	if r.applies(g.First) {
		renamed.First = r.name
	}
	return &renamed
}

func (r renaming) repairGameFile(g *gameFile) error {
	var err error
	if g.read() == nil && r.applies(g.stored.First) {
		renamed := r.game(g.stored)
		err = replaceFile(g.path(), renamed.Encode())
		if Succeeded(err) {
			g.stored = renamed
		}
	}
	g.set(r.game(g.current))
	return err
}

// repairLevelFile passes over a file that is no level.
func (r renaming) repairLevelFile(p *Project, name string) error {
	path := filepath.Join(p.dir, name)
	before, err := readFile(path)
	if err != nil {
		return nil
	}
	l, err := p.Game().DecodeLevel(bytes.NewReader(before), name)
	if err != nil || !slices.ContainsFunc(l.Entities, func(e level.Entity) bool { return r.applies(e.To) }) {
		return nil
	}
	for i := range l.Entities {
		r.entity(&l.Entities[i])
	}
	data := l.Encode()
	err = replaceFile(path, data)
	if f := p.OpenFile(name); f != nil && Succeeded(err) && f.sum == checksum(before) {
		f.sum = checksum(data)
	}
	return err
}
