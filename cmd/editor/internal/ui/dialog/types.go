package dialog

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// This file lists types and makes new ones. typeeditor.go edits one.

// DeclaredItems lists the designer's types and kinds. A tap opens the form.
func DeclaredItems(s *screen.Screen, l *workspace.Level) []control.Item {
	var items []control.Item
	for _, class := range document.Classes() {
		for _, name := range class.Own(l.Doc) {
			item := catalog.TypeItem(l, class, name)
			item.Tap = func() { EditType(s, l, class, name) }
			item.Menu = func() []*fyne.MenuItem { return TypeMenu(s, l, class, name) }
			items = append(items, item)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.Doc.Game().Kinds)) {
		item := catalog.EntityItem(l, level.Entity{Kind: level.Kind(name)})
		item.Detail = "kind"
		item.Tap = func() { EditKind(s, l, name) }
		items = append(items, item)
	}
	return items
}

// TypeMenu is the context menu of a type.
func TypeMenu(s *screen.Screen, l *workspace.Level, class document.Class, name string) []*fyne.MenuItem {
	builtin := !slices.Contains(class.Own(l.Doc), name)
	return []*fyne.MenuItem{
		{Label: "Edit…", Disabled: builtin, Action: func() { EditType(s, l, class, name) }},
		{Label: "Duplicate…", Action: func() { DuplicateType(s, l, class, name) }},
		{Label: "Remove", Disabled: builtin, Action: func() { RemoveType(s, l, class, name) }},
	}
}

// PickTypeToDuplicate offers every type, built in or not.
func PickTypeToDuplicate(s *screen.Screen, l *workspace.Level) {
	var items []control.Item
	for _, class := range document.Classes() {
		for _, name := range class.Names(l.Doc.Library()) {
			item := catalog.TypeItem(l, class, name)
			item.Tap = func() { DuplicateType(s, l, class, name) }
			items = append(items, item)
		}
	}
	control.Pick(s.Canvas, "Duplicate a Type", items)
}

// NewType asks for a name, and makes a type of a picture.
func NewType(s *screen.Screen, l *workspace.Level, class document.Class, picture *project.OwnFile) {
	declare := func(e *document.Edit, name string) { l.File.AddType(e, class, name, picture) }
	askTypeName(s, l, class, "New "+words.Capital(class.Noun()), picture.Name(), declare)
}

// DuplicateType asks for a name, and makes a copy of a type.
func DuplicateType(s *screen.Screen, l *workspace.Level, class document.Class, from string) {
	declare := func(e *document.Edit, name string) { class.Duplicate(e, from, name) }
	askTypeName(s, l, class, "Duplicate "+from, "my-"+from, declare)
}

// askTypeName declares a type, takes it in hand, or for a weapon the pickup that gives it, and opens its form.
func askTypeName(s *screen.Screen, l *workspace.Level, class document.Class, title, suggested string, declare func(*document.Edit, string)) {
	var name string
	create := func(typed string) error {
		name = document.Slug(typed)
		return l.Doc.Do("New "+class.Noun()+" "+name, func(e *document.Edit) { declare(e, name) })
	}
	control.AskTextThen(s.Canvas, title, "Name", suggested, "Create", create, func() {
		if kind := class.Kind(); kind != "" {
			l.TakeEntity(kind, name)
		} else if pickup := l.Doc.Library().Pickup(name); pickup != nil && strings.EqualFold(pickup.Weapon, name) {
			l.TakeEntity(level.Pickup, name)
		}
		EditType(s, l, class, name)
	})
}
