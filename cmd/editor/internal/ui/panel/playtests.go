package panel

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
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// Playtests has the bot, the level's recordings, and the controls of a replay.
type Playtests struct {
	Rows *control.Browser

	commands   *command.Set
	bot        *workspace.Bot
	recordings *workspace.Recordings
	// listed sums up what the rows were made from.
	listed string

	botReport *widget.Label
	botBusy   *fyne.Container
	progress  *widget.ProgressBar
	replay    *replayBar
	watch     *ruleWatch
	content   *fyne.Container
}

// NewPlaytests returns an empty panel. openRule shows a rule in the Rules panel.
func NewPlaytests(s *screen.Screen, commands *command.Set, bot *workspace.Bot, recordings *workspace.Recordings, playback *workspace.Playback,
	openRule func(index int),
) *Playtests {
	p := &Playtests{
		Rows:     control.NewRows("Every playtest (F5) and bot run (F7) leaves a recording here. Click one to see its trail, and Ctrl+click several for a heat map."),
		commands: commands, bot: bot, recordings: recordings,
		botReport: control.Paragraph(""), progress: widget.NewProgressBar(), replay: newReplayBar(commands, playback),
		watch: newRuleWatch(s.Tips, openRule),
	}
	p.botBusy = container.NewBorder(nil, nil, nil, commands.LabelledButton(command.CancelBot, "Cancel"), p.progress)
	p.botBusy.Hide()
	p.botReport.Hide()
	return p
}

// Content implements Panel.
func (p *Playtests) Content() fyne.CanvasObject {
	c := p.commands
	bar := container.NewHBox(
		c.LabelledButton(command.RunBot, "Bot"), c.LabelledButton(command.BotRates, "Rates"), c.LabelledButton(command.HeatMap, "Heat map"),
		layout.NewSpacer(),
		c.Button(command.OpenRecording), c.Button(command.SaveRecording), c.Button(command.RemoveRecordings))
	top := container.NewVBox(bar, p.botBusy, p.botReport)
	p.content = container.NewBorder(top, container.NewVBox(p.watch.content, p.replay.content), nil, nil, p.Rows.View)
	return control.Inset(p.content, 4, 2)
}

// Update implements Panel.
func (p *Playtests) Update(l *workspace.Level, c document.Change) {
	if c.Whole {
		p.recordings.Load(l)
	}
}

// Sync implements Syncer.
func (p *Playtests) Sync(l *workspace.Level) {
	p.syncBot(l)
	p.replay.sync(l)
	if p.watch.sync(l) {
		p.content.Refresh()
	}
	state := fmt.Sprintf("%p %d %s %v", l, len(l.Recordings), l.Findings.Hash, l.Scene.Recordings)
	if state == p.listed {
		return
	}
	p.listed = state
	var items []control.Item
	for _, file := range l.Recordings {
		items = append(items, p.item(l, file))
	}
	p.Rows.SetItems(items)
}

func (p *Playtests) syncBot(l *workspace.Level) {
	control.SetVisible(p.botBusy, p.bot.Running())
	if p.progress.Value != p.bot.Progress() {
		p.progress.SetValue(p.bot.Progress())
	}
	var lines []string
	for _, line := range l.BotReport {
		lines = append(lines, words.Sentence(line))
	}
	if text := strings.Join(lines, "\n"); text != p.botReport.Text {
		p.botReport.SetText(text)
	}
	control.SetVisible(p.botReport, lines != nil && !p.bot.Running())
}

var outcomeWords = map[engine.Outcome]string{engine.Playing: "stopped", engine.Died: "died", engine.Finished: "finished", engine.WentBack: "went back"}

func (p *Playtests) item(l *workspace.Level, file *play.RecordingFile) control.Item {
	r := file.Recording
	item := control.Item{
		Label:    fmt.Sprintf("%s %s after %s", file.By, outcomeWords[r.Outcome], minutes(lengthOf(r))),
		Detail:   r.Options.Difficulty,
		Icon:     style.Stop,
		Selected: func() bool { return slices.Contains(l.Scene.Recordings, r) },
		Tap:      func() { p.choose(l, r) },
	}
	switch r.Outcome {
	case engine.Finished:
		item.Icon = style.Tick
		item.Ink = theme.ColorNameSuccess
	case engine.Died:
		item.Icon = style.Remove
		item.Ink = theme.ColorNameError
	}
	if r.Edited {
		item.Detail = "across a live edit, " + item.Detail
	} else if r.Hash != l.Findings.Hash {
		item.Detail = "before an edit, " + item.Detail
	}
	return item
}

// choose takes a recording alone, or with a modifier key adds it. One that is chosen already is let go.
func (p *Playtests) choose(l *workspace.Level, r *playtest.Recording) {
	chosen := slices.Clone(l.Scene.Recordings)
	at := slices.Index(chosen, r)
	switch adds := control.Modifiers() != 0; {
	case at >= 0 && (adds || len(chosen) == 1):
		chosen = slices.Delete(chosen, at, at+1)
	case adds:
		chosen = append(chosen, r)
	default:
		chosen = []*playtest.Recording{r}
	}
	p.recordings.Choose(l, chosen...)
}
