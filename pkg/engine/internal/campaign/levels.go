// Package campaign follows a game from level to level. It searches every way in which each level
// can be entered, with the weapons that the player can have by then, and has the pilot play a route.
package campaign

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
	"raysmith/pkg/level/filename"
)

// Source is a game's files. None of it may change while a Campaign is in use.
type Source struct {
	// Folder may be nil for a game that is all in Unsaved.
	Folder fs.FS
	Game   *level.Game
	// Unsaved holds levels, by file name, that replace those in Folder.
	Unsaved map[string]*level.Level
	// Budget is how many states each search may visit.
	Budget int
}

// Cache remembers the levels of one folder, and what was found out about
// each, until its file changes. The zero value is ready, for several goroutines too.
type Cache struct {
	files    filecache.Cache[*file]
	lattices nav.Memo
}

// file is a level as it was read.
type file struct {
	level   *level.Level
	err     error
	outline level.Outline

	needs    memo[needs]
	searches memo[*search]
	plans    memo[planned]
	plays    memo[played]
}

func newFile(l *level.Level, err error) *file {
	if err != nil {
		return &file{err: err}
	}
	return &file{level: l, outline: l.Outline()}
}

// memo remembers results by a text that spells out all that they depend on, apart from the level.
type memo[T any] struct {
	mutex   sync.Mutex
	results map[string]T
}

func (m *memo[T]) get(ctx context.Context, key string, find func() T) T {
	const most = 256
	m.mutex.Lock()
	result, known := m.results[key]
	m.mutex.Unlock()
	if known {
		return result
	}
	result = find()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.results == nil || len(m.results) == most {
		m.results = map[string]T{}
	}
	if ctx.Err() == nil { // a search that was cut short says nothing
		m.results[key] = result
	}
	return result
}

// Campaign is one look at a game. It serves one goroutine.
type Campaign struct {
	Source
	ctx    context.Context
	cache  *Cache
	index  *filename.Index
	stages map[string]*Stage
	// gameText is the saved form of Game, which every remembered result depends on.
	gameText func() []byte

	// Reached lists the levels that exits lead to from the first, whether or not a player gets to those exits.
	Reached func() []*Stage
	needs   func() needs
	maps    map[string]*Map
}

// New reads nothing yet.
func New(ctx context.Context, s Source, cache *Cache) *Campaign {
	c := &Campaign{Source: s, ctx: ctx, cache: cache, stages: map[string]*Stage{}, gameText: sync.OnceValue(s.Game.Encode), maps: map[string]*Map{}}
	if s.Folder != nil {
		c.index = filename.NewIndex(s.Folder)
	}
	c.Reached = sync.OnceValue(c.followExits)
	c.needs = sync.OnceValue(c.findNeeds)
	return c
}

// Names lists the game's levels in order, leaving out those in folders below its own.
func (c *Campaign) Names() []string {
	names := slices.Collect(maps.Keys(c.Unsaved))
	if c.Folder != nil {
		names = append(names, level.FileNames(c.Folder)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// First is the level that the game starts with: the one that game.json names, or else the first by name.
func (c *Campaign) First() *Stage {
	return c.Stage(cmp.Or(c.Game.First, append(c.Names(), "")[0]))
}

// Stage returns a level by any spelling of its name that the game would find it by.
func (c *Campaign) Stage(name string) *Stage {
	if _, exact := c.Unsaved[name]; !exact {
		name = level.CleanPath(name)
	}
	if c.Unsaved[name] == nil && c.index != nil {
		name, _ = c.index.Find(name)
	}
	if c.stages[name] == nil {
		c.stages[name] = newStage(c, name, c.read(name))
	}
	return c.stages[name]
}

func (c *Campaign) read(name string) *file {
	switch {
	case c.Unsaved[name] != nil:
		return newFile(c.Unsaved[name], nil)
	case c.Folder == nil || name == ".":
		return newFile(nil, fs.ErrNotExist)
	}
	return c.cache.files.Get(c.Folder, name, func() *file { return newFile(level.Load(c.Folder, name)) })
}

func (c *Campaign) followExits() []*Stage {
	reached := []*Stage{c.First()}
	for i := 0; i < len(reached) && c.ctx.Err() == nil; i++ {
		for _, exit := range reached[i].outline.Exits {
			if exit.To != "" && !slices.Contains(reached, c.Stage(exit.To)) {
				reached = append(reached, c.Stage(exit.To))
			}
		}
	}
	return reached
}
