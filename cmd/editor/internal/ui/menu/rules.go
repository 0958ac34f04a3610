package menu

import (
	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
)

// Rules is the menu of the level's rules.
type Rules struct {
	Levels *workspace.Levels
	// Show brings the Rules panel into sight, and returns it.
	Show func() *panel.Rules
}

// Menu returns the commands.
func (m Rules) Menu() command.Menu {
	return command.Menu{Label: "Rules", Commands: []command.Command{
		{ID: "rules.all", Label: "All Rules", Key: "Ctrl+K", Icon: style.Link, Run: func() { m.Show().OpenRule(-1) }},
		command.Separator,
		{ID: "rules.new", Label: "New Rule", Icon: style.Add, Run: func() { m.Show().NewRule() }},
		{ID: "rules.new-item", Label: "New Item…", Icon: style.Counter, Run: func() { m.Show().NewItem() }},
		{ID: command.MakeAmbush, Label: "Make an Ambush", Icon: style.Ghost, Run: m.ambush, Enabled: m.canAmbush},
	}}
}

func (m Rules) canAmbush() bool { return rules.CanAmbush(m.Levels.Shown().Doc) }

func (m Rules) ambush() {
	l := m.Levels.Shown()
	l.Do("Make an ambush", func(e *document.Edit) { rules.Ambush(e, l.Doc.Selection().Entities) })
}
