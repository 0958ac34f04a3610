package dialog

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// addAnimationRows adds the rows of one animation and, with a look's first, those of the look.
func addAnimationRows(f *form.Form, screen *screen.Screen, tab animationTab) {
	type animation = level.Animation
	s := animationSource(f.Level, tab)
	isFirst := tab.pose == level.Standing
	picture := s.Text("Picture", "A path in the game's folder. {frame} and {view} in it stand for numbered files.", func(a *animation) *string { return &a.Image })
	picture.Absent = "as the first tab's"
	if isFirst {
		picture.Absent = "none"
	}
	frames := s.Int("Frames", "Side by side on the sheet.", 0, 16, func(a *animation) *int { return &a.Frames })
	frames.Absent = "auto"
	f.AddPath(picture, animationFile(screen, f.Level, s))
	f.Add(frames, viewsProperty(s),
		s.Choice("Across", "What runs across the sheet. The other runs down it.", "frames",
			form.Fixed(form.TextOptions("views")...), func(a *animation) *string { return &a.Across }),
		pixelsProperty(s, "Frame size", "Width and height in pixels.", "divided evenly", func(a *animation) *image.Point { return &a.Size }),
		pixelsProperty(s, "First frame at", "In pixels, for several animations on one sheet.", "0, 0", func(a *animation) *image.Point { return &a.From }),
		s.Number("Frame rate", "Frames a second.", 1, 30, func(a *animation) *float64 { return &a.Rate }))
	if isFirst {
		addLookRows(f, tab)
	} else {
		f.Add(s.Flag("Glows", "As bright in the dark as in the light.", func(a *animation) *bool { return &a.Glow }),
			s.Sound("Sound", "Played when the animation starts.", "none", func(a *animation) *string { return &a.Sound }))
	}
	note := control.Note("")
	f.Wide(note)
	f.OnLoad(func() { control.SetNote(note, animationNote(f.Level.Doc.Library(), tab)) })
}

// animationNote says why an animation does not show as its rows suggest, or else how to repaint it.
func animationNote(lib *level.Library, tab animationTab) string {
	look := tab.look.Read()
	switch {
	case !look.Animations[level.Standing].Given():
		return "It has no picture."
	case !look.Animations[tab.pose].Given():
		return "The first tab stands in for it. Drag over its frames on the sheet, or give it a picture of its own."
	}
	a := look.Animation(tab.pose)
	if _, err := lib.ImageSize(a.File(0, 0)); err != nil {
		return words.Explain(err)
	}
	return "Paint on the file, and it is read again as you save it. Game > Show the Game's Folder leads there."
}

func addLookRows(f *form.Form, tab animationTab) {
	s := tab.look
	height := func(l *level.Look) *float64 { return &l.Height }
	if tab.held {
		f.Add(s.Number("Height", "As a share of the screen's.", 0.05, 1, height))
	} else {
		f.Add(s.Number("Height", "Of a whole frame, in cells. A wall's is 1.", 0.05, 2, height),
			s.Number("Lift", "Cells above the floor.", -1, 1, func(l *level.Look) *float64 { return &l.Lift }),
			s.Flag("Hangs", "It hangs from the ceiling, however high that is.", func(l *level.Look) *bool { return &l.Hangs }),
			s.Number("Opacity", "Below 1 it is translucent.", 0, 1, func(l *level.Look) *float64 { return &l.Opacity }))
	}
	f.Add(s.Flag("Glows", "As bright in the dark as in the light.", func(l *level.Look) *bool { return &l.Glow }))
	addLightRows(f, s, tab.held)
}

// viewsProperty is one row for Views and Mirror.
func viewsProperty(s form.Source[level.Animation]) form.Property {
	names := map[int]string{1: "1", 5: "5, mirrored to make 8", 8: "8"}
	field := level.Field{
		Label: "Views", Help: "The first faces the viewer, and each further one has turned 45° clockwise.",
		Type: level.ChoiceField, Choices: []string{names[1], names[5], names[8]},
	}
	get := func(a *level.Animation) level.Value { return level.Value{Text: names[a.StoredViews()]} }
	return s.Property(field, get, func(a *level.Animation, v level.Value) {
		a.Mirror = v.Text == names[5]
		a.Views = 8
		if v.Text == names[1] {
			a.Views = 1
		}
	})
}

func pixelsProperty(s form.Source[level.Animation], label, help, absent string, at func(*level.Animation) *image.Point) form.Property {
	get := func() level.Value {
		if p := *at(s.Read()); p != (image.Point{}) {
			return level.Value{Text: fmt.Sprintf("%d, %d", p.X, p.Y)}
		}
		return level.Value{}
	}
	set := func(e *document.Edit, v level.Value) {
		p, err := parsePixels(v.Text)
		e.Refuse(err)
		s.Change(e, func(a *level.Animation) { *at(a) = p })
	}
	return form.Property{Field: level.Field{Label: label, Help: help}, Absent: absent, Get: get, Set: set}
}

// parsePixels takes two whole numbers with any usual separator, one for both, or none for zeros.
func parsePixels(text string) (image.Point, error) {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;xX×*", r) })
	if len(numbers) == 0 {
		return image.Point{}, nil
	}
	x, errX := strconv.Atoi(numbers[0])
	y, errY := strconv.Atoi(numbers[len(numbers)-1])
	if errX != nil || errY != nil || len(numbers) > 2 {
		return image.Point{}, fmt.Errorf("%q is not two whole numbers, such as 64, 64", text)
	}
	return image.Pt(x, y), nil
}
