package dialog

import (
	"context"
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
	cancel   context.CancelFunc
	// putAway is set once the user works on meanwhile.
	putAway bool

	dialog *control.Dialog
	step   *widget.Label
	bar    *widget.ProgressBar
}

func showExportProgress(s *screen.Screen, l *workspace.Level, exports *workspace.Exports, settings prefs.Export) {
	d := &exportProgress{
		screen: s, exports: exports, settings: settings, job: exports.Prepare(l, settings),
		step: control.Paragraph("Gathering the files…"), bar: widget.NewProgressBar(),
	}
	title := "Exporting " + d.name()
	body := container.NewVBox(control.Sized(d.step, 0, 48), control.Inset(d.bar, 5, 0))
	putAway := func() {
		d.putAway = true
		s.Say(title + "… File > Cancel Export stops it.")
	}
	d.dialog = control.ShowDialog(s.Canvas, title, 520, body, control.Answer{Label: "Work Meanwhile", Do: putAway}, control.Answer{Label: "Cancel", Do: func() { d.cancel() }})
	d.run(false)
}

func (d *exportProgress) name() string { return filepath.Base(d.settings.Path) }

func (d *exportProgress) run(replace bool) {
	d.cancel = d.exports.Run(d.job, replace, workspace.ExportEvents{Progress: d.advance, Remark: d.remark, Done: d.ended})
}

func (d *exportProgress) advance(p export.Progress) {
	d.step.SetText(words.Capital(p.Step) + "…")
	d.bar.SetValue(float64(p.Done) / float64(p.Total))
	if d.putAway {
		d.screen.Say(workspace.ProgressText(d.settings, p))
	}
}

func (d *exportProgress) remark(text string) {
	if strings.HasPrefix(text, export.Building) {
		d.step.SetText(words.Sentence(text))
	} else {
		d.remarks = append(d.remarks, words.Sentence(text))
	}
}

// ended leaves only a success without remarks, whose dialog was put away, to the status bar.
func (d *exportProgress) ended(err error) {
	if errors.Is(err, export.ErrExists) {
		d.askReplace(err)
		return
	}
	inFront := control.TopDialog(d.screen.Canvas) == d.dialog
	if inFront {
		d.dialog.Close()
	}
	if errors.Is(err, context.Canceled) {
		d.screen.Say("The export was cancelled, and nothing was written.")
		return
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
	control.Ask(d.screen.Canvas, "Replace "+d.name()+"?", words.Explain(err),
		control.Answer{Label: "Replace", Do: func() { d.run(true) }}, control.Answer{Label: "Cancel", Do: d.dialog.Close})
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
