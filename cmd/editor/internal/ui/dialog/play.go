package dialog

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/engine/playtest"
)

// Program sets what Play runs. That is a preference of the user's, so that no game's file can make the editor run anything.
func Program(s *screen.Screen, p *prefs.Prefs) {
	field := control.NewEntry("Raysmith's own game")
	field.SetText(p.Program)
	browse := control.NewButton(style.Open, func() { s.ChooseFile(control.FileRequest{Title: "Choose a Program", Verb: "Choose"}, field.SetText) })
	rows := form.NewRows(s)
	rows.Row("Program", "", container.NewBorder(nil, nil, nil, browse, field))
	rows.Wide(control.Note("Play then saves, and runs this program with the level's path as its one argument, without a shell. It holds for every game that you open."))
	use := func() error {
		program, err := findProgram(strings.TrimSpace(field.Text))
		if err != nil {
			return fmt.Errorf("that is no program: %w", err)
		}
		p.Program = program
		return p.Save()
	}
	control.ShowDialog(s.Canvas, "Play with Another Program", 520, rows.Body(), control.Answer{Label: "Use", Check: use}, control.Cancel)
	field.Focus(s.Canvas)
}

// findProgram returns the whole path, or a later working folder could decide what runs. No name gives none.
func findProgram(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	found, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(found)
}

// SaveRecording asks for a file, and writes a recording there.
func SaveRecording(s *screen.Screen, r *playtest.Recording) {
	request := control.FileRequest{
		Title: "Save the recording", Verb: "Save", Name: "playtest" + play.Extension, Extensions: []string{play.Extension}, Writes: true,
	}
	s.ChooseFile(request, func(path string) {
		if err := r.Save(path); err != nil {
			s.Fail("The recording was not saved", err)
		}
	})
}
