package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/engine"
)

// playtestsPanel has the bot, the level's recordings, and the controls of a replay.
type playtestsPanel struct {
	ed   *Editor
	rows *control.Browser
	// listed is what the rows were made from.
	listed string

	said     *widget.Label
	busy     *fyne.Container
	progress *widget.ProgressBar

	deck        *fyne.Container
	replay      *control.Button
	slider      *control.Slider
	clock, note *control.Text
}

func (ed *Editor) playtests() panel {
	p := &playtestsPanel{ed: ed, said: widget.NewLabel(""), progress: widget.NewProgressBar(),
		rows:  control.NewRows("Every playtest (F5) and bot run (F7) leaves a recording here. Click one to see its trail, and Ctrl+click several for a heat map."),
		clock: control.NewText("", theme.ColorNameForeground), note: control.NewText("", theme.ColorNameWarning)}
	p.said.Wrapping, p.clock.Width, p.clock.Align = fyne.TextWrapWord, 84, fyne.TextAlignCenter
	p.slider = control.NewSlider(0, 1, 0.0005, func(share float64, _ bool) {
		if ed.cue() {
			_, length := ed.show.replay.Seconds()
			ed.seek(share * length)
			ed.sync()
		}
	})
	p.replay = ed.button("Replay")
	p.busy = container.NewBorder(nil, nil, nil, ed.labelled("Cancel the Bot", "Cancel"), p.progress)
	p.deck = container.NewVBox(widget.NewSeparator(), control.Inset(p.note, 6, 0),
		container.NewBorder(nil, nil, container.NewHBox(p.replay, ed.button("End the Replay")), p.clock, p.slider))
	bar := container.NewHBox(ed.labelled("Run the Bot", "Bot"), ed.labelled("Bot's Finish Rates", "Rates"), ed.labelled("Heat Map of All", "Heat map"),
		layout.NewSpacer(), ed.button("Open Recording…"), ed.button("Save Recording As…"), ed.button("Remove Recordings"))
	ed.show.moved = p.showTime
	ed.onSync(p.sync)
	var shown *openLevel
	return panel{content: control.Inset(container.NewBorder(container.NewVBox(bar, p.busy, p.said), p.deck, nil, nil, p.rows.View), 4, 2),
		rows: p.rows,
		update: func(c document.Change) {
			if shown != ed.openLevel || c.Whole {
				shown = ed.openLevel
				ed.loadTapes(shown)
			}
		}}
}

func setVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

func (p *playtestsPanel) sync() {
	ed := p.ed
	if setVisible(p.busy, ed.bot.cancel != nil); p.progress.Value != ed.bot.progress {
		p.progress.SetValue(ed.bot.progress)
	}
	var lines []string
	for _, line := range ed.botSaid {
		lines = append(lines, control.Sentence(line))
	}
	if said := strings.Join(lines, "\n"); said != p.said.Text {
		p.said.SetText(said)
	}
	setVisible(p.said, lines != nil && ed.bot.cancel == nil)
	setVisible(p.deck, len(ed.scene.Recordings) == 1)
	icon := style.Play
	if ed.replaying() {
		icon = style.Pause
	}
	if icon != p.replay.Icon {
		p.replay.Icon = icon
		p.replay.Refresh()
	}
	p.showTime()
	if state := fmt.Sprintf("%p %d %s %v", ed.openLevel, len(ed.tapes), ed.findings.hash, ed.scene.Recordings); state != p.listed {
		p.listed = state
		var items []control.Item
		for _, tape := range ed.tapes {
			items = append(items, p.item(tape))
		}
		p.rows.SetItems(items)
	}
}

func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

var outcomeWords = map[engine.Outcome]string{engine.Playing: "stopped", engine.Died: "died", engine.Finished: "finished", engine.WentBack: "went back"}

func (p *playtestsPanel) item(tape *play.Tape) control.Item {
	ed, r := p.ed, tape.Recording
	item := control.Item{Label: fmt.Sprintf("%s %s after %s", tape.By, outcomeWords[r.Outcome], minutes(float64(r.Ticks)/engine.TicksPerSecond)),
		Detail: r.Options.Difficulty, Icon: style.Stop, Selected: func() bool { return slices.Contains(ed.scene.Recordings, r) }}
	switch r.Outcome {
	case engine.Finished:
		item.Icon, item.Ink = style.Tick, theme.ColorNameSuccess
	case engine.Died:
		item.Icon, item.Ink = style.Remove, theme.ColorNameError
	}
	if r.Edited {
		item.Detail = "across a live edit, " + item.Detail
	} else if r.Hash != ed.findings.hash {
		item.Detail = "before an edit, " + item.Detail
	}
	item.Tap = func() {
		chosen := slices.Clone(ed.scene.Recordings)
		at := slices.Index(chosen, r)
		switch adds := control.Modifiers() != 0; {
		case at >= 0 && (adds || len(chosen) == 1):
			chosen = slices.Delete(chosen, at, at+1)
		case adds:
			chosen = append(chosen, r)
		default:
			chosen = append(chosen[:0], r)
		}
		ed.chooseRecordings(ed.openLevel, chosen...)
	}
	return item
}

func (p *playtestsPanel) showTime() {
	ed := p.ed
	if len(ed.scene.Recordings) != 1 {
		return
	}
	r := ed.scene.Recordings[0]
	now, length := 0.0, float64(r.Ticks)/engine.TicksPerSecond
	misfits := r.Edited || r.Hash != ed.findings.hash
	if replay := ed.show.replay; replay != nil {
		now, _ = replay.Seconds()
		misfits = replay.Misfit != nil
	}
	p.note.Set("The level is not as it was played, so the replay only follows the trail.", theme.ColorNameWarning)
	setVisible(p.note, misfits)
	p.clock.Set(minutes(now)+" / "+minutes(length), theme.ColorNameForeground)
	p.slider.Display(now / max(length, 0.01))
}
