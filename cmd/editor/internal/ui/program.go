package ui

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
)

// askProgram sets what Play runs. That is a preference of the user's, so that no game's file can make the editor run anything.
func (ed *Editor) askProgram() {
	f, field := ed.newForm(), control.NewEntry("Raysmith's own game")
	field.SetText(ed.prefs.Program)
	browse := control.NewButton(style.Open, func() {
		control.ChooseFile(ed.canvas, control.FileRequest{Title: "Choose a Program", Verb: "Choose", Dir: ed.startDir()}, field.SetText)
	})
	f.row("Program", "", container.NewBorder(nil, nil, nil, browse, field))
	f.wide(control.Note("Play then saves, and runs this program with the level's path as its one argument, without a shell. It holds for every game that you open."))
	control.ShowDialog(ed.canvas, "Play with Another Program", 520, control.Inset(f.rows, 5, 0), control.Answer{Label: "Use", Check: func() (err error) {
		path := strings.TrimSpace(field.Text)
		if path != "" {
			// The whole path is kept, or a later working folder could decide what runs.
			if path, err = exec.LookPath(path); err == nil {
				path, err = filepath.Abs(path)
			}
		}
		if err != nil {
			return fmt.Errorf("that is no program: %w", err)
		}
		ed.prefs.Program = path
		return ed.prefs.Save()
	}}, control.Cancel)
	field.Focus(ed.canvas)
}

// orProgram returns what Play does: run the user's own program where one is set, and else builtin.
func (ed *Editor) orProgram(builtin func()) func() {
	return func() {
		switch {
		case ed.prefs.Program == "":
			builtin()
		case ed.doc.Path() == "":
			ed.save(ed.runProgram)
		default:
			ed.saveAll(ed.runProgram)
		}
	}
}

func (ed *Editor) runProgram() {
	cmd := exec.Command(ed.prefs.Program, ed.doc.Path())
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	name := filepath.Base(cmd.Path)
	if err := cmd.Start(); err != nil {
		ed.fail(name+" can't be started", err)
		return
	}
	ed.say(name + " is running.")
	go func() {
		if err := cmd.Wait(); err != nil {
			ed.later(func() { ed.report(fmt.Errorf("%s has stopped: %w", name, err)) })
		}
	}()
}
