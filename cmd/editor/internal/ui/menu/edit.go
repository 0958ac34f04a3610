package menu

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Edit is the menu of the history, the clipboard and the selection.
type Edit struct {
	Screen    *screen.Screen
	Levels    *workspace.Levels
	Clipboard fyne.Clipboard
	Stamps    project.Stamps
	Docks     *panel.Docks
}

// Menu returns the commands.
func (m Edit) Menu() command.Menu {
	shown := m.Levels.Shown
	selected := hasSelection(m.Levels)
	turn := func(id command.ID, label, key string, icon style.Icon, t document.Turn) command.Command {
		return command.Command{ID: id, Label: label, Key: key, Icon: icon, Run: func() { shown().Kit.Turn(t) }, Enabled: selected}
	}
	nudge := func(label, key string, side level.Side) command.Command {
		id := command.ID("edit.nudge").Of(side.String())
		return command.Command{ID: id, Label: label, Key: key, Run: func() { shown().Nudge(side.Step(), false) }, Enabled: selected}
	}
	return command.Menu{Label: "Edit", Commands: []command.Command{
		{ID: command.Undo, Label: "Undo", Key: "Ctrl+Z", Icon: style.Undo, Run: m.undo, Enabled: m.canUndo, InLiveDialogs: true},
		{ID: command.Redo, Label: "Redo", Key: "Ctrl+Y", OtherKeys: []string{"Ctrl+Shift+Z"}, Icon: style.Redo,
			Run: func() { m.step(1) }, Enabled: m.canRedo, InLiveDialogs: true},
		command.Separator,
		{ID: "edit.cut", Label: "Cut", Key: "Ctrl+X", Icon: style.Cut, Run: m.cut, Enabled: selected},
		{ID: "edit.copy", Label: "Copy", Key: "Ctrl+C", Icon: style.Copy, Run: func() { m.copy() }, Enabled: selected},
		{ID: "edit.paste", Label: "Paste", Key: "Ctrl+V", Icon: style.Paste, Run: m.paste},
		{ID: "edit.duplicate", Label: "Duplicate", Key: "Ctrl+D", Run: func() { shown().Kit.Duplicate() }, Enabled: selected},
		{ID: "edit.delete", Label: "Delete", Key: "Delete", OtherKeys: []string{"BackSpace"}, Icon: style.Delete,
			Run: func() { shown().Kit.Delete() }, Enabled: selected},
		command.Separator,
		{ID: "edit.select-all", Label: "Select All", Key: "Ctrl+A", Run: m.selectAll},
		{ID: "edit.select-none", Label: "Select None", Key: "Ctrl+Shift+A", Run: func() { shown().Doc.Select(document.Selection{}) }, Enabled: selected},
		{ID: command.KeepStamp, Label: "Keep as Stamp…", Key: "Ctrl+T", Icon: style.Stamp, Run: m.keepStamp, Enabled: selected},
		command.Separator,
		turn("edit.flip-x", "Flip Horizontally", "X", style.FlipX, document.FlipX),
		turn("edit.flip-y", "Flip Vertically", "Y", style.FlipY, document.FlipY),
		turn("edit.rotate-right", "Rotate Right", "Z", style.Rotate, document.RotateRight),
		turn("edit.rotate-left", "Rotate Left", "Shift+Z", "", document.RotateLeft),
		{ID: "edit.turn-left", Label: "Turn Entities Left", Key: "[", OtherKeys: []string{","}, Run: func() { shown().Kit.Face(-45) }},
		// A German keyboard has + in the place of ], and that zooms.
		{ID: "edit.turn-right", Label: "Turn Entities Right", Key: "]", OtherKeys: []string{"."}, Run: func() { shown().Kit.Face(45) }},
		command.Submenu("Nudge",
			nudge("North", "Up", level.North),
			nudge("South", "Down", level.South),
			nudge("West", "Left", level.West),
			nudge("East", "Right", level.East)),
	}}
}

// undo first drops a gesture that is under way, and takes back no step with it.
func (m Edit) undo() {
	if !m.Levels.Shown().Kit.Tool().Cancel() {
		m.step(-1)
	}
}

// step goes back or forward in the history.
func (m Edit) step(by int) {
	l := m.Levels.Shown()
	_, done := l.Doc.Steps()
	dialog.GoToStep(m.Screen, l, done+by)
}

func (m Edit) canUndo() bool {
	doc := m.Levels.Shown().Doc
	_, done := doc.Steps()
	return done > 0 || doc.Editing()
}

func (m Edit) canRedo() bool {
	all, done := m.Levels.Shown().Doc.Steps()
	return done < all
}

func (m Edit) selectAll() {
	doc := m.Levels.Shown().Doc
	doc.Select(doc.Within(doc.Level().Bounds()))
}

// copy puts the selection on the system's clipboard, and reports whether it did.
func (m Edit) copy() bool {
	clip := m.Levels.Shown().Doc.Copy()
	if clip == nil {
		return false
	}
	text, err := clip.Encode()
	if err != nil {
		m.Screen.Report(err)
		return false
	}
	m.Clipboard.SetContent(string(text))
	return true
}

func (m Edit) cut() {
	if !m.copy() {
		return
	}
	l := m.Levels.Shown()
	l.Do("Cut", func(e *document.Edit) {
		e.Remove(l.Doc.Selection())
		e.Select(document.Selection{})
	})
}

func (m Edit) paste() {
	clip, err := document.DecodeClip([]byte(m.Clipboard.Content()))
	if err != nil {
		m.Screen.Report(err)
		return
	}
	m.Levels.Shown().Paste("Paste", clip)
}

func (m Edit) keepStamp() {
	clip := m.Levels.Shown().Doc.Copy()
	if clip == nil {
		return
	}
	dialog.KeepStamp(m.Screen, m.Stamps, clip, func() {
		m.Docks.Show(panel.StampsID)
		m.Docks.FilesChanged()
	})
}
