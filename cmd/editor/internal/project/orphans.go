package project

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"raysmith/pkg/level"
)

// Orphan is unsaved work whose editor has ended.
type Orphan struct {
	*Recovery
	About
	// GameOnly is set where another orphan has the same level, so that only the changes to the game are wanted.
	GameOnly bool
}

// Orphans locks and returns the work under root that no running editor holds,
// newest first. Each must be restored, discarded or released.
func Orphans(root string) []Orphan {
	entries, _ := os.ReadDir(root) // without the folder there is no work
	var found []Orphan
	for _, entry := range entries {
		o := Orphan{Recovery: recoveryIn(filepath.Join(root, entry.Name()))}
		text, err := os.ReadFile(filepath.Join(o.dir, aboutFile))
		if err != nil || json.Unmarshal(text, &o.About) == nil && o.Version > recoveryVersion {
			continue // not yet written, or for a newer editor to offer
		}
		if locked, _ := o.lock.TryLock(); locked {
			found = append(found, o)
		}
	}
	slices.SortFunc(found, func(a, b Orphan) int { return b.Time.Compare(a.Time) })
	return found
}

// Restore opens the work as an unsaved level, which o.Recovery goes on keeping. As with
// Open, a Warning comes with a level. Where beside is set, it is the project of other
// work from the same folder, whose game then has the changes of both.
func (o Orphan) Restore(beside *Project) (*File, error) {
	path := filepath.Join(o.dir, workFile)
	data, err := readFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the unsaved work: %w", err)
	}
	p, warning := o.RestoreGame(beside)
	if p == nil {
		return nil, warning
	}
	l, err := p.Game().DecodeLevel(bytes.NewReader(data), path)
	if err != nil {
		return nil, err
	}
	f := p.add(l, o.Path, o.Sum)
	f.MarkUnsaved()
	return f, warning
}

// RestoreGame is the part of Restore that is about the game. A Warning comes with a project.
func (o Orphan) RestoreGame(beside *Project) (*Project, error) {
	change, err := o.gameChange()
	if err != nil {
		return nil, err
	}
	p := scratchProject(o.Scratch())
	if o.Path != "" {
		p = newProject(filepath.Dir(o.Path))
	}
	p.game.stored = change.from
	p.game.set(change.to)
	var warning error
	if o.Path != "" {
		warning = p.game.read()
	}
	if beside == nil {
		return p, warning
	}
	beside.game.merge(p.game)
	return beside, warning
}

func (o Orphan) gameChange() (gameChange, error) {
	if o.Game == "" {
		return gameChange{new(level.Game), new(level.Game)}, nil
	}
	stored, err := level.DecodeGame(strings.NewReader(o.Stored), level.GameFile)
	if err != nil {
		return gameChange{}, err
	}
	changed, err := level.DecodeGame(strings.NewReader(o.Game), level.GameFile)
	return gameChange{stored, changed}, err
}

// fitsWith reports whether two orphans are of one game, and neither's changes to it would undo the other's.
func (o Orphan) fitsWith(other Orphan) bool {
	if o.Path == "" || other.Path == "" || filepath.Dir(o.Path) != filepath.Dir(other.Path) {
		return false
	}
	mine, myErr := o.gameChange()
	theirs, theirErr := other.gameChange()
	return myErr == nil && theirErr == nil && !mine.clashesWith(theirs)
}

// holdsLevelAt reports whether the work is the same level as a file has.
func (o Orphan) holdsLevelAt(path string) bool {
	work, err := readFile(filepath.Join(o.dir, workFile))
	if err != nil {
		return false
	}
	l, err := level.Load(level.Folder(filepath.Dir(path)), filepath.Base(path))
	return err == nil && bytes.Equal(l.Encode(), work)
}

// FirstGame splits orphans, of which there must be one, into those that can be restored along with the first, and
// the rest. Of two that have changed the same level or the same key of the game, the older is among the rest.
func FirstGame(orphans []Orphan) (game, rest []Orphan) {
	game = []Orphan{orphans[0]}
	for _, o := range orphans[1:] {
		twin := slices.IndexFunc(game, func(other Orphan) bool { return other.Path == o.Path })
		switch {
		case slices.ContainsFunc(game, func(other Orphan) bool { return !o.fitsWith(other) }):
			rest = append(rest, o)
		case twin < 0:
			game = append(game, o)
		case o.holdsLevelAt(o.Path) || o.holdsLevelAt(filepath.Join(game[twin].dir, workFile)):
			o.GameOnly = true
			game = append(game, o)
		case game[twin].holdsLevelAt(o.Path):
			game[twin].GameOnly = true
			game = append(game, game[twin])
			game[twin] = o
		default:
			rest = append(rest, o)
		}
	}
	return game, rest
}
