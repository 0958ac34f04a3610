package form

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// Sound is the choice of a sound, with a button that plays it. absent names the empty value, and may be a sound's name.
func (s Source[T]) Sound(label, help, absent string, at func(*T) *string) Property {
	p := s.Text(label, help, at)
	p.Type = level.SoundField
	p.Absent = absent
	return p
}

// Playing returns a choice with a button that plays the file which path returns.
func (p Property) Playing(path func() string) Property {
	p.Type = level.SoundField
	p.soundPath = path
	return p
}

// PlayButton plays the file that path returns, or stops it.
func (f *Form) PlayButton(path func() string) *control.Button {
	play := func() { f.screen.Sounds.Toggle(f.Level.Doc.Library(), path()) }
	return control.NewButton(style.Play, play).WithTip(f.screen.Tips, "Play the sound, or stop it")
}

func (b binding) sound() fyne.CanvasObject {
	f, p := b.form, b.property
	if p.Options == nil {
		p.Options = f.Options.Sounds
	}
	path := p.soundPath
	if path == nil {
		path = func() string { return f.Level.Doc.Library().Sound(cmp.Or(p.Get().Text, p.Absent)) }
	}
	button := f.PlayButton(path)
	f.OnLoad(func() { button.SetState(false, path() != "" && !p.isMixed()) })
	return container.NewBorder(nil, nil, nil, button, b.choice())
}
