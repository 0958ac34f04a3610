package ui

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/convert"
)

// exchangeCommands is the part of the File menu that brings levels in and takes them out.
func (ed *Editor) exchangeCommands() []command {
	last := func() (prefs.Export, bool) { return ed.prefs.ExportOf(ed.doc.Path()) }
	exported := func() bool { _, ok := last(); return ok }
	array := func(label string, format convert.Format) command {
		return command{label: label, run: func() { ed.copyAsArray(format) }}
	}
	return []command{
		{label: "Import…", key: "Ctrl+I", run: ed.askImport},
		{label: "Export…", key: "Ctrl+Shift+E", run: ed.askExport},
		{label: "Export Again", enabled: exported, run: func() { e, _ := last(); ed.exportQuietly(e) }},
		{label: "Export on Every Save", enabled: exported, checked: func() bool { e, _ := last(); return e.OnSave }, run: func() {
			e, _ := last()
			e.OnSave = !e.OnSave
			ed.rememberExport(e)
		}},
		submenu("Export a Picture", command{label: "Map as PNG…", run: ed.askMapPicture}, command{label: "View as PNG…", run: ed.askViewPicture}),
		submenu("Copy as Array", array("Array for JavaScript or JSON", convert.JavaScript), array("Array for C", convert.C), array("Rows of CSV", convert.CSV)),
	}
}

// write runs a job that writes files in the background, after those before it, and then done on the editor's goroutine.
func (ed *Editor) write(job func() error, done func(error)) {
	before, ended := ed.lastWrite, make(chan struct{})
	ed.lastWrite = ended
	go func() {
		if before != nil {
			<-before
		}
		err := job()
		close(ended)
		ed.later(func() { done(err) })
	}()
}

// finishWriting waits for the exports that are under way, such as the one that a last save has started.
func (ed *Editor) finishWriting() {
	if ed.lastWrite != nil {
		<-ed.lastWrite
	}
}

// exportName is the shown level's file name, or the one that it would be given.
func (ed *Editor) exportName() string {
	if ed.doc.Path() == "" {
		return fileNameFor(ed.doc.Level().Name)
	}
	return ed.doc.Name()
}

// exportJob takes the game as it is now, saved or not, and returns a function that exports that.
func (ed *Editor) exportJob(e prefs.Export) func(force bool, say func(string), done func(error)) {
	source := bundle.Source{Folder: level.Folder(ed.doc.Dir()), Level: ed.exportName(), Game: ed.doc.Game(), Drafts: ed.drafts()}
	source.Drafts[source.Level] = ed.doc.Snapshot()
	if e.Level != "" {
		source.Level = filepath.Base(e.Level)
	}
	return func(force bool, say func(string), done func(error)) {
		request := export.Request{Source: source, Target: export.Target(e.Target), Path: e.Path, Force: force,
			Say: func(text string) { ed.later(func() { say(text) }) }}
		ed.write(func() error {
			legend, err := legendOf(e)
			switch {
			case err != nil:
			case request.Target.IsGrids():
				_, err = export.Grids(request, legend)
			default:
				_, err = export.Game(request)
			}
			return err
		}, done)
	}
}

// exportQuietly repeats an export, and speaks only in the status bar.
func (ed *Editor) exportQuietly(e prefs.Export) {
	remarks := 0
	ed.exportJob(e)(true, func(string) { remarks++ }, func(err error) {
		switch {
		case err != nil:
			ed.report(fmt.Errorf("%s was not exported: %s", filepath.Base(e.Path), strings.ReplaceAll(control.Explain(err), "\n", " ")))
		case remarks > 0:
			ed.say("Exported " + e.Path + ", with " + counted(remarks, "remark", "remarks") + " that File > Export shows.")
		default:
			ed.say("Exported " + e.Path)
		}
	})
}

// exportOnSave repeats the exports that have asked for it: those of the shown level, and those of its whole game.
func (ed *Editor) exportOnSave() {
	for _, e := range ed.prefs.Exports {
		if e.OnSave && (e.Level == ed.doc.Path() || !export.Target(e.Target).IsGrids() && filepath.Dir(e.Level) == ed.doc.Dir() && exists(e.Level)) {
			ed.exportQuietly(e)
		}
	}
}

func (ed *Editor) rememberExport(e prefs.Export) {
	if ed.prefs.Exported(e); e.Level != "" {
		ed.noteRecent(e.Level) // which saves the preferences
	}
	ed.sync()
}

// copyAsArray uses the legend of the level's last export.
func (ed *Editor) copyAsArray(format convert.Format) {
	last, _ := ed.prefs.ExportOf(ed.doc.Path())
	legend, err := legendOf(last)
	var text string
	if err == nil {
		text, err = convert.Array(ed.doc.Level(), format, legend)
	}
	if err != nil {
		ed.report(err)
		return
	}
	ed.app.Clipboard().SetContent(text)
	if len(legend) > 0 {
		ed.say("Copied the walls, with the legend of the last export: " + legend.String())
	} else {
		ed.say("Copied the walls.")
	}
}

func (ed *Editor) askMapPicture() {
	const cellPixels = 48
	cells := ed.doc.Level().Bounds().Size()
	scale := min(cellPixels, level.MaxImageSize/max(cells.X, cells.Y))
	ed.askPicture("Map", cells.Mul(scale), func(r *render.Renderer, dst *image.RGBA) {
		r.Icons = true
		r.DrawMap(dst, ed.doc.World(), render.MapView{Center: level.Point{X: float64(cells.X) / 2, Y: float64(cells.Y) / 2}, Scale: float64(scale)})
	})
}

func (ed *Editor) askViewPicture() {
	ed.askPicture("View", image.Pt(1920, 1080), func(r *render.Renderer, dst *image.RGBA) { r.Draw(dst, ed.doc.World(), ed.scene.Camera) })
}

// askPicture draws with a renderer of its own, which knows of no selection or pointer.
func (ed *Editor) askPicture(what string, size image.Point, draw func(*render.Renderer, *image.RGBA)) {
	request := control.FileRequest{Title: "Export the " + what + " as PNG", Verb: "Export", Dir: ed.startDir(), Extensions: []string{".png"}, Writes: true,
		Name: strings.TrimSuffix(ed.exportName(), ".json") + "-" + strings.ToLower(what) + ".png"}
	control.ChooseFile(ed.canvas, request, func(path string) {
		picture := image.NewRGBA(image.Rectangle{Max: size})
		draw(render.New(), picture)
		ed.write(func() error {
			var file bytes.Buffer
			if err := png.Encode(&file, picture); err != nil {
				return err
			}
			return level.WriteFile(path, file.Bytes())
		}, func(err error) {
			if err != nil {
				ed.fail("The picture was not exported", err)
			} else {
				ed.say(fmt.Sprintf("Exported %s, %d × %d pixels.", path, size.X, size.Y))
			}
		})
	})
}
