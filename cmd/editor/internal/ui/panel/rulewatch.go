package panel

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// ruleWatch shows, while a level is played or replayed, its counters and the latest turns of its rules.
type ruleWatch struct {
	content  fyne.CanvasObject
	counters *control.Text
	log      *control.Browser
	openRule func(index int)
	shown    *playtest.RuleState
}

func newRuleWatch(tips *control.Tips, openRule func(index int)) *ruleWatch {
	const height = 100 // four lines
	w := &ruleWatch{counters: control.NewText("", theme.ColorNameForeground), log: control.NewRows("No rule has had its turn yet."), openRule: openRule}
	w.counters.Bold = true
	w.log.Tips = tips
	w.content = container.NewVBox(control.Inset(w.counters, 6, 0), control.Sized(w.log.View, 0, height), widget.NewSeparator())
	w.content.Hide()
	return w
}

// sync reports whether the watch has come or gone, for which its container must be laid out again.
func (w *ruleWatch) sync(l *workspace.Level) bool {
	state := l.RuleState()
	if state == w.shown {
		return false
	}
	toggled := (state == nil) != (w.shown == nil)
	w.shown = state
	control.SetVisible(w.content, state != nil)
	if state != nil {
		wording := rules.NewWords(l.Doc)
		w.counters.Set(countersLine(wording, state.Counters), theme.ColorNameForeground)
		w.log.SetItems(w.items(wording, state.Log))
	}
	return toggled
}

// countersLine puts those that are 0 last, where a long line loses them.
func countersLine(wording *rules.Words, counts []playtest.Count) string {
	var raised, zero []string
	for _, c := range counts {
		text := fmt.Sprintf("%s: %d", wording.Counter(c.Name), c.Value)
		if c.Value > 0 {
			raised = append(raised, text)
		} else {
			zero = append(zero, text)
		}
	}
	if len(counts) == 0 {
		return "No counters"
	}
	return strings.Join(append(raised, zero...), "    ")
}

func (w *ruleWatch) items(wording *rules.Words, log []engine.RuleTest) (items []control.Item) {
	for _, test := range slices.Backward(log) {
		outcome, known := wording.Outcome(test)
		if !known {
			continue
		}
		seconds := test.Tick / engine.TicksPerSecond
		text := fmt.Sprintf("%d:%02d  %s", seconds/60, seconds%60, words.Capital(outcome))
		item := control.Item{Label: text, Tip: text, Icon: style.Tick, Ink: theme.ColorNameSuccess, Tap: func() { w.openRule(test.Rule) }}
		if wording.Refused(test) {
			item.Icon = style.Remove
			item.Ink = theme.ColorNameWarning
		}
		items = append(items, item)
	}
	return items
}
