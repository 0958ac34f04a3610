package workspace

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/convert"
)

// Exports writes games, grids and pictures in the background, one after another.
type Exports struct {
	host   Host
	levels *Levels
	prefs  *prefs.Prefs
	// idle, if set, is closed when every job so far has ended.
	idle chan struct{}
	// running holds what cancels each export that has not ended.
	running []*context.CancelFunc
}

// ExportJob is a game as it was when its export was asked for, saved or not. It can be run more than once.
type ExportJob struct {
	settings prefs.Export
	source   bundle.Source
}

// Legend returns the legend of an export. Only one of grids has any.
func Legend(e prefs.Export) (convert.Legend, error) {
	if !export.Target(e.Target).IsGrids() {
		return nil, nil
	}
	return convert.ParseLegend(e.Legend)
}

// enqueue runs a job after those before it, and then done on the host's goroutine.
func (x *Exports) enqueue(job func() error, done func(error)) {
	previous := x.idle
	ended := make(chan struct{})
	x.idle = ended
	go func() {
		if previous != nil {
			<-previous
		}
		err := job()
		close(ended)
		x.host.Later(func() { done(err) })
	}()
}

// Wait returns once the jobs under way have ended, such as the one that a last save has started.
func (x *Exports) Wait() {
	if x.idle != nil {
		<-x.idle
	}
}

// source is a snapshot of a level's game, with the unsaved edits of all its levels.
func (ls *Levels) source(l *Level) bundle.Source {
	name := l.File.SuggestedName()
	source := bundle.Source{Folder: level.Folder(l.File.Dir()), Level: name, Game: l.Doc.Game(), Drafts: ls.Drafts(l)}
	source.Drafts[name] = l.Doc.Snapshot()
	return source
}

// Prepare takes a snapshot of a level's game.
func (x *Exports) Prepare(l *Level, settings prefs.Export) ExportJob {
	source := x.levels.source(l)
	if settings.Level != "" {
		source.Level = filepath.Base(settings.Level)
	}
	return ExportJob{settings: settings, source: source}
}

// ExportEvents are called on the host's goroutine, Done last. An export that was cancelled ends with context.Canceled.
type ExportEvents struct {
	Progress func(export.Progress)
	Remark   func(string)
	Done     func(error)
}

// Run exports, and with force replaces what is there. It returns the function that cancels it.
func (x *Exports) Run(job ExportJob, force bool, events ExportEvents) (cancel context.CancelFunc) {
	request := export.Request{
		Source: job.source, Target: export.Target(job.settings.Target), Path: job.settings.Path, Force: force,
		Say:      func(text string) { x.host.Later(func() { events.Remark(text) }) },
		Progress: func(p export.Progress) { x.host.Later(func() { events.Progress(p) }) },
	}
	ctx, cancel := context.WithCancel(context.Background())
	x.running = append(x.running, &cancel)
	x.enqueue(func() error {
		legend, err := Legend(job.settings)
		if err != nil {
			return err
		}
		if request.Target.IsGrids() {
			_, err = export.Grids(ctx, request, legend)
		} else {
			_, err = export.Game(ctx, request)
		}
		return err
	}, func(err error) {
		cancel()
		x.running = slices.DeleteFunc(x.running, func(other *context.CancelFunc) bool { return other == &cancel })
		x.host.Sync()
		events.Done(err)
	})
	x.host.Sync()
	return cancel
}

// Running reports whether any export is under way.
func (x *Exports) Running() bool { return len(x.running) > 0 }

// CancelAll stops the exports under way. Those that have not begun to write leave nothing behind.
func (x *Exports) CancelAll() {
	for _, cancel := range x.running {
		(*cancel)()
	}
}

// ProgressText says in a line how far an export has come.
func ProgressText(e prefs.Export, p export.Progress) string {
	return fmt.Sprintf("Exporting %s, step %d of %d: %s…", filepath.Base(e.Path), p.Done+1, p.Total, p.Step)
}

// Last returns the latest export of a level, or of its whole game from any of its levels, if there was one.
func (x *Exports) Last(l *Level) (prefs.Export, bool) {
	for _, e := range x.prefs.Exports {
		if includes(e, l) {
			return e, true
		}
	}
	return prefs.Export{}, false
}

// includes reports whether an export is of a level, or of its whole game.
func includes(e prefs.Export, l *Level) bool {
	if e.Level == l.File.Path() {
		return true
	}
	return !export.Target(e.Target).IsGrids() && filepath.Dir(e.Level) == l.File.Dir() && project.Exists(e.Level)
}

// Remember keeps an export as its level's last.
func (x *Exports) Remember(e prefs.Export) {
	x.prefs.Exported(e)
	if e.Level != "" {
		noteRecent(x.host, x.prefs, e.Level)
	}
	x.host.Sync()
}

// Repeat exports again, and speaks only in the status bar.
func (x *Exports) Repeat(l *Level, e prefs.Export) {
	remarks := 0
	done := func(err error) {
		switch {
		case errors.Is(err, context.Canceled):
			x.host.Say(filepath.Base(e.Path) + " was not exported: it was cancelled.")
		case err != nil:
			x.host.Report(fmt.Errorf("%s was not exported: %s", filepath.Base(e.Path), strings.ReplaceAll(words.Explain(err), "\n", " ")))
		case remarks > 0:
			x.host.Say("Exported " + e.Path + ", with " + words.Count(remarks, "remark", "remarks") + " that File > Export shows.")
		default:
			x.host.Say("Exported " + e.Path)
		}
	}
	x.Run(x.Prepare(l, e), true, ExportEvents{
		Progress: func(p export.Progress) { x.host.Say(ProgressText(e, p)) }, Remark: func(string) { remarks++ }, Done: done,
	})
}

// repeatAfterSave repeats the exports that have asked for it: those of the level, and those of its whole game.
func (x *Exports) repeatAfterSave(l *Level) {
	for _, e := range x.prefs.Exports {
		if e.OnSave && includes(e, l) {
			x.Repeat(l, e)
		}
	}
}

// WritePicture saves a picture as a PNG. Nothing may change it any more.
func (x *Exports) WritePicture(path string, picture *image.RGBA) {
	x.enqueue(func() error {
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return err
		}
		return level.WriteFile(path, file.Bytes())
	}, func(err error) {
		if err != nil {
			x.host.Fail("The picture was not exported", err)
			return
		}
		x.host.Say(fmt.Sprintf("Exported %s, %d × %d pixels.", path, picture.Rect.Dx(), picture.Rect.Dy()))
	})
}
