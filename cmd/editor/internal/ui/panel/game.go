package panel

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
)

// Game has the verdict on the game. Below it are the folder's levels on the left, and what the game declares on the right.
type Game struct {
	// LevelRows lists the levels, each with its exits.
	LevelRows *control.Browser
	// VerdictRows lists the game's problems, and then its route.
	VerdictRows *control.Browser

	screen   *screen.Screen
	commands *command.Set
	levels   levelList
	ownRows  *control.Browser
	verdict  *gameVerdict
}

// NewGame returns an empty panel. It calls inspect once it has selected an exit.
func NewGame(s *screen.Screen, commands *command.Set, levels *workspace.Levels, files *workspace.Files, inspect func()) *Game {
	list := func(searchHint, empty string) *control.Browser {
		rows := control.NewRows(empty)
		rows.Tips = s.Tips
		rows.Search.PlaceHolder = searchHint
		return rows
	}
	verdict := newGameVerdict(levels, s.Tips)
	return &Game{
		VerdictRows: verdict.rows, verdict: verdict,
		LevelRows: list("Levels", "No level matches."),
		ownRows:   list("Own art", "The game's own types, textures and sounds are listed here. Add some with +, or drop files on the window."),
		levels:    levelList{screen: s, levels: levels, files: files, inspect: inspect},
		screen:    s, commands: commands,
	}
}

// Content implements Panel.
func (p *Game) Content() fyne.CanvasObject {
	ids := append(typeCommands(), command.Line, command.AddTexture, command.AddSheet, command.AddSound, command.AddMusic)
	left := p.LevelRows.WithSearch(p.commands.Button(command.NewLinkedLevel))
	right := p.ownRows.WithSearch(p.commands.AddButton("Add a type or a file", ids...), p.commands.Button(command.GameSettings))
	lists := container.NewGridWithColumns(2, left, container.NewBorder(nil, nil, widget.NewSeparator(), nil, right))
	split := container.NewVSplit(p.verdict.content(), lists)
	split.Offset = 0.36
	return split
}

// Sync implements Syncer.
func (p *Game) Sync(l *workspace.Level) { p.verdict.sync(l) }

// Update implements Panel.
func (p *Game) Update(l *workspace.Level, c document.Change) {
	if c.Settled || c.Game {
		p.LevelRows.SetItems(p.levels.items(l))
	}
	if c.Library {
		p.ownRows.SetItems(append(dialog.DeclaredItems(p.screen, l), p.fileItems(l)...))
	}
}

// fileItems lists the game's own textures, tunes and sounds.
func (p *Game) fileItems(l *workspace.Level) []control.Item {
	game := l.Doc.Game()
	var items []control.Item
	add := func(item control.Item, remove func()) {
		item.Menu = func() []*fyne.MenuItem { return []*fyne.MenuItem{{Label: "Remove", Action: remove}} }
		items = append(items, item)
	}
	for _, name := range slices.Sorted(maps.Keys(game.Textures)) {
		paint := tool.Paint{Name: name}
		item := catalog.PaintItem(l, paint)
		item.Detail = "texture"
		item.Tip = game.Textures[name].Image
		item.Tap = func() { l.LoadBrush(paint, false) }
		add(item, func() { dialog.RemovePaint(p.screen, l, paint) })
	}
	for _, name := range slices.Sorted(maps.Keys(game.Tunes)) {
		add(control.Item{Label: name, Detail: "music", Tip: game.Tunes[name], Icon: style.Music}, func() { dialog.RemoveTune(p.screen, l, name) })
	}
	for _, name := range slices.Sorted(maps.Keys(game.Sounds)) {
		add(control.Item{Label: name, Detail: "sound", Tip: game.Sounds[name], Icon: style.Sound}, func() { dialog.RemoveSound(p.screen, l, name) })
	}
	return items
}
