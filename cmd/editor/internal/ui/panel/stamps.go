package panel

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/workspace"
)

// Stamps is the palette of the clips that the user has kept.
type Stamps struct {
	screen   *screen.Screen
	commands *command.Set
	stamps   project.Stamps
	tiles    *control.Browser
	// listed are the names that the tiles were made from, and level is the one that they are pasted into.
	listed []string
	level  *workspace.Level
}

// NewStamps returns the palette of a folder of stamps.
func NewStamps(s *screen.Screen, commands *command.Set, stamps project.Stamps) *Stamps {
	tiles := control.NewTiles("Select a part of the map, and keep it with Edit > Keep as Stamp. A click on it here pastes it into any level.")
	tiles.Tips = s.Tips
	return &Stamps{screen: s, commands: commands, stamps: stamps, tiles: tiles}
}

// Content implements Panel.
func (p *Stamps) Content() fyne.CanvasObject {
	return p.tiles.WithSearch(p.commands.Button(command.KeepStamp))
}

// SearchField implements Searcher.
func (p *Stamps) SearchField() *control.Entry { return p.tiles.Search }

// Update implements Panel. It lists the folder each time, since another editor may have added to it.
func (p *Stamps) Update(l *workspace.Level, _ document.Change) {
	p.level = l
	p.list()
}

func (p *Stamps) list() {
	names, err := p.stamps.Names()
	p.screen.Report(err)
	if slices.Equal(names, p.listed) {
		return
	}
	p.listed = names
	var items []control.Item
	for _, name := range names {
		items = append(items, p.item(name))
	}
	p.tiles.SetItems(items)
}

func (p *Stamps) item(name string) control.Item {
	item := control.Item{Label: name, Tip: name, Menu: func() []*fyne.MenuItem {
		return []*fyne.MenuItem{{Label: "Delete…", Action: func() { dialog.DeleteStamp(p.screen, p.stamps, name, p.list) }}}
	}}
	clip, err := p.stamps.Load(name)
	if err != nil {
		item.Faint = true
		item.Tap = func() { p.screen.Fail("The stamp can't be read", err) }
		return item
	}
	picture := view.ClipPicture(clip)
	item.Picture = func() image.Image { return picture }
	item.Detail = fmt.Sprintf("%d×%d", clip.Size().X, clip.Size().Y)
	item.Tap = func() { p.commands.Do(func() { p.level.Paste("Stamp "+name, clip) }) }
	return item
}
