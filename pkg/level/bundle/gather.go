// Package bundle packs a game's levels, pictures and sounds into one zip, and
// opens such a zip safely, whoever made it.
package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/audio"
	"raysmith/pkg/level/filename"
	"raysmith/pkg/level/picture"
	"raysmith/pkg/level/typeface"
)

// Source is a game as its designer has it.
type Source struct {
	// Folder may be nil for a game that is all in Drafts.
	Folder fs.FS
	// Level is the file name of one of its levels. The game starts with the first
	// level that game.json names, unless no way leads from there to this one.
	// Where both are empty it starts with the first by name.
	Level string
	// Game and Drafts, if set, stand in for game.json and for the levels of those names.
	Game   *level.Game
	Drafts map[string]*level.Level
}

// Contents is what a bundle of a game holds.
type Contents struct {
	// Game always has a Title and a First.
	Game *level.Game
	// Untitled says that the title is only the first level's name.
	Untitled bool
	// Levels is in the order in which exits reach them.
	Levels []Level
	// Media holds the paths of the pictures, the sounds and the font, sorted.
	Media []string
	// LeftOut says which files are named but can't be packed, and why.
	LeftOut []error

	folder fs.FS
	// index is nil without a folder.
	index *filename.Index
}

// Level is a level and the name of its file.
type Level struct {
	File string
	*level.Level
}

// Gather follows the exits from a game's first level, and the paths in those levels and in game.json.
func Gather(s Source) (*Contents, error) {
	if s.Game == nil && s.Folder != nil {
		var err error
		if s.Game, err = level.LoadGame(s.Folder); err != nil {
			return nil, err
		}
	}
	game := *cmp.Or(s.Game, new(level.Game))
	c := &Contents{Game: &game, folder: s.Folder}
	if s.Folder != nil {
		c.index = filename.NewIndex(s.Folder)
	}
	first, err := s.first(&game)
	if err != nil {
		return nil, err
	}
	err = c.follow(s, first)
	if s.Level != "" && (errors.Is(err, fs.ErrNotExist) || err == nil && !c.has(s.Level)) {
		err = c.follow(s, s.Level)
	}
	if err != nil {
		return nil, err
	}
	start := c.Levels[0]
	c.Untitled = game.Title == ""
	game.First, game.Title = start.File, cmp.Or(game.Title, start.Name, strings.TrimSuffix(start.File, path.Ext(start.File)))
	c.findMedia()
	return c, nil
}

func (s Source) first(game *level.Game) (string, error) {
	if name := cmp.Or(game.First, s.Level); name != "" {
		return name, nil
	}
	var names []string
	if s.Folder != nil {
		names = level.FileNames(s.Folder)
	}
	if len(names) == 0 {
		return "", errors.New("the game has no level")
	}
	return names[0], nil
}

func (s Source) load(name, onDisk string) (*level.Level, error) {
	switch l := cmp.Or(s.Drafts[name], s.Drafts[onDisk]); {
	case onDisk == level.GameFile:
		return nil, fmt.Errorf("%s can't be a level", name)
	case l != nil:
		return l, nil
	case s.Folder == nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return level.Load(s.Folder, name)
}

// onDisk returns a path as the folder spells it, which tells whether two paths lead to one file.
// A file is packed once, under the first spelling, since Windows and macOS can't unzip two.
func (c *Contents) onDisk(name string) string {
	name = level.CleanPath(name)
	if c.index != nil {
		name, _ = c.index.Find(name)
	}
	return name
}

func (c *Contents) has(name string) bool {
	return slices.ContainsFunc(c.Levels, func(l Level) bool { return c.onDisk(l.File) == c.onDisk(name) })
}

func (c *Contents) follow(s Source, first string) error {
	c.Levels, c.LeftOut = nil, nil
	queue := []string{level.CleanPath(first)}
	queued := map[string]bool{c.onDisk(first): true}
	for i := 0; i < len(queue); i++ {
		l, err := s.load(queue[i], c.onDisk(queue[i]))
		if i > 0 && errors.Is(err, fs.ErrNotExist) {
			c.LeftOut = append(c.LeftOut, fmt.Errorf("an exit leads to %s, which is missing", queue[i]))
			continue
		} else if err != nil {
			return err
		}
		c.Levels = append(c.Levels, Level{queue[i], l})
		for _, e := range l.Entities {
			if e.Kind == level.Exit && e.To != "" && !queued[c.onDisk(e.To)] {
				queued[c.onDisk(e.To)] = true
				queue = append(queue, level.CleanPath(e.To))
			}
		}
	}
	return nil
}

// Library returns the meaning of the names in one of the levels.
func (c *Contents) Library(l Level) *level.Library {
	return level.NewLibrary(l.Level, c.Game, c.folder)
}

func (c *Contents) findMedia() {
	library, named := c.Library(c.Levels[0]), map[string]bool{}
	note := func(name string) string {
		if level.IsPath(name) && !level.IsBuiltin(name) && !strings.Contains(name, "{frame}") && !strings.Contains(name, "{view}") {
			named[level.CleanPath(name)] = true
		}
		return name
	}
	c.Game.MapPaths(note)
	if c.Game.Font != "" { // a path even without a dot
		named[level.CleanPath(c.Game.Font)] = true
	}
	looks := append(looksOf(c.Game.Types), slices.Collect(maps.Values(c.Game.Sprites))...)
	for _, l := range c.Levels {
		l.MapPaths(note)
		looks = append(looks, looksOf(l.Types)...)
	}
	sizeOf := func(name string) image.Point {
		size, _ := library.ImageSize(name) // zero ends a series of numbered files
		return size
	}
	for _, look := range looks {
		for pose := range look.Animations {
			animation := look.Animation(level.Pose(pose))
			for _, frame := range slices.Concat(animation.Cut(sizeOf)...) {
				note(frame.Path)
			}
		}
	}
	seen := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if seen[c.onDisk(name)] {
			continue
		}
		seen[c.onDisk(name)] = true
		if err := checkMedia(library, name); err != nil {
			c.LeftOut = append(c.LeftOut, err)
		} else {
			c.Media = append(c.Media, name)
		}
	}
}

func looksOf(types level.Types) (looks []level.Look) {
	for _, t := range types.Props {
		looks = append(looks, t.Look)
	}
	for _, t := range types.Pickups {
		looks = append(looks, t.Look)
	}
	for _, t := range types.NPCs {
		looks = append(looks, t.Look)
	}
	for _, t := range types.Weapons {
		looks = append(looks, t.Look, t.Projectile.Look)
	}
	return looks
}

// checkMedia goes by what a file holds, so that a path can't carry off a private file of another kind.
func checkMedia(library *level.Library, name string) error {
	_, err := library.ImageSize(name)
	if errors.Is(err, picture.ErrFormat) {
		_, err = library.OpenSound(name)
	}
	if errors.Is(err, audio.ErrFormat) {
		_, err = new(typeface.Cache).Load(library, name)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s is missing", name)
	case errors.Is(err, typeface.ErrFormat):
		return fmt.Errorf("%s is neither a picture nor a sound, nor a font", name)
	}
	return err
}
