package screen

import (
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/internal/media"
)

// ChooseFont asks for a font that a game can use.
func (f *Files) ChooseFont(title string, use func(*project.OwnFile)) {
	f.ChooseFile(control.FileRequest{Title: title, Verb: "Choose", Extensions: media.FontExtensions}, func(path string) {
		font, err := project.ReadFont(path)
		if err != nil {
			f.screen.Fail("The file can't be used", err)
			return
		}
		use(font)
	})
}
