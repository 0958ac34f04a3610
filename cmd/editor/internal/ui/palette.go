package ui

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

func (ed *Editor) paintPicture(p tool.Paint) image.Image {
	return ed.renderer.Art(ed.doc.Library()).Texture(ed.kit.Texture(p))
}

// textureName is an id with its name, or "" for no texture.
func (ed *Editor) textureName(id level.TextureID) string {
	if id == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%d)", ed.paintName(ed.kit.PaintOf(id)), id)
}

func (ed *Editor) paintName(p tool.Paint) string {
	name := p.Name
	if t, _ := ed.doc.Library().Resolve(ed.kit.Texture(p)); name == "" && len(t.Frames) > 0 {
		name = t.Frames[0]
	}
	if name == "" {
		return "missing"
	}
	return strings.TrimSuffix(path.Base(name), path.Ext(name))
}

// paints lists the level's ids, and then the named textures that have none yet: the game's own first.
func (ed *Editor) paints() []tool.Paint {
	lib := ed.doc.Library()
	var numbered, own, builtin []tool.Paint
	hasID := map[string]bool{}
	for _, id := range lib.TextureIDs() {
		p := ed.kit.PaintOf(id)
		numbered, hasID[p.Name] = append(numbered, p), true
	}
	for _, name := range lib.TextureNames() {
		t, _ := lib.Resolve(level.Texture{Image: name})
		_, isOwn := lib.Game().Textures[name]
		_, err := strconv.Atoi(name)
		switch {
		case hasID[name] || err == nil || slices.Contains(t.Tags, "sky"):
		case isOwn:
			own = append(own, tool.Paint{Name: name})
		default:
			builtin = append(builtin, tool.Paint{Name: name})
		}
	}
	return slices.Concat(numbered, own, builtin)
}

func (ed *Editor) paintItem(p tool.Paint) control.Item {
	t, _ := ed.doc.Library().Resolve(ed.kit.Texture(p))
	item := control.Item{Label: ed.paintName(p), Words: strings.Join(t.Tags, " "), Picture: func() image.Image { return ed.paintPicture(p) }}
	if p.ID != 0 {
		item.Detail = strconv.Itoa(int(p.ID))
	}
	return item
}

// samePaint takes a name for the id that it has been given since.
func samePaint(a, b tool.Paint) bool {
	return a == b || a.Name == b.Name && a.Name != "" && (a.ID == 0 || b.ID == 0)
}

func (ed *Editor) texturePalette() panel {
	b := control.NewTiles("No texture matches.")
	b.Tips = ed.tips
	var shown []tool.Paint
	ed.onSync(func() {
		if loaded := ed.kit.Paints[ed.kit.Layer]; !slices.Equal(shown, loaded) {
			shown = loaded
			b.Reselect()
		}
	})
	return panel{content: b.WithSearch(ed.addButton("Add your own textures", ed.fileCommands()[:2]...)), search: b.Search, update: func(c document.Change) {
		if !c.Library {
			return
		}
		var items []control.Item
		for _, p := range ed.paints() {
			item, same := ed.paintItem(p), func(other tool.Paint) bool { return samePaint(p, other) }
			item.Tip = item.Label + "  (Ctrl+click to scatter several)"
			item.Selected = func() bool { return slices.ContainsFunc(ed.kit.Paints[ed.kit.Layer], same) }
			item.Tap = func() {
				ed.loadBrush(p, control.Modifiers()&(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift) != 0)
			}
			item.Menu = func() []*fyne.MenuItem { return ed.paintMenu(p) }
			items = append(items, item)
		}
		b.SetItems(items)
	}}
}

func (ed *Editor) paintMenu(p tool.Paint) []*fyne.MenuItem {
	_, own := ed.doc.Game().Textures[p.Name]
	_, numbered := ed.doc.Level().Textures[p.ID]
	return []*fyne.MenuItem{
		{Label: "Scatter with the Others", Action: func() { ed.loadBrush(p, true) }},
		{Label: "Replace Everywhere…", Disabled: p.ID == 0, Action: func() { ed.askReplace(p.ID) }},
		{Label: "Remove", Disabled: !own && !numbered, Action: func() { ed.removePaint(p) }},
	}
}

// loadBrush takes a paint alone or, to scatter, adds it to those in the brush or takes it out again.
func (ed *Editor) loadBrush(p tool.Paint, scatter bool) {
	paints := []tool.Paint{p}
	if loaded := ed.kit.Paints[ed.kit.Layer]; scatter {
		paints = slices.DeleteFunc(slices.Clone(loaded), func(other tool.Paint) bool { return samePaint(p, other) })
		if len(paints) == len(loaded) || len(paints) == 0 {
			paints = append(paints, p)
		}
	}
	ed.kit.UsePaint(paints...)
	ed.sync()
}

// pickUp takes what is under the pointer in hand, and shows it in its palette.
func (ed *Editor) pickUp(p tool.Pointer) {
	if ed.kit.PickUp(p); ed.kit.Name() == tool.Place {
		ed.showPanel("Entities")
	} else if ed.kit.Name() != tool.Eraser {
		ed.showPanel("Textures")
	}
}

// entityName is what an entity is, with its id if it has one.
func (ed *Editor) entityName(e *level.Entity) string {
	name := control.Capital(tool.Label(ed.doc.Library(), e))
	if e.ID != "" {
		name += " “" + e.ID + "”"
	}
	return name
}

// placeable lists an entity of each kind, and of each type for the kinds that have
// types. The designer's own come first, and the built-in types last, from NPCs on.
func (ed *Editor) placeable() []level.Entity {
	lib := ed.doc.Library()
	var own, plain, typed []level.Entity
	for _, class := range document.Classes() {
		mine := class.Own(ed.doc.Document)
		for _, name := range lib.TypeNames(class.Kind()) {
			if e := (level.Entity{Kind: class.Kind(), Type: name}); slices.Contains(mine, name) {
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

func (ed *Editor) entityItem(e level.Entity) control.Item {
	info := ed.doc.Library().Kind(e.Kind)
	item := control.Item{Label: ed.entityName(&e), Words: info.Label + " " + e.Type, Picture: func() image.Image { return ed.scene.Portrait(&e) }}
	if look := ed.doc.Library().Look(&e); look != nil {
		item.Words += " " + strings.Join(look.Tags, " ")
	}
	item.Tip = item.Label + ": " + info.Help
	return item
}

func (ed *Editor) entityPalette() panel {
	b := control.NewTiles("No entity matches.")
	b.Tips = ed.tips
	inHand := func() [2]string {
		if e := ed.kit.Entity(); ed.kit.Name() == tool.Place {
			return [2]string{string(e.Kind), e.TypeName()}
		}
		return [2]string{}
	}
	var shown [2]string
	ed.onSync(func() {
		if now := inHand(); now != shown {
			if shown = now; now[0] != "" {
				ed.showPanel("Entities")
			}
			b.Reselect()
		}
	})
	return panel{content: b.WithSearch(ed.addButton("Add your own types", ed.typeCommands()...)), search: b.Search, update: func(c document.Change) {
		if !c.Library {
			return
		}
		var items []control.Item
		for _, e := range ed.placeable() {
			item := ed.entityItem(e)
			item.Selected = func() bool { return inHand() == [2]string{string(e.Kind), e.Type} }
			item.Tap, item.Menu = func() { ed.takeEntity(e.Kind, e.Type) }, ed.entityMenu(e)
			items = append(items, item)
		}
		b.SetItems(items)
	}}
}
