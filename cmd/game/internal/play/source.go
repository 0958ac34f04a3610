// Package play is a game in progress, without a window: where its levels come
// from, and one attempt at a level with what the player has seen of it.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"raysmith/assets"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/filename"
)

// Source is a game's files.
type Source struct {
	// ID tells its saved progress from that of other games.
	ID string
	// FormerID, if set, is one that its progress may have been saved under before.
	FormerID string
	// Dir is its folder on disk, if it has one.
	Dir string

	files fs.FS
	game  *level.Game
	// draft is the editor's level, which stands in for the file of its name.
	draft *Stage
	// unsaved holds the editor's other levels that differ from their files.
	unsaved []*playtest.Snapshot
}

// Stage is a level that is ready to play.
type Stage struct {
	// Name is its file's.
	Name    string
	Level   *level.Level
	Library *level.Library
}

// Title is the level's name, or else its file's.
func (s *Stage) Title() string {
	return cmp.Or(s.Level.Name, strings.TrimSuffix(path.Base(s.Name), path.Ext(s.Name)))
}

// NewSource reads a game from any files.
func NewSource(id string, files fs.FS) (*Source, error) {
	game, err := level.LoadGame(files)
	return &Source{ID: id, files: files, game: game}, err
}

// Builtin returns the game that comes with Raysmith.
func Builtin() (*Source, error) {
	files, err := fs.Sub(assets.FS, "levels")
	if err != nil {
		return nil, err
	}
	s, err := NewSource("builtin", files)
	if err != nil {
		return nil, err
	}
	// The built-in title picture is this game's. Its files don't name it, and stay as they were released.
	s.game.Pictures = map[string]string{"title": level.NewLibrary(level.New(1, 1), nil, nil).Picture("title")}
	return s, nil
}

// FromBundle returns a packed game. Its progress goes by its names, and so follows it to another folder or host.
func FromBundle(b *bundle.Bundle) (*Source, error) {
	s, err := NewSource("the bundle", b)
	if err != nil {
		return nil, err
	}
	first, err := s.First()
	s.ID = fmt.Sprintf("bundle %q %q", s.game.Title, first)
	return s, err
}

// Identify takes the ID that an export has given a bundle. It is the one in use for a game without
// a title, whose names tell it from no other, and the former one for a game that has been given a title.
func (s *Source) Identify(exportID string, untitled bool) {
	s.FormerID = "export " + exportID
	if untitled {
		s.ID, s.FormerID = s.FormerID, s.ID
	}
}

// Open takes the path of a level, of a bundle, of a game's folder or of its game.json. name is the level's, for the first of these.
func Open(file string) (source *Source, name string, err error) {
	info, err := os.Stat(file)
	if err != nil {
		return nil, "", err
	}
	if bundle.Is(file) {
		b, err := bundle.Open(file) // it stays open for as long as the game runs
		if err == nil {
			source, err = FromBundle(b)
		}
		return source, "", err
	}
	dir, err := filepath.Abs(file)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, "", err
	}
	if !info.IsDir() {
		dir, name = filepath.Dir(dir), filepath.Base(dir)
	}
	if name == level.GameFile {
		name = ""
	}
	source, err = NewSource(dir, level.Folder(dir))
	source.Dir = dir
	return source, name, err
}

// FromEditor returns the game that the editor's level belongs to, and that level.
func FromEditor(snapshot *playtest.Snapshot) (*Source, *Stage, error) {
	l, game, err := snapshot.Decode()
	if err != nil {
		return nil, nil, err
	}
	s := &Source{Dir: snapshot.Folder, files: snapshot.Files(), game: game, unsaved: snapshot.Others}
	s.draft = s.stage(snapshot.Name, l)
	return s, s.draft, nil
}

// Game returns what the levels share.
func (s *Source) Game() *level.Game { return s.game }

// Title is the game's name.
func (s *Source) Title() string { return cmp.Or(s.game.Title, "Raysmith") }

// IsDraft reports whether a level is the one that the editor has open.
func (s *Source) IsDraft(stage *Stage) bool { return s.draft != nil && stage == s.draft }

// Lobby stands in for a level on the screens that have none.
func (s *Source) Lobby() *Stage { return s.stage("", level.New(1, 1)) }

// First returns the name of the level that the game starts with: the one in game.json, or else the first by name.
func (s *Source) First() (string, error) {
	if s.game.First != "" {
		return s.game.First, nil
	}
	names := level.FileNames(s.files)
	if len(names) == 0 {
		return "", fmt.Errorf("%s holds no level", s.ID)
	}
	return names[0], nil
}

// Load reads a level by its file name.
func (s *Source) Load(name string) (*Stage, error) {
	if s.draft != nil && s.isNameOf(name, s.draft.Name) {
		return s.draft, nil
	}
	for _, snapshot := range s.unsaved {
		if s.isNameOf(name, snapshot.Name) {
			l, err := snapshot.DecodeLevel(s.game)
			if err != nil {
				return nil, err
			}
			return s.stage(name, l), nil
		}
	}
	if s.files == nil {
		return nil, fmt.Errorf("%s can't be found until this level is saved in a folder beside it", name)
	}
	l, err := level.Load(s.files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the game's folder has no level called %s", name)
	} else if err != nil {
		return nil, err
	}
	return s.stage(name, l), nil
}

// isNameOf reports whether a name, however it is spelt, means a level's file.
func (s *Source) isNameOf(name, file string) bool {
	name = level.CleanPath(name)
	if name == file || s.files == nil {
		return name == file
	}
	spelt, _ := filename.NewIndex(s.files).Find(name)
	return spelt == file
}

// RereadGame reads game.json again, unless an editor supplies it. Where that fails it changes nothing.
func (s *Source) RereadGame() error {
	if s.draft != nil {
		return nil
	}
	game, err := level.LoadGame(s.files)
	if err == nil {
		s.game = game
	}
	return err
}

func (s *Source) stage(name string, l *level.Level) *Stage {
	return &Stage{name, l, level.NewLibrary(l, s.game, s.files)}
}
