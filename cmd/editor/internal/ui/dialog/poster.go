package dialog

import (
	"cmp"
	"fmt"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// hangPicture makes a prop of a picture, and hangs one on the wall under a pointer.
func (a Art) hangPicture(own *project.OwnFile, at tool.Pointer) {
	const longerSide, middle = 0.6, 0.55
	l := a.Level
	name := freePropName(l.Doc.Library(), own.Name())
	size := own.Picture.Bounds().Size()
	added := a.add("Hang "+name, func(e *document.Edit) {
		l.File.AddType(e, document.PropTypes, name, own)
		document.PropTypes.Change(e, name, func(t *level.PropType) {
			t.Mount = level.OnWall
			t.Height = max(0.05, document.Tidy(float64(int(100*longerSide*float64(size.Y))/max(size.X, size.Y))/100))
			t.Lift = document.Tidy(middle - t.Height/2)
		})
		e.Show() // so that the tools know the type
		picture := level.Entity{Kind: level.Prop, Type: name}
		if l.Kit.Hang(&picture, at) {
			e.Select(document.Selection{Entities: []int{e.AddEntity(picture)}})
		}
	})
	if added {
		l.TakeEntity(level.Prop, name)
		a.Screen.Say("Drag it about on the wall. Scale, in the Inspector, makes it larger.")
	}
}

// freePropName numbers a name that a prop has already.
func freePropName(lib *level.Library, wanted string) string {
	stem := cmp.Or(document.Slug(wanted), "picture")
	name := stem
	for n := 2; lib.Prop(name) != nil; n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}
