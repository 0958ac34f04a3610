package command

import (
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
)

// boundButton is a button that shows the state of its command.
type boundButton struct {
	button  *control.Button
	command Command
}

// Button returns a tool bar's button for a command.
func (s *Set) Button(id ID) *control.Button {
	c := s.Get(id)
	tip := c.name()
	if c.Key != "" {
		tip += "  (" + c.Key + ")"
	}
	b := control.NewButton(c.Icon, func() { s.Run(c) }).WithTip(s.screen.Tips, tip)
	s.buttons = append(s.buttons, boundButton{b, c})
	return b
}

// LabelledButton is Button, with a word beside its icon.
func (s *Set) LabelledButton(id ID, word string) *control.Button {
	b := s.Button(id)
	b.Label = word
	return b
}

// AddButton returns a button with a plus, which drops a menu of commands.
func (s *Set) AddButton(tip string, ids ...ID) *control.Button {
	var commands []Command
	for _, id := range ids {
		commands = append(commands, s.Get(id))
	}
	var b *control.Button
	b = control.NewButton(style.Add, func() { control.Drop(b, buildMenu("", commands, s.RunFromMenu).Items...) })
	return b.WithTip(s.screen.Tips, tip)
}

// SyncButtons shows each button as pressed in or not, and as usable or not.
func (s *Set) SyncButtons() {
	for _, b := range s.buttons {
		b.button.SetState(b.command.isChecked(), b.command.isEnabled())
	}
}
