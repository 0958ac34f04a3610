package command

import (
	"strings"

	"raysmith/cmd/editor/internal/ui/control"
)

// SearchItems lists the commands that can be used now. A tap runs one.
func (s *Set) SearchItems() []control.Item {
	var items []control.Item
	for _, m := range s.Menus {
		eachLeaf("", m.Commands, func(submenu string, c Command) {
			if c.Run != nil && c.isEnabled() {
				// A label such as "Light" says little without its submenu.
				detail := strings.TrimSpace(submenu + "   " + c.Key)
				items = append(items, control.Item{Label: c.name(), Detail: detail, Tap: func() { s.Run(c) }})
			}
		})
	}
	return items
}

// KeyItems lists the commands that have keys, each after the name of its menu or submenu.
func (s *Set) KeyItems() []control.Item {
	var items []control.Item
	for _, m := range s.Menus {
		eachLeaf(m.Label, m.Commands, func(menu string, c Command) {
			if c.Key != "" {
				all := strings.Join(append([]string{c.Key}, c.OtherKeys...), " or ")
				items = append(items, control.Item{Label: menu + ": " + c.name(), Detail: all})
			}
		})
	}
	return items
}

// eachLeaf calls f with each command that is no submenu, and the label of the menu that it is in.
func eachLeaf(menu string, commands []Command, f func(menu string, c Command)) {
	for _, c := range commands {
		if c.Items != nil {
			eachLeaf(c.Label, c.Items(), f)
		} else {
			f(menu, c)
		}
	}
}
