package workspace

import (
	"path/filepath"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/pkg/level"
)

func TestRenamingALevelIsAStepThatLeavesNothingUnsaved(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	l.Do("Link", func(e *document.Edit) {
		e.ChangeEntity(l.Doc.Level().Entities[1].Handle, func(exit *level.Entity) { exit.To = "yard.json" })
	})
	must(t, r.Files.Save())
	want := func(name string) {
		t.Helper()
		wantFile(t, l.File.Path(), `"to": "`+name+`"`)
		if to := l.Doc.Level().Entities[1].To; to != name || !project.Exists(filepath.Join(l.File.Dir(), name)) || l.File.Modified() {
			t.Errorf("the exit leads to %s, the files are %q, and modified is %v", to, l.File.Project().Names(), l.File.Modified())
		}
	}
	must(t, r.Files.Rename("yard.json", "court"))
	want("court.json")
	l.Doc.Undo()
	want("yard.json")
	l.Doc.Redo()
	want("court.json")
	r.wall(2, 1)
	l.Doc.GoTo(0)
	l.Doc.GoTo(2)
	want("court.json")

	newcomer := write(t, filepath.Join(l.File.Dir(), "yard.json"), "another")
	l.Doc.Undo()
	wantFile(t, newcomer, "another")
	if !r.said("could not be undone: there is a file named yard.json already") {
		t.Errorf("it said %q", r.host.messages)
	}
}
