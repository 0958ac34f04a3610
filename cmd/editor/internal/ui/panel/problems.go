package panel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine/check"
)

// Problems lists the checker's report: the problems, the route and the balance.
type Problems struct {
	Rows *control.Browser

	commands *command.Set
	// report is the one that is listed, and chosen the problem whose detail shows.
	report  *check.Report
	chosen  *check.Problem
	verdict *control.Text

	detail            *fyne.Container
	message           *widget.Label
	fix, edit, ignore *widget.Button
	openRule          func(index int)
}

// NewProblems returns an empty list. openRule shows a rule in the Rules panel.
func NewProblems(commands *command.Set, openRule func(index int)) *Problems {
	p := &Problems{
		Rows: control.NewWrappedRows(""), commands: commands, verdict: control.NewText("", theme.ColorNameForeground),
		message: control.Paragraph(""), fix: &widget.Button{Importance: widget.HighImportance}, ignore: new(widget.Button),
		edit: &widget.Button{Text: "Edit it"}, openRule: openRule,
	}
	buttons := container.NewHBox(p.fix, p.edit, layout.NewSpacer(), p.ignore)
	p.detail = container.NewVBox(widget.NewSeparator(), control.Sized(container.NewVScroll(p.message), 0, 64), buttons)
	p.detail.Hide()
	return p
}

// Content implements Panel.
func (p *Problems) Content() fyne.CanvasObject {
	overlays := container.NewHBox(p.commands.LabelledButton(command.ShowRoute, "Route"), p.commands.LabelledButton(command.ShowRegions, "Keys"))
	top := container.NewBorder(nil, nil, nil, overlays, control.Inset(p.verdict, 6, 0))
	return control.Inset(container.NewBorder(top, p.detail, nil, nil, p.Rows.View), 4, 2)
}

// Update implements Panel. A change shows here only once its report has come.
func (p *Problems) Update(*workspace.Level, document.Change) {}

// Sync implements Syncer.
func (p *Problems) Sync(l *workspace.Level) {
	showSummary(p.verdict, levelSummary(l))
	if report := l.Scene.Report; report != p.report || report == nil {
		p.report = report
		p.chosen = nil
		p.Rows.SetItems(p.items(l))
	}
	if p.chosen == nil || !l.Findings.Current {
		p.detail.Hide()
		return
	}
	p.showDetail(l, p.chosen)
}

// levelSummary is the level's own verdict, which is green only where its game's is too.
func levelSummary(l *workspace.Level) workspace.Summary {
	s := l.LevelVerdict()
	if s.Grade == workspace.Sound && l.GameVerdict().Grade != workspace.Sound {
		return workspace.Summary{Text: "This level is sound, but see the Game panel", Grade: workspace.Doubtful}
	}
	return s
}

func (p *Problems) showDetail(l *workspace.Level, problem *check.Problem) {
	p.fix.OnTapped = func() { p.commands.Do(func() { l.ApplyFix(problem.Fix) }) }
	p.ignore.OnTapped = func() { p.commands.Do(func() { l.SetIgnored(problem.Rule, true) }) }
	p.edit.OnTapped = func() { p.openRule(problem.RuleIndex - 1) }
	text := words.Sentence(problem.Message)
	if text == p.message.Text && p.detail.Visible() {
		return
	}
	p.message.SetText(text)
	p.ignore.SetText("Ignore “" + problem.Rule + "” in this level")
	p.edit.Hidden = problem.RuleIndex == 0
	p.fix.Hidden = problem.Fix == nil
	if problem.Fix != nil {
		p.fix.SetText(problem.Fix.Label)
	}
	p.detail.Show()
	p.detail.Refresh()
}

func (p *Problems) items(l *workspace.Level) []control.Item {
	report := p.report
	if report == nil {
		return nil
	}
	var items []control.Item
	for i := range report.Problems {
		items = append(items, p.problemItem(l, &report.Problems[i]))
	}
	if report.Omitted > 0 {
		items = append(items, control.Item{Label: fmt.Sprintf("And %d more of these", report.Omitted), Icon: style.Blank, Faint: true})
	}
	for i, step := range report.Route {
		items = append(items, p.stepItem(l, i+1, step))
	}
	for _, b := range report.Balance {
		if b.Enemies > 0 {
			label := fmt.Sprintf("%s: enemy health %d, ammo damage %d", words.Capital(b.Difficulty), b.Health, b.Damage)
			items = append(items, control.Item{Label: label, Icon: style.Place})
		}
	}
	for _, kind := range l.Findings.Checked.Ignore {
		items = append(items, control.Item{
			Label: "“" + kind + "” is ignored", Detail: "Click to report it", Icon: style.Remove, Faint: true,
			Tap: func() { l.SetIgnored(kind, false) },
		})
	}
	return items
}

func (p *Problems) problemItem(l *workspace.Level, problem *check.Problem) control.Item {
	item := control.Item{Label: words.Capital(problem.Message)}
	item.Ink, item.Icon = problemStyle(problem)
	item.Selected = func() bool { return problem == p.chosen }
	item.Tap = func() {
		p.chosen = problem
		l.ShowProblem(problem)
		p.Rows.Refresh()
	}
	return item
}

// stepItem is a step of the route. A tap shows where it ends.
func (p *Problems) stepItem(l *workspace.Level, number int, step check.Step) control.Item {
	return control.Item{Label: fmt.Sprintf("%d. %s", number, words.Capital(step.Text)), Icon: style.Route, Tap: func() {
		p.chosen = nil
		if len(step.Path) > 0 {
			l.ShowProblem(&check.Problem{At: step.Path[len(step.Path)-1], Placed: true, Entity: step.Entity})
		}
		p.Rows.Refresh()
	}}
}
