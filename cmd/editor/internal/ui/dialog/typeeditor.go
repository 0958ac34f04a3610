package dialog

import (
	"image"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// animationTab is one animation of a type, with where its look is.
type animationTab struct {
	title string
	look  form.Source[level.Look]
	pose  level.Pose
	// held is set for a weapon in the hand.
	held bool
}

// animationEditor is the right half of a type's dialog: one animation at a time, playing beside its rows.
type animationEditor struct {
	screen *screen.Screen
	form   *form.Form
	tabs   []animationTab
	// shown is the tab in sight, since started, and turned how far its figure has been turned round, in views.
	shown   int
	started time.Time
	turned  float64

	figure *control.Picture
	sheet  *framePicker
	// frame is what the figure was last drawn from.
	frame *image.RGBA
}

// EditType opens the live dialog of one of the designer's own types.
func EditType(s *screen.Screen, l *workspace.Level, class document.Class, name string) {
	fields := form.New(s, l)
	a := &animationEditor{screen: s, form: form.New(s, l), tabs: addTypeRows(fields, class, name)}
	body := container.NewBorder(nil, nil, control.Sized(fields.Page(), 340, 0), nil, a.content())
	exists := func() bool {
		a.redraw()
		return slices.Contains(class.Own(l.Doc), name)
	}
	d := showLive(s, words.Capital(class.Noun())+" “"+name+"”", 1180, body, exists, fields, a.form)
	stop := s.EachFrame(func(float64) {
		if a.specimen().Frame() != a.frame {
			a.redraw()
		}
	})
	d.OnClose(stop)
}

func (a *animationEditor) content() fyne.CanvasObject {
	const views, unitsPerView = 8, 24
	a.figure = control.NewPicture(230, 130, func(dst *image.RGBA) { a.specimen().Draw(dst) })
	a.sheet = newFramePicker(a.specimen, a.chooseFrames)
	turn := control.NewSlider(0, views-1, 1, func(turned float64, _ bool) {
		a.turned = turned
		a.redraw()
	})
	a.figure.OnDrag = func(dx float32) {
		a.turned = math.Mod(math.Mod(a.turned-float64(dx)/unitsPerView, views)+views, views)
		turn.Display(math.Floor(a.turned))
		a.redraw()
	}
	tabs := container.NewAppTabs()
	for _, tab := range a.tabs {
		tabs.Append(container.NewTabItem(tab.title, container.NewWithoutLayout()))
	}
	tabs.OnSelected = func(*container.TabItem) {
		a.screen.Canvas.Unfocus()
		a.show(tabs.SelectedIndex())
	}
	a.show(0)
	label := control.NewText("Turn", theme.ColorNamePlaceHolder)
	label.Width = 32
	turntable := container.NewBorder(nil, container.NewBorder(nil, nil, label, nil, turn), nil, nil, a.figure)
	pictures := container.NewBorder(nil, turntable, nil, nil, a.sheet.content())
	return container.NewBorder(tabs, nil, control.Inset(pictures, 4, 6), nil, a.form.Page())
}

func (a *animationEditor) show(i int) {
	a.shown = i
	a.started = time.Now()
	a.form.Rebuild(func(f *form.Form) { addAnimationRows(f, a.screen, a.tabs[i]) })
	a.redraw()
}

func (a *animationEditor) chooseFrames(change func(*document.Edit, *level.Animation)) {
	l, tab := a.form.Level, a.tabs[a.shown]
	a.started = time.Now()
	a.form.Report(l.Doc.Do("Choose frames for "+tab.title, func(e *document.Edit) {
		animationSource(l, tab).Change(e, func(animation *level.Animation) { change(e, animation) })
	}))
}

func (a *animationEditor) specimen() view.Specimen {
	tab := a.tabs[a.shown]
	return view.Specimen{
		Art: catalog.Art(a.form.Level), Look: tab.look.Read(), Pose: tab.pose, Held: tab.held,
		Seconds: time.Since(a.started).Seconds(), View: int(a.turned),
	}
}

func (a *animationEditor) redraw() {
	a.frame = a.specimen().Frame()
	a.figure.Refresh()
	a.sheet.refresh()
}
