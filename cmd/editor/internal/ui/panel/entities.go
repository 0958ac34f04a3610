package panel

import (
	"slices"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Entities is the palette of what can be placed.
type Entities struct {
	screen *screen.Screen
	tiles  *control.Browser
	add    *control.Button
	// raised is what was in hand when the panel was last asked to come to the front, and marked when its tiles last showed it.
	raised, marked entityType
}

// entityType is a kind and the name of a type. The zero value stands for none.
type entityType struct {
	kind level.Kind
	name string
}

// inHand is what the Place tool would drop, if that is the tool.
func inHand(kit *tool.Kit) entityType {
	if kit.Name() != tool.Place {
		return entityType{}
	}
	e := kit.Entity()
	return entityType{e.Kind, e.TypeName()}
}

// typeCommands are those that make and edit types and kinds.
func typeCommands() []command.ID {
	var ids []command.ID
	for _, class := range document.Classes() {
		ids = append(ids, command.NewType.Of(class.Noun()))
	}
	return append(ids, command.DuplicateType, command.NewKind, command.EditType)
}

// NewEntities returns an empty palette.
func NewEntities(s *screen.Screen, commands *command.Set) *Entities {
	p := &Entities{screen: s, tiles: control.NewTiles("No entity matches.")}
	p.tiles.Tips = s.Tips
	p.add = commands.AddButton("Add your own types", typeCommands()...)
	return p
}

// Content implements Panel.
func (p *Entities) Content() fyne.CanvasObject { return p.tiles.WithSearch(p.add) }

// SearchField implements Searcher.
func (p *Entities) SearchField() *control.Entry { return p.tiles.Search }

// WantsFront implements Raiser: it does when another entity has been taken in hand.
func (p *Entities) WantsFront(l *workspace.Level) bool {
	before := p.raised
	p.raised = inHand(l.Kit)
	return p.raised != before && p.raised.kind != ""
}

// Sync implements Syncer.
func (p *Entities) Sync(l *workspace.Level) {
	if now := inHand(l.Kit); now != p.marked {
		p.marked = now
		p.tiles.Reselect()
	}
}

// Update implements Panel.
func (p *Entities) Update(l *workspace.Level, c document.Change) {
	if !c.Library {
		return
	}
	var items []control.Item
	for _, e := range placeable(l.Doc) {
		item := catalog.EntityItem(l, e)
		item.Selected = func() bool { return inHand(l.Kit) == entityType{e.Kind, e.Type} }
		item.Tap = func() { l.TakeEntity(e.Kind, e.Type) }
		item.Menu = p.contextMenu(l, e)
		items = append(items, item)
	}
	p.tiles.SetItems(items)
}

// contextMenu returns nil for a built-in kind without types.
func (p *Entities) contextMenu(l *workspace.Level, e level.Entity) func() []*fyne.MenuItem {
	for _, class := range document.Classes() {
		if class.Kind() == e.Kind {
			return func() []*fyne.MenuItem { return dialog.TypeMenu(p.screen, l, class, e.Type) }
		}
	}
	if !l.Doc.Library().Kind(e.Kind).Own {
		return nil
	}
	name := e.Kind.String()
	return func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			{Label: "Edit…", Action: func() { dialog.EditKind(p.screen, l, name) }},
			{Label: "Remove", Action: func() { dialog.RemoveKind(p.screen, l, name) }},
		}
	}
}

// placeable lists an entity of each kind, and of each type for the kinds that have
// types. The designer's own come first, and the built-in types last, from NPCs on.
func placeable(doc *document.Document) []level.Entity {
	lib := doc.Library()
	var own, plain, typed []level.Entity
	for _, class := range document.Classes() {
		ownNames := class.Own(doc)
		for _, name := range lib.TypeNames(class.Kind()) {
			e := level.Entity{Kind: class.Kind(), Type: name}
			if slices.Contains(ownNames, name) {
				own = append(own, e)
			} else {
				typed = append(typed, e)
			}
		}
	}
	for _, info := range lib.Kinds() {
		if info.Own {
			own = append(own, level.Entity{Kind: info.Kind})
		} else if lib.TypeNames(info.Kind) == nil {
			plain = append(plain, level.Entity{Kind: info.Kind})
		}
	}
	return slices.Concat(own, plain, typed)
}
