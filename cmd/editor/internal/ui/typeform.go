package ui

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

// stage is one animation of a type, with where its look is.
type stage struct {
	title string
	look  source[level.Look]
	pose  level.Pose
	held  bool
}

// typeForm has a type's own fields on the left, and one of its animations at a time on the right.
type typeForm struct {
	ed     *Editor
	stages []stage
	// shown is the stage in sight, since started, and turned how far it has been turned round, in views.
	shown   int
	started time.Time
	turned  float64

	animation     *form
	figure, sheet *control.Picture
	// frame is what the figure was last drawn from.
	frame *image.RGBA
}

func (ed *Editor) showType(class document.Class, name string) {
	look := source[level.Look]{
		func() *level.Look { return cmp.Or(class.Look(ed.doc.Library(), name), new(level.NewLook(""))) },
		func(e *document.Edit, f func(*level.Look)) { class.ChangeLook(e, name, f) }}
	fields := ed.newForm()
	t := &typeForm{ed: ed, animation: ed.newForm(), stages: ed.describeType(fields, class, name, look)}
	body := container.NewBorder(nil, nil, control.Sized(fields.content(), 340, 0), nil, t.content())
	title := control.Capital(class.Noun()) + " “" + name + "”"
	d := ed.showLive(title, 980, body, func() bool {
		t.redraw()
		return slices.Contains(class.Own(ed.doc.Document), name)
	}, fields, t.animation)
	playing := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		if t.specimen().Frame() != t.frame {
			t.redraw()
		}
	}}
	playing.Start()
	d.OnClose(playing.Stop)
}

func (t *typeForm) content() fyne.CanvasObject {
	const unitsPerView = 24
	t.figure = control.NewPicture(230, 170, func(dst *image.RGBA) { t.specimen().Draw(dst) })
	t.sheet = control.NewPicture(230, 120, func(dst *image.RGBA) { t.specimen().DrawSheet(dst) })
	turn := control.NewSlider(0, 7, 1, func(view float64, _ bool) {
		t.turned = view
		t.redraw()
	})
	t.figure.OnDrag = func(dx float32) {
		t.turned = math.Mod(math.Mod(t.turned-float64(dx)/unitsPerView, 8)+8, 8)
		turn.Display(math.Floor(t.turned))
		t.redraw()
	}
	tabs := container.NewAppTabs()
	for _, s := range t.stages {
		tabs.Append(container.NewTabItem(s.title, container.NewWithoutLayout()))
	}
	tabs.OnSelected = func(*container.TabItem) {
		t.ed.canvas.Unfocus()
		t.show(tabs.SelectedIndex())
	}
	t.show(0)
	label := control.NewText("Turn", theme.ColorNamePlaceHolder)
	label.Width = 32
	pictures := container.NewGridWithRows(2, container.NewBorder(nil, container.NewBorder(nil, nil, label, nil, turn), nil, nil, t.figure), t.sheet)
	return container.NewBorder(tabs, nil, control.Inset(pictures, 4, 6), nil, t.animation.content())
}

func (t *typeForm) show(i int) {
	t.shown, t.started = i, time.Now()
	t.animation.clear()
	t.ed.describeAnimation(t.animation, t.stages[i])
	t.animation.load()
	t.animation.rows.Refresh()
	t.redraw()
}

func (t *typeForm) specimen() view.Specimen {
	s := t.stages[t.shown]
	return view.Specimen{Art: t.ed.renderer.Art(t.ed.doc.Library()), Look: s.look.read(), Pose: s.pose, Held: s.held,
		Seconds: time.Since(t.started).Seconds(), View: int(t.turned)}
}

func (t *typeForm) redraw() {
	t.frame = t.specimen().Frame()
	t.figure.Refresh()
	t.sheet.Refresh()
}
