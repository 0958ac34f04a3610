package check

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"raysmith/pkg/level"
)

// neighbor is what matters here of another level in the folder.
type neighbor struct {
	exits   []level.Entity
	markers map[string]bool
	err     error
}

func summarize(l *level.Level) neighbor {
	n := neighbor{markers: map[string]bool{}}
	for _, e := range l.Entities {
		switch e.Kind {
		case level.Exit:
			n.exits = append(n.exits, e)
		case level.Marker:
			n.markers[e.ID] = true
		}
	}
	return n
}

// remembered is what was made of a file, and how to tell that it has changed.
type remembered[T any] struct {
	value    T
	size     int64
	modified time.Time
}

// recall returns what was made of a file before, or else what read makes of it now.
func recall[T any](c *Checker, memory *map[string]remembered[T], name string, info fs.FileInfo, read func() T) T {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if m, ok := (*memory)[name]; ok && m.size == info.Size() && m.modified.Equal(info.ModTime()) {
		return m.value
	}
	if *memory == nil {
		*memory = map[string]remembered[T]{}
	}
	(*memory)[name] = remembered[T]{read(), info.Size(), info.ModTime()}
	return (*memory)[name].value
}

// fileName is a level's name as fs.FS wants it.
func fileName(typed string) string { return path.Clean(strings.ReplaceAll(typed, `\`, "/")) }

func (r *run) neighbor(name string) neighbor {
	name = fileName(name)
	if name == r.Name {
		return summarize(r.Level)
	}
	if l := r.Unsaved[name]; l != nil {
		return summarize(l)
	}
	if r.Folder == nil {
		return neighbor{err: fs.ErrNotExist}
	}
	info, err := fs.Stat(r.Folder, name)
	if err != nil {
		return neighbor{err: err}
	}
	return recall(r.checker, &r.checker.levels, name, info, func() neighbor {
		l, err := level.Load(r.Folder, name)
		if err != nil {
			return neighbor{err: err}
		}
		return summarize(l)
	})
}

// findStarts lists the first player entity, and the markers that exits in the folder arrive at.
func (r *run) findStarts() {
	for i := range r.each(level.Player) {
		r.starts = append(r.starts, i)
		break
	}
	if r.Name == "" || len(summarize(r.Level).markers) == 0 {
		return
	}
	names := append(slices.Collect(maps.Keys(r.Unsaved)), r.Name)
	if r.Folder != nil {
		files, _ := fs.ReadDir(r.Folder, ".") // a folder that can't be listed has no levels to arrive from
		for _, f := range files {
			if strings.EqualFold(path.Ext(f.Name()), ".json") && f.Name() != level.GameFile {
				names = append(names, f.Name())
			}
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if r.ctx.Err() != nil {
			return
		}
		for _, exit := range r.neighbor(name).exits {
			marker, found := r.named[exit.At]
			if found && fileName(exit.To) == r.Name && r.Level.Entities[marker].Kind == level.Marker && !slices.Contains(r.starts, marker) {
				r.starts = append(r.starts, marker)
			}
		}
	}
}

func checkExits(r *run) {
	exits, finishing := 0, 0
	for i, e := range r.each(level.Exit) {
		if exits++; !e.Back {
			finishing++
		}
		if e.To == "" {
			continue
		}
		switch next := r.neighbor(e.To); {
		case errors.Is(next.err, fs.ErrNotExist):
			r.blame(missingFile, i, fmt.Sprintf("leads to %s, which is not in the game's folder", e.To))
		case next.err != nil:
			r.blame(badFile, i, "leads to a level that can't be opened: "+next.err.Error())
		case e.At != "" && !next.markers[e.At]:
			r.blame(danglingLink, i, fmt.Sprintf("arrives at %q, but %s has no such marker", e.At, e.To)).Fix =
				r.change("Arrive at the start", i, func(e *level.Entity) { e.At = "" })
		}
	}
	switch {
	case exits == 0:
		r.about(noExit, "the level has no exit")
	case finishing == 0:
		r.about(noExit, "every exit is a way back, so nothing finishes the level")
	}
}
