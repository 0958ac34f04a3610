package app

import (
	"strconv"

	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/engine"
)

// reflexSeconds is how long a player goes on pressing keys after a level is over.
const reflexSeconds = 0.4

// waysOut follows some items with the title, which a playtest and a replay don't have, and Quit.
func (a *App) waysOut(items ...menu.Item) []menu.Item {
	if a.config.Editor == nil && a.config.Replay == nil {
		items = append(items, choice("Leave to title", a.showTitle))
	}
	return a.withQuit(items)
}

func (a *App) showPause() {
	s := a.session
	items := []menu.Item{choice("Resume", s.resume)}
	if a.config.Replay == nil && s.World.Outcome() == engine.Playing {
		save := func() {
			s.save("Game saved")
			s.resume()
		}
		items = append(items, choice("Save game", save))
	}
	items = append(items, a.loadItems()...)
	items = append(items, choice("Restart level", s.restart), choice("Controls", a.showControls), choice("Settings", a.showSettings))
	p := a.showPage("Paused", a.waysOut(items...)...)
	p.Back = s.resume
	p.aside = func(c *paint.Canvas) {
		if (c.Bounds.W-p.width)/2 > cardWidth+32 {
			a.guide().drawCard(c, 1)
		}
	}
}

func (a *App) showDeath() {
	items := append(a.loadItems(), choice("Restart level", a.session.restart))
	p := a.showPage("You died", a.waysOut(items...)...)
	if saved := a.saves.saved; saved != nil && saved.Level != a.session.Name {
		p.At = 1 // the restart loses less
	}
	p.shortcuts = a.quickLoad
	p.ink = paint.Blood
	p.deaf = reflexSeconds
}

// showFailure says why a level can't be played. retry may be nil.
func (a *App) showFailure(err error, back, retry func()) {
	a.config.Log(err.Error())
	items := []menu.Item{choice("Back", back)}
	if retry != nil {
		items = a.waysOut(choice("Try again", retry), choice("Restart level", back))
	}
	a.showPage("Can't load the level", items...).say(err.Error())
}

func (a *App) showReplayEnd() {
	s, verdict := a.session, "It ended just as it was recorded."
	if s.Recording().Digest != a.config.Replay.Digest { // the world itself has gone on after a death
		verdict = "It ended differently from the recording. The game's types may have changed."
	}
	a.config.Log("the replay is over. " + verdict)
	a.showPage("Replay over", a.withQuit([]menu.Item{choice("Watch again", s.restart)})...).say(a.say(verdict))
}

func (a *App) showTally(onward func()) {
	s := a.session
	tally := s.World.Tally()
	p := a.showPage("Level complete", choice("Continue", onward), choice("Restart level", s.restart))
	p.width = 620
	p.deaf = reflexSeconds
	p.bodyHeight = func(c *paint.Canvas, _ float64) float64 { return min(306, c.Bounds.H-270) }
	p.body = func(c *paint.Canvas, box paint.Rect) {
		style := paint.Style{Size: 24, Color: paint.Ivory}
		row := paint.Box(box.X+26, box.Y, box.W-52, box.H/6-1)
		c.Text(s.Title(), row, style.In(paint.Ash).At(paint.Middle))
		row.Y = row.Bottom()
		line := func(label, value string) {
			c.Text(c.Say(label), row, style)
			c.Text(value, row, paint.Style{Size: 28, Bold: true, Bronze: true, Color: paint.Ivory, Align: paint.Right})
			row.Y = row.Bottom()
		}
		line("Time", hud.Clock(s.World.Tick()))
		labels := []string{"Kills", "Secrets", "Treasure"}
		indent := 140.0
		for _, label := range labels {
			indent = max(indent, c.Width(c.Say(label), style)+padding)
		}
		for i, count := range []engine.Count{tally.Kills, tally.Secrets, tally.Treasure} {
			drawShare(c, paint.Box(row.X+indent, row.Center().Y-6, row.W-indent-120, 12), count, 2*p.age-0.6*float64(i))
			line(labels[i], hud.Ratio(count))
		}
		line("Score", strconv.Itoa(s.World.Player.Score))
	}
}

// drawShare fills a bar up to a count's share as grown goes from 0 to 1.
func drawShare(c *paint.Canvas, bar paint.Rect, count engine.Count, grown float64) {
	c.Fill(bar, paint.White.Fade(0.14))
	if count.Of == 0 {
		return
	}
	ink := paint.Gold
	if count.Got == count.Of && grown >= 1 {
		ink = paint.Leaf
	}
	bar.W *= float64(count.Got) / float64(count.Of) * min(grown, 1)
	c.Fill(bar, ink)
}
