package dialog

import (
	"errors"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
)

// KeepStamp asks for a name, saves a clip under it, and calls saved.
func KeepStamp(s *screen.Screen, stamps project.Stamps, clip *document.Clip, saved func()) {
	control.AskText(s.Canvas, "Keep as Stamp", "Name", "", "Keep", func(name string) error {
		name = strings.TrimSpace(name)
		names, _ := stamps.Names() // where they can't be listed, Save says why
		if slices.Contains(names, name) {
			return errors.New("there is a stamp of that name already")
		}
		if err := stamps.Save(name, clip); err != nil {
			return err
		}
		saved()
		return nil
	})
}

// DeleteStamp asks, deletes a stamp, and calls deleted.
func DeleteStamp(s *screen.Screen, stamps project.Stamps, name string, deleted func()) {
	control.Ask(s.Canvas, "Delete the stamp “"+name+"”?", "This can't be undone.",
		control.Answer{Label: "Delete", Check: func() error { return stamps.Remove(name) }, Do: deleted}, control.Cancel)
}
