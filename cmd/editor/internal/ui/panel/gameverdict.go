package panel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine/check"
)

// gameVerdict is the top of the Game panel: the verdict, the game's problems, and the route through its levels.
type gameVerdict struct {
	levels  *workspace.Levels
	summary *control.Text
	rows    *control.Browser
	// report is the one that is listed.
	report *check.GameReport
}

func newGameVerdict(levels *workspace.Levels, tips *control.Tips) *gameVerdict {
	v := &gameVerdict{levels: levels, summary: control.NewText("", theme.ColorNameForeground), rows: control.NewRows("")}
	v.rows.Tips = tips
	return v
}

func (v *gameVerdict) content() fyne.CanvasObject {
	return control.Inset(container.NewBorder(control.Inset(v.summary, 6, 3), nil, nil, nil, v.rows.View), 4, 2)
}

func (v *gameVerdict) sync(l *workspace.Level) {
	showSummary(v.summary, l.GameVerdict())
	report := l.GameReport()
	if report == v.report || report == nil && !l.Findings.Current {
		return // the list stays while a click in it opens another level
	}
	v.report = report
	var items []control.Item
	if report != nil {
		for _, p := range report.Problems {
			items = append(items, v.problemItem(p))
		}
		for i, visit := range report.Route {
			items = append(items, v.visitItem(i+1, visit))
		}
	}
	v.rows.SetItems(items)
}

func (v *gameVerdict) problemItem(p check.GameProblem) control.Item {
	text := words.Sentence(p.Message)
	item := control.Item{Label: strings.TrimSuffix(text, "."), Tip: text, Tap: func() { v.levels.ShowGameProblem(p) }}
	item.Ink, item.Icon = problemStyle(&p.Problem)
	return item
}

func (v *gameVerdict) visitItem(number int, visit check.Visit) control.Item {
	return control.Item{
		Label: fmt.Sprintf("%d. %s", number, visit), Tip: visit.String(), Icon: style.Route,
		Tap: func() { v.levels.ShowGameProblem(check.GameProblem{Level: visit.Level}) },
	}
}
