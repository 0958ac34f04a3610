package ui

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

// This file makes and removes types. typeform.go edits one.

func (ed *Editor) typeItem(class document.Class, name string) control.Item {
	item := control.Item{Label: name, Detail: class.Noun(), Tip: name}
	if look := class.Look(ed.doc.Library(), name); look != nil && look.Animations[level.Standing].Given() {
		item.Words, item.Picture = look.Label, func() image.Image { return ed.scene.PortraitOf(class.Look(ed.doc.Library(), name)) }
	} else {
		item.Icon, item.Tip = style.Rays, name+" has no picture in the hand, and is for NPCs"
	}
	return item
}

func (ed *Editor) typeMenu(class document.Class, name string) []*fyne.MenuItem {
	builtin := !slices.Contains(class.Own(ed.doc.Document), name)
	return []*fyne.MenuItem{
		{Label: "Edit…", Disabled: builtin, Action: func() { ed.showType(class, name) }},
		{Label: "Duplicate…", Action: func() { ed.askDuplicate(class, name) }},
		{Label: "Remove", Disabled: builtin, Action: func() { ed.removeType(class, name) }},
	}
}

// entityMenu is for a tile of the Entities palette.
func (ed *Editor) entityMenu(e level.Entity) func() []*fyne.MenuItem {
	for _, class := range document.Classes() {
		if class.Kind() == e.Kind {
			return func() []*fyne.MenuItem { return ed.typeMenu(class, e.Type) }
		}
	}
	if name := string(e.Kind); ed.doc.Library().Kind(e.Kind).Own {
		return func() []*fyne.MenuItem {
			return []*fyne.MenuItem{{Label: "Edit…", Action: func() { ed.showKind(name) }}, {Label: "Remove", Action: func() { ed.removeKind(name) }}}
		}
	}
	return nil
}

func (ed *Editor) removeType(class document.Class, name string) {
	ed.removeUnlessUsed("the "+class.Noun()+" "+name, ed.folder().TypeUses(class, name), func(e *document.Edit) { class.Remove(e, name) })
}

func (ed *Editor) pickOriginal() {
	var items []control.Item
	for _, class := range document.Classes() {
		for _, name := range class.Names(ed.doc.Library()) {
			item := ed.typeItem(class, name)
			item.Tap = func() { ed.askDuplicate(class, name) }
			items = append(items, item)
		}
	}
	control.Pick(ed.canvas, "Duplicate a Type", items)
}

func (ed *Editor) askNewType(class document.Class, picture *project.OwnFile) {
	ed.askTypeName(class, "New "+control.Capital(class.Noun()), picture.Name(), func(e *document.Edit, name string) { ed.doc.AddType(e, class, name, picture) })
}

func (ed *Editor) askDuplicate(class document.Class, from string) {
	ed.askTypeName(class, "Duplicate "+from, "my-"+from, func(e *document.Edit, name string) { class.Duplicate(e, from, name) })
}

// askTypeName declares a type, takes it in hand, or for a weapon the pickup that gives it, and opens its form.
func (ed *Editor) askTypeName(class document.Class, title, suggested string, declare func(*document.Edit, string)) {
	var name string
	control.AskTextThen(ed.canvas, title, "Name", suggested, "Create", func(typed string) error {
		name = document.Slug(typed)
		return ed.doc.Do("New "+class.Noun()+" "+name, func(e *document.Edit) { declare(e, name) })
	}, func() {
		if kind := class.Kind(); kind != "" {
			ed.takeEntity(kind, name)
		} else if gift := ed.doc.Library().Pickup(name); gift != nil && strings.EqualFold(gift.Weapon, name) {
			ed.takeEntity(level.Pickup, name)
		}
		ed.showType(class, name)
	})
}

func (ed *Editor) takeEntity(kind level.Kind, typeName string) {
	ed.kit.UseEntity(kind, typeName)
	ed.options.Hidden &^= view.Entities
	ed.sync()
}
