// Package catalog names and pictures a level's textures, entities and types, alike for every palette, list and form.
package catalog

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// LayerName is what people call a layer, such as "floors".
func LayerName(layer level.Layer) string { return words.Spaced(layer.String()) }

// TextureLayers lists the layers that are painted with textures.
func TextureLayers() []level.Layer {
	all := level.Layers()
	return slices.DeleteFunc(all[:], func(layer level.Layer) bool { return !layer.Info().Textures })
}

// Art returns the decoded pictures of a level.
func Art(l *workspace.Level) *render.Art { return l.Scene.Renderer.Art(l.Doc.Library()) }

// PaintPicture returns a small picture of a paint.
func PaintPicture(l *workspace.Level, p tool.Paint) image.Image {
	if p == (tool.Paint{}) {
		return image.NewRGBA(image.Rect(0, 0, 1, 1)) // no texture, such as a style has for the sky
	}
	return Art(l).Thumbnail(l.Kit.Texture(p))
}

// TextureName is an id with its name, or "" for no texture.
func TextureName(l *workspace.Level, id level.TextureID) string {
	if id == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%d)", paintName(l, l.Kit.PaintOf(id)), id)
}

func paintName(l *workspace.Level, p tool.Paint) string {
	name := p.Name
	if t, _ := l.Doc.Library().Resolve(l.Kit.Texture(p)); name == "" && len(t.Frames) > 0 {
		name = t.Frames[0]
	}
	if name == "" {
		return "missing"
	}
	return strings.TrimSuffix(path.Base(name), path.Ext(name))
}

// Paints lists the level's ids, and then the named textures that have none yet: the game's own first.
func Paints(l *workspace.Level) []tool.Paint {
	lib := l.Doc.Library()
	var numbered, own, builtin []tool.Paint
	hasID := map[string]bool{}
	for _, id := range lib.TextureIDs() {
		p := l.Kit.PaintOf(id)
		numbered = append(numbered, p)
		hasID[p.Name] = true
	}
	for _, name := range lib.TextureNames() {
		t, _ := lib.Resolve(level.Texture{Image: name})
		_, isOwn := lib.Game().Textures[name]
		_, notNumber := strconv.Atoi(name)
		switch {
		case hasID[name] || notNumber == nil || slices.Contains(t.Tags, "sky"):
		case isOwn:
			own = append(own, tool.Paint{Name: name})
		default:
			builtin = append(builtin, tool.Paint{Name: name})
		}
	}
	return slices.Concat(numbered, own, builtin)
}

// PaintItem is a paint's tile, without a tap.
func PaintItem(l *workspace.Level, p tool.Paint) control.Item {
	t, _ := l.Doc.Library().Resolve(l.Kit.Texture(p))
	item := control.Item{Label: paintName(l, p), Words: strings.Join(t.Tags, " "), Picture: func() image.Image { return PaintPicture(l, p) }}
	item.Tip = item.Label
	if t.Damage > 0 {
		item.Tip += fmt.Sprintf(": as a floor it takes %d health a second", t.Damage)
	}
	if p.ID != 0 {
		item.Detail = strconv.Itoa(int(p.ID))
	}
	return item
}

// EntityName is what an entity is, with its id if it has one.
func EntityName(l *workspace.Level, e *level.Entity) string {
	name := words.Capital(document.Label(l.Doc.Library(), e))
	if e.ID != "" {
		name += " “" + e.ID + "”"
	}
	return name
}

// CellName is a cell's coordinates.
func CellName(cell image.Point) string { return fmt.Sprintf("%d, %d", cell.X, cell.Y) }

// EntityItem is the tile of an entity's kind and type, without a tap.
func EntityItem(l *workspace.Level, e level.Entity) control.Item {
	info := l.Doc.Library().Kind(e.Kind)
	item := control.Item{Label: EntityName(l, &e), Words: info.Label + " " + e.Type, Picture: func() image.Image { return l.Scene.Portrait(&e) }}
	if look := l.Doc.Library().Look(&e); look != nil {
		item.Words += " " + strings.Join(look.Tags, " ")
	}
	item.Tip = item.Label + ": " + info.Help
	return item
}

// TypeItem is a type's tile, without a tap.
func TypeItem(l *workspace.Level, class document.Class, name string) control.Item {
	item := control.Item{Label: name, Detail: class.Noun(), Tip: name}
	look := class.Look(l.Doc.Library(), name)
	if look == nil || !look.Animations[level.Standing].Given() {
		item.Icon = style.Rays
		item.Tip = name + " has no picture in the hand, and is for NPCs"
		return item
	}
	item.Words = look.Label
	item.Picture = func() image.Image { return l.Scene.PortraitOf(class.Look(l.Doc.Library(), name)) }
	return item
}
