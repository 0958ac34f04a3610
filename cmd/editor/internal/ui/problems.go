package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/engine/check"
)

// problemsPanel lists the checker's report: the problems, the route and the balance.
type problemsPanel struct {
	ed      *Editor
	report  *check.Report
	chosen  *check.Problem
	verdict *control.Text
	rows    *control.Browser

	detail      *fyne.Container
	message     *widget.Label
	fix, ignore *widget.Button
}

func (ed *Editor) problems() panel {
	p := &problemsPanel{ed: ed, verdict: control.NewText("", theme.ColorNameForeground), rows: control.NewRows(""), message: widget.NewLabel("")}
	p.message.Wrapping = fyne.TextWrapWord
	p.fix = &widget.Button{Importance: widget.HighImportance, OnTapped: func() { ed.run(command{run: func() { ed.applyFix(p.chosen.Fix) }}) }}
	p.ignore = &widget.Button{OnTapped: func() { ed.run(command{run: func() { ed.switchRule(p.chosen.Rule, false) }}) }}
	p.detail = container.NewVBox(widget.NewSeparator(), control.Sized(container.NewVScroll(p.message), 0, 64), container.NewHBox(p.fix, layout.NewSpacer(), p.ignore))
	p.detail.Hide()
	top := container.NewBorder(nil, nil, nil, container.NewHBox(ed.labelled("Route to the Exit", "Route"), ed.labelled("Keys Needed", "Keys")),
		control.Inset(p.verdict, 6, 0))
	ed.onSync(p.sync)
	return panel{content: control.Inset(container.NewBorder(top, p.detail, nil, nil, p.rows.View), 4, 2), rows: p.rows, update: func(document.Change) {}}
}

// labelled is button, with a word beside its icon.
func (ed *Editor) labelled(command, word string) *control.Button {
	b := ed.button(command)
	b.Label = word
	return b
}

func (p *problemsPanel) sync() {
	if report := p.ed.scene.Report; report != p.report || report == nil {
		p.report, p.chosen = report, nil
		p.verdict.Set(verdict(report), verdictInk(report))
		p.rows.SetItems(p.items())
	}
	if p.chosen == nil || !p.ed.findings.current {
		p.detail.Hide()
		return
	}
	if text := control.Sentence(p.chosen.Message); text != p.message.Text || !p.detail.Visible() {
		p.message.SetText(text)
		p.ignore.SetText("Ignore the rule “" + p.chosen.Rule + "”")
		if p.fix.Hidden = p.chosen.Fix == nil; !p.fix.Hidden {
			p.fix.SetText(p.chosen.Fix.Label)
		}
		p.detail.Show()
		p.detail.Refresh()
	}
}

func verdictInk(report *check.Report) fyne.ThemeColorName {
	switch {
	case report == nil:
		return theme.ColorNamePlaceHolder
	case report.Errors() > 0:
		return theme.ColorNameError
	case len(report.Problems) > 0 || report.Verdict != check.Finishable:
		return theme.ColorNameWarning
	}
	return theme.ColorNameSuccess
}

func (p *problemsPanel) items() (items []control.Item) {
	if p.report == nil {
		return nil
	}
	for i := range p.report.Problems {
		items = append(items, p.problemItem(&p.report.Problems[i]))
	}
	if p.report.Omitted > 0 {
		items = append(items, control.Item{Label: fmt.Sprintf("And %d more of these", p.report.Omitted), Icon: style.Blank, Faint: true})
	}
	for i, step := range p.report.Route {
		items = append(items, control.Item{Label: fmt.Sprintf("%d. %s", i+1, control.Capital(step.Text)), Icon: style.Route, Tap: func() {
			if p.chosen = nil; len(step.Path) > 0 {
				p.ed.showProblem(&check.Problem{At: step.Path[len(step.Path)-1], Placed: true, Entity: step.Entity})
			}
			p.rows.Refresh()
		}})
	}
	for _, b := range p.report.Balance {
		if b.Enemies > 0 {
			items = append(items, control.Item{Icon: style.Place,
				Label: fmt.Sprintf("%s: enemy health %d, ammo damage %d", control.Capital(b.Difficulty), b.Health, b.Damage)})
		}
	}
	for _, rule := range p.ed.findings.checked.Ignore {
		items = append(items, control.Item{Label: "The rule “" + rule + "” is ignored", Detail: "Click to apply it", Icon: style.Remove, Faint: true,
			Tap: func() { p.ed.switchRule(rule, true) }})
	}
	return items
}

func (p *problemsPanel) problemItem(problem *check.Problem) control.Item {
	item := control.Item{Label: control.Capital(problem.Message), Icon: style.Warning, Ink: theme.ColorNameWarning,
		Selected: func() bool { return problem == p.chosen },
		Tap: func() {
			p.chosen = problem
			p.ed.showProblem(problem)
			p.rows.Refresh()
		}}
	if problem.Severity == check.Error {
		item.Icon, item.Ink = style.Error, theme.ColorNameError
	}
	return item
}

// verdictButton is the tool bar's summary, which leads to the panel.
func (ed *Editor) verdictButton() *control.Button {
	b := control.NewButton(style.Tick, func() { ed.run(ed.command("Problems Panel")) })
	b.Tips, b.Tip = ed.tips, "What the checker has found"
	ed.onSync(func() {
		ink := verdictInk(ed.scene.Report)
		icon := map[fyne.ThemeColorName]style.Icon{theme.ColorNameError: style.Error, theme.ColorNameWarning: style.Warning, theme.ColorNameSuccess: style.Tick}[ink]
		if text := verdict(ed.scene.Report); text != b.Label || ink != b.Ink {
			b.Label, b.Icon, b.Ink = text, icon, ink
			b.Refresh()
		}
	})
	return b
}
