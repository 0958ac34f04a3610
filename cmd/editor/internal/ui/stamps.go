package ui

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
)

func (ed *Editor) stamps() project.Stamps {
	return project.Stamps(filepath.Join(ed.prefs.Dir(), "stamps"))
}

func (ed *Editor) askStampName() {
	clip := ed.doc.Copy()
	if clip == nil {
		return
	}
	control.AskText(ed.canvas, "Keep as Stamp", "Name", "", "Keep", func(name string) error {
		name = strings.TrimSpace(name)
		if names, _ := ed.stamps().Names(); slices.Contains(names, name) { // where they can't be listed, Save says why
			return errors.New("there is a stamp of that name already")
		}
		err := ed.stamps().Save(name, clip)
		if err == nil {
			ed.showPanel("Stamps")
			ed.recheckPanels()
		}
		return err
	})
}

func (ed *Editor) stampPalette() panel {
	b := control.NewTiles("Select a part of the map, and keep it with Edit > Keep as Stamp. A click on it here pastes it into any level.")
	b.Tips = ed.tips
	var shown []string
	return panel{content: b.WithSearch(ed.button("Keep as Stamp…")), search: b.Search, update: func(document.Change) {
		// The folder is read each time, since another editor may have added to it.
		names, err := ed.stamps().Names()
		if ed.report(err); slices.Equal(names, shown) {
			return
		}
		shown = names
		var items []control.Item
		for _, name := range names {
			items = append(items, ed.stampItem(name))
		}
		b.SetItems(items)
	}}
}

func (ed *Editor) stampItem(name string) control.Item {
	item := control.Item{Label: name, Tip: name, Menu: func() []*fyne.MenuItem {
		return []*fyne.MenuItem{{Label: "Delete…", Action: func() { ed.askRemoveStamp(name) }}}
	}}
	clip, err := ed.stamps().Load(name)
	if err != nil {
		item.Faint, item.Tap = true, func() { ed.fail("The stamp can't be read", err) }
		return item
	}
	picture := view.ClipPicture(clip)
	item.Detail, item.Picture = fmt.Sprintf("%d×%d", clip.Size().X, clip.Size().Y), func() image.Image { return picture }
	item.Tap = func() { ed.run(command{run: func() { ed.pasteClip("Stamp "+name, clip) }}) }
	return item
}

func (ed *Editor) askRemoveStamp(name string) {
	control.Ask(ed.canvas, "Delete the stamp “"+name+"”?", "This can't be undone.", control.Answer{Label: "Delete",
		Check: func() error { return ed.stamps().Remove(name) },
		Do:    ed.recheckPanels}, control.Cancel)
}
