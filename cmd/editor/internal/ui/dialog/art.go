package dialog

import (
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Art adds the designer's own pictures and sounds to the game of one level.
type Art struct {
	Screen *screen.Screen
	Level  *workspace.Level
	// ShowTextures and ShowSounds bring into sight what has been added.
	ShowTextures, ShowSounds func()
	// Wall, if set, is the place on a wall that the files were dropped on.
	Wall *tool.Pointer
}

// add makes a transaction that copies files, and reports whether it was taken.
func (a Art) add(name string, f func(*document.Edit)) bool {
	err := a.Level.Doc.Do(name, f)
	if err != nil {
		a.Screen.Fail("Nothing was added", err)
	}
	return err == nil
}

// AddTextures leaves the first of them in the brush.
func (a Art) AddTextures(pictures ...*project.OwnFile) {
	var names []string
	added := a.add("Add "+words.Count(len(pictures), "texture", "textures"), func(e *document.Edit) {
		names = a.Level.File.AddTextures(e, pictures...)
	})
	if added {
		a.ShowTextures()
		a.Level.LoadBrush(tool.Paint{Name: names[0]}, false)
	}
}

// AddSheet asks how to cut a picture into textures, and adds those.
func (a Art) AddSheet(picture *project.OwnFile) { showSheet(a.Screen, picture, a.AddTextures) }

// AddSounds makes sounds of the game of some files.
func (a Art) AddSounds(sounds ...*project.OwnFile) {
	added := a.add("Add "+words.Count(len(sounds), "sound", "sounds"), func(e *document.Edit) {
		for _, own := range sounds {
			a.Level.File.AddSound(e, own)
		}
	})
	if added {
		a.ShowSounds()
		a.Screen.Say("Added. A type's form and Game Settings offer it wherever they take a sound.")
	}
}

// AddTunes makes the first of them the level's music.
func (a Art) AddTunes(tunes ...*project.OwnFile) {
	added := a.add("Add music", func(e *document.Edit) {
		for _, own := range slices.Backward(tunes) {
			name := a.Level.File.AddTune(e, own)
			e.ChangeSettings(func(l *level.Level) { l.Music = name })
		}
	})
	if added {
		a.Screen.Say("This level's music is now " + a.Level.Doc.Level().Music + ".")
	}
}

// AddFiles asks what some pictures and sounds are to become, and says which files are neither.
func (a Art) AddFiles(paths []string) {
	const mostReasons = 6
	var pictures, sounds []*project.OwnFile
	var refused []string
	for _, path := range paths {
		switch own, err := project.ReadOwnFile(path); {
		case err != nil:
			refused = append(refused, words.Explain(err))
		case own.Picture != nil:
			pictures = append(pictures, own)
		default:
			sounds = append(sounds, own)
		}
	}
	// Each dialog covers the one before, so they are answered from last to first.
	if len(sounds) > 0 {
		a.askSoundUse(sounds)
	}
	if len(pictures) == 1 {
		a.askPictureUse(pictures[0])
	} else if len(pictures) > 1 {
		a.AddTextures(pictures...)
	}
	if len(refused) > 0 {
		reasons := strings.Join(refused[:min(len(refused), mostReasons)], "\n")
		control.Ask(a.Screen.Canvas, words.Count(len(refused), "file", "files")+" can't be used", reasons, control.Answer{Label: "OK"})
	}
}

func (a Art) askSoundUse(sounds []*project.OwnFile) {
	control.Ask(a.Screen.Canvas, "Add "+words.Count(len(sounds), "sound", "sounds"),
		"Music plays throughout a level. A sound is for a type, or replaces one of the game's.",
		control.Answer{Label: "As Music", Do: func() { a.AddTunes(sounds...) }},
		control.Answer{Label: "As Sound", Do: func() { a.AddSounds(sounds...) }}, control.Cancel)
}

func (a Art) askPictureUse(own *project.OwnFile) {
	answers := []control.Answer{
		{Label: "Texture", Do: func() { a.AddTextures(own) }},
		{Label: "Sheet…", Do: func() { a.AddSheet(own) }},
	}
	if a.Wall != nil {
		answers = slices.Insert(answers, 0, control.Answer{Label: "Hang It Here", Do: func() { a.hangPicture(own, *a.Wall) }})
	}
	for _, class := range document.Classes() {
		answers = append(answers, control.Answer{Label: words.Capital(class.Noun()) + "…", Do: func() { NewType(a.Screen, a.Level, class, own) }})
	}
	picture := control.NewPicture(0, 200, view.Slices{Sheet: own.Picture}.Draw)
	width := float32(95 * (len(answers) + 1))
	control.ShowDialog(a.Screen.Canvas, "Add "+own.Name()+" as", width, control.Inset(picture, 5, 0), append(answers, control.Cancel)...)
}
