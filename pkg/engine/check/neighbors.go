package check

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// neighbor returns the outline of a level in the same folder.
func (r *run) neighbor(name string) level.Outline {
	name = level.CleanPath(name)
	if name == r.Name {
		return r.Level.Outline()
	}
	if l := r.Unsaved[name]; l != nil {
		return l.Outline()
	}
	if r.Folder == nil {
		return level.Outline{Err: fs.ErrNotExist}
	}
	return r.checker.levels.Load(r.Folder, name)
}

// findStarts lists the first player entity, and the markers that exits in the folder arrive at.
func (r *run) findStarts() {
	for i := range r.each(level.Player) {
		r.starts = append(r.starts, i)
		break
	}
	if r.Name == "" || len(r.Level.Outline().Markers) == 0 {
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
		for _, exit := range r.neighbor(name).Exits {
			marker, found := r.rules.Marker(exit.At)
			if found && level.CleanPath(exit.To) == r.Name && !slices.Contains(r.starts, marker) {
				r.starts = append(r.starts, marker)
			}
		}
	}
}

func checkExits(r *run) {
	exits, finishing := 0, 0
	for i, e := range r.each(level.Exit) {
		exits++
		if !e.Back {
			finishing++
		}
		if e.To == "" {
			continue
		}
		switch next := r.neighbor(e.To); {
		case errors.Is(next.Err, fs.ErrNotExist):
			r.blame(missingFile, i, fmt.Sprintf("leads to %s, which is not in the game's folder", e.To))
		case next.Err != nil:
			r.blame(badFile, i, "leads to a level that can't be opened: "+next.Err.Error())
		case e.At != "" && !slices.Contains(next.Markers, e.At):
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
