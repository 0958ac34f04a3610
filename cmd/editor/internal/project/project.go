// Package project is a game on disk: the files of its levels, its game.json, the
// designer's own art, watching them for changes, and the copies that recover unsaved work.
// Each open level is a File, which has a document.Document.
//
// A Project and its Files belong to one goroutine.
package project

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

// Project is the folder of one game. It is the document.Home of the levels that are open from there.
type Project struct {
	dir string
	// scratch is set for an untitled level's folder, which is made only when it gets a file.
	scratch  bool
	game     *gameFile
	open     []*File
	outlines level.Outlines
}

func newProject(dir string) *Project { return &Project{dir: dir, game: newGameFile(dir)} }

func scratchProject(dir string) *Project {
	p := newProject(dir)
	p.scratch = true
	return p
}

// Game implements document.Home.
func (p *Project) Game() *level.Game { return p.game.current }

// SetGame implements document.Home.
func (p *Project) SetGame(g *level.Game) { p.game.set(g) }

// GameError implements document.Home.
func (p *Project) GameError() error { return p.game.unreadable }

// Files implements document.Home.
func (p *Project) Files() fs.FS { return level.Folder(p.dir) }

// AddFiles implements document.Home.
func (p *Project) AddFiles(set media.Set) (media.Moves, error) {
	if p.scratch && len(set.Data) > 0 {
		if err := os.MkdirAll(p.dir, 0o700); err != nil {
			return nil, err
		}
	}
	return media.WriteSet(p.dir, set)
}

// Open reads a level of the game by its file name. Where only game.json is at fault, it returns both the level and a Warning.
func (p *Project) Open(name string) (*File, error) {
	path := filepath.Join(p.dir, name)
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	warning := p.game.read()
	l, err := p.Game().DecodeLevel(bytes.NewReader(data), filepath.Base(path))
	if err != nil {
		return nil, err
	}
	return p.add(l, path, checksum(data)), warning
}

func (p *Project) add(l *level.Level, path, sum string) *File {
	f := &File{Document: document.New(l, p), project: p, path: path, sum: sum}
	p.open = append(p.open, f)
	return f
}

// OpenFile returns the level with a file name if that is open, and otherwise nil.
func (p *Project) OpenFile(name string) *File {
	for _, f := range p.open {
		if f.Name() == name {
			return f
		}
	}
	return nil
}

// Names lists the levels' file names in order. An untitled level is there by its Name.
func (p *Project) Names() []string {
	var names []string
	for _, f := range p.open {
		names = append(names, f.Name())
	}
	entries, _ := os.ReadDir(p.dir) // a folder that can't be listed leaves those that are open
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && IsLevelName(name) && name != level.GameFile && !filename.IsMacMetadata(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Level returns a level as it is now, saved or not, for reading until the next edit.
func (p *Project) Level(name string) (*level.Level, error) {
	if f := p.OpenFile(name); f != nil {
		return f.Level(), nil
	}
	return level.Load(p.Files(), name)
}

// Outline is a level's outline with its file name.
type Outline struct {
	File string
	level.Outline
}

// Outline returns the outline of a level as it is now, saved or not. The name is as an exit gives it.
func (p *Project) Outline(name string) Outline {
	return p.outline(filename.Among(p.Names(), level.CleanPath(name)))
}

func (p *Project) outline(name string) Outline {
	if f := p.OpenFile(name); f != nil {
		return Outline{name, f.Level().Outline()}
	}
	return Outline{name, p.outlines.Load(p.Files(), name)}
}

// Outlines returns those of all levels: as exits lead to them from the game's first, and then the rest by name.
func (p *Project) Outlines() []Outline {
	return p.outlinesFrom(append([]string{p.Game().First}, p.Names()...)...)
}

// outlinesFrom returns the outlines of some levels and of all that their exits lead to, each once.
func (p *Project) outlinesFrom(starts ...string) []Outline {
	var outlines []Outline
	names := p.Names()
	unvisited := slices.Clone(names)
	var visit func(name string)
	visit = func(name string) {
		if !slices.Contains(names, name) {
			name = filename.Among(names, level.CleanPath(name))
		}
		i := slices.Index(unvisited, name)
		if i < 0 {
			return
		}
		unvisited = slices.Delete(unvisited, i, i+1)
		o := p.outline(name)
		outlines = append(outlines, o)
		for _, exit := range o.Exits {
			visit(exit.To)
		}
	}
	for _, name := range starts {
		visit(name)
	}
	return outlines
}

// FirstFor returns the level that an open level's game starts with. Where game.json names none, that is the
// first by name. But a level that no exits lead to from there is taken as the start of a game of its own.
func (p *Project) FirstFor(name string) string {
	if first := p.Game().First; first != "" {
		return first
	}
	first := p.Names()[0]
	if first == name || slices.ContainsFunc(p.outlinesFrom(first), func(o Outline) bool { return o.File == name }) {
		return first
	}
	return name
}
