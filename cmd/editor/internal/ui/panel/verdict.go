package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine/check"
)

// VerdictButton is the tool bar's summary of the checker's report, which leads to the Problems panel.
type VerdictButton struct{ Button *control.Button }

// NewVerdictButton returns a button that is empty until its first Sync. The Problems panel must be in its dock.
func NewVerdictButton(tips *control.Tips, commands *command.Set) VerdictButton {
	show := commands.Get(ProblemsID.Command())
	return VerdictButton{control.NewButton(style.Tick, func() { commands.Run(show) }).WithTip(tips, "What the checker has found")}
}

// Sync shows a level's latest verdict.
func (v VerdictButton) Sync(l *workspace.Level) {
	text := workspace.Verdict(l.Scene.Report)
	ink, icon := verdictStyle(l.Scene.Report)
	if b := v.Button; text != b.Label || ink != b.Ink {
		b.Label = text
		b.Icon = icon
		b.Ink = ink
		b.Refresh()
	}
}

func verdictStyle(report *check.Report) (fyne.ThemeColorName, style.Icon) {
	switch {
	case report == nil:
		return theme.ColorNamePlaceHolder, ""
	case report.Errors() > 0:
		return theme.ColorNameError, style.Error
	case len(report.Problems) > 0 || report.Verdict != check.Finishable:
		return theme.ColorNameWarning, style.Warning
	default:
		return theme.ColorNameSuccess, style.Tick
	}
}
