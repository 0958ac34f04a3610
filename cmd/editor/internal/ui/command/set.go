package command

import (
	"iter"
	"slices"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/keys"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
)

// Set is all of a window's commands.
type Set struct {
	// Menus must be set before any button is made.
	Menus []Menu

	screen *screen.Screen
	// done is called after each command.
	done    func()
	buttons []boundButton
	missing []ID
}

// NewSet returns an empty set, which calls done after each command.
func NewSet(s *screen.Screen, done func()) *Set { return &Set{screen: s, done: done} }

// All yields every command and submenu.
func (s *Set) All() iter.Seq[Command] {
	return func(yield func(Command) bool) {
		for _, m := range s.Menus {
			if !walk(m.Commands, yield) {
				return
			}
		}
	}
}

// Get returns the command with an id. For an unknown id it returns one that is never enabled, and Missing lists the id.
func (s *Set) Get(id ID) Command {
	if id == Line {
		return Separator
	}
	for c := range s.All() {
		if c.ID == id {
			return c
		}
	}
	if !slices.Contains(s.missing, id) {
		s.missing = append(s.missing, id)
	}
	return Command{ID: id, Label: string(id), Enabled: func() bool { return false }}
}

// Missing lists the ids that were asked for and that no command has. Each is a fault in the editor, which a test finds.
func (s *Set) Missing() []ID { return s.missing }

// Run does a command if it is enabled, after the field that is being typed in has handed in its text.
func (s *Set) Run(c Command) {
	allowed := !s.screen.InDialog() || c.InLiveDialogs && s.screen.LiveDialog() != nil
	if !allowed {
		return // the menu's keys fire behind a dialog too
	}
	s.screen.Canvas.Unfocus()
	s.screen.ClearMessage()
	if c.Run != nil && c.isEnabled() {
		c.Run()
		s.done()
	}
}

// Do runs an action that is in no menu as if it were a command.
func (s *Set) Do(action func()) { s.Run(Command{Run: action}) }

// ForKey returns the command that a key stands for, if any.
func (s *Set) ForKey(p keys.Press) (Command, bool) {
	for _, key := range p.Spellings() {
		for c := range s.All() {
			if c.Key == key || slices.Contains(c.OtherKeys, key) {
				return c, true
			}
		}
	}
	return Command{}, false
}

// RunFromMenu is Run, but leaves the keys for editing text to a field that is being typed in.
func (s *Set) RunFromMenu(c Command) {
	field, typing := s.screen.Canvas.Focused().(fyne.Shortcutable)
	if entry, ok := field.(*control.Entry); ok && entry.HandedIn() && c.InLiveDialogs {
		typing = false // it has nothing to undo, so the level has its turn
	}
	if shortcut := textShortcut(c.Key); typing && shortcut != nil {
		field.TypedShortcut(shortcut)
		return
	}
	s.Run(c)
}
