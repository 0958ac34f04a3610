package dialog

import (
	"image"
	"reflect"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/sheet"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// imageSizes gives the size of a level's image files, or zero.
func imageSizes(l *workspace.Level) func(path string) image.Point {
	return func(path string) image.Point {
		size, _ := l.Doc.Library().ImageSize(path) // the tab's note says what is wrong
		return size
	}
}

// animationSource is a tab's animation. The game ignores one that has no place of its own on a sheet,
// so its first change starts from the standing one, unless that change is another picture.
func animationSource(l *workspace.Level, tab animationTab) form.Source[level.Animation] {
	return form.Source[level.Animation]{
		Read: func() *level.Animation { return &tab.look.Read().Animations[tab.pose] },
		Change: func(e *document.Edit, change func(*level.Animation)) {
			tab.look.Change(e, func(look *level.Look) {
				old := look.Animations[tab.pose]
				changed := old
				change(&changed)
				if tab.pose != level.Standing && !old.Given() && changed.Image == "" && !reflect.DeepEqual(changed, old) {
					changed = sheet.Inherit(look, tab.pose, imageSizes(l))
					change(&changed)
					if changed.Size != (image.Point{}) {
						changed.Image = "" // so that it follows the first tab to another picture
					}
				}
				look.Animations[tab.pose] = changed
			})
		},
	}
}

// animationFile is the choice of a tab's picture. It is sliced anew, unless it is as large as the one that it replaces.
func animationFile(s *screen.Screen, l *workspace.Level, source form.Source[level.Animation]) form.Option {
	use := func(e *document.Edit, own *project.OwnFile) level.Value {
		added, animated := l.File.AddAnimation(e, own)
		source.Change(e, func(a *level.Animation) {
			repainted := !animated && imageSizes(l)(a.File(0, 0)) == own.Picture.Bounds().Size()
			if repainted {
				return
			}
			if !animated {
				added.Rate = a.Rate
			}
			added.Glow = a.Glow
			added.Sound = a.Sound
			added.Unknown = a.Unknown
			*a = added
		})
		return level.Value{Text: added.Image}
	}
	return form.Option{Item: control.Item{Label: "Choose a file…"}, Ask: func(then func(form.ValueFunc)) {
		s.ChoosePicture("Choose a File", func(own *project.OwnFile) {
			then(func(e *document.Edit) level.Value { return use(e, own) })
		})
	}}
}
