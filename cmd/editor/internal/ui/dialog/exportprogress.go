package dialog

import (
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/export"
)

// exportProgress shows how an export goes, and how it has ended. It can be put away meanwhile.
type exportProgress struct {
	screen   *screen.Screen
	exports  *workspace.Exports
	settings prefs.Export
	job      workspace.ExportJob
	remarks  []string

	dialog *control.Dialog
	step   *widget.Label
	bar    *widget.ProgressBarInfinite
}

func showExportProgress(s *screen.Screen, l *workspace.Level, exports *workspace.Exports, settings prefs.Export) {
	d := &exportProgress{
		screen: s, exports: exports, settings: settings, job: exports.Prepare(l, settings),
		step: control.Paragraph("Checking and packing…"), bar: widget.NewProgressBarInfinite(),
	}
	title := "Exporting " + d.name()
	body := container.NewVBox(control.Sized(d.step, 0, 48), control.Inset(d.bar, 5, 0))
	d.dialog = control.ShowDialog(s.Canvas, title, 520, body, control.Answer{Label: "Work Meanwhile", Do: func() { s.Say(title + "…") }})
	d.run(false)
}

func (d *exportProgress) name() string { return filepath.Base(d.settings.Path) }

func (d *exportProgress) run(replace bool) { d.exports.Run(d.job, replace, d.remark, d.ended) }

func (d *exportProgress) remark(text string) {
	d.step.SetText(words.Sentence(text))
	if !strings.HasPrefix(text, export.Building) {
		d.remarks = append(d.remarks, words.Sentence(text))
	}
}

// ended leaves only a success without remarks, whose dialog was put away, to the status bar.
func (d *exportProgress) ended(err error) {
	if errors.Is(err, export.ErrExists) {
		d.askReplace(err)
		return
	}
	d.bar.Stop()
	inFront := control.TopDialog(d.screen.Canvas) == d.dialog
	if inFront {
		d.dialog.Close()
	}
	if err != nil {
		d.showFailure(err)
		return
	}
	d.exports.Remember(d.settings)
	d.screen.Say("Exported " + d.settings.Path)
	if inFront || len(d.remarks) > 0 {
		d.showResult("Exported "+d.name(), "It is at "+d.settings.Path+".", d.remarks)
	}
}

func (d *exportProgress) askReplace(err error) {
	cancel := func() {
		d.bar.Stop()
		d.dialog.Close()
	}
	control.Ask(d.screen.Canvas, "Replace "+d.name()+"?", words.Explain(err),
		control.Answer{Label: "Replace", Do: func() { d.run(true) }}, control.Answer{Label: "Cancel", Do: cancel})
}

// showFailure lists the problems that an error may have below its first line.
func (d *exportProgress) showFailure(err error) {
	text := words.Explain(err)
	var list []string
	if cause, problems, _ := strings.Cut(err.Error(), ":\n"); problems != "" {
		text = words.Sentence(cause)
		for problem := range strings.SplitSeq(problems, "\n") {
			list = append(list, words.Sentence(problem))
		}
	}
	d.showResult("Nothing was exported", text, append(list, d.remarks...))
}

func (d *exportProgress) showResult(title, text string, list []string) {
	body := container.NewVBox(control.Paragraph(text))
	if len(list) > 0 {
		height := min(24+36*float32(len(list)), 240)
		body.Add(control.Sized(container.NewVScroll(control.Paragraph(words.Bullets(list))), 0, height))
	}
	control.ShowDialog(d.screen.Canvas, title, 620, body, control.Answer{Label: "OK"})
}
