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
)

// Textures is the palette that loads the brush.
type Textures struct {
	screen *screen.Screen
	tiles  *control.Browser
	add    *control.Button
	// marked are the paints that were last shown as in the brush.
	marked []tool.Paint
}

// NewTextures returns an empty palette.
func NewTextures(s *screen.Screen, commands *command.Set) *Textures {
	p := &Textures{screen: s, tiles: control.NewTiles("No texture matches.")}
	p.tiles.Tips = s.Tips
	p.add = commands.AddButton("Add your own textures", command.AddTexture, command.AddSheet)
	return p
}

// Content implements Panel.
func (p *Textures) Content() fyne.CanvasObject { return p.tiles.WithSearch(p.add) }

// SearchField implements Searcher.
func (p *Textures) SearchField() *control.Entry { return p.tiles.Search }

// Update implements Panel.
func (p *Textures) Update(l *workspace.Level, c document.Change) {
	if !c.Library {
		return
	}
	var items []control.Item
	for _, paint := range catalog.Paints(l) {
		items = append(items, p.item(l, paint))
	}
	p.tiles.SetItems(items)
}

// Sync implements Syncer.
func (p *Textures) Sync(l *workspace.Level) {
	before := p.marked
	p.marked = l.Kit.Paints[l.Kit.TextureLayer()]
	// The palette starts at its top, wherever the first paint is.
	if before != nil && !slices.Equal(before, p.marked) {
		p.tiles.Reselect()
	}
}

func (p *Textures) item(l *workspace.Level, paint tool.Paint) control.Item {
	item := catalog.PaintItem(l, paint)
	item.Tip += "  (Ctrl+click to scatter several)"
	item.Selected = func() bool { return slices.ContainsFunc(l.Kit.Paints[l.Kit.TextureLayer()], paint.Matches) }
	item.Tap = func() {
		scatter := control.Modifiers()&(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift) != 0
		l.LoadBrush(paint, scatter)
	}
	item.Menu = func() []*fyne.MenuItem {
		_, own := l.Doc.Game().Textures[paint.Name]
		_, numbered := l.Doc.Level().Textures[paint.ID]
		return []*fyne.MenuItem{
			{Label: "Scatter with the Others", Action: func() { l.LoadBrush(paint, true) }},
			{Label: "Damage, Footsteps, Glow…", Action: func() { dialog.TextureProperties(p.screen, l, paint) }},
			{Label: "Replace…", Disabled: paint.ID == 0, Action: func() { dialog.ReplaceTexture(p.screen, l, paint.ID) }},
			{Label: "Remove", Disabled: !own && !numbered, Action: func() { dialog.RemovePaint(p.screen, l, paint) }},
		}
	}
	return item
}
