package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine/check"
)

// VerdictButton is the tool bar's verdict on the level and its game. It leads to the panel that has the reason.
type VerdictButton struct {
	Button *control.Button
	reason ID
}

// NewVerdictButton returns a button that is empty until its first Sync.
func NewVerdictButton(tips *control.Tips, commands *command.Set) *VerdictButton {
	v := &VerdictButton{reason: ProblemsID}
	showReason := func() { commands.Run(commands.Get(v.reason.Command())) }
	v.Button = control.NewButton(style.Tick, showReason).WithTip(tips, "What the checker has found in this level and in the whole game")
	return v
}

// Sync shows a level's latest verdict.
func (v *VerdictButton) Sync(l *workspace.Level) {
	summary, ofGame := l.Verdict()
	v.reason = ProblemsID
	if ofGame {
		v.reason = GameID
	}
	ink, icon := gradeStyle(summary.Grade)
	if b := v.Button; summary.Text != b.Label || ink != b.Ink {
		b.Label = summary.Text
		b.ShortLabel, _, _ = strings.Cut(summary.Text, ",") // without the count of problems
		b.Icon = icon
		b.Ink = ink
		b.Refresh()
	}
}

func gradeStyle(grade workspace.Grade) (fyne.ThemeColorName, style.Icon) {
	switch grade {
	case workspace.Faulty:
		return theme.ColorNameError, style.Error
	case workspace.Doubtful:
		return theme.ColorNameWarning, style.Warning
	case workspace.Sound:
		return theme.ColorNameSuccess, style.Tick
	default:
		return theme.ColorNamePlaceHolder, style.Clock
	}
}

func showSummary(text *control.Text, s workspace.Summary) {
	ink, _ := gradeStyle(s.Grade)
	text.Set(s.Text, ink)
}

func problemStyle(p *check.Problem) (fyne.ThemeColorName, style.Icon) {
	if p.Severity == check.Error {
		return gradeStyle(workspace.Faulty)
	}
	return gradeStyle(workspace.Doubtful)
}
