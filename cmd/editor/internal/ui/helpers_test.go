package ui

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

const cellar = `{"version": 1, "name": "Cellar", "textures": {"1": "stone", "2": "brick"},
"walls": [[1,1,1,1,1,1,1,1],[1,0,0,0,2,0,0,1],[1,0,0,0,0,0,0,1],[1,0,0,0,2,0,0,1],[1,0,0,0,2,0,0,1],[1,1,1,1,1,1,1,1]],
"entities": [
 {"kind": "player", "x": 1.5, "y": 1.5},
 {"kind": "door", "x": 4.5, "y": 2.5},
 {"kind": "npc", "x": 2.5, "y": 4.5, "type": "guard"},
 {"kind": "npc", "x": 6.5, "y": 4.5, "type": "guard", "scale": 2},
 {"kind": "exit", "x": 6.5, "y": 1.5}]}`

// rig is an editor without a window. The test's goroutine stands in for the toolkit's.
type rig struct {
	*Window
	t     *testing.T
	queue chan func()
	// layout is the keyboard, where a test sends scan codes.
	layout testLayout
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %s in:\n%s", part, got)
		}
	}
}

// startRig starts an editor with its preferences in a folder, on a file unless path is "".
func startRig(t *testing.T, config, path string) *rig {
	t.Helper()
	p, err := prefs.Load(config)
	must(t, err)
	r := &rig{t: t, queue: make(chan func(), 1024)}
	r.Window = newWindow(test.NewTempApp(t), p, r.lookUpKey, func(f func()) { r.queue <- f })
	r.start(path, nil)
	r.level().Kit.Paints[level.WallLayer] = []tool.Paint{{Name: "brick"}} // so that what a test paints stands out
	r.draw()
	t.Cleanup(r.work.Files.CloseAll)
	return r
}

// newRig has a level's text open, from a file in a folder of its own.
func newRig(t *testing.T, text string) *rig {
	t.Helper()
	return startRig(t, t.TempDir(), writeFile(t, filepath.Join(t.TempDir(), "cellar.json"), text))
}

func (r *rig) level() *workspace.Level { return r.work.Levels.Shown() }
func (r *rig) doc() *document.Document { return r.level().Doc }
func (r *rig) file() *project.File     { return r.level().File }

// picture draws a pane as the next frame would.
func picture(p fyne.Widget) *image.RGBA {
	raster := test.WidgetRenderer(p).Objects()[0].(*canvas.Raster)
	return raster.Generator(int(p.Size().Width), int(p.Size().Height)).(*image.RGBA)
}

func (r *rig) draw() {
	picture(r.panes.Map)
	picture(r.panes.Preview)
}

// waitFor runs what other goroutines send until a condition holds.
func (r *rig) waitFor(what string, holds func() bool) {
	r.t.Helper()
	for end := time.After(time.Minute); !holds(); {
		select {
		case f := <-r.queue:
			f()
		case <-time.After(10 * time.Millisecond):
		case <-end:
			r.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (r *rig) text() string { return string(r.doc().Level().Encode()) }

// ask runs the command with a label.
func (r *rig) ask(label string) { r.commands.Run(r.command(label)) }

// command finds a command as a user would, by its label.
func (r *rig) command(label string) command.Command {
	r.t.Helper()
	for c := range r.commands.All() {
		if c.Label == label {
			return c
		}
	}
	r.t.Fatalf("no command is labelled %q", label)
	return command.Command{}
}

func (r *rig) panel(title string) *panel.Docked {
	r.t.Helper()
	i := slices.IndexFunc(r.docks.All(), func(p *panel.Docked) bool { return p.Title == title })
	if i < 0 {
		r.t.Fatalf("no panel is titled %q", title)
	}
	return r.docks.All()[i]
}

func (r *rig) showPanel(title string) { r.panel(title).Tab.Tapped(nil) }

// key goes where the toolkit would send it.
func (r *rig) key(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := r.screen.Canvas.Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			r.screen.Canvas.OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
	}
}

// enter types into the field that has the focus, and presses Return.
func (r *rig) enter(text string) {
	r.t.Helper()
	field := r.screen.Canvas.Focused()
	if field == nil {
		r.t.Fatal("no field has the focus")
	}
	for _, letter := range text {
		field.TypedRune(letter)
	}
	r.key(fyne.KeyReturn)
}

func (r *rig) overCell(cell image.Point, held desktop.MouseButton) *desktop.MouseEvent {
	x, y := r.level().Scene.ToScreen(level.Center(cell))
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(float32(x), float32(y))}, Button: held}
}

// drag presses a button on the first cell of the map, and lets go of it on the last.
func (r *rig) drag(button desktop.MouseButton, cells ...image.Point) {
	r.draw()
	r.panes.Map.MouseDown(r.overCell(cells[0], button))
	for _, cell := range cells[1:] {
		r.panes.Map.Dragged(&fyne.DragEvent{PointEvent: r.overCell(cell, button).PointEvent})
	}
	r.panes.Map.MouseUp(r.overCell(cells[len(cells)-1], button))
}

func (r *rig) click(x, y int) { r.drag(desktop.MouseButtonPrimary, image.Pt(x, y)) }

func (r *rig) selectKind(kind level.Kind) {
	var s document.Selection
	for _, e := range r.doc().Level().Entities {
		if e.Kind == kind {
			s.Entities = append(s.Entities, e.Handle)
		}
	}
	r.doc().Select(s)
	r.sync()
}

// find returns the visible objects of a type under root, in the order of their containers.
func find[T fyne.CanvasObject](root fyne.CanvasObject) (found []T) {
	if !root.Visible() {
		return nil
	}
	if o, ok := root.(T); ok {
		found = append(found, o)
	}
	var children []fyne.CanvasObject
	switch o := root.(type) {
	case *fyne.Container:
		children = o.Objects
	case *container.AppTabs:
		children = []fyne.CanvasObject{o.Selected().Content}
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		found = append(found, find[T](child)...)
	}
	return found
}

// front is the dialog that is open, or else the window's content.
func (r *rig) front() fyne.CanvasObject {
	if top := r.screen.Canvas.Overlays().Top(); top != nil {
		return top
	}
	return r.screen.Canvas.Content()
}

// dialog returns the title and the words of the dialog that is open, or "".
func (r *rig) dialog() (words string) {
	if d := control.TopDialog(r.screen.Canvas); d != nil {
		for _, label := range find[*widget.Label](d) {
			words += label.Text + "\n"
		}
	}
	return words
}

// answer presses a button of the dialog that is open.
func (r *rig) answer(label string) {
	r.t.Helper()
	buttons := find[*widget.Button](r.front())
	i := slices.IndexFunc(buttons, func(b *widget.Button) bool { return b.Text == label })
	if i < 0 {
		r.t.Fatalf("no button %q in the dialog %q", label, r.dialog())
	}
	buttons[i].OnTapped()
}

// controlOf returns the first control of a type in the form's row with a label.
func controlOf[T fyne.CanvasObject](r *rig, label string) (none T) {
	r.t.Helper()
	for _, rows := range find[*fyne.Container](r.front()) {
		for i := 0; rows.Layout == (form.Layout{}) && i < len(rows.Objects); i += 2 {
			labels, controls := find[*control.Text](rows.Objects[i]), find[T](rows.Objects[i+1])
			if len(labels) > 0 && labels[0].String() == label && len(controls) > 0 {
				return controls[0]
			}
		}
	}
	r.t.Fatalf("no row %q with a %T is in sight", label, none)
	return none
}

// fill types into the row with a label.
func (r *rig) fill(label, text string) {
	r.t.Helper()
	controlOf[*control.Entry](r, label).Focus(r.screen.Canvas)
	r.enter(text)
}

// pick makes a choice in the row with a label, from its menu or by its search.
func (r *rig) pick(label, choice string) {
	r.t.Helper()
	controlOf[*control.Choice](r, label).Tapped(nil)
	r.take(choice)
}

// take chooses from the menu or the list that has just opened.
func (r *rig) take(choice string) {
	r.t.Helper()
	if control.TopDialog(r.screen.Canvas) != nil {
		r.enter(choice)
		return
	}
	for _, item := range find[fyne.Widget](r.front()) {
		if tappable, ok := item.(fyne.Tappable); ok && item != r.front() {
			if texts := find[*canvas.Text](item); len(texts) == 1 && texts[0].Text == choice {
				tappable.Tapped(&fyne.PointEvent{})
				return
			}
		}
	}
	r.t.Fatalf("%q is not offered", choice)
}
