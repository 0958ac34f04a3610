package ui

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// findings is what the checker has said of an open level, whose scene has the report.
type findings struct {
	checker *check.Checker
	folder  string
	// checked is the level that the report is of, and hash its playtest.Hash.
	checked *level.Level
	hash    string
	// current is false from an edit until its report has come.
	current bool
}

// checkAlways checks the level that is shown, now and after each edit.
func (ed *Editor) checkAlways() {
	cancel := func() {}
	again := func() {
		const pause = 120 * time.Millisecond // lets a run of quick edits pass
		cancel()
		ctx, stop := context.WithCancel(context.Background())
		l := ed.openLevel
		cancel, l.findings.current = stop, false
		time.AfterFunc(pause, func() { ed.later(func() { ed.check(ctx, l) }) })
	}
	dirty := false
	ed.listen(func(c document.Change) {
		if dirty = dirty || c.Edited() || c.Library; dirty && c.Settled {
			dirty = false
			again()
		}
	})
	again()
}

func (ed *Editor) check(ctx context.Context, l *openLevel) {
	if ctx.Err() != nil || l.closed {
		return
	}
	f, played := &l.findings, l.playable()
	if f.checker == nil || f.folder != played.Folder {
		f.checker, f.folder = new(check.Checker), played.Folder
	}
	checker, subject := f.checker, check.Subject{Level: played.Level, Library: l.doc.Library(), Folder: level.Folder(played.Folder), Name: played.Name, Unsaved: ed.draftsBeside(l)}
	go func() {
		report, err := checker.Run(ctx, subject)
		if err != nil {
			return // a newer edit has cancelled it
		}
		hash := playtest.Hash(subject.Level)
		ed.later(func() {
			if ctx.Err() == nil {
				f.checked, f.hash, f.current, l.scene.Report, l.scene.Steps = subject.Level, hash, true, report, nil
				ed.sync()
			}
		})
	}()
}

// verdict sums a report up in a few words.
func verdict(report *check.Report) string {
	if report == nil {
		return "Checking…"
	}
	text := map[check.Verdict]string{check.Finishable: "Can be finished", check.Unfinishable: "Can't be finished", check.Undecided: "Undecided"}[report.Verdict]
	if n := len(report.Problems) + report.Omitted; n == 1 {
		text += ", 1 problem"
	} else if n > 1 {
		text += fmt.Sprintf(", %d problems", n)
	}
	return text
}

// showProblem turns both views to a problem, and selects its entity.
func (ed *Editor) showProblem(p *check.Problem) {
	ed.scene.Steps = p.Steps
	if p.Placed {
		ed.scene.Reveal(p.At, 0)
	}
	if p.Entity >= 0 {
		handle := ed.findings.checked.Entities[p.Entity].Handle
		if _, still := ed.doc.Index(handle); still {
			ed.doc.Select(document.Selection{Entities: []int{handle}})
		}
	}
	ed.sync()
}

// applyFix is for a fix from the current report.
func (ed *Editor) applyFix(fix *check.Fix) {
	entities := ed.findings.checked.Entities
	ed.do("Fix: "+fix.Label, func(e *document.Edit) {
		for i, fixed := range fix.Change {
			e.ChangeEntity(entities[i].Handle, func(entity *level.Entity) { *entity = fixed })
		}
		for _, i := range fix.Remove {
			e.Remove(document.Selection{Entities: []int{entities[i].Handle}})
		}
		for _, entity := range fix.Add {
			e.AddEntity(entity)
		}
		for _, cell := range fix.Open {
			e.SetCell(level.WallLayer, cell, 0)
		}
		if len(fix.Textures) > 0 {
			e.ChangeSettings(func(l *level.Level) {
				textures := maps.Clone(fix.Textures)
				maps.Copy(textures, l.Textures)
				l.Textures = textures
			})
		}
	})
}

func (ed *Editor) switchRule(rule string, on bool) {
	ed.do(fmt.Sprintf("Switch %s %s", rule, map[bool]string{true: "on", false: "off"}[on]), func(e *document.Edit) {
		e.ChangeSettings(func(l *level.Level) {
			if l.Ignore = slices.DeleteFunc(slices.Clone(l.Ignore), func(other string) bool { return other == rule }); !on {
				l.Ignore = append(l.Ignore, rule)
			}
		})
	})
}
