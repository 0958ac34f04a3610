package dialog

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/internal/kit"
	"raysmith/pkg/level"
)

// This file is the Pictures tab of Game Settings, where files take the place of built-in pictures.

func addPictureRows(f *form.Form) {
	f.Heading("Doors")
	addTextureRow(f, "door")
	for _, lock := range append(level.KeyColors(), level.SwitchLock) {
		addTextureRow(f, "door-"+lock)
	}
	addTextureRow(f, "jamb")

	f.Heading("Keys and fittings")
	for _, lock := range level.KeyColors() {
		addSpriteRow(f, "key-"+lock)
	}
	for _, name := range []string{"switch-off", "switch-on", "wall-switch-off", "wall-switch-on", "teleporter", "exit"} {
		addSpriteRow(f, name)
	}

	f.Heading("HUD, automap and window")
	lib := f.Level.Doc.Library()
	names := lib.PictureNames()
	for _, kind := range kit.AmmoKinds(lib) {
		names = append(names, "hud-ammo-"+kind)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if name != "title" {
			addHUDPictureRow(f, labelOf(strings.TrimPrefix(name, "hud-")), name)
		}
	}
}

func addTextureRow(f *form.Form, name string) {
	textures := form.Within(gameSource(f.Level.Doc), func(g *level.Game) *map[string]level.Texture { return &g.Textures })
	pathOf := func(t level.Texture) string { return t.Image }
	declare := func(path string) level.Texture { return level.Texture{Image: path} }
	inUse := func() *image.RGBA { return catalog.Art(f.Level).Texture(level.Texture{Image: name}) }
	addReplacementRow(f, labelOf(name), entryPath(textures, name, pathOf, declare), inUse)
}

func addSpriteRow(f *form.Form, name string) {
	doc := f.Level.Doc
	sprites := form.Within(gameSource(doc), func(g *level.Game) *map[string]level.Look { return &g.Sprites })
	pathOf := func(l level.Look) string { return l.Animations[level.Standing].Image }
	declare := func(path string) level.Look {
		look := *doc.Library().Sprite(name) // it keeps its size
		look.Animations = level.NewLook(path).Animations
		return look
	}
	inUse := func() *image.RGBA { return f.Level.Scene.PortraitOf(doc.Library().Sprite(name)) }
	addReplacementRow(f, labelOf(name), entryPath(sprites, name, pathOf, declare), inUse)
}

func addHUDPictureRow(f *form.Form, label, name string) {
	pictures := form.Within(gameSource(f.Level.Doc), func(g *level.Game) *map[string]string { return &g.Pictures })
	inUse := func() *image.RGBA { return catalog.Art(f.Level).Picture(name) }
	addReplacementRow(f, label, form.EntryOf(pictures, name), inUse)
}

// addTitlePictureRow shows no thumbnail without a picture, since the game then draws its first level.
func addTitlePictureRow(f *form.Form) {
	pictures := form.Within(gameSource(f.Level.Doc), func(g *level.Game) *map[string]string { return &g.Pictures })
	file := form.EntryOf(pictures, "title")
	addPictureRow(f, "Title picture", "a view of the first level", file, func() *image.RGBA {
		if *file.Read() == "" {
			return nil
		}
		return catalog.Art(f.Level).Picture("title")
	})
}

// addReplacementRow adds the choice of a file in place of a built-in picture.
func addReplacementRow(f *form.Form, label string, file form.Source[string], inUse func() *image.RGBA) {
	addPictureRow(f, label, "built in", file, inUse)
}

// addPictureRow adds the choice of a file, with whichever picture is in use beside it. absent names no file.
func addPictureRow(f *form.Form, label, absent string, file form.Source[string], inUse func() *image.RGBA) {
	choice := file.Choice(label, "", absent, form.Fixed(f.Options.PictureFile("pictures")), form.Self)
	thumbnail := control.NewPicture(44, 34, func(dst *image.RGBA) {
		clear(dst.Pix)
		if picture := inUse(); picture != nil {
			view.Slices{Sheet: picture}.Draw(dst)
		}
	})
	f.OnLoad(thumbnail.Refresh)
	f.Row(label, "", container.NewBorder(nil, nil, thumbnail, nil, control.Inset(f.Control(choice), 0, 3)))
}

// entryPath is the path in one entry of a map. Another path declares the entry anew, and none takes it away.
func entryPath[T any](entries form.Source[map[string]T], name string, pathOf func(T) string, declare func(string) T) form.Source[string] {
	read := func() *string { return new(pathOf((*entries.Read())[name])) }
	change := func(e *document.Edit, f func(*string)) {
		var path string
		f(&path)
		entries.Change(e, func(m *map[string]T) {
			if path == "" {
				*m = document.Without(*m, name)
			} else {
				*m = document.With(*m, name, declare(path))
			}
		})
	}
	return form.Source[string]{Read: read, Change: change}
}
