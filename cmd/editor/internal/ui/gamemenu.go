package ui

import (
	"errors"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

func (ed *Editor) gameMenu() []command {
	titled := func() bool { return ed.doc.Path() != "" }
	return slices.Concat([]command{
		{label: "Game Settings…", key: "Ctrl+G", icon: style.Sliders, run: ed.showGameSettings},
		{label: "Show the Game's Folder", icon: style.Folder, run: ed.showFolder},
		separator,
		{label: "New Linked Level…", key: "Ctrl+L", icon: style.Add, run: ed.askLinkedLevel},
		{label: "Rename Level…", run: func() { ed.askRename(ed.doc.Name()) }, enabled: titled},
		{label: "Next Level", key: "Ctrl+]", run: func() { ed.stepLevel(1) }, enabled: titled},
		{label: "Previous Level", key: "Ctrl+[", run: func() { ed.stepLevel(-1) }, enabled: titled},
		separator,
	}, ed.fileCommands(), []command{separator}, ed.typeCommands())
}

func (ed *Editor) showFolder() {
	_, err := os.Stat(ed.doc.Dir())
	if err != nil && ed.doc.Path() == "" {
		err = errors.New("an untitled level has no folder until it has files of its own")
	} else if err == nil {
		ed.say("The game is in " + ed.doc.Dir())
		err = ed.app.OpenURL(&url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(ed.doc.Dir()))})
	}
	ed.report(err)
}

func (ed *Editor) fileCommands() []command {
	return []command{
		{label: "Add Texture…", icon: style.Picture, run: func() { ed.choosePicture("Add Texture", func(f *project.OwnFile) { ed.addTextures(f) }) }},
		{label: "Add Sheet of Textures…", icon: style.Grid, run: func() { ed.choosePicture("Add Sheet of Textures", ed.askSheet) }},
		{label: "Add Sound…", icon: style.Sound, run: func() { ed.chooseSound("Add Sound", func(f *project.OwnFile) { ed.addSounds(f) }) }},
		{label: "Add Music…", icon: style.Music, run: func() { ed.chooseSound("Add Music", func(f *project.OwnFile) { ed.addTunes(f) }) }},
	}
}

func (ed *Editor) typeCommands() (commands []command) {
	for _, class := range document.Classes() {
		title := "New " + control.Capital(class.Noun()) + " from a Picture"
		commands = append(commands, command{label: title + "…", run: func() {
			ed.choosePicture(title, func(f *project.OwnFile) { ed.askNewType(class, f) })
		}})
	}
	return append(commands,
		command{label: "Duplicate a Type…", icon: style.Copy, run: ed.pickOriginal},
		command{label: "New Entity Kind…", run: ed.askNewKind},
		command{label: "Edit a Type or Kind…", key: "Ctrl+E", run: func() { control.Pick(ed.canvas, "Edit", ed.declaredItems()) },
			enabled: func() bool {
				return len(ed.doc.Game().Kinds) > 0 || slices.ContainsFunc(document.Classes(), func(c document.Class) bool { return len(c.Own(ed.doc.Document)) > 0 })
			}})
}

// addButton drops a menu of commands.
func (ed *Editor) addButton(tip string, commands ...command) *control.Button {
	var b *control.Button
	b = control.NewButton(style.Add, func() { control.Drop(b, ed.buildMenu("", commands).Items...) })
	b.Tips, b.Tip = ed.tips, tip
	return b
}

// gamePanel has the folder's levels on the left, and what the game declares on the right.
func (ed *Editor) gamePanel() panel {
	levels := control.NewRows("No level matches.")
	own := control.NewRows("The game's own types, textures and sounds are listed here. Add some with +, or drop files on the window.")
	levels.Tips, own.Tips, levels.Search.PlaceHolder, own.Search.PlaceHolder = ed.tips, ed.tips, "Levels", "Own art"
	add := ed.addButton("Add a type or a file", slices.Concat(ed.typeCommands(), []command{separator}, ed.fileCommands())...)
	content := container.NewGridWithColumns(2, levels.WithSearch(ed.button("New Linked Level…")),
		container.NewBorder(nil, nil, widget.NewSeparator(), nil, own.WithSearch(add, ed.button("Game Settings…"))))
	return panel{content: content, update: func(c document.Change) {
		if c.Settled || c.Game {
			levels.SetItems(ed.levelItems())
		}
		if c.Library {
			own.SetItems(append(ed.declaredItems(), ed.ownFileItems()...))
		}
	}}
}

// declaredItems lists the designer's types and kinds. A tap opens the form.
func (ed *Editor) declaredItems() (items []control.Item) {
	for _, class := range document.Classes() {
		for _, name := range class.Own(ed.doc.Document) {
			item := ed.typeItem(class, name)
			item.Tap, item.Menu = func() { ed.showType(class, name) }, func() []*fyne.MenuItem { return ed.typeMenu(class, name) }
			items = append(items, item)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(ed.doc.Game().Kinds)) {
		item := ed.entityItem(level.Entity{Kind: level.Kind(name)})
		item.Detail, item.Tap = "kind", func() { ed.showKind(name) }
		items = append(items, item)
	}
	return items
}

func (ed *Editor) ownFileItems() (items []control.Item) {
	g := ed.doc.Game()
	removal := func(remove func()) func() []*fyne.MenuItem {
		return func() []*fyne.MenuItem { return []*fyne.MenuItem{{Label: "Remove", Action: remove}} }
	}
	for _, name := range slices.Sorted(maps.Keys(g.Textures)) {
		paint := tool.Paint{Name: name}
		item := ed.paintItem(paint)
		item.Detail, item.Tip, item.Menu = "texture", g.Textures[name].Image, removal(func() { ed.removeTexture(name) })
		item.Tap = func() { ed.loadBrush(paint, false) }
		items = append(items, item)
	}
	for _, name := range slices.Sorted(maps.Keys(g.Tunes)) {
		items = append(items, control.Item{Label: name, Detail: "music", Tip: g.Tunes[name], Icon: style.Music, Menu: removal(func() {
			ed.removeUnlessUsed("the music "+name, ed.folder().TuneUses(name), func(e *document.Edit) {
				e.ChangeGame(func(g *level.Game) { g.Tunes = document.Without(g.Tunes, name) })
			})
		})})
	}
	for _, name := range slices.Sorted(maps.Keys(g.Sounds)) {
		items = append(items, control.Item{Label: name, Detail: "sound", Tip: g.Sounds[name], Icon: style.Sound, Menu: removal(func() {
			ed.removeUnlessUsed("the sound "+name, ed.folder().SoundUses(name), func(e *document.Edit) {
				e.ChangeGame(func(g *level.Game) { g.Sounds = document.Without(g.Sounds, name) })
			})
		})})
	}
	return items
}

func (ed *Editor) removeTexture(name string) {
	ed.removeUnlessUsed("the texture "+name, ed.folder().TextureUses(name), func(e *document.Edit) { project.RemoveTexture(e, name) })
}

// removePaint takes a texture out of the game where it is one of the game's, and else an id out of the level.
func (ed *Editor) removePaint(p tool.Paint) {
	if _, own := ed.doc.Game().Textures[p.Name]; own {
		ed.removeTexture(p.Name)
		return
	}
	ed.removeUnlessUsed("the id of "+ed.textureName(p.ID), project.IDUses(ed.doc.Level(), p.ID), func(e *document.Edit) {
		e.ChangeSettings(func(l *level.Level) { l.Textures = document.Without(l.Textures, p.ID) })
	})
}

// removeUnlessUsed removes a declaration at once where nothing uses it, and otherwise says what does and asks. Its files stay.
func (ed *Editor) removeUnlessUsed(what string, uses []string, remove func(*document.Edit)) {
	const most = 10
	do := func() { ed.do("Remove "+what, remove) }
	if len(uses) == 0 {
		do()
		return
	}
	if len(uses) > most {
		uses = append(uses[:most], "and "+counted(len(uses)-most, "other use", "other uses"))
	}
	control.Ask(ed.canvas, control.Capital(what)+" is in use", strings.Join(uses, "\n"), control.Answer{Label: "Remove Anyway", Do: do}, control.Cancel)
}
