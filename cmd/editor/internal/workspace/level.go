package workspace

import (
	"cmp"
	"image"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// Level is an open level with its tools, its views, and what checks and playtests have found.
// File, Doc, Kit and Scene stay the same for all its life.
type Level struct {
	File  *project.File
	Doc   *document.Document
	Kit   *tool.Kit
	Scene *view.Scene

	Findings Findings
	// Recordings holds the newest first.
	Recordings []*play.RecordingFile
	// BotReport is the lines of the bot's latest report.
	BotReport []string

	// gameRules are those of the playtest, and previewRules those of the replay or the world that runs in the preview.
	gameRules, previewRules *playtest.RuleState

	host     Host
	levels   *Levels
	closed   bool
	recovery recoveryCopy
	// noticed is the last change on disk that the user has been told of.
	noticed *project.DiskChange
}

// RuleState returns what the rules have done in the preview or else in the playtest, or nil. It is another pointer after each change.
func (l *Level) RuleState() *playtest.RuleState { return cmp.Or(l.previewRules, l.gameRules) }

// InPlaytest reports whether the game is playing this level, and that has rules.
func (l *Level) InPlaytest() bool { return l.gameRules != nil }

// Closed reports whether the level has been closed, with any unsaved work given up.
func (l *Level) Closed() bool { return l.closed }

// Untitled reports whether the level has no file yet.
func (l *Level) Untitled() bool { return l.File.Path() == "" }

// SameGame reports whether two levels belong to one game.
func (l *Level) SameGame(other *Level) bool { return l.File.Project() == other.File.Project() }

// Do makes a transaction, and says why where it is refused.
func (l *Level) Do(name string, f func(*document.Edit)) { l.host.Report(l.Doc.Do(name, f)) }

// Select changes the selection from outside a gesture, and has the window follow at once.
func (l *Level) Select(s document.Selection) {
	l.Doc.Select(s)
	l.host.Sync()
}

// Adjust is Do for a control that is being dragged: until final is set, it only shows the result.
func (l *Level) Adjust(name string, final bool, f func(*document.Edit)) {
	if final {
		l.Do(name, f)
		return
	}
	e := l.Doc.Begin(name)
	f(e)
	e.Show()
}

// SetPending has the copy for recovery hold the edit that a field will make of what is being typed there. With nil there is none any more.
func (l *Level) SetPending(edit func(*document.Edit)) {
	if edit != nil || l.Doc.HasPending() {
		l.Doc.SetPending(edit)
		l.levels.workChanged(l, false)
	}
}

// LoadBrush takes a paint alone or, to scatter, adds it to those in the brush or takes it out again.
func (l *Level) LoadBrush(p tool.Paint, scatter bool) {
	paints := []tool.Paint{p}
	if scatter {
		loaded := l.Kit.Paints[l.Kit.TextureLayer()]
		paints = slices.DeleteFunc(slices.Clone(loaded), p.Matches)
		if len(paints) == len(loaded) || len(paints) == 0 {
			paints = append(paints, p)
		}
	}
	l.Kit.UsePaint(paints...)
	l.host.Sync()
}

// TakeEntity takes the Place tool with a kind and a type, and shows entities if they are hidden.
func (l *Level) TakeEntity(kind level.Kind, typeName string) {
	l.Kit.UseEntity(kind, typeName)
	l.Scene.Hidden &^= view.Entities
	l.host.Sync()
}

// Pick has the next click on an entity of some kinds, in either view, go to picked.
func (l *Level) Pick(kinds []level.Kind, picked func(handle int)) {
	l.Kit.Pick(kinds, picked)
	l.Scene.Hidden &^= view.Entities
	l.host.Sync()
}

// Redraw draws the map again, after a change to the scene alone.
func (l *Level) Redraw() { l.host.RedrawMap() }

// Paste has a clip follow the pointer, from where that is or else from the middle of the map.
func (l *Level) Paste(name string, clip *document.Clip) {
	at := l.Scene.Center()
	if p := l.Scene.Pointer; p != nil {
		at = p.At
	}
	l.Kit.Paste(name, clip, at.Cell())
}

// Nudge moves the selection or, without one, the map.
func (l *Level) Nudge(by image.Point, fine bool) {
	const panStep = 48
	if l.Doc.Selection().Empty() {
		pixels := panStep * l.Scene.Unit
		l.Scene.Pan(-float64(by.X)*pixels, -float64(by.Y)*pixels)
	} else if !l.Doc.Editing() {
		l.Kit.Nudge(by, fine)
	}
}

// CameraPlace is where the preview's camera stands.
func (l *Level) CameraPlace() engine.Place {
	camera := l.Scene.Camera
	return engine.Place{X: camera.X, Y: camera.Y, Angle: camera.Angle}
}

// playName is what the game, the checker and recordings know the level by.
func (l *Level) playName() string {
	if l.Untitled() {
		return "untitled.json"
	}
	return l.File.Name()
}

// snapshot is a copy of the level for another goroutine or for the game.
func (l *Level) snapshot() play.Level {
	return play.Level{Folder: l.File.Dir(), Name: l.playName(), Level: l.Doc.Snapshot(), Game: l.Doc.Game()}
}
