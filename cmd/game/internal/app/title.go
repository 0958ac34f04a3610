package app

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/level"
)

// title is the game's first screen.
type title struct{ *page }

func (a *App) showTitle() {
	a.suspend()
	a.leave()
	var items []menu.Item
	newGame := a.showDifficulties
	if p := a.saves.progress(); p != nil {
		goOn := func() {
			a.guideSeconds = guideSeconds
			a.continueFrom(p)
		}
		items = append(items, menu.Item{Label: "Continue", Hint: a.describe(p), Choose: goOn})
		newGame = func() { a.askToStartOver(p) }
	}
	items = append(items, choice("New game", newGame), choice("Settings", a.showSettings))
	if credits := a.source.Game().Credits; credits != "" {
		items = append(items, choice("Credits", func() { a.tell("Credits", credits, a.goBack()) }))
	}
	a.screen = title{a.showPage(a.source.Title(), a.withQuit(items)...)}
	lobby := a.source.Lobby()
	lobby.Level.Music = a.titleTune()
	a.follow(lobby)
}

func (a *App) askToStartOver(p *prefs.Progress) {
	back := a.goBack()
	startOver := func() {
		back()
		a.showDifficulties()
	}
	question := a.showPage("Start over?", choice("Keep my game", back), choice("Start a new game", startOver))
	question.Back = back
	question.say(a.say("A new game replaces the one that you have saved.") + "\n" + a.describe(p))
}

// titleTune is the game's tune of that name, or else the music of its first level.
func (a *App) titleTune() string {
	if a.library.Tune("title") == "" {
		if stage, err := a.first(); err == nil {
			return stage.Level.Music
		}
	}
	return "title"
}

func (a *App) withQuit(items []menu.Item) []menu.Item {
	if a.config.Embedded {
		return items
	}
	return append(items, choice("Quit", a.quit))
}

func (t title) draw(c *paint.Canvas) {
	screen, window := c.Bounds, c.Window
	t.app.drawCover(c, 0.25+2*t.age)
	c.FadeDown(paint.Box(window.X, window.Y, window.W, window.H*0.35), paint.Night.Fade(0.65), paint.Clear)
	c.FadeDown(paint.Box(window.X, window.Y+window.H*0.6, window.W, window.H*0.4), paint.Clear, paint.Night.Fade(0.75))

	name, width := c.Capitals(t.heading), screen.W-100
	style := paint.Style{Size: 100, Spacing: 0.05, Bold: true, Bronze: true, Color: paint.Gold.Mix(paint.White, 0.35), Align: paint.Middle}
	style.Size = min(style.Size, screen.H/7)
	style.Size = max(44, c.Fitted(name, width, style).Size)
	lines := c.Wrap(name, width, style)
	box := paint.Box(50, screen.H*0.03, width, min(float64(len(lines)), 3, math.Floor(screen.H/250))*style.Leading())
	c.Lines(lines, box, style)

	rows := t.Height(c, 4.4*menu.RowHeight(c))
	list := paint.Box(screen.W/2-160, screen.H-rows-80, 320, rows)
	c.Panel(list.Inset(-padding, -padding))
	t.Draw(c, list)
}

var difficultyHints = map[string]string{
	"easy":   "Enemies are slow to react, and do half the damage.",
	"normal": "The game as its designer balanced it.",
	"hard":   "Enemies are quick and accurate, and do half as much damage again.",
}

// showDifficulties starts a new game at once where there is no choice.
func (a *App) showDifficulties() {
	if !a.source.Game().Has(level.DifficultyChoice) {
		a.newGame(cmp.Or(a.config.Options.Difficulty, "normal"))
		return
	}
	var items []menu.Item
	for _, name := range level.Difficulties() {
		items = append(items, menu.Item{Label: strings.ToUpper(name[:1]) + name[1:], Hint: difficultyHints[name], Choose: func() { a.newGame(name) }})
	}
	back := a.goBack()
	p := a.showPage("Difficulty", append(items, choice("Back", back))...)
	p.Back = back
	p.At = slices.Index(level.Difficulties(), a.config.Options.Difficulty)
	if p.At < 0 {
		p.At = slices.Index(level.Difficulties(), "normal")
	}
}
